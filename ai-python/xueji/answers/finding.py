"""Finds what an answer may rest on: search, then the guard, then the provider's rerank."""

from collections.abc import Sequence
from dataclasses import replace

from xueji.answers import guard, intents, languages, rewriting
from xueji.answers.guard import Weighed
from xueji.answers.schemas import Diagnostics, WeighedPassage
from xueji.inference.gateway import vectors
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.library.evidence import retrieval
from xueji.library.evidence.retrieval import Hit, Retrieval
from xueji.library.schemas import MetadataFilter
from xueji.runtime.messages import Message

# Past the guard's candidates, only for passages in the other language.
SEARCHED = 60
RERANK_SHARE = 0.6

NOT_RERANKED = Message("The passages were not reranked.", "本次未做重排序。")


async def search(
    caller: Caller, question: str, scope: MetadataFilter | None, report: Diagnostics
) -> Retrieval:
    variants = await rewriting.variants(caller, question, report)
    found = await retrieval.retrieve(caller, [question, *variants], scope, SEARCHED)
    best, further = found.hits[: guard.CANDIDATES], found.hits[guard.CANDIDATES :]
    hits = best + languages.closest_foreign(question, further, guard.BEST)
    # A note that answers "When should I use…" or "How do they differ?" need not repeat those words.
    subject = intents.subject_of(question)
    rarities = {term: rarity for term, rarity in found.rarities.items() if term in subject}
    return replace(found, hits=hits, rarities=rarities or found.rarities)


async def select(caller: Caller, question: str, found: Retrieval, report: Diagnostics) -> list[Hit]:
    """The guard goes by the user's own words, and the reranker sees only what it has let through."""
    weighed = await guard.judge(caller.runtime, question, found)
    accepted = [one for one in weighed if one.is_accepted]
    scores = dict(zip(map(id, accepted), await _rerank(caller, question, accepted, report), strict=False))
    report.passages = [_described(one, scores.get(id(one))) for one in weighed]
    return [one.hit for one in (_blended(accepted, list(scores.values())) if scores else accepted)]


async def in_own_notes(
    caller: Caller, question: str, scope: MetadataFilter | None
) -> tuple[Retrieval, list[Hit]]:
    """All that is found, and what is accepted. A generated note is left out: it is no key to a question."""
    report = Diagnostics(question=question)
    found = await search(caller, question, scope, report)
    found = replace(found, hits=[hit for hit in found.hits if not hit.passage.generated])
    return found, await select(caller, question, found, report)


async def _rerank(
    caller: Caller, question: str, accepted: Sequence[Weighed], report: Diagnostics
) -> list[float]:
    endpoint = (await caller.configuration()).endpoint("rerank")
    if endpoint is None or len(accepted) < 2:
        return []
    try:
        return await vectors.rerank(caller, endpoint, question, [one.hit.passage.text for one in accepted])
    except ModelFault as fault:
        report.notes.append(fault.message + NOT_RERANKED)
        return []


def _blended(accepted: Sequence[Weighed], scores: Sequence[float]) -> list[Weighed]:
    """Our side is the guard's order, which counts headings too.

    Some rerankers give logits, so they are scaled.
    """
    low, high = min(0, *scores), max(1, *scores)
    blend = [
        RERANK_SHARE * (score - low) / (high - low) + (1 - RERANK_SHARE) * (1 - place / len(scores))
        for place, score in enumerate(scores)
    ]
    return [accepted[place] for place in sorted(range(len(blend)), key=lambda place: -blend[place])]


def _described(weighed: Weighed, rerank_score: float | None) -> WeighedPassage:
    hit = weighed.hit
    return WeighedPassage(
        material_id=hit.passage.material_id,
        title=hit.passage.title,
        section_name=hit.passage.section_name,
        score=hit.score,
        by_words=hit.by_words,
        similarity=hit.similarity,
        coverage=weighed.coverage,
        closeness=weighed.closeness,
        rerank_score=rerank_score,
        accepted=weighed.is_accepted,
        reason=weighed.reason,
    )
