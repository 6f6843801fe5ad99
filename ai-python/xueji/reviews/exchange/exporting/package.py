"""Writes an `.apkg`."""

import hashlib
import io
import itertools
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from zipfile import ZIP_DEFLATED, ZipFile

import genanki

from xueji.reviews.exchange.exporting.notes import note_of
from xueji.reviews.exchange.exporting.rows import Exported


def write(cards: Sequence[Exported]) -> bytes:
    decks: dict[str, genanki.Deck] = {}
    for position, card in enumerate(cards):
        name = _deck_name(card)
        key = name.casefold()  # Anki knows a deck by its name, in any case.
        decks.setdefault(key, genanki.Deck(_deck_id(key), name)).add_note(note_of(card, position))

    # genanki's `write_to_file` compresses nothing, and leaves a copy of the cards in the temporary folder.
    now = time.time()
    content = io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as collection, ZipFile(content, "w", ZIP_DEFLATED) as package:
        genanki.Package(list(decks.values())).write_to_db(
            collection.cursor(), now, itertools.count(int(now * 1000))
        )
        collection.commit()
        package.writestr("collection.anki2", collection.serialize())
        package.writestr("media", "{}")
    return content.getvalue()


def _deck_name(card: Exported) -> str:
    names = ("Xueji", card.folder, card.deck_title)
    # Or a title such as `std::vector` would become two decks.
    return card.anki_deck or "::".join(name.replace("::", "∷") for name in names if name)


def _deck_id(name: str) -> int:
    return 2**40 + int.from_bytes(hashlib.sha256(name.encode()).digest()[:5])
