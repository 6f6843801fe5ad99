"""A resume sets all its jobs alike, so the heads that their words explain settle those that they do not."""

from collections import Counter
from typing import NamedTuple

from xueji.resumes.document import ResumeEntry
from xueji.resumes.importing.layout import words

_FIELDS = ("name", "role", "area", "place")


class Head(NamedTuple):
    entry: ResumeEntry
    text: str


def align(heads: list[Head]) -> None:
    orders = Counter(_order(head) for head in heads if _is_certain(head.entry))
    usual = [order for order, _ in orders.most_common()]
    usual += [tuple(field for field in order if field != "place") for order in usual]
    for head in (head for head in heads if not _is_certain(head.entry)):
        values = [getattr(head.entry, field) for field in _order(head)]
        alike = (order for order in usual if len(order) == len(values))
        moved = dict(zip(next(alike, ()), values, strict=False))
        if moved and _agrees(head.entry, moved):
            for field in _FIELDS:
                setattr(head.entry, field, moved.get(field, ""))


def _is_certain(entry: ResumeEntry) -> bool:
    return bool(entry.name and words.ROLE.search(entry.role) and not entry.area)


def _order(head: Head) -> tuple[str, ...]:
    filled = (field for field in _FIELDS if getattr(head.entry, field))
    return tuple(sorted(filled, key=lambda field: head.text.find(getattr(head.entry, field))))


def _agrees(entry: ResumeEntry, moved: dict[str, str]) -> bool:
    """What its own words tell stays where it is."""
    told = {
        "name": words.is_organisation(entry.name),
        "role": words.ROLE.search(entry.role),
        "place": entry.place,
    }
    place = moved.get("place", "")
    is_place = place == entry.place or not (words.is_team(place) or words.is_company(place))
    return is_place and all(moved.get(field) == getattr(entry, field) for field in told if told[field])
