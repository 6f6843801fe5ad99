"""Text and where it is printed. Lengths are in points, from the top left corner with the text upright."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from xueji.parsing import prose


class Style(NamedTuple):
    size: float
    bold: bool = False
    fixed_width: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    """Words side by side on one line."""

    text: str
    left: float
    right: float
    baseline: float
    style: Style
    order: int  # When it was drawn. Most programs draw text in the order in which it is read.

    # Fonts declare their own heights, often wildly, so these go by the type size.
    @property
    def top(self) -> float:
        return self.baseline - 0.7 * self.style.size

    @property
    def bottom(self) -> float:
        return self.baseline + 0.1 * self.style.size

    @property
    def ems(self) -> float:
        return (self.right - self.left) / self.style.size


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    height: float = 0
    runs: list[Run] = field(default_factory=list)
    # Text at right angles to the rest, such as a turned table, with a list for each direction.
    turned: list[list[Run]] = field(default_factory=list)
    has_picture: bool = False
    # Its text could not be had: the page is damaged, or its fonts do not say which characters they draw.
    is_illegible: bool = False


def usual_size(runs: Iterable[Run]) -> float:
    sizes: Counter[float] = Counter()
    for run in runs:
        sizes[run.style.size] += len(run.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def joined(runs: Sequence[Run]) -> Run:
    """One run from several on a line, given from left to right."""
    if len(runs) == 1:
        return runs[0]
    size = usual_size(runs)
    texts = [runs[0].text]
    for before, run in pairwise(runs):
        # Chinese is spread out to fill a line, and set a little apart from letters and digits.
        is_wide = prose.WIDE.match(before.text[-1]) or prose.WIDE.match(run.text[0])
        if run.left - before.right > (0.4 if is_wide else 0.15) * size and before.text[-1] != " ":
            texts.append(" ")
        texts.append(run.text)
    # A bullet or a number is often in another font than the words that it marks.
    worded = [run for run in runs if any(map(str.isalpha, run.text))] or runs
    style = Style(size, all(r.style.bold for r in worded), all(r.style.fixed_width for r in worded))
    baseline = next(run.baseline for run in runs if run.style.size == size)
    right, order = max(run.right for run in runs), min(run.order for run in runs)
    return Run("".join(texts), runs[0].left, right, baseline, style, order)


def bands(runs: Iterable[Run]) -> list[list[Run]]:
    """Parts the runs wherever white space crosses them from side to side. From top to bottom."""
    found: list[list[Run]] = []
    bottom = float("-inf")
    for run in sorted(runs, key=lambda run: run.top):
        if run.top > bottom:
            found.append([])
        found[-1].append(run)
        bottom = max(bottom, run.bottom)
    return found


def on_one_line(one: Run, other: Run) -> bool:
    """Leaves room for superscripts and subscripts."""
    return abs(one.baseline - other.baseline) < 0.55 * max(one.style.size, other.style.size)


def lines(runs: Iterable[Run]) -> list[Run]:
    """Joins all the runs on each line, however far apart. From top to bottom."""
    found: list[list[Run]] = []
    largest = None
    for run in sorted(runs, key=lambda run: run.baseline):
        if largest is None or not on_one_line(largest, run):
            found.append([])
            largest = run
        elif run.style.size > largest.style.size:
            largest = run
        found[-1].append(run)
    return [joined(sorted(line, key=lambda run: run.left)) for line in found]
