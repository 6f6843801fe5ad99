from collections.abc import Sequence
from typing import Any
from uuid import UUID

from xueji.reviews.generation.schemas import GenerationRequest
from xueji.reviews.generation.work import Work
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import stored

_RUNS = """SELECT card_runs.*, card_runs.tokens AS estimated_tokens, title, is_wanted,
                  extract(epoch FROM now() - card_runs.created_at)::float AS age_seconds
           FROM card_runs JOIN decks USING (material_id) WHERE card_runs.owner_id = $1"""


async def insert(
    conn: Connection, deck: Row, request: GenerationRequest, tokens: int, *, waits_in_line: bool
) -> UUID:
    run: UUID = await conn.fetchval(
        """INSERT INTO card_runs (owner_id, material_id, version, request, tokens, state, place)
           SELECT $1, $2, $3, $4, $5, CASE WHEN $6 THEN 'WAITING' ELSE 'RUNNING' END,
                  CASE WHEN $6 THEN coalesce(max(place), 0) + 1 END
           FROM card_runs WHERE owner_id = $1 RETURNING id""",
        *(deck["owner_id"], deck["material_id"], deck["version"], request, tokens, waits_in_line),
    )
    return run


async def get(conn: Queryable, owner: UUID, run: UUID) -> Row | None:
    return await conn.fetchrow(f"{_RUNS} AND id = $2", owner, run)


async def of_deck(conn: Queryable, owner: UUID, material: UUID) -> Row | None:
    return await conn.fetchrow(f"{_RUNS} AND material_id = $2", owner, material)


async def delete(conn: Connection, owner: UUID, material: UUID) -> UUID | None:
    run: UUID | None = await conn.fetchval(
        "DELETE FROM card_runs WHERE owner_id = $1 AND material_id = $2 RETURNING id", owner, material
    )
    return run


async def renew_waiting(conn: Connection, deck: Row, tokens: int) -> bool:
    """A run that has not begun takes the new version, and keeps its place."""
    renewed = await conn.fetchval(
        """UPDATE card_runs SET version = $3, tokens = $4
           WHERE owner_id = $1 AND material_id = $2 AND state = 'WAITING' AND step = 0 RETURNING true""",
        *(deck["owner_id"], deck["material_id"], deck["version"], tokens),
    )
    return bool(renewed)


async def spend_unasked(conn: Connection, owner: UUID, tokens: int, most_a_day: int) -> bool:
    spent = await conn.fetchval(
        """INSERT INTO unasked_card_tokens AS old SELECT $1, current_date, $2::int WHERE $2::int <= $3
           ON CONFLICT (owner_id) DO UPDATE
           SET day = current_date, tokens = $2 + CASE old.day WHEN current_date THEN old.tokens ELSE 0 END
           WHERE old.day <> current_date OR old.tokens + $2 <= $3 RETURNING true""",
        *(owner, tokens, most_a_day),
    )
    return bool(spent)


async def set_state(conn: Connection, owner: UUID, run: UUID, state: str, decision: Any = None) -> None:
    await conn.execute(
        "UPDATE card_runs SET state = $3, decision = coalesce($4, decision) WHERE owner_id = $1 AND id = $2",
        *(owner, run, state, decision),
    )


async def line(conn: Connection, owner: UUID, paging: Paging) -> list[Row]:
    """The one that is running comes first, and is at place 0."""
    return await conn.fetch(
        f"""SELECT * FROM (SELECT *, CASE state WHEN 'RUNNING' THEN 0 ELSE place END AS turn
                           FROM ({_RUNS} AND place IS NOT NULL AND state <> 'HELD') runs) turns
            WHERE $2::numeric IS NULL OR (turn, material_id) > ($2, $3)
            ORDER BY turn, material_id LIMIT $4""",
        *(owner, *paging.after(int, UUID), paging.fetch),
    )


async def line_totals(conn: Connection, owner: UUID) -> tuple[int, int]:
    rows = await conn.fetch(
        """SELECT count(*), coalesce(sum(tokens), 0) FROM card_runs
           WHERE owner_id = $1 AND place IS NOT NULL AND state <> 'HELD'""",
        owner,
    )
    return rows[0][0], rows[0][1]


async def move_to_front(conn: Connection, owner: UUID, materials: Sequence[UUID]) -> None:
    await conn.execute(
        """UPDATE card_runs
           SET place = coalesce(array_position($2::uuid[], material_id), place + cardinality($2::uuid[]))
           WHERE owner_id = $1 AND place IS NOT NULL""",
        *(owner, materials),
    )


async def stop_line(conn: Connection, owner: UUID) -> list[UUID]:
    rows = await conn.fetch(
        """UPDATE card_runs SET state = 'WAITING'
           WHERE owner_id = $1 AND place IS NOT NULL AND state = 'RUNNING' RETURNING id""",
        owner,
    )
    return [row["id"] for row in rows]


async def is_paused(conn: Connection, owner: UUID) -> bool:
    return bool(await conn.fetchval("SELECT true FROM paused_card_lines WHERE owner_id = $1", owner))


async def set_paused(conn: Connection, owner: UUID, is_paused: bool) -> None:
    await conn.execute("DELETE FROM paused_card_lines WHERE owner_id = $1", owner)
    if is_paused:
        await conn.execute("INSERT INTO paused_card_lines VALUES ($1)", owner)


async def work_at(conn: Queryable, owner: UUID, run: UUID, step: int) -> Work:
    work = await conn.fetchval(
        """SELECT work FROM card_run_steps steps JOIN card_runs ON id = run_id
           WHERE owner_id = $1 AND id = $2 AND steps.step = $3""",
        *(owner, run, step),
    )
    return Work.model_validate(work) if step else Work()


async def save_work(conn: Connection, owner: UUID, run: UUID, step: int, stage: str, work: Work) -> None:
    await conn.execute(
        """WITH run AS (
               UPDATE card_runs SET step = $3, stage = $4 WHERE owner_id = $1 AND id = $2 RETURNING id),
           pruned AS (DELETE FROM card_run_steps USING run WHERE run_id = id AND step < $3 - 1)
           INSERT INTO card_run_steps SELECT id, $3, $5 FROM run
           ON CONFLICT (run_id, step) DO UPDATE SET work = $5""",
        *(owner, run, step, stage, stored(work)),
    )
