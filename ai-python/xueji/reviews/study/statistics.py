"""Series for the charts. PostgreSQL is given the days' bounds, since its zone rules may differ from ours."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import groupby
from uuid import UUID

from xueji.reviews.folders import scopes
from xueji.reviews.folders.scopes import EVERYWHERE, IN_SCOPE, Scope
from xueji.reviews.study import settings
from xueji.reviews.study.days import DAY, Calendar
from xueji.reviews.study.queue import STUDIED
from xueji.reviews.study.schemas import DayOfLoad, DayOfReviews, Period, RetentionPoint, ReviewStatistics
from xueji.runtime.database import Connection, Row


async def gather(
    conn: Connection, owner: UUID, scope: Scope, now: datetime, *, days: int, period: Period, ahead: int
) -> ReviewStatistics:
    await scopes.check(conn, owner, scope)
    chosen = await settings.get(conn, owner)
    calendar = Calendar.of(chosen)
    today = calendar.day_of(now)
    past = [today - back * DAY for back in reversed(range(days))]
    coming = [today + forth * DAY for forth in range(ahead)]
    rows = await _ratings(conn, owner, scope, past, _bounds(calendar, past))
    overdue, *load = await _load(conn, owner, scope, _bounds(calendar, coming))
    load[0] += overdue
    periods = groupby(rows, lambda row: row["day"] - (row["day"].weekday() if period == "week" else 0) * DAY)
    return ReviewStatistics(
        reviews=[DayOfReviews(**row) for row in rows],
        retention=[_retention(first, list(run)) for first, run in periods],
        overall_retention=_retention(past[0], rows).retention,
        desired_retention=chosen.desired_retention,
        load=[DayOfLoad(day=day, due_count=count) for day, count in zip(coming, load, strict=True)],
        overdue_count=overdue,
    )


def _bounds(calendar: Calendar, days: Sequence[date]) -> list[datetime]:
    return [*map(calendar.start, days), calendar.end(days[-1])]


def _retention(first: date, days: Sequence[Row]) -> RetentionPoint:
    reviews, recalled = sum(day["review_count"] for day in days), sum(day["recalled"] for day in days)
    return RetentionPoint(
        day=first,
        review_count=reviews,
        recalled_count=recalled,
        retention=recalled / reviews if reviews else None,
    )


async def _ratings(
    conn: Connection, owner: UUID, scope: Scope, days: Sequence[date], bounds: Sequence[datetime]
) -> list[Row]:
    """A row for each day. Deleted cards count: the user did review them."""
    in_scope = f"""card_id IN (SELECT id FROM cards JOIN decks USING (material_id)
                               WHERE cards.owner_id = $1 AND {IN_SCOPE})"""
    return await conn.fetch(
        f"""SELECT day, counts.* FROM unnest($5::date[], $6::timestamptz[], $7::timestamptz[])
                AS days (day, starts_at, ends_at), LATERAL (
                SELECT count(*) AS rating_count, coalesce(sum(duration_ms), 0) AS duration_ms,
                       count(*) FILTER (WHERE state_before = 'NEW') AS new_count,
                       count(*) FILTER (WHERE state_before IN ('LEARNING', 'RELEARNING')) AS learning_count,
                       count(*) FILTER (WHERE state_before = 'REVIEW') AS review_count,
                       count(*) FILTER (WHERE state_before = 'REVIEW' AND rating > 1) AS recalled,
                       count(*) FILTER (WHERE rating = 1) AS again_count,
                       count(*) FILTER (WHERE rating = 2) AS hard_count,
                       count(*) FILTER (WHERE rating = 3) AS good_count,
                       count(*) FILTER (WHERE rating = 4) AS easy_count
                FROM reviews WHERE owner_id = $1 AND reviewed_at >= starts_at AND reviewed_at < ends_at
                AND ($8 OR {in_scope})) counts
            ORDER BY day""",
        *(owner, *scope, days, bounds[:-1], bounds[1:], scope == EVERYWHERE),
    )


async def _load(conn: Connection, owner: UUID, scope: Scope, bounds: Sequence[datetime]) -> list[int]:
    """How many cards are due before the first bound, and then between each and the next."""
    rows = await conn.fetch(
        f"""SELECT width_bucket(due_at, $5::timestamptz[]) AS bucket, count(*)
            FROM cards JOIN decks USING (material_id)
            WHERE cards.owner_id = $1 AND {IN_SCOPE} AND deleted_at IS NULL AND {STUDIED}
            AND state <> 'NEW' AND due_at < $6 GROUP BY 1""",
        *(owner, *scope, bounds, bounds[-1]),
    )
    counts = {row["bucket"]: row["count"] for row in rows}
    return [counts.get(bucket, 0) for bucket in range(len(bounds))]
