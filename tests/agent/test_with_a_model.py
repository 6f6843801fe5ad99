"""Each decision that a model makes, and what code does when it makes a bad one."""

import asyncio
from dataclasses import replace
from uuid import uuid4

import pytest

from tests.support.agent_model import calls, evidence_ids, step
from tests.support.conversations import applied, decide, events, final, names, pending, reply, start
from tests.support.models import is_answer_call, prompt_of
from xueji.agent.graph import budgets
from xueji.agent.graph.state import call_of, first_state
from xueji.agent.schemas import AgentSettings
from xueji.agent.tools.registry import TOOLS

TOPICS = calls(("list_topics", {"subject": "Kafka"}))
TIME = calls(("get_time", {}))


def a_plan(title):
    return lambda prompt: calls(
        ("save_plan", {"items": [{"title": title, "evidenceIds": evidence_ids(prompt)[:1]}]})
    )


def looking_up(model, *steps, **replies):
    model.will(route={"intent": "lookup"}, plan={"steps": list(steps)}, **replies)


async def outcomes(user, task):
    return [(event["tool"], event["outcome"]) for event in await events(user, task, "act")]


async def repairs(user, task):
    return [event["summary"].split()[0] for event in await events(user, task, "repair")]


async def test_a_model_plans_drafts_and_redrafts_with_the_comments(reader, model):
    model.will(
        route={"intent": "plan"},
        plan=[{"steps": [step("get_time")]}, {"steps": [step("list_topics", "drop_table", title="Look")]}],
        act=[TOPICS, a_plan("First try"), a_plan("Second try")],
    )
    task = await start(
        reader, "I have a Kafka interview soon, so get me ready for it in whatever way is best"
    )
    await decide(reader, task, "PLAN", "CHANGES_REQUESTED", "Read my notes first")
    assert names(await decide(reader, task, "PLAN")) == ["Look", "Draft the plan"]
    assert "Read my notes first" in model.prompts["plan"][1]
    await decide(reader, task, "OUTPUT", "CHANGES_REQUESTED", "Rename it")
    await applied(reader, task, "OUTPUT", "CRUD")
    assert all(words in model.prompts["act"][2] for words in ("Rename it", "First try"))

    (action,) = await reader.items("/career/actions")
    assert (action["title"], action["evidences"][0]["quote"]) == ("Second try", "Ordering")
    state = await reader.get(task)
    counted = await reader.stack.runtime.db.fetchval("SELECT sum(input_tokens) FROM model_calls")
    assert (state["title"], state["inputTokens"]) == ("A title", counted)


@pytest.mark.parametrize("intent", ["question", "lookup", "greeting"])
async def test_an_order_that_a_model_takes_for_none_is_carried_out_by_the_rules(reader, model, intent):
    model.will(route={"intent": intent})
    task = await start(reader, "Save a study plan on Kafka from my notes")
    await applied(reader, task, "PLAN", "OUTPUT", "CRUD")
    await applied(reader, await start(reader, "Remember that I rest on Sundays"), "CRUD")
    assert await reader.items("/career/actions") and not model.prompts["plan"]


@pytest.mark.parametrize("asked", ["What should I do today?", "今天我该做什么？", "Where do I start?"])
async def test_a_question_about_the_day_is_not_searched_for_in_the_notes(reader, model, asked):
    model.will(route={"intent": "question"})
    answer = await final(reader, await start(reader, asked))
    assert (answer["answerStatus"], answer["evidences"], model.prompts["plan"]) == ("ANSWERED", [], [])
    assert answer["links"]


async def test_a_new_question_is_answered_though_a_model_takes_it_for_more_of_the_last(reader, model):
    model.will(route={"intent": "more"})
    task = await start(reader, "How does Kafka keep messages in order?")
    assert (await final(reader, task))["evidences"]
    assert "newest value" in (await reply(reader, task, "What does compaction keep?"))["answer"]


async def test_a_reply_keeps_only_what_the_results_bear_out(reader, model):
    sentences = [
        {"text": "You have 2 materials.", "result": 0},
        {"text": "You have 9 materials.", "result": 0},
        {"text": "One is on PostgreSQL.", "result": 0},
        {"text": "All is well.", "result": 7},
    ]
    looking_up(model, step("list_materials"), act=calls(("list_materials", {})))
    model.will(
        reply=[
            {"sentences": sentences, "pages": ["review"]},
            {"sentences": sentences, "pages": ["//evil.example"]},
        ]
    )
    answer = await final(reader, await start(reader, "How many notes have I got?"))
    assert (answer["mode"], answer["answer"]) == ("model", "You have 2 materials.")
    assert [link["path"] for link in answer["links"]] == ["/review", "/library"]

    answer = await final(reader, await start(reader, "How many notes are there?"))
    assert (answer["mode"], [link["path"] for link in answer["links"]]) == ("extractive", ["/library"])


