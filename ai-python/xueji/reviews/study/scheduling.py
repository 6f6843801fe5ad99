"""FSRS in days of study. A rating's outcome is the same all day, so it can be shown beforehand."""

from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from uuid import UUID

import fsrs
from pydantic import BaseModel

from xueji.reviews.cards.schemas import CardState
from xueji.reviews.study.days import DAY, Calendar
from xueji.reviews.study.schemas import ReviewSettings

LONGEST_DAYS = 36_500

_THEIR_STATES: dict[CardState, fsrs.State] = {
    "LEARNING": fsrs.State.Learning,
    "REVIEW": fsrs.State.Review,
    "RELEARNING": fsrs.State.Relearning,
}
_OUR_STATES = {theirs: ours for ours, theirs in _THEIR_STATES.items()}


class Schedule(BaseModel):
    """The columns of a card that a rating changes. It is a stored format."""

    state: CardState
    step: int | None
    stability: float | None
    difficulty: float | None
    due_at: datetime
    last_reviewed_at: datetime | None
    review_count: int
    lapse_count: int


@dataclass(frozen=True)
class Outcome:
    schedule: Schedule
    interval_days: float


class Scheduler:
    def __init__(self, settings: ReviewSettings) -> None:
        self._calendar = Calendar.of(settings)
        # Its fuzz comes from the global generator, so what it showed would not be what it gave.
        self._fsrs = fsrs.Scheduler(desired_retention=settings.desired_retention, enable_fuzzing=False)

    def intervals(self, card: UUID, before: Schedule, now: datetime) -> list[float]:
        """In days, for each rating."""
        now = now.astimezone(UTC)
        theirs, draw = self._as_of(before, now), _draw(card, before)
        return [
            _interval(self._fsrs.review_card(theirs, rating, now)[0], now, draw) for rating in fsrs.Rating
        ]

    def rate(self, card: UUID, before: Schedule, rating: int, now: datetime) -> Outcome:
        now = now.astimezone(UTC)
        rated, _ = self._fsrs.review_card(self._as_of(before, now), fsrs.Rating(rating), now)
        interval = _interval(rated, now, _draw(card, before))
        is_step = rated.state != fsrs.State.Review
        after = Schedule(
            state=_OUR_STATES[rated.state],
            step=rated.step,
            stability=rated.stability,
            difficulty=rated.difficulty,
            due_at=rated.due if is_step else self._calendar.days_later(now, round(interval)),
            last_reviewed_at=now,
            review_count=before.review_count + 1,
            lapse_count=before.lapse_count + (before.state == "REVIEW" and rating == fsrs.Rating.Again),
        )
        return Outcome(after, interval)

    def retrievability(self, schedule: Schedule, moment: datetime) -> float:
        return self._fsrs.get_card_retrievability(self._as_of(schedule, moment), moment)

    def _as_of(self, schedule: Schedule, now: datetime) -> fsrs.Card:
        # Given no id, it sleeps to make one.
        if schedule.state == "NEW" or not schedule.stability or not schedule.difficulty:
            return fsrs.Card(card_id=0, due=now)
        # It counts whole 24 hours, and would take last night and this morning for one day.
        elapsed = self._calendar.days_between(schedule.last_reviewed_at or now, now)
        return fsrs.Card(
            card_id=0,
            state=_THEIR_STATES[schedule.state],
            step=None if schedule.state == "REVIEW" else schedule.step or 0,
            stability=schedule.stability,
            difficulty=schedule.difficulty,
            due=now,
            last_review=now - elapsed * DAY,
        )


def _draw(card: UUID, before: Schedule) -> float:
    """From -1 to 1. One draw serves all four ratings, which keeps their order."""
    (byte,) = blake2b(card.bytes + str(before.review_count).encode(), digest_size=1).digest()
    return byte / 127.5 - 1


def _interval(rated: fsrs.Card, now: datetime, draw: float) -> float:
    """Spread a little, to part cards that were learned together."""
    days = (rated.due - now) / DAY
    return days if days < 3 else min(LONGEST_DAYS, days + round(draw * (1 + days / 20)))
