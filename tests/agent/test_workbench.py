import asyncio

from tests.support.conversations import final, pending, reply, start
from xueji.agent.tools.registry import TOOLS
from xueji.approvals.changes import KINDS


async def titles(user, **wanted):
    return [found["title"] for found in await user.items("/agent/conversations", **wanted)]


async def test_a_draft_has_no_job_until_its_first_message(runtime, user):
    draft = await user.post("/agent/conversations")
    task = f"/agent/tasks/{draft['id']}"
    assert (draft["status"], draft["title"], await user.items(f"{task}/messages")) == ("DRAFT", "", [])
    assert (await user.stream(task))[-1][2] == {"ok": True, "status": "DRAFT"}
    assert (await user.post(f"{task}/cancel"))["status"] == "DRAFT"
    assert await runtime.db.fetchval("SELECT count(*) FROM jobs WHERE queue = 'agent'") == 0
    await reply(user, task, "hello")
    assert await titles(user) == ["hello"]


async def test_a_message_that_is_sent_again_starts_no_second_turn(user, stranger):
    new = {"input": {"goal": "hello"}, "idempotencyKey": "a"}
    (created,) = {
        task["id"] for task in await asyncio.gather(*(user.post("/agent/tasks", **new) for _ in range(4)))
    }
    assert (await stranger.post("/agent/tasks", **new))["id"] != created
    task = f"/agent/tasks/{created}"
    await final(user, task)
    for _ in range(2):
        await asyncio.gather(
            *(user.post(f"{task}/messages", content="thanks", idempotencyKey="b") for _ in range(2))
        )
        await final(user, task)
    other = {"content": "other", "idempotencyKey": "b"}
    assert await user.refusal("POST", f"{task}/messages", json=other) == (409, "KEY_REUSED")
    first = await user.get(f"{task}/messages", limit=1)
    last = await user.get(f"{task}/messages", limit=1, cursor=first["nextCursor"])
    assert ([page["items"][0]["content"] for page in (first, last)], last["nextCursor"]) == (
        ["thanks", "hello"],
        None,
    )


async def test_folders_hold_conversations_and_deleting_one_deletes_none(user, stranger):
    folder = await user.post("/agent/conversation-folders", name="Exams")
    route = f"/agent/conversation-folders/{folder['id']}"
    assert await user.refusal("POST", "/agent/conversation-folders", json={"name": "Exams"}) == (
        409,
        "FOLDER_EXISTS",
    )
    await user.post("/agent/conversations", title="Filed", folderId=folder["id"])
    loose = f"/agent/tasks/{(await user.post('/agent/conversations', title='Loose'))['id']}"
    assert (await titles(user, folderId=folder["id"]), await titles(user, isUnfiled=True)) == (
        ["Filed"],
        ["Loose"],
    )
    await user.patch(loose, folderId=folder["id"])
    await user.patch(loose, title="Moved")
    assert await user.patch(route, name="Tests") == {
        "id": folder["id"],
        "name": "Tests",
        "conversationCount": 2,
    }

    assert (await stranger.refusal("POST", "/agent/conversations", json={"folderId": folder["id"]}))[0] == 404
    assert (await stranger.refusal("DELETE", route))[0] == 404
    await user.delete(route)
    assert await titles(user, isUnfiled=True) == ["Moved", "Filed"]


async def test_conversations_are_found_by_their_words_and_by_waiting(reader):
    await final(reader, await start(reader, "What does compaction keep?"))
    await pending(reader, await start(reader, "记住我 100% 喜欢例子"), "CRUD")
    assert await titles(reader, q="NEWEST compaction") == ["What does compaction keep?"]
    assert await titles(reader, q="%") == await titles(reader, isWaiting=True) == ["记住我 100% 喜欢例子"]
    assert await titles(reader, q="%", isWaiting=False) == await titles(reader, isUnfiled=False) == []


async def test_no_tool_takes_an_owner_and_each_write_has_its_change(user):
    tools = await user.get("/agent/tools")
    assert [tool["name"] for tool in tools] == list(TOOLS)
    assert not any("owner" in str(tool["parameters"]).lower() for tool in tools)
    assert all(tool["parameters"]["additionalProperties"] is False for tool in tools)
    assert {tool["name"] for tool in tools if tool["writes"]} == KINDS.keys()
