from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from xueji.reviews.study.days import DAY, Calendar


@pytest.mark.parametrize(("day", "hours"), [(date(2027, 3, 13), 23), (date(2027, 11, 6), 25)])
def test_a_day_follows_the_clocks(day, hours):
    calendar = Calendar(ZoneInfo("America/New_York"), 4)
    assert calendar.end(day) - calendar.start(day) == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("zone", "change"),
    [
        ("America/New_York", "2027-03-14"),
        ("America/New_York", "2027-11-07"),
        ("America/Santiago", "2027-09-05"),  # Skips midnight.
        ("Australia/Lord_Howe", "2027-10-03"),  # By half an hour.
    ],
)
@pytest.mark.parametrize("first_hour", [0, 1, 2, 3, 23])
def test_an_interval_lands_on_its_day_when_the_clocks_change(zone, change, first_hour):
    calendar = Calendar(ZoneInfo(zone), first_hour)
    for quarter in range(-300, 200):
        moment = datetime.fromisoformat(change).replace(tzinfo=UTC) + timedelta(minutes=15 * quarter)
        day = calendar.day_of(moment)
        assert calendar.start(day) <= moment < calendar.end(day)
        assert calendar.day_of(calendar.days_later(moment, 1)) == day + DAY


def test_many_days_are_counted_as_one_is_across_a_change_of_clocks():
    calendar, now = Calendar(ZoneInfo("America/New_York"), 2), datetime(2027, 3, 16, 6, tzinfo=UTC)
    moments = [now + timedelta(hours=hours) for hours in range(-120, 30)]
    assert calendar.days_since(moments, now) == [calendar.days_between(one, now) for one in moments]
    assert calendar.days_since([], now) == []
