"""What a section is made of. Each part can be written at several lengths, and none is ever cut through."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from xueji.answers.lines import Line, linked_share
from xueji.library.evidence.source import Source
from xueji.reviews.quoting import markup
from xueji.reviews.quoting.cleaning import POINTER_SHARE, Piece
from xueji.reviews.quoting.sections import Section
from xueji.text.sentences import Span
from xueji.text.terms import is_chinese, size

LABEL_TOKENS = 20
# Whole; its outer items whole; their first sentences; their labels.
DETAILS = range(4)

# Punctuation that is a title's subject and not its ornament: "== and equals()", ".NET", "#include".
_CODE = r"[-+*/%=!<>&|^~?:]{1,3} ?(?:[和与、]|运算符|(?:and|or|vs|operator)\b)|\.[A-Za-z]|[#*]{1,2}[a-z]"
NUMBERING = re.compile(
    rf"\A(?>(?!{_CODE})[^\w`(（\[@$\"“]|\ufe0f)*+"
    r"(?:(?:\d{1,2}(?>\.\d+)*+[.、)）](?!\d)|\d{1,2}(?:\.\d+)+ |[(（]\d+[)）]|[一二三四五六七八九十]+、)\s*)?"
)
LABELLED = re.compile(
    r"(?P<label>(?:[^:：。，,（(]|[（(][^（()）]*[)）]){1,60}?)\s*(?:：|:\s|\s[-–—]\s|——)\s*(?P<rest>.+)"
)
_LEADS_ON = re.compile(r"[:：]\Z|(?:如下|as follows)(?:所示)?\W?\Z", re.IGNORECASE)


@dataclass
class Entry:
    """An item of a list, with what is nested under it."""

    sentences: list[str]
    nested: list[tuple[int, str]] = field(default_factory=list)

    def written(self, detail: int) -> str:
        first = self.sentences[0]
        if detail == 3:
            return found["label"] if (found := LABELLED.match(first)) else first.rstrip(":：")
        if detail == 0 or (self.nested and size(joined(self.sentences)) < LABEL_TOKENS / 2):
            nested = [f"{'    ' * depth}- {text}" for depth, text in self.nested if not detail or depth == 1]
            return "\n".join([joined(self.sentences).rstrip("" if nested else ":："), *nested])
        said = found["rest"] if (found := LABELLED.match(first)) else first
        kept = self.sentences if detail == 1 else self.sentences[: 1 + (size(said) < LABEL_TOKENS * 0.7)]
        return joined([text for text in kept if not leads_on(text)] or kept[:1]).rstrip(":：")


@dataclass
class Part:
    kind: Literal["prose", "list", "table", "code"]
    pieces: list[Piece]
    span: Span
    # Of prose, its sentences. Of a table or code, the whole of it.
    texts: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    is_numbered: bool = False
    # Of a table that lists things, their names: they stand for it where it is too long.
    row_labels: list[str] = field(default_factory=list)

    @property
    def follows_gap(self) -> bool:
        return bool(self.pieces) and self.pieces[0].follows_gap

    def written(self, detail: int = 0) -> str:
        if self.row_labels and detail == DETAILS[-1]:
            return ("、" if is_chinese(self.texts[0]) else ", ").join(self.row_labels)
        return joined(self.texts) + "\n".join(
            f"{f'{number}.' if self.is_numbered else '-'} {entry.written(detail)}"
            for number, entry in enumerate(self.entries, 1)
        )


def joined(sentences: Sequence[str]) -> str:
    return "".join(text + ("" if text.endswith(tuple("。！？：；")) else " ") for text in sentences).rstrip(
        " "
    )


def leads_on(text: str) -> bool:
    return _LEADS_ON.search(text) is not None


def parts_of(source: Source, section: Section) -> list[Part]:
    parts: list[Part] = []
    for kind, run in groupby(section.pieces, lambda piece: piece.block.kind):
        pieces = list(run)
        if kind == "row":
            parts += [_table(source, rows) for rows in _tables(pieces) if rows[1:] and not _are_links(rows)]
        elif kind == "item":
            parts += _list(source, pieces)
        else:
            parts += [part for piece in pieces if (part := _single(source, piece)).texts]
    return _with_labels_as_list(source, parts)


def outline_of(source: Source, section: Section) -> list[Part]:
    """Its sub-sections as one list."""
    entries = []
    for child in section.children:
        opening = next(iter(parts_of(source, child)), None)
        lead = opening.texts[:1] if opening and opening.kind == "prose" else []
        if opening and opening.entries:
            labels = [entry.written(DETAILS[-1]).rstrip("。.；;") for entry in opening.entries]
            lead = [("、" if is_chinese(child.title) else ", ").join(labels)]
        if not child.is_question:
            entries.append(_labelled(NUMBERING.sub("", child.title), lead))
        elif lead and not leads_on(lead[0]):
            entries.append(Entry(lead))
    start = (section.children[0].span or (0, 0))[0] if entries else 0
    return [Part("list", [], (start, section.end), entries=entries)] if entries else []


def _sentences(source: Source, lines: Sequence[Line]) -> list[str]:
    return [markup.inline(source, line.start, line.end) for line in lines]


def _span(pieces: Sequence[Piece]) -> Span:
    return pieces[0].start, pieces[-1].end


def _single(source: Source, piece: Piece) -> Part:
    if piece.block.kind == "code":
        return Part("code", [piece], _span([piece]), [markup.code(source, piece.block)])
    told = [line for line in piece.lines if not line.text.endswith(("?", "？"))]
    kept = Piece(piece.block, told or piece.lines, piece.follows_gap)
    return Part("prose", [kept], _span([kept]), _sentences(source, told))


def _tables(rows: Sequence[Piece]) -> list[list[Piece]]:
    tables: list[list[Piece]] = []
    for row in rows:
        if row.block.level or not tables:
            tables.append([])
        tables[-1].append(row)
    return tables


def _table(source: Source, rows: list[Piece]) -> Part:
    labels = [markup.cells(source, row.block)[0] for row in rows[1:]]
    text = markup.table(source, [row.block for row in rows])
    return Part("table", rows, _span(rows), [text], row_labels=list(filter(None, labels)))


def _are_links(pieces: Sequence[Piece], share: float = POINTER_SHARE / 3) -> bool:
    return sum(linked_share(piece.lines[0]) > share for piece in pieces) * 2 > len(pieces)


def _list(source: Source, items: list[Piece]) -> list[Part]:
    top = items[0].block.level
    if _are_links([item for item in items if item.block.level <= top], POINTER_SHARE):
        return []
    entries: list[Entry] = []
    for item in items:
        sentences = _sentences(source, item.lines)
        if item.block.level <= top:
            entries.append(Entry(sentences))
        else:
            entries[-1].nested.append((item.block.level - top, joined(sentences).rstrip(":：")))
    marker = source.text[max(0, items[0].block.start - 6) : items[0].block.start]
    is_numbered = re.search(r"\d[.)、]\s*\Z", marker) is not None
    return [Part("list", items, _span(items), entries=entries, is_numbered=is_numbered)]


def _labelled(label: str, lead: Sequence[str]) -> Entry:
    label = label.rstrip(":：。 ")
    # A long lead-in says something before it leads on.
    if not lead or (leads_on(lead[0]) and size(lead[0]) < LABEL_TOKENS * 0.7):
        return Entry([label])
    return Entry([f"{label}{'：' if is_chinese(label + lead[0]) else ': '}{lead[0]}", *lead[1:]])


def _with_labels_as_list(source: Source, parts: list[Part]) -> list[Part]:
    """Numbered points that are spread over paragraphs, each with its explanation, are a list too."""
    places = [place for place, part in enumerate(parts) if _is_point(source, part)]
    if len(places) < 2:
        return parts
    entries = []
    for place in places:
        part, following = parts[place], parts[place + 1 : place + 2]
        first, *rest = part.entries[0].sentences if part.entries else part.texts
        first = NUMBERING.sub("", first)
        if not rest and size(first) <= LABEL_TOKENS and following and place + 1 not in places:
            entries.append(_labelled(first, following[0].texts if following[0].kind == "prose" else []))
        else:
            entries.append(Entry([first, *rest]))
    listed = parts[places[0] : places[-1] + 2]
    span = listed[0].span[0], listed[-1].span[1]
    pieces = [piece for part in listed for piece in part.pieces]
    before = parts[: places[0]]
    if before and len(before[-1].entries) == len(entries):  # It only announced them.
        before.pop()
    return [*before, Part("list", pieces, span, entries=entries, is_numbered=True)]


def _is_point(source: Source, part: Part) -> bool:
    if part.kind == "list":
        return part.is_numbered and len(part.entries) == 1
    return part.kind == "prose" and bool(
        re.match(
            r"\d{1,2}[、.)）](?!\d)|[(（]\d+[)）]|[一二三四五六七八九十]、|\w{2}\s?[一二三四五六\d][:：]",
            part.texts[0],
        )
    )
