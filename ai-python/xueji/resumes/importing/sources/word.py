"""DOCX. Templates lay a resume out with tables and floating text boxes, which are read as the eye would."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from xueji.parsing import archives, refusals
from xueji.parsing.archives import Archive, Element, attribute, name_of
from xueji.parsing.office.numbering import setting, whole_number
from xueji.parsing.office.relationships import addresses, related
from xueji.parsing.office.word_styles import Styles, is_on
from xueji.parsing.office.word_text import Extras, children, words
from xueji.resumes import limits
from xueji.resumes.importing import dates
from xueji.resumes.importing.layout.titles import kind_of
from xueji.resumes.importing.rows import Row, rows_of
from xueji.resumes.importing.sources import hyperlinks
from xueji.resumes.importing.sources.columns import Piece, in_columns

_EMUS_A_POINT = 12_700
_USUAL_HALF_POINTS = 21
# A box is placed from the paragraph that it is anchored in, and an empty one is about this tall.
_LINE_POINTS = 15.6
_MARGIN_POINTS = 72


def word_rows(file: Path) -> list[Row]:
    with archives.opened(file) as archive:
        if (
            sum(one.file_size for one in archive.members.infolist() if one.filename.endswith(".xml"))
            > limits.FILE_BYTES
        ):
            raise limits.too_long()
        part = next(iter(related(archive, "", "officeDocument").values()), "word/document.xml")
        if (body := archive.xml(part).find("{*}body")) is None:
            raise refusals.damaged()
        reader = _Reader(Styles(next(iter(_parts(archive, part, "styles")), None)))
        above, below = (
            list(dict.fromkeys(row for margin in _parts(archive, part, kind) for row in reader.rows(margin)))
            for kind in ("header", "footer")
        )
        rows = reader.rows(body)
        links = list(hyperlinks.in_word(body, addresses(archive, part)))
    rows = [row for row in above + below if any(map(str.isalpha, row.text))] + rows
    sizes = Counter[float]()
    for row in rows:
        sizes[row.size] += len(row.text)
    usual = max(sizes, key=sizes.__getitem__, default=1)
    return hyperlinks.with_addresses([replace(row, size=round(row.size / usual, 2)) for row in rows], links)


def _parts(archive: Archive, part: str, kind: str) -> list[Element]:
    return [archive.xml(name) for name in related(archive, part, kind).values() if name in archive.names]


class _Reader:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles

    def rows(self, container: Element) -> list[Row]:
        rows: list[Row] = []
        boxes: list[Piece[list[Row]]] = []
        top = 0.0
        for element in children(container, "p", "tbl"):
            extras = Extras()
            found = self._paragraph(element, extras) if name_of(element) == "p" else self._table(element)
            boxes += [self._box(box, top) for box in extras.text_boxes]
            top += _LINE_POINTS
            if found:
                rows += _in_order(boxes) + found
                boxes = []
        return rows + _in_order(boxes)

    def _paragraph(self, paragraph: Element, extras: Extras) -> list[Row]:
        text, style = words(paragraph, extras), self._styles.name(paragraph)
        runs = [run for run in children(paragraph, "r") if any(map(str.isalpha, run.findtext("{*}t") or ""))]
        first = runs[0] if runs else None
        return rows_of(
            text,
            is_bullet=self._styles.inherited(paragraph, "numPr/numId") not in (None, "0"),
            is_bold=first is not None
            and (is_on(first.find("{*}rPr"), "b") or setting(first, "rPr/rStyle") == "Strong"),
            size=max(whole_number(setting(first, "rPr/sz"), _USUAL_HALF_POINTS), 1)
            * (2 if style == "title" else 1),
            level=self._styles.heading_level(paragraph) or 0,
        )

    def _table(self, table: Element) -> list[Row]:
        rows: list[Row] = []
        for line in children(table, "tr"):
            cells = [_dates_joined(found) for cell in children(line, "tc") if (found := self.rows(cell))]
            # Cells of one line each are read across, up to the first that has more.
            across = [cell[0] for cell in takewhile(lambda cell: len(cell) == 1, cells)]
            if len(across) > 1:
                texts = tuple(text for row in across for text in row.cells)
                rows.append(replace(across[0], cells=texts, is_bold=any(row.is_bold for row in across)))
                rows += [row for cell in cells[len(across) :] for row in cell]
            elif len(cells) == 2 and all(any(kind_of(row.text) for row in cell) for cell in cells):
                rows += _side_by_side(*cells)
            else:
                rows += [row for cell in cells for row in cell]
        return rows

    def _box(self, box: Element, top: float) -> Piece[list[Row]]:
        rows = self.rows(box)
        anchor = next(box.iterancestors("{*}anchor"), None)
        left, width = _offset(anchor, "H"), _points(_find(anchor, "extent"), "cx")
        is_on_page = attribute(_find(anchor, "positionV"), "relativeFrom") in ("page", "margin")
        top = _offset(anchor, "V") + (0 if is_on_page else top)
        shape, group = (next(box.iterancestors(f"{{*}}{name}"), None) for name in ("wsp", "wgp"))
        inner, outer = _find(shape, "spPr/xfrm"), _find(group, "grpSpPr/xfrm")
        if inner is not None and outer is not None:  # In a group, which has units of its own.
            across, down = (
                _points(_find(outer, "ext"), side) / (_points(_find(outer, "chExt"), side) or 1)
                for side in ("cx", "cy")
            )
            left += across * (_points(_find(inner, "off"), "x") - _points(_find(outer, "chOff"), "x"))
            top += down * (_points(_find(inner, "off"), "y") - _points(_find(outer, "chOff"), "y"))
            width = across * _points(_find(inner, "ext"), "cx")
        is_title = bool(rows) and kind_of(rows[0].text) is not None
        # Boxes are drawn wider than their text, and often overlap the next column.
        return Piece(left, left + 0.8 * width, top, is_title, rows)


def _dates_joined(cell: list[Row]) -> list[Row]:
    """In a narrow cell, people break a period over two or three lines."""
    whole = " ".join(row.text for row in cell)
    return [replace(cell[0], cells=(whole,))] if len(cell) > 1 and dates.is_only_dates(whole) else cell


def _side_by_side(*cells: list[Row]) -> list[Row]:
    """Whichever column the name is in, it comes before the titles of both."""
    starts = [next(at for at, row in enumerate(cell) if kind_of(row.text)) for cell in cells]
    parts = [(cell[:start], cell[start:]) for cell, start in zip(cells, starts, strict=True)]
    return [row for side in zip(*parts, strict=True) for rows in side for row in rows]


def _in_order(boxes: list[Piece[list[Row]]]) -> list[Row]:
    main, aside = in_columns([box for box in boxes if box.content], is_first_page=True)
    return [row for block in main + aside for box in block for row in box.content]


def _find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("/".join(f"{{*}}{name}" for name in path.split("/")))


def _number(text: str | None) -> float:
    return int(text) / _EMUS_A_POINT if text and text.removeprefix("-").isdecimal() and len(text) < 16 else 0


def _points(element: Element | None, name: str) -> float:
    return _number(attribute(element, name))


def _offset(anchor: Element | None, axis: str) -> float:
    """From the margin."""
    position, offset = _find(anchor, f"position{axis}"), _find(anchor, f"position{axis}/posOffset")
    from_edge = attribute(position, "relativeFrom") == "page"
    return _number(offset.text if offset is not None else None) - _MARGIN_POINTS * from_edge
