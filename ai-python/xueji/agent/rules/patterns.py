import re


def any_of(*expressions: str) -> re.Pattern[str]:
    return re.compile("|".join(expressions), re.IGNORECASE)


# What may come before a request's verb.
POLITELY = (
    r"^\W*(?>(?:please|ok(?:ay)?|now|hey|hi|also|then|and|can you|could you|would you|will you"
    r"|help me(?: to)?"
    r"|i(?:['’]d| would) like(?: you)?(?: to)?|i (?:want|need)(?: you)?(?: to)?|let['’]s)\W+"
    r"|请你?|麻烦你?|你?能不能|你?可以|你?能|帮我|给我|替我|为我|帮忙|我想要?|我要|我需要|现在|再|那么?"
    r"|[，, ])*+"
)
# What opens a request to look at something, up to its "my".
SHOW_MY = (
    POLITELY + r"(?:(?:show|list|view|open|see|get|give|tell)(?: me)?(?: all)? |what(?:['’]s| is| are) )?my "
)
SHOW_ME = POLITELY + "(?:查看|看看|看一?下|显示|列出|列一下|打开|读一下)?(?:我的?)?"
WHAT_IS_IT = "(?:是什么|有哪些|是怎样的|怎么样了?|如何|情况)?"

_EDGES = " \t\n\"'“”‘’《》「」:：,，.。?？!！"
_CLOSING = re.compile(r"(?:,? please|,? for me|[吧呢吗啊呀])$", re.IGNORECASE)


def bare(words: str) -> str:
    """Without the quotes, the stop and the courtesy around them."""
    return _CLOSING.sub("", " ".join(words.split()).strip(_EDGES)).strip(_EDGES)


class Wordings:
    """The ways to ask for one thing. Each must be the whole sentence, and may name groups of it."""

    def __init__(self, *expressions: str) -> None:
        self._patterns = [re.compile(expression, re.IGNORECASE) for expression in expressions]

    def read(self, sentence: str) -> dict[str, str] | None:
        for pattern in self._patterns:
            if found := pattern.fullmatch(sentence):
                return {name: bare(words) for name, words in found.groupdict().items() if words}
        return None
