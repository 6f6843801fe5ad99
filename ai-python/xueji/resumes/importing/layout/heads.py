"""The head of an entry: who, as what, where and when, in any order and on one line or several."""

import re
from collections.abc import Callable

from xueji.parsing import prose
from xueji.resumes import contacts
from xueji.resumes.document import ResumeEntry, SectionKind
from xueji.resumes.importing import dates
from xueji.resumes.importing.fitting import line
from xueji.resumes.importing.layout import words
from xueji.resumes.importing.layout.words import HAN
from xueji.resumes.importing.rows import Row

_FIELDS = {
    "name": "company|employer|organi[sz]ation|school|university|institution|project(?: name)?"
    "|(?:公司|单位|学校|项目)(?:名称)?|工作单位|实习单位|毕业院校|院校|项目[一二三四五六\\d]",
    "role": "role|position|(?:job )?title|degree|职位(?:名称)?|岗位|职务|(?:项目|担任)?角色|担任职[务位]|学历"
    "|学位",
    "area": "major|department|(?:所学)?专业|(?:所在)?部门",
    "place": "location|(?:工作)?地点",
    "period": "dates?|years|period|duration|(?:起止|项目|工作|在职|在校|实习|就读)?时间|项目周期",
}
FIELD_LABEL = re.compile("|".join(f"(?P<{name}>{labels})" for name, labels in _FIELDS.items()), re.IGNORECASE)
KEYWORD_LABEL = re.compile(
    r"(?:relevant |key )?course(?:s|work)|tech(?:nologies|nology| stack)?(?: used)?|stack|tools|keywords"
    r"|(?:主修|核心|相关|主要)课程|技术栈|(?:使用|主要|项目|相关)技术|技术选型|关键词",
    re.IGNORECASE,
)
SCORE = re.compile(
    r"(?:(?:cumulative )?C?GPA|绩点)[ :：]{0,3}(\d[\d.]{0,5}(?: ?/ ?\d[\d.]{0,5})?)", re.IGNORECASE
)

_STRONG = re.compile(rf"[|｜丨•\t]| [-–—·/]{{1,2}} |——|(?<=[{HAN}])[—·](?=\w)| (?=[{HAN}]{{2,4}}[:：])")
_WEAK = re.compile(
    r", (?!(?:Inc|LLC|Ltd|L\.?P|Jr)\b|Co\.)|[，；]|; | at | ?@ ?"
    rf"|(?<=[{HAN})）])(?<![高初中]级)(?<!资深)(?: |[-/](?=[{HAN}]))|(?<=\.) (?=[{HAN}])"
    r"|(?<=公司)(?=[^\s(（)）]{3})"
)
_ENDS_IN_PLACE = re.compile(rf"(?:^|, |，| (?=[{HAN}])| ?[(（])({words.PLACE})[)）]?$")
_BRACKETED = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")
_CAMPUS = re.compile(
    r"University of (?:California|Illinois|Texas|Maryland|Wisconsin|Massachusetts|Colorado)$"
)
# A project is as likely to be called this as to have been done as this.
_ALSO_A_PROGRAM = re.compile(
    r"(?:assistant|(?<!project )(?<!product )manager|editor|tester|organi[sz]er|operator|writer|tutor|advisor"
    r"|助理)$",
    re.IGNORECASE,
)
_EDGES = " ,，;；:：|｜-–—·/"


def field_of(text: str) -> tuple[str, str] | None:
    """For text such as 公司名称：…, the field and its value."""
    labelled = words.LABELLED.fullmatch(text)
    named = labelled and FIELD_LABEL.fullmatch(labelled["label"])
    return (named.lastgroup or "", labelled["value"]) if labelled and named else None


def read(rows: list[Row], kind: SectionKind) -> ResumeEntry:
    entry = ResumeEntry()
    parts = []
    for cell in (cell for row in rows for cell in row.cells):
        for piece in _STRONG.split(_without_link(entry, _without_period(entry, cell))):
            piece = piece.strip(_EDGES)
            if (named := field_of(piece)) and named[0] != "period" and not getattr(entry, named[0]):
                setattr(entry, *named)
            elif piece and not dates.DURATION.fullmatch(piece) and not (entry.end and is_period_label(piece)):
                parts.append(piece)
    if kind in ("work", "volunteer", "education"):
        parts = [one for part in parts for one in _split(entry, part, kind)]
        rest = _as_study(entry, parts) if kind == "education" else _as_job(entry, parts)
    else:
        rest = _as_project(entry, parts)
    entry.lines += [line(text, False) for text in rest]
    return entry


def is_period_label(text: str) -> bool:
    return re.fullmatch(_FIELDS["period"], text, re.IGNORECASE) is not None


def _cut(text: str, start: int, end: int) -> str:
    before, after = text[:start].rstrip(), text[end:].lstrip()
    if before.endswith(("(", "（", "[", "【")) and after.startswith((")", "）", "]", "】")):
        before, after = before[:-1], after[1:]
    return f"{before}\t{after}"


def _without_period(entry: ResumeEntry, text: str) -> str:
    period = dates.period_in(text)
    if period is None or entry.end or not (period.start or dates.is_at_edge(period, text)):
        return text
    entry.start, entry.end = period.start, period.end
    return _cut(text, *period.span)


