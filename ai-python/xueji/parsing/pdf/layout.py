"""Puts a page's runs in reading order.

The page is cut into bands from top to bottom, and bands into columns from left to right. Places alone cannot
tell columns from a table, so the drawing order decides which bands belong together: a column is drawn to
its foot before the next one starts, and a table row by row.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from xueji.parsing import prose
from xueji.parsing.pdf.page import Run, bands, lines

_GUTTER = 0.3  # In ems, on each side of a run.
_PROSE_EMS = 9
_TALLEST_CELL = 8  # In lines.
_DEEPEST = 4


@dataclass(frozen=True, slots=True)
class Line:
    run: Run
    margin: float  # How far to the right the lines of its column reach.


@dataclass(frozen=True, slots=True)
class Row:
    cells: list[list[Run]]  # The lines of each.


@dataclass(slots=True)
class _Group:
    """Consecutive bands, and the stretches from side to side that their text covers."""

    runs: list[Run]
    stretches: list[tuple[float, float]]
    first: int
    last: int

    @classmethod
    def of(cls, band: list[Run]) -> "_Group":
        reaches = [(r.left - _GUTTER * r.style.size, r.right + _GUTTER * r.style.size) for r in band]
        return cls(band, _union(reaches), min(run.order for run in band), max(run.order for run in band))

    def shares_gutter(self, other: "_Group") -> bool:
        return len(_union(self.stretches + other.stretches)) > 1

    def absorb(self, other: "_Group") -> None:
        self.runs += other.runs
        self.stretches = _union(self.stretches + other.stretches)
        self.first, self.last = min(self.first, other.first), max(self.last, other.last)

    def column_of(self, run: Run) -> int:
        return next(index for index, (_, right) in enumerate(self.stretches) if run.left <= right)

    def columns(self) -> list[list[Run]]:
        return [list(runs) for _, runs in groupby(sorted(self.runs, key=self.column_of), self.column_of)]


def reading_order(runs: list[Run], depth: int = 0) -> Iterator[Line | Row]:
    margin = _margin(runs)
    for groups in _aligned(_drawn_together(runs)):
        whole = _Group.of([run for group in groups for run in group.runs])
        if _is_prose_in_columns(whole):
            groups = [whole]
        for group in groups:
            is_one_line = len(groups) == 1 and len(lines(group.runs)) == 1
            is_code = all(run.style.fixed_width for run in group.runs)
            if len(group.stretches) == 1 or is_one_line or is_code or depth == _DEEPEST:
                yield from (Line(line, margin) for line in lines(group.runs))
            elif _is_prose_in_columns(group) or any(map(_overflows_cell, _cells(group))):
                for column in group.columns():
                    yield from reading_order(column, depth + 1)
            else:
                yield from _rows(group)


def _margin(runs: list[Run]) -> float:
    """Overlooks the odd line that overruns."""
    rights = sorted((run.right for run in runs if run.ems >= _PROSE_EMS), reverse=True)
    return rights[len(rights) // 10] if rights else float("inf")


def _union(stretches: list[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for left, right in sorted(stretches):
        if merged and left <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], right)
        else:
            merged.append((left, right))
    return merged


def _drawn_together(runs: list[Run]) -> list[_Group]:
    """Joins a band to those above it if the pen went back up to them, beside it."""
    groups: list[_Group] = []
    for band in bands(runs):
        group = _Group.of(band)
        while groups and group.first < groups[-1].last and groups[-1].shares_gutter(group):
            groups[-1].absorb(group)
            group = groups.pop()
        groups.append(group)
    return groups


def _aligned(groups: list[_Group]) -> Iterator[list[_Group]]:
    """Gathers the groups that one gutter runs down: a table, or columns that were drawn across."""
    gathered: list[_Group] = []
    stretches: list[tuple[float, float]] = []
    for group in groups:
        both = _union(stretches + group.stretches)
        if gathered and min(len(stretches), len(both)) == 1:
            yield gathered
            gathered, both = [], group.stretches
        gathered.append(group)
        stretches = both
    if gathered:
        yield gathered


def _is_prose_in_columns(group: _Group) -> bool:
    return len(group.stretches) > 1 and all(_is_prose(lines(column)) for column in group.columns())


def _is_prose(column: list[Run]) -> bool:
    """Most lines of prose fill their column and break off in mid-sentence, yet sentences do end in it."""
    width = max(line.right for line in column) - min(line.left for line in column)
    full = [line for line in column if line.ems >= _PROSE_EMS and line.right - line.left > 0.75 * width]
    broken = sum(not prose.ends_sentence(line.text) for line in full)
    has_sentences = any(mark in line.text for line in column for mark in ".。?？!！")
    return broken >= 2 and 2 * broken >= len(column) and has_sentences


def _cells(group: _Group) -> list[list[Run]]:
    """What was drawn in each stay in a column."""
    drawn = sorted(group.runs, key=lambda run: run.order)
    return [lines(cell) for _, cell in groupby(drawn, group.column_of)]


def _overflows_cell(cell: list[Run]) -> bool:
    items = sum(prose.LIST_MARKER.match(line.text) is not None for line in cell)
    return len(cell) > _TALLEST_CELL or items > 1


def _rows(group: _Group) -> Iterator[Row]:
    cells = _cells(group)
    if len(cells) == len(group.stretches):
        cells.sort(key=lambda cell: cell[0].left)
    row: list[list[Run]] = []
    for cell in cells:
        if row and cell[0].left < row[-1][0].left:
            yield Row(row)
            row = []
        row.append(cell)
    yield Row(row)
