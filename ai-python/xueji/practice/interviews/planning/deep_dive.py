"""Questions on the resume. Each quotes a line, and takes nothing for granted that the line does not say."""

import re
from collections.abc import Sequence

from xueji.practice.interviews.planning.question import Question
from xueji.practice.interviews.planning.targets import Target
from xueji.practice.interviews.setting import Setting
from xueji.practice.interviews.technologies import technologies_in
from xueji.readiness.topics.topic import topic_named
from xueji.resumes.document import PlacedLine
from xueji.runtime.messages import Message
from xueji.text.cleaning import shortened
from xueji.text.numbers import numbers

QUOTED_CHARACTERS = 300

# Of the line's own verb, and not as in "cut lead time", "which helped sales" or 用户参与度.
_OPENS = r"(?:^|: |：|^\w+ and )(?:I )?"
_LEADS = re.compile(rf"{_OPENS}(?:led|lead|managed|mentored|headed)\b|主导|带领|牵头|指导", re.IGNORECASE)
_JOINS = re.compile(
    rf"{_OPENS}(?:(?:helped|assisted|participated|contributed|supported)\b|配合)|参与(?![度率人者量感])|协助",
    re.IGNORECASE,
)

HAS_FIGURE = Message("An interviewer will test a figure on your resume.", "简历上的数字，面试官通常会追问。")
IS_ON_RESUME = Message("Any line of your resume may be asked about.", "简历上的每一句都可能被问到。")
WITHOUT_A_RESUME = Message(
    "Tell me about a project or a piece of work that you are proud of. What did you do yourself?",
    "讲一个你最满意的项目或工作。其中哪些是你自己做的？",
)
NO_LINES = Message("There was no line of a resume to ask about.", "没有可供提问的简历内容。")


def questions(
    setting: Setting, targets: Sequence[Target], count: int, asked_before: Sequence[str]
) -> list[Question]:
    left = [(one, _target_of(one, targets)) for one in setting.deeds()]
    chosen: list[tuple[PlacedLine, Target | None]] = []

    def rank(pair: tuple[PlacedLine, Target | None]) -> tuple[int, ...]:
        placed, target = pair
        return (
            not (target and target.is_exposed),
            placed.line.text in asked_before,
            # A paragraph beside bullets most often introduces the employer or the project.
            not placed.line.is_bullet and any(line.is_bullet for line in placed.entry.lines),
            sum(placed.entry is other.entry for other, _ in chosen),
            targets.index(target) if target else len(targets),
            not numbers(placed.line.text),
            not placed.line.is_bullet,
        )

    while left and len(chosen) < count:
        chosen.append(left.pop(left.index(min(left, key=rank))))
    made = [_question(setting, placed, target) for placed, target in chosen]
    return made or [Question(part="RESUME", text=setting.say(WITHOUT_A_RESUME), reason=NO_LINES)]


def _target_of(placed: PlacedLine, targets: Sequence[Target]) -> Target | None:
    return next((target for target in targets if topic_named(target.name).is_in(placed.line.text)), None)


def _question(setting: Setting, placed: PlacedLine, target: Target | None) -> Question:
    line, where = placed.line.text, placed.entry.name or placed.entry.role or placed.section.title
    quote = shortened(line, QUOTED_CHARACTERS)
    opening = Message(f"Under {where}, your resume says: “{quote}”", f"你在简历的“{where}”里写道：“{quote}”")
    reason = target.reason if target else HAS_FIGURE if numbers(line) else IS_ON_RESUME
    return Question(part="RESUME", text=setting.say(opening + _probe(line)), reason=reason, subject=line)


def _probe(line: str) -> Message:
    if _JOINS.search(line):
        return Message("Which part was yours, and how did you do it?", "其中哪一部分是你做的，具体怎么做的？")
    if _LEADS.search(line):
        return Message(
            "What did you decide yourself, and how did it turn out?", "哪些决定是你做的，结果如何？"
        )
    if any(number.unit for number in numbers(line)):
        return Message(
            "Take me through what you did, and how that figure was measured.",
            "请讲讲你具体做了什么，这个数字又是怎么得出的。",
        )
    if tool := next(iter(technologies_in(line)), None):
        return Message(
            f"What was the problem, and how did you use {tool} to solve it?",
            f"当时要解决什么问题，你是怎么用 {tool} 解决的？",
        )
    return Message(
        "What was the hardest part, and how did you deal with it?", "其中最难的是什么，你是怎么解决的？"
    )
