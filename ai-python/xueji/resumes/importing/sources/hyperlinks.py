"""A profile is often printed as `LinkedIn` or a bare handle, and its address is only behind the words."""

import ctypes
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import pypdfium2 as pdfium
from pypdfium2 import raw

from xueji.parsing.archives import Element, attribute
from xueji.resumes.document import LONGEST_FIELD
from xueji.resumes.importing.layout import titles
from xueji.resumes.importing.rows import Row, rows_of

# The words and the address.
Link = tuple[str, str]

_MOST = 30
_ADDRESS_LIKE = re.compile(r"@|\w\.\w{2}")


def in_pdf(page: pdfium.PdfPage) -> Iterator[Link]:
    text, at, link, box = page.get_textpage(), ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    while at.value < _MOST and raw.FPDFLink_Enumerate(page, at, link):
        address, action = ctypes.create_string_buffer(LONGEST_FIELD), raw.FPDFLink_GetAction(link)
        raw.FPDFAction_GetURIPath(page.pdf, action, address, LONGEST_FIELD)
        if raw.FPDFLink_GetAnnotRect(link, box):
            bottom, top = sorted((box.bottom, box.top))
            words = text.get_text_bounded(box.left, bottom, box.right, top)
            yield words, address.value.decode(errors="replace")


def in_word(body: Element, targets: dict[str, str]) -> Iterator[Link]:
    for link in islice(body.iter("{*}hyperlink"), _MOST):
        words = "".join(part.text or "" for part in link.iter("{*}t"))
        yield words, targets.get(attribute(link, "id") or "", "")


def after_its_words(words: str, address: str) -> str:
    """What to write there. Nothing if they are an address already, or if it is not of the web or of email."""
    if _ADDRESS_LIKE.search(words) or not re.fullmatch(r"(?:https?://|mailto:)\S+", address):
        return ""
    return f" ({address.removeprefix('mailto:')})"


def with_addresses(rows: list[Row], links: list[Link]) -> list[Row]:
    """Among the personal details, writes each link's address after its words, as the reader of HTML does."""
    personal = {row for part in titles.parts(rows) if part.kind == "basics" for row in part.rows}
    cells = {at: "\t".join(row.cells) for at, row in enumerate(rows) if row in personal}
    for printed, address in links:
        words = " ".join(row.text for row in rows_of(printed))
        if not words or not (added := after_its_words(words, address)):
            continue
        alone = re.compile(rf"(?<![^\s|｜:：]){re.escape(words)}(?=$|\t| ?[|｜•·])")
        for at, text in cells.items():
            if found := alone.search(text):
                cells[at] = text[: found.end()] + added + text[found.end() :]
                break
    return [
        replace(row, cells=tuple(cells[at].split("\t"))) if at in cells else row
        for at, row in enumerate(rows)
    ]
