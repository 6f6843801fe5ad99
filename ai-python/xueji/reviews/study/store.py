from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from xueji.reviews.study.scheduling import Schedule
from xueji.runtime.database import Connection, Row

# The card is still as this grading left it.
CAN_UNDO = """(cards.deleted_at IS NULL AND cards.last_reviewed_at = graded_at
               AND cards.review_count = (schedule_after ->> 'review_count')::integer)"""


@dataclass(frozen=True)
class Grading:
    id: UUID
    card_id: UUID
    idempotency_key: str | None
    rating: int
    before: Schedule
    after: Schedule
    interval_days: float
    retrievability: float
    graded_at: datetime
    is_undone: bool = False


async def has_card(conn: Connection, owner: UUID, card: UUID) -> bool:
    """Deleted or not."""
    return bool(await conn.fetchval("SELECT true FROM cards WHERE owner_id = $1 AND id = $2", owner, card))


async def set_schedule(conn: Connection, owner: UUID, card: UUID, new: Schedule) -> None:
    await conn.execute(
        """UPDATE cards SET state = $3, step = $4, stability = $5, difficulty = $6, due_at = $7,
                            last_reviewed_at = $8, review_count = $9, lapse_count = $10
           WHERE owner_id = $1 AND id = $2""",
        *(owner, card, new.state, new.step, new.stability, new.difficulty, new.due_at),
        *(new.last_reviewed_at, new.review_count, new.lapse_count),
    )


async def record(conn: Connection, owner: UUID, grading: Grading, duration_ms: int | None) -> None:
    await conn.execute(
        """WITH logged AS (
               INSERT INTO reviews (owner_id, id, card_id, rating, reviewed_at, state_before, duration_ms)
               VALUES ($1, $2, $3, $4, $5, $6, $7))
           INSERT INTO gradings (owner_id, id, card_id, rating, graded_at, idempotency_key, schedule_before,
                                 schedule_after, interval_days, retrievability)
           VALUES ($1, $2, $3, $4, $5, $8, $9, $10, $11, $12)""",
        *(owner, grading.id, grading.card_id, grading.rating, grading.graded_at, grading.before.state),
        *(duration_ms, grading.idempotency_key, grading.before, grading.after),
        *(grading.interval_days, grading.retrievability),
    )


async def get(conn: Connection, owner: UUID, review: UUID) -> Grading | None:
    return _grading(
        await conn.fetchrow("SELECT * FROM gradings WHERE owner_id = $1 AND id = $2", owner, review)
    )


async def with_key(conn: Connection, owner: UUID, key: str) -> Grading | None:
    return _grading(
        await conn.fetchrow("SELECT * FROM gradings WHERE owner_id = $1 AND idempotency_key = $2", owner, key)
    )


async def latest(conn: Connection, owner: UUID, card: UUID) -> Grading | None:
    return _grading(
        await conn.fetchrow(
            f"""SELECT gradings.* FROM gradings JOIN cards ON cards.id = card_id
                WHERE gradings.owner_id = $1 AND card_id = $2 AND NOT is_undone AND {CAN_UNDO}""",
            *(owner, card),
        )
    )


async def strike(conn: Connection, owner: UUID, review: UUID) -> None:
    await conn.execute(
        """WITH struck AS (DELETE FROM reviews WHERE owner_id = $1 AND id = $2)
           UPDATE gradings SET is_undone = true WHERE owner_id = $1 AND id = $2""",
        *(owner, review),
    )


def _grading(row: Row | None) -> Grading | None:
    if row is None:
        return None
    return Grading(
        id=row["id"],
        card_id=row["card_id"],
        idempotency_key=row["idempotency_key"],
        rating=row["rating"],
        before=Schedule(**row["schedule_before"]),
        after=Schedule(**row["schedule_after"]),
        interval_days=row["interval_days"],
        retrievability=row["retrievability"],
        graded_at=row["graded_at"],
        is_undone=row["is_undone"],
    )
