import asyncio
from datetime import date, timedelta

import pytest

from tests.support.conversations import (
    applied,
    decide,
    events,
    final,
    names,
    pending,
    reply,
    route_of,
    start,
    undo,
)
from xueji.agent import turns

PLAN = "Make me a Kafka study plan from my notes and save it"
WEEK = timedelta(days=7)


async def drafted(user, goal=PLAN):
    task = await start(user, goal)
    await decide(user, task, "PLAN")
    return task, await pending(user, task, "OUTPUT")


async def expire(runtime):
    await runtime.db.execute(
        "UPDATE approvals SET expires_at = expires_at - $1::interval, created_at = created_at - $1", WEEK
    )


async def test_a_plan_is_approved_three_times_saved_once_and_undone(runtime, reader):
    task = await start(reader, PLAN)
    for review_type in ("PLAN", "OUTPUT", "CRUD"):
        approval = await pending(reader, task, review_type)
        assert (await reader.stream(task))[-1][2] == {"ok": True, "status": f"WAITING_{review_type}_REVIEW"}
        assert not await reader.items("/career/actions")
        assert not await runtime.db.fetchval(
            "SELECT count(*) FROM jobs WHERE queue = 'agent' AND finished_at IS NULL"
        )
        decision = f"{route_of(task, approval)}/decide"
        await asyncio.gather(*(reader.post(decision, decision="APPROVED") for _ in range(3)))
    assert [link["path"] for link in (await final(reader, task))["links"]] == ["/today/actions"]
    await reader.post(decision, decision="APPROVED")
    assert await reader.refusal("POST", decision, json={"decision": "REJECTED"}) == (409, "ALREADY_DECIDED")

    saved = await reader.items("/career/actions")
    assert [action["title"] for action in saved] == names(approval)
    assert names(approval)[:3] == ["Study: Ordering", "Study: Retention", "Study: Drawbacks"]
    await reader.assert_verbatim(saved[0]["evidences"])
    assert [step["status"] for step in (await events(reader, task, "apply"))[0]["plan"]] == ["DONE"] * 3
    for table in ("checkpoints", "tool_results"):
        assert await runtime.db.fetchval(f"SELECT count(*) FROM {table}") == 0

    (operation,) = (await reader.get(task))["operations"]
    assert [(await undo(reader, operation))["status"] for _ in range(2)] == ["UNDONE"] * 2
    assert not await reader.items("/career/actions")


async def test_a_comment_goes_back_to_the_step_that_made_the_proposal(reader):
    task = await start(reader, PLAN)
    await decide(reader, task, "PLAN", "CHANGES_REQUESTED", "make it 3 days")
    assert "3-day" in names(await decide(reader, task, "PLAN"))[-1]
    assert len(names(await decide(reader, task, "OUTPUT", "CHANGES_REQUESTED", "skip retention"))) == 3
    assert names(await decide(reader, task, "OUTPUT")) == ["Study: Ordering", "Study: Drawbacks"]
    await decide(reader, task, "CRUD", "CHANGES_REQUESTED", "make it more fun")
    assert (
        "could not follow" in (await decide(reader, task, "CRUD", "CHANGES_REQUESTED", "add Redis"))["notice"]
    )
    await applied(reader, task)
    assert "持久化" in str(await reader.items("/career/actions"))


@pytest.mark.parametrize("approved", [[], ["PLAN"], ["PLAN", "OUTPUT"]])
async def test_a_rejection_writes_nothing_and_the_conversation_goes_on(reader, approved):
    task = await start(reader, PLAN)
    for review_type in approved:
        await decide(reader, task, review_type)
    await decide(reader, task, ["PLAN", "OUTPUT", "CRUD"][len(approved)], "REJECTED")
    assert "rejected" in (await final(reader, task))["answer"]
    assert not await reader.items("/career/actions")
    assert "newest value" in (await reply(reader, task, "What does compaction keep?"))["answer"]


async def test_a_plan_that_is_not_to_be_saved_ends_at_its_draft(reader):
    task, _ = await drafted(reader, "Make a Kafka study plan, but don't save it")
    await decide(reader, task, "OUTPUT")
    assert "Study: Ordering" in (await final(reader, task))["answer"]
    assert not await reader.items("/career/actions")


async def test_fields_can_be_edited_and_entries_left_out_but_nothing_else(reader):
    task, draft = await drafted(reader)
    route = route_of(task, draft)
    for edit, error in [
        ({"values": {"items.0.evidenceIds": "x"}}, "NOT_EDITABLE"),
        ({"values": {"items.0.title": " "}}, "BAD_EDIT"),
        ({"values": {"items.0.dueDate": "soon"}}, "BAD_EDIT"),
        ({"leftOut": [entry["key"] for entry in draft["entries"]]}, "NOTHING_LEFT"),
    ]:
        assert await reader.refusal("PATCH", route, json=edit) == (400, error)
    await reader.patch(
        route, values={"items.1.title": "Mine", "items.1.dueDate": ""}, leftOut=["items.0", "items.3"]
    )
    assert (await reader.refusal("POST", f"{route}/decide", json={"decision": "APPROVED", "items": []}))[
        0
    ] >= 400
    await applied(reader, task, "OUTPUT", "CRUD")
    saved = {action["title"]: action for action in await reader.items("/career/actions")}
    assert (saved.keys(), saved["Mine"]["dueDate"]) == ({"Mine", "Study: Drawbacks"}, None)
    assert saved["Mine"]["evidences"][0]["quote"] == "Retention"
    assert await reader.refusal("PATCH", route, json={}) == (409, "ALREADY_DECIDED")


