"""A card that several materials have is studied once. The others point to it."""

from collections.abc import Sequence
from uuid import UUID

from xueji.runtime import database
from xueji.runtime.database import Connection, Row
from xueji.text.facts import is_negated, missing_numbers, shared_wording

SAME_ANSWER_SHARE = 0.7
SAME_QUESTION_SHARE = 0.5


async def lock(conn: Connection, owner: UUID) -> None:
    """Before any card's row. Two decks saved at once would otherwise each miss the other's cards."""
    await database.lock(conn, f"repeats:{owner}")


async def link(conn: Connection, owner: UUID, written: Sequence[UUID]) -> None:
    """Judges cards whose content is new, and those that pointed to them. One with a history stays itself."""
    freed = await conn.fetch(
        """UPDATE cards SET same_as = NULL
           WHERE owner_id = $1 AND same_as IS NOT NULL AND (id = ANY($2) OR same_as = ANY($2))
           RETURNING id""",
        *(owner, written),
    )
    pairs = await conn.fetch(
        """SELECT own.id, own.question, own.answer, other.id AS other_id, other.question AS other_question,
                  other.answer AS other_answer
           FROM cards own, LATERAL (
               SELECT * FROM cards
               WHERE owner_id = $1 AND (question_key = own.question_key OR answer_key = own.answer_key)
               AND material_id <> own.material_id AND kind = own.kind
               AND same_as IS NULL AND deleted_at IS NULL AND NOT is_suspended
               ORDER BY state = 'NEW', created_at LIMIT 5) other
           WHERE own.owner_id = $1 AND own.id = ANY($2) AND own.state = 'NEW' AND own.deleted_at IS NULL
           ORDER BY own.created_at DESC""",
        *(owner, [*written, *(row["id"] for row in freed)]),
    )
    leaders: dict[UUID, UUID] = {}
    followed: set[UUID] = set()
    for pair in filter(_are_one, pairs):
        if pair["id"] not in followed and leaders.keys().isdisjoint((pair["id"], pair["other_id"])):
            leaders[pair["id"]] = pair["other_id"]
            followed.add(pair["other_id"])
    await conn.executemany(
        "UPDATE cards SET same_as = $3 WHERE owner_id = $1 AND id = $2",
        [(owner, card, leader) for card, leader in leaders.items()],
    )


async def hand_over(conn: Connection, owner: UUID, leaving: Sequence[UUID]) -> None:
    """Before cards leave the schedule for good, the oldest repeat of each takes over, with its schedule."""
    await conn.execute(
        """WITH heirs AS (
               SELECT DISTINCT ON (same_as) same_as AS leader, id FROM cards
               WHERE owner_id = $1 AND same_as = ANY($2) AND deleted_at IS NULL AND id <> ALL($2)
               ORDER BY same_as, created_at),
           others AS (
               UPDATE cards SET same_as = heirs.id FROM heirs
               WHERE owner_id = $1 AND same_as = leader AND cards.id <> heirs.id)
           UPDATE cards SET same_as = NULL, state = old.state, step = old.step, stability = old.stability,
               difficulty = old.difficulty, due_at = old.due_at, last_reviewed_at = old.last_reviewed_at,
               review_count = old.review_count, lapse_count = old.lapse_count
           FROM heirs JOIN cards old ON old.id = leader WHERE cards.owner_id = $1 AND cards.id = heirs.id""",
        *(owner, leaving),
    )


def _are_one(pair: Row) -> bool:
    """One answer must say nothing that the other does not: a single word can be the whole difference."""
    answers = pair["answer"], pair["other_answer"]
    return (
        _alike(pair["question"], pair["other_question"], SAME_QUESTION_SHARE)
        and _alike(*answers, SAME_ANSWER_SHARE)
        and (answers[0] == answers[1] or max(shared_wording(*answers), shared_wording(*answers[::-1])) == 1)
    )


def _alike(text: str, other: str, share: float) -> bool:
    return text == other or (
        min(shared_wording(text, other), shared_wording(other, text)) >= share
        and is_negated(text) == is_negated(other)
        and not (missing_numbers(text, other) or missing_numbers(other, text))
    )
