"""Technical questions. Those that the notes answer can be judged; a skill with no notes is asked openly."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from xueji.inference.gateway.caller import Caller
from xueji.library.materials import store as materials
from xueji.practice.interviews.planning.question import Question
from xueji.practice.interviews.planning.targets import Target
from xueji.practice.interviews.setting import Setting
from xueji.practice.judge.schemas import PracticeQuestion
from xueji.practice.quizzes.gathering import Subject
from xueji.practice.quizzes.making import questions_for
from xueji.practice.quizzes.sources import subject_named
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message

MOST_TARGETS = 12

FROM_THE_LIBRARY = Message("It comes from your notes.", "这道题出自你的笔记。")
NOTHING_TO_ASK = Message(
    "There are no technical questions, since no skill or note was found to ask about.",
    "没有找到可供提问的技能或笔记，因此本场没有专业问题。",
)


@dataclass
class Chosen:
    questions: list[Question] = field(default_factory=list)
    notice: Message | None = None


async def questions(
    caller: Caller, setting: Setting, targets: Sequence[Target], count: int, asked_before: Sequence[str]
) -> Chosen:
    chosen = Chosen()
    passed_over: list[Target] = []

    async def from_notes(subject: Subject, wanted: int) -> list[PracticeQuestion]:
        taken = [question.text for question in chosen.questions]
        made = await questions_for(caller, [subject], wanted, asked_before=[*taken, *asked_before])
        if len(made.questions) == wanted:  # Then a notice is of the model, and not of too few notes.
            chosen.notice = chosen.notice or made.notice
        return [question for question in made.questions if question.text not in taken]

    for target in targets[:MOST_TARGETS]:
        if len(chosen.questions) == count:
            break
        notes = list(target.material_ids)
        if notes and (made := await from_notes(subject_named(target.name, notes), 1)):
            chosen.questions.append(_judged(made[0], target.reason))
        # Half of the places are kept for questions that can be judged.
        elif sum(not question.practice for question in chosen.questions) < count // 2:
            chosen.questions.append(_open(setting, target))
        else:
            passed_over.append(target)
    chosen.questions += [_open(setting, one) for one in passed_over[: count - len(chosen.questions)]]
    if not targets:
        async with snapshot(caller.runtime.db) as conn:
            library = [one.id for one in await materials.searched(conn, caller.owner) if one.kind == "STUDY"]
        made = await from_notes(Subject(material_ids=library), count) if library else []
        chosen.questions += [_judged(question, FROM_THE_LIBRARY) for question in made]
    return chosen if chosen.questions else Chosen(notice=NOTHING_TO_ASK)


def _judged(made: PracticeQuestion, reason: Message) -> Question:
    return Question(part="PROFESSIONAL", text=made.text, reason=reason, subject=made.topic, practice=made)


def _open(setting: Setting, target: Target) -> Question:
    name = target.name
    asked = Message(
        f"This job calls for {name}. What do you know about it, and where would you use it?",
        f"这个岗位需要 {name}。说说你对它的理解，以及你会在什么场景下用到它。",
    )
    if target.is_claimed:
        asked = Message(
            f"Let's talk about {name}. What matters most in using it well, and where does it go wrong?",
            f"我们聊聊 {name}。用好它的关键是什么，容易在哪里出问题？",
        )
    return Question(part="PROFESSIONAL", text=setting.say(asked), reason=target.reason, subject=name)
