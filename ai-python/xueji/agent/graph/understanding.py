"""The nodes that work out what a message wants."""

from itertools import takewhile
from uuid import UUID

from xueji.agent import store
from xueji.agent.graph import rules
from xueji.agent.graph.state import Call, Intent, TurnContext, TurnState
from xueji.agent.tools.library import READ, SEARCH, Read, Search
from xueji.library.materials import store as materials
from xueji.library.paths import title_of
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
            await store.set_title(
                conn, turn.owner, turn.task, rules.title_for(turn.message.content), replace=False
            )
    return {}


async def restore(state: TurnState, turn: TurnContext) -> TurnState:
    asked = [(earlier, question) for earlier, question in await _earlier_turns(turn) if question]
    if not asked:
        await turn.tell("restore", Message("No earlier question to build on", "没有需要衔接的上文"))
        return {"earlier_question": None, "earlier_turns": []}
    last = asked[0][1]
    shown = rules.title_for(last)
    await turn.tell("restore", Message(f"Following on from “{shown}”", f"接续上一个问题：“{shown}”"))
    on_it = takewhile(lambda earlier: earlier[1] == last, asked)
    return {"earlier_question": last, "earlier_turns": [str(earlier) for earlier, _ in on_it]}


async def route(state: TurnState, turn: TurnContext) -> TurnState:
    intent = rules.intent_of(turn.message.content)
    material = await _material_meant(turn) if intent == "overview" else None
    if (await store.task(turn.runtime.db, turn.owner, turn.task))["task_type"] != "pure_read_query":
        intent = "change"
    elif intent == "overview" and material is None:
        intent = "question"  # About a topic, then.
    elif intent == "more" and not state["earlier_question"]:
        intent = "greeting"
    await turn.tell("route", _INTENTS[intent])
    return {"intent": intent, "material_id": str(material) if material else None}


async def plan(state: TurnState, turn: TurnContext) -> TurnState:
    if state["intent"] in ("greeting", "change"):
        return {"calls": []}
    if state["intent"] == "overview":
        await turn.tell(
            "plan", Message("Read the material, and quote how its sections open", "通读资料，摘录各节的开头")
        )
        arguments = Read(material_id=UUID(state["material_id"])).model_dump(mode="json")
        return {"calls": [Call(tool=READ.name, arguments=arguments, part=0)]}

    earlier = state["earlier_question"]
    parts = (
        [[earlier]]
        if earlier and state["intent"] == "more"
        else rules.wordings(turn.message.content, earlier)
    )
    summary = Message("Search, check the evidence, then quote it", "先检索，再核对证据，最后引用原文")
    if len(parts) > 1:
        summary = Message(f"Answer the {len(parts)} questions one by one", f"逐一回答这 {len(parts)} 个问题")
    await turn.tell("plan", summary)
    scope = turn.message.metadata_filter
    return {
        "calls": [
            Call(
                tool=SEARCH.name,
                arguments=Search(question=way, metadata_filter=scope).model_dump(mode="json"),
                part=part,
            )
            for part, ways in enumerate(parts)
            for way in ways
        ]
    }


async def _earlier_turns(turn: TurnContext) -> list[tuple[UUID, str | None]]:
    """Newest first, each with the question that it searched for."""
    rows = await store.turns(turn.runtime.db, turn.owner, turn.task, Paging(RECENT_TURNS))
    return [(row["id"], row["question"]) for row in rows if row["id"] != turn.turn]


async def _material_meant(turn: TurnContext) -> UUID | None:
    """The one that the message names, or the only one in its scope if it names none."""
    named = set(subject_terms(rules.material_named(turn.message.content)))
    async with snapshot(turn.runtime.db) as conn:
        scope = turn.message.metadata_filter
        in_scope = set(await materials.matching(conn, turn.owner, scope)) if scope else None
        library = [
            row
            for row in await materials.names(conn, turn.owner)
            if in_scope is None or row["id"] in in_scope
        ]
    if not named:
        return library[0]["id"] if len(library) == 1 else None
    extra_terms = {
        row["id"]: len(own - named)
        for row in library
        for name in (title_of(row["original_filename"] or ""), row["title"])
        if named <= (own := set(subject_terms(name)))
    }
    return min(extra_terms, key=extra_terms.__getitem__, default=None)
