"""Plain text, Markdown and HTML. Resumes in Markdown lean on HTML for their layout, so both go through it."""

import re
from contextlib import suppress
from dataclasses import replace

import lxml.html
import lxml.html.defs
import yaml
from lxml.html import HtmlElement
from markdown_it import MarkdownIt

from xueji.parsing import prose
from xueji.resumes.importing import dates
from xueji.resumes.importing.layout.titles import kind_of
from xueji.resumes.importing.layout.words import LABELLED
from xueji.resumes.importing.rows import Row, joined, rows_of, starts_mid_sentence
from xueji.resumes.importing.sources.hyperlinks import after_its_words

_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable("code")
_FRONT_MATTER = re.compile(r"\A--- *\n(.{1,4000}?)\n--- *\n", re.DOTALL)
# What editors for Markdown resumes add: containers, icons, and cells under a line.
_DIRECTIVE = re.compile(r"^ {0,3}:::.*$|\bicon:[\w-]+|\\newpage", re.MULTILINE)
_FURTHER_CELL = re.compile(r"\n {0,4}[:~] +")
# CommonMark does not close these after Chinese punctuation, and people expect it to.
_BOLD = re.compile(r"(?<![\\*])\*\*([^*\n]{1,200})\*\*")
# A wide gap parts cells, unless it only lines up the text after a list's or a heading's marker.
_GAP = re.compile(
    r"(?P<marker>^[ \t>]*(?:[-*+>]|\d{1,2}[.)]|#{1,6})[ \t]+)|(?<=\S)(?:  +|\t+)(?=\S)", re.MULTILINE
)
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[\u4e00-\u9fff])", re.MULTILINE)
_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_BARE_TAG = re.compile(r"<(\w+)>")

_BLOCKS = {
    "p", "div", "li", "ul", "ol", "table", "section", "article", "header", "footer", "main", "aside",
    "blockquote", "center", "dt", "dd", "pre", "address", "hr", "tr", "h1", "h2", "h3", "h4", "h5", "h6",
}  # fmt: skip
_UNSEEN = {"head", "title", "script", "style", "template", "svg"}
_SET_APART = re.compile(r"right|float|date|time")
# In columns. A line as long as this that does not end its sentence was wrapped by the editor.
_WRAPPED = 60


def text_rows(text: str) -> list[Row]:
    if len(_HEADING.findall(text)) > 1:
        return markdown_rows(text)
    rows: list[Row] = []
    previous = ""
    for line in text.split("\n"):
        for row in rows_of(line):
            hangs = rows and rows[-1].is_bullet and _indent(line) > _indent(previous)
            if previous and (_goes_on(rows[-1], row) or (hangs and _is_loose(row))):
                rows[-1] = _extended(rows[-1], row)
            else:
                rows.append(row)
        previous = line if any(map(str.isalnum, line)) and rows else ""
    return rows


def markdown_rows(text: str) -> list[Row]:
    front: list[Row] = []
    if matter := _FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError):
            if "*" not in matter[1]:  # An alias can make a few lines into millions.
                front = _front_rows(yaml.load(matter[1], yaml.BaseLoader))
                text = text[matter.end() :]
    text = _FURTHER_CELL.sub("\u2003", _DIRECTIVE.sub("", _TIGHT_HEADING.sub(r"\1 ", text)))
    text = _GAP.sub(lambda found: found["marker"] or "\u2003", text)
    html = _MARKDOWN.render(_BOLD.sub(r"&#8203;<b>\1</b>", text))
    return front + html_rows(_BARE_TAG.sub(_as_tag_or_text, html))


def _as_tag_or_text(found: re.Match[str]) -> str:
    """Markdown takes the end of `List<Object>` or `vector<int>` for a tag, which would hide it."""
    name = found[1]
    is_tag = name.lower() in lxml.html.defs.tags and not (name.istitle() and len(name) > 2)
    return found[0] if is_tag else f"&lt;{name}&gt;"


def html_rows(html: str) -> list[Row]:
    walk = _Walk()
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    walk.visit(lxml.html.document_fromstring(f"<p></p>{html}".encode(), parser))
    walk.end_block()
    return walk.rows


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_loose(row: Row) -> bool:
    return not row.is_bullet and len(row.cells) == 1 and not dates.period_in(row.text)


