"""Masks links, images and footnote marks down to the words that a reader sees."""

import re
from collections import deque

from xueji.parsing.markdown.rules import normal_label
from xueji.parsing.markdown.stencil import Stencil

_DESTINATION = re.compile(
    r"""\([\s\x01]*+(?:<[^<>\n]*+>|(?>\\.|[^()\s]|\((?>[^()\s]|\([^()\s]*+\))*+\))*+)
        (?:[\s\x01]++(?:"(?>\\.|[^"\\]){0,999}+"|'[^']*+'|\([^()]*+\)))?\s*+\)""",
    re.VERBOSE,
)
# Editors accept spaces in a path, which CommonMark does not. `handlers[i](a, b)` is still no link.
_LOOSE_DESTINATION = re.compile(r"\((?>[^()\n]|\([^()\n]*+\))*+\)")
_PATH = re.compile(r"^\((?:https?:|#|\.{0,2}/)|\.(?:md|pdf|html?|png|jpe?g|docx?)[#)]")
_REFERENCE = re.compile(r"\[([^\[\]]{0,999}+)\]")
_LONGEST_LABEL = 999
_DEEPEST = 16


class Links:
    def __init__(self, text: str, stencil: Stencil, labels: set[str]) -> None:
        self._text = text
        self._stencil = stencil
        self._labels = labels
        # Bounded, since each image hides all that it encloses, and nested ones would do so again and again.
        self._open: deque[tuple[int, int]] = deque(maxlen=_DEEPEST)

    def open(self, start: int, end: int) -> None:
        """Notes a `[`, an image's `![` or an inline footnote's `^[`."""
        self._open.append((start, end))

    def close(self, bracket: int) -> int:
        """Handles a `]`, and returns where reading goes on."""
        after = bracket + 1
        if not self._open:
            return after
        start, label_start = self._open.pop()
        is_image = self._text[start] == "!"
        end = self._destination_end(after, is_image) or self._reference_end(label_start, bracket)
        if end and is_image:
            self._stencil.hide(start, end)
        elif end:
            self._stencil.hide(label_start - 1, label_start)
            self._stencil.hide(bracket, end)
        elif self._text[start] == "^":
            self._stencil.replace(start, label_start, " (")
            self._stencil.replace(bracket, after, ")")
        return end or after

    def wikilink(self, start: int, end: int) -> None:
        if self._text[start] == "!":
            self._stencil.hide(start, end)
            return
        target, _, alias = self._text[start + 2 : end - 2].partition("|")
        if alias.strip() or "#" not in target:
            shown_start = start + 2 + (len(target) + 1 if alias.strip() else 0)
            self._stencil.hide(start, shown_start)
            self._stencil.hide(shown_start + len(alias if alias.strip() else target), end)
            return
        # Obsidian shows `Note > Heading`. The brackets leave room for the spaces of two such steps.
        steps = [step.strip() for step in target.split("#") if step.strip() and not step.startswith("^")]
        self._stencil.replace(start, end, (" > " if len(steps) <= 3 else ">").join(steps))

    def _destination_end(self, position: int, is_image: bool) -> int | None:
        if strict := _DESTINATION.match(self._text, position):
            return strict.end()
        loose = _LOOSE_DESTINATION.match(self._text, position)
        return loose.end() if loose and (is_image or _PATH.search(loose[0])) else None

    def _reference_end(self, label_start: int, bracket: int) -> int | None:
        """Only a defined label makes a link, so `grid[i][j]` stays as it is."""
        if not self._labels or bracket - label_start > _LONGEST_LABEL:
            return None
        second = _REFERENCE.match(self._text, bracket + 1)
        label = (second and second[1]) or self._text[label_start:bracket]
        if normal_label(label) not in self._labels:
            return None
        return second.end() if second else bracket + 1
