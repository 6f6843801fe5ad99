from datetime import datetime
from uuid import UUID

from xueji.practice.history.schemas import PracticeSession, SessionKind
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page


async def record(
    conn: Connection,
    owner: UUID,
    session_id: UUID,
    kind: SessionKind,
    title: str,
    score: float,
    *,
    question_count: int = 0,
    is_estimate: bool = False,
) -> None:
    """A session has one row. Recording it again, as after a dispute, changes its score and not its time."""
    await conn.execute(
        """INSERT INTO practice_sessions (owner_id, id, kind, title, score, question_count, is_estimate)
           VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (owner_id, id) DO UPDATE SET score = $5, is_estimate = $7""",
        *(owner, session_id, kind, title, round(score), question_count, is_estimate),
    )


async def forget(conn: Connection, owner: UUID, session_id: UUID) -> None:
    await conn.execute("DELETE FROM practice_sessions WHERE owner_id = $1 AND id = $2", owner, session_id)


async def latest(conn: Queryable, owner: UUID, kind: SessionKind, count: int) -> list[PracticeSession]:
    """Newest first."""
    return (await listing(conn, owner, Paging(count), kind)).items


async def listing(
    conn: Queryable, owner: UUID, paging: Paging, kind: SessionKind | None = None
) -> Page[PracticeSession]:
    rows = await conn.fetch(
        """SELECT * FROM practice_sessions WHERE owner_id = $1 AND ($2::text IS NULL OR kind = $2)
           AND ($3::timestamptz IS NULL OR (finished_at, id) < ($3, $4))
           ORDER BY finished_at DESC, id DESC LIMIT $5""",
        *(owner, kind, *paging.after(datetime, UUID), paging.fetch),
    )
    return paging.page([PracticeSession(**row) for row in rows], lambda one: (one.finished_at, one.id))
