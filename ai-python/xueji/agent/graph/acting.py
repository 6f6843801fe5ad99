"""The loop that calls a tool and judges what it found."""

from dataclasses import replace

from xueji.agent.graph.rules import title_for
from xueji.agent.graph.state import Result, TurnContext, TurnState
from xueji.agent.tools.library import SEARCH, Found
from xueji.agent.tools.registry import TOOLS
from xueji.answers import finding
from xueji.library.evidence.retrieval import Hit
from xueji.runtime.messages import Message
from xueji.runtime.schemas import stored
from xueji.text.facts import shared_wording

OWN_WORDS_SHARE = 0.5


def next_call(state: TurnState) -> int | None:
    """The first call not yet made, for a part of the message that has no evidence yet."""
    calls, results = state["calls"], state["results"]
    settled = {calls[result["call"]]["part"] for result in results if result["accepted"]}
    start = results[-1]["call"] + 1 if results else 0
    return next((number for number in range(start, len(calls)) if calls[number]["part"] not in settled), None)


async def act(state: TurnState, turn: TurnContext) -> TurnState:
    number = next_call(state) or 0
    call = state["calls"][number]
    found: Found = await TOOLS[call["tool"]].call(turn.caller, call["arguments"])
    count = len(found.pointers)
    summary = Message(f"Passages read: {count}", f"已阅读 {count} 个段落")
    if call["tool"] == SEARCH.name:
        asked = title_for(call["arguments"]["question"])
        summary = Message(
            f"Searched for “{asked}”. Passages found: {count}", f"检索“{asked}”，找到 {count} 个段落"
        )
    await turn.tell("act", summary, number=number, tool=call["tool"])
    return {
        "results": [
            *state["results"],
            Result(call=number, found=stored(found), accepted=None),
        ]
    }


async def accept(state: TurnState, turn: TurnContext) -> TurnState:
    *earlier, result = state["results"]
    found = Found.model_validate(result["found"])
    retrieved = await found.load(turn.caller)
    hits = retrieved.hits
    if found.report:
        own_words = state["calls"][result["call"]]["own_words"]
        on_the_point = replace(retrieved, hits=[hit for hit in hits if _has(own_words, hit)])
        hits = await finding.select(turn.caller, found.report.question, on_the_point, found.report)
    summary = Message(
        f"Passages that can serve as evidence: {len(hits)}", f"其中 {len(hits)} 个段落可作为证据"
    )
    if not hits:
        summary = Message("Nothing found bears on the question enough", "没有找到足以回答问题的证据")
    await turn.tell("accept", summary, number=result["call"])
    places = [(pointer.material_id, pointer.ordinal) for pointer in found.pointers]
    accepted = [places.index(hit.passage.place) for hit in hits]
    return {"results": [*earlier, Result(call=result["call"], found=stored(found), accepted=accepted)]}


def _has(words: str, hit: Hit) -> bool:
    return not words or shared_wording(words, hit.passage.text) >= OWN_WORDS_SHARE
