"""Adds Anki's reviews to a card's own, and works out its schedule from them all."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from uuid import UUID

from xueji.reviews.cards.schemas import CardState
from xueji.reviews.exchange.anki.cards import History, Review
from xueji.reviews.study import settings
from xueji.reviews.study import store as study
from xueji.reviews.study.scheduling import Schedule, Scheduler
from xueji.runtime.database import Connection, Row

# The middle of FSRS's scale, for a card of which only the interval is known.
UNKNOWN_DIFFICULTY = 5.0

_NEVER = datetime.min.replace(tzinfo=UTC)
_UNSEEN = {"state": "NEW", "step": None, "stability": None, "difficulty": None, "last_reviewed_at": None}

Replayed = tuple[Schedule, list[tuple[Review, CardState]]]


async def merge(conn: Connection, owner: UUID, histories: Mapping[UUID, History]) -> int:
    """Returns how many reviews were new. Call it with `repeats.lock`, which keeps ratings out."""
    rows = await conn.fetch(
        """SELECT cards.*, ARRAY(SELECT (reviewed_at, rating, 0) FROM reviews WHERE card_id = cards.id) AS log
           FROM cards WHERE owner_id = $1 AND id = ANY($2)""",
        owner,
        [card for card, history in histories.items() if history != History([], None, None)],
    )
    scheduler = Scheduler(await settings.get(conn, owner))
    replayed = await asyncio.to_thread(
        lambda: [_replay(scheduler, row, histories[row["id"]]) for row in rows]
    )
    logged = []
    for row, (schedule, fresh) in zip(rows, replayed, strict=True):
        logged += [(owner, row["id"], *review, state) for review, state in fresh]
        if schedule != Schedule(**row):
            await study.set_schedule(conn, owner, row["id"], schedule)
    await conn.copy_records_to_table(
        "reviews",
        columns=("owner_id", "card_id", "reviewed_at", "rating", "duration_ms", "state_before"),
        records=logged,
    )
    await conn.execute(
        """UPDATE cards SET same_as = NULL
           WHERE owner_id = $1 AND id = ANY($2) AND same_as IS NOT NULL AND state <> 'NEW' """,
        *(owner, [row["id"] for row in rows]),
    )
    return len(logged)


def _replay(scheduler: Scheduler, card: Row, history: History) -> Replayed:
    """The schedule, and each new review with the state that the card was in before it."""
    logged = {at: Review(at, *rest) for at, *rest in card["log"]}
    fresh = {review.at: review for review in history.reviews if review.at not in logged}
    schedule = Schedule(**card)
    since = max([schedule.last_reviewed_at or _NEVER, *logged])
    to_rate = fresh
    if logged and fresh and min(fresh) < since:  # It was studied in both places by turns, so start again.
        schedule = schedule.model_copy(update=_UNSEEN | {"review_count": 0, "lapse_count": 0})
        since, to_rate = _NEVER, logged | fresh
    resets = [history.reset_at] if history.reset_at and history.reset_at > since else []
    added = []
    for at in sorted({*to_rate, *resets}):
        if at not in to_rate:
            schedule = schedule.model_copy(update=_UNSEEN)
            continue
        if at in fresh:
            added.append((fresh[at], schedule.state))
        schedule = scheduler.rate(card["id"], schedule, to_rate[at].rating, at).schedule
    if schedule.state == "NEW" and history.interval:
        schedule = _in_review(schedule, *history.interval)
    return schedule, added


def _in_review(schedule: Schedule, due_at: datetime, days: int) -> Schedule:
    """Stability is the interval at which recall falls to 90%, which is about what Anki aims for."""
    return schedule.model_copy(
        update={
            "state": "REVIEW",
            "stability": days,
            "difficulty": UNKNOWN_DIFFICULTY,
            "due_at": due_at,
            "last_reviewed_at": min(due_at - timedelta(days), datetime.now(UTC)),
        }
    )
