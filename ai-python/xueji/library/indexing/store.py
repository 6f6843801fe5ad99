from uuid import UUID

from xueji.library.indexing.build import Built, PassageRow
from xueji.runtime.database import Connection, Row
from xueji.runtime.messages import Message


async def mark_requested(conn: Connection, owner: UUID, material: UUID) -> None:
    await conn.execute(
        """UPDATE materials SET status = CASE WHEN version IS NULL THEN 'PENDING' ELSE 'REINDEXING' END,
                                error = NULL, updated_at = clock_timestamp()
           WHERE owner_id = $1 AND id = $2""",
        *(owner, material),
    )


async def start_reading(conn: Connection, owner: UUID, material: UUID) -> Row | None:
    return await conn.fetchrow(
        """UPDATE materials SET status = CASE WHEN version IS NULL THEN 'PARSING' ELSE status END
           FROM versions WHERE owner_id = $1 AND id = $2 AND material_id = id AND number = newest_version
           RETURNING title, title_is_chosen, original_filename, number, format, file_key""",
        *(owner, material),
    )


async def mark_failed(conn: Connection, owner: UUID, material: UUID, error: Message) -> None:
    await conn.execute(
        "UPDATE materials SET status = 'FAILED', error = $3 WHERE owner_id = $1 AND id = $2",
        owner,
        material,
        error,
    )


async def promote(
    conn: Connection, owner: UUID, material: UUID, number: int, built: Built, lack: Message | None
) -> bool:
    """False if the material has been deleted."""
    promoted = await conn.fetchval(
        """UPDATE materials SET version = $3, title = $4, aliases = $5, status = $6, error = $7
           WHERE owner_id = $1 AND id = $2 RETURNING true""",
        *(owner, material, number, built.title, built.aliases, "PARTIAL" if lack else "READY", lack),
    )
    if not promoted:
        return False
    await conn.execute(
        """UPDATE versions SET text = $3, summary = $4, sections = $5, pages = $6, page_count = $7,
                               passage_count = $8, summary_mode = 'extractive'
           WHERE material_id = $1 AND number = $2""",
        *(material, number, built.text, built.summary, built.sections, built.pages),
        *(built.page_count, len(built.passages)),
    )
    await conn.execute("DELETE FROM passages WHERE material_id = $1", material)
    await conn.copy_records_to_table(
        "passages",
        columns=("material_id", *PassageRow._fields),
        records=((material, *passage) for passage in built.passages),
    )
    return True
