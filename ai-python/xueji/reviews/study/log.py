"""Reading the review log."""

from datetime import datetime
from uuid import UUID

from xueji.reviews.cards import reading
from xueji.reviews.folders import scopes
from xueji.reviews.folders.scopes import IN_SCOPE, Scope
from xueji.reviews.study.schemas import LoggedReview
from xueji.reviews.study.store import CAN_UNDO, has_card
from xueji.runtime.database import Connection
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page

_LOG = f"""reviews JOIN cards ON cards.id = reviews.card_id JOIN decks USING (material_id)
           LEFT JOIN gradings ON gradings.id = reviews.id WHERE reviews.owner_id = $1 AND {IN_SCOPE}"""
_NEWEST_FIRST = "ORDER BY reviewed_at DESC, reviews.id DESC"


async def page(
    conn: Connection, owner: UUID, scope: Scope, paging: Paging, card: UUID | None = None
) -> Page[LoggedReview]:
    await scopes.check(conn, owner, scope)
    if card and not await has_card(conn, owner, card):
        raise reading.not_found()
    rows = await conn.fetch(
        f"""SELECT reviews.*, material_id, title AS deck_title, question, interval_days,
                   deleted_at IS NOT NULL AS card_is_deleted, coalesce({CAN_UNDO}, false) AS can_undo
            FROM {_LOG} AND {"reviews.card_id = $5" if card else "$5::uuid IS NULL"}
            AND (reviewed_at, reviews.id) < (coalesce($6::timestamptz, 'infinity'), $7)
            {_NEWEST_FIRST} LIMIT $8""",
        *(owner, *scope, card, *paging.after(datetime, UUID), paging.fetch),
    )
    return paging.page([LoggedReview(**row) for row in rows], lambda review: (review.reviewed_at, review.id))


async def last_undoable(conn: Connection, owner: UUID, scope: Scope, since: datetime) -> UUID | None:
    review: UUID | None = await conn.fetchval(
        f"SELECT reviews.id FROM {_LOG} AND reviewed_at >= $5 AND {CAN_UNDO} {_NEWEST_FIRST} LIMIT 1",
        *(owner, *scope, since),
    )
    return review
