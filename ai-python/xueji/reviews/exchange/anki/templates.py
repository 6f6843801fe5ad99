"""Fills in a card's templates as Anki does, leaving out of the back what only repeats the front."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.exchange.anki import clozes
from xueji.reviews.exchange.anki.collection import NoteType
from xueji.reviews.exchange.anki.markup import has_media, has_words, to_markdown, without_tags
from xueji.reviews.exchange.identity import ID_FIELD
from xueji.reviews.exchange.schemas import Omission

_HANDLEBAR = re.compile(r"\{\{([^{}]*)\}\}")
# A template that opens with this writes `<%Front%>`, as those of old decks may.
_OTHER_BRACES = "{{=<% %>=}}"
_NOT_SHOWN = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL | re.IGNORECASE)
_ANSWER_RULE = re.compile(r"<hr[^<>]*\bid=[\"']?answer[^<>]*>", re.IGNORECASE)
_READING = re.compile(r" ?([^ >\[\]]{1,100})\[(?!sound:)([^\[\]]+)\]")
_READING_FILTERS = {"kanji": r"\1", "kana": r"\2", "furigana": r"<ruby>\1<rt>\2</rt></ruby>"}

# For a card that another user of Xueji exported. Its labels and its source are no part of the answer.
_OURS = ("{{Question}}{{hint:Hint}}", "{{Answer}}")


@dataclass
class _Side:
    html: str = ""
    # What the note put there, without the template's own labels.
    values: str = ""
    hints: list[str] = field(default_factory=list)
    has_blank: bool = False


def render(
    note_type: NoteType, fields: Mapping[str, str], ordinal: int
) -> tuple[CardContent, bool] | Omission:
    """The card and whether it lost a picture or a sound, or else why there is no card."""
    template = _OURS if ID_FIELD in fields else note_type.templates.get(0 if note_type.is_cloze else ordinal)
    if template is None:
        return "UNREADABLE"
    fields = {f"c{ordinal + 1}": "1", **fields}  # So that `{{#c2}}` is shown on the second card alone.
    front = _fill(template[0], fields, ordinal, is_front=True)
    back = _fill(template[1], fields, ordinal, is_front=False)
    lost_media = has_media(front.values + back.values)
    if "image-occlusion:" in back.values:
        return "MEDIA_ONLY"
    question, answer = to_markdown(front.html), to_markdown(back.html)
    if not note_type.is_cloze and answer.startswith(f"{question}\n"):
        answer = answer.removeprefix(question).lstrip()
    answer = answer.removeprefix("---\n").strip()
    if note_type.is_cloze and not front.has_blank:
        return "EMPTY"
    if not (question and answer and has_words(front.values) and has_words(back.values)):
        return "MEDIA_ONLY" if lost_media else "EMPTY"
    is_cloze = note_type.is_cloze or (ID_FIELD in fields and bool(fields.get("Cloze")))
    hint = "; ".join(filter(None, map(to_markdown, front.hints)))
    return CardContent(
        kind="cloze" if is_cloze else "question", question=question, answer=answer, hint=hint
    ), lost_media


def _fill(template: str, fields: Mapping[str, str], ordinal: int, *, is_front: bool) -> _Side:
    if template.lstrip().startswith(_OTHER_BRACES):
        template = template.lstrip().removeprefix(_OTHER_BRACES).replace("<%", "{{").replace("%>", "}}")
    side = _Side()
    for text, replacement in _shown(_NOT_SHOWN.sub("", template), fields):
        if not is_front and _ANSWER_RULE.search(text):  # What is above it repeats the front.
            side, text = _Side(), _ANSWER_RULE.split(text)[-1]
        *filters, name = replacement.split(":")
        if {"type", "cloze"} <= set(filters):  # A box to type in, beside the sentence that is shown anyway.
            filters, name = [], ""
        value = fields.get(name.strip(), "")  # So FrontSide, Tags, Deck and the like are blank.
        for applied in reversed(filters):
            value = _filter(applied.strip(), value, side, ordinal, is_front)
        side.html += text + value
        side.values += value
    return side


def _shown(template: str, fields: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each piece of text with the replacement that follows it, outside the sections that do not apply."""
    sections: list[bool] = []
    pieces = [*_HANDLEBAR.split(template), ""]
    for text, handlebar in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        sign, name = handlebar[:1], handlebar[1:].strip()
        if all(sections):
            yield text, "" if sign in ("#", "^", "/") else handlebar
        if sign in ("#", "^"):
            value = fields.get(name, "")
            sections.append((has_words(value) or has_media(value)) == (sign == "#"))
        elif sign == "/" and sections:
            sections.pop()


def _filter(name: str, value: str, side: _Side, ordinal: int, is_front: bool) -> str:
    if name == "cloze":
        cloze = clozes.resolve(value, ordinal + 1)
        side.has_blank |= cloze.is_asked
        side.hints += cloze.hints
        return (cloze.question if is_front else cloze.answer) if cloze.is_asked else ""
    if name == "hint" and is_front:
        side.hints.append(value)
        return ""
    if name.startswith("tts") or name == "cloze-only" or (name == "type" and is_front):
        return ""
    if name in _READING_FILTERS:
        return _READING.sub(_READING_FILTERS[name], value.replace("&nbsp;", " "))
    return without_tags(value) if name == "text" else value
