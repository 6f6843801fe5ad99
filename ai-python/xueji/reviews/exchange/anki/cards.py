"""What comes out of a package."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.exchange.schemas import Omission


class Review(NamedTuple):
    at: datetime
    rating: int
    duration_ms: int


@dataclass(frozen=True)
class History:
    reviews: list[Review]
    # The last time that it was reset to a new card. The reviews before then no longer count.
    reset_at: datetime | None
    # The due date and the interval in days, of a card that is in review. It stands in for a missing log.
    interval: tuple[datetime, int] | None


@dataclass(frozen=True)
class AnkiCard:
    guid: str
    ordinal: int
    # Its note has no other card, so the note's GUID can stand for it.
    is_whole_note: bool
    # Of a card that Xueji exported, the id that it had there.
    exported_id: UUID | None
    content: CardContent
    entry: str
    is_suspended: bool
    # It was suspended when Xueji exported it.
    left_suspended: bool
    history: History

    @property
    def key(self) -> tuple[str, int]:
        return self.guid, self.ordinal


@dataclass(frozen=True)
class AnkiDeck:
    id: int
    name: str
    cards: list[AnkiCard] = field(default_factory=list)


@dataclass(frozen=True)
class Package:
    decks: list[AnkiDeck]
    left_out: Counter[Omission]
