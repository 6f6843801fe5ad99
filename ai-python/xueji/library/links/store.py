from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from xueji.library.links import refusals
from xueji.library.links.addresses import Address
from xueji.library.links.schemas import LinkOptions, Part
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging


async def insert(
    conn: Connection, owner: UUID, address: Address, options: LinkOptions, title: str | None
) -> Row | None:
    """One that failed starts again. None if the link is already there in any other state."""
    return await conn.fetchrow(
        """INSERT INTO links (owner_id, url, site, kind, folder, precision, confirmed_at, title)
           VALUES ($1, $2, $3, $4, $5, $6, CASE WHEN $7 THEN now() END, $8)
           ON CONFLICT (owner_id, url) DO UPDATE
           SET status = 'PENDING', error = NULL, polled_since = NULL, kind = $4, folder = $5, precision = $6
           WHERE links.status = 'FAILED' RETURNING *""",
        *(owner, address.url, address.site, options.kind, options.folder, options.precision),
        *(options.is_confirmed, title),
    )


async def get(conn: Queryable, owner: UUID, link: UUID) -> Row:
    row = await conn.fetchrow("SELECT * FROM links WHERE owner_id = $1 AND id = $2 FOR UPDATE", owner, link)
    if row is None:
        raise refusals.no_such_link()
    return row


async def at(conn: Connection, owner: UUID, urls: Sequence[str]) -> list[Row]:
    return await conn.fetch("SELECT * FROM links WHERE owner_id = $1 AND url = ANY($2)", owner, urls)


async def unfinished(conn: Connection, owner: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        """SELECT * FROM links WHERE owner_id = $1 AND status <> 'ADDED'
           AND ($2::timestamptz IS NULL OR (created_at, id) > ($2, $3)) ORDER BY created_at, id LIMIT $4""",
        *(owner, *paging.after(datetime, UUID), paging.fetch),
    )


async def pending_count(conn: Connection, owner: UUID) -> int:
    count: int = await conn.fetchval(
        "SELECT count(*) FROM links WHERE owner_id = $1 AND status = 'PENDING'", owner
    )
    return count


async def delete(conn: Connection, owner: UUID, link: UUID) -> None:
    await conn.execute("DELETE FROM links WHERE owner_id = $1 AND id = $2", owner, link)


async def offer_parts(conn: Connection, owner: UUID, link: UUID, title: str, parts: list[Part]) -> None:
    await conn.execute(
        "UPDATE links SET status = 'CHOOSING', title = $3, parts = $4 WHERE owner_id = $1 AND id = $2",
        *(owner, link, title, parts),
    )


async def mark_added(
    conn: Connection, owner: UUID, link: UUID, material: UUID, notice: Message | None
) -> None:
    await conn.execute(
        "UPDATE links SET status = 'ADDED', material_id = $3, notice = $4 WHERE owner_id = $1 AND id = $2",
        *(owner, link, material, notice),
    )


async def mark_failed(conn: Connection, owner: UUID, link: UUID, error: Message) -> None:
    await conn.execute(
        "UPDATE links SET status = 'FAILED', error = $3 WHERE owner_id = $1 AND id = $2", owner, link, error
    )


async def note_transcription(conn: Connection, owner: UUID, link: UUID, transcription: str | None) -> float:
    """Returns the seconds since the link was sent. The transcription is None until it is answered."""
    seconds: float | None = await conn.fetchval(
        """UPDATE links SET transcription = $3, polled_since = coalesce(polled_since, now())
           WHERE owner_id = $1 AND id = $2 RETURNING date_part('epoch', now() - polled_since)""",
        *(owner, link, transcription),
    )
    return seconds or 0


async def mark_unsent(conn: Connection, owner: UUID, link: UUID) -> None:
    await conn.execute("UPDATE links SET polled_since = NULL WHERE owner_id = $1 AND id = $2", owner, link)