async def test_a_comment_that_comes_to_nothing_costs_neither_the_edits_nor_the_draft(reader):
    task, draft = await drafted(reader)
    await reader.patch(route_of(task, draft), values={"items.0.title": "Mine"})
    await decide(reader, task, "OUTPUT", "CHANGES_REQUESTED", "make it more fun")
    assert names(await decide(reader, task, "OUTPUT", "CHANGES_REQUESTED", "only Terraform"))[0] == "Mine"
    again = await decide(reader, task, "OUTPUT")
    assert (names(again), "leaves no topic" in again["notice"]) == (names(draft), True)
    await decide(reader, task, "CRUD", "CHANGES_REQUESTED", "不用保存")
    await decide(reader, task, "OUTPUT")
    assert "not been saved" in (await final(reader, task))["answer"]
    assert not await reader.items("/career/actions")


async def test_secrets_are_masked_on_show_and_saved_whole(reader):
    task = await start(reader, "Save a note: Recruiter\nCall 13812345678")
    approval = await pending(reader, task, "CRUD")
    shown = {line["key"]: line["after"] for line in approval["entries"][0]["lines"]}
    assert shown["content"] == "Recruiter\nCall ••••78"
    assert "13812345678" in str(await reader.get(route_of(task, approval), isMasked=False))
    await reader.patch(route_of(task, approval), values=shown | {"title": "Contacts"})
    await applied(reader, task)
    (note,) = await reader.items("/rag/materials", q="Contacts")
    assert (await reader.get(f"/rag/materials/{note['id']}/preview"))["content"].endswith("13812345678")


async def test_an_approval_expires_and_can_be_proposed_again(runtime, reader):
    task, old = await drafted(reader)
    message = {"content": "hello"}
    assert await reader.refusal("POST", f"{task}/messages", json=message) == (409, "APPROVAL_PENDING")
    await expire(runtime)
    approve = {"decision": "APPROVED"}
    assert await reader.refusal("POST", f"{route_of(task, old)}/decide", json=approve) == (
        409,
        "APPROVAL_EXPIRED",
    )
    new, again = [await reader.post(f"{route_of(task, old)}/renew") for _ in range(2)]
    assert (new["id"], new["status"], names(new)) == (again["id"], "PENDING", names(old))
    due = [date.fromisoformat(one["entries"][0]["lines"][2]["after"]) for one in (old, new)]
    assert due[1] - due[0] == WEEK
    assert [one["status"] for one in (await reader.get(task))["reviews"]] == [
        "APPROVED",
        "EXPIRED",
        "PENDING",
    ]
    await applied(reader, task, "OUTPUT", "CRUD")


async def test_a_new_message_ends_a_turn_whose_approval_has_expired(runtime, reader):
    task, old = await drafted(reader)
    await expire(runtime)
    await reply(reader, task, "hello")
    assert await reader.refusal("POST", f"{route_of(task, old)}/renew") == (409, "TURN_ENDED")
    assert await runtime.db.fetchval("SELECT count(*) FROM checkpoints") == 0


async def test_stopping_withdraws_the_approval(reader):
    task, draft = await drafted(reader)
    assert (await reader.post(f"{task}/cancel"))["reviews"][-1]["status"] == "EXPIRED"
    assert (await reader.refusal("POST", f"{route_of(task, draft)}/decide", json={"decision": "APPROVED"}))[
        0
    ] == 409
    await reader.post(f"{task}/retry")
    await pending(reader, task, "PLAN")


async def test_a_decision_that_beats_the_pause_is_not_lost(reader, monkeypatch):
    run_graph = turns.run_graph

    async def decided_at_once(*arguments, **named):
        outcome = await run_graph(*arguments, **named)
        if outcome.paused:
            approval = (await reader.get(task))["reviews"][-1]
            await reader.post(f"{route_of(task, approval)}/decide", decision="APPROVED")
        return outcome

    monkeypatch.setattr(turns, "run_graph", decided_at_once)
    task = await start(reader, PLAN)
    assert "Saved the plan" in (await final(reader, task))["answer"]


async def test_approvals_and_operations_are_their_owners(runtime, reader, stranger):
    task, draft = await drafted(reader)
    for method, suffix in [("GET", ""), ("PATCH", ""), ("POST", "/renew"), ("POST", "/decide")]:
        body = {"decision": "APPROVED"} if suffix == "/decide" else {}
        assert (await stranger.refusal(method, route_of(task, draft) + suffix, json=body))[0] == 404
    other = await start(reader, "hello")
    assert await reader.refusal("GET", route_of(other, draft)) == (404, "NO_SUCH_APPROVAL")
    operation = await applied(reader, task, "OUTPUT", "CRUD")
    route = f"/agent/operations/{operation['id']}/undo"
    assert await stranger.refusal("POST", route, json={"idempotencyKey": "k"}) == (404, "NO_SUCH_OPERATION")

    await reader.delete(task)
    cited = sum(len(action["evidences"]) for action in await reader.items("/career/actions"))
    assert await runtime.db.fetchval("SELECT count(*) FROM citations") == cited == 3
