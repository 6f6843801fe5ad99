"""The one way that a card's content is stored, whoever made it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from xueji.library.evidence import citations
from xueji.reviews.cards import repeats
from xueji.reviews.cards.keys import key_of
from xueji.reviews.cards.schemas import CardContent, CardOrigin
from xueji.runtime.database import Connection


@dataclass(frozen=True)
class Written:
    content: CardContent
    origin: CardOrigin
    position: int
    is_pinned: bool = False
    # Of a card that exists, the content is replaced and the schedule stays.
    id: UUID = field(default_factory=uuid4)


async def next_position(conn: Connection, owner: UUID, material: UUID) -> int:
    position: int = await conn.fetchval(
        "SELECT coalesce(max(position) + 1, 0) FROM cards WHERE owner_id = $1 AND material_id = $2",
        *(owner, material),
    )
    return position


async def write(conn: Connection, owner: UUID, material: UUID, cards: Sequence[Written]) -> None:
    """Call it with the deck locked."""
    await repeats.lock(conn, owner)
    await conn.executemany(
        """INSERT INTO cards (owner_id, material_id, id, position, origin, is_pinned, kind, question, answer,
                              hint, source_questions, beyond_source, question_key, answer_key)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
           ON CONFLICT (id) DO UPDATE SET position = $4, origin = $5, is_pinned = $6, kind = $7,
               question = $8, answer = $9, hint = $10, source_questions = $11, beyond_source = $12,
               question_key = CASE WHEN $6 THEN cards.question_key ELSE $13 END,
               answer_key = CASE WHEN $6 THEN cards.answer_key ELSE $14 END
           WHERE cards.owner_id = $1""",
        [(owner, material, *_columns(card)) for card in cards],
    )
    ids = [card.id for card in cards]
    await citations.forget(conn, owner, ids)
    await citations.cite_each(conn, owner, {card.id: card.content.evidences for card in cards})
    await repeats.link(conn, owner, ids)


def _columns(card: Written) -> tuple[object, ...]:
    content = card.content
    return (
        *(card.id, card.position, card.origin, card.is_pinned, content.kind, content.question),
        *(content.answer, content.hint, content.source_questions, content.beyond_source),
        *(key_of(content.question), key_of(content.answer)),
    )
