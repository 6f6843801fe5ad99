from datetime import date, datetime, time
from typing import Annotated, Literal
from uuid import UUID

from pydantic import ConfigDict, Field

from xueji.reviews.cards.schemas import Card, CardState
from xueji.runtime.schemas import Name, Schema, Text

Rating = Annotated[int, Field(ge=1, le=4, strict=True, description="Again, hard, good, easy.")]
Retention = Annotated[float, Field(ge=0.7, le=0.99)]
DailyLimit = Annotated[int, Field(ge=0, le=9999)]
Hour = Annotated[int, Field(ge=0, le=23)]
Period = Literal["day", "week"]


class ReviewSettings(Schema):
    desired_retention: Retention = 0.9
    reviews_per_day: DailyLimit = 200
    new_cards_per_day: DailyLimit = 20
    time_zone: str | None = Field(None, description="An IANA name. Days are in UTC until it is set.")
    day_starts_at: Hour = 4
    reminder_time: time | None = Field(time(9), description="Null when the reminder is off.")


class ReviewSettingsChange(Schema):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    desired_retention: Retention | None = None
    reviews_per_day: DailyLimit | None = None
    new_cards_per_day: DailyLimit | None = None
    time_zone: Text | None = None
    day_starts_at: Hour | None = None
    reminder_time: time | None = Field(None, description="Such as `20:30`. Null turns the reminder off.")


class StudyToday(Schema):
    """Over all decks, filed or not."""

    day: date
    ends_at: datetime
    rating_count: int
    new_cards_done: int
    reviews_done: int
    new_cards_left: int = Field(description="What the daily limit still allows.")
    reviews_left: int
    duration_ms: int


class DueCounts(Schema):
    """Within the daily limits."""

    due_count: int = Field(description="The length of the due list: the next three together.")
    learning_count: int
    review_count: int
    new_count: int


class NextInterval(Schema):
    rating: Rating
    interval_days: float = Field(description="Below 1 for a learning step of some minutes.")


class DueCard(Card):
    intervals: list[NextInterval] = Field(description="For the ratings 1 to 4.")
    is_early: bool = Field(description="A learning card that is due within minutes. These come last.")


class DueList(DueCounts):
    items: list[DueCard]
    next_cursor: str | None = Field(description="Good until a card is graded. Then ask for the first page.")
    last_review_id: UUID | None = Field(description="Today's last rating in these decks that can be undone.")


class Grade(Schema):
    rating: Rating
    idempotency_key: Name | None = Field(None, description="Random, and new each time that a card is shown.")
    duration_ms: int | None = Field(None, ge=0, description="More than ten minutes counts as ten.")


class Graded(Schema):
    review_id: UUID
    card: Card = Field(description="For a repeat, the card that it points to.")
    next_due_at: datetime
    interval_days: float
    retrievability: float = Field(description="The chance of recalling it when it is next due.")


class LoggedReview(Schema):
    id: UUID
    card_id: UUID
    material_id: UUID
    deck_title: str
    question: str
    card_is_deleted: bool
    rating: Rating
    state_before: CardState
    interval_days: float | None = Field(description="Null for an imported review.")
    duration_ms: int | None
    reviewed_at: datetime
    can_undo: bool


class DayOfReviews(Schema):
    day: date
    rating_count: int
    new_count: int
    learning_count: int
    review_count: int
    again_count: int
    hard_count: int
    good_count: int
    easy_count: int
    duration_ms: int


class RetentionPoint(Schema):
    """Of cards that had left the learning steps."""

    day: date = Field(description="Of a week, its Monday.")
    review_count: int
    recalled_count: int
    retention: float | None = Field(description="Null with no reviews.")


class DayOfLoad(Schema):
    day: date
    due_count: int


class ReviewStatistics(Schema):
    """Every series is oldest first, and has no gaps."""

    reviews: list[DayOfReviews]
    retention: list[RetentionPoint]
    overall_retention: float | None
    desired_retention: float
    load: list[DayOfLoad] = Field(description="From today, which includes what is overdue. No new cards.")
    overdue_count: int
