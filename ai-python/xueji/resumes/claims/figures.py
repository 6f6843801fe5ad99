"""Reads a figure with its unit, its bound and its part in a change, and holds one against another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import Literal, cast

from xueji.text.numbers import Number, numbers

Part = Literal["from", "to", "by"]
Bound = Literal["about", "over", "under", "best", "whole"]

# "Over 40%" is a fair way to say 43%, and "about 1,000" to say 980.
ROUNDING = Decimal("0.8")
NEARNESS = Decimal("0.03")

DATES = ("year of", "month of")


@dataclass(frozen=True)
class Figure:
    value: Decimal | str
    unit: str | None
    start: int
    end: int
    part: Part | None = None
    bound: Bound | None = None
    # What the written number was multiplied by to give seconds.
    scale: Decimal = Decimal(1)
    # The year that a month is given with.
    year: Decimal | str | None = None


def _table(**spellings: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(pattern)) for name, pattern in spellings.items()]


_SCALE = re.compile(r"(?:(?P<million>m|mn)|b|bn)(?![a-z])")
_MORE = re.compile(r"\+| ?[多余几]")
_UNITS = _table(
    points=r" ?(?:个?百分点|percentage points?|points?\b|pp\b|pts\b)",
    percent=r" ?(?:%|per ?cent\b)",
    times=r" ?(?:x\b|×|倍|-?fold\b|times(?= (?:faster|more|as|the|higher)))",
    yuan=r" ?(?:元|块钱?|yuan\b|rmb\b|cny\b)",
    dollar=r" ?(?:美元|美金|dollars?\b|usd\b)",
    euro=r" ?(?:欧元|euros?\b)",
    pound=r" ?(?:英镑|pounds?\b)",
    rank=r"(?:st|nd|rd|th)\b",
)
_SIGNS = {"$": "dollar", "¥": "yuan", "€": "euro", "£": "pound", "第": "rank"}
_UNIT_WORD = re.compile(r"[ -]?(?:[a-zμ]+|[纳微毫]?秒钟?|分钟|个?(?:小时|星期|月|字节)|[天周年%]|比特)")
_SECONDS = {"ms": Decimal("0.001"), "s": Decimal(1), "min": Decimal(60), "h": Decimal(3_600)}
_BOUNDS_BEFORE = _table(
    best=r"(?:up to|as (?:much|many|high) as|at most|最高可?达?|最多|至多|\d ?[-–~]) ?$",
    under=r"(?:nearly|almost|(?:just )?under|less than|fewer than|below|close to|[将接]?近"
    r"|不到|不足|低于|小于|少于|<) ?$",
    over=r"(?:over|more than|above|at least|exceeding|超过?|逾|至少|高于|大于|多于|>) ?$",
    about=r"(?:about|around|roughly|approximately|approx\.?|大?约|大概|差不多|~) ?$",
)
_BOUNDS_AFTER = _table(
    over=r"\+| ?以上|[多余]| or more", under=r" ?以[内下]", about=r" ?(?:左右|上下)| or so"
)
_PARTS = _table(
    **{
        "from": r"(?:\bfrom|\bwas|[从由]|原[来先本]的?[是为要]?) ?$",
        "to": r"(?:\bto|(?<![招拉找收拿得遇学接买卖赚抓查])[到至]了?|[降升减短高]为|->|→) ?$",
    },
    by=r"(?<!used )(?<!read )(?<!pted )(?<!ewed )(?<!ched )(?<!nded )"
    r"(?<!used daily )(?<!used weekly )(?<!used monthly )\bby ?$|提前了? ?$",
)
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH = re.compile(
    rf"\b({'|'.join(f'{name}|{name[:3]}' for name in _MONTHS)})\b(?=\.?,? \d| (?:to|and|until) )"
)
_YEAR_AND_MONTH = re.compile(r"(?<!\d)((?:19|20)\d\d)[./-](0?[1-9]|1[0-2])(?!\d)")
_TENTHS = re.compile(r"(?<![十百第])([一二两三四五六七八九])成(?![员本功果绩品熟])")
# A numeral that is part of a word.
_IN_A_WORD = re.compile(r"二手|(?<=[初高大研])[一二三四](?![十百千万个人名次倍])|四川")
# To have closed 4 of 20 deals is not to have closed 20.
_A_PART_OF = re.compile(
    r"(?:\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|some|few|most|half|several))"
    r" (?:out )?of (?:the |our |my )?$"
)
_OF_WHICH = re.compile(r"[^\W\d]{0,6}?(?:[中里]的[\d一二两三四五六七八九十]|之一)")
_MARGIN = re.compile(r" (?:ahead|early|earlier|late|behind|faster|sooner|less|fewer|lower|higher)\b")
_COUNTED = re.compile(r" ?(?:[^\W\da-z]|(?:[a-z]+ )?(?!(?:as|was)\b)[a-z]+s\b|people)")
_IN_WORDS: list[tuple[re.Pattern[str], int, str, Part | None]] = [
    (re.compile(r"\bhalv(?:ed|ing)\b|\b(?:by|in) half\b|一半|(?<=减)半"), 50, "percent", "by"),
    (re.compile(r"\bdoubl(?:ed|ing)\b|翻了?一?[倍番]"), 2, "times", None),
    (re.compile(r"\btripl(?:ed|ing)\b"), 3, "times", None),
    (re.compile(r"半年"), 6, "month", None),
    (re.compile(r"半个?小时|\bhalf an hour\b"), 1_800, "seconds", None),
    (re.compile(r"(?<=to )an hour\b|(?<=from )an hour\b|(?<=under )an hour\b"), 3_600, "seconds", None),
    (re.compile(r"第一|\bfirst(?= (?:place|prize))"), 1, "rank", None),
    (re.compile(r"\bsecond(?= (?:place|prize))"), 2, "rank", None),
    (re.compile(r"\bthird(?= (?:place|prize))"), 3, "rank", None),
]


def figures(text: str) -> list[Figure]:
    """`text` is normalised to NFKC and folded in case."""
    found: list[Figure] = []
    taken: set[int] = set()
    plain = (
        _read(text, one)
        for one in numbers(text)
        if not re.match("[a-z]", text[one.start - 1 : one.start]) and not _IN_A_WORD.match(text, one.start)
    )
    for figure in (*_set_phrases(text), *plain):
        if taken.isdisjoint(span := range(figure.start, figure.end)):
            taken.update(span)
            found.append(figure if figure.unit in DATES else _framed(text, figure))
    found.sort(key=lambda figure: figure.start)
    for at, (first, second) in enumerate(pairwise(list(found))):
        if {first.unit, second.unit} == set(DATES) and not text[first.end : second.start].strip(" ./,"):
            month, year = (at, second) if first.unit == "month of" else (at + 1, first)
            found[month] = replace(found[month], year=year.value)
        # In "from 60 to 80%" and "800 -> 120 ms", one unit serves both.
        is_a_pair = first.part == "from" or second.start - first.end <= 4
        if second.part == "to" and is_a_pair and first.unit not in DATES:
            found[at : at + 2] = replace(_in_unit_of(second, first), part="from"), _in_unit_of(first, second)
    return found


def _in_unit_of(other: Figure, figure: Figure) -> Figure:
    if figure.unit or isinstance(figure.value, str):
        return figure
    return replace(figure, value=figure.value * other.scale, unit=other.unit)


def _set_phrases(text: str) -> Iterator[Figure]:
    for date in _YEAR_AND_MONTH.finditer(text):
        yield Figure(Decimal(date[1]), "year of", *date.span(1))
        yield Figure(Decimal(date[2]), "month of", *date.span(2), year=Decimal(date[1]))
    for month in _MONTH.finditer(text):
        number = next(at for at, name in enumerate(_MONTHS, 1) if name.startswith(month[1]))
        yield Figure(Decimal(number), "month of", *month.span())
    for tenths in _TENTHS.finditer(text):
        yield Figure(
            Decimal("一二三四五六七八九".index(tenths[1].replace("两", "二")) * 10 + 10),
            "percent",
            *tenths.span(),
        )
    for pattern, value, unit, part in _IN_WORDS:
        yield from (Figure(Decimal(value), unit, *said.span(), part) for said in pattern.finditer(text))


def _read(text: str, number: Number) -> Figure:
    value, start, end = number.value, number.start, number.start + len(number.written)
    if isinstance(value, str):
        return Figure(value, None, start, end)
    if text[start - 1 : start] in ("几", "数") and number.written[0] in "十百千万":
        return Figure(value * 2, None, start - 1, end, bound="over")
    if scale := _SCALE.match(text, end):
        value, end = value * (10**6 if scale["million"] else 10**9), scale.end()
    bound: Bound | None = None
    if more := _MORE.match(text, end):
        bound, end = "over", more.end()
        if text.startswith(("万", "亿"), end):
            value, end = value * (10**4 if text[end] == "万" else 10**8), end + 1
    if sign := _SIGNS.get(text[start - 1 : start]):
        return Figure(value, sign, start - 1, end, bound=bound)
    for name, pattern in _UNITS:
        if spelt := pattern.match(text, end):
            return Figure(value, name, start, spelt.end(), bound=bound)
    if number.unit == "%":
        return Figure(value, "percent", start, end)
    word = _UNIT_WORD.match(text, end)
    unit = next((one.unit for one in numbers("2" + word[0])), None) if word else None
    if (
        1950 <= value <= 2100
        and number.written.isdigit()
        and (unit == "year" or _is_a_year(text, start, end))
    ):
        return Figure(value, "year of", start, word.end() if word and unit else end)
    if month := re.compile(" ?月份?").match(text, end):
        return Figure(value, "month of", start, month.end())
    if word is None or unit is None:
        return Figure(value, None, start, end, bound=bound)
    if unit in _SECONDS:
        return Figure(value * _SECONDS[unit], "seconds", start, word.end(), bound=bound, scale=_SECONDS[unit])
    return Figure(value, unit, start, word.end(), bound=bound)


def _is_a_year(text: str, start: int, end: int) -> bool:
    after_a_time = re.search(
        r"\b(?:in|since|during|summer|spring|fall|autumn|winter|of) $", text[max(0, start - 8) : start]
    )
    return bool(after_a_time) or not _COUNTED.match(text, end)


def _framed(text: str, figure: Figure) -> Figure:
    start, end, bound = figure.start, figure.end, figure.bound
    for name, pattern in _BOUNDS_BEFORE:
        if said := pattern.search(text, max(0, start - 16), start):
            bound, start = cast(Bound, name), start if said[0][0].isdigit() else said.start()
            break
    for name, pattern in _BOUNDS_AFTER:
        if said := pattern.match(text, end):
            bound, end = cast(Bound, name), said.end()
    if _A_PART_OF.search(text, max(0, start - 24), start) or _OF_WHICH.match(text, end):
        bound = "whole"
    named = (name for name, pattern in _PARTS if pattern.search(text, max(0, start - 8), start))
    is_a_margin = _MARGIN.match(text, end) is not None
    return replace(
        figure,
        start=start,
        end=end,
        bound=bound,
        part="by" if is_a_margin else figure.part or cast(Part | None, next(named, None)),
    )


def agrees(claimed: Figure, known: Figure) -> bool:
    """In value, unit and bound. What it measures is for the caller to compare."""
    if claimed.unit != known.unit:
        return False
    if isinstance(claimed.value, str) or isinstance(known.value, str) or claimed.unit in (*DATES, "rank"):
        return claimed.value == known.value and (
            claimed.year == known.year or None in (claimed.year, known.year)
        )
    if claimed.value == known.value:
        if known.bound in ("under", "best", "whole"):
            return claimed.bound == known.bound or (claimed.bound, known.bound) == ("about", "under")
        return claimed.bound in (known.bound, None, "about", "best")
    if claimed.bound == "over" and known.bound in (None, "over", "about") and claimed.part != "to":
        return known.value * ROUNDING <= claimed.value < known.value
    is_near = abs(claimed.value - known.value) <= known.value * NEARNESS and known.bound in (None, "about")
    return is_near and (
        claimed.bound == "about" or (claimed.bound == "under" and claimed.value > known.value)
    )


def plays_the_same_part(claimed: Figure, known: Figure) -> bool:
    """A level that was reached is not the size of a change, and a start is not an end."""
    if "by" in (claimed.part, known.part) and claimed.unit != "times":
        return claimed.part == known.part
    return (
        known.part in (claimed.part, None)
        or (claimed.part, known.part) == (None, "to")
        or claimed.unit == "times"
    )


def differences(known: Sequence[Figure]) -> Iterator[Figure]:
    """What "from 800 ms to 200 ms" also says: by 600 ms, by 75%, and four times."""
    for first, second in pairwise(known):
        before, after = first.value, second.value
        if (first.part, second.part) != ("from", "to") or first.unit != second.unit or first.unit in DATES:
            continue
        if isinstance(before, str) or isinstance(after, str) or not before or not after:
            continue
        change = replace(second, part="by", bound=None)
        yield replace(
            change, value=abs(after - before), unit="points" if first.unit == "percent" else first.unit
        )
        yield replace(change, value=Decimal(round(abs(after - before) / before * 100)), unit="percent")
        yield replace(change, value=round(max(before, after) / min(before, after), 1), unit="times")
