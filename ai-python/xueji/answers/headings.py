"""Whether a section's heading is the question. Its answer then follows, and need not repeat a word of it."""

from xueji.answers import intents
from xueji.answers.lines import statements
from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.text.questions import WHY, subject_terms, without_gloss
from xueji.text.terms import size, terms

FITS = 0.75
FITS_A_WHY = 0.5
# Under 1, so that a heading that asks the very question still comes first.
LEAST_FIT_OF_ITS_NAME = 0.95
ENOUGH_TOKENS = 60


async def is_the_question(relevance: Relevance, passage: Passage) -> bool:
    """Less will do where both ask why: a reason is an argument, and no one sentence of it has the words."""
    heading = "".join(passage.headings[-1:])
    if intents.asks_when_to_use(relevance.question) and not intents.says_when_to_use(heading):
        return False  # It names the thing, so its section opens with what that is.
    both_ask_why = WHY.search(relevance.question) and WHY.search(heading)
    return await fit(relevance, passage) >= (FITS_A_WHY if both_ask_why else FITS)


def is_within(question: str, passage: Passage) -> bool:
    """The passage opens a section whose heading the question names, among other things."""
    share = _share_asked(question, without_gloss("".join(passage.headings[-1:])))
    return passage.blocks[0].kind == "heading" and share >= FITS


async def fit(relevance: Relevance, passage: Passage) -> float:
    """From 0 to 1, for the best of the headings that the passage opens with."""
    opened = sum(block.kind == "heading" for block in passage.blocks)
    # A section that only says "see below" is no answer, however well its heading fits.
    substance = min(1, 0.7 + 0.3 * sum(size(line.text) for line in statements(passage)) / ENOUGH_TOKENS)
    path = [passage.title, *passage.headings]
    fits = [
        await _fit(relevance, [*path[:depth], heading])
        for depth in range(len(path) - opened, len(path))
        for heading in {path[depth], without_gloss(path[depth])}
    ]
    return substance * max(fits, default=0)


async def _fit(relevance: Relevance, path: list[str]) -> float:
    parent, heading = path[-2:]
    if intents.asks_when_to_use(relevance.question) and intents.says_when_to_use(heading):
        subject = intents.subject_of(relevance.question)
        if subject and subject.issubset(terms(f"{parent} {heading}")):
            return 1
    # "How is it solved?" means little without the heading above it.
    similarity = max(await relevance.similarities([heading, f"{parent} {heading}"]) or (), default=None)
    if similarity is not None and relevance.crosses_languages(heading):
        return 0.95 * similarity  # With no words to confirm it, it yields to a heading that has them.
    asked_is_there = relevance.coverage("\n".join(path))
    own_is_asked = _share_asked(relevance.question, heading)
    meaning = own_is_asked if similarity is None else similarity
    least = LEAST_FIT_OF_ITS_NAME if intents.asks_what_is(relevance.question, heading) else 0
    return max(least, 0.45 * asked_is_there + 0.15 * own_is_asked + 0.4 * meaning)


def _share_asked(question: str, heading: str) -> float:
    own = set(subject_terms(heading))
    return len(own.intersection(terms(question))) / (len(own) or 1)
