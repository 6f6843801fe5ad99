"""CSV and its kin. Values stay as they are typed, so no date or decimal comma is ever guessed at."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from xueji.parsing import refusals
from xueji.parsing.decoding import read_text
from xueji.parsing.document import Context, Document
from xueji.parsing.sheets.grid import Book, Row
from xueji.runtime.limits import DOCUMENT_BYTES

# The rarer a mark is in ordinary values, the earlier it comes, and a full tie goes to it.
_DELIMITERS = "\t;|,，"
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.I)
# A first row with every cell in quotes shows its delimiter, whatever the cells below it hold.
_QUOTED_ROW = re.compile(r'"(?>[^"\n]|"")*+"(?=([\t;|,]))(?>\1"(?>[^"\n]|"")*+"){2,}+\n')
# How exports keep Excel from dropping leading zeros.
_AS_TEXT = re.compile(r'="([^"]*)"')
# A tab between two values. Exports also pad a value with one, beside the real delimiter.
_PARTING_TAB = re.compile(r'[^\s,;|"]"? *+\t\s*+"?[^\s,;|"]')
# The first mark of a row that is not quoted, not a decimal comma, and not followed by a space as in prose.
_FIRST_MARK = re.compile(r'(?>"[^"]*"|\b\d+,\d+\b|[,;] |[^\t;|,])*+(.)')
# A cell that opens with a quote. It is quoted if it closes at its end, and takes in no other row's tabs.
_TABBED_QUOTE = re.compile(
    r'(?<![^\t\n]) *+(?:"(?:(?!\t")(?>[^"\n]|"")*+"|(?>[^"\t\n]|""|\n\t*)*+") *(?![^\t\n])|("[^\t\n]*))'
)
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 200_000

csv.field_size_limit(DOCUMENT_BYTES)


def read(file: Path, context: Context) -> Document:
    book = Book(context)
    fill(book, file)
    return book.writer.finish(context)


def fill(book: Book, file: Path) -> None:
    text = read_text(file)
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = _delimiter(text[:_SAMPLE_CHARACTERS])
    book.add_sheet(None, _rows(text, delimiter))


def _delimiter(sample: str) -> str:
    if quoted := _QUOTED_ROW.match(sample):
        return quoted[1]
    lines = list(islice(filter(str.strip, sample.split("\n")), _SAMPLE_ROWS))
    if 2 * sum(_PARTING_TAB.search(line) is not None for line in lines) > len(lines):
        return "\t"
    firsts = Counter(first[1] for line in lines if (first := _FIRST_MARK.match(line)))
    # A title's comma must not outvote a mark that every other row has.
    is_titled = len(lines) > 2 and ";" not in lines[0] and all(";" in line for line in lines[1:])
    rows = sample.lstrip().partition("\n")[2] if is_titled and firsts[";"] >= len(lines) - 1 else sample
    return max(_DELIMITERS, key=lambda mark: (_evenness(rows, mark), firsts[mark]))


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    if delimiter == "\t":  # Excel quotes such cells, but most programs write a quote as any other character.
        text = _TABBED_QUOTE.sub(lambda cell: _quoted(cell[1]) if cell[1] else cell[0], text)
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _evenness(text: str, delimiter: str) -> int:
    """How many rows it cuts into the same number of cells. `csv.Sniffer` is thrown by a title line."""
    widths = Counter(len(record) for record in islice(_records(text, delimiter), _SAMPLE_ROWS))
    even = max((count for width, count in widths.items() if width > 1), default=0)
    is_only_prose = delimiter != "," and even <= widths[1] and even < 3
    return -1 if is_only_prose or (delimiter == "，" and widths[1] > even / 4) else even


def _until_runaway_quote(text: str, delimiter: str) -> str:
    """A quote that runs over rows and ends inside a cell was never closed: it only met the next one."""
    mark = re.escape(delimiter)
    for cell in re.finditer(rf'(?<![^{mark}\n]) *+"((?>[^"]|"")*+)"([^{mark}\n]*)', text):
        if "\n" in cell[1] and cell[2].strip():
            return text[: cell.start(1)]
    return text


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    if delimiter != "\t" and '"' in text:
        text = _until_runaway_quote(text, delimiter)
    # A quote that is never closed swallows all that follows, and so this last line too.
    last: list[str] = []
    number = 0
    for number, last in enumerate(_records(f"{text}\n\0", delimiter), 1):
        cells = (typed[1] if (typed := _AS_TEXT.fullmatch(cell)) else cell.strip(" \0") for cell in last)
        yield number, dict(enumerate(cells, 1))
    if last != ["\0"]:
        raise refusals.unclosed_quote(number)
