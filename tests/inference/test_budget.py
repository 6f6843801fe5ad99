import asyncio
import threading

import pytest

from tests.support.models import assign, scripted
from tests.support.notes import KAFKA
from tests.support.providers import Reply
from tests.support.stack import eventually, in_background
from xueji.inference.gateway import tracing
from xueji.inference.gateway.admission import admit
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.chat import chat
from xueji.inference.prompts import render
from xueji.runtime.jobs.job import Wait


def asking(question):
    return render("answers/explain", question=question, is_chinese=False)


async def test_every_call_is_recorded_and_a_repeat_is_free_for_its_owner_alone(
    runtime, admin, user, caller, provider
):
    for one in (caller(), caller(), caller(owner=user.id)):
        await chat(one, asking("Hello?"))
    assert len(provider.requests) == 2
    paid, cached, _ = await runtime.db.fetch("SELECT * FROM model_calls ORDER BY id")
    expected = {
        "feature": "test",
        "model": "qwen3.6-flash",
        "prompt": "answers/explain",
        "prompt_version": 1,
        "outcome": "OK",
    }
    assert expected.items() <= dict(paid).items()
    assert paid["cost"] == pytest.approx((paid["input_tokens"] * 0.25 + paid["output_tokens"] * 1.5) / 1e6)
    assert (paid["input_tokens"] > 0, paid["latency_ms"] is None) == (True, False)
    assert (cached["outcome"], cached["input_tokens"]) == ("CACHED", None)

    (everyones,), (own,) = [
        await client.get("/models/usage", utcOffsetMinutes=480) for client in (admin, user)
    ]
    assert (everyones["calls"], everyones["cachedCalls"], everyones["failedCalls"], own["calls"]) == (
        3,
        1,
        0,
        1,
    )


async def test_usage_falls_on_the_readers_own_day(runtime, admin, caller, provider):
    await chat(caller(), asking("Hello?"))
    day = await runtime.db.fetchval(
        """UPDATE model_calls SET created_at = (current_date - 3 + time '20:00') AT TIME ZONE 'UTC'
           RETURNING current_date - 2"""
    )
    assert (await admin.get("/models/usage", utcOffsetMinutes=480))[0]["day"] == day.isoformat()


@pytest.mark.parametrize(("name", "places"), [("dashscope", 3), ("vllm", 3), ("ollama", 1), ("llamacpp", 1)])
async def test_background_calls_leave_room_for_someone_waiting(admin, caller, stand_in, name, places):
    provider, release = stand_in(name), threading.Event()
    await assign(admin, "chat", provider, model="qwen3.6-flash")
    provider.chat = lambda body: "Now." if "urgent" in str(body) else Reply("Later.", hold=release)

    async def bulk():
        await asyncio.gather(
            *(chat(caller(is_awaited=False), asking(f"Card {number}")) for number in range(8))
        )

    async def all_places_are_held():
        return len(provider.requests) >= places

    async with in_background(bulk()) as cards:
        await eventually(all_places_are_held)
        assert (await chat(caller(), asking("urgent"))).text == "Now."
        assert len(provider.requests) == places + 1
        release.set()
        await cards
    assert (len(provider.requests), provider.most_at_once) == (9, places + 1)


async def test_a_job_starts_again_for_a_busy_model_only_if_it_has_not_begun(caller, provider, monkeypatch):
    begun = caller(is_awaited=False)
    (endpoint,) = await begun.chat_endpoints()
    monkeypatch.setattr(Caller, "patience", lambda *_: 0)
    for _ in range(3):
        await admit(begun, endpoint, None)
    await begun.runtime.db.execute("UPDATE model_calls SET held_until = 'infinity'")

    async with in_background(admit(begun, endpoint, None)) as fourth:
        for _ in range(3):
            with pytest.raises(Wait):
                await admit(caller(is_awaited=False), endpoint, None)
        await begun.runtime.db.execute("UPDATE model_calls SET held_until = NULL")
        assert await fourth == begun.admitted[3]


async def test_a_killed_process_gives_up_its_places(runtime, admin, caller, provider):
    await runtime.db.execute(
        """INSERT INTO model_calls (owner_id, feature, model, is_awaited, held_until)
           SELECT $1, 'test', 'm', true, now() + interval '0.3 s' FROM generate_series(1, 4)""",
        admin.id,
    )
    assert (await chat(caller(), asking("Hello?"))).text == "OK"
    assert (await admin.get("/models/usage"))[0]["failedCalls"] == 4


async def test_a_spent_budget_pauses_background_work_and_never_a_question(runtime, admin, caller, provider):
    provider.chat = scripted(summary="Kafka keeps messages in order within one partition.")
    await admin.put("/models/limits", dailyTokens=1)
    for question in ("One?", "Two?"):
        await chat(caller(), asking(question))
    note = await admin.add("Kafka", KAFKA)
    assert (await admin.get("/models/status"))["isPaused"]
    job = await runtime.db.fetchrow("SELECT status, attempts FROM jobs WHERE kind = 'library.summarise'")
    assert (tuple(job), len(provider.requests)) == (("QUEUED", 0), 2)

    await admin.put("/models/limits", dailyTokens=None)
    await admin.stack.work()
    assert (await admin.get(note))["summaryMode"] == "model"


async def test_a_span_goes_to_the_exporter_without_the_text(caller, provider, monkeypatch):
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

    received = asyncio.Queue()

    async def collect(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        received.put_nowait(await reader.readexactly(int(head.split(b"content-length:")[1].split()[0])))
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(collect, "127.0.0.1", 0) as collector:
        address = f"http://127.0.0.1:{collector.sockets[0].getsockname()[1]}"
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", address)
        await chat(caller(), asking("A private question"))
        await asyncio.to_thread(tracing.exporting_to(address).shutdown)
    sent = received.get_nowait()
    (span,) = ExportTraceServiceRequest.FromString(sent).resource_spans[0].scope_spans[0].spans
    assert span.name == "chat qwen3.6-flash"
    assert "gen_ai.usage.input_tokens" in [attribute.key for attribute in span.attributes]
    assert b"private" not in sent
    assert provider.key.encode() not in sent
