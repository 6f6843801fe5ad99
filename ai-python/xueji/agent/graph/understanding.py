"""The nodes that work out what a message wants."""

from contextlib import suppress
from itertools import takewhile
from uuid import UUID

from xueji.agent import store
from xueji.agent.context import history, summaries
from xueji.agent.context import store as stored_context
from xueji.agent.graph import model
from xueji.agent.graph.questions import addresses_in
from xueji.agent.graph.state import BY_RULES, Intent, Topic, TurnState, words
from xueji.agent.graph.turn import TurnContext
from xueji.agent.memory import service as memories
from xueji.agent.rules import asking, requests
from xueji.agent.rules.request import Kind, Request
from xueji.agent.tools.registry import AREAS, TOOLS
from xueji.agent.tools.tool import Area
from xueji.inference.gateway.faults import ModelFault
from xueji.library.materials.names import names_in
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.text.cleaning import shortened
from xueji.text.facts import missing_names, missing_numbers
from xueji.text.questions import PRONOUN, own_words, subject_terms
from xueji.text.terms import is_chinese

RECENT_TURNS = 10
RECALLED = 5

READ_ONLY = Message(
    "This conversation can only read. Start another to plan or change something.",
    "这个对话只能阅读资料。要制定计划或修改内容，请新建一个对话。",
)

_INTENTS: dict[Intent, Message] = {
    "question": Message("A question to answer from your materials", "这是一个问题，将从你的资料中找答案"),
    "more": Message("A request for more on the last question", "继续回答上一个问题"),
    "overview": Message("A request for an overview of one material", "概览一份资料"),
    "lookup": Message("A question about how things stand", "这是一个关于当前进度的问题"),
    "plan": Message("A request for a plan", "这是一个制定计划的请求"),
    "change": Message("A request to change something", "这是一个修改的请求"),
    "greeting": Message("Not a question about your materials", "这不是关于资料的提问"),
}
_INTENT_OF: dict[Kind, Intent] = {"plan": "plan", "today": "lookup", "start": "lookup"}
_AREA_OF: dict[str, Area] = {"posting": "jobs", "application": "jobs", "resume": "resumes"}


async def title(state: TurnState, turn: TurnContext) -> TurnState:
    if not await _earlier_turns(turn):
        name = shortened(turn.text)
        if (
            name != " ".join(turn.text.split()) and await turn.caller.chat_endpoints()
        ):  # A short one is its own.
            with suppress(ModelFault):
                name = shortened(await model.title(turn))
        async with turn.step("title", Message("Named the conversation", "已为对话命名")) as conn:
            await store.set_title(conn, turn.owner, turn.task, name, replace=False)
    return {}


async def restore(state: TurnState, turn: TurnContext) -> TurnState:
    has_model = bool(await turn.caller.chat_endpoints())
    if has_model:
        await _compress(turn)
    turns = await _earlier_turns(turn)
    earlier = [(earlier, topic) for earlier, topic in turns if topic]
    topic = earlier[0][1] if earlier else None
    if topic and topic["asked"] and turns[0][1] is None:  # Only the very next message answers our question.
        topic = topic | {"asked": None}
    summary = Message("No earlier question to build on", "没有需要衔接的上文")
    if topic and topic["asked"]:
        summary = Message("Waiting for a detail that I asked for", "接续上文：等待你补充的信息")
    elif topic and (shown := shortened(topic["question"] or topic["subject"] or "")):
        summary = Message(f"Following on from “{shown}”", f"接续上文：“{shown}”")
    await turn.tell("restore", summary)
    on_it = takewhile(lambda one: topic and one[1]["question"] == topic["question"], earlier)
    return {
        "topic": topic,
        "earlier_turns": [str(earlier) for earlier, _ in on_it],
        "mode": "model" if has_model else "extractive",
        "language": "zh" if is_chinese(turn.text) else "en",
    }


