"""What the guide asks, with or without a model, and what an interviewer would ask of a line."""

from collections.abc import Sequence

from xueji.resumes.claims.figures import DATES
from xueji.resumes.claims.frames import frames_of
from xueji.resumes.document import ResumeDocument, find_entry
from xueji.resumes.rewriting import diagnosis
from xueji.resumes.rewriting.schemas import RewriteTask
from xueji.runtime.messages import Message
from xueji.text.cleaning import shortened

MOST_INTERVIEW_QUESTIONS = 4
QUOTED_CHARACTERS = 120

_QUESTIONS = {
    "name": Message(
        "What is the project called? A course project counts.", "这个项目叫什么？课程项目也可以。"
    ),
    "situation": Message(
        "What was the situation? Who was it for, and what was the problem?",
        "当时的背景是什么？为谁做的，要解决什么问题？",
    ),
    "task": Message(
        "Which part was yours, and which was other people's?", "哪部分由你负责，哪部分是别人做的？"
    ),
    "action": Message(
        "What did you do yourself, and with which tools or methods?",
        "你自己具体做了什么？用了哪些工具或方法？",
    ),
    "result": Message(
        "What came of it? Give a figure if you have a real one, and do not guess.",
        "结果如何？有真实的数字就写上，没有不必估计。",
    ),
    "difficulty": Message("What was hardest, and how did you get past it?", "最难的是什么？你是怎么解决的？"),
    "lesson": Message("What did you learn from it?", "你从中学到了什么？"),
    "summary": Message(
        "In a sentence or two, what have you done that bears most on this target?",
        "用一两句话说说：你做过的事里，哪些与这个目标最相关？",
    ),
}


def topics(task: RewriteTask, document: ResumeDocument) -> list[str]:
    """A student has no business metrics to give, so is asked about difficulties and lessons."""
    if task.kind == "SUMMARY":
        return ["summary"]
    ending = ["difficulty", "lesson"] if diagnosis.is_student(document) else ["result"]
    return [*(["name"] if task.kind == "PROJECT" else []), "situation", "task", "action", *ending]


def about(task: RewriteTask, document: ResumeDocument, topic: str) -> Message:
    """A job is many pieces of work, so the first question says which."""
    found = find_entry(document, task.target_id) if topic == "situation" else None
    if not found or not (line := diagnosis.weakest(found[1].lines)):
        return _QUESTIONS[topic]
    words = shortened(line.text.rstrip("。."), QUOTED_CHARACTERS)
    return (
        Message(f"Think of one piece of work behind “{words}”.", f"先从“{words}”里挑一件具体的事。")
        + _QUESTIONS[topic]
    )


def about_skill(name: str, /) -> Message:
    return Message(
        f"The target wants {name}. Have you used it? If so, say where, and what you did with it.",
        f"目标岗位需要 {name}。你用过吗？如果用过，请说说在哪里、用它做了什么。",
    )


def of_an_interviewer(lines: Sequence[str]) -> list[Message]:
    terms = [term for line in lines for frame in frames_of(line) for term in frame.terms]
    figures = [term.written for term in terms if term.figure and term.figure.unit not in DATES]
    tools = [term.written for term in terms if term.kind == "technology"]
    asked = [
        Message(f"How was “{one}” measured, and over what period?", f"“{one}”是怎么得出的？统计了多长时间？")
        for one in figures[-1:]
    ]
    asked += [
        Message(f"Why {one}? What else did you consider?", f"为什么选择 {one}？还考虑过哪些方案？")
        for one in list(dict.fromkeys(tools))[:2]
    ]
    if any(term.means("lead", "manage") for term in terms):
        asked.append(
            Message(
                "How did you divide the work, and settle disagreements?", "你是怎么分工的？有分歧时怎么处理？"
            )
        )
    if any(term.means("assist") for term in terms):
        asked.append(Message("Which part exactly was yours?", "其中具体哪部分是你做的？"))
    asked.append(
        Message(
            "What went wrong, and what would you do differently now?",
            "过程中出过什么问题？现在重做你会怎么改？",
        )
    )
    return asked[:MOST_INTERVIEW_QUESTIONS] if lines else []
