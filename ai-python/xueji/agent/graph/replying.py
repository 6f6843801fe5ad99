"""The node that writes the turn's answer."""

from uuid import UUID

from xueji.agent import store
from xueji.agent.graph.rules import title_for
from xueji.agent.graph.state import Result, TurnContext, TurnState
from xueji.agent.tools.library import Found
from xueji.answers import answering, drafts, quoting
from xueji.answers import service as answers
from xueji.answers.drafts import Draft
from xueji.runtime.messages import Message

WHAT_I_DO = Message(
    "I answer questions from your materials, with citations, and can give an overview of one. Ask me about "
    "something in your notes.",
    "我可以根据你的资料回答问题并注明出处，也可以概览一份资料。问问笔记里的内容吧。",
)
READ_ONLY = Message(
    "I can only read your materials, and cannot make plans or change anything. Ask me a question about them.",
    "我只能阅读你的资料，不能制定计划或修改内容。请就资料内容提问。",
)


async def answer(state: TurnState, turn: TurnContext) -> TurnState:
    # For each part of the message, the last call made for it is the one that counts.
    results = list({state["calls"][result["call"]]["part"]: result for result in state["results"]}.values())
    draft = await _draft(state, turn, results)
    count = len(draft.evidences)
    summary = Message(f"Answered. Citations: {count}", f"已作答，共 {count} 处引用")
    if draft.body.answer_status == "REFUSED":
        summary = Message("Gave no answer, and said why", "未作答，并说明了原因")
    async with turn.step("answer", summary) as conn:
        await answers.save(conn, turn.owner, turn.turn, draft)
        if results and state["intent"] != "overview":
            await store.set_question(conn, turn.owner, turn.turn, _question(state, results[-1]))
    return {}


async def _draft(state: TurnState, turn: TurnContext, results: list[Result]) -> Draft:
    if not results:
        return drafts.refused(READ_ONLY if state["intent"] == "change" else WHAT_I_DO)
    if state["intent"] == "overview":
        return await _overview(turn, results[0])
    said = await _already_said(state, turn)
    each = []
    for result in results:
        each.append(await _draft_part(state, turn, result, said))
        said += [part.text for part in each[-1].body.parts]
    unanswered = [
        title_for(_question(state, result))
        for result, draft in zip(results, each, strict=True)
        if not draft.evidences
    ]
    if len(unanswered) == len(each):
        return each[0]
    missing = "”, “".join(unanswered)
    notice = Message(f"Your materials do not answer “{missing}”.", f"你的资料不足以回答“{missing}”。")
    return drafts.combined(each, notice if unanswered else None)


async def _draft_part(state: TurnState, turn: TurnContext, result: Result, said: list[str]) -> Draft:
    found = Found.model_validate(result["found"])
    retrieved = await found.load(turn.runtime, turn.owner)
    wanted = [found.pointers[place] for place in result["accepted"] or ()]
    accepted = (await Found(pointers=wanted).load(turn.runtime, turn.owner)).hits
    if accepted:
        return await answering.quote(
            turn.runtime, turn.owner, _question(state, result), retrieved, accepted, said
        )
    return await answering.refuse(turn.runtime, turn.owner, retrieved, turn.message.metadata_filter)


async def _overview(turn: TurnContext, result: Result) -> Draft:
    hits = (await Found.model_validate(result["found"]).load(turn.runtime, turn.owner)).hits
    lines = quoting.openings([hit.passage for hit in hits])
    return drafts.quoted(lines, hits, None) if lines else drafts.refused(answering.NOTHING_TO_QUOTE, hits)


async def _already_said(state: TurnState, turn: TurnContext) -> list[str]:
    earlier = [UUID(earlier) for earlier in state["earlier_turns"] if state["intent"] == "more"]
    return [
        part.text
        for answer in (await answers.load(turn.runtime.db, turn.owner, earlier)).values()
        for part in answer.parts
    ]


def _question(state: TurnState, result: Result) -> str:
    return str(state["calls"][result["call"]]["arguments"]["question"])
