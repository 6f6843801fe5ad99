"""Cuts a model's reply into sentences with their citations, as it arrives."""

import re
from dataclasses import dataclass
from typing import Literal

from xueji.text.blocks import MASK, Block
from xueji.text.sentences import sentences

# Not straight after a Latin letter in the middle of a sentence, where it is an index: `args[1]`.
_CITATION = re.compile(
    r" ?(?:(?<![A-Za-z_])|(?=\[[\d, ]+\](?:[.。\[]|\s*\Z)))[\[【]\^?(\d{1,3}(?: ?[,，、-] ?\d{1,3})*)[\]】]"
)
_NOTHING = re.compile("(?!)")
_ITEM = re.compile(r"\s*(?:[-*+•]\s+|\d{1,2}(?:[.)]\s+|、))")
_MARKUP = re.compile(r"^\s*(?:#+|>)\s+|\*\*|__(?!\w+__)|`")
_FENCE = "```"
# How much must follow a full stop before it is certain that no citation of its own is still to come.
_LOOKAHEAD = 4


@dataclass(frozen=True)
class Claim:
    kind: Literal["text", "item", "code"]
    text: str
    cited: tuple[int, ...]


class ClaimReader:
    """A sentence with no citation takes the next one on its line: models often cite once for several."""

    def __init__(self, *, reads_citations: bool = True) -> None:
        self._marks = _CITATION if reads_citations else _NOTHING
        self._line = ""
        self._given = 0  # Claims already given out from the unfinished line.
        self._code: list[str] | None = None

    def feed(self, text: str) -> list[Claim]:
        *ended, self._line = (self._line + text).split("\n")
        claims = [claim for line in ended for claim in self._end_line(line)]
        if self._code is None:
            ready = _claims(self._line, self._marks, is_whole=False)[self._given :]
            self._given += len(ready)
            claims += ready
        return claims

    def finish(self) -> list[Claim]:
        return self.feed("\n") + (self._end_line(_FENCE) if self._code is not None else [])

    def _end_line(self, line: str) -> list[Claim]:
        given, self._given = self._given, 0
        if line.strip().startswith(_FENCE):
            code, self._code = self._code, [] if self._code is None else None
            return [Claim("code", "\n".join(code), ())] if code else []
        if self._code is not None:
            self._code.append(line)
            return []
        return _claims(line, self._marks, is_whole=True)[given:]


def _claims(line: str, citation: re.Pattern[str], *, is_whole: bool) -> list[Claim]:
    item = _ITEM.match(line)
    line = _MARKUP.sub("", line[item.end() if item else 0 :])
    marks = list(citation.finditer(line))
    masked = citation.sub(lambda mark: MASK * len(mark[0]), line)
    spans = sentences(masked, Block("paragraph", 0, len(masked)))
    claims: list[Claim] = []
    waiting: list[str] = []
    for number, (start, end) in enumerate(spans):
        following = spans[number + 1][0] if number + 1 < len(spans) else len(line)
        if not is_whole and (len(line) - following < _LOOKAHEAD or line[following] in "[【"):
            return claims
        waiting.append(masked[start:end].replace(MASK, ""))
        cited = [
            n
            for mark in marks
            if (start if number else 0) <= mark.start() < following
            for n in _numbers(mark[1])
        ]
        if cited or following == len(line):
            for text in waiting:
                claims.append(
                    Claim("item" if item and not claims else "text", text, tuple(dict.fromkeys(cited)))
                )
            waiting = []
    return claims


def _numbers(listed: str) -> list[int]:
    ranges = [list(map(int, part.split("-"))) for part in re.split("[,，、]", listed)]
    return [number for ends in ranges for number in range(ends[0], ends[-1] + 1)]
