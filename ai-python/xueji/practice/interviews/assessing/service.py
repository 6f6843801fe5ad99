"""Assesses all that has been said to one question. Call it outside a transaction."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.library.schemas import Mode
from xueji.practice.interviews.assessing import criteria, drafting, gaps, labelling, own_lines
from xueji.practice.interviews.assessing.gaps import Gap
from xueji.practice.interviews.assessing.reading import Reading, read
from xueji.practice.interviews.planning.question import Question
from xueji.practice.interviews.schemas import InterviewCriterion, Length, Part
from xueji.practice.interviews.setting import Setting
from xueji.practice.judge import utterances
from xueji.practice.judge.schemas import Judgement
from xueji.practice.judge.service import JOINT, judge
from xueji.runtime.messages import Message, in_a_row

MOST_ADVICE = 3
STORIES: tuple[Part, ...] = ("RESUME", "BEHAVIOURAL")
# To a question that asks for a story. Any other has one.
MOST_FOLLOW_UPS: dict[Length, int] = {"SHORT": 1, "FULL": 2}

BY_RULES_INSTEAD = Message("The answer was assessed by the rules instead.", "已改为按规则评估这个回答。")
NOT_JUDGED = Message(
    "No question on this could be made from your notes, so whether the answer is correct was not judged.",
    "你的笔记里没有可据以出题的内容，因此没有评判回答是否正确。",
)


class Exchange(NamedTuple):
    asked: str
    answer: str
    gap: str | None = None


class Assessment(BaseModel):
    """A stored format."""

    is_skipped: bool = False
    criteria: list[InterviewCriterion] = []
    judgement: Judgement | None = None
    advice: list[Message] = []
    own_lines: list[str] = []
    draft: list[str] = []
    mode: Mode = "extractive"
    notice: Message | None = None


class Outcome(NamedTuple):
    # None leaves the earlier one as it is.
    assessment: Assessment | None
    follow_up: Gap | None = None


async def assess(caller: Caller, setting: Setting, question: Question, said: Sequence[Exchange]) -> Outcome:
    if _passes(question, said[-1].answer):
        if len(said) > 1:
            return Outcome(None)
        lines = await asyncio.to_thread(own_lines.unused, setting, question, "")
        return Outcome(Assessment(is_skipped=True, own_lines=lines))
    reading = await asyncio.to_thread(read, setting, question, JOINT.join(one.answer for one in said))
    lines = await asyncio.to_thread(own_lines.unused, setting, question, reading.answer)
    assessment = Assessment(own_lines=lines)
    if question.practice:
        judgement = await judge(caller, question.practice, *(one.answer for one in said))
        assessment.judgement, assessment.mode = judgement, judgement.mode
        assessment.criteria = criteria.criteria_of(question.part, reading)
        assessment.criteria[0] = criteria.judged_relevance(judgement)
        left_open, offered = list(gaps.of_content(judgement)), None
    else:
        reading, offered = await _labelled(caller, setting, question, said, reading, assessment)
        assessment.criteria = criteria.criteria_of(question.part, reading)
        left_open = list(gaps.of_manner(question, reading))
    assessment.advice = [gap.question for gap in left_open[:MOST_ADVICE]]
    if len(said) > (MOST_FOLLOW_UPS[setting.length] if question.part in STORIES else 1):
        return Outcome(assessment)
    fresh = [gap for gap in left_open if all(gap.name != one.gap for one in said)]
    is_first_on_resume = question.part == "RESUME" and len(said) == 1
    if offered and (fresh or is_first_on_resume) and not any(gap.name == "MISMATCH" for gap in fresh):
        return Outcome(assessment, Gap(fresh[0].name if fresh else "DEEPER", Message.verbatim(offered)))
    if is_first_on_resume:
        fresh.append(Gap("DEEPER", await asyncio.to_thread(gaps.deeper, reading.answer)))
    return Outcome(assessment, next(iter(fresh), None))


def _passes(question: Question, answer: str) -> bool:
    return not answer or utterances.is_skip(answer, question.for_the_judge)


async def _labelled(
    caller: Caller,
    setting: Setting,
    question: Question,
    said: Sequence[Exchange],
    reading: Reading,
    assessment: Assessment,
) -> tuple[Reading, str | None]:
    """The reading to go by, and the model's follow-up. Its mode, draft and notice go on `assessment`."""
    assessment.notice = NOT_JUDGED if question.part == "PROFESSIONAL" else None
    if reading.void or not await caller.chat_endpoints():
        return reading, None
    try:
        exchanges = [(one.asked, one.answer) for one in said]
        labelled = await labelling.by_model(caller, setting, question, exchanges, reading)
    except ModelFault as fault:
        assessment.notice = in_a_row([assessment.notice, fault.message, BY_RULES_INSTEAD])
        return reading, None
    assessment.mode = "model"
    if question.part in STORIES and labelled.reading.fit != "OFF":
        assessment.draft = await asyncio.to_thread(drafting.gated, labelled.tighter, reading.answer)
    return labelled.reading, labelled.follow_up
