"""A passage as the pieces that an answer may quote."""

import re
from dataclasses import dataclass
from functools import cached_property

from xueji.library.evidence.passages import Passage
from xueji.text.blocks import Block, unmask
from xueji.text.sentences import readable, sentences
from xueji.text.terms import terms

LINKED_SHARE = 0.45

_LINK_TEXT = re.compile(r"\[([^\[\]]++)\][(\]]")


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
        return self.text.endswith((":", "："))

    @property
    def closes_block(self) -> bool:
        return not unmask(self.passage.masked[self.end : self.block.end])

    @property
    def opens_block(self) -> bool:
        return not unmask(self.passage.masked[self.block.start : self.start])


def statements(passage: Passage) -> list[Line]:
    """The lines that say something. A heading, a question or a link only points to an answer."""
    lines = (
        Line(passage, block, start, end)
        for block in passage.blocks
        if block.kind != "heading"
        for start, end in sentences(passage.masked, block)
    )
    return [line for line in lines if line.block.kind == "code" or not _only_points(line)]


def _only_points(line: Line) -> bool:
    return line.text.endswith(("?", "？")) or not terms(line.text) or linked_share(line) > LINKED_SHARE


def linked_share(line: Line) -> float:
    # A little to each side, since a line leaves out the markup at its ends.
    source = line.passage.snippet[max(line.block.start, line.start - 2) : min(line.block.end, line.end + 2)]
    return sum(map(len, _LINK_TEXT.findall(source))) / (len(line.text) or 1)
