"""Whether a question can be understood away from its page."""

import re

from xueji.text.questions import PRONOUN, own_words

_POINTS_AWAY = re.compile(
    r"上[面述文]|下[面列述]|以[上下]|[这那](?:里|段|样|种|个|些|两)|本[文节章]|该"
    r"|\b(?:above|below|following|here|the (?:text|passage|material|author|notes?))\b",
    re.IGNORECASE,
)
_NAMES_THE_TEXT = re.compile(
    r"(?<!上)[上下]文(?![件档字])|^文中|下列|(?:以下|下面|如下)的?(?:代码|语句|程序)|(?:资料|材料"
    r"|笔记)中提到|according to the (?:text|passage|notes?)",
    re.IGNORECASE,
)
_IDLE = re.compile(r"^(?:那么?|所以|但是?|不过)|问题来了|出现|发生|造成")
_DUMMY_IT = re.compile(r"\bit (?:\w+ ){1,2}(?:to|for|that|when)\b", re.IGNORECASE)


def stands_alone(question: str) -> bool:
    """It names its subject before any pronoun, and points at no text around it."""
    if _NAMES_THE_TEXT.search(question):
        return False
    question = _DUMMY_IT.sub(" ", question)
    question = _IDLE.sub(" ", question)
    reference = PRONOUN.search(question) or _POINTS_AWAY.search(question.replace("应该", "应当"))
    return bool(own_words(question[: reference.start()] if reference else question))
