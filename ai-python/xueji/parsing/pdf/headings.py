"""Finds the headings among paragraphs, and their levels: by the outline, the type and the numbering."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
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


def heading_levels(placed: Sequence[tuple[int, Paragraph]], outline: Outline, body_size: float) -> list[int]:
    """For each paragraph, given with its page, its level as a heading, or 0."""
    bold = sum(len(paragraph.text) for _, paragraph in placed if paragraph.style.bold)
    bold_stands_out = 2 * bold < sum(len(paragraph.text) for _, paragraph in placed)
    listed = _bookmarked(placed, outline)
    looks = {
        index: _look(paragraph)
        for index, (_, paragraph) in enumerate(placed)
        if index in listed or _stands_out(paragraph, body_size, bold_stands_out)
    }
    known: dict[_Look, int] = {}
    for index, level in listed.items():
        known.setdefault(looks[index], level)
    # A look that the outline does not use lies one level under the next more prominent one.
    levels, level = {}, 0
    for look in sorted(set(looks.values())):
        level = levels[look] = known.get(look, level + 1)
    return [
        min(listed.get(index) or levels[looks[index]], _DEEPEST) if index in looks else 0
        for index in range(len(placed))
    ]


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
