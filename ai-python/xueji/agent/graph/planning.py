"""The node that lays out a turn's steps."""

from xueji.agent.graph import budgets, model, questions
from xueji.agent.graph.state import PlannedStep, TurnState, after_model_fault, words
from xueji.agent.graph.turn import TurnContext
from xueji.agent.rules import planning
from xueji.agent.rules.recipes.book import recipe_for
from xueji.agent.rules.request import Kind, Request
from xueji.agent.tools.practice import SET_QUESTION
from xueji.agent.tools.registry import TOOLS
from xueji.agent.tools.writing import SAVE_PLAN
from xueji.approvals import operations
from xueji.inference.gateway.faults import ModelFault
from xueji.runtime.messages import Message

WHAT_I_DO = Message(
    "I answer questions from your materials, with citations. I can also plan your study, say what is due "
    "today, make cards, file materials, save a note and remember things about you. For a job, I can say how "
    "ready you are, tailor your resume, keep your applications, plan for the interview and compare salaries. "
    "To practise, I set you a question and judge your answer. I ask before I change anything.",
    "我可以根据你的资料回答问题并注明出处，也可以制定学习计划、告诉你今天该做什么、制作卡片、归档资料、保存笔记，"
    "以及记住你的情况。求职方面，我可以评估你对某个职位的准备程度、定制简历、记录投递、安排面试计划和比较薪资；"
    "也可以出题给你练习并评分。做任何改动之前，我都会先请你确认。",
)
CANNOT = Message("I cannot do that.", "这个我做不到。") + WHAT_I_DO
NO_FURTHER = Message("I could not do the rest.", "其余部分我没能完成。")
NOT_FETCHED = Message(
    "The link was not opened. You can turn on reading web pages in Settings, under Agent.",
    "没有打开链接。你可以在“设置”的“智能体”中开启读取网页。",
)

_QUESTIONS: dict[Kind, Message] = {
    "plan": Message(
        "What should the plan cover? Name a topic from your notes, or say “everything”.",
        "计划要学什么？请说出笔记中的一个主题，或者回答“全部”。",
    ),
    "cards": Message(
        "What should the cards be about? Name a topic or a note.",
        "要做关于什么的卡片？请说出一个主题或一篇笔记。",
    ),
    "remember": Message("What should I remember?", "要我记住什么？"),
    "note": Message("What should the note say?", "笔记的内容是什么？"),
    "complete": Message("Which action item?", "是哪一个行动项？"),
    "file": Message("Which materials?", "要归档哪些资料？"),
}
_DRAFT = Message("Draft the plan", "起草计划")
_DRAFT_APPROVED = Message("You have approved the draft", "你已确认草稿")


async def plan(state: TurnState, turn: TurnContext) -> TurnState:
    if state["intent"] == "greeting":
        return {"ending": words(WHAT_I_DO)}
    if state["intent"] in ("question", "more", "overview"):
        made: TurnState = {"steps": await questions.steps_for(state, turn)}
        if questions.addresses_in(turn.text) and not (await turn.settings()).fetch_webpage:
            made["notice"] = words(NOT_FETCHED)
    else:
        made = await _by_whoever_can(state, turn)
    if made.get("ending"):
        return made
    count = len(made["steps"])
    summary = Message(f"Steps planned: {count}", f"已规划 {count} 个步骤")
    await turn.tell("plan", summary, _number(state), plan=made["steps"])
    return made | {"queue": [], "lack": None, "repair": None, "repairs": 0, "is_draft_approved": False}


def steps_of(request: Request) -> list[PlannedStep]:
    return [_step(move.title, move.done_when, [move.tool.name]) for move in recipe_for(request)]


async def implied_item(request: Request, turn: TurnContext) -> str | None:
    """What is on screen, for a request that names nothing."""
    if request.subject:
        return None
    return (await turn.looking_at()).get("actionId" if request.kind == "complete" else "materialId")


def _number(state: TurnState) -> int:
    return len(state["comments"]) + state["replans"]


async def _by_whoever_can(state: TurnState, turn: TurnContext) -> TurnState:
    if state["mode"] == "extractive" or (state["request"] and state["request"]["is_settled"]):
        return await _by_rules(state, turn)
    try:
        return await _by_model(state, turn) or await _by_rules(state, turn)
    except ModelFault as fault:
        return await _by_rules(state, turn) | after_model_fault(fault)


async def _by_model(state: TurnState, turn: TurnContext) -> TurnState | None:
    settings = await turn.settings()
    tools = [
        tool
        for tool in TOOLS.values()
        if tool.is_enabled(settings) and (budgets.may_write(state) or not tool.writes)
    ]
    made, allowed = await model.plan(state, turn, tools), {tool.name for tool in tools}
    # With a subject the rules can make a plan, and the user can amend it before approving.
    can_plan = state["request"] and state["request"]["kind"] == "plan" and state["request"]["subject"]
    if made.question_for_user.strip() and not (made.steps or can_plan):
        return {
            "ending": words(Message.verbatim(made.question_for_user)),
            "is_asking": True,
            "planned_by": "model",
        }
    steps = [
        _step(Message.verbatim(step.title), Message.verbatim(step.done_when), own)
        for step in made.steps
        if (own := [name for name in dict.fromkeys(step.tools) if name in allowed])
    ]
    if steps and state["intent"] == "plan" and not any(SAVE_PLAN.name in step["tools"] for step in steps):
        steps.append(_step(_DRAFT, _DRAFT_APPROVED, [SAVE_PLAN.name]))
    return {"steps": steps, "planned_by": "model"} if steps else None


async def _by_rules(state: TurnState, turn: TurnContext) -> TurnState:
    if await operations.of_turns(turn.runtime.db, turn.owner, [turn.turn]):  # They would make it again.
        return {"ending": words(NO_FURTHER)}
    request = Request(**state["request"]) if state["request"] else Request(kind="unknown")
    if request.kind == "unknown" or (request.kind == "plan") != (state["intent"] == "plan"):
        return {"ending": words(CANNOT)}
    request = await _completed(request, state, turn)
    has_scope = request.kind in ("plan", "cards") and turn.message.metadata_filter is not None
    has_item = request.kind not in ("remember", "note") and await implied_item(request, turn)
    if request.kind in _QUESTIONS and not (request.subject or has_scope or has_item):
        return {"ending": words(_QUESTIONS[request.kind]), "is_asking": True}
    return {"steps": steps_of(request), "planned_by": "extractive", "request": request.model_dump()}


async def _completed(request: Request, state: TurnState, turn: TurnContext) -> Request:
    """With what the conversation, and the user's memories, say of it."""
    topic, request = state["topic"], request.model_copy(deep=True)
    if request.kind == "cards" and topic and not await implied_item(request, turn):
        request.subject = request.subject or topic["subject"] or ""
    if request.tool == SET_QUESTION.name and topic and not await turn.looking_at():
        request.arguments["topic"] = request.arguments.get("topic") or topic["subject"] or ""
    if request.kind == "plan":
        request.wishes.skips_weekends |= any(map(planning.NO_WEEKENDS.search, await turn.recalled(state)))
    return request


def _step(title: Message, done_when: Message, tools: list[str]) -> PlannedStep:
    return PlannedStep(
        title=words(title), done_when=words(done_when), tools=tools, status="WAITING", ways=None
    )
