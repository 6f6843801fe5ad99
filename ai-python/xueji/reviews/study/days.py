"""Days of study. One begins at the user's chosen hour, so it can have 23 or 25 hours."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from xueji.reviews.study.schemas import ReviewSettings

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo
    first_hour: int

    @classmethod
    def of(cls, settings: ReviewSettings) -> "Calendar":
        return cls(ZoneInfo(settings.time_zone or "UTC"), settings.day_starts_at)

    def start(self, day: date) -> datetime:
        return datetime.combine(day, time(self.first_hour), self.zone).astimezone(UTC)

    def end(self, day: date) -> datetime:
        return self.start(day + DAY)

    def day_of(self, moment: datetime) -> date:
        day = moment.astimezone(self.zone).date() + DAY
        while moment < self.start(day):
            day -= DAY
        return day

    def at(self, day: date, clock: time) -> datetime:
        """When the clock shows this during that day, even if a change of clocks skips it."""
        on = day if clock.hour >= self.first_hour else day + DAY
        moment = datetime.combine(on, clock, self.zone).astimezone(UTC)
        return max(self.start(day), min(moment, self.end(day) - timedelta(seconds=1)))

    def days_later(self, moment: datetime, days: int) -> datetime:
        return self.at(self.day_of(moment) + days * DAY, moment.astimezone(self.zone).time())

    def days_between(self, earlier: datetime, later: datetime) -> int:
        return max(0, (self.day_of(later) - self.day_of(earlier)).days)

    def days_since(self, moments: Sequence[datetime], now: datetime) -> list[int]:
        """`days_between` each and now, without working out the same day's start thousands of times."""
        first = min(moments, default=now)
        day = self.day_of(first)
        starts = [self.start(day + later * DAY) for later in range(1, self.days_between(first, now) + 1)]
        return [len(starts) - bisect_right(starts, moment) for moment in moments]
