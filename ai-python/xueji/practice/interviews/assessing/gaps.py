"""What an answer leaves open, as questions. The first is the follow-up, and what remains is the advice."""

from collections.abc import Iterator
from typing import NamedTuple

from xueji.practice.coach.policy import LOW_COVERAGE
from xueji.practice.interviews.assessing.elements import EXPECTED, Element, speaks_of_a_team
from xueji.practice.interviews.assessing.reading import Reading
from xueji.practice.interviews.planning.question import Question
from xueji.practice.interviews.technologies import technologies_in
from xueji.practice.judge.schemas import Aspect, Judgement
from xueji.runtime.messages import Message
from xueji.text.cleaning import shortened


class Gap(NamedTuple):
    # Stored with the follow-up, so that none is asked twice.
    name: str
    question: Message


OFF_TOPIC = Message(
    "Let me bring you back to the question. How would you answer it directly?",
    "我们回到刚才的问题上来，你能正面回答一下吗？",
)
BRIEF = Message(
    "Could you go into more detail, with one real example?", "能结合一个真实的例子，再展开讲讲吗？"
)
OWN_PART = Message(
    "You speak of the team. Which part did you do yourself?", "你讲的是团队。其中哪些是你自己做的？"
)
FIGURE = Message(
    "Was any of it measured? If so, what was the figure before and after?",
    "这件事有没有量化过？如果有，前后的数字分别是多少？",
)
HINDSIGHT = Message(
    "If you did it again, what would you do differently?", "如果重来一次，你会在哪里做得不一样？"
)
MORE = Message("That is part of it. What else matters here?", "这是其中一部分。还有哪些要点？")
NO_QUESTIONS = Message(
    "Is there anything about the work or the team that you would want to know before you said yes?",
    "在决定加入之前，关于工作内容或团队，你有没有想了解的？",
)
_LACKING: dict[Element, Message] = {
    "BACKGROUND": Message(
        "What are you doing now, and what led up to it?", "你现在在做什么，之前的经历是怎样的？"
    ),
    "MOTIVE": Message("What draws you to this kind of work?", "这类工作吸引你的是什么？"),
    "SITUATION": Message(
        "What was the situation, and why did it matter?", "当时的背景是什么，为什么要做这件事？"
    ),
    "ACTION": Message("What did you do yourself, step by step?", "你自己具体做了什么？请按步骤讲讲。"),
    "RESULT": Message("How did it turn out, and how do you know?", "最后结果如何，你是怎么确认的？"),
    "STEPS": Message("What are the two or three main points, in order?", "按顺序说，最主要的两三点是什么？"),
    "REASON": Message("Why is that so?", "为什么会这样？"),
    "EXAMPLE": Message("Can you give an example of where that matters?", "能举一个用得上它的例子吗？"),
}
ONE_DEED = Message(
    "Which piece of your own work would you most like me to know of?", "你最想让我了解你做过的哪件事？"
)
_DEPTH: dict[Aspect, Message] = {
    "WHY": _LACKING["REASON"],
    "TRADE_OFF": Message(
        "What does that cost, and when is it worth it?", "这样做的代价是什么，什么时候值得？"
    ),
    "BOUNDARY": Message("When does that stop being true?", "在什么情况下就不成立了？"),
}


def of_manner(question: Question, reading: Reading) -> Iterator[Gap]:
    """The weightiest first."""
    if question.part == "CANDIDATE":
        yield from [Gap("NO_QUESTIONS", NO_QUESTIONS)] if reading.fit != "ON" else []
        return
    if reading.void or (reading.fit == "OFF" and not reading.is_brief):
        yield Gap("OFF_TOPIC", OFF_TOPIC)
    elif reading.is_brief:
        yield Gap("BRIEF", BRIEF)
    if reading.mismatch:
        written, said = reading.mismatch
        differs = Message(
            f"You said {said}, and your resume says {written}. How do the two fit together?",
            f"你刚才说的是 {said}，简历上写的是 {written}。这两个数字是什么关系？",
        )
        yield Gap("MISMATCH", differs)
    lacking = [element for element in EXPECTED[question.part] if element not in reading.elements]
    for element in sorted(lacking, key=lambda one: one not in ("ACTION", "REASON")):
        if element == "ACTION" and question.part == "OPENING":
            yield Gap(element, ONE_DEED)
        elif element == "ACTION" and speaks_of_a_team(reading.answer):
            yield Gap(element, OWN_PART)
        else:
            yield Gap(element, _LACKING[element])
    if question.part == "RESUME" and not reading.figures:
        yield Gap("FIGURE", FIGURE)


def of_content(judgement: Judgement) -> Iterator[Gap]:
    """None gives a point away."""
    if judgement.void:
        yield Gap("OFF_TOPIC", OFF_TOPIC)
        return
    if doubted := next((claim for claim in judgement.claims if claim.label == "FABRICATED"), None):
        said = shortened(doubted.text, 160)
        yield Gap("DOUBT", Message(f"You said: “{said}” Are you sure?", f"你刚才说：“{said}”你确定吗？"))
    if judgement.coverage < LOW_COVERAGE:
        cue = next((point.cue for point in judgement.points if point.label == "MISSED" and point.cue), None)
        more = MORE if any(point.label != "MISSED" for point in judgement.points) else OFF_TOPIC
        yield Gap("COVERAGE", Message(f"And what about “{cue}”?", f"那“{cue}”这方面呢？") if cue else more)
    yield from (Gap(one.aspect, _DEPTH[one.aspect]) for one in judgement.aspects if not one.is_met)


def deeper(answer: str) -> Message:
    """For an answer on the resume that leaves nothing open."""
    if (tool := next(iter(technologies_in(answer)), None)) is None:
        return HINDSIGHT
    return Message(
        f"You mentioned {tool}. What else could have done the job, and what speaks for {tool}?",
        f"你提到了 {tool}。还有哪些可选的方案，{tool} 的优势在哪里？",
    )
