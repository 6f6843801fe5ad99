"""Tells study material from the rest, with no model."""

import re
from collections.abc import Sequence
from typing import Literal

from xueji.reviews.quoting.cleaning import Piece
from xueji.reviews.quoting.clozes import DEFINITION
from xueji.reviews.quoting.sections import Section
from xueji.runtime.messages import Message
from xueji.text.terms import size

Genre = Literal["question_bank", "interview", "course", "explanation"]

# Of a text's sentences, this share must explain something.
EXPLAINING_SHARE = 0.2

NOTHING_LEFT = Message("It holds only links, pictures or filler.", "其中只有链接、图片或无实质内容的文字。")
PAPERWORK = Message(
    "It looks like a diary, a list of tasks, a resume or other paperwork.",
    "它看起来是日记、待办、简历或其他事务性文档。",
)
EXPLAINS_NOTHING = Message(
    "It does not look like questions, a course or an explanation.", "它看起来不是题库、面经、课程或知识讲解。"
)

_WRITE_UP = re.compile(
    r"面经|凉经|面试(?:经[历验]|记录|复盘)|interview (?:experience|report|log|debrief|write-?up)",
    re.IGNORECASE,
)
_ROUND = re.compile(
    r"\W*(?:(?:技术)?[一二三四终]面|HR ?面|笔试|round \d|(?:first|second|third|final) round|phone screen"
    r"|on-?site)",
    re.IGNORECASE,
)
_COURSE = re.compile(
    r"第.{1,3}[章讲课]|课程|讲义|\b(?:lecture|lesson|chapter|course|tutorial)\b", re.IGNORECASE
)
_PAPERWORK = re.compile(
    r"日记|[周日月]报|待办|会议(?:纪要|记录)|购物|行程|简历\Z|发票|合同\Z|许可证"
    r"|\b(?:diary|to-?dos?|minutes|shopping list|itinerary|resume\Z|invoice|licen[sc]e\Z|changelog)\b",
    re.IGNORECASE,
)
_EXPLAINS = re.compile(
    r"用于|用来|通过|因为|导致|称为|分为|包括|负责|表示|实现|保证|支持|提供|属于|需要|如果|采用|使用"
    r"|存储|原理|机制|是.*的"
    r"|\b(?:is|are|was|were|led|uses?|because|causes?|consists?|allows?|ensures?|provides?|requires?"
    r"|stores?|returns?"
    r"|can|when|if)\b",
    re.IGNORECASE,
)
_PERSONAL = re.compile(r"我(?!们)|今天|昨天|明天|\b(?:I|[Mm]y|me|[Tt]oday|[Yy]esterday|[Tt]omorrow)\b")


def is_write_up(title: str, pieces: Sequence[Piece]) -> bool:
    rounds = sum(bool(_ROUND.match(piece.text)) and size(piece.text) < 30 for piece in pieces)
    opening = pieces[0].text if pieces and pieces[0].block.kind == "heading" else ""
    return bool(_WRITE_UP.search(f"{title} {opening}")) or rounds > 1


def genre_of(root: Section, *, is_interview: bool) -> Genre | Message:
    """Or why it is none."""
    sections = list(root.walk())
    questions = [section for section in sections if section.is_question]
    pieces = [piece for section in sections for piece in section.pieces]
    if not pieces and not questions:
        return NOTHING_LEFT
    if is_interview and questions:
        return "interview"
    if len(questions) * 3 >= len(sections) and (len(questions) > 2 or any(one.pieces for one in questions)):
        return "question_bank"
    if any(_COURSE.search(section.title) for section in sections[:3]):
        return "course"
    if _PAPERWORK.search(root.title):
        return PAPERWORK
    lines = [line.text for piece in pieces if piece.block.kind != "code" for line in piece.lines]
    explaining = sum(
        bool(DEFINITION.match(line) or _EXPLAINS.search(line) or re.match(r".{2,40}[:：|].{15}", line))
        and not _PERSONAL.search(line)
        for line in lines
    )
    return "explanation" if explaining >= max(1, EXPLAINING_SHARE * len(lines)) else EXPLAINS_NOTHING
