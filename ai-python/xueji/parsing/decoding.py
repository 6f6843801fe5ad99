"""Turns the bytes of a text file into canonical text."""

import re
from pathlib import Path

import chardet

from xueji.parsing import refusals
from xueji.text.cleaning import canonical

PDF_SIGNATURE = b"%PDF-"

# Every further candidate is another way to misread a short note, so these are the ones our users meet.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp932", "cp949", "cp1252"),
)
_ASCII = re.compile(rb"[\t\n\r -~]*")
_LEAD_IN = 256


def encoding_of(data: bytes) -> str | None:
    """The name of a codec, or None for binary data."""
    # chardet weighs only the first 256 KB, whatever `max_bytes` says, and ASCII tells it nothing.
    opening = _ASCII.match(data)
    start = max(0, opening.end() - _LEAD_IN) if opening else 0
    return chardet.detect(
        data[start:],
        max_bytes=len(data) or 1,
        include_encodings=_ENCODINGS,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]


def read_text(file: Path) -> str:
    data = file.read_bytes()
    if data.startswith(PDF_SIGNATURE):
        raise refusals.pdf_named_as_text()
    encoding = encoding_of(data)
    if encoding is None:
        raise refusals.binary()
    return canonical(data.decode(encoding, errors="replace"))
