"""Cuts a section of jobs, studies or projects into entries, each a head and the lines under it."""

import re
from itertools import pairwise

from xueji.parsing import prose
from xueji.resumes import links
from xueji.resumes.document import ResumeEntry, SectionKind
from xueji.resumes.importing import dates
from xueji.resumes.importing.fitting import line
from xueji.resumes.importing.layout import heads, siblings, tables, words
from xueji.resumes.importing.rows import Row

_MOST_HEAD_ROWS = 5
_JOBS: tuple[SectionKind, ...] = ("work", "volunteer")
_DEED = re.compile(
    r"负责|参与|主导|使用|完成|协助|实现|设计并|通过|优化|获得|荣获|担任|熟悉|[A-Z][a-z]+ed [a-z\d]"
)
_NAMED_LINE = re.compile(r"(.{2,120}?)(?:：|: )(.+)")
_DASHED_LINE = re.compile(r"([^:：]{2,40}?)(?: [-–—] |——)(.+)")
_LINE_LABEL = re.compile(
    r"(?:描述|简介|介绍|背景|职责|内容|成果|技术栈?|description|stack|technologies)$", re.IGNORECASE
)
_PROJECT = re.compile(r"(?:项目|系统|平台|\bproject)$", re.IGNORECASE)
# Not that of an abbreviation such as `Inc.`
_FULL_STOP = re.compile(r" [a-z]{4,}\.$")
_SMALL_WORDS = {"of", "and", "in", "at", "the", "for", "to", "present", "months", "month", "years", "year"}


def read(rows: list[Row], kind: SectionKind) -> list[ResumeEntry]:
    rows = list(tables.as_heads_and_lines(rows))
    if kind == "projects" and rows and _named(rows[0]) and not heads.field_of(rows[0].cells[0]):
        rows = [part for row in rows for part in _name_apart(row, rows[0])]
    found: list[siblings.Head] = []
    opening: list[Row] = []
    for start, end in pairwise([*_starts(rows, kind), len(rows)]):
        head = rows[start : start + _head_length(rows[start:end], kind)]
        entry = heads.read(head, kind)
        if kind in _JOBS and not entry.name and ", " in entry.place and not _has_total(opening):
            entry.name, _, entry.place = entry.place.partition(", ")  # Stripe, Ireland
        # A further position under the one employer's name.
        is_further = opening and (_has_total(opening) or _look(rows[start]) != _look(opening[0]))
        if kind == "work" and entry.role and not entry.name and is_further:
            entry.name = found[-1].entry.name
        else:
            opening = head
        for row in rows[start + len(head) : end]:
            _add_line(entry, row, kind)
        found.append(siblings.Head(entry, "\n".join(row.text for row in head)))
    if kind in _JOBS:
        siblings.align(found)
    return [head.entry for head in found]


def _has_total(head: list[Row]) -> bool:
    """Under the employer's name stands the length of several positions together, as LinkedIn prints it."""
    return len(head) > 2 and dates.DURATION.fullmatch(head[1].text) is not None and not is_dated(head[0])


def _named(row: Row) -> re.Match[str] | None:
    """Outside a list, what follows a dash is more often a role or the technologies."""
    return (_DASHED_LINE.match(row.text) if row.is_bullet else None) or _NAMED_LINE.match(row.text)


def _name_apart(row: Row, first: Row) -> list[Row]:
    """For a list of projects in which each is one line: its name, a colon or a dash, and what it is."""
    named = _named(row)
    if not named or _look(row) != _look(first) or is_dated(row) or row.level or _LINE_LABEL.search(named[1]):
        return [row]
    return [Row((named[1],), level=1), Row((named[2],))]


def is_dated(row: Row) -> bool:
    """Whether it has the dates of an entry, as opposed to a sentence that mentions some."""
    for cell in row.cells:
        if period := dates.period_in(cell):
            rest = (cell[: period.span[0]] + cell[period.span[1] :]).strip()
            if not rest or ((period.start or dates.is_at_edge(period, cell)) and _is_terse(rest)):
                return True
    return False


def _is_terse(text: str) -> bool:
    """Names and titles, not a sentence."""
    if heads.field_of(text) or heads.SCORE.match(text) or heads.is_period_label(text.rstrip(":： ")):
        return True
    if prose.width(text) > 130 or text.endswith(("。", "；", ";", ":", "：")) or _DEED.match(text):
        return False
    if _FULL_STOP.search(text) or (words.LABELLED.match(text) and not heads.FIELD_LABEL.match(text)):
        return False
    latin = [word for word in re.findall(r"(?<![\w./'’-])[A-Za-z]+", text) if word not in _SMALL_WORDS]
    if re.search(f"[{words.HAN}]", text):
        return text.count("，") < 4 and all(len(run) <= 22 for run in re.findall(f"[{words.HAN}]+", text))
    return 2 * sum(word.islower() for word in latin) < len(latin) + (len(latin) <= 3)


def _look(row: Row) -> tuple[int, bool, float, bool]:
    return row.level, row.is_bold, row.size, row.is_bullet


def _is_strong(row: Row) -> bool:
    is_label = words.LABELLED.match(row.text) or row.text.endswith((":", "："))
    return bool(row.level) or (
        (row.is_bold or row.size > 1.04) and not is_label and prose.width(row.text) < 160
    )


