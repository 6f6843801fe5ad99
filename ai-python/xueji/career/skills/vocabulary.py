"""Reads the model-written files in `data/`, one for each area. `tests/career/skills` checks them.

    [technology]                      The category of what follows.
    ~Go|Golang|Go 语言 > 编程语言      An entry: its name, its aliases, and after `>` a broader entry.
      ~Gin                            Two spaces: a part or a kind of the entry above.
    > 消息队列                         What follows goes under an entry that is defined elsewhere.
      Kafka|Apache Kafka

An entry needs an English name, and shares no spelling with another. `~` marks a name that is an ordinary
word too. `lookalikes.txt` lists phrases that begin like a skill and are none.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from xueji.career.skills.spelling import has_han, key_of

DATA = Path(__file__).with_name("data")

# A technology is a named tool, language or product. A topic is a subject or a practice.
Category = Literal["technology", "topic", "language", "certificate", "soft"]
_CATEGORIES: dict[str, Category] = {f"[{category}]": category for category in get_args(Category)}


@dataclass(frozen=True)
class Skill:
    name: str
    aliases: tuple[str, ...] = field(compare=False)
    # The names of the skills that this is a part or a kind of.
    broader: tuple[str, ...] = field(compare=False)
    category: Category = field(compare=False)
    # The file that it is in.
    area: str = field(compare=False)
    # Those of its names that are ordinary words too, and count only in the right company.
    ambiguous: frozenset[str] = field(compare=False)

    @property
    def is_technology(self) -> bool:
        return self.category == "technology"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    @property
    def english_name(self) -> str:
        return next((name for name in self.names if not has_han(name)), self.name)


@cache
def skills() -> tuple[Skill, ...]:
    return tuple(skill for file in sorted(DATA.glob("*.txt")) for skill in _read(file))


def known(name_or_alias: str) -> Skill | None:
    """Whatever its case, width and spacing."""
    return _by_key().get(key_of(name_or_alias))


@cache
def narrower(skill: Skill) -> frozenset[Skill]:
    """Its parts and kinds, and theirs in turn."""
    children = _children().get(skill.name, [])
    return frozenset(children).union(*map(narrower, children))


def lines_of(file: Path) -> list[str]:
    return [line for line in file.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def _read(file: Path) -> Iterator[Skill]:
    category: Category = "topic"
    ancestors: list[str] = []
    for line in lines_of(file):
        if line in _CATEGORIES:
            category = _CATEGORIES[line]
            continue
        del ancestors[(len(line) - len(line.lstrip())) // 2 :]
        if line.startswith("> "):  # Goes on under a skill that is defined elsewhere.
            ancestors.append(line[2:])
            continue
        listed, *elsewhere = line.strip().split(" > ")
        written = listed.split("|")
        name, *aliases = (each.lstrip("~") for each in written)
        ambiguous = frozenset(each[1:] for each in written if each.startswith("~"))
        yield Skill(name, tuple(aliases), (*ancestors[-1:], *elsewhere), category, file.stem, ambiguous)
        ancestors.append(name)


@cache
def _by_key() -> dict[str, Skill]:
    return {key_of(name): skill for skill in skills() for name in skill.names}


@cache
def _children() -> dict[str, list[Skill]]:
    children = defaultdict(list)
    for skill in skills():
        for name in skill.broader:
            children[name].append(skill)
    return dict(children)
