import json

from tests.support.models import assign, prompt_of, scripted
from tests.support.notes import KAFKA

LONG = (
    "## Leaders\n\n"
    + "A leader is chosen by a majority of the nodes. It then accepts every write. " * 8
    + "\n\n## Short\n\nLittle here."
)
FAITHFUL = "A majority of nodes chooses the leader, which accepts every write."


async def test_a_model_summarises_new_materials_and_older_ones_when_asked(admin, stand_in):
    older = await admin.add("Older", LONG)
    provider = stand_in()
    provider.chat = scripted(summary=FAITHFUL)
    await assign(admin, "chat", provider)
    newer = await admin.add("Raft", LONG)
    assert [(await admin.get(note))["summaryMode"] for note in (older, newer)] == ["extractive", "model"]
    sections = (await admin.get(f"{newer}/preview"))["sections"]
    assert [(one["summary"], one["summaryMode"]) for one in sections] == [
        (FAITHFUL, "model"),
        ("Little here.", "extractive"),
    ]

    assert (await admin.get("/rag/summaries"))["materialCount"] == 1
    await admin.put("/models/limits", writesSummaries=False)
    await admin.post("/rag/summaries")
    unsent = await admin.add("Kafka", KAFKA)
    assert [(await admin.get(note))["summaryMode"] for note in (older, unsent)] == ["model", "extractive"]
    assert "Kafka" not in json.dumps(provider.calls("chat"))


async def test_a_summary_that_adds_a_fact_is_not_kept(admin, stand_in):
    provider = stand_in()
    provider.chat = scripted(summary="A leader is chosen by a majority of the 5 nodes.")
    await assign(admin, "chat", provider)
    material = await admin.get(await admin.add("Raft", LONG))
    assert (material["summaryMode"], material["summary"][:18]) == ("extractive", "A leader is chosen")


async def test_a_retried_job_does_not_pay_twice(admin, stand_in):
    provider, write = stand_in(), scripted(summary=FAITHFUL)

    def fail_after_the_first(body):
        if len(provider.requests) == 1:
            provider.fail("down", times=2)
        return write(body)

    provider.chat = fail_after_the_first
    await assign(admin, "chat", provider)
    assert (await admin.get(await admin.add("Raft", LONG)))["summaryMode"] == "model"
    assert ["<data>\nRaft" in prompt_of(body) for body in provider.calls("chat")] == [False, True, True, True]
