"""Puts a page's runs in reading order.

The page is cut into bands from top to bottom, and bands into columns from left to right. Places alone cannot
tell columns from a table, so the drawing order decides which bands belong together: a column is drawn to
its foot before the next one starts, and a table row by row.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from xueji.parsing import prose
from xueji.parsing.pdf.page import Run, bands, lines, on_one_line

_GUTTER = 0.3  # In ems, on each side of a run.
_PROSE_EMS = 9
_TALLEST_CELL = 8  # In lines.
_DEEPEST = 4
_ORDER = attrgetter("order")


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
    first: Run  # In drawing order.
    last: Run

    @classmethod
    def of(cls, band: list[Run]) -> "_Group":
        reaches = [(r.left - _GUTTER * r.style.size, r.right + _GUTTER * r.style.size) for r in band]
        return cls(band, _union(reaches), min(band, key=_ORDER), max(band, key=_ORDER))

    def shares_gutter(self, other: "_Group") -> bool:
        return len(_union(self.stretches + other.stretches)) > 1

    def absorb(self, other: "_Group") -> None:
        self.runs += other.runs
        self.stretches = _union(self.stretches + other.stretches)
        self.first = min(self.first, other.first, key=_ORDER)
        self.last = max(self.last, other.last, key=_ORDER)

    def column_of(self, run: Run) -> int:
        return bisect_right(self.stretches, (run.left, math.inf))

    def columns(self) -> list[list[Run]]:
        return [list(runs) for _, runs in groupby(sorted(self.runs, key=self.column_of), self.column_of)]


def reading_order(runs: list[Run], depth: int = 0) -> Iterator[Line | Row]:
    margin = _margin(runs)
    for groups in _aligned(_drawn_together(runs)):
        if len(groups) > 1:
            whole = _Group.of([run for group in groups for run in group.runs])
            groups = [whole] if _is_prose_in_columns(whole) else groups
        for group in groups:
            if depth == _DEEPEST or _is_one_column(group, is_alone=len(groups) == 1):
                yield from (Line(line, margin) for line in lines(group.runs))
            elif _is_too_much_for_cells(_stays(group)) or _is_prose_in_columns(group):
                for column in group.columns():
                    yield from reading_order(column, depth + 1)
            else:
                yield from _rows(group)


def _is_one_column(group: _Group, *, is_alone: bool) -> bool:
    """Code has gaps that line up, and so may one loosely justified line."""
    if len(group.stretches) == 1 or all(run.style.fixed_width for run in group.runs):
        return True
    return is_alone and all(on_one_line(group.first, run) for run in group.runs)


def _margin(runs: list[Run]) -> float:
    """Overlooks the odd line that overruns."""
    rights = sorted((run.right for run in runs if run.ems >= _PROSE_EMS), reverse=True)
    return rights[len(rights) // 10] if rights else math.inf


def _union(stretches: list[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for left, right in sorted(stretches):
        if merged and left <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], right)
        else:
            merged.append((left, right))
    return merged


def _drawn_together(runs: list[Run]) -> list[_Group]:
    groups: list[_Group] = []
    for band in bands(runs):
        group = _Group.of(band)
        while groups and _belong_together(groups[-1], group):
            groups[-1].absorb(group)
            group = groups.pop()
        groups.append(group)
    return groups


def _belong_together(upper: _Group, lower: _Group) -> bool:
    if not upper.shares_gutter(lower):
        return False
    if lower.first.order < upper.last.order:  # The pen went back up, to another column or cell.
        return True
    if not _is_next_line(upper.last, lower.first):
        return False
    # One cell has more lines than its neighbours, and sticks out below the row or above it.
    if len(lower.stretches) == 1:
        return lower.first.left > upper.stretches[0][1]
    return (
        len(upper.stretches) == 1
        and lower.last.baseline < lower.first.baseline - 0.3 * lower.first.style.size
    )


def _is_next_line(above: Run, below: Run) -> bool:
    is_under = below.left < above.right and above.left < below.right and not on_one_line(above, below)
    return is_under and 0 < below.baseline - above.baseline < 2 * above.style.size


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


def _stays(group: _Group) -> list[list[Run]]:
    """The lines that were drawn each time that the pen came to a column."""
    return [lines(stay) for _, stay in groupby(sorted(group.runs, key=_ORDER), group.column_of)]


def _is_too_much_for_cells(stays: list[list[Run]]) -> bool:
    holds_list = any(sum(bool(prose.LIST_MARKER.match(line.text)) for line in stay) > 1 for stay in stays)
    # Columns may be only a few lines tall, at the foot of a page or the end of a text.
    all_wrap = all(len(stay) > 1 and stay[0].ems >= _PROSE_EMS for stay in stays)
    return holds_list or all_wrap or max(map(len, stays)) > _TALLEST_CELL


def _rows(group: _Group) -> Iterator[Row]:
    cells: list[list[Run]] = []
    for run in sorted(group.runs, key=_ORDER):
        if cells and _is_next_line(cells[-1][-1], run):
            cells[-1].append(run)
        else:
            cells.append([run])
    if len(cells) == len(group.stretches):  # One to a column, in whatever order they were drawn.
        cells.sort(key=lambda cell: cell[0].left)
    row: list[list[Run]] = []
    for cell in cells:
        if row and cell[0].left < row[-1][0].left:
            yield Row(row)
            row = []
        row.append(cell)
    yield Row(row)
