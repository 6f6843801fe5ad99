"""An Anki deck as a material, and its cards' evidence in it."""

import asyncio
import hashlib
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from xueji.library.evidence import citations, source
from xueji.library.evidence.source import Source
from xueji.library.materials import intake
from xueji.library.materials import store as materials
from xueji.library.paths import MAX_TITLE_CHARACTERS
from xueji.library.schemas import Evidence, NewText
from xueji.reviews.decks import store as decks
from xueji.reviews.exchange.anki.cards import AnkiDeck, Package
from xueji.reviews.exchange.anki.entries import in_order
from xueji.reviews.exchange.importing import links
from xueji.runtime.database import Row
from xueji.runtime.jobs import leases
from xueji.runtime.jobs.job import Job

FOLDER = "Anki"
BATCH = 500


def title_of(deck: AnkiDeck) -> str:
    return deck.name.replace("::", " / ")[:MAX_TITLE_CHARACTERS]


async def write(job: Job[Any], package: Package, deck: AnkiDeck) -> UUID:
    """A file may hold only part of a deck, so the notes of earlier imports stay in the text."""
    runtime, owner = job.runtime, job.owner
    known = await links.deck(runtime.db, owner, deck, [one.name for one in package.decks])
    earlier = await links.in_deck(runtime.db, owner, known["material_id"]) if known else []
    entries = {(row["guid"], row["ordinal"]): row["entry"] for row in earlier}
    if entries:
        for moved in (card for other in package.decks if other.name != deck.name for card in other.cards):
            entries.pop(moved.key, None)
    entries |= {card.key: card.entry for card in deck.cards}
    text = "\n\n".join(in_order(entries.values())) + "\n"
    digest = hashlib.sha256(text.encode()).hexdigest()

    if known is None:
        new = NewText(title=title_of(deck), content=text, folder=FOLDER)
        async with intake.adding_text(runtime, owner, new, "IMPORTED") as (conn, added):
            await links.save_deck(conn, owner, added, deck, digest)
            await leases.hold(conn, job.lease)
        return added
    material: UUID = known["material_id"]
    if digest == known["text_sha256"]:
        async with job.transaction() as conn:
            await links.save_deck(conn, owner, material, deck, digest)
        return material
    async with intake.replacing_text(runtime, owner, material, text) as conn:
        # They are cited afresh. Looking for each quote anew would read the whole text once for every card.
        await citations.forget(conn, owner, [row["id"] for row in earlier if not row["is_pinned"]])
        await links.save_deck(conn, owner, material, deck, digest)
        await leases.hold(conn, job.lease)
    return material


async def cite(job: Job[Any], material: UUID) -> None:
    """Gives evidence to the imported cards that have none, once the material has been read."""
    db, owner = job.runtime.db, job.owner
    async with job.transaction() as conn:
        version = (await materials.hold(conn, owner, [material])).get(material)
    if version is None:  # Deleted meanwhile, or unreadable.
        return
    rows = await links.in_deck(db, owner, material)
    found = await asyncio.to_thread(_evidences, await source.load(db, owner, material, version), rows)
    cards = list(found)
    for start in range(0, len(cards), BATCH):
        async with job.transaction() as conn:
            await decks.get_locked(conn, owner, material)
            cited = await citations.of_results(conn, owner, batch := cards[start : start + BATCH])
            await citations.cite_each(conn, owner, {card: found[card] for card in batch if not cited[card]})
    async with job.transaction() as conn:
        # A small deck can be read before its first card is written, and is then taken for an empty one.
        if (await decks.get_locked(conn, owner, material))["status"] == "SKIPPED":
            await decks.set_status(conn, owner, material, "GENERATED")


def _evidences(read: Source, rows: Sequence[Row]) -> dict[UUID, list[Evidence]]:
    evidences, position = {}, 0
    for entry in in_order(row["entry"] for row in rows):
        start = read.text.find(entry, position)
        start = start if start >= 0 else read.text.find(entry)
        if start >= 0:  # The user may have edited it out.
            position = start + len(entry)
            evidences[entry] = read.evidences((start, position))
    return {row["id"]: evidences[row["entry"]] for row in rows if row["entry"] in evidences}
