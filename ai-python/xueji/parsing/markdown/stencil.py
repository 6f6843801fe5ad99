"""Collects what to hide of a text, in any order, and applies it in one pass."""

import re

from xueji.text.blocks import MASK

_HIDDEN_RUN = re.compile(rb"\x01+")


class Stencil:
    def __init__(self, text: str) -> None:
        self._text = text
        self._hidden = bytearray(len(text))
        self._stand_ins: dict[int, str] = {}

    def hide(self, start: int, end: int) -> None:
        self._hidden[start:end] = b"\x01" * (end - start)

    def replace(self, start: int, end: int, shown: str) -> None:
        """Shows something no longer than the span in its place. Hiding the span later hides this too."""
        self.hide(start + len(shown), end)
        self._stand_ins[start] = shown

    def apply(self) -> str:
        text = self._with_stand_ins()
        pieces: list[str] = []
        position = 0
        for run in _HIDDEN_RUN.finditer(self._hidden):
            pieces += text[position : run.start()], MASK * len(run[0])
            position = run.end()
        return "".join(pieces) + text[position:]

    def _with_stand_ins(self) -> str:
        pieces: list[str] = []
        position = 0
        for start, shown in sorted(self._stand_ins.items()):
            pieces += self._text[position:start], shown
            position = start + len(shown)
        return "".join(pieces) + self._text[position:]
