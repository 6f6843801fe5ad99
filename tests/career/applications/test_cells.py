from datetime import date, datetime

import pytest

from xueji.career.applications.exchange import choices, columns, dates
from xueji.career.applications.exchange.wording import listed

TODAY = date(2026, 2, 1)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-01-05", "2026/1/5", "2026.1.5", "20260105", "46027", "2026年1月5日", "2026 年 01 月 05 号"),
        *(
            "２０２６－０１－０５",
            "26年1月5日",
            "1月5日（周一）",
            "5 Jan 2026",
            "05-Jan-26",
            "January 5th, 2026",
        ),
        *("Mon, Jan 5, 2026", "Jan. 5", "5th of January 2026"),
    ],
)
def test_a_day_however_it_is_spelled(cell):
    found = dates.written(cell, TODAY)
    assert (found.days(dates.ORDERS), found.clock, found.says_more) == ({date(2026, 1, 5)}, None, False)


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2026-01-05 14:30:00", "14:30:00"),
        ("1月5日 下午2点半", "14:30:00"),
        ("2026年1月5日14时30分", "14:30:00"),
        ("1月5日14:30", "14:30:00"),
        ("Jan 5 at 2:30 PM", "14:30:00"),
        ("2026-01-05 2:00-3:00 pm", "14:00:00"),
        ("Jan 5, 2026 2-3pm", "14:00:00"),
        ("Jan 5 11-1pm", "11:00:00"),
        ("Jan 5 12 am", "00:00:00"),
        ("46027.604166667", "14:30:00"),
        ("2026-01-05 14:30-15:30", "14:30:00"),
        ("2026-01-05T14:30:00.000Z", "14:30:00+00:00"),
        ("2026-01-05T14:30:00-05:00", "14:30:00-05:00"),
        ("2026-01-05 14:30 UTC-0330", "14:30:00-03:30"),
        ("2026-01-05 2:30 pm (GMT+8)", "14:30:00+08:00"),
    ],
)
def test_a_time_however_it_is_spelled(cell, moment):
    found = dates.written(cell, TODAY)
    (day,) = found.days(dates.ORDERS)
    assert datetime.combine(day, found.clock, found.zone).isoformat() == f"2026-01-05T{moment}"


@pytest.mark.parametrize(
    "cell",
    ["招满为止", "2026-02-30", "2026年1月", "Jan 2026", "2026", "14:00", "2-3 weeks", "in 2-3", "9999-12-31"],
)
def test_what_is_no_date(cell):
    assert dates.written(cell, TODAY) is None


def test_a_date_with_no_year_is_the_nearest_or_the_latest_that_has_come():
    assert dates.written("3月1日", TODAY).days(dates.ORDERS) == {date(2026, 3, 1)}
    assert dates.written("3月1日", TODAY, is_past=True).days(dates.ORDERS) == {date(2025, 3, 1)}
    assert dates.written("Dec 20", TODAY).days(dates.ORDERS) == {date(2025, 12, 20)}


@pytest.mark.parametrize(
    ("stage", "phrases"),
    {
        "APPLIED": "已投|✅ Submitted|已投递（内推）|已投递 Applied",
        "SCREENING": "简历筛选中|Phone Screen",
        "WRITTEN_TEST": "待笔试|OA|笔试完成",
        "FIRST_ROUND": "一面通过|1st Round|面试中|Interview scheduled",
        "HR_ROUND": "ｈｒ面|等HR面",
        "OFFER": "OC|已发 Offer",
        "REJECTED": "二面挂|简历未通过|Rejected after onsite|No offer",
        "CLOSED": "拒offer|Offer (declined)|Withdrawn",
        "TO_CONFIRM": "三面|泡池子|等offer|Offer?|Offer (rescinded)|还没挂|not rejected|Final round",
    }.items(),
)
def test_stage_words(stage, phrases):
    for words in phrases.split("|"):
        assert choices.stage_of(words)[0] == stage, words


def test_no_name_belongs_to_two_columns():
    for column in columns.BY_KEY.values():
        for name in (column.heading.en, column.heading.zh, *listed(column.other_names)):
            assert columns.named(name) == column
