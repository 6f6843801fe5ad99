"""The record of each import."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from xueji.reviews.exchange.schemas import ImportedDeck, ImportStatus, LeftOut
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.errors import NotFound
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import stored


async def insert(conn: Connection, owner: UUID, filename: str, file_key: str) -> UUID:
    started: UUID = await conn.fetchval(
        "INSERT INTO anki_imports (owner_id, filename, file_key) VALUES ($1, $2, $3) RETURNING id",
        *(owner, filename, file_key),
    )
    return started


async def get(conn: Queryable, owner: UUID, anki_import: UUID) -> Row:
    row = await conn.fetchrow(
        "SELECT * FROM anki_imports WHERE owner_id = $1 AND id = $2", owner, anki_import
    )
    if row is None:
        raise NotFound("IMPORT_NOT_FOUND", "There is no such import.", "没有这条导入记录。")
    return row


async def page(conn: Connection, owner: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        """SELECT * FROM anki_imports
           WHERE owner_id = $1 AND ($2::timestamptz IS NULL OR (created_at, id) < ($2, $3))
           ORDER BY created_at DESC, id DESC LIMIT $4""",
        *(owner, *paging.after(datetime, UUID), paging.fetch),
    )


async def take_turn(conn: Connection, owner: UUID, anki_import: UUID) -> bool:
    """One import of an owner's runs at a time, or two of the same deck would each make its material."""
    rows = await conn.fetch(
        """SELECT id, status FROM anki_imports WHERE owner_id = $1 AND status NOT IN ('DONE', 'FAILED')
           ORDER BY created_at, id FOR UPDATE""",
        owner,
    )
    first = min(rows, key=lambda row: row["status"] == "PENDING")
    if first["id"] == anki_import and first["status"] == "PENDING":
        await set_status(conn, owner, anki_import, "IMPORTING")
    return bool(first["id"] == anki_import)


async def set_status(
    conn: Connection, owner: UUID, anki_import: UUID, status: ImportStatus, error: Message | None = None
) -> None:
    await conn.execute(
        "UPDATE anki_imports SET status = $3, error = $4 WHERE owner_id = $1 AND id = $2",
        *(owner, anki_import, status, error),
    )


async def start_counting(conn: Connection, owner: UUID, anki_import: UUID, cards: int) -> None:
    await conn.execute(
        "UPDATE anki_imports SET card_count = $3, done_count = 0 WHERE owner_id = $1 AND id = $2",
        *(owner, anki_import, cards),
    )


async def count(
    conn: Connection, owner: UUID, anki_import: UUID, *, done: int, added: int, updated: int, reviews: int
) -> None:
    await conn.execute(
        """UPDATE anki_imports SET done_count = done_count + $3, added_count = added_count + $4,
               updated_count = updated_count + $5, review_count = review_count + $6
           WHERE owner_id = $1 AND id = $2""",
        *(owner, anki_import, done, added, updated, reviews),
    )


async def set_outcome(
    conn: Connection,
    owner: UUID,
    anki_import: UUID,
    decks: Sequence[ImportedDeck],
    left_out: Sequence[LeftOut],
) -> None:
    await conn.execute(
        """UPDATE anki_imports SET status = 'INDEXING', decks = $3, left_out = $4
           WHERE owner_id = $1 AND id = $2""",
        *(owner, anki_import, list(map(stored, decks)), list(map(stored, left_out))),
    )
