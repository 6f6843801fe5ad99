"""Reads the text that a page draws, with its places and styles."""

import ctypes
import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
from pypdfium2 import raw

from xueji.parsing import prose
from xueji.parsing.pdf.characters import ordinary
from xueji.parsing.pdf.page import Page, Run, Style, joined, on_one_line

# PDFium puts this in place of a hyphen at the end of a line, and no line end after it.
_HYPHEN = "\x02"
# Asking about each character is slow, so we ask about the two ends of a word or of a few Chinese characters.
_WORD = re.compile(r"((?:[^\s\x02]{1,16}\x02?|\x02))( ?)")
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi\b|-medi[A-Z]|cmbx|sfbx|cmb10|simhei", re.IGNORECASE)
_FIXED_WIDTH = re.compile(rb"mono(?!type)|courier|consol|menlo|monaco|monl|cmtt|sftt|code", re.IGNORECASE)
_PLAUSIBLE_WORD = re.compile(r"[A-Za-z][a-z]*[aeiouy][a-z]*\W*")
# In ems. Narrower than any gap between columns, and wider than nearly all between words.
WORD_GAP = 0.85
_MARKER_GAP = 4
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*\.?")
_SLANTED = -1
# More shapes than rules and frames account for: a drawing, or text turned into outlines.
_DRAWING_SHAPES = 50


def read_page(pdf: pdfium.PdfDocument, number: int) -> Page:
    try:
        with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as text_page:
            layer = _Layer(page, text_page)
            directions, has_picture = layer.words(), _has_picture(page)
    except pdfium.PdfiumError:
        return Page(number, is_illegible=True)
    if layer.is_garbled:
        return Page(number, is_illegible=True)
    if not directions:
        return Page(number, has_picture=has_picture)
    # Text at a slant is a watermark, unless most of the page is like that.
    main, *others = sorted(directions, key=lambda turns: (turns == _SLANTED, -len(directions[turns])))
    if len(directions.get(_SLANTED, ())) > 10 * len(directions[main]):
        main, others = _SLANTED, [main, *others]
    turned = [_runs(directions[turns]) for turns in others if turns != _SLANTED]
    return Page(number, layer.height(main), _runs(directions[main]), turned, has_picture)


