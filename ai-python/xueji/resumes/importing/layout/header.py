"""The name, the contacts and the personal details."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from xueji.parsing import prose
from xueji.resumes import contacts, links
from xueji.resumes.document import ResumeBasics, ResumeDetail
from xueji.resumes.importing.layout import words
from xueji.resumes.importing.layout.words import HAN
from xueji.resumes.importing.rows import Row

_SEPARATOR = re.compile(
    rf"[|｜丨•⋄◇◆♦∙]| [·/—–-] |(?<=[{HAN}\d])[/，；](?=[{HAN}])|(?<=[男女])/"
    rf"|[ ,，;；](?=(?:{words.BASICS.pattern}) ?[:：])",
    re.IGNORECASE,
)
_CAPTION = re.compile(
    r"(?:(?:个人|求职)?简历|(?:personal )?r[ée]sum[ée]|curriculum vit(?:ae|æ)|cv| )+|page \d.*|第 ?\d+ ?页.*",
    re.IGNORECASE,
)
_CAPTION_BESIDE = re.compile(
    r"的?(?:个人|求职)?简历$|(?:['’]s)? (?:r[ée]sum[ée]|cv)$|^(?:resume|cv) of ", re.IGNORECASE
)
_NAME = re.compile(
    rf"[{HAN}]{{2,4}}(?:·[{HAN}]{{1,8}})*(?: ?[(（]?[A-Z][A-Za-z ]{{1,25}}[)）]?)?"
    rf"|[A-ZÀ-Þ][^\W\d]*[.'’-]?[^\W\d]*(?:,? [(\"“]?[^\W\d][^\s\d@:]{{0,20}}){{0,4}}"
)
_FACT = re.compile(
    rf"[男女]|\d\d ?岁|[{HAN}]{{1,3}}族|(?:中共)?(?:预备)?党员|(?:共青)?团员|群众|[已未]婚"
    r"|\d+ ?年(?:工作)?经验|.*届.*|本科|硕士|博士|(?:19|20)\d\d[.年/-]\d\d?月?(?:出?生)?"
)
_SITES = {
    "github": "GitHub",
    "linkedin": "LinkedIn",
    "gitee": "Gitee",
    "gitlab": "GitLab",
    "leetcode": "LeetCode",
}
_DIGITS = re.compile(r"[+(]?\d[\d ()-]{6,18}\d")
_PROSE_WIDTH = 70


@dataclass
class Header:
    basics: ResumeBasics = field(default_factory=ResumeBasics)
    summary: list[str] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)


def read(rows: list[Row]) -> Header:
    header = Header()
    loose: list[tuple[Row, str]] = []
    for row in rows:
        is_prose = (
            prose.width(row.text) > _PROSE_WIDTH and len(row.cells) == 1 and not contacts.find(row.text)
        )
        if is_prose and len(_SEPARATOR.findall(row.text)) < 2 + row.text.count("，"):
            header.summary.append(row.text)
            continue
        for label, value in _values(row):
            if label:
                _place_labelled(header.basics, label, value)
            else:
                loose += [(row, rest) for rest in _without_contacts(header.basics, value)]
    _place_loose(header, loose)
    return header


def _values(row: Row) -> Iterator[tuple[str, str]]:
    """Each with its label. In a form, the label has a cell of its own."""
    parts = [part for cell in row.cells for part in map(str.strip, _SEPARATOR.split(cell)) if part]
    waiting = ""
    for at, part in enumerate(parts):
        is_label = words.BASICS.fullmatch(part.rstrip(":： ")) is not None
        if is_label and not waiting and at + 1 < len(parts) and not words.BASICS.fullmatch(parts[at + 1]):
            waiting = part.rstrip(":： ")
            continue
        labelled = None if waiting else words.LABELLED.fullmatch(part)
        is_contact = labelled and contacts.find(labelled["label"])
        yield (labelled["label"], labelled["value"]) if labelled and not is_contact else (waiting, part)
        waiting = ""


def _place_labelled(basics: ResumeBasics, label: str, value: str) -> None:
    name = next(
        (n for n, labels in words.BASIC_FIELDS.items() if re.fullmatch(labels, label, re.IGNORECASE)), ""
    )
    found = contacts.find(value)
    if any(one.kind == "EMAIL" for one in found) or (found and name in ("phone", "url")):
        for rest in _without_contacts(basics, value):
            _add_detail(basics, label, rest)
    elif name and not getattr(basics, name):
        setattr(basics, name, value)
    else:
        address = next((value[one.start : one.end] for one in found if one.kind == "URL"), None)
        _add_detail(basics, label, address if address and value.endswith(f"({address})") else value)


def _add_detail(basics: ResumeBasics, label: str, value: str) -> None:
    if all(value != detail.value for detail in basics.details):
        basics.details.append(ResumeDetail.model_construct(label=label, value=value))


def _without_contacts(basics: ResumeBasics, text: str) -> list[str]:
    """Places those that it finds, and returns the words around them."""
    of_any_kind = contacts.find(text)
    found = [one for one in of_any_kind if one.kind in ("EMAIL", "PHONE", "URL")]
    if not of_any_kind and _DIGITS.fullmatch(text) and sum(map(str.isdigit, text)) > 8:
        found = [contacts.Contact("PHONE", 0, len(text))]
    rest, done = [], 0
    for kind, start, end in found:
        before, value, done = text[done:start], text[start:end], end
        site = next(
            (name for key, name in _SITES.items() if f"{key}.c" in value.lower() and kind == "URL"), ""
        )
        value = value.replace(" ", "").replace("＠", "@") if kind == "EMAIL" else value
        if not site and not getattr(basics, kind.lower()):
            setattr(basics, kind.lower(), value)
        elif value != getattr(basics, kind.lower()):
            _add_detail(basics, site, value)
        # The words of a link, when they only name its site or repeat part of its address.
        caption = before.removesuffix(" (").strip(" ,，:：")
        if not words.BASICS.fullmatch(caption) and not (
            before.endswith("(") and caption.lower() in links.bare(value).lower()
        ):
            rest.append(caption)
    rest.append(text[done:].lstrip(")") if found else text)
    return [part.strip(" ,，;；") for part in rest if any(map(str.isalnum, part))]


def _place_loose(header: Header, loose: list[tuple[Row, str]]) -> None:
    basics = header.basics
    parts = [
        (row, _CAPTION_BESIDE.sub("", part).strip() or part)
        for row, text in loose
        if not _CAPTION.fullmatch(text)
        for part in re.split(rf"(?<=[{HAN}]) (?=[{HAN}\d])|(?<=[{HAN}])[-—_](?=\w)", text)
    ]
    if not basics.name:
        names = [(row, text) for row, text in parts if _could_be_name(text)]
        if names:
            first = max(names, key=lambda one: (one[0].level == 1, round(one[0].size * 4), one[0].level > 0))
            # A given name and a family name may be set on two lines, or far apart.
            whole = [
                one
                for one in names
                if one is first or (one[0].size == first[0].size > 1.5 and " " not in one[1] + first[1])
            ]
            basics.name = " ".join(text for _, text in whole)
            parts = [one for one in parts if not any(one is used for used in whole)]
    for _, text in parts:
        if text == basics.name:
            continue
        if not basics.place and (
            words.is_place(text) or any(one.kind == "ADDRESS" for one in contacts.find(text))
        ):
            basics.place = text
        elif not basics.label and (
            words.ROLE.search(text) or re.search("student|graduate", text, re.IGNORECASE)
        ):
            basics.label = text
        elif _FACT.fullmatch(text):
            _add_detail(basics, "", text)
        else:
            header.unplaced.append(text)


def _could_be_name(text: str) -> bool:
    is_other = (
        words.ROLE.search(text)
        or words.is_place(text)
        or _FACT.fullmatch(text)
        or words.BASICS.fullmatch(text)
    )
    return _NAME.fullmatch(text) is not None and not is_other and not words.SCHOOL.search(text)
