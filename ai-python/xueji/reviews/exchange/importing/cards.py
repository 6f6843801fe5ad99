"""Writes one batch of a deck's cards. A batch that was written before changes nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from uuid import UUID, uuid4

from xueji.library.evidence import citations
from xueji.library.materials import store as materials
from xueji.reviews.cards import removal, repeats, writing
from xueji.reviews.cards.writing import Written
from xueji.reviews.decks import store as decks
from xueji.reviews.exchange.anki.cards import AnkiCard
from xueji.reviews.exchange.importing import links, replay
from xueji.reviews.exchange.schemas import Omission
from xueji.reviews.folders.store import lock_decks
from xueji.runtime.database import Connection, Row

_WORDING = ("kind", "question", "answer", "hint")


@dataclass
class Tally:
    added: int = 0
    updated: int = 0
    reviews: int = 0
    left_out: Counter[Omission] = field(default_factory=Counter)


async def write(conn: Connection, owner: UUID, cards: Sequence[AnkiCard], material: UUID) -> Tally:
    if not await materials.hold(conn, owner, [material]):
        raise materials.not_found()
    homes = [row["material_id"] for row in (await links.known(conn, owner, cards)).values()]
    await lock_decks(conn, owner, [material, *homes])
    await repeats.lock(conn, owner)
    known = await links.known(conn, owner, cards)  # Again, now that no edit can come between.

    tally = Tally()
    positions = count(await writing.next_position(conn, owner, material))
    kept: dict[UUID, AnkiCard] = {}
    written = []
    for card in cards:
        row = known.get(card.key)
        if row and row["deleted_at"] and not row["lost_its_material"]:
            tally.left_out["DELETED_HERE"] += 1
            continue
        key = row["id"] if row else uuid4()
        kept[key] = card
        position = row["position"] if row and row["material_id"] == material else next(positions)
        if row and row["material_id"] != material:
            await _move(conn, owner, row, material, position, card.is_suspended)
        if row and all(row[name] == getattr(card.content, name) for name in _WORDING):
            continue
        if row and row["is_pinned"]:
            tally.left_out["EDITED_HERE"] += 1
            continue
        tally.updated += row is not None
        written.append(Written(card.content, "imported", position, id=key))

    await writing.write(conn, owner, material, written)
    await links.save_cards(conn, owner, kept)
    new = {key: card for key, card in kept.items() if card.key not in known}
    await _finish_new(conn, owner, new)
    await _follow_suspensions(conn, owner, {key: card for key, card in kept.items() if key not in new}, known)
    tally.added = len(new)
    tally.reviews = await replay.merge(conn, owner, {key: card.history for key, card in kept.items()})
    return tally


async def _move(
    conn: Connection, owner: UUID, card: Row, material: UUID, position: int, is_suspended: bool
) -> None:
    """It changed decks in Anki. Or its material was deleted here, and it comes back as Anki has it."""
    is_suspended = is_suspended if card["lost_its_material"] else card["is_suspended"]
    await conn.execute(
        """UPDATE cards SET material_id = $3, position = $4, is_suspended = $5, deleted_at = NULL
           WHERE owner_id = $1 AND id = $2""",
        *(owner, card["id"], material, position, is_suspended),
    )
    await citations.forget(conn, owner, [card["id"]])
    if card["lost_its_material"]:
        await decks.delete_if_bare(conn, owner, card["material_id"])


async def _finish_new(conn: Connection, owner: UUID, cards: dict[UUID, AnkiCard]) -> None:
    """A suspended card repeats no other, so that the other stays in study."""
    await conn.executemany(
        """UPDATE cards SET anki_guid = $3, is_suspended = $4, same_as = CASE WHEN NOT $4 THEN same_as END
           WHERE owner_id = $1 AND id = $2""",
        [
            (owner, key, card.guid if card.is_whole_note else None, card.is_suspended)
            for key, card in cards.items()
        ],
    )


async def _follow_suspensions(
    conn: Connection, owner: UUID, cards: dict[UUID, AnkiCard], known: dict[tuple[str, int], Row]
) -> None:
    """Only where Anki has changed its mind since the last import. Elsewhere the user's choice here stands."""
    changed = {
        key: card for key, card in cards.items() if card.is_suspended != known[card.key]["was_suspended"]
    }
    for is_suspended in {card.is_suspended for card in changed.values()}:
        alike = [key for key, card in changed.items() if card.is_suspended == is_suspended]
        await removal.suspend(conn, owner, alike, is_suspended)
