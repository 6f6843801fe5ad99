"""Finds by rule what keeps a resume from fitting its target, as tasks."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Literal

from xueji.career.skills.vocabulary import known, narrower
from xueji.resumes.claims.frames import frames_of
from xueji.resumes.document import PRESENT, ResumeDocument, ResumeEntry, ResumeLine, ResumeSection, entries
from xueji.resumes.importing.dates import nearest_iso
from xueji.resumes.rewriting.targets import RewriteTarget, is_shown, skills_in
from xueji.runtime.messages import Message
from xueji.runtime.schemas import Localized, Schema
from xueji.text.terms import size, terms

MOST_EXPERIENCES = 6
# In tokens: about two printed lines.
LONGEST_BULLET = 60

TaskKind = Literal["EXPERIENCE", "PROJECT", "SKILLS", "SUMMARY"]

_DUTY = re.compile(
    r"\W*(?:responsible for|duties|worked on|involved in|in charge of|tasked|主要负责|负责|参与)", re.I
)
_FIRST_PERSON = re.compile(r"\W*(?:I\b|我(?!们)|本人)")
_CLICHE = re.compile(
    r"hard-?working|team player|self-motivated|passionate|detail-oriented|results-driven|fast learner"
    r"|吃苦耐劳|性格开朗|责任心强|学习能力强|积极向上|认真负责|抗压",
    re.I,
)
_INTERN = re.compile(r"\bintern(?:ship)?\b|\bstudent\b|part-time|实习|兼职|助教", re.I)

_EMPTY = Message("It does not say what you did.", "没有写你做了什么。")
_DUTIES = Message("It lists duties rather than what you did.", "写的是职责，而不是你具体做的事。")
_NO_RESULT = Message("It does not say what came of your work.", "没有写工作的结果。")
_TOO_LONG = Message("A line is too long to scan.", "有的条目太长，不便浏览。")
_SAYS_I = Message("A line starts with “I”.", "有的条目以“我”开头。")
_SHOW_DEEDS = Message(
    "Show what you did yourself, how, and what came of it.", "写清你本人做了什么、怎么做的、结果如何。"
)
_BY_STAR = Message(
    "Go through the situation, your task, your actions and the result.", "按背景、任务、行动、结果逐项梳理。"
)
_AS_A_STUDENT = Message(
    "Go through the situation, your task and actions, what was hard, and what you learned.",
    "按背景、任务、行动、难点和收获逐项梳理。",
)


class Diagnosis(Schema):
    kind: TaskKind
    # An entry; for SKILLS a section. Empty for a part that the resume does not have yet.
    target_id: str
    title: Localized
    problem: Localized
    goal: Localized
    strategy: Localized


def diagnose(document: ResumeDocument, target: RewriteTarget) -> list[Diagnosis]:
    """The experience that bears most on the target comes first, and the summary last."""
    held = sorted(experiences(document), key=lambda entry: -len(wanted_in(entry, target)))
    found = [one for entry in held if (one := _of_experience(document, entry, target))][:MOST_EXPERIENCES]
    rest = (None if held else _first_project(), _of_skills(document, target), _of_summary(document, target))
    return [*found, *filter(None, rest)]


def experiences(document: ResumeDocument) -> list[ResumeEntry]:
    kinds = ("work", "projects", "volunteer")
    return [
        entry
        for section, entry in entries(document)
        if section.kind in kinds and (entry.title or entry.lines)
    ]


def is_student(document: ResumeDocument) -> bool:
    """Still at school, or with no job yet but internships."""
    today = date.today().isoformat()
    ends = [entry.end for section, entry in entries(document) if section.kind == "education"]
    jobs = [entry for section, entry in entries(document) if section.kind == "work" and entry.title]
    is_enrolled = any(end == PRESENT or (nearest_iso(end) or "") > today for end in ends)
    return is_enrolled or all(_INTERN.search(job.title) for job in jobs)


def wanted_in(entry: ResumeEntry, target: RewriteTarget) -> list[str]:
    texts = [line.text for line in (*entry.lines, *entry.keywords)]
    return [name for group in target.wanted for name in group if is_shown(name, texts)]


def is_weak(line: str) -> bool:
    """Whether a fuller line about the same work should take its place."""
    return not tells_a_result(line)


def weakest(lines: Sequence[ResumeLine]) -> ResumeLine | None:
    """The line that the guide asks about: a mere duty, or else any without a result."""
    weak = [line for line in lines if line.text.strip() and is_weak(line.text)]
    return min(weak, key=lambda line: not _DUTY.match(line.text), default=None)


def is_told_of(line: str, told: str) -> bool:
    """The guide asked about this very line, so one word in common is enough."""
    return not {term for term in terms(_DUTY.sub("", line, count=1)) if len(term) > 1}.isdisjoint(terms(told))


def tells_a_result(line: str) -> bool:
    return any(frame.amounts or frame.is_result for frame in frames_of(line))


def says_i(line: str) -> bool:
    return _FIRST_PERSON.match(line) is not None


def skills_section(document: ResumeDocument) -> ResumeSection | None:
    return next((section for section in document.sections if section.kind == "skills"), None)


def listed_skills(document: ResumeDocument) -> list[ResumeLine]:
    held = (entry for section, entry in entries(document) if section.kind == "skills")
    return [line for entry in held for line in (*entry.keywords, *entry.lines)]


def unlisted_skills(document: ResumeDocument, target: RewriteTarget) -> list[list[str]]:
    """What the target wants and the list lacks, each with its alternatives."""
    listed = [line.text for line in listed_skills(document)]
    return [group for group in target.wanted if not any(is_shown(name, listed) for name in group)]


def irrelevant_skills(document: ResumeDocument, target: RewriteTarget) -> list[ResumeLine]:
    """Those from another field than any that is wanted. A skill that is not in the vocabulary stays."""
    wanted = {skill for group in target.wanted for name in group if (skill := known(name))}
    areas = {skill.area for one in wanted for skill in (one, *narrower(one))}
    areas |= {skill.area for one in wanted for name in one.broader if (skill := known(name))}
    return [
        line
        for line in listed_skills(document)
        if areas
        and (named := skills_in([line.text]))
        and all(one.area not in areas and one.category in ("technology", "topic") for one in named)
    ]


def strategy_for(document: ResumeDocument) -> Message:
    return _AS_A_STUDENT if is_student(document) else _BY_STAR


def _of_experience(document: ResumeDocument, entry: ResumeEntry, target: RewriteTarget) -> Diagnosis | None:
    lines = [line.text for line in entry.lines if line.text.strip()]
    wanted = wanted_in(entry, target)
    untold = [name for name in wanted if not is_shown(name, lines)]
    faults = {
        _EMPTY: not lines,
        _DUTIES: any(_DUTY.match(line) and is_weak(line) for line in lines),
        _NO_RESULT: bool(lines) and all(map(is_weak, lines)),
        _TOO_LONG: any(size(line) > LONGEST_BULLET for line in lines),
        _SAYS_I: any(map(says_i, lines)),
        _naming(
            "It lists {} without saying what you did with it.", "列出了{}，却没写用它做了什么。", untold
        ): bool(untold),
    }
    if not (problems := [problem for problem, is_there in faults.items() if is_there]):
        return None
    stress = [_naming("Bring out {}.", "突出{}。", wanted)] if wanted else []
    return Diagnosis(
        kind="EXPERIENCE",
        target_id=entry.id,
        title=Message.verbatim(entry.title or lines[0][:40]),
        problem=sum(problems[1:], problems[0]),
        goal=sum(stress, _SHOW_DEEDS),
        strategy=strategy_for(document),
    )


def _first_project() -> Diagnosis:
    return Diagnosis(
        kind="PROJECT",
        target_id="",
        title=Message("A first project", "补充一个项目"),
        problem=Message("The resume has no work or project yet.", "简历中还没有工作或项目经历。"),
        goal=Message(
            "Add something that you made, at school or by yourself.", "补充一件你在学校或自己做过的事。"
        ),
        strategy=_AS_A_STUDENT,
    )


def _of_skills(document: ResumeDocument, target: RewriteTarget) -> Diagnosis | None:
    lacking = [group[0] for group in unlisted_skills(document, target)]
    spare = [line.text for line in irrelevant_skills(document, target)]
    problems = (
        [_naming("The target wants {}, which the list lacks.", "目标岗位需要{}，技能列表中没有。", lacking)]
        if lacking
        else []
    )
    problems += [_naming("It has little use for {}.", "{}与目标岗位关系不大。", spare)] if spare else []
    if not problems:
        return None
    section = skills_section(document)
    return Diagnosis(
        kind="SKILLS",
        target_id=section.id if section else "",
        title=Message("Skills", "专业技能"),
        problem=sum(problems[1:], problems[0]),
        goal=Message(
            "List what the target wants and you have used.", "列出目标岗位需要、你也确实用过的技能。"
        ),
        strategy=Message(
            "Drop what is beside the point, and ask about what is missing.", "去掉无关的，逐项确认缺少的。"
        ),
    )


def _of_summary(document: ResumeDocument, target: RewriteTarget) -> Diagnosis | None:
    entry = next(
        (entry for section, entry in entries(document) if section.kind == "summary" and entry.lines), None
    )
    if entry is None:
        return None
    if cliches := [found[0] for line in entry.lines for found in _CLICHE.finditer(line.text)]:
        problem = _naming("Anybody could say {}.", "{}这类说法人人都能写。", [f"“{one}”" for one in cliches])
    elif target.wanted and not wanted_in(entry, target):
        problem = Message("It names nothing that the target wants.", "没有提到目标岗位需要的任何内容。")
    else:
        return None
    return Diagnosis(
        kind="SUMMARY",
        target_id=entry.id,
        title=Message("Summary", "个人简介"),
        problem=problem,
        goal=Message(
            "Open with what you have done that bears on the target.", "开头就写你做过的、与目标最相关的事。"
        ),
        strategy=Message("Put a fact in place of each adjective.", "用事实代替形容词。"),
    )


def _naming(en: str, zh: str, names: list[str]) -> Message:
    return Message(en.format(", ".join(names[:5])), zh.format("、".join(names[:5])))
