"""Which material an Anki deck became, and which card an Anki card."""

from collections.abc import Sequence
from uuid import UUID

from xueji.reviews.exchange.anki.cards import AnkiCard, AnkiDeck
from xueji.runtime.database import Connection, Queryable, Row

# Every collection has a deck with this id, under whatever name.
_DEFAULT_DECK = 1


async def deck(conn: Queryable, owner: UUID, wanted: AnkiDeck, names: Sequence[str]) -> Row | None:
    """By name, as in Anki. Or else by id, if no deck of the file still has the old name."""
    return await conn.fetchrow(
        """SELECT * FROM anki_decks
           WHERE owner_id = $1 AND (name = $2 OR anki_id = $3 AND anki_id <> $4 AND name <> ALL($5))
           ORDER BY name <> $2 LIMIT 1""",
        *(owner, wanted.name, wanted.id, _DEFAULT_DECK, names),
    )


async def save_deck(conn: Connection, owner: UUID, material: UUID, saved: AnkiDeck, digest: str) -> None:
    await conn.execute(
        """INSERT INTO anki_decks (owner_id, material_id, name, anki_id, text_sha256)
           VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (material_id) DO UPDATE SET name = $3, anki_id = $4, text_sha256 = $5""",
        *(owner, material, saved.name, saved.id, digest),
    )


async def in_deck(conn: Queryable, owner: UUID, material: UUID) -> list[Row]:
    return await conn.fetch(
        """SELECT id, guid, ordinal, entry, is_pinned, deleted_at FROM anki_cards JOIN cards ON id = card_id
           WHERE cards.owner_id = $1 AND material_id = $2 ORDER BY position, id""",
        *(owner, material),
    )


async def known(conn: Connection, owner: UUID, cards: Sequence[AnkiCard]) -> dict[tuple[str, int], Row]:
    rows = await conn.fetch(
        """SELECT guid, ordinal, was_suspended, cards.*, anki_decks.material_id IS NULL AS lost_its_material
           FROM unnest($2::text[], $3::integer[]) AS wanted (guid, ordinal)
           JOIN anki_cards USING (guid, ordinal) JOIN cards ON id = card_id
           LEFT JOIN anki_decks USING (material_id) WHERE anki_cards.owner_id = $1""",
        *(owner, [card.guid for card in cards], [card.ordinal for card in cards]),
    )
    return {(row["guid"], row["ordinal"]): row for row in rows}


async def save_cards(conn: Connection, owner: UUID, cards: dict[UUID, AnkiCard]) -> None:
    await conn.executemany(
        """INSERT INTO anki_cards (owner_id, card_id, guid, ordinal, entry, was_suspended)
           VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (card_id) DO UPDATE SET entry = $5, was_suspended = $6""",
        [(owner, key, *card.key, card.entry, card.is_suspended) for key, card in cards.items()],
    )
