"""Finds contact details by rule, and masks them before a resume's text goes to a hosted model."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from xueji.resumes.document import ResumeDocument

ContactKind = Literal["EMAIL", "URL", "ID", "PHONE", "HANDLE", "ADDRESS", "PERSONAL"]

_PATH = r"[A-Za-z0-9_\-./~%?=&#+@:]"
_END = r"(?<![.:?])"
_MESSENGERS = r"微信号?|wechat|(?<![a-z])qq号?|skype|telegram|whatsapp"
_RULES: dict[ContactKind, str] = {
    "EMAIL": r"(?<![A-Za-z0-9_.+-])([A-Za-z0-9_.+-]{1,64} ?[@＠] ?"
    r"(?:[A-Za-z0-9-]{1,63}\.){1,5}[A-Za-z]{2,20})",
    # Without a path, only endings that no technology has: ASP.NET and Socket.io are not addresses.
    "URL": rf"(?<![A-Za-z0-9_.@-])((?:https?://|www\.){_PATH}{{1,300}}{_END}"
    rf"|(?:[A-Za-z0-9-]{{1,63}}\.){{1,4}}(?:(?-i:com|org|net|io|cn|dev|me|edu|co|ai"
    rf"|app)/{_PATH}{{1,300}}{_END}"
    r"|(?:github\.io|(?-i:com|org|cn|dev|me|xyz|top|site))(?![A-Za-z0-9])))",
    # A Chinese identity card, a US social security number, or an ORCID, which begins like a landline.
    "ID": r"(?<!\d)(\d{6}(?:19|20)\d{9}[\dX]|\d{3}-\d{2}-\d{4}|(?:\d{4}-){3}\d{3}[\dX])(?!\d)",
    "PHONE": r"(?<![\d.])((?:[(（]?[+＋]?86[)）]?[ -]{0,2})?[1１][3-9３-９]\d[ -]?[\d*x]{4}[ -]?[\d*x]{4}"
    r"|[(（]?[+＋]\d{1,3}[)）]?(?:[ .-]?\(?\d\)?){7,12}"
    r"|(?:1[ -])?(?:\(\d{3}\)[ -]?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|(?:\(0\d{2,3}\) ?|0\d{2,3}-)\d{3,4}[ -]?\d{4}|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d)",
    # After the label of a phone, only digits: `Mobile: Android` is a skill.
    "HANDLE": rf"(?:{_MESSENGERS}|电话|手机号?|\bphone|\bmobile|\btel) ?[:：] {{0,3}}"
    r"([+(]?\d[\d ()-]{3,20}\d)(?![A-Za-z0-9_@])"
    rf"|(?:{_MESSENGERS}) ?[:：] {{0,3}}(@?[A-Za-z][A-Za-z0-9_.-]{{4,30}})",
    "ADDRESS": r"(?:住址|(?:家庭|通讯|联系|居住)地址|(?<![\w])地址|(?<![\w ])address) ?[:：] {0,3}"
    r"([^\n\t|｜]{4,80})"
    r"|(?-i:\b(\d{1,5} (?:[A-Z][a-z]{1,20} ){1,3}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Lane|Drive)\b))",
}
_PATTERNS = {kind: re.compile(rule, re.IGNORECASE) for kind, rule in _RULES.items()}
PLACEHOLDER = re.compile(r"\[[A-Z]+_\d+\]")


class Contact(NamedTuple):
    kind: ContactKind
    start: int
    end: int


def find(text: str, known: Iterable[str] = ()) -> list[Contact]:
    """In order, and never overlapping. `known` are values to find as well, such as the person's name."""
    found = [
        Contact(kind, *match.span(match.lastindex or 0))
        for kind, pattern in _PATTERNS.items()
        for match in pattern.finditer(text)
    ]
    for value in known:
        whole = re.finditer(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![A-Za-z0-9])", text)
        found += [Contact("PERSONAL", *match.span()) for match in whole if len(value.strip()) > 1]
    apart: list[Contact] = []
    for contact in sorted(found, key=lambda one: (one.start, -one.end)):
        if not apart or contact.start >= apart[-1].end:
            apart.append(contact)
        elif contact.end > apart[-1].end:
            apart[-1] = apart[-1]._replace(end=contact.end)
    return apart


class Masker:
    """Puts placeholders such as [EMAIL_1] for contact details, and takes them out of a model's reply."""

    def __init__(self, document: ResumeDocument | None = None) -> None:
        """With a resume, its owner's name and personal details are masked too, in whatever form they are."""
        self._known: list[str] = []
        self._placeholders: dict[str, str] = {}
        if document:
            basics = document.basics
            details = (detail.value for detail in basics.details if len(detail.value) > 4)
            self._known = list(filter(None, (basics.name, basics.email, basics.phone, basics.url, *details)))

    def mask(self, text: str) -> str:
        pieces, done = [], 0
        for kind, start, end in find(text, self._known):
            fresh = f"[{kind}_{len(self._placeholders) + 1}]"
            pieces += [text[done:start], self._placeholders.setdefault(text[start:end], fresh)]
            done = end
        return "".join(pieces) + text[done:]

    def unmask(self, text: str) -> str:
        values = {placeholder: value for value, placeholder in self._placeholders.items()}
        return PLACEHOLDER.sub(lambda match: values.get(match[0], match[0]), text)


def mask(text: str, document: ResumeDocument | None = None) -> str:
    return Masker(document).mask(text)
