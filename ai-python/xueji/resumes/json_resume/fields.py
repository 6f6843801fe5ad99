"""How JSON Resume's names pair with ours."""

from xueji.resumes.document import SectionKind

# What the standard has no place for goes under `meta`, by this key.
OURS = "xueji"
JPEG_URL = "data:image/jpeg;base64,"

# The standard has all of an entry's paragraphs before its bullets. One that follows a bullet keeps its place
# among the highlights, and is also listed under this name.
PLAIN_HIGHLIGHTS = "plainHighlights"

_PERIOD = {"start": "startDate", "end": "endDate"}
# Where the standard is silent, an entry takes these as further properties, which its schema allows.
_USUAL = {
    "name": "name", "role": "role", "area": "area", "place": "location", "url": "url", "score": "score",
    "summary": "summary", "keywords": "keywords", **_PERIOD,
}  # fmt: skip
_DIFFERENT: dict[SectionKind, dict[str, str]] = {
    "work": {"role": "position", "area": "description"},
    "volunteer": {"name": "organization", "role": "position"},
    "education": {"name": "institution", "role": "studyType", "keywords": "courses"},
    "projects": {"role": "roles", "area": "entity", "summary": "description"},
    "awards": {"name": "title", "role": "awarder", "end": "date"},
    "certificates": {"role": "issuer", "end": "date"},
    "publications": {"role": "publisher", "end": "releaseDate"},
    "skills": {"role": "level"},
    "languages": {"name": "language", "role": "fluency"},
    "interests": {},
    "references": {"summary": "reference"},
}
STANDARD = tuple(_DIFFERENT)
TEXT_FIELDS = ("name", "role", "area", "place", "url", "score", "start", "end")
# Before version 1.0, and in files written by hand.
FORMER_NAMES = {"company": "name", "website": "url", "gpa": "score", "picture": "image"}


def names(kind: SectionKind) -> dict[str, str]:
    return _USUAL | _DIFFERENT.get(kind, {})


def as_typed(name: str) -> str:
    """The property for a value that the schema would refuse, such as the date "Summer 2023"."""
    return f"{name}Text"


def place_of(location: object) -> str:
    if not isinstance(location, dict):
        return location if isinstance(location, str) else ""
    parts = [location.get(name) for name in ("city", "region")]
    parts = parts if any(parts) else [location.get("address") or location.get("countryCode")]
    return ", ".join(dict.fromkeys(str(part) for part in parts if part))


def detail_of(profile: object) -> tuple[str, str]:
    if not isinstance(profile, dict):
        return "", str(profile)
    return str(profile.get("network") or ""), str(profile.get("url") or profile.get("username") or "")
