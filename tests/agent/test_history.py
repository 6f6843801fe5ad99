import signal
from dataclasses import replace
from uuid import UUID

import pytest
from redis.asyncio import Redis

from tests.support.conversations import events, final, reply, start
from tests.support.models import assign
from tests.support.redis import running_redis
from xueji.agent.context import history
from xueji.agent.context.cache import TTL_SECONDS, open_cache
from xueji.inference import tokens
from xueji.runtime.settings import Settings

WINDOW = 4096
BUDGET = int(WINDOW * history.WINDOW_SHARE)


@pytest.fixture
def redis_server(tmp_path):
    with running_redis(tmp_path) as server:
        yield server


@pytest.fixture
async def small_model(admin, model):
    await assign(admin, "chat", model.provider, contextTokens=WINDOW)
    model.will(route={"intent": "greeting"})
    return model


async def long_conversation(user, exchanges):
    """Returns its route and its id."""
    task = (await user.post("/agent/conversations", title="Long"))["id"]
    await user.stack.runtime.db.executemany(
        "INSERT INTO turns (task_id, content, reply, status, after_seq) VALUES ($1, $2, $3, 'COMPLETED', 0)",
        [
            (task, f"Message {number} of mine.", "A reply of some length. " * 20)
            for number in range(exchanges)
        ],
    )
    return f"/agent/tasks/{task}", UUID(task)


async def test_old_messages_are_folded_into_a_stored_summary(runtime, reader, small_model):
    small_model.will(summary=["They began with Kafka.", "They went on to Redis."])
    route, task = await long_conversation(reader, 5)
    await reply(reader, route, "hello " * 200)
    assert not small_model.prompts["summary"]
    await reply(reader, route, "hello again")
    assert await runtime.db.fetchval("SELECT content FROM conversation_summaries") == "They began with Kafka."
    prompt = small_model.prompts["route"][-1]
    assert ("They began with Kafka." in prompt, "Message 0 " in prompt) == (True, False)

    while len(small_model.prompts["summary"]) < 2:
        await reply(reader, route, f"hello {len(small_model.prompts['route'])} " * 100)
    assert "They began with Kafka." in small_model.prompts["summary"][1]
    kept = (await history.restore(runtime.db, None, reader.id, task, BUDGET)).history
    assert (
        await tokens.count(kept.summary + "".join(one.asked + one.replied for one in kept.exchanges))
        <= BUDGET
    )


async def test_a_turn_writes_at_most_two_summaries_and_the_next_carries_on(reader, small_model):
    route, _ = await long_conversation(reader, 80)
    await reply(reader, route, "hello")
    assert len(await events(reader, route, "summarise")) == len(small_model.prompts["summary"]) == 2
    assert "Message 79 " in small_model.prompts["route"][-1]
    await reply(reader, route, "hello again")
    folded = "".join(small_model.prompts["summary"])
    assert all(folded.count(f"Message {number} of") == 1 for number in range(75))


async def test_a_summary_that_invents_a_number_gives_way_to_the_users_own_words(runtime, reader, small_model):
    small_model.will(summary="They have 4711 cards.")
    route, _ = await long_conversation(reader, 10)
    await reply(reader, route, "hello")
    ((content, mode),) = await runtime.db.fetch("SELECT content, mode FROM conversation_summaries")
    assert (content.splitlines()[0], mode) == ("- Message 0 of mine.", "extractive")


async def test_redis_never_changes_the_context(runtime, reader, stranger, redis_server):
    route, task = await long_conversation(reader, 12)
    _, other = await long_conversation(stranger, 3)

    async def source(owner=reader.id, task=task):
        found = await history.restore(runtime.db, cache, owner, task, BUDGET)
        assert found.history == (await history.restore(runtime.db, None, owner, task, BUDGET)).history
        return found.source

    async with (
        open_cache(Settings(redis_url=redis_server.url)) as cache,
        Redis.from_url(redis_server.url) as redis,
    ):
        assert [await source(), await source()] == ["postgres", "redis"]
        (key,) = await redis.keys()
        assert 0 < await redis.ttl(key) <= TTL_SECONDS
        await source(stranger.id, other)
        good, (theirs,) = await redis.get(key), set(await redis.keys()) - {key}
        for bad in (b"", b"{", good.replace(b"Message", b"Massage"), good[:-1], await redis.get(theirs)):
            await redis.set(key, bad)
            assert [await source(), await source()] == ["postgres", "redis"]
        await redis.delete(key)
        await redis.lpush(key, "of another type")
        assert await source() == "postgres"
        await reply(reader, route, "hello")
        assert [await source(), await source()] == ["postgres", "redis"]

        redis_server.process.send_signal(signal.SIGSTOP)
        assert await source() == "postgres"
        redis_server.process.kill()
        assert await source() == "postgres"


@pytest.mark.parametrize("option", ["ssl=true", "socket_timeout=soon"])
async def test_an_option_that_the_client_does_not_take_only_turns_the_cache_off(redis_server, option):
    async with open_cache(Settings(redis_url=f"{redis_server.url}?{option}")) as cache:
        assert cache is None or await cache.get("any") is None


async def test_a_worker_leaves_the_next_turn_its_context_in_redis(runtime, reader, small_model, redis_server):
    settings = runtime.settings.model_copy(update={"redis_url": redis_server.url})
    reader.stack.runtime = replace(runtime, settings=settings)
    route = await start(reader, "hello")
    await final(reader, route)
    async with Redis.from_url(redis_server.url) as redis:
        assert b"hello" in await redis.get((await redis.keys())[0])
    redis_server.process.kill()
    await reply(reader, route, "thanks")
    assert "Student: hello" in small_model.prompts["route"][-1]
