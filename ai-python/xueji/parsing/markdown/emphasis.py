"""Pairs the marks of emphasis, `~~` and `==`.

CommonMark's flanking rule leaves `**粗体：**文字` unpaired and pairs the stars of `2*3*4`.
Notes are full of both, so the rule here follows what the writer meant.
"""

from collections import defaultdict
from string import ascii_letters, digits

from xueji.parsing.markdown.stencil import Stencil

_OPERAND = frozenset(ascii_letters + digits)
_BEFORE_OPERATOR = _OPERAND | set(")]")
_OPENING_PUNCTUATION = frozenset("([{/（“‘「")
_CLOSING_PUNCTUATION = frozenset(")]}/.,;）”’」，。、；")

# The marks that each run stands for. Any other run is literal, like the blank in `fill ____ in`.
_MARKS = {
    "*": ["*"],
    "**": ["**"],
    "***": ["**", "*"],
    "****": ["**", "**"],
    "_": ["_"],
    "__": ["__"],
    "___": ["__", "_"],
    "~~": ["~~"],
    "==": ["=="],
}


class Emphasis:
    def __init__(self, text: str, stencil: Stencil) -> None:
        self._text = text
        self._stencil = stencil
        self._open: defaultdict[str, list[int]] = defaultdict(list)

    def add_run(self, start: int, end: int) -> None:
        run = self._text[start:end]
        opens, closes = _roles(self._text[start - 1 : start] or " ", run, self._text[end : end + 1] or " ")
        position = start
        for mark in _MARKS.get(run, ()):
            waiting = self._open[mark]
            if closes and waiting and waiting[-1] < start:
                for place in (waiting.pop(), position):
                    self._stencil.hide(place, place + len(mark))
            elif opens:
                waiting.append(position)
            position += len(mark)

    def forget(self) -> None:
        self._open.clear()


def _roles(before: str, run: str, after: str) -> tuple[bool, bool]:
    """Whether a run between these two characters can open emphasis, and whether it can close it."""
    opens, closes = not after.isspace(), not before.isspace()
    if run.startswith("**"):
        return opens and not (before in _BEFORE_OPERATOR and after in digits), closes  # x**2
    if run == "~~":
        return opens, closes
    opens = opens and after not in _CLOSING_PUNCTUATION  # count(*), *.java, “==”
    closes = closes and before not in _OPENING_PUNCTUATION
    if run.startswith("_"):
        return opens and not before.isalnum(), closes and not after.isalnum()  # snake_case
    return opens and before not in _BEFORE_OPERATOR, closes and not {before, after} <= _OPERAND  # a*b, a==b
