"""Chooses the sentences that make a quoted answer."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, pairwise, takewhile

from xueji.answers import headings, intents, languages
from xueji.answers.lines import Line, heading_of, statements
from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.text.likeness import echoes
from xueji.text.questions import labels_what_is_asked
from xueji.text.terms import size

# Leaves room for the citation marks in 600 characters. A list may run longer, since half of one misleads.
PROSE_CHARACTERS = 570
LIST_CHARACTERS = 1200
LEAD_TOKENS = 90
# A sentence shorter than this is a label, and needs the next.
LABEL_TOKENS = 20

MOST_SENTENCES = 3
# A further sentence is quoted if it has this share of the best one's score.
RUNNER_UP_SHARE = 0.6
# A sentence loses this much for each passage that ranks above its own.
RANK_PENALTY = 0.15
MOST_LINES_COMPARED = 16
MEANING_SHARE = 0.35
# What a sentence gains if it says when to use something, and that was asked.
INTENT_BONUS = 0.4

_REFERS_BACK = re.compile(r"(?:It|Its|They|Their|This|These|He|She|His|Her)\b|[它他她这该其]|因此|所以")


async def choose(relevance: Relevance, passages: Sequence[Passage], said: Collection[str] = ()) -> list[Line]:
    """From passages that the guard accepted, best first. Lines within `said` have been quoted already."""
    fresh = [_unsaid(passage, said) for passage in passages]
    fresh = [lines for lines in fresh if lines]
    if not fresh:
        return []
    if said:  # More was asked for, so read on.
        return [
            line
            for count, line in enumerate(fresh[0])
            if not count or _length(fresh[0][: count + 1]) <= PROSE_CHARACTERS
        ]
    if labelled := _under_its_label(relevance.question, fresh[0]):
        return labelled
    if sides := _both_sides(relevance.question, fresh):
        return sides
    if await headings.is_the_question(relevance, fresh[0][0].passage) and (opening := _lead(fresh[0])):
        return await _best_sentences(relevance, fresh[:1], opening, most=1)
    # Scores in two languages cannot be compared.
    foreign = [languages.is_foreign(relevance.question, lines[0].passage) for lines in fresh]
    alike = [lines for lines, is_foreign in zip(fresh, foreign, strict=True) if is_foreign == foreign[0]]
    return await _best_sentences(relevance, alike, [], MOST_SENTENCES)


def openings(passages: Sequence[Passage], said: Collection[str]) -> list[Line]:
    """Each passage's first sentence that can stand alone."""
    prose = (
        [line for line in _unsaid(passage, said) if line.block.kind in ("paragraph", "item")]
        for passage in passages
    )
    standing = (
        [line for line in lines if not line.introduces and size(line.text) >= LABEL_TOKENS / 2]
        for lines in prose
    )
    return [lines[0] for lines in standing if lines]


def _unsaid(passage: Passage, said: Collection[str]) -> list[Line]:
    return [line for line in statements(passage) if not any(line.text in old for old in said)]


def _under_its_label(question: str, lines: Sequence[Line]) -> list[Line]:
    """Of a section with "Pros:" and "Cons:", the list that was asked for."""
    for line, after in pairwise(lines):
        is_label = line.introduces and size(line.text) < LABEL_TOKENS and after.block.kind == "item"
        if is_label and line.block.kind == "paragraph" and labels_what_is_asked(question, line.text):
            return _in_context(line, lines, [])
    return []


def _both_sides(question: str, passages: Sequence[Sequence[Line]]) -> list[Line]:
    """Where no section compares two things but each has its own, how each opens, under its heading."""
    if not intents.compares(question) or intents.compares("".join(passages[0][0].passage.headings[-1:])):
        return []
    named = [lines for lines in passages if headings.is_within(question, lines[0].passage)]
    for pair in combinations(named, 2):
        one, other = (lines[0].passage.headings for lines in pair)
        if len(one) == len(other) and one[-1] != other[-1] and all(map(_lead, pair)):
            return [line for lines in pair for line in (*heading_of(lines[0].passage), *_lead(lines))]
    return []


def _lead(lines: Sequence[Line]) -> list[Line]:
    """How a section opens: its first sentences, and the list that they lead to."""
    chosen: list[Line] = []
    for place, line in enumerate(lines):
        if line.block.kind != "paragraph":
            chosen += _listed(lines[place:], chosen)
            break
        has_enough = sum(size(earlier.text) for earlier in chosen) >= LEAD_TOKENS
        if chosen and (
            (has_enough and not chosen[-1].introduces) or _length([*chosen, line]) > PROSE_CHARACTERS
        ):
            break
        chosen.append(line)
    # What it introduces, such as a picture, cannot be quoted.
    return chosen[:-1] if chosen and chosen[-1].introduces else chosen


