"""How well the user remembers, for the features above."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import numpy as np

from xueji.reviews.study import settings
from xueji.reviews.study.forecast import chance
from xueji.runtime.database import Queryable

USUAL_SECONDS_A_CARD = 30
_FEWEST_TIMED, _LAST_RATINGS = 20, 1_000
_QUICKEST_SECONDS = 5


class Remembered(NamedTuple):
    """A repeat has its own words, and the memory of the card that is studied in its place."""

    id: UUID
    studied_id: UUID
    material_id: UUID
    deck_title: str
    material_is_gone: bool
    is_pinned: bool
    question: str
    # Both are 0 for a card that has never been rated.
    stability: float
    difficulty: float
    days_since_review: int
    # Its last rating was Again.
    is_failed: bool
    # FSRS gives 1 on the day of any rating, so that day has tomorrow's chance. It is 0 for a failed card, and
    # for one rated Again today: to pass it minutes after seeing the answer is not yet to recall it.
    retrievability: float

    @property
    def is_new(self) -> bool:
        return not self.stability


async def remembered(
    conn: Queryable, owner: UUID, decks: Sequence[UUID], cards: Sequence[UUID], now: datetime
) -> list[Remembered]:
    """Also the user's own cards, and those whose material is gone: no material says what they are about."""
    calendar = await settings.calendar(conn, owner)
    rows = await conn.fetch(
        """SELECT asked.id, studied.id, asked.material_id, title, material_is_gone, asked.is_pinned,
                  asked.question, coalesce(studied.stability, 0) AS stability,
                  coalesce(studied.difficulty, 0), studied.last_reviewed_at AS rated,
                  studied.state IN ('LEARNING', 'RELEARNING') AND 1 IS NOT DISTINCT FROM (
                      SELECT rating FROM reviews WHERE card_id = studied.id ORDER BY reviewed_at DESC LIMIT 1
                  ) AS is_failed,
                  studied.id IN (
                      SELECT card_id FROM reviews WHERE owner_id = $1 AND reviewed_at >= $4 AND rating = 1
                  ) AS was_failed_today
           FROM cards asked JOIN decks USING (material_id)
           JOIN cards studied ON studied.id = coalesce(asked.same_as, asked.id)
           WHERE asked.owner_id = $1 AND asked.deleted_at IS NULL AND NOT studied.is_suspended
           AND (asked.material_id = ANY($2) OR asked.id = ANY($3) OR asked.is_pinned OR material_is_gone)
           ORDER BY title, asked.material_id, asked.position, asked.id""",
        *(owner, decks, cards, calendar.start(calendar.day_of(now))),
    )
    days = calendar.days_since([row["rated"] or now for row in rows], now)
    stability = [0 if row["is_failed"] or row["was_failed_today"] else row["stability"] for row in rows]
    chances = chance(np.array(stability, float), np.maximum(days, 1)).tolist()
    return [
        Remembered._make((*row[:-3], elapsed, row["is_failed"], recalled))
        for row, elapsed, recalled in zip(rows, days, chances, strict=True)
    ]


async def card_count(conn: Queryable, owner: UUID) -> int:
    return int(
        await conn.fetchval("SELECT count(*) FROM cards WHERE owner_id = $1 AND deleted_at IS NULL", owner)
    )


async def seconds_a_card(conn: Queryable, owner: UUID) -> int:
    """What a card takes of the user's day, with its learning steps."""
    ((milliseconds, cards),) = await conn.fetch(
        """SELECT sum(duration_ms), count(DISTINCT (card_id, reviewed_at::date)) FROM (
               SELECT * FROM reviews WHERE owner_id = $1 ORDER BY reviewed_at DESC LIMIT $2) latest
           WHERE duration_ms > 0""",
        *(owner, _LAST_RATINGS),
    )
    if cards < _FEWEST_TIMED:
        return USUAL_SECONDS_A_CARD
    return max(_QUICKEST_SECONDS, round(float(milliseconds) / 1000 / int(cards)))
