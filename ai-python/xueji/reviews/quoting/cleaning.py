"""Takes navigation, adverts and filler out of a material. What is left keeps its offsets."""

import re
from dataclasses import dataclass

from xueji.answers.lines import Line, linked_share
from xueji.library.evidence.source import Source
from xueji.text.asides import ASIDE, SIDE_SECTION
from xueji.text.blocks import Block
from xueji.text.sentences import sentences
from xueji.text.terms import terms

# A sentence with more of its words in links than this is a pointer.
POINTER_SHARE = 0.6
_WHAT_IS_TESTED = re.compile(
    r"(?:面试官[^。\n]{0,8}(?:想看|想了解|想知道|考察)"
    r"|\binterviewers? (?:wants? to (?:see|know)|(?:is|are) testing))"
    r"[^。.\n]{0,20}[:：]\W{0,4}\Z",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Piece:
    """A block, and those of its sentences that say something."""

    block: Block
    lines: list[Line]
    # Something was left out between this and the piece before, so a lead-in there does not lead here.
    follows_gap: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def start(self) -> int:
        return self.block.start if self.lines[0].opens_block else self.lines[0].start

    @property
    def end(self) -> int:
        return self.block.end if self.lines[-1].closes_block else self.lines[-1].end


def pieces_of(source: Source) -> list[Piece]:
    pieces: list[Piece] = []
    side_level: int | None = None
    last_end = 0
    is_in_aside = False
    for block in source.blocks:
        if block.kind == "heading" and (side_level is None or block.level <= side_level):
            title = Line(source.whole, block, block.start, block.end).text
            is_title = block is source.blocks[0] and block.level == 1
            side_level = block.level if SIDE_SECTION.fullmatch(title) and not is_title else None
        if block.kind != "item":
            is_in_aside = _leads_into_an_aside(source, block)
        elif is_in_aside:
            continue
        if side_level is None and (lines := _kept_lines(source, block)):
            between = source.text[last_end : block.start]
            has_gap = bool(re.search(r"!\[|<img|\w{2}.*\n.*\w{2}", between, re.DOTALL)) or bool(
                source.blocks_in((last_end, block.start))
            )
            pieces.append(Piece(block, lines, has_gap))
            last_end = block.end
    return pieces


def _leads_into_an_aside(source: Source, block: Block) -> bool:
    """The list after "The interviewer wants to see:" is about the question, and does not answer it."""
    return block.kind == "paragraph" and bool(_WHAT_IS_TESTED.search(source.text[block.start : block.end]))


def _kept_lines(source: Source, block: Block) -> list[Line]:
    if block.kind not in ("paragraph", "item"):
        return [Line(source.whole, block, block.start, block.end)]
    lines = [Line(source.whole, block, *span) for span in sentences(source.masked, block)]
    # A list's item may well be a name that links somewhere; `parts` judges the list as a whole.
    return [
        line
        for line in lines
        if terms(line.text)
        and not (line.text.isdigit() and source.text[line.start - 1] in ">[^")  # A footnote's mark.
        and (not ASIDE.search(line.text) or (block.kind == "item" and line.text.endswith(("?", "？"))))
        and (block.kind == "item" or linked_share(line) <= POINTER_SHARE)
    ]
