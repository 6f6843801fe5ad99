"""Anki's cloze deletions, `{{c1::words::hint}}`. They may nest, and one may belong to several cards."""

import re
from dataclasses import dataclass

from xueji.reviews.cards.schemas import BLANK

_TOKEN = re.compile(r"\{\{c(\d{1,6}(?:,\d{1,6})*)::|\}\}")


@dataclass
class Cloze:
    is_asked: bool = False
    question: str = ""
    answer: str = ""
    hints: tuple[str, ...] = ()


def resolve(text: str, number: int) -> Cloze:
    """The text as card `number` asks and answers it. `is_asked` says whether anything is blanked out."""
    opened = [(False, Cloze())]
    position = 0
    for token in _TOKEN.finditer(text):
        words, position = text[position : token.start()], token.end()
        if token[1]:
            _extend(opened[-1][1], Cloze(False, words, words))
            opened.append((number in map(int, token[1].split(",")), Cloze()))
        elif len(opened) == 1:
            _extend(opened[0][1], Cloze(False, words + token[0], words + token[0]))
        else:
            is_asked, inner = opened.pop()
            words, _, hint = words.partition("::")
            _extend(inner, Cloze(False, words, words))
            hints = (hint,) if hint else ()
            _extend(opened[-1][1], Cloze(True, BLANK, inner.answer, hints) if is_asked else inner)
    whole = Cloze()
    for part in (*(unclosed for _, unclosed in opened), Cloze(False, text[position:], text[position:])):
        _extend(whole, part)
    return whole


def _extend(cloze: Cloze, following: Cloze) -> None:
    cloze.is_asked |= following.is_asked
    cloze.question += following.question
    cloze.answer += following.answer
    cloze.hints += following.hints
