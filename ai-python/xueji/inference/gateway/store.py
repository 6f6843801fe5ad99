from datetime import datetime
from typing import Any
from uuid import UUID

from xueji.inference.gateway.caller import Caller
from xueji.inference.prompts import Prompt
from xueji.inference.schemas import Usage
from xueji.runtime.database import Connection, Queryable

RESPONSE_DAYS = 7
CALL_DAYS = 400


async def under_way(conn: Connection, model: str) -> tuple[int, int, int]:
    """Everyone's calls, those of them that nobody is waiting for, and those again that go to the model."""
    ((everything, background, to_the_model),) = await conn.fetch(
        """SELECT count(*), count(*) FILTER (WHERE NOT is_awaited),
                  count(*) FILTER (WHERE NOT is_awaited AND model = $1)
           FROM model_calls WHERE held_until > clock_timestamp()""",
        model,
    )
    return everything, background, to_the_model


async def start_call(
    conn: Queryable, caller: Caller, model: str, prompt: Prompt | None, hold_seconds: float
) -> int:
    call: int = await conn.fetchval(
        """INSERT INTO model_calls (owner_id, feature, is_awaited, model, prompt, prompt_version, held_until)
           VALUES ($1, $2, $3, $4, $5, $6, clock_timestamp() + make_interval(secs => $7)) RETURNING id""",
        *(caller.owner, caller.feature, caller.is_awaited, model),
        *((prompt.name, prompt.version) if prompt else (None, None)),
        hold_seconds,
    )
    return call


async def hold_call(conn: Queryable, owner: UUID, call: int, seconds: float) -> None:
    await conn.execute(
        """UPDATE model_calls SET held_until = now() + make_interval(secs => $3)
           WHERE owner_id = $1 AND id = $2 AND held_until IS NOT NULL""",
        *(owner, call, seconds),
    )


async def end_call(
    conn: Queryable,
    owner: UUID,
    call: int,
    outcome: str,
    tokens: tuple[int, int] | None = None,
    cost: float | None = None,
) -> None:
    await conn.execute(
        """UPDATE model_calls SET held_until = NULL, outcome = $3, input_tokens = $4, output_tokens = $5,
                                  cost = $6, latency_ms = extract(epoch FROM now() - created_at) * 1000
           WHERE owner_id = $1 AND id = $2""",
        *(owner, call, outcome, *(tokens or (None, None)), cost),
    )


async def tokens_since(conn: Queryable, start: datetime) -> int:
    """Everyone's, since the budget is the instance's."""
    statement = "SELECT sum(input_tokens + output_tokens) FROM model_calls WHERE created_at >= $1"
    return int(await conn.fetchval(statement, start) or 0)


async def usage(
    conn: Connection, owner: UUID, everyone: bool, days: int, utc_offset_minutes: int
) -> list[Usage]:
    rows = await conn.fetch(
        """SELECT day, feature, count(*) AS calls, sum(cost) AS cost,
                  count(*) FILTER (WHERE outcome = 'CACHED') AS cached_calls,
                  count(*) FILTER (WHERE outcome NOT IN ('OK', 'CACHED') AND (held_until > now()) IS NOT TRUE)
                      AS failed_calls,
                  coalesce(sum(input_tokens), 0) AS input_tokens,
                  coalesce(sum(output_tokens), 0) AS output_tokens,
                  percentile_disc(0.5) WITHIN GROUP (ORDER BY latency_ms) FILTER (WHERE outcome = 'OK')
                      AS median_latency_ms
           FROM model_calls, make_interval(mins => $4) AS shift,
                LATERAL (SELECT (created_at AT TIME ZONE shift)::date) AS local (day)
           WHERE (owner_id = $1 OR $2) AND created_at > now() - make_interval(days => $3)
           AND day > (now() AT TIME ZONE shift)::date - $3
           GROUP BY day, feature ORDER BY day, feature""",
        *(owner, everyone, days, utc_offset_minutes),
    )
    return [Usage(**row) for row in rows]


async def cooldown(conn: Queryable, model_id: str) -> float:
    statement = (
        "SELECT extract(epoch FROM until - now()) FROM model_cooldowns WHERE model_id = $1 AND until > now()"
    )
    return float(await conn.fetchval(statement, model_id) or 0)


async def set_cooldown(conn: Queryable, model_id: str, seconds: float) -> None:
    await conn.execute(
        """INSERT INTO model_cooldowns VALUES ($1, now() + make_interval(secs => $2))
           ON CONFLICT (model_id) DO UPDATE SET until = excluded.until""",
        *(model_id, seconds),
    )


async def response(conn: Queryable, owner: UUID, request_hash: bytes) -> Any:
    statement = "SELECT response FROM model_responses WHERE owner_id = $1 AND request_hash = $2"
    return await conn.fetchval(statement, owner, request_hash)


async def save_response(conn: Queryable, owner: UUID, request_hash: bytes, response: object) -> None:
    await conn.execute(
        "INSERT INTO model_responses VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        owner,
        request_hash,
        response,
    )


async def delete_response(conn: Queryable, owner: UUID, request_hash: bytes) -> None:
    await conn.execute(
        "DELETE FROM model_responses WHERE owner_id = $1 AND request_hash = $2", owner, request_hash
    )


async def prune(conn: Connection) -> None:
    for table, days in (("model_responses", RESPONSE_DAYS), ("model_calls", CALL_DAYS)):
        await conn.execute(f"DELETE FROM {table} WHERE created_at < now() - make_interval(days => $1)", days)