async def route(state: TurnState, turn: TurnContext) -> TurnState:
    is_first = not await _earlier_turns(turn)
    state = state | _read_by_rules(state, turn, is_first)
    fault = None
    if state["mode"] == "model" and not (state["request"] and state["request"]["is_settled"]):
        try:
            state = state | await _read_by_model(state, turn, is_first)
        except ModelFault as error:
            state, fault = state | {"mode": "extractive"}, error.message + BY_RULES
    if is_first and turn.task_type == "planning_task":
        state["intent"] = "plan"
    elif is_first and turn.task_type == "mutation_task" and state["intent"] != "plan":
        state["intent"] = "change"
    elif turn.task_type == "pure_read_query" and state["intent"] in ("plan", "change"):
        state["ending"] = words(READ_ONLY)
    state = state | await _with_material(state, turn)
    summary = _INTENTS[state["intent"]]
    await turn.tell("route", Message(f"{summary.en}.", f"{summary.zh}。") + fault if fault else summary)
    return state


async def recall(state: TurnState, turn: TurnContext) -> TurnState:
    return await _recall(state, turn, turn.text, 0)


async def recall_for_plan(state: TurnState, turn: TurnContext) -> TurnState:
    """The steps may call for what the request's own words did not."""
    if state["intent"] not in ("lookup", "plan", "change"):
        return {}
    return await _recall(
        state, turn, "\n".join(step["title"][state["language"]] for step in state["steps"]), 1
    )


async def _recall(state: TurnState, turn: TurnContext, about: str, number: int) -> TurnState:
    found = await memories.recall(turn.caller, about, turn.task, RECALLED) if about else []
    new = [memory for memory in found if str(memory.id) not in state["memories"]]
    if new:
        await turn.tell(
            "recall", Message(f"Memories recalled: {len(new)}", f"想起 {len(new)} 条记忆"), number
        )
    return {"memories": [*state["memories"], *(str(memory.id) for memory in new)][-2 * RECALLED :]}


async def _compress(turn: TurnContext) -> None:
    db, owner, task, budget = turn.runtime.db, turn.owner, turn.task, await history.budget_for(turn.caller)
    for number in range(
        await stored_context.summaries_written_in(db, owner, task, turn.turn), summaries.MOST_A_TURN
    ):
        is_over = (await history.restore(db, turn.cache, owner, task, budget)).history.has_gap
        made = await summaries.next_summary(turn.decider, task, budget) if is_over else None
        if made is None:
            return
        async with turn.step(
            "summarise", Message("Summarised earlier messages", "已概括较早的消息"), number
        ) as conn:
            await stored_context.add_summary(
                conn, owner, task, turn.turn, made.through, made.content, made.tokens, made.mode
            )


def _read_by_rules(state: TurnState, turn: TurnContext, is_first: bool) -> TurnState:
    topic, language, message = state["topic"], state["language"], turn.message.content
    request = requests.request_in(message)
    intent: Intent = asking.intent_of(turn.text)
    if is_first and turn.task_type == "planning_task" and (request is None or request.kind != "plan"):
        request = requests.plan_in(message if request else f"plan {message}")
    elif topic and topic["asked"] and request is None and intent != "greeting":
        asked = Request(**topic["asked"])
        if requests.may_complete(asked, message):
            request, language = requests.with_detail(asked, message), topic["language"]
    if request is None:
        return {"intent": intent}
    intent = _INTENT_OF.get(request.kind, "change")
    if request.tool and not TOOLS[request.tool].writes:
        intent = "lookup"
    return {"intent": intent, "request": request.model_dump(), "language": language}


