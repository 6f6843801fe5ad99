"""The nodes that see the deck as a whole. The observer only plans, and a merge keeps to the plan."""

import asyncio
import hashlib
from collections.abc import Hashable, Iterable, Sequence

from langgraph.graph import END

from xueji.reviews.cards.keys import key_of
from xueji.reviews.generation import checking
from xueji.reviews.generation.graph.context import RunContext
from xueji.reviews.generation.model import merger
from xueji.reviews.generation.model.batches import each
from xueji.reviews.generation.work import Candidate, Work

MOST_MERGE_ROUNDS = 4


async def observe_deck(context: RunContext, work: Work) -> str:
    said = sorted(f"{one.content.question}\0{one.content.answer}" for one in work.candidates)
    fingerprint = hashlib.sha256("\0".join(said).encode()).hexdigest()
    if fingerprint == work.fingerprint or work.merge_rounds == MOST_MERGE_ROUNDS:
        return END
    work.fingerprint = fingerprint
    proposed = await merger.plan(context.caller, work.candidates) if context.uses_model else []
    work.merge_plan = _disjoint([*await asyncio.to_thread(_evident_groups, work.candidates), *proposed])
    return "merge" if work.merge_plan else END


async def merge(context: RunContext, work: Work) -> str:
    async def merged(group: list[int]) -> Candidate | None:
        return await _merged(context, work, [work.candidates[place] for place in group])

    replaced: dict[int, Candidate | None] = {}
    for group, candidate in zip(work.merge_plan, await each(merged, work.merge_plan), strict=True):
        if candidate:
            replaced |= dict.fromkeys(group) | {group[0]: candidate}
    work.candidates = [
        kept for place, one in enumerate(work.candidates) if (kept := replaced.get(place, one))
    ]
    work.merge_plan = []
    work.merge_rounds += 1
    return "observe_cards"


async def _merged(context: RunContext, work: Work, members: Sequence[Candidate]) -> Candidate | None:
    """None if one card cannot hold all that they say. They then stay as they are."""
    cards = [member.content for member in members]
    answers = list({key_of(card.answer): card.answer for card in cards}.values())
    if len(answers) > 1 and context.uses_model:
        content = await merger.merge(context.caller, cards)
    else:
        content = cards[0].model_copy(
            update={"answer": "\n\n".join(answers), "hint": cards[0].hint * (len(answers) == 1)}
        )
    if content is None or not all(checking.keeps_claims(content, card) for card in cards):
        return None
    candidate = work.candidate(content, [number for member in members for number in member.unit_ids])
    if not context.uses_model:
        return None if checking.form_findings(content) else candidate
    owed = [
        unit
        for member in members
        for unit in work.units_of(member)
        if checking.covers([member.content], unit)
    ]
    is_whole = all(checking.covers([content], unit) for unit in owed)
    return (
        candidate
        if is_whole and not await checking.written_findings(context.runtime, candidate.content)
        else None
    )


def _evident_groups(candidates: Sequence[Candidate]) -> list[list[int]]:
    """Cards with the same question, or the same answer. They need no model to be seen, however far apart."""
    groups: dict[Hashable, list[int]] = {}
    for place, candidate in enumerate(candidates):
        card = candidate.content
        groups.setdefault(("question", key_of(card.question)), []).append(place)
        groups.setdefault((card.kind, "answer", key_of(card.answer)), []).append(place)
    return list(groups.values())


def _disjoint(groups: Iterable[Sequence[int]]) -> list[list[int]]:
    plan: list[list[int]] = []
    taken: set[int] = set()
    for group in groups:
        if len(free := sorted(set(group) - taken)) > 1:
            plan.append(free)
            taken.update(free)
    return plan
