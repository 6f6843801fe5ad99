"""Finds sentences in masked text, as spans, so that a quote is always a slice of the source."""

import re
from collections.abc import Iterator
from itertools import pairwise

from xueji.text.blocks import MASK, Block, unmask
from xueji.text.terms import CJK

Span = tuple[int, int]

# A longer run with no full stop is cut at a clause, or failing that anywhere.
MAX_SENTENCE_CHARACTERS = 450
# A line that was wrapped is longer than this, in UTF-8 bytes. A shorter one was ended on purpose.
_WRAPPED_LINE_BYTES = 55

_CLOSERS = f"[\"'”’）)\\]】」』》{MASK}]*+"
_END = re.compile(
    rf"[。！？]++{_CLOSERS}"
    rf"|(?<![.!?])[.!?]++{_CLOSERS}(?=[\s{MASK}]++[^a-z])"
    rf"|(?<=[{CJK}])[!?]++{_CLOSERS}"
    r"|\n"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|[Ee]\.g|[Ii]\.e|vs|cf|al|approx|Mrs?|Ms|Dr|Prof|St|Jr|Fig|Eq|No|Vol|Inc|Ltd|Rev|ca?)"
    r"|(?:^|\n)\x01*\d{1,2})\.\Z"
)
_GOES_ON = re.compile(rf"[,，、][\s{MASK}]*\Z|\n[\s{MASK}]*[a-z]")
_CUTS = [re.compile(marks) for marks in (r"[;；\n]", r"[,，、:：]", r"\s")]
_VISIBLE = re.compile(rf"[^\s{MASK}](?:.*[^\s{MASK}])?", re.DOTALL)
_BREAK_IN_CHINESE = re.compile(rf"(?<=[{CJK}，。、；：！？])\n[ \t]*(?=[{CJK}])")


def sentences(masked: str, block: Block) -> list[Span]:
    """A block's quotable pieces: the sentences of prose, and code, a row or a heading whole if it fits."""
    text = masked[block.start : block.end]
    ends = list(_sentence_ends(text)) if block.kind in ("paragraph", "item") else []
    return [
        (block.start + visible.start(), block.start + visible.end())
        for whole in pairwise([0, *ends, len(text)])
        for piece in _within_limit(text, *whole)
        if (visible := _VISIBLE.search(text, *piece))
    ]


def readable(masked: str) -> str:
    """Masked prose on one line."""
    return " ".join(_BREAK_IN_CHINESE.sub("", unmask(masked)).split())


def _sentence_ends(text: str) -> Iterator[int]:
    line_start = 0
    for end in _END.finditer(text):
        if end[0] == "\n":
            line = unmask(text[line_start : end.start()])
            line_start = end.end()
            around = line[-1:], text[end.start() : end.start() + 20]
            if len(line.encode()) < _WRAPPED_LINE_BYTES and not any(map(_GOES_ON.match, around)):
                yield end.end()
        elif not _ABBREVIATION.search(text, max(0, end.start() - 8), end.end()):
            yield end.end()


def _within_limit(text: str, start: int, end: int) -> Iterator[Span]:
    """Markup does not count, or a sentence with two long links would be cut."""
    while (limit := _after_visible(text, start, end, MAX_SENTENCE_CHARACTERS)) < end:
        floor = start + (limit - start) // 3
        cut = next(
            (marks[-1].end() for cuts in _CUTS if (marks := list(cuts.finditer(text, floor, limit)))), limit
        )
        yield start, cut
        start = cut
    yield start, end


def _after_visible(text: str, start: int, end: int, count: int) -> int:
    while count and start < end:
        start, count = start + count, text.count(MASK, start, start + count)
    return start
