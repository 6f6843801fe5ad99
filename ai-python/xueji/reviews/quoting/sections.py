"""A material as a tree of sections. A question in the text opens one, just as a heading does."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from xueji.answers.lines import Line, linked_share
from xueji.library.evidence.source import Source
from xueji.reviews.quoting import markup
from xueji.reviews.quoting.cleaning import POINTER_SHARE, Piece
from xueji.reviews.quoting.standing import stands_alone
from xueji.text.blocks import MASK, Block
from xueji.text.terms import size

LONGEST_QUESTION_TOKENS = 80
# Below any heading.
_LABEL = 50
_IN_TEXT = 100
LONGEST_LABEL_TOKENS = 30

QUESTION_MARK = re.compile(r"(?:Q(?:uestion)?|问题?|题目?)\s*\d*\s*[:：.、]\s*", re.IGNORECASE)
_ANSWER_MARK = re.compile(r"(?:A(?:nswer)?|(?:参考|回)?答案?)\s*\d*\s*[:：]\s*|:{2,3}\s*", re.IGNORECASE)
_NUMBER = re.compile(r"(?:\d{1,3}[.、)）](?!\d)|[一二三四五六七八九十]+、)\s*\**")
_INLINE_ANSWER = re.compile(r"(?<=[?？]) ?:{2,3} ?")
_ENDS_ASKING = re.compile(r"[?？]\s*(?:[（(][^()（）]*[)）])?\W*\Z")
_ASKS = re.compile(
    r"^[\W\d]*(?:请|简单|简要|详细)*(?:说一?[说下]|讲一?[讲下]|谈一?[谈下]|聊一?[聊下]|介绍一?下"
    r"|解释一?下|简述|什么是|如何|怎[么样])"
    r"|为什么|为何|是什么|有哪些|有什么|[吗呢么]\Z"
    r"|^[\W\d]*(?:what|why|how|which|when|where) (?:is|are|do|does|can|should|would|happens)\b"
    r"|^[\W\d]*(?:explain|describe|compare|define|how to|when to) ",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Section:
    title: str
    level: int
    parent: "Section | None" = None
    # Of the heading or the question. None for the material itself.
    span: tuple[int, int] | None = None
    pieces: list[Piece] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        return 0 < self.level < _IN_TEXT

    @property
    def is_label(self) -> bool:
        return self.level == _LABEL

    @property
    def is_question(self) -> bool:
        return self.level == _IN_TEXT or (self.level > 0 and is_question(self.title))

    @property
    def end(self) -> int:
        """After its sub-sections."""
        own = self.pieces[-1].end if self.pieces else (self.span or (0, 0))[1]
        return max(own, self.children[-1].end if self.children else 0)

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


def is_question(text: str) -> bool:
    return bool(_ENDS_ASKING.search(text) or _ASKS.search(text) or QUESTION_MARK.match(text))


def tree_of(source: Source, pieces: Sequence[Piece], *, items_are_questions: bool) -> Section:
    heading = current = root = Section(source.title, 0)
    # The depth of a question that is one of a list of them. Only what is nested under it answers it.
    listed_at: int | None = None
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        # Under a question, numbered lines are the points of its answer.
        takes_labels = not items_are_questions and (heading.is_label or not heading.is_question)
        if takes_labels and _opens_with_label(source, piece, following):
            above = heading.parent if heading.is_label and heading.parent else heading
            heading = current = _open(above, piece.lines[:1], _LABEL)
            listed_at = None
            if told := _unmarked(piece.lines[1:]):
                current.pieces.append(Piece(replace(piece.block, kind="paragraph"), told))
            continue
        if piece.block.kind == "heading":
            while heading.parent and heading.level >= piece.block.level:
                heading = heading.parent
            heading = current = _open(heading, piece.lines, piece.block.level)
            listed_at = None
            continue
        for asked, told in _exchanges(source, piece, items_are_questions, takes_labels):
            if asked:
                follows_bare = current.level == _IN_TEXT and not current.pieces
                listed_at = piece.block.level if follows_bare or items_are_questions else None
                current = _open(heading, asked, _IN_TEXT)
            elif listed_at is not None and piece.block.level <= listed_at:
                current = current if _ANSWER_MARK.match(piece.text) or current.pieces else heading
                listed_at = None
            if told := _unmarked(told):
                block = replace(piece.block, kind="paragraph") if asked else piece.block
                follows_questions = bool(current.children)
                current.pieces.append(Piece(block, told, piece.follows_gap or follows_questions))
    return root


def _opens_with_label(source: Source, piece: Piece, following: Piece | None) -> bool:
    """A short line of its own with text after it, numbered or a question in bold, serves as a heading."""
    line, block = piece.lines[0], piece.block
    if block.kind not in ("paragraph", "item") or block.level > 1 or not line.opens_block:
        return False
    if size(line.text) > LONGEST_LABEL_TOKENS or re.search(r"[。.:：;；,，?？]\Z|[:：]", line.text):
        return False
    line_start = source.text.rfind("\n", max(0, line.start - 12), line.start) + 1 or max(0, line.start - 12)
    is_numbered = _NUMBER.match(source.text[line_start : line.end].lstrip("* "))
    has_text = piece.lines[1:] or (following and following.block.kind == "paragraph")
    is_listed = block.kind == "item" and not piece.lines[1:] and _follows_item(source, block)
    is_asked = markup.bold_opening(source, line.start, line.end) and is_question(line.text)
    return bool((is_numbered and has_text and not is_listed) or (is_asked and (following or piece.lines[1:])))


def _follows_item(source: Source, block: Block) -> bool:
    before = source.blocks_in((max(0, block.start - 20), block.start))
    return bool(before) and before[-1].kind == "item"


def _open(parent: Section, lines: Sequence[Line], level: int) -> Section:
    title = " ".join(line.text for line in lines)
    parent.children.append(Section(title, level, parent, (lines[0].start, lines[-1].end)))
    return parent.children[-1]


def _exchanges(
    source: Source, piece: Piece, items_are_questions: bool, items_may_ask: bool
) -> list[tuple[list[Line], list[Line]]]:
    """The piece as questions, each with the lines after it. The first may have no question."""
    if piece.block.kind not in ("paragraph", "item"):
        return [([], piece.lines)]
    if items_are_questions and piece.block.level == 1 and size(piece.text) <= LONGEST_QUESTION_TOKENS:
        last = max((at for at, line in enumerate(piece.lines) if is_question(line.text)), default=0)
        return [(piece.lines[: last + 1], piece.lines[last + 1 :])]
    exchanges: list[tuple[list[Line], list[Line]]] = [([], [])]
    for line in piece.lines:
        asked, told = exchanges[-1]
        opens_item = items_may_ask and piece.block.kind == "item" and line.opens_block
        if linked_share(line) > POINTER_SHARE and is_question(line.text):  # The title of something to read.
            break
        if mark := _INLINE_ANSWER.search(source.masked, line.start + 1, min(line.block.end, line.end + 4)):
            answer = [replace(line, start=mark.end())] if mark.end() < line.end else []
            exchanges.append(([replace(line, end=mark.start())], answer))
        elif (opens_item and _ENDS_ASKING.search(line.text)) or _puts_question(source, line, piece):
            exchanges.append(([line], []))
        elif asked and not told and _ENDS_ASKING.search(line.text):
            asked.append(line)
        else:
            told.append(line)
    return [exchange for exchange in exchanges if any(exchange)]


def _puts_question(source: Source, line: Line, piece: Piece) -> bool:
    """A question in the middle of prose is rhetorical. One that is put has a mark, or a line to itself."""
    before = source.masked[line.block.start : line.start].rstrip(f"{MASK} \t")
    if (before and not before.endswith("\n")) or size(line.text) > LONGEST_QUESTION_TOKENS:
        return False
    if re.match(r"(?:Q\d*|问)\s*[:：]", line.text):
        return True
    if not _ENDS_ASKING.search(line.text):
        return False
    # "Why is that?" only carries the explanation on.
    if line.block.kind == "paragraph" and not (stands_alone(line.text) or QUESTION_MARK.match(line.text)):
        return False
    after = source.masked[line.end : line.block.end].lstrip(f"{MASK} \t")
    return bool(
        not after
        or after.startswith("\n")
        or QUESTION_MARK.match(line.text)
        or markup.bold_opening(source, line.start, line.end)
        or all(_ENDS_ASKING.search(other.text) for other in piece.lines)
    )


def _unmarked(lines: list[Line]) -> list[Line]:
    if not lines or lines[0].block.kind == "code" or not (mark := _ANSWER_MARK.match(lines[0].text)):
        return lines
    first, *rest = lines
    if mark.end() == len(first.text):
        return rest
    colon = re.compile(rf"[:：]+[\s{MASK}]*").search(first.passage.masked, first.start, first.end)
    return [replace(first, start=colon.end() if colon else first.start), *rest]
