"""Finds the headings among paragraphs, and their levels: by the outline, the type and the numbering."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from xueji.parsing import prose
from xueji.parsing.pdf.characters import ordinary
from xueji.parsing.pdf.paragraphs import Paragraph

# For each page, the level of each bookmark that points to it, by `title_key`.
Outline = Mapping[int, Mapping[str, int]]

_DEEPEST = 6
_LARGER = 1.12
_DECIMAL = re.compile(r"\d{1,2}((?:\.\d{1,2})*)[.、]?\s*(?=[^\W\d])")
_NUMBERING = re.compile(r"^(?:(?:chapter|part|appendix) \w{1,4}\b|第.{1,4}?[章节]|[a-z](?=[ .]))?[\d. ]*")
_CAPTION = re.compile(r"(?:Fig(?:ure|\.)?|Table|Listing|图|表) ?\d")
_WORD = re.compile(r"[^\W\d_]{2}|[\u4e00-\u9fff] [\u4e00-\u9fff]")


class _Look(NamedTuple):
    """Sorts from the most prominent."""

    negative_size: float
    number_depth: int
    is_light: bool


def title_key(title: str) -> str:
    """A bookmark often leaves out the number that its heading has."""
    title = ordinary(title).casefold()
    return "".join(filter(str.isalnum, _NUMBERING.sub("", title) or title))


def heading_levels(placed: Sequence[tuple[int, Paragraph]], outline: Outline) -> list[int]:
    """For each paragraph, given with its page, its level as a heading, or 0."""
    listed = _bookmarked(placed, outline)
    looks = {index: _look(placed[index][1]) for index in {*listed, *_prominent(placed)}}
    known = {looks[index]: level for index, level in reversed(listed.items())}
    # A look that the outline does not use ranks just under the next more prominent one.
    # Those of a title page, which are larger than any in the outline, must not enclose its chapters.
    ranks, rank = {}, 0.0
    greatest = min(known, default=_Look(-math.inf, 0, False))
    for look in sorted(set(looks.values())):
        rank = ranks[look] = 1 if look < greatest else known.get(look, rank + 0.01)
    headings = {index: listed.get(index, ranks[looks[index]]) for index in sorted(looks, reverse=True)}
    # An author or a date in large type heads nothing: a greater heading follows at once.
    kept: dict[int, float] = {}
    next_rank = math.inf
    for index, rank in headings.items():
        if index + 1 not in headings or placed[index + 1][0] != placed[index][0]:
            next_rank = math.inf
        if index in listed or rank <= next_rank:
            kept[index] = next_rank = rank
    return _nested(kept, len(placed))


def _nested(ranks: Mapping[int, float], count: int) -> list[int]:
    """A heading's level is one more than the number of greater ones that it lies under."""
    levels = [0] * count
    above: list[float] = []
    for index in sorted(ranks):
        above = [*(rank for rank in above if rank < ranks[index]), ranks[index]]
        levels[index] = min(len(above), _DEEPEST)
    return levels


def _prominent(placed: Sequence[tuple[int, Paragraph]]) -> Iterator[int]:
    sizes: Counter[float] = Counter()
    bold = 0
    for _, paragraph in placed:
        if paragraph.kind not in ("row", "code"):
            sizes[paragraph.style.size] += len(paragraph.text)
            bold += len(paragraph.text) * paragraph.style.bold
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    bold_stands_out = 2 * bold < sizes.total()
    return (index for index, (_, p) in enumerate(placed) if _stands_out(p, body_size, bold_stands_out))


def _bookmarked(placed: Sequence[tuple[int, Paragraph]], outline: Outline) -> dict[int, int]:
    """Levels by index. Where a page repeats a bookmark's words, the heading is the most prominent of them."""
    matches = defaultdict(list)
    for index, (page, paragraph) in enumerate(placed):
        if (
            page in outline
            and paragraph.line_count <= 3
            and (key := title_key(paragraph.text)) in outline[page]
        ):
            matches[page, key].append((-paragraph.style.size, not paragraph.style.bold, index))
    return {min(found)[-1]: outline[page][key] for (page, key), found in matches.items() if key}


def _stands_out(paragraph: Paragraph, body_size: float, bold_stands_out: bool) -> bool:
    text, style = paragraph.text, paragraph.style
    if paragraph.kind in ("row", "code") or paragraph.line_count > 3 or style.size < 0.95 * body_size:
        return False
    if not _WORD.search(text) or _CAPTION.match(text) or "… " in text or text[0] in "•●○◦▪■-–":
        return False
    if style.size >= _LARGER * body_size:
        return prose.width(text) <= 160 and not text.endswith(tuple(".,;。，；"))
    if paragraph.line_count > 1 or not prose.could_be_heading(text):
        return False
    return bool(prose.heading_rank(text)) or (style.bold and bold_stands_out and text[-1] not in ":：")


def _look(paragraph: Paragraph) -> _Look:
    depth = prose.heading_rank(paragraph.text)
    if depth is None:
        decimal = _DECIMAL.match(paragraph.text)
        depth = 6 + decimal[1].count(".") if decimal else 0
    return _Look(-paragraph.style.size, depth, not paragraph.style.bold)
