"""Makes text from outside safe to store."""

import re

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f\ufeff\ufffe\uffff\ud800-\udfff]")
# Terminal output has these. Dropping only their escape character would leave `[32m` in the words.
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")
_LINE_END = re.compile("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")


def storable(text: str) -> str:
    """Drops NUL and lone surrogates, which PostgreSQL refuses in text and in JSON."""
    return _UNSTORABLE.sub("", text)


def canonical(text: str) -> str:
    """Text as a version keeps it: one kind of line end, and no control characters."""
    return _LINE_END.sub("\n", _CONTROL.sub("", without_colours(text)))


def without_colours(text: str) -> str:
    return _COLOUR_CODE.sub("", text)


def shortened(text: str, most: int = 48) -> str:
    """On one line."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def dotted(*parts: str) -> str:
    """Those that are not empty, as in "Acme · Analyst"."""
    return " · ".join(filter(None, parts))
