"""What a request for a study plan, or a comment on one, asks for."""

import re
from itertools import dropwhile, filterfalse, takewhile

from pydantic import BaseModel

from xueji.agent.rules.patterns import POLITELY, any_of
from xueji.text.numbers import numbers
from xueji.text.questions import subject_terms

USUAL_DAYS = 7
MOST_DAYS = 60

_COUNT = (
    r"\d{1,3}|[一二两三四五六七八九十半]{1,3}"
    r"|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|fourteen)"
)
_PERIOD = re.compile(
    rf"(?:\b(?:in|over|for|within|of) (?:the next )?|为期|用|在)?(?<![第每])({_COUNT})[ -]?个?"
    r"(天|周|星期|礼拜|月|days?\b|weeks?\b|months?\b)(?:之?内|时间)?"
    r"|(?:\bfor )?\b(?:this|next|my|the) (week)\b|[本这下]个?(周|星期)(?![末一二三四五六日])",
    re.IGNORECASE,
)
# "An hour a day" and "每天" give a rate, and no length.
_RATE = any_of(
    r"(?:hours?|minutes?|mins?|times?|topics?) (?:an?|per) (?:day|week)",
    r"一[天周](?:只?[能学有])*.{1,4}(?:小时|分钟)",
)
_DAYS_IN = {"周": 7, "星": 7, "礼": 7, "w": 7, "月": 30, "m": 30}
_SHORTER = any_of(r"\b(?:shorter|faster|too long)\b", "短一?[点些]|缩短|太长|快一?[点些]")
_LONGER = any_of(
    r"\b(?:longer|slower|lighter|too (?:short|much|tight))\b", "长一?[点些]|延长|太紧|太短|慢一?[点些]|轻松"
)
_TOMORROW = any_of(
    r"\b(?:start(?:ing)?|from|begin(?:ning)?)(?: it| from)? tomorrow\b", "从?明天(?:再)?(?:开始|起)"
)
NO_WEEKENDS = any_of(
    r"\b(?:no|skip|without|except|not on|(?:don['’]t|do not|never|can['’]?t|cannot) study (?:on"
    r"|at)(?: the)?) weekends?\b",
    r"\bweekends? off\b|\b(?:only on weekdays|weekdays only)\b",
    "周末(?:不学习?|休息|不安排|没空|没时间)|(?:跳过|不含|不要|除了)周末|只在?工作日",
)
_UNSAVED = any_of(
    r"\b(?:but )?(?:don['’]t|do not|no need to|without) sav(?:e|ing)(?: it)?",
    "但?先?(?:不用|不要|不必|别|无需|不)保存",
)
_SAVED = any_of(
    r"\b(?:and |then )*save(?: it)?(?: as action items)?\b",
    "(?:并且?|然后|再)?(?:帮我)?保存(?:下来|一下|为行动项)?",
)
_SKIP = any_of(
    r"\b(?<!n['’]t )(?<!not )(?:skip(?:ping)?(?! ?lists?)|without|except|drop|remove|leave out|exclude)"
    r" (?:the )?(.+)",
    "(?<!不要)(?<!别)(?:去掉|删掉|删除|跳过|不要(?!去掉|删|跳过)|不包括|不含|不学)(.+)",
    "把(.{1,40}?)(?:去掉|删掉)",
)
_ONLY = any_of(r"\b(?<!I )(?:only|focus on) (?:the )?(.+)", "(?:只要|只学|只保留|只看|重点学习?|聚焦)(.+)")
# An entry's number names no topic. Entries are left out by editing.
_BY_PLACE = any_of(r"\b(?:day|card|item|step) \d", "第.{1,3}[天张项条步]")
_MORE_DAYS = any_of(r"\b(?:add|more|extra|another)\b", "再?加|多|延长")
_FEWER_DAYS = any_of(r"\b(?:fewer|less)\b", "减|少")
_NAMES_A_PLAN = any_of("plan|schedule|roadmap|计划|规划|安排|路线|^help me")
_NO_SUBJECT = any_of(r"\b(?:I|it|but|make|thanks?|you)\b", "我|谢|请|每")
_ALSO = any_of(r"\b(?:add|also (?:cover|include)|include) (.+)", "(?:加上|增加|加入|还要|也要|补充)(.+)")
_PART_OF = any_of(r"\b(?:parts?|sections?|topics?|please)\b", "的?(?:部分|内容|章节|相关)|[吧了]$")
_CLAUSE = re.compile(
    r"[,，;；。!！?？\n]|\.(?:\s|$)|\band (?=skip|start|drop|leave|add|only|make)|\b(?=(?:but|without"
    r"|except)\b)"
)
_FROM_NOTES = any_of(
    r"\b(?:from|based on|using|with|out of|according to) my (?:own )?(?:notes|materials?|library)\b",
    "(?:根据|基于|按照?|结合|用)我?的?(?:笔记|资料库?|材料)",
)
_PLAN_WORDS = any_of(
    POLITELY + r"(?:(?:make|create|build|draw up|give|write|draft|prepare|set up|put together|generate)\b)?",
    r"\b(?:study|revision|review|prep|preparation|(?<!machine )(?<!deep )learning)? ?(?:plan|schedule"
    r"|roadmap)\b",
    r"(?:^|\b(?:to|for) )(?:study|studying|learn|learning|revise|revising|review|reviewing)\b",
    r"\b(?:me|my|an?|the|for|on|about|of|from|based|using|please|study|studies|studying|revision|notes)\b",
    "(?:帮我|给我|为我)?(?:制定|制订|生成|(?<!动态|线性)规划|安排|做|写|来|列|排)(?:一下|一?[份个套])",
    "^一[份个套]|帮我|给我|我的|根据|制定|制订|关于|针对|笔记|(?:主题|内容)是|吗$",
    "的?(?:(?<!机器)(?<!深度)(?<!强化)学习|复习|备考|冲刺)?(?:计划|(?<!动态|线性)规划|路线图?|安排)",
    "(?<!机器)(?<!深度)(?<!强化)学习|复习",
)
EVERYTHING = any_of(
    r"\W*(?:everything|all(?: of)?(?: my| the)?(?: notes| them| it| materials)?|全部的?|所有的?"
    r"|都要?)(?:笔记|资料)?\W*"
)


