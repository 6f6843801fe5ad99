"""Conversations and their turns."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from xueji.agent.schemas import WAITING, NewConversation, NewMessage, TaskStatus, TaskType
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.errors import NotFound
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging

_TASKS = """
    SELECT tasks.id, coalesce(title, left(content, 60), '') AS title, task_type, folder_id, client,
           tasks.created_at, updated_at, latest.id AS turn_id, coalesce(status, 'DRAFT') AS status, error,
           coalesce(after_seq, 0) AS after_seq, content, metadata_filter, viewing, is_from_outside
    FROM tasks LEFT JOIN LATERAL (
        SELECT * FROM turns WHERE task_id = tasks.id ORDER BY created_at DESC LIMIT 1) AS latest ON true
    WHERE owner_id = $1"""
_TURNS = "SELECT turns.* FROM turns JOIN tasks ON tasks.id = task_id WHERE owner_id = $1"
OWNED = "EXISTS (SELECT FROM tasks WHERE owner_id = $1 AND tasks.id = task_id)"


async def insert_task(
    conn: Connection, owner: UUID, new: NewConversation, task_type: TaskType | None, client: str | None
) -> tuple[UUID, bool]:
    """And whether it is new, which it is not if its key has been sent before."""
    ((task, is_new),) = await conn.fetch(
        """INSERT INTO tasks (owner_id, title, folder_id, sent_key, task_type, client)
           VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (owner_id, sent_key) DO UPDATE SET sent_key = $4 RETURNING id, xmax = 0""",
        *(owner, new.title, new.folder_id, new.idempotency_key, task_type, client),
    )
    return task, is_new


async def task(conn: Queryable, owner: UUID, task: UUID) -> Row:
    """With its latest turn."""
    row = await conn.fetchrow(f"{_TASKS} AND tasks.id = $2", owner, task)
    if row is None:
        raise NotFound("NO_SUCH_TASK", "There is no such conversation.", "找不到这个对话。")
    return row


async def lock_task(conn: Connection, owner: UUID, task: UUID) -> None:
    """Every write to a task, its turns, its approvals or its stream takes this lock first."""
    await conn.execute("SELECT FROM tasks WHERE owner_id = $1 AND id = $2 FOR UPDATE", owner, task)


async def locked_task(conn: Connection, owner: UUID, task_id: UUID) -> Row:
    await lock_task(conn, owner, task_id)
    return await task(conn, owner, task_id)


async def tasks(
    conn: Connection,
    owner: UUID,
    paging: Paging,
    *,
    words: str,
    folder: UUID | None,
    is_unfiled: bool | None,
    is_waiting: bool | None,
) -> list[Row]:
    return await conn.fetch(
        f"""{_TASKS} AND ($2::timestamptz IS NULL OR (updated_at, tasks.id) < ($2, $3))
            AND ($5::uuid IS NULL OR folder_id = $5) AND ($6::bool IS NULL OR (folder_id IS NULL) = $6)
            AND ($7::bool IS NULL OR coalesce(status = ANY($8), false) = $7)
            AND NOT EXISTS (
                SELECT FROM unnest($9::text[]) AS word WHERE strpos(lower(coalesce(title, '')), word) = 0
                AND NOT EXISTS (SELECT FROM turns WHERE task_id = tasks.id
                                AND strpos(lower(content || ' ' || coalesce(reply, '')), word) > 0))
            ORDER BY updated_at DESC, tasks.id DESC LIMIT $4""",
        *(owner, *paging.after(datetime, UUID), paging.fetch, folder, is_unfiled, is_waiting, WAITING),
        list(set(words.lower().split())),
    )


async def token_use(conn: Queryable, owner: UUID, task: UUID) -> Row:
    (row,) = await conn.fetch(
        f"""SELECT coalesce(sum(input_tokens), 0) AS input_tokens,
                   coalesce(sum(output_tokens), 0) AS output_tokens
            FROM turns WHERE {OWNED} AND task_id = $2""",
        *(owner, task),
    )
    return row


async def set_title(conn: Connection, owner: UUID, task: UUID, title: str, *, replace: bool) -> None:
    await conn.execute(
        "UPDATE tasks SET title = $3 WHERE owner_id = $1 AND id = $2 AND (title IS NULL OR $4)",
        *(owner, task, title, replace),
    )


async def set_folder(conn: Connection, owner: UUID, task: UUID, folder: UUID | None) -> None:
    await conn.execute("UPDATE tasks SET folder_id = $3 WHERE owner_id = $1 AND id = $2", owner, task, folder)


async def delete_task(conn: Connection, owner: UUID, task: UUID) -> None:
    await conn.execute("DELETE FROM tasks WHERE owner_id = $1 AND id = $2", owner, task)


async def insert_turn(
    conn: Connection, owner: UUID, task: UUID, message: NewMessage, after_seq: int, is_from_outside: bool
) -> UUID:
    turn: UUID = await conn.fetchval(
        """WITH touched AS (
               UPDATE tasks SET updated_at = clock_timestamp() WHERE owner_id = $1 AND id = $2 RETURNING id)
           INSERT INTO turns (task_id, content, metadata_filter, viewing, sent_key, after_seq,
                              is_from_outside)
           SELECT id, $3, $4, $5, $6, $7, $8 FROM touched RETURNING id""",
        *(owner, task, message.content, message.metadata_filter, message.viewing, message.idempotency_key),
        *(after_seq, is_from_outside),
    )
    return turn


async def turn(conn: Queryable, owner: UUID, turn: UUID) -> Row | None:
    return await conn.fetchrow(f"{_TURNS} AND turns.id = $2", owner, turn)


async def turn_sent_as(conn: Connection, owner: UUID, task: UUID, key: str | None) -> Row | None:
    return await conn.fetchrow(f"{_TURNS} AND task_id = $2 AND turns.sent_key = $3", owner, task, key)


async def turns(conn: Queryable, owner: UUID, task: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        f"""{_TURNS} AND task_id = $2 AND ($3::timestamptz IS NULL OR turns.created_at < $3)
            ORDER BY turns.created_at DESC LIMIT $4""",
        *(owner, task, *paging.after(datetime), paging.fetch),
    )


async def seq_after(conn: Connection, owner: UUID, task: UUID, moment: datetime) -> int | None:
    """Where the events of the first later turn begin."""
    seq: int | None = await conn.fetchval(
        f"SELECT after_seq FROM turns WHERE {OWNED} AND task_id = $2 AND created_at > $3 ORDER BY "
        f"created_at LIMIT 1",
        *(owner, task, moment),
    )
    return seq


async def turn_ids(conn: Connection, owner: UUID, task: UUID) -> list[UUID]:
    rows = await conn.fetch(f"SELECT id FROM turns WHERE {OWNED} AND task_id = $2", owner, task)
    return [row["id"] for row in rows]


async def set_status(
    conn: Connection, owner: UUID, turn: UUID, status: TaskStatus, error: Message | None = None
) -> None:
    await conn.execute(
        f"UPDATE turns SET status = $3, error = $4 WHERE {OWNED} AND id = $2", owner, turn, status, error
    )


async def set_reply(
    conn: Connection, owner: UUID, turn: UUID, reply: str, topic: Mapping[str, object] | None
) -> None:
    await conn.execute(
        f"UPDATE turns SET reply = $3, topic = $4 WHERE {OWNED} AND id = $2", owner, turn, reply, topic
    )


async def add_tokens(conn: Connection, owner: UUID, turn: UUID, sent: int, received: int) -> None:
    await conn.execute(
        f"""UPDATE turns SET input_tokens = input_tokens + $3, output_tokens = output_tokens + $4
            WHERE {OWNED} AND id = $2""",
        *(owner, turn, sent, received),
    )


async def delete_turn(conn: Connection, owner: UUID, turn: UUID) -> None:
    await conn.execute(f"DELETE FROM turns WHERE {OWNED} AND id = $2", owner, turn)
