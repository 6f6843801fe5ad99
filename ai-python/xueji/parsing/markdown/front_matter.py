"""The properties at the top of a note."""

import re
from dataclasses import dataclass, field

import yaml

from xueji.text.cleaning import canonical

# A key must come first, or a note that opens with a horizontal rule would lose its first section.
_OPENING = re.compile(
    r"\s*+(---|\+\+\+)[ \t]*\n(?=(?>[ \t]*+(?:#.*)?\n)*+(?:---|[ \t]*[\w\"'][\w\"' .-]{0,60}[:：=]))"
)
_CLOSINGS = {
    "---": re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE),
    "+++": re.compile(r"^\+\+\+[ \t]*$", re.MULTILINE),
}
_LONGEST_VALUE = 4_000


@dataclass(frozen=True)
class FrontMatter:
    end: int = 0
    title: str | None = None
    aliases: list[str] = field(default_factory=list)


def read_front_matter(text: str) -> FrontMatter:
    opening = _OPENING.match(text)
    closing = opening and _CLOSINGS[opening[1]].search(text, opening.end())
    if not opening or not closing:
        return FrontMatter()
    body = text[opening.end() : closing.start()]
    titles = _values(body, "title")
    return FrontMatter(closing.end(), titles[0] if titles else None, _values(body, "alias(?:es)?", split=","))


def _values(body: str, key: str, split: str = "\n\n") -> list[str]:
    """Each property is loaded by itself, so that a mistake in another costs nothing."""
    entry = re.search(rf"^{key}[ \t]*[:：=](.*(?:\n[ \t-].*)*)", body, re.MULTILINE | re.IGNORECASE)
    if not entry:
        return []
    source = entry[1][:_LONGEST_VALUE]
    try:
        # BaseLoader builds only strings, lists and dictionaries: `title: 2024` and `title: no` stay words.
        value = yaml.load(source, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        value = {}
    if isinstance(value, dict):  # Broken, most often by an unquoted colon: take the line as it was typed.
        value = source.partition("\n")[0].strip(" \t\"'[]")
    values = value.split(split) if isinstance(value, str) else value or []
    names = (" ".join(canonical(name).split()) for name in values if isinstance(name, str))
    return list(dict.fromkeys(filter(None, names)))
