"""A cell's value as its number format shows it. Dates are always year first, which nobody misreads."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([#0?,.]+)|(.)')
_PLAIN_DIGITS = re.compile(r"(?:[#0?]+(?:,[#0?]+)*)?(?:\.[#0?]*)?")
_SECTION = re.compile(r'((?>"[^"]*"|[\\_*].|[^;])*+);')
_CONDITION = re.compile(r"\[[<>=]")
_SECOND_FRACTION = re.compile(r"s\]?(\.0+)", re.IGNORECASE)
_SIGNS = "%$¥￥€£"
# Excel keeps 15 digits. Past them lies only the noise of binary fractions.
_DIGITS = 15


class _Pattern(NamedTuple):
    before: str
    digits: str
    after: str
    is_percent: bool

    @property
    def words(self) -> str:
        return "".join(mark for mark in self.before + self.after if mark not in f"{_SIGNS} ()+-−")


def shown(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case time():
            return _time(value, number_format)
        case datetime():
            return value.isoformat(timespec="seconds").replace("T", " ").removesuffix(":00")
        case date():
            return value.isoformat()
        case timedelta():
            minutes, rest = divmod(round(abs(value.total_seconds()) * 1000), 60_000)
            sign = "-" * (value < timedelta())
            return f"{sign}{minutes // 60}:{minutes % 60:02}:{_seconds(rest, number_format)}"
        case int() | float():
            return _number(value, _pattern_for(number_format, (value > 0) - (value < 0)))
    return str(value)


def _time(value: time, number_format: str) -> str:
    codes = "".join(token[-1] for token in _TOKEN.findall(number_format)).lower()
    seconds = _seconds(value.second * 1000 + value.microsecond // 1000, number_format)
    if "s" not in codes:
        return f"{value:%H:%M}:{seconds}".removesuffix(":00")
    return f"{value:%H:%M}:{seconds}" if "h" in codes or value.hour else f"{value:%M}:{seconds}"


def _seconds(milliseconds: int, number_format: str) -> str:
    fraction = _SECOND_FRACTION.search(number_format)
    return f"{milliseconds / 1000:06.3f}"[: 2 + (len(fraction[1]) if fraction else 0)]


def _number(value: float, pattern: _Pattern | None) -> str:
    plain = str(int(value)) if abs(value) < 1e21 and value == int(value) else f"{value:.{_DIGITS}g}"
    if pattern is None or not abs(value) < 10**_DIGITS:
        return plain
    if not pattern.digits:
        return pattern.before.strip()
    whole, _, fraction = pattern.digits.partition(".")
    size = abs(Decimal(plain)) * (100 if pattern.is_percent else 1)
    rounded = size.quantize(Decimal(10) ** -min(len(fraction), 10), ROUND_HALF_UP)
    integer, _, decimals = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(fraction.count("0"), "0")
    digits = integer.zfill(whole.count("0")) + (f".{decimals}" if decimals else "")
    return f"{pattern.before}{digits}{pattern.after}".strip()


@lru_cache(maxsize=1024)
def _pattern_for(number_format: str, sign: int) -> _Pattern | None:
    """A format has up to three sections for numbers: positive, negative and zero."""
    if _CONDITION.search(number_format):
        return None
    positive, negative, zero, *_ = (*map(_pattern, _SECTION.findall(f"{number_format};")), None, None)
    if sign >= 0:
        return zero if sign == 0 and zero and zero.digits.strip("?#") + zero.words else positive
    if negative and set(negative.words) - set(positive.words if positive else ""):
        return negative  # It has its own way to say so, such as "down".
    # A colour is lost in text, and brackets are easily missed, so both become a minus.
    pattern = negative if negative and negative.digits else positive
    if pattern is None or not pattern.digits:
        return None
    return pattern._replace(before="-" + pattern.before.strip("+-−( "), after=pattern.after.rstrip("-) "))


def _pattern(section: str) -> _Pattern | None:
    """None for General, and for formats that scale, split or respell a number: its value is shown instead."""
    sides, digits, is_percent = ["", ""], "", False
    for quoted, escaped, currency, placeholders, other in _TOKEN.findall(section):
        if (placeholders and digits) or (other and other not in f"{_SIGNS} ()+-" and other.isascii()):
            return None
        digits, is_percent = digits or placeholders, is_percent or other == "%"
        sides[bool(digits)] += quoted + escaped + currency + other
    pattern = _Pattern(sides[0].lstrip(), digits, sides[1], is_percent)
    return pattern if (_PLAIN_DIGITS.fullmatch(digits) if digits else pattern.words) else None
