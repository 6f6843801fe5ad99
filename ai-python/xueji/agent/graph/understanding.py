"""The nodes that work out what a message wants."""

from itertools import takewhile
from uuid import UUID

from xueji.agent import store
from xueji.agent.graph import rules
from xueji.agent.graph.follow_ups import Wording, wordings
from xueji.agent.graph.state import Call, Intent, Topic, TurnContext, TurnState
from xueji.agent.tools.library import READ, SEARCH, Read, Search
from xueji.library.materials.names import names_in
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.text.questions import subject_terms

RECENT_TURNS = 10

_INTENTS: dict[Intent, Message] = {
    "question": Message("A question to answer from your materials", "这是一个问题，将从你的资料中找答案"),
    "more": Message("A request for more on the last question", "继续回答上一个问题"),
    "overview": Message("A request for an overview of one material", "概览一份资料"),
    "greeting": Message("Not a question about your materials", "这不是关于资料的提问"),
    "change": Message("A request to plan or change something", "这是一个规划或修改的请求"),
}


async def title(state: TurnState, turn: TurnContext) -> TurnState:
    if not await _earlier_turns(turn):
        async with turn.step("title", Message("Named the conversation", "已为对话命名")) as conn:
            await store.set_title(conn, turn.owner, turn.task, rules.title_for(turn.text), replace=False)
    return {}


async def restore(state: TurnState, turn: TurnContext) -> TurnState:
    earlier = [(earlier, topic) for earlier, topic in await _earlier_turns(turn) if topic]
    if not earlier:
        await turn.tell("restore", Message("No earlier question to build on", "没有需要衔接的上文"))
        return {"topic": None, "earlier_turns": []}
    topic = earlier[0][1]
    shown = rules.title_for(topic["question"] or topic["subject"] or "")
    await turn.tell("restore", Message(f"Following on from “{shown}”", f"接续上文：“{shown}”"))
    on_it = takewhile(lambda one: one[1]["question"] == topic["question"], earlier)
    return {"topic": topic, "earlier_turns": [str(earlier) for earlier, _ in on_it]}


async def route(state: TurnState, turn: TurnContext) -> TurnState:
    intent, topic = rules.intent_of(turn.text), state["topic"]
    material = await _material_meant(turn, topic) if intent == "overview" else None
    if (await store.task(turn.runtime.db, turn.owner, turn.task))["task_type"] != "pure_read_query":
        intent = "change"
    elif intent == "overview" and material is None:
        intent = "question"  # About a topic, then.
    elif intent == "more" and topic is None:
        intent = "greeting"
    elif intent == "more" and topic and topic["question"] is None:
        material = topic["material_id"]
    await turn.tell("route", _INTENTS[intent])
    return {"intent": intent, "material_id": material}


async def plan(state: TurnState, turn: TurnContext) -> TurnState:
    if state["intent"] in ("greeting", "change"):
        return {"calls": []}
    if state["material_id"]:
        await turn.tell(
            "plan", Message("Read the material, and quote how its sections open", "通读资料，摘录各节的开头")
        )
        arguments = Read(material_id=UUID(state["material_id"])).model_dump(mode="json")
        return {"calls": [Call(tool=READ.name, arguments=arguments, part=0, subject=None, own_words="")]}

    topic = state["topic"]
    if topic and topic["question"] and state["intent"] == "more":
        parts = [[Wording(topic["question"], topic["subject"])]]
    else:
        parts = wordings(turn.text, topic["subject"] if topic else None)
    summary = Message("Search, check the evidence, then answer from it", "先检索，再核对证据，最后据此作答")
    if len(parts) > 1:
        summary = Message(f"Answer the {len(parts)} questions one by one", f"逐一回答这 {len(parts)} 个问题")
    await turn.tell("plan", summary)
    return {"calls": [_search(turn, way, part) for part, ways in enumerate(parts) for way in ways]}


def _search(turn: TurnContext, way: Wording, part: int) -> Call:
    arguments = Search(question=way.question, metadata_filter=turn.message.metadata_filter).model_dump(
        mode="json"
    )
    return Call(
        tool=SEARCH.name, arguments=arguments, part=part, subject=way.subject, own_words=way.own_words
    )


async def _earlier_turns(turn: TurnContext) -> list[tuple[UUID, Topic | None]]:
    """Newest first."""
    rows = await store.turns(turn.runtime.db, turn.owner, turn.task, Paging(RECENT_TURNS))
    return [(row["id"], row["topic"]) for row in rows if row["id"] != turn.turn]


async def _material_meant(turn: TurnContext, topic: Topic | None) -> str | None:
    """The one that the message names. If it names none, the only one in scope, or the one last spoken of."""
    named = set(subject_terms(rules.material_named(turn.text)))
    async with snapshot(turn.runtime.db) as conn:
        names = {
            str(material): own
            for material, own in (await names_in(conn, turn.owner, turn.message.metadata_filter)).items()
        }
    if not named:
        last = topic["material_id"] if topic else None
        return next(iter(names)) if len(names) == 1 else last if last in names else None
    extra_terms = {
        material: len(terms - named)
        for material, own in names.items()
        for name in own
        if named <= (terms := set(subject_terms(name)))
    }
    return min(extra_terms, key=extra_terms.__getitem__, default=None)
