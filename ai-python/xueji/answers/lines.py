"""A passage as the pieces that an answer may quote."""

import re
from dataclasses import dataclass
from functools import cached_property

from xueji.library.evidence.passages import Passage
from xueji.text.asides import CREDIT, POINTER, READING_LIST
from xueji.text.blocks import Block, unmask
from xueji.text.sentences import readable, sentences
from xueji.text.terms import terms

LINKED_SHARE = 0.45
LONGEST_LINK_TEXT = 200

_LINK_TEXT = re.compile(r"\[([^\[\]]++)\][(\]]")
_OTHER_LINK = re.compile("</a>|https?://")


@dataclass(frozen=True, eq=False)
class Line:
    """A sentence, a table row or a piece of code. Its span counts from the passage's start."""

    passage: Passage
    block: Block
    start: int
    end: int

    @cached_property
    def text(self) -> str:
        masked = self.passage.masked[self.start : self.end]
        return unmask(masked) if self.block.kind == "code" else readable(masked)

    @property
    def introduces(self) -> bool:
        return self.block.kind == "heading" or self.text.endswith((":", "："))

    @property
    def closes_block(self) -> bool:
        return not unmask(self.passage.masked[self.end : self.block.end])

    @property
    def opens_block(self) -> bool:
        return not unmask(self.passage.masked[self.block.start : self.start])


def statements(passage: Passage) -> list[Line]:
    """The lines that say something. A heading, a question or a link only points to an answer."""
    if passage.headings and READING_LIST.fullmatch(passage.headings[-1]):
        return []
    lines = (
        Line(passage, block, start, end)
        for block in passage.blocks
        if block.kind != "heading"
        for start, end in sentences(passage.masked, block)
    )
    return [line for line in lines if line.block.kind == "code" or not _only_points(line)]


def heading_of(passage: Passage) -> list[Line]:
    """The last of those that the passage opens with."""
    opening = [block for block in passage.blocks if block.kind == "heading"][-1:]
    return [Line(passage, block, *span) for block in opening for span in sentences(passage.masked, block)]


def _only_points(line: Line) -> bool:
    share = linked_share(line)
    if line.text.endswith(("?", "？")) or not terms(line.text) or share > LINKED_SHARE:
        return True
    # With no link, such words may open a fact: "Source: the node that sends", "This article shows that…".
    has_a_link = share > 0 or _OTHER_LINK.search(line.passage.snippet, line.start, line.end + len("</a>"))
    return bool(has_a_link and (CREDIT.match(line.text) or POINTER.search(line.text)))


def linked_share(line: Line) -> float:
    """It looks to each side, since a link's text may hold the end of a sentence."""
    start = max(line.block.start, line.start - LONGEST_LINK_TEXT)
    end = min(line.block.end, line.end + LONGEST_LINK_TEXT)
    links = (link.span(1) for link in _LINK_TEXT.finditer(line.passage.snippet, start, end))
    linked = sum(max(0, min(last, line.end) - max(first, line.start)) for first, last in links)
    return linked / (len(line.text) or 1)