def _could_head(row: Row, kind: SectionKind, first: Row) -> bool:
    if not row.is_bullet:
        return _is_strong(row) or is_dated(row) or all(map(_is_terse, row.cells))
    if named := heads.field_of(row.cells[0]):
        return prose.width(named[1]) < 60
    # Where the section opens with a bullet, the entries themselves are a list.
    is_named = _is_strong(row) or (words.SCHOOL.search(row.text) if kind == "education" else is_dated(row))
    return first.is_bullet and bool(is_named) and row.is_bold == first.is_bold


def _starts(rows: list[Row], kind: SectionKind) -> list[int]:
    if not rows:
        return []
    could = [_could_head(row, kind, rows[0]) for row in rows]
    dated = [is_head and is_dated(row) for row, is_head in zip(rows, could, strict=True)]
    # How many rows stand above an entry's dates is learnt from the first.
    lead = next((at for at in range(min(len(rows), _MOST_HEAD_ROWS)) if dated[at] and all(could[:at])), None)
    starts = [0]
    for at in range(1, len(rows)):
        if not could[at]:
            continue
        since = range(max(starts[-1], at - _MOST_HEAD_ROWS), at)
        has_body = len(since) < at - starts[-1] or not all(could[one] for one in since)
        is_whole = has_body or any(dated[one] for one in since)
        ahead = range(at, min(len(rows), at + 1 + max(lead or 0, 2 * has_body)))
        to_dates = next((one - at for one in ahead if dated[one] and all(could[at:one])), None)
        row, head = rows[at], [rows[one] for one in since]
        if _repeats(row, head, kind) or (_is_strong(row) and _look(row) == _look(rows[0]) and row.level):
            starts.append(at)
        elif is_whole and to_dates is not None:
            names_them = words.is_organisation(row.text) and dates.is_only_dates(rows[at + to_dates].text)
            if to_dates <= (lead or 0) or _is_strong(row) or names_them:
                starts.append(at)
        elif has_body and _opens_undated(row, rows[0], rows[at - 1], kind, has_dates=lead is not None):
            starts.append(at)
    return starts


def _repeats(row: Row, head: list[Row], kind: SectionKind) -> bool:
    """A second school or a second 项目名称 cannot belong to the same entry."""

    def is_name(one: Row) -> bool:
        is_school = kind == "education" and re.search("universit|大学(?!生|英语)", one.text, re.IGNORECASE)
        return bool(is_school and not one.is_bullet) or (heads.field_of(one.cells[0]) or ("",))[0] == "name"

    return is_name(row) and any(map(is_name, head)) and is_name(head[0])


def _opens_undated(row: Row, first: Row, previous: Row, kind: SectionKind, *, has_dates: bool) -> bool:
    if named := heads.field_of(row.cells[0]):
        return named[0] == "name"
    if _look(row) != _look(first) or links.web_address(row.text) or heads.SCORE.match(row.text):
        return False
    if kind == "education":
        return words.SCHOOL.search(row.text) is not None or (row.is_bullet and _is_strong(row))
    if has_dates and kind != "projects":
        return words.is_organisation(row.text) and _is_strong(row)
    return _is_strong(row) or previous.is_bullet or prose.ends_sentence(previous.text)


def _head_length(rows: list[Row], kind: SectionKind) -> int:
    for at, row in enumerate(rows[:_MOST_HEAD_ROWS]):
        if not (_could_head(row, kind, rows[0]) or (at == 0 and not row.is_bullet and len(row.text) < 60)):
            return at
        if at and not _adds_to_head(heads.read(rows[:at], kind), row, kind):
            return at
    return min(len(rows), _MOST_HEAD_ROWS)


def _adds_to_head(entry: ResumeEntry, row: Row, kind: SectionKind) -> bool:
    if (is_dated(row) and not entry.end) or heads.field_of(row.cells[0]) or not entry.name:
        return True
    if any(
        words.is_place(cell) or links.web_address(cell) or dates.DURATION.fullmatch(cell)
        for cell in row.cells
    ):
        return True
    if kind == "education":
        return not (entry.role and entry.area) and not row.is_bullet
    is_role = words.ROLE.search(row.text) is not None and prose.width(row.cells[0]) < 60
    could_be_role = kind in _JOBS and prose.width(row.text) < 45 and not _PROJECT.search(row.text)
    return not entry.role and (is_role or could_be_role)


def _add_line(entry: ResumeEntry, row: Row, kind: SectionKind) -> None:
    labelled = words.LABELLED.fullmatch(row.text)
    if kind == "education" and not entry.score and (score := heads.SCORE.fullmatch(row.text)):
        entry.score = score[1]
    elif not entry.url and "/" in row.text and links.web_address(row.text):
        entry.url = row.text
    elif labelled and not entry.keywords and heads.KEYWORD_LABEL.fullmatch(labelled["label"]):
        entry.keywords = list(map(line, words.listed(labelled["value"].replace(" + ", ", "))))
    elif not (entry.end and dates.DURATION.fullmatch(row.text)):
        entry.lines.append(line(row.text, row.is_bullet))
