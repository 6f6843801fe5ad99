"""The user's own cards, back from Anki. They bring their reviews; their wording is decided here."""

from collections.abc import Sequence
from uuid import UUID

from xueji.reviews.cards import removal, repeats
from xueji.reviews.exchange.anki.cards import AnkiCard, Package
from xueji.reviews.exchange.identity import guid_of
from xueji.reviews.exchange.importing import replay
from xueji.reviews.exchange.importing.cards import Tally
from xueji.runtime.database import Connection, Queryable


async def find(conn: Queryable, owner: UUID, package: Package) -> list[AnkiCard]:
    """A note that was copied in Anki has the id but another GUID, and is a new card."""
    claimed = [card for deck in package.decks for card in deck.cards if card.exported_id]
    rows = await conn.fetch(
        "SELECT id, anki_guid FROM cards WHERE owner_id = $1 AND id = ANY($2)",
        *(owner, [card.exported_id for card in claimed]),
    )
    own = {(row["id"], guid_of(row["id"], row["anki_guid"]), 0) for row in rows}
    return [card for card in claimed if (card.exported_id, *card.key) in own]


async def write(conn: Connection, owner: UUID, cards: Sequence[AnkiCard]) -> Tally:
    by_id = {card.exported_id: card for card in cards}
    rows = await conn.fetch(
        "SELECT id FROM cards WHERE owner_id = $1 AND id = ANY($2) AND deleted_at IS NULL", owner, list(by_id)
    )
    kept = {row["id"]: by_id[row["id"]] for row in rows}
    suspended_there = [key for key, card in kept.items() if card.is_suspended and not card.left_suspended]
    await removal.suspend(conn, owner, suspended_there, True)
    await repeats.lock(conn, owner)
    tally = Tally(reviews=await replay.merge(conn, owner, {key: card.history for key, card in kept.items()}))
    tally.left_out["DELETED_HERE"] = len(cards) - len(kept)
    return tally
