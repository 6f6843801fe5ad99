from typing import Any
from uuid import UUID

from xueji.library.indexing.build import Built, PassageRow
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.messages import Message, in_a_row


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
           RETURNING title, title_is_chosen, filename, number, format, file_key, size, precision""",
        *(owner, material),
    )


async def mark_failed(conn: Connection, owner: UUID, material: UUID, error: Message) -> None:
    await conn.execute(
        "UPDATE materials SET status = 'FAILED', error = $3 WHERE owner_id = $1 AND id = $2",
        owner,
        material,
        error,
    )


async def promote(conn: Connection, owner: UUID, material: UUID, number: int, built: Built) -> Row | None:
    """None if the material has been deleted."""
    lack = in_a_row(built.lacks)
    promoted = await conn.fetchrow(
        """UPDATE materials SET version = $3, title = $4, aliases = $5, status = $6, error = $7
           WHERE owner_id = $1 AND id = $2 RETURNING title, kind, origin, version""",
        *(owner, material, number, built.title, built.aliases, "PARTIAL" if lack else "READY", lack),
    )
    if not promoted:
        return None
    await save_text(conn, owner, material, number, built)
    await conn.execute("DELETE FROM passages WHERE material_id = $1", material)
    await conn.copy_records_to_table(
        "passages",
        columns=("material_id", *PassageRow._fields),
        records=((material, *passage) for passage in built.passages),
    )
    return promoted


async def save_text(conn: Connection, owner: UUID, material: UUID, number: int, built: Built) -> None:
    await conn.execute(
        """UPDATE versions SET text = $4, summary = $5, sections = $6, pages = $7, page_count = $8,
                               passage_count = $9, summary_mode = 'extractive', masked = $10, blocks = $11,
                               pictures = $12, format = coalesce($13, format)
           FROM materials WHERE owner_id = $1 AND id = $2 AND material_id = id AND number = $3""",
        *(owner, material, number, built.text, built.summary, built.sections, built.pages),
        *(built.page_count, len(built.passages), built.masked, built.blocks, built.pictures, built.format),
    )


async def supersede_unread(conn: Connection, owner: UUID, material: UUID) -> Row | None:
    """The newest version, if it has no text. It takes the material's error with it."""
    return await conn.fetchrow(
        """UPDATE versions SET failure = error FROM materials
           WHERE owner_id = $1 AND id = $2 AND material_id = id AND number = newest_version AND text IS NULL
           RETURNING number, format, failure""",
        *(owner, material),
    )


async def set_failure(conn: Connection, owner: UUID, material: UUID, number: int, failure: Message) -> None:
    await conn.execute(
        """UPDATE versions SET failure = $4 FROM materials
           WHERE owner_id = $1 AND id = $2 AND material_id = id AND number = $3""",
        *(owner, material, number, failure),
    )


async def recognition(
    conn: Queryable, owner: UUID, material: UUID, number: int, picture: str, is_hosted: bool
) -> Any:
    return await conn.fetchval(
        """SELECT result FROM recognitions JOIN materials ON id = material_id
           WHERE owner_id = $1 AND id = $2 AND number = $3 AND picture = $4 AND is_hosted = $5""",
        *(owner, material, number, picture, is_hosted),
    )


async def has_recognitions(conn: Queryable, owner: UUID, material: UUID, number: int) -> bool:
    found = await conn.fetchval(
        """SELECT EXISTS (SELECT FROM recognitions JOIN materials ON id = material_id
                          WHERE owner_id = $1 AND id = $2 AND number = $3)""",
        *(owner, material, number),
    )
    return bool(found)


async def save_recognition(
    conn: Connection, owner: UUID, material: UUID, number: int, picture: str, result: object
) -> None:
    await conn.execute(
        """INSERT INTO recognitions SELECT id, $3, $4, $5, $6 FROM materials WHERE owner_id = $1 AND id = $2
           ON CONFLICT DO NOTHING""",
        *(owner, material, number, picture, isinstance(result, str), result),
    )
