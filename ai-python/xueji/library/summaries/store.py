from collections.abc import Sequence
from uuid import UUID

from xueji.library.schemas import Section
from xueji.runtime.database import Connection, Row


async def unsummarised(conn: Connection, owner: UUID) -> list[Row]:
    return await conn.fetch(
        """SELECT id, length(text) AS characters, octet_length(text) AS octets
           FROM materials JOIN versions ON material_id = id AND number = version
           WHERE owner_id = $1 AND summary_mode = 'extractive' AND passage_count > 0""",
        owner,
    )


async def save(
    conn: Connection,
    owner: UUID,
    material: UUID,
    version: int,
    summary: str | None,
    sections: Sequence[Section],
) -> None:
    await conn.execute(
        """UPDATE versions SET sections = $5, summary = coalesce($4, summary),
                               summary_mode = CASE WHEN $4 IS NULL THEN summary_mode ELSE 'model' END
           FROM materials WHERE owner_id = $1 AND id = $2 AND material_id = id AND number = $3""",
        *(owner, material, version, summary, [section.model_dump(by_alias=False) for section in sections]),
    )
