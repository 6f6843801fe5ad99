"""Finds the questions in what someone wrote down after an interview."""

import re
from collections.abc import Iterator

from xueji.reviews.cards.keys import key_of
from xueji.reviews.quoting.standing import stands_alone
from xueji.text.cleaning import canonical

_NUMBER = (
    r"(?:(?:Q|问题?|第)\s?\d{0,2}\s?题?\s?[:：.、]|[(（]?\d{1,2}\s?[)）、．]"
    r"|\d{1,2}\.(?!\d)|[①-⑳]|[一二三四五六七八九十]{1,2}、)"
)
# A sign may also begin the question, as in *args, -1 and >>.
_BULLET = r"[•·]|[-*+>](?=\s|[^\x00-\x7f]|(?-i:[A-Z]))"
_MARKER = re.compile(rf"(?:(?:{_BULLET}|\[[ x]\]|#{{1,6}}(?= )|{_NUMBER})\s*){{1,3}}", re.IGNORECASE)
_BOLD = re.compile(r"\*\*([^*]{1,500})\*\*")
_NUMBER_WITHIN = re.compile(
    rf"(?<=[?？。;；])\s?(?={_NUMBER})|\s(?=(?P<bare>\d{{1,2}})(?:[、．]|\. ?[^\d\s])|[①-⑳])"
)
_FIRST_NUMBER = re.compile(r"(?:[-*] |[Q问题第(（]{1,2})?(\d{1,2})")
# Not the operator, as in a?.b.
_AFTER_A_QUESTION = re.compile(r"(?<=？)(?![?？”\"')）])|(?<=\S\?)(?=\s|[A-Z\u4e00-\u9fff])")
# These make a question of a line that is set as a heading.
_ASKS = re.compile(
    r"[?？]$|^(?:what|why|how|when|which|explain|describe|compare)\b"
    r"|什么|怎[么样]|如何|哪些|区别|[讲说](?:一?下|[讲说])",
    re.IGNORECASE,
)
_ANSWER = re.compile(r"(?:A\d{0,2}|answer|(?:我的)?回?答案?)\s?[:：]", re.IGNORECASE)
_ROUND = re.compile(
    r".{0,20}(?:[一二三四终]|HR ?|技术|电话|主管)面(?:试|经)?(?![向对积板])[\s\d(（].{0,20}"
    r"|.{0,20}(?:[一二三四终]|HR ?|技术)面[试经]?"
    r"|(?:.{1,30} ?[-–—,:|] )?(?:\w+ ){0,2}(?:round(?: \d| one| two| three)?|phone screen|onsite"
    r"|interview(?: questions)?)(?: \(.{1,20}\))?"
    r"|[\d\s./年月日-]+",
    re.IGNORECASE,
)
_PERSONAL = re.compile(
    r"\b(?:about yourself|introduce yourself|(?:your|my) (?:resume|cv|strengths?|weakness\w*|salary|career"
    r"|(?:last|current|previous) (?:job|role|project)|projects?|internship)|a time (?:when )?you"
    r"|why (?:do you want|are you leaving|did you leave|us|this (?:company|role))|see yourself"
    r"|questions for (?:me|us)|self-introduction)\b"
    r"|自我介绍|介绍一?下(?:你?自己|你的|项目)|你的(?:项目|实习|优点|缺点|优缺点)|职业规划|期望薪资|薪资期望|离职"
    r"|为什么(?:选择|想来|加入)我们|反问|想问我|到岗",
    re.IGNORECASE,
)


def questions_in(text: str) -> list[str]:
    """Each once. Headings, and lines marked as answers, are left out."""
    found: dict[int, str] = {}
    for line in canonical(text).splitlines():
        for piece in _numbered(" ".join(_BOLD.sub(r"\1", line).split())):
            for question in _questions_of(piece.strip()):
                found.setdefault(key_of(question), question)
    return list(found.values())


def is_personal(question: str) -> bool:
    return _PERSONAL.search(question) is not None


def _numbered(line: str) -> Iterator[str]:
    """Inside a sentence, only the next number starts a question: `Java 8. Give an example` is one."""
    start = 0
    for found in _NUMBER_WITHIN.finditer(line):
        last = _FIRST_NUMBER.match(line, start)
        if not found["bare"] or int(found["bare"]) == (int(last[1]) if last else 0) + 1:
            yield line[start : found.start()]
            start = found.end()
    yield line[start:]


def _questions_of(line: str) -> Iterator[str]:
    marker = _MARKER.match(line)
    text = line[marker.end() :] if marker else line
    is_heading = line.startswith("#") or text.endswith((":", "：")) or _ROUND.fullmatch(text)
    if (is_heading and not _ASKS.search(text)) or _ANSWER.match(text) or not any(map(str.isalpha, text)):
        return
    question, *rest = _AFTER_A_QUESTION.split(text.rstrip(":："))
    for following in rest:
        if _ANSWER.match(following.strip()):
            break
        # "Why?" or "How is it avoided?" means nothing without the question before it.
        if following.endswith(("?", "？")) and stands_alone(following):
            yield question.strip()
            question = following
        else:
            question += following
    yield question.strip()
