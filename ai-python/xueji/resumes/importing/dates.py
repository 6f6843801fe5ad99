"""The dates of a resume's entries, as people write them."""

import re
from typing import NamedTuple

from xueji.resumes.document import PRESENT
from xueji.resumes.wording import ISO_DATE, MONTHS

_YEAR = r"(?:19[5-9]\d|20[0-4]\d)"
_MONTH, _DAY = r"(?:1[0-2]|0?[1-9]|０[１-９]|１[０-２])", r"(?:[12]\d|3[01]|0?[1-9])"
_MONTH_NAME = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\.?"
)
_SEASON = r"(?:Spring|Summer|Fall|Autumn|Winter)"
_DATE = (
    rf"(?:(?:{_MONTH_NAME}(?: {_DAY},)?|{_SEASON}),? ?{_YEAR}|{_MONTH_NAME} ['’]\d\d"
    rf"|{_MONTH} ?[/.月] ?{_YEAR}|{_YEAR} ?年(?: ?{_MONTH} ?月(?: ?{_DAY} ?日)?|[春夏秋冬]季?)?"
    rf"|{_YEAR}(?:(?: ?[./．／] ?|-){_MONTH}(?!\d)(?:[./-]{_DAY}(?![\d./]))?(?![./]\d{{4}})月?)?)"
)
_NOW = r"(?:present|current(?:ly)?|now|today|ongoing|date|至今|现在|目前|今|在读|在职)"
_EXPECTED = r"(?:(?:expected|anticipated|exp\.|graduated|预计)(?: graduation)?:? ?)?"
_EXPECTED_AFTER = r" ?[(（](?:expected|anticipated|预计(?:毕业)?)[)）]"
_TO = r" ?(?:[-–—−－~～〜至到]{1,2}|to|until|through) ?"
# Fall 2023, Spring 2024
_FURTHER = rf"(?:(?:, |、| & ){_DATE}(?!{_TO}|[.\d])){{0,5}}"


def _standing_apart(pattern: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?<![A-Za-z0-9.,/$¥#@_=-]){pattern}(?: ?学?年度| ?学年)?(?![A-Za-z0-9%+万人条个次名/@_]|[.,]\d)",
        re.IGNORECASE,
    )


_PERIOD = _standing_apart(
    rf"(?:(?P<start>{_DATE}|{_MONTH_NAME}(?={_TO}{_MONTH_NAME}))(?:{_TO}| ?(?=至今)))?"
    rf"(?P<end>{_EXPECTED}{_DATE}(?(start)|{_FURTHER})(?:{_EXPECTED_AFTER})?|(?(start){_NOW}|(?!)))"
)
_SINCE = _standing_apart(rf"(?<!\w )since ({_DATE})")
# 2015–18, 2023.06-09 and 06/17 - 08/18
_SHORT_YEARS = _standing_apart(rf"({_YEAR}) ?([-–—/]) ?(\d\d)")
_SHORT_MONTHS = _standing_apart(rf"({_YEAR}) ?[./年] ?({_MONTH}) ?月?{_TO}({_MONTH})(?: ?月)?")
_SHORT_DATES = _standing_apart(rf"(0[1-9]|1[0-2])/(\d\d){_TO}(?:(0[1-9]|1[0-2])/(\d\d)|{_NOW})")
_EXPIRY = re.compile(
    r"(?:\b(?:expir(?:e[sd]?|y)|valid (?:until|through|to))|有效期[至到]?)[:： ]*$", re.IGNORECASE
)
_NUMBERS = re.compile(r"\d+")
# What some layouts print beside the dates, and the dates already say.
DURATION = re.compile(r"[(（]?(?:\d{1,2} ?(?:years?|yrs?|months?|mos?|年|个月) ?){1,2}[)）]?", re.IGNORECASE)


class Period(NamedTuple):
    start: str
    end: str
    span: tuple[int, int]


def period_in(text: str) -> Period | None:
    """A range if there is one, or else the last date but an expiry, which is taken as an end."""
    found = list(_PERIOD.finditer(text))
    match = next((one for one in found if one["start"]), None)
    if match is None and (shortened := _shortened_range(text)):
        return shortened
    own = (one for one in reversed(found) if not _EXPIRY.search(text, max(0, one.start() - 20), one.start()))
    if (match := match or next(own, None)) is None:
        return None
    start, end = match["start"] or "", match["end"]
    if start and not _NUMBERS.search(start):  # Jun – Aug 2023
        start += f" {_NUMBERS.findall(end)[-1]}" if _NUMBERS.search(end) else ""
    return Period(normal(start), normal(end), match.span())


def _shortened_range(text: str) -> Period | None:
    if found := _SINCE.search(text):
        return Period(normal(found[1]), PRESENT, found.span())
    if (found := _SHORT_MONTHS.search(text)) and int(found[2]) < int(found[3]):
        return Period(normal(f"{found[1]}.{found[2]}"), normal(f"{found[1]}.{found[3]}"), found.span())
    if found := _SHORT_DATES.search(text):
        end = f"{_full_year(int(found[4]))}-{found[3]}" if found[3] else PRESENT
        return Period(f"{_full_year(int(found[2]))}-{found[1]}", end, found.span())
    if found := _SHORT_YEARS.search(text):
        year = _full_year(int(found[3]))
        is_month = int(found[3]) <= 12 and found[2] in "-/"
        if not is_month and 0 < year - int(found[1]) <= 20:
            return Period(found[1], str(year), found.span())
    return None


def _full_year(year: int) -> int:
    return year if year > 99 else year + (2000 if year < 50 else 1900)


def is_only_dates(text: str) -> bool:
    period = period_in(text)
    return period is not None and period.span == (0, len(text))


def is_at_edge(period: Period, text: str) -> bool:
    """Whether it stands before or after the words, and is not one of them as in `NeurIPS 2023`."""
    before, after = text[: period.span[0]], text[period.span[1] :]
    is_year = period.end.isdigit() and not period.start
    if not after.strip(" )）]】"):
        return not is_year or not before.strip()[-1:].isalnum() or not before.isascii()
    return not before.strip(" (（[【") and (not is_year or not after[:1].isalnum())


def normal(date: str) -> str:
    """In ISO form if nothing is lost by that, and otherwise as it was written."""
    if re.fullmatch(_NOW, date, re.IGNORECASE):
        return PRESENT
    if not re.fullmatch(_DATE, date, re.IGNORECASE) or re.search(
        f"{_SEASON}|[春夏秋冬]", date, re.IGNORECASE
    ):
        return date
    numbers = [int(number) for number in _NUMBERS.findall(date)]
    if date[:3].title() in MONTHS:
        numbers = [_full_year(numbers[-1]), MONTHS.index(date[:3].title()) + 1, *numbers[:-1]]
    elif numbers[0] < 100:
        numbers.reverse()
    return "-".join(f"{number:02}" for number in numbers)


def nearest_iso(date: str) -> str | None:
    """As much as ISO 8601 can say of it: 2023 for "Summer 2023", and 2027-05 for "Expected May 2027"."""
    for pattern in (r".+", rf"(?<!\d){_DATE}(?!\d)", rf"(?<!\d){_YEAR}(?!\d)"):
        if (found := re.search(pattern, date, re.IGNORECASE)) and ISO_DATE.fullmatch(iso := normal(found[0])):
            return iso
    return None
