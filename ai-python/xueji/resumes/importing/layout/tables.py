"""Entries in a table, whose labels stand above their columns or, as in a form, before each value."""

import re
from collections.abc import Iterator
from dataclasses import replace

from xueji.resumes.importing.layout.heads import FIELD_LABEL, KEYWORD_LABEL
from xueji.resumes.importing.rows import Row

# Of what no field takes.
_LINE_LABEL = re.compile(
    r"(?:主要|工作|项目|个人|岗位)?(?:工作|描述|简介|职责|内容|成果|业绩)|证明人|离职原因|备注"
    r"|description|details|duties|responsibilities|achievements|grade|results?",
    re.IGNORECASE,
)


def as_heads_and_lines(rows: list[Row]) -> Iterator[Row]:
    """The rows as they would be written with no table. One that only names the columns goes."""
    columns: tuple[str, ...] = ()
    for row in rows:
        cells = row.cells
        if len(cells) > 1 and all(map(_is_label, cells)) and any(map(FIELD_LABEL.fullmatch, cells)):
            columns = cells
        elif len(cells) % 2 == 0 and all(map(_is_label, cells[::2])):
            yield replace(row, cells=tuple(map(_labelled, cells[::2], cells[1::2])))
        elif len(cells) == len(columns):
            named = list(zip(columns, cells, strict=True))
            yield replace(row, cells=tuple(cell for name, cell in named if FIELD_LABEL.fullmatch(name)))
            yield from (Row((_labelled(*one),)) for one in named if not FIELD_LABEL.fullmatch(one[0]))
        else:
            yield row


def _is_label(cell: str) -> bool:
    return any(label.fullmatch(cell) for label in (FIELD_LABEL, KEYWORD_LABEL, _LINE_LABEL))


def _labelled(label: str, value: str) -> str:
    return f"{label}: {value}" if label.isascii() else f"{label}：{value}"