def _goes_on(before: Row, row: Row) -> bool:
    if before.text.endswith((",", "，", "、")) and _is_loose(row) and not LABELLED.match(row.text):
        return not kind_of(row.text)
    is_cut = prose.width(before.text) >= _WRAPPED and not prose.ends_sentence(before.text)
    return is_cut and not row.is_bullet and starts_mid_sentence(row.text)


def _extended(before: Row, row: Row) -> Row:
    return replace(before, cells=(*before.cells[:-1], joined(before.cells[-1], row.text)))


def _front_rows(value: object, key: str = "") -> list[Row]:
    if isinstance(value, dict):
        if isinstance(words := value.get("text"), str):
            value = value | {"text": words + after_its_words(words, str(value.get("link")))}
        return [row for name, part in value.items() for row in _front_rows(part, name)]
    if isinstance(value, list):
        return [row for part in value for row in _front_rows(part, key)]
    if key in ("layout", "theme", "link", "newLine", "lang", "tags", "date"):
        return []
    return [replace(row, level=int(key == "name")) for row in html_rows(str(value))]


def _stands_alone(element: HtmlElement) -> bool:
    """A span among others in a div, with no words between them, is one that a style sheet spreads out."""
    parent = element.getparent()
    if element.tag != "span" or parent is None or parent.tag != "div":
        return False
    return not ((parent.text or "") + (element.tail or "")).strip()


class _Walk:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._lines = [""]
        self._bold_lines: set[int] = set()
        self._level, self._is_item = 0, False

    def visit(self, element: HtmlElement, *, is_bold: bool = False, is_in_row: bool = False) -> None:
        tag = str(element.tag)
        if tag in _UNSEEN:
            return
        is_block = tag in _BLOCKS and not is_in_row
        looks = " ".join(element.get(name, "") for name in ("class", "style", "align"))
        is_cell = (
            tag in ("td", "th") or _SET_APART.search(looks) or (self._level and tag in ("code", "small"))
        )
        is_cell = is_cell or _stands_alone(element)
        if is_block:
            self.end_block()
            self._is_item |= tag == "li"
            self._level = int(tag[1]) if re.fullmatch("h[1-6]", tag) else 0
        if tag == "br":
            self._lines.append("")
        elif is_cell:
            self._lines[-1] += "\t"
        if tag == "tr":  # A row of short cells is one line. Otherwise the table is only the page's layout.
            is_in_row = all(len(cell.findall(".//p")) < 2 for cell in element) and not any(
                inner.tag in ("ul", "ol", "br", "table", "h1", "h2", "h3") for inner in element.iter()
            )
        elif tag in ("td", "th") and not is_in_row:
            self.end_block()
        is_bold |= tag in ("b", "strong")
        self._write(element.text, is_bold)
        for child in element:
            self.visit(child, is_bold=is_bold, is_in_row=is_in_row)
            self._write(child.tail, is_bold)
        if tag == "a":
            self._lines[-1] += after_its_words(element.text_content(), element.get("href", ""))
        if is_block:
            self.end_block()
            self._level, self._is_item = 0, False
        elif is_cell:
            self._lines[-1] += "\t"

    def end_block(self) -> None:
        first = len(self.rows)
        for at, line in enumerate(self._lines):
            for row in rows_of(
                line, is_bullet=self._is_item, is_bold=at in self._bold_lines, level=self._level
            ):
                if len(self.rows) > first and _goes_on(self.rows[-1], row):
                    self.rows[-1] = _extended(self.rows[-1], row)
                else:
                    self.rows.append(row)
                self._is_item = False
        self._lines, self._bold_lines = [""], set()

    def _write(self, text: str | None, is_bold: bool) -> None:
        text = re.sub(r"[ \n]+", " ", (text or "").replace("\u200b", ""))
        if is_bold and text.strip() and not any(map(str.isalnum, self._lines[-1])):
            self._bold_lines.add(len(self._lines) - 1)
        self._lines[-1] += text.lstrip(" ") if self._lines[-1].endswith(" ") else text
