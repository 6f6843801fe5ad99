"""What a user may call their materials in a message."""

from uuid import UUID

from xueji.library.materials import store
from xueji.library.paths import title_of
from xueji.library.schemas import MetadataFilter
from xueji.runtime.database import Connection


async def names_in(conn: Connection, owner: UUID, scope: MetadataFilter | None) -> dict[UUID, list[str]]:
    in_scope = set(await store.matching(conn, owner, scope or MetadataFilter()))
    return {
        row["id"]: [title_of(row["original_filename"] or ""), row["title"], *row["aliases"]]
        for row in await store.names(conn, owner)
        if row["id"] in in_scope
    }
