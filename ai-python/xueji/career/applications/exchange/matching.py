"""Decides what each row does: which application it is, if any, and what it would change."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice
from uuid import UUID

from pydantic import ValidationError

from xueji.career.applications import fields
from xueji.career.applications.exchange.reading import as_new
from xueji.career.applications.exchange.rows import Entry
from xueji.career.applications.exchange.schemas import RowOutcome
from xueji.career.applications.schemas import Application, ApplicationFields

# Further apart than this, the same role at the same company is a new attempt.
ONE_ATTEMPT = timedelta(days=90)
# Bounds the work when very many have one name.
_MOST_COMPARED = 50

_EMPTY = fields.flat(ApplicationFields())


@dataclass
class Verdict:
    entry: Entry
    outcome: RowOutcome
    # What the application is to be, or for one that is KEPT what the row would make it.
    wanted: ApplicationFields
    existing: Application | None = None
    differing: list[str] = field(default_factory=list)


def _name(one: ApplicationFields) -> Hashable:
    return one.company.casefold(), one.role.casefold()


# Surest first, so that a loose match never takes the application that another row is sure of.
_LIKENESSES: tuple[Callable[[UUID | None, ApplicationFields], Hashable], ...] = (
    # A row that was copied in a spreadsheet carries the id of the one that it was copied from.
    lambda own, one: (own, _name(one)),
    lambda own, one: own,
    lambda own, one: json.dumps(fields.flat(one), sort_keys=True),
    lambda own, one: (_name(one), one.place, one.applied_on),
    lambda own, one: (_name(one), one.place),
    lambda own, one: _name(one),
)


def judge(entries: Sequence[Entry], existing: Sequence[Application], *, overwrites: bool) -> list[Verdict]:
    verdicts = [
        Verdict(entry, "SKIPPED", ApplicationFields())
        if entry.is_skipped
        else Verdict(entry, "ADDED", as_new(entry))
        for entry in entries
    ]
    _pair([verdict for verdict in verdicts if verdict.outcome == "ADDED"], existing)
    for verdict in verdicts:
        if verdict.existing:
            _compare(verdict, verdict.existing, overwrites)
    return verdicts


def _pair(verdicts: list[Verdict], existing: Sequence[Application]) -> None:
    """An application is paired with one row at most."""
    free = {one.id: one for one in existing}
    for likeness in _LIKENESSES:
        alike: defaultdict[Hashable, deque[Application]] = defaultdict(deque)
        for one in free.values():
            alike[likeness(one.id, one)].append(one)
        for verdict in verdicts:
            candidates = alike[likeness(verdict.entry.id, verdict.wanted)]
            same = (one for one in islice(candidates, _MOST_COMPARED) if _is_one_attempt(verdict, one))
            if found := next(same, None):
                candidates.remove(found)
                verdict.existing = free.pop(found.id)
        verdicts = [verdict for verdict in verdicts if verdict.existing is None]


def _is_one_attempt(verdict: Verdict, existing: Application) -> bool:
    one, other = verdict.wanted.applied_on, existing.applied_on
    return verdict.entry.id == existing.id or not (one and other) or abs(one - other) <= ONE_ATTEMPT


def _compare(verdict: Verdict, existing: Application, overwrites: bool) -> None:
    entry = verdict.entry
    # Only in an export's own row does an empty cell mean that the field is empty.
    is_own = entry.id == existing.id
    emptied = {key: _EMPTY[key] for key in entry.keys - {"stage"}} if is_own else {}
    kept = {
        name: cell for name, cell in existing.extras.items() if not is_own or name not in entry.extra_headings
    }
    try:
        verdict.wanted = fields.changed(existing, emptied | entry.values | {"extras": kept | entry.extras})
    except ValidationError:  # Together they have more extras than one application holds.
        verdict.outcome, verdict.differing = "KEPT", ["extras"]
        return
    verdict.differing = [change.field for change in fields.differences(existing, verdict.wanted)]
    is_current = is_own and entry.revision == existing.revision
    is_named = verdict.wanted.title or not existing.title
    if not verdict.differing:
        verdict.outcome = "UNCHANGED"
    else:
        verdict.outcome = "UPDATED" if is_named and (overwrites or is_current) else "KEPT"
