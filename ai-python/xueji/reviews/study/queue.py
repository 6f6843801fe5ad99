"""The due list: learning cards, reviews, new cards, and last the learning cards that are nearly due."""

from datetime import datetime
from uuid import UUID

from xueji.library.evidence import citations
from xueji.library.schemas import Evidence
from xueji.reviews.cards import reading
from xueji.reviews.folders import scopes
from xueji.reviews.folders.scopes import IN_SCOPE, Scope
from xueji.reviews.study import log
from xueji.reviews.study.scheduling import Schedule, Scheduler
from xueji.reviews.study.schemas import DueCard, DueList, NextInterval
from xueji.reviews.study.today import today_of
from xueji.runtime.database import Connection, Row
from xueji.runtime.paging import Paging

STUDIED = "same_as IS NULL AND NOT is_suspended"
# For a query whose parameters begin `owner, *scope, *today.horizons`.
LEARNING_DUE = "state IN ('LEARNING', 'RELEARNING') AND due_at < $5"
REVIEW_DUE = "state = 'REVIEW' AND due_at < $6"

_OF_DECK = f"owner_id = $1 AND material_id = decks.material_id AND deleted_at IS NULL AND {STUDIED}"

# OFFSET 0 and LIMIT keep this to a few index reads a deck, however stale the planner's statistics are.
_QUEUE = f"""
    WITH chosen AS NOT MATERIALIZED (
        SELECT material_id, rank, created_at FROM decks WHERE {IN_SCOPE}
        ORDER BY rank, created_at, material_id),
    learning AS (
        SELECT id, due_at FROM chosen decks, LATERAL (
            SELECT id, due_at FROM cards WHERE {_OF_DECK} AND {LEARNING_DUE} OFFSET 0) due)
    SELECT ARRAY(SELECT id FROM learning WHERE due_at <= $7 ORDER BY due_at, id),
           ARRAY(SELECT id FROM chosen decks, LATERAL (
                     SELECT id, due_at FROM cards WHERE {_OF_DECK} AND {REVIEW_DUE} OFFSET 0) due
                 ORDER BY rank, due_at, id LIMIT $8),
           ARRAY(SELECT id FROM chosen decks, LATERAL (
                     SELECT id, position FROM cards WHERE {_OF_DECK} AND state = 'NEW'
                     ORDER BY position, id LIMIT $9) unseen
                 ORDER BY rank, created_at, material_id, position, id LIMIT $9),
           ARRAY(SELECT id FROM learning WHERE due_at > $7 ORDER BY due_at, id)"""


async def due(conn: Connection, owner: UUID, scope: Scope, now: datetime, paging: Paging) -> DueList:
    """Call it in a snapshot."""
    await scopes.check(conn, owner, scope)
    today = await today_of(conn, owner, now)
    ((learning, reviews, new, early),) = await conn.fetch(
        _QUEUE, owner, *scope, *today.horizons, now, today.done.reviews_left, today.done.new_cards_left
    )
    queue = [*learning, *reviews, *new, *early]
    skipped = max(0, paging.after(int)[0] or 0)
    page = paging.page(queue[skipped:], lambda _: (skipped + paging.limit,))
    rows = await reading.rows_of(conn, owner, page.items)
    cited = await citations.of_results(conn, owner, page.items)
    scheduler = Scheduler(today.settings)
    return DueList(
        items=[_due_card(row, cited[row["id"]], scheduler, now) for row in rows],
        next_cursor=page.next_cursor,
        due_count=len(queue),
        learning_count=len(learning) + len(early),
        review_count=len(reviews),
        new_count=len(new),
        last_review_id=await log.last_undoable(conn, owner, scope, today.calendar.start(today.done.day)),
    )


def _due_card(row: Row, evidences: list[Evidence], scheduler: Scheduler, now: datetime) -> DueCard:
    columns = dict(row.items())
    intervals = scheduler.intervals(row["id"], Schedule(**columns), now)
    return DueCard(
        **columns,
        evidences=evidences,
        intervals=[
            NextInterval(rating=rating, interval_days=days) for rating, days in enumerate(intervals, 1)
        ],
        is_early=row["state"] in ("LEARNING", "RELEARNING") and row["due_at"] > now,
    )
