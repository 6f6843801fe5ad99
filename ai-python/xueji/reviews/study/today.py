"""Where the user stands in the day: what they have done, and what the limits still allow."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from xueji.reviews.study import settings
from xueji.reviews.study.days import Calendar
from xueji.reviews.study.schemas import ReviewSettings, StudyToday
from xueji.runtime.database import Connection

# Longer than any learning step, so that a session can be finished without waiting.
LEARN_AHEAD = timedelta(minutes=20)


@dataclass(frozen=True)
class Today:
    now: datetime
    settings: ReviewSettings
    calendar: Calendar
    done: StudyToday

    @property
    def horizons(self) -> tuple[datetime, datetime]:
        """Before which a learning card is due, and before which a review is."""
        return self.now + LEARN_AHEAD, self.done.ends_at


async def today_of(conn: Connection, owner: UUID, now: datetime) -> Today:
    """Counted from the log, so that an undo gives the allowance back."""
    chosen = await settings.get(conn, owner)
    calendar = Calendar.of(chosen)
    day = calendar.day_of(now)
    ((ratings, new, reviews, duration),) = await conn.fetch(
        """SELECT count(*), count(*) FILTER (WHERE state_before = 'NEW'),
                  count(*) FILTER (WHERE state_before = 'REVIEW'), coalesce(sum(duration_ms), 0)
           FROM reviews WHERE owner_id = $1 AND reviewed_at >= $2 AND reviewed_at < $3""",
        *(owner, calendar.start(day), calendar.end(day)),
    )
    done = StudyToday(
        day=day,
        ends_at=calendar.end(day),
        rating_count=ratings,
        new_cards_done=new,
        reviews_done=reviews,
        new_cards_left=max(0, chosen.new_cards_per_day - new),
        reviews_left=max(0, chosen.reviews_per_day - reviews),
        duration_ms=duration,
    )
    return Today(now, chosen, calendar, done)
