from datetime import datetime
from uuid import UUID

from xueji.activity.schemas import ErrorReport, Source
from xueji.runtime.database import Connection, Row
from xueji.runtime.paging import Paging


async def insert_event(conn: Connection, owner: UUID | None, source: Source, name: str, detail: str) -> None:
    await conn.execute(
        "INSERT INTO logged_events (owner_id, source, name, detail) VALUES ($1, $2, $3, $4)",
        *(owner, source, name, detail),
    )


async def merge_error(
    conn: Connection, owner: UUID | None, source: Source, fingerprint: bytes, error: ErrorReport
) -> None:
    await conn.execute(
        """INSERT INTO logged_errors AS seen (owner_id, source, fingerprint, message, stack, location)
           VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (owner_id, fingerprint) DO UPDATE
           SET count = seen.count + 1, last_seen_at = clock_timestamp(),
               message = $4, stack = $5, location = $6""",
        *(owner, source, fingerprint, error.message, error.stack, error.location),
    )


async def events(conn: Connection, owner: UUID, everyone: bool, paging: Paging) -> list[Row]:
    return await conn.fetch(
        """SELECT * FROM logged_events
           WHERE (owner_id = $1 OR $2) AND ($3::timestamptz IS NULL OR (created_at, id) < ($3, $4))
           ORDER BY created_at DESC, id DESC LIMIT $5""",
        *(owner, everyone, *paging.after(datetime, UUID), paging.fetch),
    )


async def errors(conn: Connection, owner: UUID, everyone: bool, paging: Paging) -> list[Row]:
    return await conn.fetch(
        """SELECT * FROM logged_errors
           WHERE (owner_id = $1 OR $2) AND ($3::timestamptz IS NULL OR (last_seen_at, id) < ($3, $4))
           ORDER BY last_seen_at DESC, id DESC LIMIT $5""",
        *(owner, everyone, *paging.after(datetime, UUID), paging.fetch),
    )


async def prune(conn: Connection, older_than_days: int) -> None:
    for table, column in (("logged_events", "created_at"), ("logged_errors", "last_seen_at")):
        await conn.execute(
            f"DELETE FROM {table} WHERE {column} < now() - make_interval(days => $1)", older_than_days
        )
