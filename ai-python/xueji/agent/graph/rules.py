"""The local rules that stand at the graph's decision points. They are pure functions of the user's words."""

import re

from xueji.agent.graph.state import Intent
from xueji.text.questions import phrases, subject_terms
from xueji.text.terms import is_chinese

TITLE_CHARACTERS = 48
MOST_QUESTIONS = 3


def _pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE)


_GREETING = _pattern(
    r"\W*(?:hi|hello|hey|thanks?(?: you)?|help|who are you|what can you do|你好|您好|嗨|在吗"
    r"|谢谢你?|帮助|你是谁"
    r"|你(?:能|会|可以)(?:做|干)些?什么)\W*"
)
_MORE = _pattern(
    r"\W*(?:(?:please )?(?:tell me more|more|more details?|go on|continue|elaborate|what else|anything else)"
    r"(?: (?:about|on) (?:it|that|this))?(?: please)?"
    r"|请?(?:继续|还有[吗呢]|然后呢|(?:再|展开|详细|具体|多)+(?:说说?|讲讲?|解释|介绍)?(?:一下|一?点|一?些)?))\W*"
)
_OVERVIEW = _pattern(
    r"\b(?:summari[sz]e|summary of|overview of|outline)\b|^read\b|总结|概括|概述|摘要|讲了些?什么"
    r"|主要内容|读一下"
)
_THIS_MATERIAL = _pattern(
    r"\b(?:notes?|document|file|material|pdf|this|it)\b|这[篇份个本]?|笔记|文档|文件|资料|材料|[《》“”\"]"
)
_PRONOUN = _pattern(
    r"\b(?:its?|they|them|their|(?:that|this|these|those)(?= *[?.]|$| (?:is|are|do|does|work|mean"
    r"|happen|matter)\b))\b"
    r"|(?<!其)[它他她]们?|[这那](?:个|些|种|样)|上面|上述|前者|后者"
)
_ELLIPSIS = _pattern(r"^\W*(?:(?:and |but |so )?(?:what|how) about|and|那么?|还有)(?![a-z])|呢(?=\W*$)")
_QUESTION = re.compile(r"[^?？]+(?:[?？]+|\Z)")
_NAME = re.compile(r"\b[A-Z][\w+#.]*(?: [A-Z][\w+#.]*)*")


def title_for(message: str) -> str:
    title = " ".join(message[:1000].split())
    return title if len(title) <= TITLE_CHARACTERS else title[: TITLE_CHARACTERS - 1].rstrip() + "…"


def intent_of(message: str) -> Intent:
    message = message[:1000]
    if _GREETING.fullmatch(message):
        return "greeting"
    if _MORE.fullmatch(message):
        return "more"
    return "overview" if _OVERVIEW.search(message) else "question"


def material_named(message: str) -> str:
    """What is left of a request for an overview once the request itself is taken out."""
    return " ".join(phrases(_THIS_MATERIAL.sub(" ", _OVERVIEW.sub(" ", message))))


def wordings(message: str, earlier: str | None) -> list[list[str]]:
    """For each question in the message, the ways to search for it, in the order to try them."""
    questions = [question.strip() for question in _QUESTION.findall(message) if re.search(r"\w", question)]
    # Very many questions, or some with a statement after them, are one pasted problem and not a list.
    if not 1 < len(questions) <= MOST_QUESTIONS or questions[-1][-1] not in "?？":
        questions = [message.strip()]
    ways = []
    for question in questions:
        ways.append(_ways_to_ask(question, earlier))
        earlier = ways[-1][0]
    return ways


def _ways_to_ask(question: str, earlier: str | None) -> list[str]:
    subject = _subject(earlier) if earlier else None
    if not subject or set(subject_terms(subject)) <= set(subject_terms(question)):
        return [question]
    if _PRONOUN.search(question):
        return [
            _PRONOUN.sub(lambda _: f" {subject} ", _ELLIPSIS.sub("", question), count=1).strip(),
            question,
        ]
    if _ELLIPSIS.search(question) or not subject_terms(question):
        return [f"{subject} {_ELLIPSIS.sub('', question).strip()}", question]
    return [question]


def _subject(question: str) -> str | None:
    """What a question is about usually comes first, or in English has a capital."""
    found = phrases(question)
    if not found:
        return None
    if is_chinese(question):
        return found[0].partition("的")[0].strip(" ?？，,") or None
    if name := _NAME.search(" ".join(found)):
        return name[0]
    return re.sub(r"^(?:(?:is|are|was|were|an?|the) )+", "", found[0]).strip(" ?")