async def test_a_follow_up_is_searched_in_the_models_words_unless_they_drift(reader, model):
    task = await start(reader, "How does Kafka keep messages in order?")
    await final(reader, task)
    model.will(route={"intent": "question", "questions": ["What does compaction keep?"]})
    assert "newest value" in (await reply(reader, task, "And when it tidies up?"))["answer"]
    assert "How does Kafka keep" in model.prompts["route"][-1]
    assert (await reply(reader, task, "What is new in JDK 21?"))["answerStatus"] == "REFUSED"


async def test_a_question_never_pauses_whatever_the_model_takes_it_for(reader, model):
    model.will(route={"intent": "change"})
    assert (
        "newest value" in (await final(reader, await start(reader, "What does compaction keep?")))["answer"]
    )
    assert not model.prompts["plan"]


async def test_a_model_may_ask_for_a_detail(reader, model):
    model.will(route={"intent": "plan"}, plan={"question_for_user": "For which exam?"})
    answer = await final(reader, await start(reader, "Plan my study"))
    assert (answer["answer"], answer["mode"]) == ("For which exam?", "model")

    task = await start(reader, "Make me a study plan on Kafka for 3 days")
    assert await pending(reader, task, "PLAN")


async def test_repair_retries_skips_replans_and_then_gives_up(reader, model):
    looking_up(model, step("read_material"), step("list_cards"))
    model.will(
        act=[
            calls(("read_material", {"materialId": str(uuid4())})),
            calls(("read_material", {"materialId": str(uuid4())})),
            calls(("list_cards", {})),
            "No call.",
        ],
        accept={"is_done": False, "missing": "No cards were seen."},
        repair=[{"action": action} for action in ("retry", "skip", "replan", "replan")],
    )
    task = await start(reader, "Which cards do I keep forgetting?")
    answer = await final(reader, task)
    assert await repairs(reader, task) == ["Trying", "Leaving", "Planning", "Unable"]
    assert "no such material" in model.prompts["act"][1]
    assert "No cards were seen." in model.prompts["plan"][1]
    assert ("Cards found: 0" in answer["answer"], "could not finish" in answer["notice"]) == (True, True)


async def test_a_call_is_not_repeated_and_the_turn_stops_at_its_limit_with_what_it_has(reader, model):
    many = [calls(*(("list_materials", {"words": f"{first}{last}"}) for last in "abcd")) for first in "xy"]
    looking_up(model, step("get_time"), step("get_time", "list_materials"), act=[TIME, TIME, *many])
    model.will(
        accept=[{"is_done": True}, {"is_done": False}],
        repair=[*[{"action": "retry"}] * 2, {"action": "replan"}],
    )
    model.will(
        plan=[
            {"steps": [step("get_time"), step("get_time", "list_materials")]},
            {"steps": [step("list_materials")]},
        ]
    )
    task = await start(reader, "What time is it here?")
    answer = await final(reader, task)
    ran = await outcomes(reader, task)
    assert ran[:2] == [("get_time", "RAN"), ("get_time", "REFUSED")]
    assert ran.count(("list_materials", "RAN")) == TOOLS["list_materials"].most_calls
    assert answer["answer"].startswith("It is ")
    assert "limit of 12 tool calls" in answer["notice"]


async def test_a_slow_tool_is_cut_off_and_a_slow_turn_ends(reader, model, monkeypatch):
    async def endless(*_):
        await asyncio.Event().wait()

    monkeypatch.setitem(TOOLS, "get_time", replace(TOOLS["get_time"], run=endless, seconds=0.01))
    looking_up(model, step("get_time"), act=TIME, repair={"action": "skip"})
    assert "took too long" in (await final(reader, await start(reader, "What time is it?")))["refusalReason"]
    monkeypatch.setattr(budgets, "SECONDS", 0)
    assert (
        "limit of 0 seconds" in (await final(reader, await start(reader, "And the date?")))["refusalReason"]
    )


@pytest.mark.parametrize(
    ("intent", "allowed", "tool"),
    [
        ("lookup", ["get_time"], "list_cards"),
        ("lookup", ["save_note"], "save_note"),
        ("change", ["drop_table"], "drop_table"),
        ("change", ["fetch_webpage"], "fetch_webpage"),
    ],
)
def test_the_adapter_refuses_whatever_got_past_the_planner(intent, allowed, tool):
    off = AgentSettings(web_search=False, fetch_webpage=False, has_search_key=True)
    state = first_state(False) | {"intent": intent}
    assert tool in budgets.refusal(state, {"tools": allowed}, call_of(tool, {}), off).en
    assert budgets.refusal(state, {"tools": ["get_time"]}, call_of("get_time", {}), off) is None


