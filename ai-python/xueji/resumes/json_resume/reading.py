"""Lenient about types, since these files are written by hand. What has no field here is written back."""

import base64
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from xueji.resumes import photos, wording
from xueji.resumes.document import (
    PRESENT,
    ResumeBasics,
    ResumeDetail,
    ResumeDocument,
    ResumeEntry,
    ResumeSection,
    ResumeStyle,
    SectionKind,
)
from xueji.resumes.importing import dates
from xueji.resumes.importing.fitting import fitted, line
from xueji.resumes.json_resume import fields
from xueji.runtime.errors import Invalid
from xueji.runtime.messages import Language
from xueji.text.cleaning import canonical

Json = dict[str, Any]

_INLINE_PICTURE = re.compile(r"data:image/\w+;base64,")
_BULLET = re.compile(r"^[-*•] +")


class _Outlined(BaseModel):
    kind: SectionKind
    title: str
    count: int = 0
    entries: list[Json] = []


class _Ours(BaseModel):
    language: Language | None = None
    style: ResumeStyle = ResumeStyle()
    sections: list[_Outlined] = []


def read(text: str) -> tuple[ResumeDocument, bytes | None]:
    """The resume and its photo. A photo that is only named by its address is never fetched."""
    source = _cleaned(_parsed(text))
    ours = _ours(source)
    given = source.pop("basics", None)
    basics = _renamed(given) if isinstance(given, dict) else {}
    photo = _photo(basics)
    language = ours.language or wording.language_of(
        " ".join(_texts([basics, *map(source.get, fields.STANDARD)]))
    )
    summary = [
        line(_BULLET.sub("", one), bool(_BULLET.match(one))) for one in _lines(basics.pop("summary", ""))
    ]
    entries: dict[SectionKind, list[ResumeEntry]] = {
        "summary": [ResumeEntry(lines=summary)] if summary else []
    }
    for kind in fields.STANDARD:
        listed = source.pop(kind, None) or []
        entries[kind] = [
            _entry(one, kind) for one in (listed if isinstance(listed, list) else [listed]) if one
        ]
    document = ResumeDocument(language=language, basics=_basics(basics), style=ours.style)
    document.sections = _sections(entries, ours.sections, language)
    unknown = [value for name, value in source.items() if name not in ("$schema", "meta")]
    document.unplaced = [line(one) for one in _texts([unknown, None if isinstance(given, dict) else given])]
    document.extra = to_json(source | {"basics": basics}).decode()
    return fitted(document), photo


def _parsed(text: str) -> Json:
    try:
        source = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Invalid(
            "BAD_JSON",
            f"This file is not valid JSON: {error}. Correct it and import it again.",
            f"这个文件不是有效的 JSON（{error}）。请修正后重新导入。",
        ) from error
    if not isinstance(source, dict) or not any(source.get(name) for name in ("basics", *fields.STANDARD)):
        raise Invalid(
            "NOT_JSON_RESUME",
            'This JSON is not a JSON Resume: it has no "basics", "work" or "education".',
            "这个 JSON 不是 JSON Resume 格式：其中没有 basics、work 或 education。",
        )
    return source


def _cleaned(value: Any) -> Any:
    """After parsing, since JSON may spell any character as an escape."""
    if isinstance(value, dict):
        return {name: _cleaned(part) for name, part in value.items()}
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return unicodedata.normalize("NFC", canonical(value)) if isinstance(value, str) else value


def _ours(source: Json) -> _Ours:
    if isinstance(meta := source.get("meta"), dict):
        with suppress(ValidationError):
            return _Ours.model_validate(meta.pop(fields.OURS, {}))
    return _Ours()


def _renamed(given: Json) -> Json:
    former = {old: new for old, new in fields.FORMER_NAMES.items() if new not in given}
    return {former.get(name, name): value for name, value in given.items() if value is not None}


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
    elif value is not None and (text := str(value).strip()):
        yield text


def _lines(value: object) -> list[str]:
    return [one.strip() for text in _texts(value) for one in text.splitlines() if one.strip()]


def _take(given: Json, name: str) -> str:
    value, typed = (", ".join(_texts(given.pop(one, None))) for one in (name, fields.as_typed(name)))
    # Where the two disagree, another program has changed the one that it knows.
    return typed if not value or value == dates.nearest_iso(typed) else value


def _photo(basics: Json) -> bytes | None:
    if not (inline := _INLINE_PICTURE.match(image := str(basics.get("image")))):
        return None
    with suppress(ValueError, Invalid):
        photo = photos.prepared(io.BytesIO(base64.b64decode(image[inline.end() :])))
        del basics["image"]
        return photo
    return None


def _basics(given: Json) -> ResumeBasics:
    basics = ResumeBasics()
    for name in ("name", "label", "email", "phone", "url"):
        setattr(basics, name, _take(given, name))
    basics.place = fields.place_of(given.get("location"))
    profiles = given.get("profiles", [])
    for label, value in map(fields.detail_of, profiles if isinstance(profiles, list) else [profiles]):
        basics.details += [ResumeDetail.model_construct(label=label, value=value)] if value else []
    return basics


def _entry(listed: object, kind: SectionKind) -> ResumeEntry:
    names, entry = fields.names(kind), ResumeEntry()
    given = _renamed(listed) if isinstance(listed, dict) else {names["name"]: listed}
    is_open = names["end"] == "endDate"
    for field in fields.TEXT_FIELDS:
        setattr(entry, field, _take(given, names[field]) or _take(given, field))
    entry.start, entry.end = dates.normal(entry.start), dates.normal(entry.end)
    if entry.start and not entry.end and is_open:
        entry.end = PRESENT
    paragraphs = _lines([given.pop(name, None) for name in (names["summary"], "summary", "description")])
    entry.lines = [line(text, False) for text in paragraphs]
    plain = set(_lines(given.pop(fields.PLAIN_HIGHLIGHTS, None)))
    entry.lines += [line(text, text not in plain) for text in _lines(given.pop("highlights", None))]
    entry.keywords = list(map(line, _texts(given.pop(names["keywords"], None))))
    entry.extra = to_json(given).decode() if given else ""
    return entry


def _sections(
    entries: dict[SectionKind, list[ResumeEntry]], outline: list[_Outlined], language: Language
) -> list[ResumeSection]:
    """The last section of a kind takes the rest, since the file may have been edited since we wrote it."""
    sections = []
    last = {one.kind: one for one in outline}
    for one in outline:
        left = entries.get(one.kind, [])
        count = len(left) if last[one.kind] is one else one.count
        taken, entries[one.kind] = left[:count], left[count:]
        taken += [_entry(listed, one.kind) for listed in one.entries]
        sections.append(ResumeSection.model_construct(kind=one.kind, title=one.title, entries=taken))
    return sections + [
        wording.section(kind, language).model_copy(update={"entries": left})
        for kind, left in entries.items()
        if left
    ]
