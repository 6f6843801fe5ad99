"""Finds a statement that is the notes' own but for one opposite word, or two things that changed places.

It asks for nearly the same wording, since a right answer that is called wrong does more harm than a miss.
"""

import re
from collections.abc import Iterator
from itertools import product

from xueji.text.facts import is_negated, shared_wording
from xueji.text.terms import CJK, fold, terms

Tokens = tuple[str, ...]

# Of the rest of each clause, the share that the other must have.
SAME_REST = 0.7
# These bound the work on a very long sentence.
MOST_CHARACTERS = 400
MOST_CLAUSES = 8

_ENGLISH_OPPOSITES = (
    ("fast(?:er|est)?|quick(?:ly|er)?", "slow(?:ly|er|est)?"),
    ("high(?:er|est)?", "low(?:er|est)?"),
    ("large(?:r|st)?|big(?:ger|gest)?|greater", "small(?:er|est)?"),
    ("long(?:er|est)?", "short(?:er|est)?"),
    ("more|most|many", "less|least|few(?:er|est)?"),
    (
        "(?:increas|rais)(?:es?|ed|ing)|grows?|rises?",
        "(?:decreas|reduc)(?:es?|ed|ing)|lowers?|shrinks?|falls?",
    ),
    ("before|earlier", "after|later"),
    ("first", "last"),
    ("above", "below"),
    ("same", "different"),
    ("better|best", "worse|worst"),
    ("strong(?:ly|er)?", "weak(?:ly|er)?"),
    ("cheap(?:er)?", "expensive|costly"),
    ("eas(?:y|ier)", "hard(?:er)?|difficult"),
    ("ascending", "descending"),
    ("required|mandatory", "optional"),
    ("(?:allow|permit|accept)s?", "(?:forbid|prevent|reject)s?"),
    ("enable[sd]?", "disable[sd]?"),
    ("stateful", "stateless"),
)
_CHINESE_OPPOSITES = (
    *zip("快高大长多强前早", "慢低小短少弱后晚", strict=True),
    ("增加|增大|提高|提升|上升", "减少|减小|降低|下降"),
    ("相同|一样", "不同"),
    ("同步", "异步"),
    ("升序", "降序"),
    ("允许", "禁止"),
    ("开启|打开", "关闭"),
    ("成功", "失败"),
    ("简单", "复杂"),
)
_OPPOSITES = [
    *([re.compile(rf"\b(?:{pole})\b") for pole in pair] for pair in _ENGLISH_OPPOSITES),
    *([re.compile(pole) for pole in pair] for pair in _CHINESE_OPPOSITES),
]
# "In" negates only an adjective: an input is no opposite of a put.
_PREFIXED = re.compile(
    r"\b(?:(?:un|non-?)([a-z]{4,})|i[nmr]([a-z]{2,}(?:ble|ent|ect|lid|ate|ite|ive|lar))|a(sy[mn][a-z]+))\b"
)
_CLAUSE = re.compile(r"[,;:]|\b(?:but|whereas|while)\b")
_TOKEN = re.compile(rf"[{CJK}]|[^\W_{CJK}]+|[,;、/]")
_ARTICLES = frozenset({"a", "an", "the"})
_JOINERS = frozenset({"and", "or", "but", "while", "whereas", *",;、/和与或及跟而并且"})
# What these relate may be said in either order.
_MUTUAL = re.compile(
    r"\b(?:with|equals?|equivalent|same|similar|differ\w*|(?:un)?like|match\w*|means?|called|known|versus|vs"
    r"|connect\w*|relat\w+|correspond\w*|next|plus|times)\b"
    r"|[是即叫称乘]|加上|等[于同价]|相[当同似]|类似|不同|区别|对应|连接|关联"
)


def reverses(claim: str, line: str) -> bool:
    if max(len(claim), len(line)) > MOST_CHARACTERS:
        return False
    claim, line = fold(claim), fold(line)
    if _is_swapped(_tokens(claim), _tokens(line)):
        return True
    own, theirs = (_CLAUSE.split(text)[:MOST_CLAUSES] for text in (claim, line))
    agreed = set(map(_tokens, theirs))
    return any(
        # A line that lists a case and its reverse allows both.
        not any(_is_reversed(sibling, other) for sibling in theirs)
        for clause, other in product(own, theirs)
        if _tokens(clause) not in agreed and _is_reversed(clause, other)
    )


def _is_reversed(clause: str, other: str) -> bool:
    return _is_swapped(_tokens(clause), _tokens(other)) or _is_opposite(clause, other)


def _tokens(text: str) -> Tokens:
    """With the small words, which say who does what to whom."""
    return tuple(token for token in _TOKEN.findall(text) if token not in _ARTICLES)


def _is_opposite(clause: str, other: str) -> bool:
    """A second change may undo the first, as "not slow" does, or "B is slower than A"."""
    for ours, theirs in _poles(clause, other):
        rest, their_rest = ours.sub(" ", clause), theirs.sub(" ", other)
        shorter, longer = sorted((_tokens(rest), _tokens(their_rest)), key=len)
        remaining = iter(longer)
        if (
            all(token in remaining for token in shorter)
            and is_negated(rest) == is_negated(their_rest)
            and min(shared_wording(rest, their_rest), shared_wording(their_rest, rest)) >= SAME_REST
        ):
            return True
    return False


def _poles(clause: str, other: str) -> Iterator[tuple[re.Pattern[str], re.Pattern[str]]]:
    """Each pair of opposites of which the clause has only the first, and the other only the second."""
    prefixed = [
        [re.compile(rf"(?<![\w-]){word}\b") for word in (found[0], "".join(found.groups("")))]
        for found in _PREFIXED.finditer(f"{clause} {other}")
    ]
    for pair in (*_OPPOSITES, *prefixed):
        for ours, theirs in (pair, pair[::-1]):
            if (
                ours.search(clause)
                and theirs.search(other)
                and not (ours.search(other) or theirs.search(clause))
            ):
                yield ours, theirs


def _is_swapped(one: Tokens, other: Tokens) -> bool:
    """One reads "… A link B …" and the other "… B link A …", where the order matters."""
    if one == other or sorted(one) != sorted(other):
        return False
    unlike = [at for at, token in enumerate(one) if token != other[at]]
    start, end = unlike[0], unlike[-1] + 1
    ours, theirs = one[start:end], other[start:end]
    links = [
        ours[first:-last]
        for first in range(1, len(ours))
        if ours[:first] == theirs[-first:]
        for last in range(1, len(ours) - first)
        if ours[-last:] == theirs[:last] and ours[first:-last] == theirs[last:-first]
    ]
    return bool(links) and all(_has_direction(link, one[end:]) for link in links)


def _has_direction(link: Tokens, after: Tokens) -> bool:
    joiners = [at for at, token in enumerate(link) if token in _JOINERS]
    if not joiners:
        return not _MUTUAL.search(_written(link)) and link not in (("is",), ("are",))
    # In a list the same is said of each, as in "read locks and write locks", so its order is free.
    of_first = link[: joiners[0]]
    return len(joiners) == 1 and bool(terms(_written(of_first))) and after[: len(of_first)] != of_first


def _written(tokens: Tokens) -> str:
    return "".join(f" {token} " if token.isascii() else token for token in tokens)
