"""Lets a call start: within the day's budget, after any Retry-After, and under the concurrency limit."""

import asyncio
import random
import time
from datetime import datetime, timedelta

from xueji.inference.gateway import store
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import fault
from xueji.inference.prompts import Prompt
from xueji.inference.providers import store as providers
from xueji.inference.providers.endpoint import Endpoint
from xueji.runtime.database import Queryable, lock, transaction
from xueji.runtime.jobs.job import Wait

HOLD_SECONDS = 12
POLL_SECONDS = 0.2
# A Retry-After up to this long is sat out. A longer one is a fault, so that the fallback is tried.
SHORT_COOLDOWN_SECONDS = 2


def start_of_today() -> datetime:
    return datetime.now().astimezone().replace(hour=0, minute=0, second=0, microsecond=0)


async def is_over_budget(conn: Queryable) -> bool:
    budget = (await providers.limits(conn)).daily_tokens
    return budget is not None and await store.tokens_since(conn, start_of_today()) >= budget


async def admit(caller: Caller, endpoint: Endpoint, prompt: Prompt | None) -> int:
    """Returns the call's row, which holds its place."""
    db = caller.runtime.db
    if not caller.is_awaited and await is_over_budget(db):
        raise Wait((start_of_today() + timedelta(days=1)).timestamp() - time.time())
    cooldown = await store.cooldown(db, endpoint.id)
    if cooldown > SHORT_COOLDOWN_SECONDS:
        raise fault("THROTTLED", endpoint, retry_after=cooldown)
    await asyncio.sleep(cooldown)

    deadline = time.monotonic() + caller.patience(endpoint)
    while (call := await _take_place(caller, endpoint, prompt)) is None:
        if time.monotonic() > deadline:
            if caller.is_awaited:
                raise fault("BUSY", endpoint)
            # A job that has begun keeps its slot. Useless replies are not cached, so it would ask for them
            # again at each new start, and on a slow model never reach its end.
            if not caller.admitted:
                raise Wait(0)
        await asyncio.sleep(POLL_SECONDS * random.uniform(0.5, 1.5))
    caller.admitted.append(call)
    return call


async def _take_place(caller: Caller, endpoint: Endpoint, prompt: Prompt | None) -> int | None:
    async with transaction(caller.runtime.db) as conn:
        await lock(conn, "model calls")
        limit = (await providers.limits(conn)).concurrency
        everything, background, to_the_model = await store.under_way(conn, endpoint.model)
        quarter = max(1, limit // 4)
        is_crowded = background >= limit - quarter or (endpoint.dialect.is_narrow and to_the_model >= quarter)
        if everything >= limit or (is_crowded and not caller.is_awaited):
            return None
        return await store.start_call(conn, caller, endpoint.model, prompt, HOLD_SECONDS)