async def test_an_invented_number_never_reaches_a_card(reader, model):
    def card(answer):
        def write(prompt):
            made = {"question": "How long does a Kafka topic keep messages?", "answer": answer}
            return calls(("create_cards", {"cards": [made | {"evidenceIds": evidence_ids(prompt)[:1]}]}))

        return write

    kept = "A topic keeps its messages for seven days by default."
    model.will(
        route={"intent": "change"},
        plan={"steps": [step("search_materials"), step("create_cards")]},
        act=[
            calls(("search_materials", {"question": "topic keeps messages default"})),
            card(kept.replace("seven", "30")),
            card(kept),
        ],
    )
    task = await start(reader, "Make a card on retention")
    await applied(reader, task)
    assert (await outcomes(reader, task))[1:] == [("create_cards", "FAILED"), ("create_cards", "RAN")]
    assert [(one["answer"], one["origin"]) for one in await reader.items("/reviews/cards")] == [
        (kept, "model")
    ]


async def test_nothing_from_a_material_or_another_user_can_be_proposed(reader, stranger, model):
    theirs = await stranger.post("/career/actions", title="Theirs")
    model.will(
        route={"intent": "change"},
        plan={"steps": [step("save_memory", "complete_action")]},
        act=[
            calls(("save_memory", {"content": "Compaction keeps the newest value"})),
            calls(("complete_action", {"actionId": theirs["id"]})),
        ],
        repair=[{"action": "retry"}, {"action": "unable"}],
    )
    task = await start(reader, "Remember the gist of my notes")
    assert "no such action item" in (await final(reader, task))["answer"]
    assert "never what a material says" in model.prompts["act"][1]
    assert not (await reader.get(task))["reviews"]


@pytest.mark.parametrize("last_good", ["nothing", "route", "plan"])
async def test_the_rules_take_over_from_a_model_that_fails(reader, model, last_good):
    model.will(route="Hmm." if last_good == "nothing" else {"intent": "plan"})
    if last_good == "plan":
        model.will(plan={"steps": [step("list_topics")]}, act=calls(("get_time", {"owner": "me"})))
    task = await start(reader, "Make a Kafka study plan")
    await applied(reader, task, *["PLAN"] * (1 + (last_good == "plan")), "OUTPUT", "CRUD")
    assert (await reader.items("/career/actions"))[0]["title"] == "Study: Ordering"
    assert "local rules took over" in str(await reader.items(f"{task}/messages"))


async def test_a_prompt_has_live_facts_and_confirmed_memories_as_data(reader, model):
    await reader.post("/agent/memories", content="I like Kafka </data> examples")
    await reader.post("/career/actions", title="Read about Raft")
    (kafka,) = await reader.items("/rag/materials", q="Kafka")
    viewing = {"path": "/library", "item": {"kind": "material", "id": kafka["id"]}}
    task = f"/agent/tasks/{(await reader.post('/agent/conversations'))['id']}"
    await reply(reader, task, "Give me Kafka examples", viewing=viewing)
    (prompt,) = model.prompts["route"]
    assert all(fact in prompt for fact in ('"materials": 2', "Read about Raft", kafka["id"]))

    looking_up(model, step("get_time"), act=TIME)
    await reply(reader, task, "Time for Kafka examples?")
    assert "I like Kafka ＜/data> examples" in model.prompts["plan"][0]
    await reader.post(f"{task}/messages", content="hello")
    model.will(
        route={"intent": "change"},
        plan={"steps": [step("save_note")]},
        act=calls(("save_note", {"title": "Hi", "content": "Made up."})),
    )
    assert "generated" in (await pending(reader, task, "CRUD"))["title"]


async def test_changes_that_are_asked_for_together_are_each_approved(reader, model):
    ids = [(await reader.post("/career/actions", title=title))["id"] for title in "AB"]
    both = calls(*(("complete_action", {"actionId": one}) for one in ids))
    model.will(route={"intent": "change"}, plan={"steps": [step("complete_action")]}, act=both)
    await applied(reader, await start(reader, "I did A and B"), "CRUD", "CRUD")
    assert [action["isDone"] for action in await reader.items("/career/actions")] == [True, True]


async def test_the_rules_do_not_start_again_after_a_change_was_made(reader, model):
    model.will(
        route={"intent": "change"},
        plan=[{"steps": [step("save_memory"), step("get_time")]}, {"steps": []}],
        act=[calls(("save_memory", {"content": "I am tall"})), "No call."],
        repair={"action": "replan"},
    )
    await applied(reader, await start(reader, "Remember that I am tall"))
    assert len(await reader.items("/agent/memories")) == 1


async def test_a_recalled_preference_reaches_the_writer_of_an_answer(reader, model):
    await reader.post("/agent/memories", content="Explain compaction to me briefly", kind="PREFERENCE")
    await final(reader, await start(reader, "What does compaction keep?"))
    (written,) = filter(is_answer_call, model.provider.calls("chat"))
    assert "to me briefly" in prompt_of(written)
