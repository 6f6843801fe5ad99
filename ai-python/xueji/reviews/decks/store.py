from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from xueji.library.materials import store as materials
from xueji.reviews.generation.work import Work
from xueji.runtime.database import Connection, Row
from xueji.runtime.errors import NotFound
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging

# Why a material gets no run until the user asks for one.
Skip = Literal["TURNED_OFF", "WORK", "GENERATED", "IMPORTED"]

_CARD_COUNT = "(SELECT count(*) FROM cards WHERE material_id = decks.material_id AND deleted_at IS NULL)"
_OFFERS = """FROM decks WHERE owner_id = $1 AND NOT material_is_gone AND status IN ('GENERATED', 'FAILED')
             AND (mode = 'extractive' OR mode = 'model' AND made_from <> version)"""


def not_found() -> NotFound:
    return NotFound("DECK_NOT_FOUND", "There is no such material.", "没有这份资料。")


async def insert(conn: Connection, owner: UUID, material: UUID, title: str) -> None:
    await conn.execute(
        "INSERT INTO decks (owner_id, material_id, title) VALUES ($1, $2, $3)", owner, material, title
    )


async def get_locked(conn: Connection, owner: UUID, material: UUID) -> Row:
    """Whoever changes a deck's cards or its status holds this first. Grading does not wait for it."""
    await materials.hold(conn, owner, [material])  # Indexing takes the two in this order.
    row = await conn.fetchrow(
        "SELECT * FROM decks WHERE owner_id = $1 AND material_id = $2 FOR NO KEY UPDATE", owner, material
    )
    if row is None:
        raise not_found()
    return row


async def set_status(
    conn: Connection, owner: UUID, material: UUID, status: str, reason: Message | None = None
) -> None:
    await conn.execute(
        """UPDATE decks SET status = $3, reason = $4, skipped_as = NULL
           WHERE owner_id = $1 AND material_id = $2""",
        *(owner, material, status, reason),
    )


async def get(conn: Connection, owner: UUID, material: UUID) -> Row:
    row = await conn.fetchrow(
        f"""SELECT *, {_CARD_COUNT} AS card_count,
                   coalesce(mode IS NOT NULL AND made_from <> version, false) AS is_outdated
            FROM decks WHERE owner_id = $1 AND material_id = $2""",
        *(owner, material),
    )
    if row is None:
        raise not_found()
    return row


async def come_to_rest(
    conn: Connection, owner: UUID, material: UUID, *, if_empty: Message | None, notice: Message | None = None
) -> None:
    """With no run under way, a deck is GENERATED if it has cards, and otherwise SKIPPED."""
    has_cards = (await get(conn, owner, material))["card_count"]
    await set_status(conn, owner, material, *(("GENERATED", notice) if has_cards else ("SKIPPED", if_empty)))


async def skip(conn: Connection, owner: UUID, material: UUID, why: Skip, reason: Message) -> None:
    await come_to_rest(conn, owner, material, if_empty=reason)
    await conn.execute(
        "UPDATE decks SET skipped_as = $3 WHERE owner_id = $1 AND material_id = $2 AND status = 'SKIPPED'",
        *(owner, material, why),
    )


async def set_wanted(conn: Connection, owner: UUID, material: UUID) -> None:
    await conn.execute(
        "UPDATE decks SET is_wanted = true WHERE owner_id = $1 AND material_id = $2", owner, material
    )


async def set_indexed(
    conn: Connection, owner: UUID, material: UUID, title: str, version: int, tokens: int
) -> None:
    await conn.execute(
        "UPDATE decks SET title = $3, version = $4, tokens = $5 WHERE owner_id = $1 AND material_id = $2",
        *(owner, material, title, version, tokens),
    )


async def set_made(
    conn: Connection, owner: UUID, material: UUID, version: int, mode: str | None, work: Work
) -> None:
    await conn.execute(
        """UPDATE decks SET made_from = $3, mode = $4, genre = $5, summary = $6, unanswered = $7
           WHERE owner_id = $1 AND material_id = $2""",
        *(owner, material, version, mode, work.genre, work.summary, work.unanswered),
    )


async def orphan(conn: Connection, owner: UUID, material: UUID) -> list[UUID]:
    """Its cards stay. Those never studied are suspended, and returned."""
    rows = await conn.fetch(
        """WITH deck AS (UPDATE decks SET material_is_gone = true WHERE owner_id = $1 AND material_id = $2)
           UPDATE cards SET is_suspended = true
           WHERE owner_id = $1 AND material_id = $2 AND state = 'NEW' RETURNING id""",
        *(owner, material),
    )
    return [row["id"] for row in rows]


async def delete_if_bare(conn: Connection, owner: UUID, material: UUID) -> None:
    await conn.execute(
        """DELETE FROM decks WHERE owner_id = $1 AND material_id = $2
           AND NOT EXISTS (SELECT FROM cards WHERE material_id = $2)""",
        *(owner, material),
    )


async def offers(conn: Connection, owner: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        f"""SELECT material_id, title, tokens {_OFFERS}
            AND ($2::text IS NULL OR (title, material_id) > ($2, $3))
            ORDER BY title, material_id LIMIT $4""",
        *(owner, *paging.after(str, UUID), paging.fetch),
    )


async def offer_totals(conn: Connection, owner: UUID) -> tuple[int, int]:
    rows = await conn.fetch(f"SELECT count(*), coalesce(sum(tokens), 0) {_OFFERS}", owner)
    return rows[0][0], rows[0][1]


async def lock_offers(conn: Connection, owner: UUID, among: Sequence[UUID] | None) -> list[Row]:
    """In the order given, or else in the order of study."""
    return await conn.fetch(
        f"""SELECT * FROM (SELECT * {_OFFERS} AND ($2::uuid[] IS NULL OR material_id = ANY($2))
                           ORDER BY material_id FOR NO KEY UPDATE) locked
            ORDER BY array_position($2, material_id), rank, created_at""",
        *(owner, among),
    )


async def lock_skipped(conn: Connection, owner: UUID, among: Sequence[UUID], why: Skip) -> list[Row]:
    return await conn.fetch(
        """SELECT * FROM decks WHERE owner_id = $1 AND material_id = ANY($2) AND skipped_as = $3
           ORDER BY material_id FOR NO KEY UPDATE""",
        *(owner, among, why),
    )


async def all_cards(conn: Connection, owner: UUID, material: UUID) -> list[Row]:
    """The deleted ones too."""
    return await conn.fetch(
        "SELECT * FROM cards WHERE owner_id = $1 AND material_id = $2 ORDER BY position, id", owner, material
    )


async def delete_untouched(conn: Connection, owner: UUID, cards: Sequence[UUID]) -> list[UUID]:
    rows = await conn.fetch(
        """DELETE FROM cards WHERE owner_id = $1 AND id = ANY($2)
           AND state = 'NEW' AND NOT is_suspended AND deleted_at IS NULL RETURNING id""",
        *(owner, cards),
    )
    return [row["id"] for row in rows]
