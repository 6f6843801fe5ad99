import asyncio
import json
import ssl
import subprocess
import threading
from dataclasses import replace

import pytest

from tests.support.kafka import OPTIONS, Broker
from tests.support.programs import required
from tests.support.stack import eventually, in_background, running_stack
from xueji.broker import clients, service
from xueji.library.indexing import outbox
from xueji.library.indexing.requests import drain
from xueji.runtime.context import open_runtime

TOPIC = "xueji.index-requests"


async def write(user, content="A lease expires."):
    return (await user.post("/rag/materials/text", title="Note", content=content))["id"]


async def readings(runtime):
    rows = await runtime.db.fetch(
        "SELECT dedupe_key, status FROM jobs WHERE kind = 'library.read' ORDER BY id"
    )
    return [tuple(row) for row in rows]


async def delivered(runtime):
    await eventually(lambda: runtime.db.fetchval("SELECT count(*) = 0 FROM index_requests"))


async def committed(broker, count):
    await eventually(lambda: asyncio.to_thread(lambda: broker.committed(TOPIC) >= count))


async def test_a_request_travels_keyed_by_its_material_and_becomes_one_job(runtime, user, broker):
    material = await write(user)
    assert (await readings(runtime), (await user.get("/rag/overview"))["pendingCount"]) == ([], 1)
    async with in_background(service.run(runtime)):
        await committed(broker, 1)  # With no worker running: the consumer does not wait for the reading.
        await user.stack.work()
        published = broker.read(TOPIC)
        assert {message.key().decode() for message in published} == {material}
        broker.publish(TOPIC, json.loads(published[0].value()), key=material)
        await committed(broker, len(published) + 1)
    assert await readings(runtime) == [(material, "DONE")]
    assert (await user.search("lease"))[0]["materialId"] == material


async def test_a_newer_request_or_a_deletion_voids_one_that_is_on_its_way(runtime, user):
    kept, deleted = await write(user), await write(user)
    await drain(runtime.db)
    await user.post(f"/rag/materials/{kept}/reindex")
    await user.post(f"/rag/materials/{deleted}/reindex")
    assert await readings(runtime) == [(kept, "CANCELED"), (deleted, "CANCELED")]
    earlier = set(await outbox.waiting(runtime.db, 0))
    await user.post(f"/rag/materials/{kept}/reindex")
    await user.delete(f"/rag/materials/{deleted}")
    (newest,) = await outbox.waiting(runtime.db, 0)
    assert newest not in earlier

    async with (
        open_runtime(runtime.settings.model_copy(update={"with_kafka": False})) as direct,
        running_stack(direct) as other_host,
    ):
        visitor = other_host.visitor()
        visitor.http.headers = user.http.headers
        await visitor.post(f"/rag/materials/{kept}/reindex")
    assert (await outbox.waiting(runtime.db, 0), (await readings(runtime))[2:]) == ([], [(kept, "QUEUED")])


async def test_only_what_has_waited_long_is_drained_while_kafka_is_on(runtime, user):
    old = await write(user)
    await runtime.db.execute("UPDATE index_requests SET created_at = now() - interval '11 minutes'")
    await write(user)
    await drain(runtime.db, 600)
    assert await readings(runtime) == [(old, "QUEUED")]


async def test_uploads_are_accepted_while_the_broker_is_away_or_wiped_and_finish_later(
    runtime, user, broker, monkeypatch
):
    monkeypatch.setattr(outbox, "REPEAT_SECONDS", (1, 2))
    broker.go_away()
    materials = [await write(user)]
    async with in_background(service.run(runtime)):
        broker.come_back()
        await delivered(runtime)
        broker.go_away()
        materials.append(await write(user))
        # The relay has taken it for published, as if the broker had acknowledged it and then lost it.
        await eventually(lambda: runtime.db.fetchval("SELECT publish_at > created_at FROM index_requests"))
        broker.wipe()
        await delivered(runtime)
    await user.stack.work()
    assert await readings(runtime) == [(material, "DONE") for material in materials]


@pytest.fixture
def certificate(tmp_path):
    files = tmp_path / "broker.pem", tmp_path / "broker.key"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=broker -addext subjectAltName=IP:127.0.0.1"
    command = [required("openssl"), *request.split(), "-out", files[0], "-keyout", files[1]]
    subprocess.run(command, check=True, capture_output=True)
    return files


async def test_tls_and_sasl_settings_reach_the_broker(runtime, user, certificate):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(*certificate)
    options = OPTIONS | {
        "security_protocol": "SASL_SSL",
        "ssl_cafile": str(certificate[0]),
        "sasl_mechanism": "PLAIN",
        "sasl_plain_username": "study",
        "sasl_plain_password": "hush",
        "api_version": "2.3",  # The door does not answer the question.
    }
    material = await write(user)
    with Broker(tls, login=("study", "hush")) as guarded:
        settings = runtime.settings.model_copy(update=guarded.settings() | {"kafka_options": options})
        async with in_background(service.run(replace(runtime, settings=settings))):
            await delivered(runtime)
    assert await readings(runtime) == [(material, "QUEUED")]


async def test_a_producer_that_is_closed_with_a_message_unsent_leaves_no_thread(runtime, broker):
    before = set(threading.enumerate())
    with clients.producing(runtime.settings) as producer:
        (sender,) = (thread for thread in set(threading.enumerate()) - before if "xueji" in thread.name)
        producer.send(TOPIC, b"first").get(30)
        broker.go_away()
        producer.send(TOPIC, b"second")
    broker.come_back()
    sender.join(30)
    assert not sender.is_alive()
