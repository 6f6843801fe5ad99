"""Sections that are lists: skills, languages, awards and the like."""

import re

from xueji.parsing import prose
from xueji.resumes.document import ResumeEntry, SectionKind
from xueji.resumes.importing import dates
from xueji.resumes.importing.fitting import line
from xueji.resumes.importing.layout import words
from xueji.resumes.importing.rows import Row

_SENTENCE = re.compile(
    r"熟[悉练]|掌握|了解|精通|具[备有]|能够|擅长|，.*。$|\b(?:with|of|in|using|to|at|am|have)\b|^I [a-z]"
)
_ASIDE = re.compile(r"[(（][^()（）]{0,40}[)）]")
_COLUMN_NAME = re.compile(
    r"area|category|type|skills?|tools|technologies|languages?|level|proficiency|years"
    r"|类别|分类|方向|技能(?:名称)?|技术栈?|语[言种]|(?:掌握|熟练)程?度",
    re.IGNORECASE,
)
_LEVELLED = re.compile(r"([^()（）]{2,30}?) ?(?:[(（]([^()（）]+)[)）]| [-–—] (.+))")
_DASHED = re.compile(r"([^,，、]{2,30}?) [-–—] ((?:(?! [-–—] ).)+)")
_KEYWORD_WIDTH, _NAME_WIDTH = 45, 110


def prose_entry(rows: list[Row]) -> list[ResumeEntry]:
    return [ResumeEntry(lines=[line(row.text, row.is_bullet) for row in rows])] if rows else []


def skill_entries(rows: list[Row], kind: SectionKind) -> list[ResumeEntry]:
    entries: list[ResumeEntry] = []
    is_table = len(rows) > 1 and len(rows[0].cells) > 1 and all(map(_COLUMN_NAME.fullmatch, rows[0].cells))
    rows = rows[1:] if is_table else rows
    is_open = False  # The last entry takes what follows.
    for at, row in enumerate(rows):
        label, text = _labelled(row, is_table=is_table)
        items = words.listed(text)
        is_sentence = _SENTENCE.search(_ASIDE.sub("", text))
        is_list = all(prose.width(item) <= _KEYWORD_WIDTH for item in items) and not is_sentence
        heads_next = at + 1 < len(rows) and (
            row.level or row.is_bold > rows[at + 1].is_bold or text[-1] in ":："
        )
        if not label and heads_next and len(items) == 1 and is_list:
            entries.append(ResumeEntry(name=text.rstrip(":：")))
            is_open = True
        elif kind == "languages" and label and len(text) < _NAME_WIDTH:
            entries.append(ResumeEntry(name=label, role=text))
            is_open = False
        elif kind == "languages" and is_list:
            entries += map(_language, items)
            is_open = False
        elif label and is_list:
            entries.append(ResumeEntry(name=label, keywords=list(map(line, items))))
            is_open = False
        else:
            if not is_open:
                entries.append(ResumeEntry())
                is_open = True
            if is_list:
                entries[-1].keywords += map(line, items)
            else:
                entries[-1].lines.append(line(row.text, row.is_bullet))
    return entries


def _labelled(row: Row, *, is_table: bool) -> tuple[str, str]:
    if labelled := words.LABELLED.fullmatch("\t".join(row.cells)):
        return labelled["label"], labelled["value"]
    if (dashed := _DASHED.fullmatch(row.text)) and len(words.listed(dashed[2])) > 1:
        return dashed[1], dashed[2]
    if len(row.cells) == 2 and len(row.cells[0]) < 30:
        label, text = row.cells
        if is_table or row.is_bold or len(words.listed(text)) > 1:
            return label, text
    return "", "\t".join(row.cells)


def _language(text: str) -> ResumeEntry:
    levelled = _LEVELLED.fullmatch(text)
    return (
        ResumeEntry(name=levelled[1], role=levelled[2] or levelled[3]) if levelled else ResumeEntry(name=text)
    )


def dated_entries(rows: list[Row]) -> list[ResumeEntry]:
    """An entry to a row, unless the section sets some rows off as the heads of others."""
    entries: list[ResumeEntry] = []
    for row in rows:
        entry, first = _dated(row), rows[0]
        is_under = (
            (first.level and not row.level) or first.is_bold > row.is_bold or row.is_bullet > first.is_bullet
        )
        if entries and not entry.name and not entry.lines and not entries[-1].end:
            entries[-1].start, entries[-1].end = entry.start, entry.end
        elif entries and not entries[-1].name and not entries[-1].lines and not entry.end:
            entries[-1].name, entries[-1].lines = entry.name, entry.lines
        elif entries and is_under and not (entry.end and entries[-1].end):
            entries[-1].lines.append(line(row.text, row.is_bullet))
        else:
            entries.append(entry)
    return entries


def _dated(row: Row) -> ResumeEntry:
    entry, cells = ResumeEntry(), list(row.cells)
    for at, cell in enumerate(cells):
        if (period := dates.period_in(cell)) and dates.is_at_edge(period, cell) and not entry.end:
            entry.start, entry.end = period.start, period.end
            before, after = cell[: period.span[0]], cell[period.span[1] :]
            cells[at] = (before.rstrip(" (（[【") + after.lstrip(" )）]】")).strip(" ,，|:：-–—")
    text = " ".join(filter(None, cells))
    if prose.width(text) > _NAME_WIDTH:
        entry.lines = [line(text, row.is_bullet)]
    else:
        entry.name = text
    return entry
