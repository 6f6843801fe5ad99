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
    # It also takes a note that opens with BM25 or ID3 for a bitmap or an MP3, so it is not shown that much.
    sample = b"  " + data[start + 2 :] if data[start : start + 2].isalnum() else data[start:]
    return chardet.detect(
        sample,
        max_bytes=len(data) or 1,
        include_encodings=_ENCODINGS,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]


def read_text(file: Path) -> str:
    return decode(file.read_bytes())


def decode(data: bytes) -> str:
    encoding = encoding_of(data)
    if encoding is None:
        raise refusals.binary()
    return canonical(data.decode(encoding, errors="replace"))