class _Layer:
    def __init__(self, page: pdfium.PdfPage, text_page: pdfium.PdfTextPage) -> None:
        self._handle = text_page.raw
        self._left, self._bottom, self._right, self._top = page.get_bbox()
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._font_name = ctypes.create_string_buffer(256)
        self._styles: dict[int, tuple[Style, int]] = {}
        self.is_garbled = False

    def height(self, turns: int) -> float:
        return float(self._right - self._left if turns in (1, 3) else self._top - self._bottom)

    def words(self) -> dict[int, list[Run]]:
        """By how many quarter turns they lie from the page's own axis."""
        # The text that PDFium gives in one piece omits characters, so its offsets cannot be trusted.
        codes = (
            raw.FPDFText_GetUnicode(self._handle, i) for i in range(raw.FPDFText_CountChars(self._handle))
        )
        text = "".join([chr(code) if code <= sys.maxunicode else "\0" for code in codes])
        matches = list(_WORD.finditer(text))
        self.is_garbled = self._are_garbled(matches)
        directions = defaultdict(list)
        for match in matches:
            for turns, word in self._placed(match[0].replace(_HYPHEN, "-"), match.start(), match.end(1) - 1):
                directions[turns].append(word)
        return directions

    def _are_garbled(self, words: list[re.Match[str]]) -> bool:
        """Without a map PDFium gives a font's own codes, which are right only if they happen to be ASCII."""
        sample = words[:: len(words) // 40 + 1]
        unmapped = [word[1] for word in sample if raw.FPDFText_HasUnicodeMapError(self._handle, word.start())]
        plausible = sum(_PLAUSIBLE_WORD.fullmatch(word) is not None for word in unmapped)
        return len(unmapped) > 0.7 * len(sample) and plausible < 0.2 * len(unmapped)

    def _placed(self, text: str, first: int, last: int) -> Iterator[tuple[int, Run]]:
        style, turns = self._style(first)
        left, right, baseline = self._place(first, turns)
        if last > first:
            last_left, last_right, last_baseline = self._place(last, turns)
            is_whole = abs(last_baseline - baseline) < 0.1 * style.size and last_left >= left - style.size
            if not is_whole and turns != _SLANTED:
                half = (last - first + 1) // 2
                yield from self._placed(text[:half], first, first + half - 1)
                yield from self._placed(text[half:], first + half, last)
                return
            right = max(right, last_right)
        if 0 <= baseline <= self.height(turns) + style.size:  # Else it is cropped away.
            yield turns, Run(text, left, right, baseline, style, first)

    def _place(self, index: int, turns: int) -> tuple[float, float, float]:
        """A character's left, right and baseline, once the page is turned so that it stands upright."""
        box, x, y = self._box, self._x, self._y
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        raw.FPDFText_GetCharOrigin(self._handle, index, x, y)
        match turns:
            case 1:
                return y.value - self._bottom, box.top - self._bottom, x.value - self._left
            case 2:
                return self._right - x.value, self._right - box.left, y.value - self._bottom
            case 3:
                return self._top - y.value, self._top - box.bottom, self._right - x.value
        return x.value - self._left, box.right - self._left, self._top - y.value

    def _style(self, index: int) -> tuple[Style, int]:
        drawn = raw.FPDFText_GetTextObject(self._handle, index)
        key = ctypes.addressof(drawn.contents) if drawn else 0
        if key not in self._styles:
            matrix = self._matrix
            raw.FPDFText_GetMatrix(self._handle, index, matrix)
            # The scale across the line, which a slant for false italics does not change.
            scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
            size = abs(raw.FPDFText_GetFontSize(self._handle, index)) * scale
            self._font_name.value = b""
            raw.FPDFText_GetFontInfo(self._handle, index, self._font_name, len(self._font_name), None)
            name = self._font_name.value.rpartition(b"+")[2]
            # Chinese fonts seldom have a bold, so word processors stroke their outlines.
            is_stroked = raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
            bold = is_stroked or _BOLD.search(name) is not None
            style = Style(max(1, round(size * 2) / 2), bold, _FIXED_WIDTH.search(name) is not None)
            turns = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
            self._styles[key] = style, round(turns) % 4 if abs(turns - round(turns)) < 0.1 else _SLANTED
        return self._styles[key]


def _runs(words: list[Run]) -> list[Run]:
    groups: list[list[Run]] = []
    for word in words:
        if groups and _follows(groups[-1], word):
            groups[-1].append(word)
        else:
            groups.append([word])
    runs = map(joined, groups)
    return [replace(run, text=text) for run in runs if (text := ordinary(run.text))]


def _follows(group: list[Run], word: Run) -> bool:
    last = group[-1]
    if word.left < last.left or not on_one_line(last, word):
        return False
    gap = (word.left - last.right) / max(last.style.size, word.style.size)
    if gap < WORD_GAP:
        return True
    if len(group) > 1 or gap > _MARKER_GAP:
        return False
    opening = ordinary(last.text)
    return bool(
        prose.LIST_MARKER.fullmatch(opening + " ") or (gap < 2 and _SECTION_NUMBER.fullmatch(opening))
    )


def _has_picture(page: pdfium.PdfPage) -> bool:
    """Whether something is drawn that could hold text. A logo is too small to."""
    width, height = page.get_size()
    area, shapes = 0.0, 0
    for index in range(raw.FPDFPage_CountObjects(page.raw)):
        drawn = raw.FPDFPage_GetObject(page.raw, index)
        kind = raw.FPDFPageObj_GetType(drawn)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            shapes += 1
        elif kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM):
            left, bottom, right, top = bounds = [ctypes.c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(drawn, *bounds)
            area += (right.value - left.value) * (top.value - bottom.value)
        if shapes > _DRAWING_SHAPES or area > 0.05 * width * height:
            return True
    return False
