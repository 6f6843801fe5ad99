"""Which decks a request is about."""

from typing import NamedTuple
from uuid import UUID

from xueji.reviews.decks import store as decks
from xueji.reviews.folders import store
from xueji.runtime.database import Connection


class Scope(NamedTuple):
    material: UUID | None = None
    folder: UUID | None = None
    # With neither of those: every deck, and not only those of the main page.
    includes_folders: bool = False


EVERYWHERE = Scope(includes_folders=True)

# For a query whose parameters begin `owner, *scope`.
IN_SCOPE = """decks.owner_id = $1 AND ($2::uuid IS NULL OR decks.material_id = $2)
              AND (folder_id = $3::uuid OR $3 IS NULL AND ($2 IS NOT NULL OR $4 OR folder_id IS NULL))"""


async def check(conn: Connection, owner: UUID, scope: Scope) -> None:
    if scope.folder:
        await store.get(conn, owner, scope.folder)
    if scope.material and not await store.has_deck(conn, owner, scope.material):
        raise decks.not_found()


async def decks_in(conn: Connection, owner: UUID, scope: Scope) -> set[UUID]:
    rows = await conn.fetch(f"SELECT material_id FROM decks WHERE {IN_SCOPE}", owner, *scope)
    return {row["material_id"] for row in rows}
