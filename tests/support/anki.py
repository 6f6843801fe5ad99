"""Builds Anki packages in each of the three formats, and reads the ones that we export."""

import io
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

import zstandard

FORMATS = ("anki2", "anki21", "anki21b")
CREATED = datetime(2025, 1, 1, 4, tzinfo=UTC)

_BACK = "{{FrontSide}}<hr id=answer>"
# Whether it is a cloze type, its fields, and the front and back of each template.
BASIC = (False, ("Front", "Back"), (("{{Front}}", _BACK + "{{Back}}"),))
REVERSED = (False, ("Front", "Back"), (*BASIC[2], ("{{Back}}", _BACK + "{{Front}}")))
CLOZE = (True, ("Text", "Extra"), (("{{cloze:Text}}", "{{cloze:Text}}<br>\n{{Extra}}"),))

_TABLES = """
CREATE TABLE col (crt, conf, models, decks);
CREATE TABLE notes (id INTEGER PRIMARY KEY, guid, mid, tags, flds);
CREATE TABLE cards (id INTEGER PRIMARY KEY, nid, did, ord, type, queue, due, ivl, odue, odid);
CREATE TABLE revlog (id INTEGER PRIMARY KEY, cid, ease, factor, time, type);
"""
_NEWER_TABLES = """
CREATE TABLE decks (id INTEGER PRIMARY KEY, name TEXT COLLATE unicase);
CREATE TABLE notetypes (id INTEGER PRIMARY KEY, config);
CREATE TABLE fields (ntid, ord, name TEXT COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
CREATE TABLE templates (ntid, ord, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
"""


class Collection:
    def __init__(self):
        self.notes, self.cards, self.log, self.decks, self.types = {}, {}, [], {}, {}
        self._ids = count(1000)

    def add(self, guid, *fields, kind=BASIC, deck="Networks", ordinals=(0,), **columns):
        """Adding a GUID again changes its note."""
        note = self.notes[guid][0] if guid in self.notes else next(self._ids)
        self.notes[guid] = (note, guid, self.types.setdefault(kind, next(self._ids)), "", "\x1f".join(fields))
        for ordinal in ordinals:
            card = {"id": note * 10 + ordinal, "nid": note, "did": self.deck(deck), "ord": ordinal}
            rest = dict.fromkeys(("type", "queue", "due", "ivl", "odue", "odid"), 0)
            self.cards[guid, ordinal] = card | rest | columns
        return self

    def deck(self, name):
        return self.decks.setdefault(name, next(self._ids))

    def review(self, guid, day, ease, *, kind=1, factor=2500):
        card = self.cards[guid, 0]
        at = int((CREATED + timedelta(day)).timestamp() * 1000) + len(self.log)
        self.log.append((at, card["id"], ease, factor, 4000, kind))
        card["type"] = 2 if ease else 0
        return self

    def package(self, name="anki21b"):
        content = self.database(name)
        members = {f"collection.{name}": zstandard.compress(content) if name == "anki21b" else content}
        if name != "anki2":
            members["meta"] = bytes([1 << 3, FORMATS.index(name) + 1])
            members["collection.anki2"] = Collection().add("decoy", "Update Anki", "Please").database("anki2")
        return zipped(members)

    def database(self, name):
        with closing(sqlite3.connect(":memory:")) as db:
            db.create_collation("unicase", lambda one, other: (one > other) - (one < other))
            db.executescript(_TABLES)
            db.executemany("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", self.notes.values())
            cards = [tuple(card.values()) for card in self.cards.values()]
            db.executemany("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", cards)
            db.executemany("INSERT INTO revlog VALUES (?, ?, ?, ?, ?, ?)", self.log)
            setup = self._write_tables(db) if name == "anki21b" else self._as_json(name)
            db.execute("INSERT INTO col VALUES (?, ?, ?, ?)", (int(CREATED.timestamp()), *setup))
            db.commit()
            return db.serialize()

    def _as_json(self, name):
        models = {
            key: {
                "type": int(is_cloze),
                "flds": [{"name": field} for field in fields],
                "tmpls": [{"qfmt": front, "afmt": back} for front, back in templates],
            }
            for (is_cloze, fields, templates), key in self.types.items()
        }
        decks = {key: {"name": deck} for deck, key in self.decks.items()}
        return map(json.dumps, ({} if name == "anki2" else {"schedVer": 2}, models, decks))

    def _write_tables(self, db):
        db.executescript(_NEWER_TABLES)
        for deck, key in self.decks.items():
            db.execute("INSERT INTO decks VALUES (?, ?)", (key, deck.replace("::", "\x1f")))
        for (is_cloze, fields, templates), key in self.types.items():
            config = (b"\x08\x01" if is_cloze else b"") + _protobuf_text(3, ".card {}")
            db.execute("INSERT INTO notetypes VALUES (?, ?)", (key, config))
            db.executemany("INSERT INTO fields VALUES (?, ?, ?)", [(key, *one) for one in enumerate(fields)])
            for ordinal, (front, back) in enumerate(templates):
                config = _protobuf_text(1, front) + _protobuf_text(2, back)
                db.execute("INSERT INTO templates VALUES (?, ?, ?)", (key, ordinal, config))
        return "", "", ""


def _protobuf_text(number, text):
    data = text.encode()
    length = [len(data)] if len(data) < 128 else [len(data) % 128 + 128, len(data) // 128]
    return bytes([number << 3 | 2, *length]) + data


def zipped(members):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def opened(package):
    db = sqlite3.connect(":memory:")
    db.deserialize(ZipFile(io.BytesIO(package)).read("collection.anki2"))
    db.row_factory = sqlite3.Row
    return db


def notes_in(package):
    """Each note's fields by name, with its card's columns and its deck's name."""
    with closing(opened(package)) as db:
        models, decks = map(json.loads, db.execute("SELECT models, decks FROM col").fetchone())
        return [
            dict(row)
            | {"deck": decks[str(row["did"])]["name"]}
            | {
                field["name"]: value
                for field, value in zip(
                    models[str(row["mid"])]["flds"], row["flds"].split("\x1f"), strict=True
                )
            }
            for row in db.execute("SELECT * FROM notes JOIN cards ON nid = notes.id ORDER BY due")
        ]


async def send(user, package):
    started = await user.data("POST", "/reviews/imports", files={"file": ("deck.apkg", package)})
    return f"/reviews/imports/{started['id']}"


async def imported(user, package):
    route = await send(user, package)
    await user.stack.work()
    outcome = await user.get(route)
    assert outcome["status"] == "DONE", outcome
    return outcome


async def exported(user, file_format="apkg", **scope):
    reply = await user.http.post("/reviews/export", json={"format": file_format, **scope})
    assert reply.status_code == 200, reply.text
    return reply.content


async def cards_of(user):
    """By question."""
    cards = await user.items("/reviews/cards", limit=100)
    assert len({card["question"] for card in cards}) == len(cards)
    return {card["question"]: card for card in cards}
