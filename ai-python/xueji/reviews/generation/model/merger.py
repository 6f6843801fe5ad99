"""Has a model name cards that ask the same thing, and put each group as one card."""

from collections.abc import Sequence

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.prompts import render
from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.generation.model.actor import Wording
from xueji.reviews.generation.model.batches import batched, each, room, usable
from xueji.reviews.generation.work import Candidate

ANSWER_CHARACTERS = 60


class _Plan(BaseModel):
    groups: list[list[int]]


async def plan(caller: Caller, candidates: Sequence[Candidate]) -> list[list[int]]:
    async def plan_for(batch: list[tuple[int, str]]) -> list[list[int]]:
        reply = await usable(caller, render("cards/plan_merges", cards=batch), _Plan) if batch[1:] else None
        shown = dict(batch)
        return [[place for place in group if place in shown] for group in (reply.groups if reply else ())]

    lines = [f"{one.content.question} → {one.content.answer[:ANSWER_CHARACTERS]}" for one in candidates]
    most_tokens = await room(caller, render("cards/plan_merges", cards=[]))
    plans = await each(plan_for, batched(enumerate(lines), lambda line: line[1], most_tokens))
    return [group for groups in plans for group in groups]


async def merge(caller: Caller, cards: Sequence[CardContent]) -> CardContent | None:
    reply = await usable(caller, render("cards/merge", cards=cards), Wording)
    return reply.content() if reply else None
