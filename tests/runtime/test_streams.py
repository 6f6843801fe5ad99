import asyncio
from uuid import uuid4

import pytest

from tests.support.stack import eventually, in_background, insert_user
from xueji.runtime import streams
from xueji.runtime.database import transaction


@pytest.fixture
async def stream(runtime):
    owner, stream = await insert_user(runtime.db), uuid4()
    async with transaction(runtime.db) as conn:
        await streams.create(conn, owner, stream)
    return owner, stream


async def append(runtime, stream, key):
    async with transaction(runtime.db) as conn:
        await streams.append(conn, *stream, key, {"key": key})


async def test_events_are_numbered_without_gaps_and_a_key_is_told_once(runtime, stream):
    await asyncio.gather(*(append(runtime, stream, str(number % 10)) for number in range(20)))
    assert [event.seq for event in await streams.read(runtime.db, *stream, 0)] == list(range(1, 11))


async def test_another_owner_reads_nothing(runtime, stream):
    await append(runtime, stream, "private")
    assert await streams.read(runtime.db, await insert_user(runtime.db), stream[1], 0) == []


async def test_more_followers_than_connections_all_get_old_and_new_events(runtime, stream):
    await append(runtime, stream, "skipped")
    await append(runtime, stream, "old")
    seen, ended = [], asyncio.Event()

    async def has_ended():
        return ended.is_set()

    async def follow():
        async for event in streams.follow(runtime, *stream, 1, has_ended):
            seen.append(event.data["key"])

    async def follow_all():
        await asyncio.gather(*(follow() for _ in range(30)))

    async def all_caught_up():
        return len(seen) == 30

    async with in_background(follow_all()) as followers:
        await eventually(all_caught_up)
        await append(runtime, stream, "new")
        ended.set()
        await followers
    assert seen == ["old"] * 30 + ["new"] * 30
