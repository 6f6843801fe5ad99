"""Tools that read cards and the schedule."""

import asyncio
from uuid import UUID

from pydantic import Field

from xueji.agent.changes.cards import MOST_CARDS, ProposedCard
from xueji.agent.tools.coverage import parts_on
from xueji.agent.tools.tool import LISTED, Arguments, Report, Result, Said, Tool, Use
from xueji.library.evidence.source import Source
from xueji.readiness.plan import service as plans
from xueji.reviews.cards import browsing, reading
from xueji.reviews.cards.keys import key_of
from xueji.reviews.cards.schemas import CardContent, CardState
from xueji.reviews.folders import centre
from xueji.reviews.folders.scopes import EVERYWHERE, Scope
from xueji.reviews.quoting import reading as quoting
from xueji.reviews.study import clock, queue
from xueji.reviews.study.today import today_of
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message, some
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Schema, Text
from xueji.text.cleaning import shortened
from xueji.text.sentences import Span

DECKS_NAMED = 5


class ListCards(Arguments):
    words: Text = Field("", max_length=300, description="Each must be on the card. Empty for any.")
    material_id: UUID | None = None


class ListedCard(Schema):
    question: str
    answer: str
    deck_title: str
    state: CardState
    lapse_count: int


class Cards(Result):
    cards: list[ListedCard]
    has_more: bool

    def summary(self) -> Message:
        count = f"{len(self.cards)}{'+' if self.has_more else ''}"
        return Message(f"Cards found: {count}", f"找到 {count} 张卡片")

    def report(self) -> Report:
        listed = [Said(Message.verbatim(shortened(card.question, 120)), is_item=True) for card in self.cards]
        return Report([Said(self.summary()), *listed], ["cards"])


class QuoteCards(Arguments):
    subject: Text = Field("", max_length=300)
    most: int = Field(10, ge=1, le=MOST_CARDS)


class QuotedCards(Result):
    cards: list[ProposedCard]
    existing_count: int = Field(description="Left out, since the user has them already.")

    def summary(self) -> Message:
        new, old = len(self.cards), self.existing_count
        return Message(
            f"New cards that can be quoted: {new}. Already in your decks: {old}",
            f"可摘录 {new} 张新卡片，另有 {old} 张已在卡组中",
        )


class DueDeck(Schema):
    title: str
    due_count: int

    def named(self) -> Message:
        return Message(f"{self.title}: {self.due_count}", f"{self.title}：{self.due_count} 张")


class Due(Result):
    due_count: int
    new_count: int = Field(description="Those of them that have never been studied.")
    reviewed_today: int
    card_count: int
    decks: list[DueDeck]

    def summary(self) -> Message:
        return Message(f"Cards to study today: {self.due_count}", f"今天有 {self.due_count} 张卡片要学")

    def report(self) -> Report:
        if not self.card_count:
            return Report([Said(Message("You have no cards yet.", "你还没有卡片。"))], ["review"])
        if not self.due_count:
            return Report([Said(Message("No cards are due today.", "今天没有到期的卡片。"))])
        opening = Message(
            f"You have {some(self.due_count, 'card')} to study today, {self.new_count} of them new.",
            f"今天有 {self.due_count} 张卡片要学，其中新卡片 {self.new_count} 张。",
        )
        decks = [Said(deck.named(), is_item=True) for deck in self.decks]
        return Report([Said(opening), *decks], ["study"])


async def _list(use: Use, wanted: ListCards) -> Cards:
    scope = Scope(material=wanted.material_id, includes_folders=True)
    async with snapshot(use.runtime.db) as conn:
        page = await browsing.search(conn, use.owner, scope, Paging(LISTED), words=wanted.words)
    cards = [
        ListedCard(**dict(card) | {side: shortened(dict(card)[side], 300) for side in ("question", "answer")})
        for card in page.items
    ]
    return Cards(cards=cards, has_more=page.next_cursor is not None)


async def _quote(use: Use, wanted: QuoteCards) -> QuotedCards:
    parts = await parts_on(use, wanted.subject)
    cards: list[ProposedCard] = []
    existing = 0
    for material, text in {part.source.material_id: part.source for part in parts}.items():
        async with snapshot(use.runtime.db) as conn:
            deck = await reading.of_deck(conn, use.owner, material)
        known = {key_of(side) for card in deck for side in (card.question, card.answer)}
        spans = [part.span for part in parts if part.source is text]
        for card in await asyncio.to_thread(_quotable, text, spans):
            if known.isdisjoint((key_of(card.question), key_of(card.answer))):
                cards.append(ProposedCard.of(card))
            else:
                existing += 1
        if len(cards) >= wanted.most:
            break
    return QuotedCards(cards=cards[: wanted.most], existing_count=existing)


def _quotable(text: Source, spans: list[Span]) -> list[CardContent]:
    read = quoting.read(text)
    made = [*(asked.card for asked in read.asked if asked.card), *read.other_cards]
    within = [card for card in made if any(start <= card.evidences[0].start < end for start, end in spans)]
    return within or quoting.cards_on_request(read, spans)


async def _due(use: Use, _: Arguments) -> Due:
    now = clock.now()
    planned = await plans.todays_cards(use.runtime, use.owner, now)
    async with snapshot(use.runtime.db) as conn:
        today = await today_of(conn, use.owner, now)
        line = await queue.line_up(conn, use.owner, EVERYWHERE, today, planned or ())
        decks = await queue.decks_of(conn, use.owner, line.cards, DECKS_NAMED)
        whole = await centre.overview(conn, use.owner, EVERYWHERE, now)
    return Due(
        **dict(line.counts),
        reviewed_today=today.done.rating_count,
        card_count=whole.card_count,
        decks=[DueDeck(**deck) for deck in decks],
    )


LIST_CARDS = Tool(
    "list_cards",
    Message("Look through cards", "查看卡片"),
    "Lists the user's flashcards, with how often each was forgotten.",
    ListCards,
    Cards,
    _list,
)
QUOTE_CARDS = Tool(
    "quote_cards",
    Message("Find cards to quote", "摘录可用的卡片"),
    "Finds flashcards that can be quoted from the notes on a subject, and that the user lacks. Saves "
    "nothing.",
    QuoteCards,
    QuotedCards,
    _quote,
)
GET_DUE = Tool(
    "get_due_reviews",
    Message("See what is due", "查看待复习内容"),
    "Counts the flashcards that are due today, and names their decks.",
    Arguments,
    Due,
    _due,
)
