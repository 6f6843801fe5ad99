"""A model says which rows are what. Code copies the text, and takes no value that its rows do not hold."""

import asyncio
import re
from collections.abc import Callable

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.structured import structured
from xueji.inference.prompts import render
from xueji.resumes import wording
from xueji.resumes.contacts import Masker
from xueji.resumes.document import ResumeDocument, ResumeEntry, ResumeSection, SectionKind
from xueji.resumes.importing import dates
from xueji.resumes.importing.fitting import fitted, line
from xueji.resumes.importing.layout import header, heads, titles
from xueji.resumes.importing.rows import Read, Row
from xueji.runtime.errors import Invalid

# Of the file's text, the share that a model may leave unplaced beyond what the rules did.
_MOST_LEFT = 0.2
_FILLER = re.compile(r"\b(?:at|in|of|GPA)\b|绩点", re.IGNORECASE)


class _Entry(BaseModel):
    head: list[int] = []
    name: str = ""
    role: str = ""
    area: str = ""
    place: str = ""
    url: str = ""
    score: str = ""
    period: str = ""
    keywords: list[str] = []
    lines: list[int] = []


class _Section(BaseModel):
    kind: SectionKind
    title: int | None = None
    entries: list[_Entry]


class _Arrangement(BaseModel):
    sections: list[_Section]


async def arranged(caller: Caller, read: Read) -> ResumeDocument:
    masker, rows = Masker(read.document), _without_personal(read.rows)
    shown = [(number, row.is_bullet, masker.mask(" | ".join(row.cells))) for number, row in enumerate(rows)]
    reply = await structured(caller, render("resumes/arrange", rows=shown), _Arrangement)
    document = await asyncio.to_thread(_built, reply, rows, read.document, masker.unmask)
    left, left_by_rule = (sum(len(one.text) for one in made.unplaced) for made in (document, read.document))
    if left > left_by_rule + _MOST_LEFT * sum(len(row.text) for row in rows):
        raise Invalid(
            "UNSUPPORTED_ARRANGEMENT",
            "Too much of the model's reading was missing, or was not found in the file.",
            "模型的读取结果遗漏过多，或在文件中找不到依据。",
        )
    return document


def _without_personal(rows: list[Row]) -> list[Row]:
    """A row that the rules read wholly as the name or personal details is not sent at all."""
    personal = [row for part in titles.parts(rows) if part.kind == "basics" for row in part.rows]
    top = header.read(personal)
    left = [*top.summary, *top.unplaced]
    known = {row for row in personal if not any(text in row.text for text in left)}
    return [row for row in rows if row not in known and titles.kind_of(row.text) != "basics"]


def _built(
    reply: _Arrangement, rows: list[Row], by_rule: ResumeDocument, unmask: Callable[[str], str]
) -> ResumeDocument:
    unused = dict(enumerate(rows))
    # What no value has yet been taken from, of the rows that are heads.
    rests: dict[int, str] = {}

    def take(value: str, head: list[int]) -> str:
        letters = "".join(unmask(value).replace("|", "").split())
        if not 0 < len(letters) <= 300:
            return ""
        pattern = re.compile(
            r"(?<![A-Za-z0-9])" + r"[\s|]*".join(map(re.escape, letters)) + "(?![A-Za-z0-9])"
        )
        for number in (number for number in head if number in rests):
            if found := pattern.search(rests[number]) or pattern.search(rows[number].text):
                rests[number] = rests[number].replace(found[0], "\t", 1)
                return found[0].replace("\t", " ")
        return ""

    def entry_of(given: _Entry) -> ResumeEntry:
        entry = ResumeEntry()
        entry.lines = [line(row.text, row.is_bullet) for at in given.lines if (row := unused.pop(at, None))]
        rests.update({at: row.text for at in given.head if (row := unused.pop(at, None))})
        for name in ("url", "name", "role", "area", "place", "score"):
            setattr(entry, name, take(getattr(given, name), given.head))
        entry.keywords = [line(word) for one in given.keywords if (word := take(one, given.head))]
        written = take(given.period, given.head)
        period = dates.period_in(written) if dates.is_only_dates(written) else None
        entry.start, entry.end = period[:2] if period else ("", written)
        return entry

    document = by_rule.model_copy(update={"sections": []})
    for section in reply.sections:
        row = unused.pop(section.title, None) if section.title is not None else None
        title = row.text if row else wording.SECTION_TITLES[section.kind].said_in(document.language)
        entries = [
            one for one in map(entry_of, section.entries) if one.title or one.lines or one.keywords or one.end
        ]
        if entries or row:
            document.sections.append(
                ResumeSection.model_construct(kind=section.kind, title=title, entries=entries)
            )
    left = {at: row.text for at, row in unused.items()} | {at: _words_in(rest) for at, rest in rests.items()}
    document.unplaced = [line(left[at]) for at in sorted(left) if left[at]]
    return fitted(document)


def _words_in(rest: str) -> str:
    """Without the labels and punctuation that stood between the values."""
    pieces = (piece.strip(" ,，、;；:：|｜-–—·/()（）") for piece in rest.split("\t"))
    return " ".join(
        piece
        for piece in pieces
        if any(map(str.isalnum, _FILLER.sub("", piece)))
        and not any(one.fullmatch(piece) for one in (heads.FIELD_LABEL, heads.KEYWORD_LABEL, dates.DURATION))
    )
