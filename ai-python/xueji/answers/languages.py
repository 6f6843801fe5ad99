"""Gives passages in the other language their chance, in a library that has both.

A few stray words in the question's own language outrank even the right passage in the other.
"""

from collections.abc import Sequence
from statistics import fmean

from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.library.evidence.retrieval import Hit
from xueji.text.blocks import unmask
from xueji.text.terms import is_chinese

# Above the guard's own bar, since the best of many passages comes fairly close by chance.
NEAR = 0.55
# The reader would rather have an answer in the question's language.
OWN_LANGUAGE_LEAD = 0.05
MOST_NEARER = 2


def is_foreign(question: str, passage: Passage) -> bool:
    """Code is in neither language."""
    prose = (passage.masked[block.start : block.end] for block in passage.blocks if block.kind != "code")
    return is_chinese(question) != is_chinese(unmask(" ".join([*passage.headings[-1:], *prose])))


def closest_foreign(question: str, hits: Sequence[Hit], most: int) -> list[Hit]:
    foreign = [hit for hit in hits if hit.similarity and is_foreign(question, hit.passage)]
    return sorted(foreign, key=lambda hit: -(hit.similarity or 0))[:most]


async def nearer(relevance: Relevance, hits: Sequence[Hit], own_closeness: float) -> list[Hit]:
    """Sections in the other language that are clearly nearer than the best evidence in the question's own."""
    sections = [hit for hit in hits if hit.passage.headings and is_foreign(relevance.question, hit.passage)]
    # A heading tells neighbouring sections apart, which their own vectors hardly do.
    by_heading = await relevance.similarities([hit.passage.headings[-1] for hit in sections]) or []
    scored = [
        (fmean([hit.similarity or 0, one]), hit) for hit, one in zip(sections, by_heading, strict=False)
    ]
    bar = max(NEAR, own_closeness + OWN_LANGUAGE_LEAD)
    return [hit for score, hit in sorted(scored, key=lambda one: -one[0])[:MOST_NEARER] if score >= bar]
