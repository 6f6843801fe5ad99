"""The evidence guard: decides whether what was found bears on the question enough to answer from it."""

from dataclasses import dataclass, replace
from statistics import fmean

from xueji.answers import headings, languages
from xueji.answers.lines import statements
from xueji.answers.relevance import Relevance
from xueji.library.evidence.passages import Passage
from xueji.library.evidence.retrieval import Hit, Retrieval
from xueji.runtime.context import Runtime
from xueji.runtime.messages import Message
from xueji.text.questions import has_unasked_drawbacks, without_aspect

# This many of the best passages are weighed, and from further down any whose heading is the question.
BEST = 5
CANDIDATES = 20

# Fitted together on Chinese and English sets. `docs/benchmarks.md` has the method and the figures.
MEANING_SHARE = 0.4
ENOUGH_SUPPORT = 0.48
ENOUGH_BY_WORDS_ALONE = 0.44
ENOUGH_ACROSS_LANGUAGES = 0.5
# Not fitted: each provider's embedder has a scale of its own. It applies only without the local one.
ENOUGH_BY_A_PROVIDER = 0.6

# Embedding a sentence takes about 10 ms, and someone is waiting.
MOST_LINES_COMPARED = 10

_BY_WORDS = Message("Coverage", "词语覆盖率")
_BY_MEANING = Message("Across languages, closeness", "跨语言语义接近度")
_BY_BOTH = Message("Coverage with closeness", "覆盖率与语义接近度的综合分")


@dataclass(frozen=True)
class Weighed:
    hit: Hit
    coverage: float
    # Null while there is no local embedder.
    closeness: float | None
    crosses_languages: bool

    @property
    def is_accepted(self) -> bool:
        _, value, threshold = self._best_case()
        return value >= threshold

    @property
    def reason(self) -> Message:
        measure, value, threshold = self._best_case()
        en, zh = ("reaches", "达到") if value >= threshold else ("is under", "低于")
        return Message(
            f"{measure.en} {value:.2f} {en} {threshold}.", f"{measure.zh} {value:.2f}，{zh} {threshold}。"
        )

    def _best_case(self) -> tuple[Message, float, float]:
        """Across languages few words can be shared, however good the passage, so meaning alone may do."""
        if self.closeness is None:
            cases = [
                (_BY_WORDS, self.coverage, ENOUGH_BY_WORDS_ALONE),
                (_BY_MEANING, self.hit.similarity or 0, ENOUGH_BY_A_PROVIDER),
            ]
        else:
            support = (1 - MEANING_SHARE) * self.coverage + MEANING_SHARE * self.closeness
            cases = [
                (_BY_BOTH, support, ENOUGH_SUPPORT),
                (_BY_MEANING, self.closeness, ENOUGH_ACROSS_LANGUAGES),
            ]
        return max(cases if self.crosses_languages else cases[:1], key=lambda case: case[1] - case[2])


async def judge(runtime: Runtime, question: str, found: Retrieval) -> list[Weighed]:
    """Best first. A passage of nothing but links or questions is passed over."""
    relevance = Relevance(runtime, question, found.rarities)
    hits = [hit for hit in found.hits if statements(hit.passage)]
    fits = [await headings.fit(relevance, hit.passage) for hit in hits]
    named = sorted(
        (rank for rank, fit in enumerate(fits) if fit >= headings.FITS), key=lambda rank: -fits[rank]
    )
    best = [hits[rank] for rank in dict.fromkeys([*named[:2], *range(min(BEST, len(hits)))])]
    weighed = [await _weigh(relevance, hit, found.is_local) for hit in best]
    if found.is_local and not named:
        weighed = await _led_by_the_nearer_language(relevance, hits, weighed)
    return sorted(
        weighed, key=lambda one: has_unasked_drawbacks(question, "".join(one.hit.passage.headings[-1:]))
    )


async def _led_by_the_nearer_language(
    relevance: Relevance, hits: list[Hit], weighed: list[Weighed]
) -> list[Weighed]:
    own = [one for one in weighed if not languages.is_foreign(relevance.question, one.hit.passage)]
    closest = max((one.closeness or 0 for one in own if one.is_accepted), default=0)
    nearer = await languages.nearer(relevance, hits, closest)
    leading = [await _weigh(relevance, hit, similarity_is_local=True) for hit in nearer]
    return leading + [one for one in weighed if one.hit not in nearer]


async def _weigh(relevance: Relevance, hit: Hit, similarity_is_local: bool) -> Weighed:
    passage = hit.passage
    coverage = relevance.coverage(passage.text) / (2 if relevance.misses_the_names(passage.text) else 1)
    crosses = relevance.crosses_languages(passage.body)
    # A passage's own vector is an average, in which the one sentence that answers is diluted.
    telling = _telling_parts(relevance, passage, crosses)
    parts = await relevance.similarities(telling)
    if parts is None:
        return Weighed(hit, coverage, None, crosses)
    is_known = similarity_is_local and hit.similarity is not None
    whole = [hit.similarity or 0] if is_known else await relevance.similarities([passage.text]) or []
    closest = max(parts)
    if crosses and (subject := without_aspect(relevance.question)) != relevance.question:
        # To the embedder all lists of drawbacks are alike, and here no shared word tells them apart.
        named = await replace(relevance, question=subject).similarities([*passage.headings[-2:-1], *telling])
        closest = min(closest, max(named or parts))
    return Weighed(hit, coverage, fmean([closest, *whole]), crosses)


def _telling_parts(relevance: Relevance, passage: Passage, crosses_languages: bool) -> list[str]:
    lines = sorted((line.text for line in statements(passage)), key=relevance.coverage, reverse=True)
    return [*passage.headings[-1:], *lines[: MOST_LINES_COMPARED if crosses_languages else 1]]
