"""What can be seen in an answer. The rules fill it in, and a model may then relabel some of it."""

import re
from dataclasses import dataclass
from typing import Literal

from xueji.career.skills.mentions import mentions
from xueji.practice.interviews.assessing import elements
from xueji.practice.interviews.assessing.elements import Element
from xueji.practice.interviews.planning.question import Question
from xueji.practice.interviews.planning.themes import THEMES
from xueji.practice.interviews.setting import Setting
from xueji.practice.judge import utterances
from xueji.practice.judge.schemas import Void
from xueji.readiness.topics.topic import topic_named
from xueji.resumes.claims.lexicon import is_filler
from xueji.text.names import names
from xueji.text.numbers import numbers
from xueji.text.terms import size, terms

Fit = Literal["ON", "PARTLY", "OFF"]

# Fewer tokens than this are a remark, not an answer: about 20 English words or 30 Chinese characters.
BRIEF_TOKENS = 24
ENOUGH_SHARED = 2

_VAGUE = re.compile(
    r"\b(?:a lot|lots of|many|various|several|stuff|things|significantly|greatly|much (?:better|faster)"
    r"|somehow|and so on|etc)\b|很多|一些|各种|大量|大幅|明显|显著|不少|等等|之类|差不多|挺好",
    re.IGNORECASE,
)
_OCCASION = re.compile(
    r"\b(?:last (?:year|month|week|summer|spring|winter|autumn|term|semester|quarter)|my \w+ (?:year|job)"
    r"|my internship)\b|去年|前年|今年|上个?(?:月|学期|季度)|大[一二三四]|研[一二三]|实习",
    re.IGNORECASE,
)
_ABOUT_THE_WORK = re.compile(
    r"\b(?:teams?|role|projects?|products?|stack|challenges?|success|expect\w*|mentor\w*|onboarding|review\w*"
    r"|roadmap|priorit\w+|customers?|users?|grow\w*|culture|months?|typical|problems?|on-call|work on)\b"
    r"|团队|岗位|项目|业务|产品|技术|挑战|期望|培养|成长|规划|考核|导师|新人|入职|日常|用户|协作",
    re.IGNORECASE,
)
_ABOUT_TERMS = re.compile(
    r"\b(?:salary|pay|bonus|vacation|holidays?|benefits|overtime|remote|next steps?|hear back)\b"
    r"|薪|工资|奖金|待遇|福利|加班|年假|双休|几轮|出结果",
    re.IGNORECASE,
)
_ASKS = re.compile(
    r"[?？]|\b(?:what|how|which|who|why|could you|can you|like to know|wonder)\b"
    r"|吗|什么|怎[么样]|如何|哪|想了解|请问",
    re.IGNORECASE,
)
_HAS_NO_QUESTIONS = re.compile(
    r"\b(?:no|not|nothing|don['’]t)\b|没有?(?:什么|啥|问题|了)|暂时没", re.IGNORECASE
)


@dataclass
class Reading:
    answer: str
    void: Void | None
    fit: Fit
    # The words by which it meets the question.
    shared: list[str]
    elements: dict[Element, str]
    figures: list[str]
    names: list[str]
    vague: list[str]
    # The resume's figure, and the answer's other one in the same unit.
    mismatch: tuple[str, str] | None = None
    # The candidate's own, in the last part.
    questions: int = 0

    @property
    def is_brief(self) -> bool:
        return size(self.answer) < BRIEF_TOKENS


def read(setting: Setting, question: Question, answer: str) -> Reading:
    void = utterances.void_of(answer, question.for_the_judge)
    found, named = elements.found_in(answer, question.part), _names(answer)
    shared = _shared(setting, question, answer)
    reading = Reading(
        answer=answer,
        void=void,
        fit="ON" if len(shared) >= ENOUGH_SHARED else "PARTLY" if shared else "OFF",
        shared=shared,
        elements=found,
        figures=list(dict.fromkeys(number.written for number in numbers(answer))),
        names=named,
        vague=_distinct(_VAGUE.findall(answer)),
        mismatch=_mismatch(question.subject, answer) if question.part == "RESUME" else None,
    )
    if question.part == "CANDIDATE":
        _read_questions(reading)
    elif question.part == "OPENING" or not question.subject:
        # Nothing is known of what it should be about, so telling of oneself is to the point.
        reading.fit = "ON" if len(found) > 1 else "PARTLY" if found and reading.fit == "OFF" else reading.fit
    elif question.part == "BEHAVIOURAL" and reading.fit == "OFF" and len(found) > 1:
        reading.fit = "PARTLY"
    return reading


def _read_questions(reading: Reading) -> None:
    asked = [one.text for one in utterances.sentences_of(reading.answer) if _ASKS.search(one.text)]
    asked = [one for one in asked if one.endswith(("?", "？")) or not _HAS_NO_QUESTIONS.search(one)]
    on_the_work = [one for one in asked if not _ABOUT_TERMS.search(one)]
    reading.questions = len(asked)
    reading.shared = _distinct(_ABOUT_THE_WORK.findall(" ".join(on_the_work)))
    is_on_the_work = reading.shared or (on_the_work and reading.names)
    reading.fit = "ON" if is_on_the_work else "PARTLY" if asked else "OFF"


def _shared(setting: Setting, question: Question, answer: str) -> list[str]:
    if question.part == "BEHAVIOURAL":
        return THEMES[question.subject].words_in(answer)
    if question.part == "PROFESSIONAL":
        named = [answer[one.start : one.end] for one in topic_named(question.subject or "?").find(answer)]
        return _distinct([*named, *(answer[one.start : one.end] for one in mentions(answer))])
    own = [question.subject] if question.subject else [one.line.text for one in setting.deeds()]
    known = set(terms("\n".join([*own, "" if question.subject else f"{setting.role} {setting.company}"])))
    return _distinct([word for word in _content_words(answer) if known.issuperset(terms(word))])


def _content_words(text: str) -> list[str]:
    import rjieba

    words = (word for word in rjieba.cut(text) if len(word) > 1 and any(map(str.isalpha, word)))
    return [word for word in words if terms(word) and not is_filler(word.casefold())]


def _names(answer: str) -> list[str]:
    skills = [answer[one.start : one.end] for one in mentions(answer) if one.skill.category != "soft"]
    proper = [name for one in utterances.sentences_of(answer) for name in names(one.text, doubtful=False)]
    others = [name for name in proper if len(name) > 2 and not any(name in skill for skill in skills)]
    return _distinct([*skills, *others, *_OCCASION.findall(answer)])


def _mismatch(line: str, answer: str) -> tuple[str, str] | None:
    """Only percentages are compared. Times and sizes come in too many roles to be taken for each other."""
    written, said = ([one for one in numbers(text) if one.unit == "%"] for text in (line, answer))
    if written and said and not set(written) & set(said):
        return f"{written[0].value}%", f"{said[0].value}%"
    return None


def _distinct(words: list[str]) -> list[str]:
    return list({word.casefold(): word for word in words}.values())
