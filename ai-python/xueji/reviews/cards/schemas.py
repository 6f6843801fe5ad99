from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from xueji.library.schemas import Evidence
from xueji.runtime.schemas import Schema, Text

CardKind = Literal["question", "cloze"]
CardOrigin = Literal["extractive", "model", "user", "imported"]
CardState = Literal["NEW", "LEARNING", "REVIEW", "RELEARNING"]

# Stands in a cloze card's question for the words to recall.
BLANK = "[…]"

SIDE_CHARACTERS = 20_000
BATCH_CARDS = 500

Side = Annotated[Text, Field(max_length=SIDE_CHARACTERS, pattern=r"\S")]
Hint = Annotated[Text, Field(max_length=SIDE_CHARACTERS)]
# Of a generated answer, in characters.
SHORTEST_ANSWER = 10
LONGEST_ANSWER = 700


class CardContent(Schema):
    """The question and the answer are Markdown."""

    kind: CardKind = "question"
    question: Text
    answer: Text = Field(description="Of a cloze card, the whole sentence.")
    hint: Text = ""
    source_questions: list[str] = Field([], description="The material's own questions that it answers.")
    beyond_source: list[str] = Field([], description="Sentences of the answer that the evidence lacks.")
    evidences: list[Evidence] = []


class Card(CardContent):
    id: UUID
    material_id: UUID
    deck_title: str
    position: int
    origin: CardOrigin
    is_pinned: bool = Field(description="Edited or asked for by the user. Regenerating leaves it alone.")
    is_suspended: bool
    same_as: UUID | None = Field(description="The card of another deck that is studied in its place.")
    state: CardState
    due_at: datetime
    last_reviewed_at: datetime | None
    review_count: int
    lapse_count: int


class CitedSpan(Schema):
    """Offsets into the text of the deck's material."""

    start: int = Field(ge=0)
    end: int = Field(ge=0)
    version: int | None = Field(None, ge=1, lt=2**31, description="By default, the one that is searched.")


class NewCard(Schema):
    material_id: UUID
    question: Side = Field(description=f"With `{BLANK}` in it, the card is a cloze card.")
    answer: Side
    hint: Hint = ""
    span: CitedSpan | None = None


class NewCards(Schema):
    cards: list[NewCard] = Field(max_length=BATCH_CARDS)


class CardChange(Schema):
    """What is left out stays as it is."""

    question: Side | None = None
    answer: Side | None = None
    hint: Hint | None = None
    span: CitedSpan | None = Field(None, description="Replaces the card's evidence.")


class CardEdit(CardChange):
    id: UUID


class CardEdits(Schema):
    cards: list[CardEdit] = Field(max_length=BATCH_CARDS)


class CardSelection(Schema):
    card_ids: list[UUID] = Field(max_length=10_000)


class Suspension(CardSelection):
    is_suspended: bool = True
