"""Answers a question that its material leaves open, from the user's other notes. It calls no chat model."""

import asyncio
from uuid import UUID

from xueji.answers import headings
from xueji.answers.relevance import Relevance
from xueji.inference.gateway.caller import Caller
from xueji.library.evidence import retrieval, source
from xueji.library.evidence.passages import Passage
from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.quoting import reading
from xueji.reviews.quoting.cleaning import pieces_of
from xueji.reviews.quoting.sections import Section, tree_of
from xueji.runtime.errors import NotFound

CANDIDATES = 8
# A wrong answer on a card gets learnt, so the bar is well above that of an answer to a question.
ENOUGH_FIT = 0.8
ENOUGH_COVERAGE = 0.85


class Lender:
    def __init__(self, caller: Caller, borrower: UUID) -> None:
        self._caller, self._borrower = caller, borrower
        self._read: dict[UUID, tuple[source.Source, list[Section]]] = {}

    async def card_for(self, question: str) -> CardContent | None:
        found = await retrieval.retrieve(self._caller, [question], None, CANDIDATES)
        relevance = Relevance(self._caller.runtime, question, found.rarities)
        for passage in (hit.passage for hit in found.hits):
            if passage.material_id == self._borrower or passage.generated:
                continue
            is_close = relevance.coverage(passage.text) >= ENOUGH_COVERAGE / 2
            if not is_close or relevance.misses_the_names(passage.text):
                continue
            card = await self._card_at(passage, question)
            if card and await _answers(relevance, passage, card):
                return card
        return None

    async def _card_at(self, passage: Passage, question: str) -> CardContent | None:
        if passage.material_id not in self._read:
            try:
                lender = await source.load(
                    self._caller.runtime.db, self._caller.owner, passage.material_id, passage.version
                )
            except NotFound:
                return None
            self._read[passage.material_id] = lender, await asyncio.to_thread(_sections, lender)
        lender, sections = self._read[passage.material_id]
        reach = passage.start + max((one.end for one in passage.blocks if one.kind == "heading"), default=0)
        section = [one for one in sections if not one.span or one.span[0] <= reach][-1]
        return reading.quoted_card(lender, section, question)


def _sections(lender: source.Source) -> list[Section]:
    return list(tree_of(lender, pieces_of(lender), items_are_questions=False).walk())


async def _answers(relevance: Relevance, passage: Passage, card: CardContent) -> bool:
    """The heading is the question, or else the very words on the card have nearly all of it."""
    named = " ".join([passage.title, *passage.headings[-1:]])
    is_covered = relevance.coverage(f"{named} {card.answer}") >= ENOUGH_COVERAGE
    return (is_covered and relevance.coverage(named) >= ENOUGH_COVERAGE / 2) or (
        await headings.fit(relevance, passage) >= ENOUGH_FIT
    )
