"""Taking cards out of study: for a while, or for good."""

from collections.abc import Sequence
from uuid import UUID

from xueji.reviews.cards import reading, repeats
from xueji.reviews.folders import store as centre
from xueji.runtime.database import Connection


async def suspend(conn: Connection, owner: UUID, cards: Sequence[UUID], is_suspended: bool) -> int:
    """A card and its repeats go and come back together, or an unwanted card would return by another deck."""
    await _lock(conn, owner, cards)
    leaders = await conn.fetch(
        """SELECT coalesce(same_as, id) AS id FROM cards
           WHERE owner_id = $1 AND id = ANY($2) AND deleted_at IS NULL""",
        *(owner, cards),
    )
    changed = await conn.fetch(
        """UPDATE cards SET is_suspended = $3
           WHERE owner_id = $1 AND (id = ANY($2) OR same_as = ANY($2)) AND deleted_at IS NULL
           AND is_suspended <> $3 RETURNING id""",
        *(owner, [row["id"] for row in leaders], is_suspended),
    )
    if not is_suspended:  # Copies that arrived meanwhile did not look at a suspended card.
        await repeats.link(conn, owner, [row["id"] for row in changed])
    return len(changed)


async def delete(conn: Connection, owner: UUID, cards: Sequence[UUID]) -> int:
    await _lock(conn, owner, cards)
    await repeats.hand_over(conn, owner, cards)
    deleted = await conn.fetch(
        """UPDATE cards SET deleted_at = now()
           WHERE owner_id = $1 AND id = ANY($2) AND deleted_at IS NULL RETURNING id""",
        *(owner, cards),
    )
    return len(deleted)


async def _lock(conn: Connection, owner: UUID, cards: Sequence[UUID]) -> None:
    """A card that is already deleted passes, so that a request can be repeated."""
    rows = await conn.fetch(
        "SELECT material_id FROM cards WHERE owner_id = $1 AND id = ANY($2)", owner, cards
    )
    if len(rows) < len(set(cards)):
        raise reading.not_found()
    await centre.lock_decks(conn, owner, [row["material_id"] for row in rows])
    await repeats.lock(conn, owner)
