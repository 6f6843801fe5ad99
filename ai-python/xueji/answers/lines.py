"""A passage as the pieces that an answer may quote."""

from dataclasses import dataclass

from xueji.library.evidence.passages import Passage
from xueji.text.blocks import Block, unmask
from xueji.text.sentences import readable, sentences


@dataclass(frozen=True, eq=False)
class Line:
    """A sentence, a table row or a piece of code. Its span counts from the passage's start."""

    passage: Passage
    block: Block
    start: int
    end: int

    @property
    def text(self) -> str:
        masked = self.passage.masked[self.start : self.end]
        return unmask(masked) if self.block.kind == "code" else readable(masked)

    @property
    def opens_block(self) -> bool:
        return not unmask(self.passage.masked[self.block.start : self.start])


def lines_of(passage: Passage) -> list[Line]:
    """Headings are left out: they name an answer, and are not one."""
    return [
        Line(passage, block, start, end)
        for block in passage.blocks
        if block.kind != "heading"
        for start, end in sentences(passage.masked, block)
    ]
