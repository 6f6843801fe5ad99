from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from xueji.agent.schemas import TaskStatus, TaskType
from xueji.library.schemas import MetadataFilter
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.errors import NotFound
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging

_TASKS = """
    SELECT tasks.id, coalesce(title, left(content, 60)) AS title, task_type, tasks.created_at, updated_at,
           latest.id AS turn_id, status, error, after_seq, content, metadata_filter
    FROM tasks, LATERAL (SELECT * FROM turns WHERE task_id = tasks.id ORDER BY created_at DESC
    LIMIT 1) AS latest
    WHERE owner_id = $1"""
_TURNS = "SELECT turns.* FROM turns JOIN tasks ON tasks.id = task_id WHERE owner_id = $1"
_OWNED = "task_id IN (SELECT id FROM tasks WHERE owner_id = $1)"


async def insert_task(conn: Connection, owner: UUID, task_type: TaskType) -> UUID:
    task: UUID = await conn.fetchval(
        "INSERT INTO tasks (owner_id, task_type) VALUES ($1, $2) RETURNING id", owner, task_type
    )
    return task


async def task(conn: Queryable, owner: UUID, task: UUID) -> Row:
    """With its latest turn."""
    row = await conn.fetchrow(f"{_TASKS} AND tasks.id = $2", owner, task)
    if row is None:
        raise NotFound("NO_SUCH_TASK", "There is no such conversation.", "找不到这个对话。")
    return row


async def lock_task(conn: Connection, owner: UUID, task: UUID) -> None:
    """Every write to a task, its turns or its stream takes this lock first."""
    await conn.execute("SELECT FROM tasks WHERE owner_id = $1 AND id = $2 FOR UPDATE", owner, task)


async def tasks(conn: Connection, owner: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        f"""{_TASKS} AND ($2::timestamptz IS NULL OR (updated_at, tasks.id) < ($2, $3))
            ORDER BY updated_at DESC, tasks.id DESC LIMIT $4""",
        *(owner, *paging.after(datetime, UUID), paging.fetch),
    )


async def set_title(conn: Connection, owner: UUID, task: UUID, title: str, *, replace: bool) -> bool:
    return bool(
        await conn.fetchval(
            """UPDATE tasks SET title = $3 WHERE owner_id = $1 AND id = $2 AND (title IS NULL OR $4)
               RETURNING true""",
            *(owner, task, title, replace),
        )
    )


async def delete_task(conn: Connection, owner: UUID, task: UUID) -> list[UUID]:
    """Returns its turns."""
    rows = await conn.fetch(
        """WITH gone AS (DELETE FROM tasks WHERE owner_id = $1 AND id = $2 RETURNING id)
           SELECT turns.id FROM turns JOIN gone ON gone.id = task_id""",
        *(owner, task),
    )
    return [row["id"] for row in rows]


async def insert_turn(
    conn: Connection, owner: UUID, task: UUID, content: str, scope: MetadataFilter | None, after_seq: int
) -> UUID:
    turn: UUID = await conn.fetchval(
        """WITH touched AS (
               UPDATE tasks SET updated_at = clock_timestamp() WHERE owner_id = $1 AND id = $2 RETURNING id)
           INSERT INTO turns (task_id, content, metadata_filter, after_seq) SELECT id, $3, $4, $5 FROM touched
           RETURNING id""",
        *(owner, task, content, scope, after_seq),
    )
    return turn


async def turn(conn: Queryable, owner: UUID, turn: UUID) -> Row | None:
    return await conn.fetchrow(f"{_TURNS} AND turns.id = $2", owner, turn)


async def turns(conn: Queryable, owner: UUID, task: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        f"""{_TURNS} AND task_id = $2 AND ($3::timestamptz IS NULL OR turns.created_at < $3)
            ORDER BY turns.created_at DESC LIMIT $4""",
        *(owner, task, *paging.after(datetime), paging.fetch),
    )


async def set_status(
    conn: Connection, owner: UUID, turn: UUID, status: TaskStatus, error: Message | None
) -> None:
    await conn.execute(
        f"UPDATE turns SET status = $3, error = $4 WHERE {_OWNED} AND id = $2", owner, turn, status, error
    )


async def set_topic(conn: Connection, owner: UUID, turn: UUID, topic: Mapping[str, object]) -> None:
    await conn.execute(f"UPDATE turns SET topic = $3 WHERE {_OWNED} AND id = $2", owner, turn, topic)


async def delete_turn(conn: Connection, owner: UUID, turn: UUID) -> None:
    await conn.execute(f"DELETE FROM turns WHERE {_OWNED} AND id = $2", owner, turn)