async def _best_sentences(
    relevance: Relevance, passages: Sequence[Sequence[Line]], chosen: list[Line], most: int
) -> list[Line]:
    scores = await _scores(relevance, passages)
    best = max(scores.values())
    for line in sorted(scores, key=lambda line: -scores[line])[:most]:
        if chosen and scores[line] < RUNNER_UP_SHARE * best:
            break
        if not any(line.text == other.text for other in chosen):
            around = next(lines for lines in passages if line in lines)
            chosen = [*chosen, *_in_context(line, around, chosen)]
    told = _without_echoes(chosen + _rows_under(relevance, chosen, passages))
    return [line for lines in passages for line in lines if line in told]


def _rows_under(
    relevance: Relevance, chosen: Sequence[Line], passages: Sequence[Sequence[Line]]
) -> list[Line]:
    """The names of columns say nothing without rows: those with words of the question, or else the first."""
    rows = [line for line in chosen if line.block.kind == "row"]
    if len(rows) != 1 or not rows[0].block.level:
        return []
    around = next(lines for lines in passages if rows[0] in lines)
    _, *table = _entries(around[around.index(rows[0]) :])
    asked = [row for row in table if relevance.coverage(row.text)] or table
    return _listed(asked, chosen) if asked else []


def _without_echoes(lines: Sequence[Line]) -> list[Line]:
    """Of a slide's line and the sentence that reads it out, only the fuller."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda line: -len(line.text)):
        if not any(
            other.passage.material_id == line.passage.material_id
            and echoes(line.text, line.block.location, other.text, other.block.location)
            for other in kept
        ):
            kept.append(line)
    return kept


async def _scores(relevance: Relevance, passages: Sequence[Sequence[Line]]) -> dict[Line, float]:
    by_words: dict[Line, float] = {}
    penalties: dict[Line, float] = {}
    for rank, lines in enumerate(passages):
        within = relevance.without("\n".join([lines[0].passage.title, *lines[0].passage.headings]))
        by_words |= {line: within.coverage(line.text) for line in lines}
        # Code has a question's words by accident more often than prose does.
        penalties |= {line: (rank + (line.block.kind == "code")) * RANK_PENALTY for line in lines}
    if intents.asks_when_to_use(relevance.question):
        for line in filter(lambda line: intents.says_when_to_use(line.text), by_words):
            penalties[line] -= INTENT_BONUS
    likely = sorted(by_words, key=lambda line: penalties[line] - by_words[line])[:MOST_LINES_COMPARED]
    similarities = await relevance.similarities([line.text for line in likely]) or [0] * len(likely)
    share = 1 - MEANING_SHARE if relevance.crosses_languages(likely[0].text) else MEANING_SHARE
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
    if line.introduces and after and after[0].block.kind != "paragraph":
        return [line, *_listed(after, [*chosen, line])]
    if line.introduces:
        needed = after[:1]
    elif line.block.kind == "row":
        needed = [
            row for row in takewhile(lambda row: row.block.kind == "row", before[::-1]) if row.block.level
        ]
    else:
        needed = before[-1:] if _REFERS_BACK.match(line.text) else []
    return [line, *needed] if _length({*chosen, line, *needed}) <= PROSE_CHARACTERS else [line]


def _listed(lines: Sequence[Line], chosen: Sequence[Line]) -> list[Line]:
    """The list, table or code that the lines begin with. Code is quoted whole or not at all."""
    if lines[0].block.kind == "code":
        return [lines[0]] if lines[0].opens_block and lines[0].closes_block else []
    listed: list[Line] = []
    for line in _entries(lines):
        if (chosen or listed) and _length([*chosen, *listed, line]) > LIST_CHARACTERS:
            break
        listed.append(line)
    return listed


def _entries(lines: Sequence[Line]) -> Iterator[Line]:
    """Of a list, each outer item's first sentence, and more only where that one says too little."""
    first = lines[0].block
    needs_more = False
    for line in takewhile(lambda line: line.block.kind == first.kind, lines):
        if first.kind == "row" or needs_more or (line.opens_block and line.block.level <= first.level):
            yield line
            is_label = line.opens_block and not line.closes_block and size(line.text) < LABEL_TOKENS
            needs_more = line.introduces or is_label


def _length(lines: Iterable[Line]) -> int:
    return sum(len(line.text) + 1 for line in lines)