async def _read_by_model(state: TurnState, turn: TurnContext, is_first: bool) -> TurnState:
    chosen = await model.route(state, turn)
    made: TurnState = {"areas": _areas(state, turn, chosen.areas)}
    # A model that has missed what the rules can read is not asked for the steps either.
    if state["request"] and _is_misread(state, turn.text, chosen.intent):
        made["request"] = state["request"] | {"is_settled": True}
        return made
    # The rules know such a request by its whole wording, and it is neither a question nor a study plan.
    if state["request"] and state["request"]["tool"]:
        may_add_a_change = chosen.intent == "change" and not requests.is_question(turn.text)
        return made | {"intent": "change"} if may_add_a_change else made
    # A question never pauses, whatever a model takes it for.
    if chosen.intent in ("plan", "change") and not state["request"] and requests.is_question(turn.text):
        return {}
    if chosen.intent == "greeting" and requests.is_question(turn.text):
        return {}
    # A question with a subject of its own asks for no more of the last one.
    if chosen.intent == "more" and state["intent"] == "question" and (is_first or _stands_alone(turn.text)):
        return {}
    asked = " ".join(chosen.questions)
    has_drifted = missing_numbers(turn.text, asked) or missing_names(turn.text, asked, doubtful=False)
    return made | {"intent": chosen.intent, "questions": [] if is_first or has_drifted else chosen.questions}


def _is_misread(state: TurnState, text: str, chosen: Intent) -> bool:
    """Whether a request that the rules know would be looked for in the notes, or an order not obeyed."""
    if state["intent"] == "lookup":
        return chosen == "question"
    if state["request"] and state["request"]["kind"] == "unknown":  # The rules could only refuse it.
        return chosen == "question" and not requests.is_question(text)
    return chosen not in ("plan", "change") and not requests.is_question(text)


def _stands_alone(text: str) -> bool:
    return requests.is_question(text) and bool(own_words(text)) and not PRONOUN.search(text)


def _areas(state: TurnState, turn: TurnContext, chosen: list[Area]) -> list[Area]:
    """The model's, with what the rules and the screen say."""
    areas, request, viewing = set(chosen), state["request"], turn.message.viewing
    if request:
        areas.add(AREAS.get(request["tool"], "study"))
    if request and request["kind"] == "today":
        areas.add("jobs")
    if viewing and viewing.item:
        areas.add(_AREA_OF.get(viewing.item.kind, "study"))
    return sorted(areas)


async def _with_material(state: TurnState, turn: TurnContext) -> TurnState:
    intent, topic = state["intent"], state["topic"]
    if intent in ("overview", "more", "greeting") and addresses_in(turn.text):
        return {"intent": "question"}
    if intent == "overview":
        material = await _material_meant(turn, topic)
        return {"material_id": material} if material else {"intent": "question"}  # About a topic, then.
    if intent == "more" and not (topic and (topic["question"] or topic["material_id"])):
        on_screen = (await turn.looking_at()).get("materialId")
        return {"intent": "question" if state["questions"] or on_screen else "greeting"}
    if intent == "more" and topic and topic["question"] is None:
        return {"material_id": topic["material_id"]}
    return {}


async def _earlier_turns(turn: TurnContext) -> list[tuple[UUID, Topic | None]]:
    """Newest first."""
    rows = await store.turns(turn.runtime.db, turn.owner, turn.task, Paging(RECENT_TURNS))
    return [(row["id"], row["topic"]) for row in rows if row["id"] != turn.turn]


async def _material_meant(turn: TurnContext, topic: Topic | None) -> str | None:
    """The one that is named. Else the only one in scope, the one on screen, or the last spoken of."""
    named = set(subject_terms(asking.material_named(turn.text)))
    async with snapshot(turn.runtime.db) as conn:
        names = {
            str(material): own
            for material, own in (await names_in(conn, turn.owner, turn.message.metadata_filter)).items()
        }
    if not named:
        last = (await turn.looking_at()).get("materialId") or (topic["material_id"] if topic else None)
        return next(iter(names)) if len(names) == 1 else last if last in names else None
    extra_terms = {
        material: len(terms - named)
        for material, own in names.items()
        for name in own
        if named <= (terms := set(subject_terms(name)))
    }
    return min(extra_terms, key=extra_terms.__getitem__, default=None)
