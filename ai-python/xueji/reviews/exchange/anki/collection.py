"""Note types and decks, which schema 11 keeps as JSON and later ones as tables with protobuf in them."""

import json
import sqlite3
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from xueji.reviews.exchange.anki.protobuf import fields_of

# Field numbers in Anki's `Notetype.Config` and `Notetype.Template.Config`.
_KIND, _FRONT, _BACK = 1, 1, 2
_CLOZE = 1


@dataclass(frozen=True)
class NoteType:
    is_cloze: bool
    fields: list[str] = field(default_factory=list)
    # The front and the back, by a card's ordinal.
    templates: dict[int, tuple[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    note_types: dict[int, NoteType]
    deck_names: dict[int, str]
    # In seconds. A review card's due date counts days from it.
    created: int
    # The first scheduler had three buttons for a card that was being learnt.
    has_old_buttons: bool


def connect(file: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")
    # SQLite will not read a table whose collation it lacks. We never sort by it.
    db.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def read_setup(db: sqlite3.Connection) -> Setup:
    col = db.execute("SELECT crt, conf, models, decks FROM col").fetchone()
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        names = {key: name.replace("\x1f", "::") for key, name in db.execute("SELECT id, name FROM decks")}
        return Setup(_from_tables(db), names, col["crt"], has_old_buttons=False)
    return Setup(
        {int(key): _from_json(model) for key, model in json.loads(col["models"]).items()},
        {int(key): deck["name"] for key, deck in json.loads(col["decks"]).items()},
        col["crt"],
        has_old_buttons=json.loads(col["conf"]).get("schedVer", 1) == 1,
    )


def _from_json(model: dict[str, Any]) -> NoteType:
    return NoteType(
        model.get("type") == _CLOZE,
        [one["name"] for one in model["flds"]],
        {ordinal: (one["qfmt"], one["afmt"]) for ordinal, one in enumerate(model["tmpls"])},
    )


def _from_tables(db: sqlite3.Connection) -> dict[int, NoteType]:
    types = {
        key: NoteType(fields_of(config).get(_KIND) == _CLOZE)
        for key, config in db.execute("SELECT id, config FROM notetypes")
    }
    for key, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        if key in types:
            types[key].fields.append(name)
    for key, ordinal, config in db.execute("SELECT ntid, ord, config FROM templates"):
        sides = fields_of(config)
        if key in types:
            types[key].templates[ordinal] = sides.get(_FRONT, b"").decode(), sides.get(_BACK, b"").decode()
    return types
