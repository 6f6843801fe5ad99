"""The five parts of an interview, in order. It saves nothing."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from xueji.inference.gateway.caller import Caller
from xueji.practice.interviews.planning import deep_dive, professional
from xueji.practice.interviews.planning.question import Lately, Question
from xueji.practice.interviews.planning.targets import targets
from xueji.practice.interviews.planning.themes import THEMES
from xueji.practice.interviews.schemas import Length
from xueji.practice.interviews.setting import Setting
from xueji.readiness.requirements.schemas import Standing
from xueji.readiness.requirements.service import requirement_map
from xueji.runtime.errors import NotFound
from xueji.runtime.messages import Message, in_a_row


class Counts(NamedTuple):
    resume: int
    professional: int
    behavioural: int


COUNTS: dict[Length, Counts] = {"SHORT": Counts(1, 2, 1), "FULL": Counts(3, 4, 2)}

OPENS = Message("Nearly every interview opens with it.", "几乎每场面试都从自我介绍开始。")
IS_COMMON = Message("It is a common behavioural question.", "这是常见的行为面试题。")
CLOSES = Message("Nearly every interview closes with it.", "几乎每场面试都以反问结束。")
YOUR_QUESTIONS = Message(
    "That is all from my side. What would you like to ask us?", "我的问题问完了。你有什么想问我们的吗？"
)
NO_RESUME = Message(
    "With no resume to go by, the deep dive is a general question.",
    "没有可参考的简历经历，简历深挖改为通用问题。",
)
NO_REQUIREMENTS = Message(
    "With no analysed posting, the technical questions follow your resume or your notes.",
    "没有已分析的职位描述，专业问题依据你的简历或笔记。",
)


async def plan(caller: Caller, setting: Setting, lately: Lately) -> tuple[list[Question], Message | None]:
    standings: list[Standing] = []
    if setting.posting_id:
        with suppress(NotFound):  # It has been deleted since the start.
            standings = (await requirement_map(caller.runtime, caller.owner, setting.posting_id)).requirements
    ranked, counts = await targets(caller.runtime, caller.owner, setting, standings), COUNTS[setting.length]
    technical = await professional.questions(caller, setting, ranked, counts.professional, lately.questions)
    questions = [
        Question(part="OPENING", text=setting.say(_opening(setting)), reason=OPENS),
        *await asyncio.to_thread(deep_dive.questions, setting, ranked, counts.resume, lately.subjects),
        *technical.questions,
        *_behavioural(setting, standings, lately.subjects)[: counts.behavioural],
        Question(part="CANDIDATE", text=setting.say(YOUR_QUESTIONS), reason=CLOSES),
    ]
    lacks = (
        None if setting.deeds() else NO_RESUME,
        NO_REQUIREMENTS if technical.questions and not standings else None,
        technical.notice,
    )
    return questions, in_a_row(lacks)


def _opening(setting: Setting) -> Message:
    role, company = setting.role, setting.company
    if role and company:
        wanted = Message(f"why you want the {role} role at {company}", f"为什么想应聘{company}的{role}岗位")
    elif role:
        wanted = Message(f"why you want the {role} role", f"为什么想应聘{role}岗位")
    elif company:
        wanted = Message(f"why you want to join {company}", f"为什么想加入{company}")
    else:
        wanted = Message("what kind of work you are looking for", "想找什么样的工作")
    return Message(
        f"Thank you for coming. Please introduce yourself, and tell me {wanted.en}.",
        f"你好，请先做个自我介绍，再说说你{wanted.zh}。",
    )


def _behavioural(setting: Setting, standings: Sequence[Standing], earlier: Sequence[str]) -> list[Question]:
    soft = [one.name for one in standings if one.kind == "SOFT"]
    questions = []
    for name, theme in THEMES.items():
        asked = next(filter(theme.is_asked_by, soft), None)
        reason = Message(f"The posting asks for {asked}.", f"职位要求提到了{asked}。") if asked else IS_COMMON
        questions.append(
            Question(part="BEHAVIOURAL", text=setting.say(theme.question), reason=reason, subject=name)
        )
    return sorted(questions, key=lambda one: (one.subject in earlier, one.reason == IS_COMMON))
