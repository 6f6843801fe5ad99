"""The node that writes the turn's answer."""

from dataclasses import replace
from uuid import UUID

from xueji.agent import store
from xueji.agent.graph.rules import title_for
from xueji.agent.graph.state import Result, Topic, TurnContext, TurnState
from xueji.agent.tools.library import Found
from xueji.answers import answering, drafts, quoting
from xueji.answers import service as answers
from xueji.answers.answering import Asking
from xueji.answers.drafts import Draft
from xueji.answers.schemas import Diagnostics, Written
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
WRITING = Message("Writing, and checking each sentence", "正在撰写，并逐句核对")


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
        if results:
            await store.set_topic(conn, turn.owner, turn.turn, _topic(state, results[-1], draft))
    return {}


async def _draft(state: TurnState, turn: TurnContext, results: list[Result]) -> Draft:
    if not results:
        return drafts.refused(READ_ONLY if state["intent"] == "change" else WHAT_I_DO)
    said = await _already_said(state, turn)
    if state["material_id"]:
        return await _overview(turn, results[0], said)
    each: list[Draft] = []
    for result in results:
        each.append(await _draft_part(turn, result, said, each))
    unanswered = [title_for(draft.reports[0].question) for draft in each if not draft.evidences]
    if len(each) in (1, len(unanswered)):
        return replace(each[0], reports=[draft.reports[0] for draft in each])
    missing = "”, “".join(unanswered)
    notice = Message(f"Your materials do not answer “{missing}”.", f"你的资料不足以回答“{missing}”。")
    return drafts.combined(each).noting(notice if unanswered else None)


async def _draft_part(turn: TurnContext, result: Result, said: list[str], earlier: list[Draft]) -> Draft:
    before = [Written(parts=draft.body.parts, evidences=draft.evidences) for draft in earlier]

    async def show(written: Written) -> None:
        so_far = drafts.in_sequence([*before, written])
        await turn.tell("write", WRITING, len(so_far.parts), written=so_far)

    found = Found.model_validate(result["found"])
    wanted = Found(pointers=[found.pointers[place] for place in result["accepted"] or ()])
    asking = Asking(
        turn.caller, turn.message.metadata_filter, found.report or Diagnostics(question=""), said, show
    )
    return await answering.conclude(
        asking, await found.load(turn.caller), (await wanted.load(turn.caller)).hits
    )


async def _overview(turn: TurnContext, result: Result, said: list[str]) -> Draft:
    hits = (await Found.model_validate(result["found"]).load(turn.caller)).hits
    lines = quoting.openings([hit.passage for hit in hits], said)
    return drafts.quoted(lines, hits) if lines else drafts.refused(answering.NOTHING_TO_QUOTE, hits)


async def _already_said(state: TurnState, turn: TurnContext) -> list[str]:
    earlier = [UUID(earlier) for earlier in state["earlier_turns"] if state["intent"] == "more"]
    return [
        part.text
        for answer in (await answers.load(turn.runtime.db, turn.owner, earlier)).values()
        for part in answer.parts
    ]


def _topic(state: TurnState, last: Result, draft: Draft) -> Topic:
    call, cited = state["calls"][last["call"]], draft.evidences[-1] if draft.evidences else None
    return Topic(
        question=call["arguments"].get("question"),
        subject=call["subject"] or (cited.document_title if cited else None),
        material_id=state["material_id"] or (str(cited.material_id) if cited else None),
    )
