"""Has a model write cards from units, and the deck's summary."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.inference.prompts import Prompt, render
from xueji.reviews.cards.schemas import BLANK, CardContent, CardKind
from xueji.reviews.generation.model.batches import batched, each, room, usable
from xueji.reviews.generation.work import Candidate, Unit, Work
from xueji.runtime.schemas import Text
from xueji.text.terms import is_chinese

SUMMARISED_UNITS = 10
SUMMARISED_CHARACTERS = 160
# Of a long unit, such as one with a table, the model sees the start. Its evidence stays whole.
UNIT_CHARACTERS = 1500

Trimmed = Annotated[Text, AfterValidator(str.strip)]


class Wording(BaseModel):
    question: Trimmed
    answer: Trimmed
    hint: Trimmed = ""

    def content(self) -> CardContent:
        kind: CardKind = "cloze" if BLANK in self.question else "question"
        return CardContent(kind=kind, question=self.question, answer=self.answer, hint=self.hint)


class _Card(Wording):
    units: list[int]


class _Cards(BaseModel):
    cards: list[_Card]


class _Summary(BaseModel):
    summary: Trimmed


async def write_cards(
    caller: Caller, work: Work, units: Sequence[Unit], *, wish: str | None
) -> list[Candidate]:
    """With the findings about any failed card of those units."""
    failed = work.failed
    faults: list[ModelFault] = []

    def rejected(batch: Sequence[Unit]) -> list[Candidate]:
        return [one for one in failed if any(unit.id in one.unit_ids for unit in batch)]

    def prompt(batch: Sequence[Unit]) -> Prompt:
        return render(
            "cards/write",
            units=batch,
            most=UNIT_CHARACTERS,
            rejected=rejected(batch),
            attempt=_attempt(work),
            wishes=[*filter(None, [wish]), *work.feedback[-1:]],
            is_chinese=is_chinese(" ".join(unit.text for unit in batch)),
        )

    async def write(batch: list[Unit]) -> list[Candidate]:
        reply = await usable(caller, prompt(batch), _Cards, faults)
        given = {unit.id for unit in batch}
        cited = [(card, given.intersection(card.units)) for card in (reply.cards if reply else ())]
        return [work.candidate(card.content(), list(own)) for card, own in cited if own]

    # A repair also carries the rejected cards, and a smaller batch may be what a cut-off reply needed.
    most_tokens = await room(caller, prompt([])) / (2 if work.repairs else 1)
    batches = batched(units, lambda unit: f"{unit.place} {unit.text[:UNIT_CHARACTERS]}", most_tokens)
    candidates = [candidate for written in await each(write, batches) for candidate in written]
    if faults and work.repairs and not (candidates or work.candidates):  # It cannot do this at all.
        raise faults[0]
    return candidates


def summarised(work: Work) -> list[Unit]:
    """Spread over the whole deck."""
    return work.units[:: -(-len(work.units) // SUMMARISED_UNITS)]


async def write_summary(caller: Caller, work: Work) -> str:
    units = summarised(work)
    prompt = render(
        "cards/summary",
        units=units,
        most=SUMMARISED_CHARACTERS,
        findings=work.summary_findings,
        attempt=_attempt(work),
        is_chinese=is_chinese(" ".join(unit.text for unit in units)),
    )
    reply = await usable(caller, prompt, _Summary)
    return reply.summary if reply else ""


def _attempt(work: Work) -> str:
    """It is in the prompt, or a repair would be given the last one's reply from the cache."""
    return f"{len(work.feedback) + 1}.{work.repairs}" if work.repairs else ""
