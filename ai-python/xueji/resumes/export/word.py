"""A sheet as DOCX, in real headings and lists, with no tables or text boxes for a screener to trip on."""

import io
from datetime import UTC, datetime

from docx import Document
from docx.document import Document as WordFile
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml.ns import qn
from docx.shared import Inches, Length, Mm, Pt, RGBColor

from xueji.resumes.export.sheet import Entry, Sheet

_PAPERS = {"a4": (Mm(210), Mm(297)), "letter": (Inches(8.5), Inches(11))}
_MARGIN = Mm(18)
_ACCENTS = {"classic": "1B1D21", "modern": "0D6E66", "compact": "1F3F73"}
# Each style's size, and the space before and after it, in points.
_STYLES = {"Normal": (10, 0, 2), "List Bullet": (10, 0, 2), "Title": (22, 0, 6), "Heading 1": (12, 12, 3)}


def docx(sheet: Sheet) -> bytes:
    file = Document()
    _set_up(file, sheet)
    if sheet.photo:
        file.add_picture(io.BytesIO(sheet.photo), width=Mm(22))
    file.add_paragraph(sheet.name, "Title")
    for text in filter(None, (sheet.label, " | ".join(item.label + item.text for item in sheet.contacts))):
        file.add_paragraph(text)
    for section in sheet.sections:
        file.add_heading(section.title)
        for entry in section.entries:
            _add_entry(file, entry, Length(_PAPERS[sheet.style.paper][0] - 2 * _MARGIN))
    saved = io.BytesIO()
    file.save(saved)
    return saved.getvalue()


def _set_up(file: WordFile, sheet: Sheet) -> None:
    about, page = file.core_properties, file.sections[0]
    about.title, about.author, about.comments = sheet.title[:255], sheet.name[:255], ""
    about.created = about.modified = datetime.now(UTC)  # The library's template says 2013.
    page.page_width, page.page_height = _PAPERS[sheet.style.paper]
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    for name, (size, before, after) in _STYLES.items():
        style = file.styles[name]
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()  # A theme's font would win over one that is named.
        fonts.set(qn("w:eastAsia"), "Microsoft YaHei")
        style.font.name, style.font.size = "Calibri", Pt(size)
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
        style.paragraph_format.line_spacing, style.paragraph_format.keep_together = 1.05, True
        if name in ("Title", "Heading 1"):
            style.font.color.rgb = RGBColor.from_string(_ACCENTS[sheet.style.template])


def _add_entry(file: WordFile, entry: Entry, width: Length) -> None:
    paragraphs = []
    for is_first, start, end in ((True, entry.name, entry.period), (False, entry.role, entry.place)):
        if start or end:
            paragraphs.append(head := file.add_paragraph())
            head.paragraph_format.space_before = Pt(5 if is_first else 0)
            head.paragraph_format.tab_stops.add_tab_stop(width, WD_TAB_ALIGNMENT.RIGHT)
            head.add_run(start).bold = is_first
            head.add_run(end and f"\t{end}")
    head_count = len(paragraphs)
    for item in entry.items:
        paragraphs.append(line := file.add_paragraph(style="List Bullet" if item.is_bullet else None))
        if item.label:
            line.add_run(item.label).bold = True
        line.add_run(item.text)
    for paragraph in paragraphs[: -1 if entry.stays_whole else head_count + 1]:
        paragraph.paragraph_format.keep_with_next = True