def _without_link(entry: ResumeEntry, text: str) -> str:
    link = next((one for one in contacts.find(text) if one.kind == "URL"), None)
    # Booking.com is an employer.
    if link is None or entry.url or ("/" not in text[link.start : link.end] and "www" not in text):
        return text
    entry.url = text[link.start : link.end]
    return _cut(text, link.start, link.end)


def _split(entry: ResumeEntry, text: str, kind: SectionKind) -> list[str]:
    if kind == "education" and not entry.score and (score := SCORE.search(text)):
        entry.score, text = score[1], _cut(text, *score.span()).replace("\t", "，").strip(_EDGES)
    place = _ENDS_IN_PLACE.search(text)
    if place and not entry.place and not _CAMPUS.search(text[: place.start()]):
        town, _, region = place[1].partition(", ")
        if words.is_place(place[1]):
            entry.place, text = place[1], text[: place.start()]
        elif region:
            entry.place, text = region, text[: place.start(1)] + town
    parts: list[str] = []
    for part in filter(None, (part.strip(_EDGES) for part in _WEAK.split(text))):
        if not entry.end and dates.is_only_dates(part):
            _without_period(entry, part)
        elif entry.end and dates.DURATION.fullmatch(part):
            continue
        elif parts and (_is_open(parts[-1]) or (_CAMPUS.search(parts[-1]) and not words.DEGREE.match(part))):
            parts[-1] += f", {part}"
        elif not entry.place and words.is_place(part) and not part.isascii():
            entry.place = part
        else:
            parts.append(part)
    return parts


def _is_open(text: str) -> bool:
    return sum(map(text.count, "(（")) > sum(map(text.count, ")）"))


def _take(parts: list[str], *tests: Callable[[str], object]) -> str:
    """Removes the first part that passes the first test that any passes."""
    for test in tests:
        if found := next(filter(test, parts), None):
            parts.remove(found)
            return found
    return ""


def _as_job(entry: ResumeEntry, parts: list[str]) -> list[str]:
    def is_role(part: str) -> bool:
        return bool(words.ROLE.search(part)) and not words.is_organisation(part)

    def is_school(part: str) -> bool:
        return bool(words.SCHOOL.search(part)) and not words.is_team(part)

    if len(parts) == 1 and not entry.name and not entry.role:  # Acme (Engineer), or Google 软件工程师
        two = _BRACKETED.fullmatch(parts[0]) or re.fullmatch(rf"([A-Za-z][\w.& ]+) ([{HAN}]{{5,}})", parts[0])
        parts = list(two.groups()) if two and is_role(parts[0]) else parts
    entry.role = entry.role or _take(parts, is_role, lambda part: len(parts) > 1 and words.ROLE.search(part))
    entry.name = entry.name or _take(
        parts, words.is_company, is_school, lambda part: not words.is_team(part), bool
    )
    entry.role = entry.role or _take(parts, _is_short)
    return _into_area(entry, parts)


def _is_short(part: str) -> bool:
    return prose.width(part) <= 45


def _into_area(entry: ResumeEntry, parts: list[str]) -> list[str]:
    short = [part for part in parts if _is_short(part) and not words.LABELLED.match(part)]
    entry.area = ", ".join(filter(None, (entry.area, *short)))
    return [part for part in parts if part not in short]


def _as_study(entry: ResumeEntry, parts: list[str]) -> list[str]:
    def is_university(part: str) -> bool:
        return re.search("universit|大学", part, re.IGNORECASE) is not None

    def is_unexplained(part: str) -> bool:
        return not words.DEGREE.search(part) and not words.SUBJECT.search(part)

    entry.name = entry.name or _take(parts, is_university, words.SCHOOL.search, is_unexplained)
    if glued := re.fullmatch(
        rf"([{HAN}]{{2,}}?大学)((?![附(（]|.{{2,3}}[分校]{{2}}|.*校区)[{HAN}]{{3,}}.*)", entry.name
    ):
        entry.name, parts = glued[1], [glued[2], *parts]
    rest = []
    for part in parts:
        degree = words.DEGREE.search(part)
        if degree and (not entry.role or entry.role in degree[0] or degree[0] in entry.role):
            entry.role = max(entry.role, degree[0], key=len)
            part = re.sub(r"^\s*(?:in|of) ", "", _cut(part, *degree.span()).strip()).replace("\t", " ")
        rest += [part.strip(_EDGES)] if part.strip(_EDGES) else []
    return _into_area(entry, rest)


def _as_project(entry: ResumeEntry, parts: list[str]) -> list[str]:
    if parts and (
        two := re.fullmatch(rf"(.*[{HAN})）]) ([{HAN}]{{2,8}})", parts[0]) or _BRACKETED.fullmatch(parts[0])
    ):
        parts[:1] = two.groups() if words.ROLE.search(two[2]) else parts[:1]
    entry.name = entry.name or _take(parts, lambda part: len(parts) > 1 and not _is_only_role(part), bool)
    entry.role = entry.role or _take(parts, lambda part: _is_short(part) and words.ROLE.search(part))
    entry.place = entry.place or _take(parts, words.is_place)
    if tools := _take(
        parts, lambda part: len(items := words.listed(part)) > 1 and max(map(len, items)) <= 20
    ):
        entry.keywords = list(map(line, words.listed(tools)))
    return parts


def _is_only_role(part: str) -> bool:
    is_role = prose.width(part) <= 20 and any(role.end() == len(part) for role in words.ROLE.finditer(part))
    return is_role and not _ALSO_A_PROGRAM.search(part)
