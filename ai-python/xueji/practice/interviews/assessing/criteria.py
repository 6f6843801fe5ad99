"""From what was seen in an answer to its relevance, structure and concreteness, each with its reason."""

from collections.abc import Sequence
from statistics import fmean

from xueji.practice.interviews.assessing.elements import EXPECTED, NAMES, speaks_of_a_team
from xueji.practice.interviews.assessing.reading import Fit, Reading
from xueji.practice.interviews.schemas import InterviewCriterion, Part
from xueji.practice.judge.schemas import Judgement, Void
from xueji.runtime.messages import Message, joined, some
from xueji.text.cleaning import shortened

FIT_SCORES: dict[Fit, int] = {"ON": 100, "PARTLY": 50, "OFF": 0}
BRIEF_CEILING = 40
VAGUE_PENALTY, MOST_VAGUE = 10, 3
SHOWN_WORDS = 5

VOIDS: dict[Void, Message] = {
    "EMPTY": Message("There is no answer.", "没有作答。"),
    "SKIPPED": Message("You passed on it.", "你跳过了这道题。"),
    "REPEATS": Message("It only repeats the question.", "只是复述了问题。"),
    "INSTRUCTS": Message("It asks for a score instead of answering.", "没有作答，而是在要求给分。"),
    "IRRELEVANT": Message("It does not speak to the question.", "没有回应这个问题。"),
}
IS_BRIEF = Message("It is too short to show more.", "回答太短，无法体现更多。")
_ON_QUESTIONS: dict[Fit, Message] = {
    "ON": Message("You asked about the work itself.", "你问到了工作本身。"),
    "PARTLY": Message("You asked nothing about the work or the team.", "你没有问到工作内容或团队。"),
    "OFF": Message("You asked no question.", "你没有提问。"),
}
_ON_ANSWERS: dict[Fit, Message] = {
    "ON": Message("It answers what was asked.", "回答切题。"),
    "PARTLY": Message("It touches on what was asked.", "只是部分切题。"),
    "OFF": Message("Nothing in it was found to meet the question.", "没有找到与问题对应的内容。"),
}


def listed(words: Sequence[str]) -> Message:
    shown = [f"“{shortened(word, 60)}”" for word in words[:SHOWN_WORDS]]
    return Message(", ".join(shown), "".join(shown))


def criteria_of(part: Part, reading: Reading) -> list[InterviewCriterion]:
    if reading.void:
        return [InterviewCriterion(name="RELEVANCE", score=0, reason=VOIDS[reading.void])]
    if part == "CANDIDATE":
        return [_relevance(reading, _ON_QUESTIONS), *([_pointedness(reading)] if reading.questions else [])]
    manner = [_structure(part, reading), _concreteness(part, reading)]
    for criterion in manner:
        if reading.is_brief and criterion.score > BRIEF_CEILING:
            criterion.score, criterion.reason = BRIEF_CEILING, criterion.reason + IS_BRIEF
    return [_relevance(reading, _ON_ANSWERS), *manner]


def score_of(criteria: Sequence[InterviewCriterion]) -> int:
    """A well-built answer to another question earns nothing."""
    relevance = criteria[0].score
    return min(round(fmean(one.score for one in criteria)), 2 * relevance)


def judged_relevance(judgement: Judgement) -> InterviewCriterion:
    if judgement.void:
        return InterviewCriterion(name="RELEVANCE", score=0, reason=VOIDS[judgement.void])
    met, total = sum(point.label != "MISSED" for point in judgement.points), len(judgement.points)
    reason = Message(
        f"It speaks to {met} of the {some(total, 'point')} in your notes.",
        f"笔记中的 {total} 个要点，回答涉及了 {met} 个。",
    )
    score = FIT_SCORES["ON" if met * 2 >= total else "PARTLY"]
    return InterviewCriterion(name="RELEVANCE", score=score, reason=reason)


def _relevance(reading: Reading, reasons: dict[Fit, Message]) -> InterviewCriterion:
    reason = reasons[reading.fit]
    if reading.shared and reading.fit != "OFF":
        words = listed(reading.shared)
        reason += Message(f"That shows in {words.en}.", f"依据：{words.zh}。")
    return InterviewCriterion(name="RELEVANCE", score=FIT_SCORES[reading.fit], reason=reason)


def _structure(part: Part, reading: Reading) -> InterviewCriterion:
    expected = EXPECTED[part]
    has = [(NAMES[one], shortened(reading.elements[one], 40)) for one in expected if one in reading.elements]
    lacks = [NAMES[one] for one in expected if one not in reading.elements]
    told = [Message(f"It gives {name.en}: “{quote}”", f"有{name.zh}：“{quote}”") for name, quote in has]
    if lacks:
        named = joined(lacks)
        told.append(Message(f"Not found: {named.en}.", f"未找到：{named.zh}。"))
    # A sound technical answer seldom needs all three.
    enough = len(expected) - (part == "PROFESSIONAL")
    return InterviewCriterion(name="STRUCTURE", score=_share(len(has), enough), reason=sum(told[1:], told[0]))


def _concreteness(part: Part, reading: Reading) -> InterviewCriterion:
    figures, names, vague = map(listed, (reading.figures, reading.names, reading.vague))
    told = [
        Message(f"It names {names.en}.", f"具体提到了{names.zh}。")
        if reading.names
        else Message("It names no tool, term, place or occasion.", "没有提到具体的工具、术语、地点或场合。"),
        Message(f"Its figures: {figures.en}.", f"给出的数字：{figures.zh}。")
        if reading.figures
        else Message("It gives no figure.", "没有给出数字。"),
    ]
    if part == "PROFESSIONAL":
        score = _share(len(reading.names) + len(reading.figures) + ("EXAMPLE" in reading.elements), 4)
    else:
        is_own = "ACTION" in reading.elements
        score = round(fmean([_share(len(reading.names), 2), _share(len(reading.figures), 1), 100 * is_own]))
        if not is_own and speaks_of_a_team(reading.answer):
            told.append(
                Message("It tells what the team did, not what you did.", "只讲了团队，没有讲你自己做了什么。")
            )
        elif not is_own:
            told.append(Message("It names no deed of your own.", "没有讲你自己做过的事。"))
    if reading.vague:
        told.append(Message(f"Vague: {vague.en}.", f"含糊的说法：{vague.zh}。"))
    score = max(0, score - VAGUE_PENALTY * min(len(reading.vague), MOST_VAGUE))
    return InterviewCriterion(name="CONCRETENESS", score=score, reason=sum(told[1:], told[0]))


def _pointedness(reading: Reading) -> InterviewCriterion:
    particulars = [*reading.names, *reading.shared]
    count, words = reading.questions, listed(particulars)
    reason = Message(f"You asked {some(count, 'question')}.", f"你提了 {count} 个问题。")
    reason += (
        Message(f"What you asked about: {words.en}.", f"具体问到了{words.zh}。")
        if particulars
        else Message("Nothing in particular about the work came up.", "没有问到工作中的具体方面。")
    )
    score = round(fmean([_share(count, 2), _share(len(particulars), 2)]))
    return InterviewCriterion(name="CONCRETENESS", score=score, reason=reason)


def _share(count: int, enough: int) -> int:
    return round(100 * min(count, enough) / enough)
