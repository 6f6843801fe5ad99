"""Chooses the sentences that make a quoted answer."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile

from xueji.answers.lines import Line, lines_of
from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.text.questions import subject_terms
from xueji.text.terms import size, terms

# Leaves room for the citation marks in 600 characters. A list may run longer, since half of one misleads.
PROSE_CHARACTERS = 570
LIST_CHARACTERS = 1200

MOST_SENTENCES = 3
# A further sentence is quoted if it has this share of the best one's score.
RUNNER_UP_SHARE = 0.6
# A sentence loses this much for each passage that ranks above its own.
RANK_PENALTY = 0.15
MOST_LINES_COMPARED = 16
MEANING_SHARE = 0.35

HEADING_COVERAGE = 0.7
HEADING_SIMILARITY = 0.8
LEAD_TOKENS = 90

_INTRODUCES = re.compile(r"[:：]\Z")
_ASKS = re.compile(r"[?？]\Z")
_REFERS_BACK = re.compile(r"(?:It|Its|They|Their|This|These|He|She|His|Her)\b|[它他她这该其]|因此|所以")


async def choose(relevance: Relevance, passages: Sequence[Passage], said: Collection[str] = ()) -> list[Line]:
    """From passages that the guard accepted, best first. Lines within `said` have been quoted already."""
    fresh = [
        [line for line in lines_of(passage) if not any(line.text in old for old in said)]
        for passage in passages
    ]
    fresh = [lines for lines in fresh if lines]
    for lines in fresh:
        if await _heading_is_the_question(relevance, lines[0].passage):
            return lead(lines)
    return await _best_sentences(relevance, fresh) if fresh else []


def lead(lines: Sequence[Line]) -> list[Line]:
    """How a section opens: its first sentences, and the list that they lead to."""
    chosen: list[Line] = []
    for place, line in enumerate(lines):
        if line.block.kind != "paragraph":
            return chosen + _listed(lines[place:], chosen)
        has_enough = sum(size(earlier.text) for earlier in chosen) >= LEAD_TOKENS
        if chosen and (
            (has_enough and not _INTRODUCES.search(chosen[-1].text))
            or _length([*chosen, line]) > PROSE_CHARACTERS
        ):
            break
        chosen.append(line)
    # What it introduces, such as a picture, cannot be quoted.
    return chosen[:-1] if len(chosen) > 1 and _INTRODUCES.search(chosen[-1].text) else chosen


def openings(passages: Sequence[Passage]) -> list[Line]:
    """Each passage's first sentence that can stand alone."""
    standing = (
        [
            line
            for line in lines_of(passage)
            if line.block.kind in ("paragraph", "item") and size(line.text) >= 8
        ]
        for passage in passages
    )
    whole = (
        [line for line in lines if not (_INTRODUCES.search(line.text) or _ASKS.search(line.text))]
        for lines in standing
    )
    return [lines[0] for lines in whole if lines]


async def _heading_is_the_question(relevance: Relevance, passage: Passage) -> bool:
    """Then the answer is what follows, which need not repeat a word of the question."""
    if passage.blocks[0].kind != "heading":
        return False
    heading = passage.headings[-1]
    own, asked = set(subject_terms(heading)), set(terms(relevance.question))
    covers = relevance.coverage("\n".join([passage.title, *passage.headings])) >= HEADING_COVERAGE
    if covers and len(own & asked) >= len(own) / 2:
        return True
    return max(await relevance.similarities([heading]) or [0]) >= HEADING_SIMILARITY


async def _best_sentences(relevance: Relevance, passages: Sequence[Sequence[Line]]) -> list[Line]:
    scores = await _scores(relevance, passages)
    best = max(scores.values())
    chosen: list[Line] = []
    for line in sorted(scores, key=lambda line: -scores[line])[:MOST_SENTENCES]:
        if chosen and scores[line] < RUNNER_UP_SHARE * best:
            break
        if not any(line.text == other.text for other in chosen):
            around = next(lines for lines in passages if line in lines)
            chosen += _in_context(line, around, chosen)
    return [line for lines in passages for line in lines if line in chosen]


async def _scores(relevance: Relevance, passages: Sequence[Sequence[Line]]) -> dict[Line, float]:
    by_words: dict[Line, float] = {}
    penalties: dict[Line, float] = {}
    for rank, lines in enumerate(passages):
        within = relevance.without("\n".join([lines[0].passage.title, *lines[0].passage.headings]))
        by_words |= {line: within.coverage(line.text) for line in lines}
        penalties |= dict.fromkeys(lines, rank * RANK_PENALTY)
    likely = sorted(by_words, key=lambda line: penalties[line] - by_words[line])[:MOST_LINES_COMPARED]
    similarities = await relevance.similarities([line.text for line in likely]) or [0] * len(likely)
    share = 1 - MEANING_SHARE if relevance.crosses_languages(likely[0].passage.masked) else MEANING_SHARE
    return {
        line: (1 - share) * by_words[line] + share * similarity - penalties[line]
        for line, similarity in zip(likely, similarities, strict=True)
    }


def _in_context(line: Line, lines: Sequence[Line], chosen: Sequence[Line]) -> list[Line]:
    """The line with what it needs to be understood, as far as there is room."""
    if chosen and _length([*chosen, line]) > PROSE_CHARACTERS:
        return []
    place = lines.index(line)
    before, after = lines[:place], lines[place + 1 :]
    if after and after[0].block.kind != "paragraph" and _INTRODUCES.search(line.text):
        return [line, *_listed(after, [*chosen, line])]
    if after and (_INTRODUCES.search(line.text) or _ASKS.search(line.text)):
        needed = after[:1]
    elif line.block.kind == "row":
        needed = [
            row for row in takewhile(lambda row: row.block.kind == "row", before[::-1]) if row.block.level
        ]
    else:
        needed = before[-1:] if _REFERS_BACK.match(line.text) else []
    return [line, *needed] if _length({*chosen, line, *needed}) <= PROSE_CHARACTERS else [line]


def _listed(lines: Sequence[Line], chosen: Sequence[Line]) -> list[Line]:
    """The list, table or code that the lines begin with."""
    listed: list[Line] = []
    for line in _entries(lines):
        if (chosen or listed) and _length([*chosen, *listed, line]) > LIST_CHARACTERS:
            break
        listed.append(line)
    return listed


def _entries(lines: Sequence[Line]) -> Iterator[Line]:
    """Of a list, each outer item's first sentence, and more only where that one says too little."""
    first = lines[0].block
    is_unfinished = False
    for line in takewhile(lambda line: line.block.kind == first.kind, lines):
        if first.kind != "item" or is_unfinished or (line.opens_block and line.block.level <= first.level):
            yield line
            is_unfinished = bool(_INTRODUCES.search(line.text)) or (line.opens_block and size(line.text) < 20)
            is_unfinished &= line.end < line.block.end - 2 or bool(_INTRODUCES.search(line.text))


def _length(lines: Iterable[Line]) -> int:
    return sum(len(line.text) + 1 for line in lines)
