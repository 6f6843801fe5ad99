"""Sentences for people, in both languages. They are stored whole and translated when read."""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "zh"]

reader_language: ContextVar[Language] = ContextVar("reader_language", default="en")


@dataclass(frozen=True)
class Message:
    en: str
    zh: str

    @classmethod
    def stored(cls, value: dict[str, str] | None) -> "Message | None":
        return cls(**value) if value else None

    @classmethod
    def verbatim(cls, text: str) -> "Message":
        """For words that are not ours to translate."""
        return cls(text, text)

    def __add__(self, following: "Message") -> "Message":
        return Message(f"{self.en} {following.en}", self.zh + following.zh)

    def said_in(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def __str__(self) -> str:
        return self.said_in(reader_language.get())


def joined(words: Iterable[str | Message]) -> Message:
    """As a list, with each language's comma."""
    each = [Message.verbatim(one) if isinstance(one, str) else one for one in words]
    return Message(", ".join(one.en for one in each), "、".join(one.zh for one in each))


def labelled(label: Message, value: str | Message) -> Message:
    said = joined([value])
    return Message(f"{label.en}: {said.en}", f"{label.zh}：{said.zh}")


def in_a_row(sentences: Iterable[Message | None]) -> Message | None:
    """None if there is nothing to say."""
    said = [sentence for sentence in sentences if sentence]
    return sum(said[1:], said[0]) if said else None


def preferred_language(accept_language: str) -> Language:
    """The better liked of our two languages in an `Accept-Language` header."""
    offers = re.findall(
        r"(?:^|,)\s*(en|zh)\b[\w-]*\s*(?:;\s*q=([01](?:\.\d+)?))?", accept_language, re.IGNORECASE
    )
    best, _ = max(offers, key=lambda offer: float(offer[1] or 1), default=("en", ""))
    return "zh" if best.lower() == "zh" else "en"


def some(count: int, noun: str) -> str:
    """In English, as in "1 card" and "2 cards"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
