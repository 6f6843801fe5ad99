from uuid import UUID

from xueji.reviews.exchange.schemas import CardExport
from xueji.runtime.database import Connection, Row


async def deck_titles(conn: Connection, owner: UUID, materials: list[UUID]) -> list[str]:
    rows = await conn.fetch(
        "SELECT title FROM decks WHERE owner_id = $1 AND material_id = ANY($2)", owner, materials
    )
    return [row["title"] for row in rows]


async def cards(conn: Connection, owner: UUID, wanted: CardExport) -> list[Row]:
    """A repeat goes as the card that is studied in its place, so two exports cannot double it either."""
    return await conn.fetch(
        """WITH chosen AS (
               SELECT DISTINCT ON (coalesce(same_as, id)) coalesce(same_as, id) AS id, material_id, position,
                      title, folder_id, decks.created_at
               FROM cards JOIN decks USING (material_id)
               WHERE cards.owner_id = $1 AND deleted_at IS NULL AND ($2::uuid IS NULL OR folder_id = $2)
               AND ($3::uuid[] IS NULL OR material_id = ANY($3))
               ORDER BY coalesce(same_as, id), same_as IS NOT NULL, cards.created_at)
           SELECT cards.id, anki_guid, title AS deck_title, review_folders.name AS folder,
                  anki_decks.name AS anki_deck, kind, question, answer, hint, beyond_source, is_suspended,
                  CASE WHEN state <> 'NEW' THEN due_at END AS due_at, review_count
           FROM chosen JOIN cards USING (id)
           LEFT JOIN review_folders ON review_folders.id = folder_id
           LEFT JOIN anki_decks ON anki_decks.material_id = chosen.material_id
           WHERE cards.owner_id = $1 ORDER BY chosen.created_at, chosen.position, cards.id""",
        *(owner, wanted.folder_id, wanted.material_ids),
    )
