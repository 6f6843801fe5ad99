from collections.abc import Sequence
from uuid import UUID

from xueji.reviews.rewriting.schemas import Proposal, Rewrite, RewriteRequest
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.messages import Message
from xueji.runtime.schemas import stored


async def insert(conn: Connection, owner: UUID, material: UUID, request: RewriteRequest) -> Rewrite:
    rows = await conn.fetch(
        "INSERT INTO card_rewrites (owner_id, material_id, request) VALUES ($1, $2, $3) RETURNING *",
        *(owner, material, request),
    )
    return Rewrite(**rows[0])


async def of_deck(conn: Queryable, owner: UUID, material: UUID) -> Rewrite | None:
    row = await conn.fetchrow(
        "SELECT * FROM card_rewrites WHERE owner_id = $1 AND material_id = $2", owner, material
    )
    return Rewrite(**row) if row else None


async def delete(conn: Connection, owner: UUID, material: UUID) -> None:
    await conn.execute("DELETE FROM card_rewrites WHERE owner_id = $1 AND material_id = $2", owner, material)


async def finish(
    conn: Connection, owner: UUID, material: UUID, proposals: Sequence[Proposal], error: Message | None = None
) -> None:
    await conn.execute(
        """UPDATE card_rewrites SET status = $3, proposals = $4, error = $5
           WHERE owner_id = $1 AND material_id = $2""",
        *(owner, material, "FAILED" if error else "READY", list(map(stored, proposals)), error),
    )
