import pytest

from tests.support.models import assign
from tests.support.notes import KAFKA
from tests.support.stack import eventually
from xueji.inference.gateway import vectors
from xueji.inference.gateway.caller import Caller

PARTS = "".join(f"## Part {number}\n\nFact number{number} stands alone.\n\n" for number in range(11))


@pytest.fixture
async def provider(admin, stand_in):
    provider = stand_in()
    await assign(admin, "embedding", provider, model="text-embedding-v4")
    return provider


async def offered(admin):
    return (await admin.get("/models/embedder"))["options"][-1]


async def switch(admin):
    await admin.put("/models/embedder", id=(await offered(admin))["id"])


async def models_of_vectors(runtime):
    return [
        model.split()[-1] for (model,) in await runtime.db.fetch("SELECT DISTINCT model FROM search_vectors")
    ]


async def test_nothing_is_sent_before_the_switch_and_then_in_batches_of_ten(runtime, admin, user, provider):
    await user.add("Parts", PARTS)
    option = await offered(admin)
    assert (option["isInUse"], option["passagesLeft"], provider.requests) == (False, 11, [])
    assert option["cost"] == pytest.approx(option["tokensLeft"] * 0.07 / 1e6)

    await switch(admin)
    await user.stack.work()
    assert [len(body["input"]) for body in provider.calls("embeddings")] == [10, 1]
    sent = await runtime.db.fetchval("SELECT sum(input_tokens) FROM model_calls WHERE owner_id = $1", user.id)
    assert sent / 2 < option["tokensLeft"] < sent * 2
    assert ((await offered(admin))["passagesLeft"], (await user.get("/rag/overview"))["pendingCount"]) == (
        0,
        0,
    )


async def test_eleven_texts_and_an_over_long_one_come_back_in_order(runtime, admin, provider):
    caller = Caller(runtime, admin.id, "test", is_awaited=True)
    endpoint = (await caller.configuration()).endpoint("embedding")
    texts = [*(f"text{number}" for number in range(10)), "缓存 " * 20_000]
    together = await vectors.embed(caller, endpoint, texts, is_cached=False)
    assert together[3:4] + together[10:] == await vectors.embed(
        caller, endpoint, texts[3::7], is_cached=False
    )


async def test_an_embedder_of_the_same_dimension_is_never_mixed_with_the_old(runtime, admin, provider):
    await switch(admin)
    await admin.add("Parts", PARTS)
    await assign(admin, "embedding", provider, model="another-1024")
    provider.fail("hang", route="embeddings")
    await switch(admin)

    async def is_under_way():
        return provider.calls("embeddings")[-1]["model"] == "another-1024"

    await eventually(is_under_way)
    assert (await admin.search("number7"))[0]["sectionName"] == "Part 7"
    assert provider.calls("embeddings")[-1] == {
        "model": "text-embedding-v4",
        "input": ["number7"],
        "encoding_format": "float",
    }
    assert (await admin.get("/rag/overview"))["pendingCount"] == 1

    provider.recover()
    await admin.stack.work()
    assert await models_of_vectors(runtime) == ["another-1024"]
    assert (await admin.search("number7"))[0]["sectionName"] == "Part 7"
    assert provider.calls("embeddings")[-1]["model"] == "another-1024"


async def test_a_failing_embedder_leaves_words_and_a_new_key_mends_it(admin, provider):
    await switch(admin)
    await assign(admin, "embedding", provider, model="text-embedding-v4", apiKey="sk-wrong")
    note = await admin.add("Kafka", KAFKA)
    material, found = await admin.get(note), await admin.post("/rag/search", question="compaction")
    assert (material["status"], len(found["evidences"])) == ("PARTIAL", 1)
    assert "API key" in material["error"]
    assert "API key" in found["notice"]

    await assign(admin, "embedding", provider, model="text-embedding-v4")
    await admin.stack.work()
    material = await admin.get(note)
    assert (material["status"], material["progress"]) == ("READY", None)


async def test_a_provider_steps_in_when_the_local_embedder_cannot_be_had(
    runtime, admin, provider, monkeypatch
):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    await admin.post("/rag/embedder/retry")
    await admin.add("Kafka", KAFKA)
    assert await models_of_vectors(runtime) == ["text-embedding-v4"]
    assert (await admin.get("/rag/overview"))["embedder"]["state"] == "READY"
