"""The nodes that write and check cards: actor, card observer, repair and the user's say."""

import asyncio
from collections import defaultdict
from dataclasses import replace

from langgraph.graph import END
from langgraph.types import interrupt

from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.generation import checking
from xueji.reviews.generation.graph.context import RunContext
from xueji.reviews.generation.model import actor
from xueji.reviews.generation.work import Work
from xueji.text.outline import summary

MOST_REPAIRS = 8


async def act(context: RunContext, work: Work) -> str:
    if context.uses_model:
        work.candidates = await actor.write_cards(
            context.caller, work, work.units, wish=context.request.missing
        )
        if not context.request.adds:
            work.summary = await actor.write_summary(context.caller, work)
    else:
        work.candidates = [work.candidate(unit.quoted, [unit.id]) for unit in work.units if unit.quoted]
        pieces = (piece for piece in (await context.reading()).pieces if piece.block.kind == "paragraph")
        blocks = (replace(piece.block, start=piece.start, end=piece.end) for piece in pieces)
        work.summary = summary((await context.reading()).source.masked, blocks)
    return "observe_cards"


async def observe_cards(context: RunContext, work: Work) -> str:
    for candidate in (one for one in work.candidates if one.findings is None):
        candidate.findings = (
            await checking.written_findings(context.runtime, candidate.content)
            if context.uses_model
            else checking.form_findings(candidate.content)
        )
    if context.uses_model:
        work.lost_unit_ids = await asyncio.to_thread(_lost_unit_ids, work)
        if not context.request.adds:
            evidences = [evidence for unit in actor.summarised(work) for evidence in unit.evidences]
            work.summary_findings = await checking.summary_findings(context.runtime, work.summary, evidences)
    if work.is_sound:
        return "observe_deck"
    return "repair" if work.repairs < MOST_REPAIRS else "wait"


def _lost_unit_ids(work: Work) -> list[int]:
    """A unit of a failed card is not lost yet: that card's repair is to cover it."""
    cards: defaultdict[int, list[CardContent]] = defaultdict(list)
    for candidate in work.passed:
        for number in candidate.unit_ids:
            cards[number].append(candidate.content)
    in_repair = {number for candidate in work.failed for number in candidate.unit_ids}
    return [
        unit.id
        for unit in work.units
        if unit.id not in in_repair and not checking.covers(cards[unit.id], unit)
    ]


async def repair(context: RunContext, work: Work) -> str:
    """Only what failed is written again. The rules have no second way to put a card, so theirs is dropped."""
    work.repairs += 1
    if context.uses_model:
        wanted = {*work.lost_unit_ids, *(number for one in work.failed for number in one.unit_ids)}
        units = [unit for unit in work.units if unit.id in wanted]
        rewritten = await actor.write_cards(context.caller, work, units, wish=context.request.missing)
        if work.summary_findings:
            work.summary = await actor.write_summary(context.caller, work)
    else:
        rewritten = []
        work.unanswered += [one.content.question for one in work.failed if one.content.source_questions]
    work.candidates = sorted(work.passed + rewritten, key=lambda one: one.unit_ids[:1])
    return "observe_cards"


async def wait(context: RunContext, work: Work) -> str:
    decision = interrupt(context.step)
    if decision["action"] == "ACCEPT":
        work.is_partial = True
        work.summary = "" if work.summary_findings else work.summary
        return END
    work.feedback.append(decision["feedback"])
    work.repairs = 0
    return "repair"
