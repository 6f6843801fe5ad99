from typing import Annotated
from uuid import UUID

from fastapi import Query

from xueji.accounts.dependencies import Owner
from xueji.reviews.cards import browsing
from xueji.reviews.cards.schemas import Card
from xueji.reviews.folders.dependencies import AnyDecks, ShownDecks
from xueji.reviews.study import grading, log, queue, settings, statistics
from xueji.reviews.study.clock import Now
from xueji.reviews.study.schemas import (
    DueList,
    Grade,
    Graded,
    LoggedReview,
    Period,
    ReviewSettings,
    ReviewSettingsChange,
    ReviewStatistics,
)
from xueji.runtime.database import snapshot
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Ok, Page, Text

router = api_router("/api/reviews", "reviews")

Days = Annotated[int, Query(ge=1, le=731)]


@router.get("/due")
async def list_due_cards(
    owner: Owner,
    runtime: CurrentRuntime,
    scope: ShownDecks,
    now: Now,
    # Shorter than other pages: each card is scheduled four ways, and a rating can reorder the rest.
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    cursor: str | None = None,
) -> Ok[DueList]:
    async with snapshot(runtime.db) as conn:
        return Ok(data=await queue.due(conn, owner, scope, now, Paging(limit, cursor)))


@router.get("/cram")
async def list_cram_cards(
    owner: Owner,
    runtime: CurrentRuntime,
    scope: ShownDecks,
    paging: PageRequest,
    shuffle: Annotated[Text, Query(max_length=100, description="Any text. The same on every page.")] = "",
) -> Ok[Page[Card]]:
    """Every card that is not suspended, due or not. Do not grade them."""
    async with snapshot(runtime.db) as conn:
        return Ok(data=await browsing.cram(conn, owner, scope, paging, shuffle))


@router.post("/cards/{id}/grade")
async def grade_card(owner: Owner, conn: Transaction, card: PathId, now: Now, grade: Grade) -> Ok[Graded]:
    return Ok(data=await grading.grade(conn, owner, card, grade, now))


@router.get("/log")
async def list_reviews(
    owner: Owner,
    conn: Transaction,
    scope: AnyDecks,
    paging: PageRequest,
    card: Annotated[UUID | None, Query(alias="cardId")] = None,
) -> Ok[Page[LoggedReview]]:
    return Ok(data=await log.page(conn, owner, scope, paging, card))


@router.post("/log/{id}/undo")
async def undo_review(owner: Owner, conn: Transaction, review: PathId) -> Ok[Card]:
    return Ok(data=await grading.undo(conn, owner, review))


@router.get("/settings")
async def get_review_settings(owner: Owner, conn: Transaction) -> Ok[ReviewSettings]:
    return Ok(data=await settings.get(conn, owner))


@router.put("/settings")
async def change_review_settings(
    owner: Owner, conn: Transaction, change: ReviewSettingsChange
) -> Ok[ReviewSettings]:
    return Ok(data=await settings.change(conn, owner, change))


@router.get("/statistics")
async def review_statistics(
    owner: Owner,
    conn: Transaction,
    scope: AnyDecks,
    now: Now,
    days: Days = 30,
    period: Annotated[Period, Query(description="Of the retention series.")] = "day",
    ahead: Days = 30,
) -> Ok[ReviewStatistics]:
    return Ok(data=await statistics.gather(conn, owner, scope, now, days=days, period=period, ahead=ahead))