class PlanWishes(BaseModel):
    days: int = USUAL_DAYS
    starts_tomorrow: bool = False
    skips_weekends: bool = False
    left_out: list[str] = []
    only: list[str] = []
    added: list[str] = []
    is_saved: bool = True


def amended(wishes: PlanWishes, words: str) -> PlanWishes:
    wishes = wishes.model_copy(deep=True)
    wishes.days = max(1, min(MOST_DAYS, _days(words, wishes.days)))
    wishes.starts_tomorrow |= bool(_TOMORROW.search(words))
    wishes.skips_weekends |= bool(NO_WEEKENDS.search(words))
    wishes.is_saved &= not _UNSAVED.search(words)
    for clause in filterfalse(_BY_PLACE.search, _clauses(words)):
        for pattern, chosen in ((_SKIP, wishes.left_out), (_ONLY, wishes.only), (_ALSO, wishes.added)):
            if (found := pattern.search(clause)) and subject_terms(
                named := _PART_OF.sub("", found[found.lastindex or 0])
            ):
                chosen.append(named.strip())
                break
    return wishes


def subject_of(words: str) -> str:
    """What is left of the clause that asks for the plan, and of a list that follows, without the asking."""
    asking, *rest = [*dropwhile(lambda clause: not _NAMES_A_PLAN.search(clause), _clauses(words)), ""]
    wishes = (_SKIP, _ONLY, _ALSO, _NO_SUBJECT)
    listed = takewhile(lambda clause: not any(pattern.search(clause) for pattern in wishes), rest)
    named = (_PLAN_WORDS.sub(" ", _FROM_NOTES.sub(" ", clause).strip()) for clause in [asking, *listed])
    return ", ".join(filter(subject_terms, (" ".join(name.split()).strip("的 -:：") for name in named)))


def whole_number(written: str) -> int:
    """A bare "a" or "一" is no number to `numbers`."""
    return next((int(number.value) for number in numbers(written)), 1)


def _clauses(words: str) -> list[str]:
    for settled in (_RATE, _PERIOD, _TOMORROW, NO_WEEKENDS, _UNSAVED, _SAVED):
        words = settled.sub(" ", words)
    return _CLAUSE.split(words)


def _days(words: str, days: int) -> int:
    """The last period counts, as in "7 days is too long, so make it 3 days"."""
    words = _RATE.sub(" ", words)
    *_, period = None, *_PERIOD.finditer(words)
    if period is None:
        return (days + 1) // 2 if _SHORTER.search(words) else days * 2 if _LONGER.search(words) else days
    length = _DAYS_IN.get(period[period.lastindex or 0][0].lower(), 1)
    named = length // 2 if period[1] == "半" else length * whole_number(period[1] or "")
    before = words[: period.start()].rstrip()
    near = before[-7:] if before.isascii() else before[-2:]
    return days + named if _MORE_DAYS.search(near) else days - named if _FEWER_DAYS.search(near) else named
