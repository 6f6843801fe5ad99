import base64
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json

from xueji.resumes import links
from xueji.resumes.document import PRESENT, ResumeDocument, ResumeEntry, SectionKind
from xueji.resumes.importing import dates
from xueji.resumes.json_resume import fields

Json = dict[str, Any]


def write(document: ResumeDocument, photo: bytes | None) -> bytes:
    kept = _kept(document.extra)
    resume = kept | {"basics": _basics(document, _object(kept.get("basics")), photo)}
    outline: list[Json] = []
    for section in document.sections:
        entries = [written for entry in section.entries if (written := _entry(entry, section.kind))]
        outline.append({"kind": section.kind, "title": section.title})
        if section.kind in fields.STANDARD:
            resume[section.kind] = [*_list(resume.get(section.kind)), *entries]
            outline[-1]["count"] = len(entries)
        elif section.kind == "other":
            outline[-1]["entries"] = entries
    ours = {"language": document.language, "style": document.style, "sections": outline}
    resume["meta"] = _object(kept.get("meta")) | {fields.OURS: ours}
    return to_json(resume, indent=2) + b"\n"


def _kept(extra: str) -> Json:
    with suppress(ValueError):
        return _object(from_json(extra, allow_inf_nan=False))
    return {}


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _checked(name: str, value: str, allowed: str | None) -> Json:
    return {name: allowed} if allowed else {fields.as_typed(name): value}


def _date(name: str, date: str) -> Json:
    """Other programs read only the ISO date, and take a job that has no end for a current one."""
    iso = dates.nearest_iso(date)
    return {name: iso} | ({} if iso == dates.normal(date) else {fields.as_typed(name): date})


def _basics(document: ResumeDocument, kept: Json, photo: bytes | None) -> Json:
    """A location or a profile that the user has not changed is written as it came, with all its parts."""
    basics = document.basics
    summaries = [entry for one in document.sections if one.kind == "summary" for entry in one.entries]
    profiles = {fields.detail_of(profile): profile for profile in _list(kept.get("profiles"))}
    is_same_place = fields.place_of(kept.get("location")) == basics.place
    location = _object(kept.get("location")) if is_same_place else {}
    written = {
        "name": basics.name,
        "label": basics.label,
        "image": photo and fields.JPEG_URL + base64.b64encode(photo).decode(),
        **_checked("email", basics.email, basics.email if links.is_email(basics.email) else None),
        "phone": basics.phone,
        **_checked("url", basics.url, links.web_address(basics.url)),
        "summary": "\n".join("- " * line.is_bullet + line.text for one in summaries for line in one.lines),
        "location": location or (basics.place and {"city": basics.place}),
        "profiles": [
            _object(profiles.get((one.label, one.value))) or _profile(one.label, one.value)
            for one in basics.details
            if one.value
        ],
    }
    others = {name: value for name, value in kept.items() if name not in ("location", "profiles")}
    return others | {name: value for name, value in written.items() if value}


def _profile(label: str, value: str) -> Json:
    address = links.web_address(value)
    return {"network": label} | ({"url": address} if address else {"username": value})


def _entry(entry: ResumeEntry, kind: SectionKind) -> Json:
    names = fields.names(kind)
    written: Json = {
        names[field]: getattr(entry, field) for field in ("name", "role", "area", "place", "score")
    }
    if kind == "projects":
        written["roles"] = entry.role and entry.role.split(", ")
    written |= _checked("url", entry.url, links.web_address(entry.url))
    # A start with no end means that it goes on.
    goes_on = entry.end == PRESENT and entry.start and names["end"] == "endDate"
    for field, date in (("start", entry.start), ("end", "" if goes_on else entry.end or entry.start)):
        written |= _date(names[field], date)
    lines = [line for line in entry.lines if line.text.strip()]
    first = next((at for at, line in enumerate(lines) if line.is_bullet), len(lines))
    written[names["summary"]] = "\n".join(line.text for line in lines[:first])
    written["highlights"] = [line.text for line in lines[first:]]
    written[fields.PLAIN_HIGHLIGHTS] = [line.text for line in lines[first:] if not line.is_bullet]
    written[names["keywords"]] = [word.text for word in entry.keywords if word.text.strip()]
    return _kept(entry.extra) | {name: value for name, value in written.items() if value}
