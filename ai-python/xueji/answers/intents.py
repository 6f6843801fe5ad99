"""Questions whose answer seldom has their words: what a thing is, when to use it, and how two differ."""

import re

from xueji.text.questions import subject_terms
from xueji.text.terms import terms

_WHAT_IS = re.compile(r"\bwhat(?: is| are|['’]s)\b|什么是|是什么|啥是|是啥", re.IGNORECASE)
_COMPARISON = re.compile(
    r"\b(?:differences?(?: between)?|differ(?:s|ent from)?|versus|vs|compared?|comparison)\b"
    r"|区别|差异|差别|对比|异同|(?<=有什么)不同|(?<=有[啥何])不同|不一样",
    re.IGNORECASE,
)
# With one side only, such a word may be the subject: "comparison sort", 对比学习.
_TWO_SIDES = re.compile(r" (?:and|or|from|to|with|versus|vs\.?) |[和与跟及、]", re.IGNORECASE)
_WHEN_TO_USE = re.compile(
    r"\bwhen (?:(?:should|would|do) (?:I|we|you|one)|to) (?:use|choose|pick|prefer)\b"
    r"|\b(?:good|better|best|right) (?:choice|fit|for)\b|\buse cases? (?:for|of)\b"
    r"|(?:什么时候|何时|什么情况下?|什么场景下?)(?:应该|该|要|适合)?(?:使?用|选择?)"
    r"|适[合用]于?(?:什么|哪些|哪种)(?:场景)?|[应使适]用场景",
    re.IGNORECASE,
)
_SUITS = re.compile(
    r"\b(?:works? (?:well|best)|useful|suit(?:s|ed|able)|ideal|appropriate|use cases?"
    r"|(?:often|commonly|typically) used|use\b.{1,40}\b(?:when|if))\b|适合|适用|[常多]用于",
    re.IGNORECASE,
)


def asks_what_is(question: str, name: str) -> bool:
    """It asks about exactly that, and nothing more."""
    left, asked = _WHAT_IS.subn(" ", question)
    own = set(terms(name))
    return bool(asked and own) and set(terms(left)) == own


def compares(text: str) -> bool:
    return bool(_COMPARISON.search(text) and _TWO_SIDES.search(text))


def asks_when_to_use(question: str) -> bool:
    return bool(_WHEN_TO_USE.search(question))


def says_when_to_use(text: str) -> bool:
    return asks_when_to_use(text) or bool(_SUITS.search(text))


def subject_of(question: str) -> set[str]:
    """Its terms, less those that only say what kind of answer is wanted."""
    left = _TWO_SIDES.sub(" ", _COMPARISON.sub(" ", question)) if compares(question) else question
    return set(subject_terms(_WHEN_TO_USE.sub(" ", left)))
