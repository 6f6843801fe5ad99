from collections.abc import Sequence

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.prompts import Prompt, render
from xueji.reviews.cards import reading
from xueji.reviews.cards.schemas import Card, CardContent
from xueji.reviews.generation import checking
from xueji.reviews.generation.model.actor import UNIT_CHARACTERS, Wording
from xueji.reviews.generation.model.batches import batched, each, room, usable
from xueji.reviews.rewriting import store
from xueji.reviews.rewriting.schemas import Freedom, Proposal, RewriteRequest
from xueji.reviews.rewriting.service import REWRITE, DeckToRewrite
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, snapshot
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.messages import Message

TRIES = 2
MOST_EXPLAINING_SENTENCES = 2

NOT_REWRITTEN = Message("The model gave no rewrite of it.", "模型没有给出这张卡片的改写。")
TOO_FREE = Message(
    "It goes beyond the source by more than a brief explanation.", "超出原文的内容不止是简短的解释。"
)


class _Rewritten(Wording):
    id: int


class _Reply(BaseModel):
    cards: list[_Rewritten]


async def _rewrite(job: Job[DeckToRewrite]) -> None:
    material = job.payload.material_id
    async with snapshot(job.runtime.db) as conn:
        rewrite = await store.of_deck(conn, job.owner, material)
        cards = await reading.of_deck(conn, job.owner, material)
    if rewrite is None:
        return
    wanted = set(rewrite.request.card_ids or ())
    caller = Caller(job.runtime, job.owner, "rewrite", is_awaited=False, role="cards")
    proposals = [_unchanged(card) for card in cards if not wanted or card.id in wanted]
    possible = [one for one in proposals if one.before.evidences or rewrite.request.freedom == "free"]
    for _ in range(TRIES):
        await _try(caller, rewrite.request, [proposal for proposal in possible if proposal.after is None])
    async with job.complete() as conn:
        await store.finish(conn, job.owner, material, proposals)


def _unchanged(card: Card) -> Proposal:
    return Proposal(
        card_id=card.id,
        before=CardContent(**dict(card)),
        after=None,
        findings=[] if card.evidences else [checking.NO_EVIDENCE],
    )


async def _try(caller: Caller, request: RewriteRequest, proposals: Sequence[Proposal]) -> None:
    def prompt(batch: Sequence[Proposal]) -> Prompt:
        cards = [(number, one.before, _source(one.before), one.findings) for number, one in enumerate(batch)]
        return render("cards/rewrite", instruction=request.instruction, freedom=request.freedom, cards=cards)

    async def rewrite(batch: list[Proposal]) -> None:
        reply = await usable(caller, prompt(batch), _Reply)
        rewritten = {card.id: card.content() for card in (reply.cards if reply else ())}
        for number, proposal in enumerate(batch):
            card = rewritten.get(number)
            findings = (
                await _judge(caller.runtime, card, proposal.before, request.freedom)
                if card
                else [NOT_REWRITTEN]
            )
            proposal.after, proposal.findings = None if findings else card, findings

    def text_of(one: Proposal) -> str:
        return f"{one.before.question} {one.before.answer} {_source(one.before)}"

    await each(rewrite, batched(proposals, text_of, await room(caller, prompt([]))))


def _source(card: CardContent) -> str:
    return "\n".join(evidence.quote for evidence in card.evidences)[:UNIT_CHARACTERS]


async def _judge(runtime: Runtime, card: CardContent, before: CardContent, freedom: Freedom) -> list[Message]:
    """Also marks on the card what goes beyond the source."""
    if freedom == "source":
        grounds = {"evidences": before.evidences, "source_questions": before.source_questions}
        return await checking.written_findings(runtime, card.model_copy(update=grounds))
    beyond = list(await checking.unsupported_sentences(runtime, card.answer, before.evidences))
    source = checking.grounds(before.evidences, before.source_questions)
    card.beyond_source = [
        text for text in (card.question, card.hint) if checking.invented(text, source)
    ] + beyond
    findings = checking.form_findings(card) + checking.wording_findings(card)
    is_brief = len(beyond) <= min(MOST_EXPLAINING_SENTENCES, len(checking.claims_of(card.answer)) - 1)
    return findings + ([TOO_FREE] if freedom == "explained" and not is_brief else [])


async def _show_failure(conn: Connection, job: Job[DeckToRewrite], reason: Message) -> None:
    await store.finish(conn, job.owner, job.payload.material_id, [], reason)


HANDLERS = [Handler(REWRITE, _rewrite, _show_failure)]
