"""The evidence guard: decides whether what was found bears on the question enough to answer from it."""

from dataclasses import dataclass

from xueji.answers.lines import lines_of
from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.library.evidence.retrieval import Hit, Retrieval
from xueji.runtime.context import Runtime
from xueji.text.blocks import unmask

# How many of the best passages are weighed.
CANDIDATES = 5

# Fitted together on Chinese and English sets. `docs/search.md` has the method and the figures.
MEANING_SHARE = 0.5
ENOUGH_SUPPORT = 0.45
ENOUGH_BY_WORDS_ALONE = 0.4
ENOUGH_ACROSS_LANGUAGES = 0.55

# Embedding a sentence takes about 10 ms, and someone is waiting.
MOST_LINES_COMPARED = 10


@dataclass(frozen=True)
class Weighed:
    hit: Hit
    coverage: float
    # Null while there is no local embedder.
    closeness: float | None
    crosses_languages: bool

    @property
    def margin(self) -> float:
        """How far it is above the threshold that applies to it."""
        if self.closeness is None:
            return self.coverage - ENOUGH_BY_WORDS_ALONE
        support = (1 - MEANING_SHARE) * self.coverage + MEANING_SHARE * self.closeness
        if self.crosses_languages:  # Then few words can be shared, however good the passage.
            return max(support - ENOUGH_SUPPORT, self.closeness - ENOUGH_ACROSS_LANGUAGES)
        return support - ENOUGH_SUPPORT


@dataclass(frozen=True)
class Verdict:
    weighed: list[Weighed]

    @property
    def accepted(self) -> list[Hit]:
        return [passage.hit for passage in self.weighed if passage.margin >= 0]


async def judge(runtime: Runtime, question: str, found: Retrieval) -> Verdict:
    relevance = Relevance(runtime, question, found.rarities)
    return Verdict([await _weigh(relevance, hit) for hit in found.hits[:CANDIDATES]])


async def _weigh(relevance: Relevance, hit: Hit) -> Weighed:
    passage = hit.passage
    body = unmask(passage.masked)
    coverage = relevance.coverage("\n".join([passage.title, *passage.headings, body]))
    crosses = relevance.crosses_languages(body)
    # A passage's own vector is an average, in which the one sentence that answers is diluted.
    similarities = await relevance.similarities(_telling_parts(relevance, passage, crosses))
    closeness = None if similarities is None else max([*similarities, hit.similarity or 0])
    return Weighed(hit, coverage, closeness, crosses)


def _telling_parts(relevance: Relevance, passage: Passage, crosses_languages: bool) -> list[str]:
    lines = sorted((line.text for line in lines_of(passage)), key=relevance.coverage, reverse=True)
    return [*passage.headings[-1:], *lines[: MOST_LINES_COMPARED if crosses_languages else 1]]
