"""How well the user remembers, for the features above."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from xueji.reviews.study import settings
from xueji.reviews.study.scheduling import Schedule, Scheduler
from xueji.runtime.database import Queryable


async def retrievability(
    conn: Queryable, owner: UUID, cards: Sequence[UUID], now: datetime
) -> dict[UUID, float]:
    """The chance of recalling each card that exists. A repeat has that of the card that it points to.

    It is 0 for a new card, and 1 on the day of any rating, even Again: the answer has just been seen.
    """
    rows = await conn.fetch(
        """SELECT asked.id AS asked, studied.* FROM cards asked
           JOIN cards studied ON studied.id = coalesce(asked.same_as, asked.id)
           WHERE asked.owner_id = $1 AND asked.id = ANY($2) AND asked.deleted_at IS NULL""",
        *(owner, cards),
    )
    scheduler = Scheduler(await settings.get(conn, owner))
    return {row["asked"]: scheduler.retrievability(Schedule(**row), now) for row in rows}
