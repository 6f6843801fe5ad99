"""Dates as people write them in a cell. One that can be read in two ways keeps both readings."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, time, timedelta, timezone, tzinfo

from xueji.career.applications.exchange.schemas import DateOrder
from xueji.career.applications.schemas import LONGEST_WORDS

ORDERS: tuple[DateOrder, ...] = ("DMY", "MDY", "YMD")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"\b(?P<name>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:[ ,/-]+(?P<year>\d{4}|\d\d)(?![\d:]|(?:[-–][\d:]{1,5})? ?[ap]m))?"
_CERTAIN = [
    re.compile(rf"(?<!\d){pattern}(?!\d)")
    for pattern in (
        r"(?:(?P<year>\d{4}|\d\d) ?年 ?)?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)(?!\d)",
        r"(?P<year>\d{4}) ?[-/.] ?(?P<month>\d\d?) ?[-/.] ?(?P<day>\d\d?)",
        r"^(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_DAY}(?: of)?[ ./-]+{_MONTH}{_YEAR}",
        rf"{_MONTH}[ /-]+{_DAY}{_YEAR}",
    )
]
_NUMBERS = re.compile(r"(?<![\d:./-])(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d?))?(?![\d:/-]|\.\d)")
# Excel's count of days, which shows when a cell has lost its format. From 2009 to 2064.
_SERIAL = re.compile(r"[45]\d{4}(?:[.,]\d+)?")
_EXCEL_EPOCH = date(1899, 12, 30)
_CLOCK = re.compile(
    r"t?(?P<part>上午|早上|中午|下午|晚上)? ?(?<!\d)(?P<hour>\d\d?)"
    r"(?::(?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?|[点时](?P<said>半|\d\d?)?分?|(?= ?[ap]\.?m\b))"
    r" ?(?:(?P<half>[ap])\.?m\b\.?)?"
    # A minus counts only after seconds or a zone's name. Otherwise 14:00-15:00 would be an offset.
    r" ?\(?(?P<zone>(?:utc|gmt|z\b)(?:[+-]\d\d?(?::?\d\d)?)?"
    r"|(?:\+|(?<=:\d\d:\d\d)-|(?<=\.\d{3})-)\d\d:?\d\d)?"
)
# In "2-3pm" the start has no half of the day of its own.
_RANGE = re.compile(r"(?<![\d:])(\d\d?)(:\d\d)? ?(?:[-–~]|to) ?(\d\d?)(?::\d\d)? ?([ap])\.?m\b")
_OFFSET = re.compile(r"([+-])(\d\d?):?(\d\d)?$")
_FILLER = re.compile(
    r"(?:周|星期|礼拜)[一二三四五六日天]|\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|at)\b|[日号\W]"
)


@dataclass(frozen=True)
class Written:
    readings: dict[DateOrder, date]
    has_year: bool
    clock: time | None = None
    zone: tzinfo | None = None
    # It has words besides the date and the time.
    says_more: bool = False

    def days(self, orders: Iterable[DateOrder]) -> set[date]:
        """What it may mean in a file of these orders. A date that fits none of them stands by itself."""
        fitting = {self.readings[order] for order in orders if order in self.readings}
        return fitting or set(self.readings.values())


def written(cell: str, today: date, *, is_past: bool = False) -> Written | None:
    """A date with no year is the nearest to today, or with `is_past` the latest that has come."""
    if len(cell) > LONGEST_WORDS:
        return None
    text = _plain(cell)
    if _SERIAL.fullmatch(text):
        days, minutes = divmod(round(float(text.replace(",", ".")) * 24 * 60), 24 * 60)
        day = _EXCEL_EPOCH + timedelta(days)
        return Written(dict.fromkeys(ORDERS, day), True, time(*divmod(minutes, 60)) if minutes else None)
    if (found := _parts(text, today)) is None:
        return None
    match, parts = found
    readings = {order: one for order, said in parts.items() if (one := _day(*said, today, is_past))}
    clock, zone, rest = _time(f"{text[: match.start()]} {text[match.end() :]}")
    has_year = any(year for year, _, _ in parts.values())
    return Written(readings, has_year, clock, zone, bool(_FILLER.sub("", rest))) if readings else None


def is_only_a_time(cell: str) -> bool:
    clock, _, rest = _time(_plain(cell[:LONGEST_WORDS]))
    return clock is not None and not rest.strip()


def orders_of(dates: Iterable[Written]) -> set[DateOrder]:
    """Those that every date fits, as 25/01/2026 settles 05/01/2026. If they disagree, nothing is settled."""
    return set(ORDERS).intersection(*(one.readings for one in dates)) or set(ORDERS)


_Parts = tuple[str | None, int, int]


def _plain(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).lower().split())


def _parts(text: str, today: date) -> tuple[re.Match[str], dict[DateOrder, _Parts]] | None:
    for pattern in _CERTAIN:
        if match := pattern.search(text):
            name = match.groupdict().get("name")
            month = _MONTHS.index(name) + 1 if name else int(match["month"])
            return match, dict.fromkeys(ORDERS, (match["year"], month, int(match["day"])))
    # Bare numbers count only at the start: "in 2-3 weeks" has no date.
    if not (match := _NUMBERS.search(text)) or (not match[4] and match.start()):
        return None
    first, second, last = int(match[1]), int(match[3]), match[4]
    if not last:
        if re.match(
            r" ?(?:个?[周天月年]|工作日|(?:day|week|month)s?\b)(?![一二三四五六日天])", text[match.end() :]
        ):
            return None
        return match, {
            "DMY": (None, second, first),
            "MDY": (None, first, second),
            "YMD": (None, first, second),
        }
    parts: dict[DateOrder, _Parts] = {
        "DMY": (last, second, first),
        "MDY": (last, first, second),
        "YMD": (match[1], second, int(last)),
    }
    return match, {order: said for order, said in parts.items() if _could_be_year(said[0] or "", today)}


def _could_be_year(digits: str, today: date) -> bool:
    return len(digits) == 4 or (len(digits) == 2 and -10 <= 2000 + int(digits) - today.year <= 3)


def _day(year: str | None, month: int, day: int, today: date, is_past: bool) -> date | None:
    years = [int(year) + 2000 * (len(year) == 2)] if year else range(today.year - 1, today.year + 2)
    days = []
    for one in years:
        with suppress(ValueError):
            days.append(date(one, month, day))
    if is_past and not year:
        return max((one for one in days if one <= today), default=None)
    return min(
        (one for one in days if 1970 < one.year < 2999), key=lambda one: abs(one - today), default=None
    )


def _time(text: str) -> tuple[time | None, tzinfo | None, str]:
    """The time, its zone, and the rest of the text."""
    text = _RANGE.sub(_with_both_halves, text)
    if not (match := _CLOCK.search(text)):
        return None, None, text
    hour, minute = int(match["hour"]), int((match["minute"] or match["said"] or "0").replace("半", "30"))
    if match["half"] == "p" or match["part"] in ("下午", "晚上") or (match["part"] == "中午" and hour < 3):
        hour += 12 * (hour < 12)
    elif match["half"] == "a":
        hour %= 12
    try:
        zone: tzinfo | None = UTC if match["zone"] else None
        if offset := _OFFSET.search(match["zone"] or ""):
            size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
            zone = timezone(-size if offset[1] == "-" else size)
        return time(hour, minute), zone, text[: match.start()] + text[match.end() :]
    except ValueError:
        return None, None, text


def _with_both_halves(hours: re.Match[str]) -> str:
    start, minutes, end, half = hours.groups("")
    crosses_noon = int(start) % 12 > int(end) % 12
    return f"{start}{minutes}{'a' if crosses_noon and half == 'p' else half}m - {end}{half}m"
