"""From a package to its decks and cards."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from google.protobuf.message import DecodeError

from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.exchange.anki import archive, collection, refusals, templates
from xueji.reviews.exchange.anki.cards import AnkiCard, AnkiDeck, Package
from xueji.reviews.exchange.anki.collection import NoteType
from xueji.reviews.exchange.anki.entries import entry_of
from xueji.reviews.exchange.anki.history import Log
from xueji.reviews.exchange.identity import SUSPENDED_TAG, exported_id
from xueji.reviews.exchange.schemas import Omission
from xueji.runtime import limits
from xueji.text.cleaning import canonical

_SUSPENDED = -1
_GUID_CHARACTERS = 200
_LAST_ORDINAL = 65_535
_NOTE_CHARACTERS = 200_000

# SQLite lets any column hold any value, and the JSON may have any shape.
_MALFORMED = (sqlite3.Error, DecodeError, AttributeError, LookupError, OverflowError, TypeError, ValueError)


def read(package: Path, scratch: Path) -> Package:
    unpacked = scratch / "collection"
    archive.unpack(package, unpacked)
    try:
        with closing(collection.connect(unpacked)) as db:
            return _read(db)
    except _MALFORMED as error:
        raise refusals.damaged() from error


def _read(db: sqlite3.Connection) -> Package:
    setup = collection.read_setup(db)
    (count,) = db.execute("SELECT count(*) FROM cards").fetchone()
    if not 0 < count <= limits.IMPORTED_CARDS:
        raise refusals.too_many_cards() if count else refusals.no_cards()
    log = Log(db, setup)
    decks: dict[str, AnkiDeck] = {}
    left_out: Counter[Omission] = Counter()
    seen: set[tuple[str, int]] = set()
    rows = db.execute(
        """SELECT cards.*, guid, mid, flds, tags FROM cards JOIN notes ON notes.id = nid
           ORDER BY nid, ord"""
    )
    for _, of_note in groupby(rows, lambda row: row["nid"]):
        note = list(of_note)
        for row, card in _cards(note, setup.note_types.get(note[0]["mid"]), log, left_out):
            if card.key in seen:
                left_out["UNREADABLE"] += 1
                continue
            seen.add(card.key)
            deck = int(row["odid"] or row["did"])  # A card in a filtered deck is only on loan to it.
            name = " ".join(canonical(setup.deck_names.get(deck, "")).split()) or "Anki"
            decks.setdefault(name, AnkiDeck(deck, name)).cards.append(card)
    return Package([decks[name] for name in sorted(decks)], left_out)


def _cards(
    note: list[sqlite3.Row], note_type: NoteType | None, log: Log, left_out: Counter[Omission]
) -> Iterator[tuple[sqlite3.Row, AnkiCard]]:
    guid, values, tags = canonical(note[0]["guid"]), note[0]["flds"], note[0]["tags"].split()
    if note_type is None or len(guid) > _GUID_CHARACTERS or len(values) > _NOTE_CHARACTERS:
        left_out["UNREADABLE"] += len(note)
        return
    fields = dict(zip(note_type.fields, values.split("\x1f"), strict=False))
    siblings: list[tuple[CardContent, str]] = []
    for row in note:
        try:
            ordinal = range(_LAST_ORDINAL).index(row["ord"])
            rendered = templates.render(note_type, fields, ordinal)
        except (RecursionError, ValueError):  # The first is from HTML that nests without end.
            rendered = "UNREADABLE"
        if isinstance(rendered, str):
            left_out[rendered] += 1
            continue
        content, lost_media = rendered
        left_out["MEDIA"] += lost_media
        entry = entry_of(content, siblings)
        siblings.append((content, entry))
        card = AnkiCard(
            guid=guid,
            ordinal=ordinal,
            is_whole_note=len(note) == 1 and ordinal == 0,
            exported_id=exported_id(fields),
            content=content,
            entry=entry,
            is_suspended=row["queue"] == _SUSPENDED,
            left_suspended=SUSPENDED_TAG in tags,
            history=log.of(row),
        )
        yield row, card
