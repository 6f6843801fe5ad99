"""The evidence guard: decides whether what was found bears on the question enough to answer from it."""

from dataclasses import dataclass
from statistics import fmean

from xueji.answers import headings
from xueji.answers.lines import statements
from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.library.evidence.retrieval import Hit, Retrieval
from xueji.runtime.context import Runtime
from xueji.text.blocks import unmask

# This many of the best passages are weighed, and from further down any whose heading is the question.
BEST = 5
CANDIDATES = 20

# Fitted together on Chinese and English sets. `docs/search.md` has the method and the figures.
MEANING_SHARE = 0.4
ENOUGH_SUPPORT = 0.48
ENOUGH_BY_WORDS_ALONE = 0.44
ENOUGH_ACROSS_LANGUAGES = 0.5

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
    fits = [await headings.fit(relevance, hit.passage) for hit in found.hits]
    named = sorted(
        (rank for rank, fit in enumerate(fits) if fit >= headings.FITS), key=lambda rank: -fits[rank]
    )
    ranks = dict.fromkeys([*named[:2], *range(min(BEST, len(fits)))])
    return Verdict([await _weigh(relevance, found.hits[rank]) for rank in ranks])


async def _weigh(relevance: Relevance, hit: Hit) -> Weighed:
    passage = hit.passage
    body = unmask(passage.masked)
    whole = "\n".join([passage.title, *passage.headings, body])
    coverage = relevance.coverage(whole) / (2 if relevance.misses_the_names(whole) else 1)
    crosses = relevance.crosses_languages(body)
    # A passage's own vector is an average, in which the one sentence that answers is diluted.
    best_part = max(
        await relevance.similarities(_telling_parts(relevance, passage, crosses)) or (), default=None
    )
    measured = [similarity for similarity in (hit.similarity, best_part) if similarity is not None]
    closeness = fmean(measured) if measured else None
    return Weighed(hit, coverage, closeness, crosses)


def _telling_parts(relevance: Relevance, passage: Passage, crosses_languages: bool) -> list[str]:
    lines = sorted((line.text for line in statements(passage)), key=relevance.coverage, reverse=True)
    return [*passage.headings[-1:], *lines[: MOST_LINES_COMPARED if crosses_languages else 1]]
