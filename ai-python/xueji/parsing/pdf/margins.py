"""Removes running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from xueji.parsing.pdf.page import Page, Run, bands

_MARGIN = 0.125  # Of the page's height. TeX prints its page numbers further in, so those get twice as much.
_MARGIN_LINES = 3
_NEARBY_PAGES = 4  # Headers change with the chapter, and alternate between left and right pages.
_NUMBER = re.compile(r"\d{1,6}")
_PAGE_NUMBER = re.compile(
    r"[-–—·\[(]?(?:[Pp]age|第)?(?:\d{1,3}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))页?"
    r"(?:(?:/|of|[,，/]?共)\d{1,4}页?)?[-–—·\])]?"
)

# A text without its numbers, and the numbers: one of them may be counted from the page's own.
_Signature = tuple[str, int | None, tuple[int, ...]]


def without_margins(pages: list[Page], body_size: float) -> list[Page]:
    candidates = {page.number: list(_edges(page, body_size)) for page in pages}
    baselines: defaultdict[tuple[_Signature, int], list[float]] = defaultdict(list)
    for number, edges in candidates.items():
        for run in (run for edge in edges for run in edge):
            for signature in _signatures(run, number):
                baselines[signature, number].append(run.baseline)

    def repeats(run: Run, number: int) -> bool:
        return any(
            abs(baseline - run.baseline) < run.style.size
            for signature in _signatures(run, number)
            for other in range(number - _NEARBY_PAGES, number + _NEARBY_PAGES + 1)
            if other != number
            for baseline in baselines.get((signature, other), ())
        )

    trimmed = []
    for page in pages:
        running: set[Run] = set()
        for edge in candidates[page.number]:
            for band in bands(edge):
                numbers = [run for run in band if _is_page_number(run)]
                repeated = [r for r in band if _in_margin(r, page, _MARGIN) and repeats(r, page.number)]
                if len(numbers) == len(band) == 1 or (repeated and len(band) <= 3):
                    running.update(band)  # What shares a line with the page number is the section's name.
        trimmed.append(replace(page, runs=[run for run in page.runs if run not in running]))
    return trimmed


def _edges(page: Page, body_size: float) -> Iterator[list[Run]]:
    """At the top and at the bottom, the few outermost lines that white space sets apart from the rest."""
    downwards = bands(page.runs)
    for inwards in (downwards, downwards[::-1]):
        outer: list[Run] = []
        apart: list[Run] = []
        for index, band in enumerate(inwards[:_MARGIN_LINES]):
            # Slides repeat their titles, in type larger than any running header.
            if not all(_is_marginal(run, page, index) and run.style.size <= 1.2 * body_size for run in band):
                break
            outer += band
            if index + 1 == len(inwards) or _gap(band, inwards[index + 1]) > body_size:
                apart = outer.copy()
        yield apart


def _gap(band: list[Run], other: list[Run]) -> float:
    upper, lower = sorted((band, other), key=lambda runs: runs[0].top)
    return lower[0].top - max(run.bottom for run in upper)


def _is_marginal(run: Run, page: Page, lines_outside: int) -> bool:
    is_page_number = not lines_outside and _is_page_number(run)
    return _in_margin(run, page, 2 * _MARGIN if is_page_number else _MARGIN)


def _in_margin(run: Run, page: Page, share: float) -> bool:
    return min(run.baseline, page.height - run.top) < share * page.height


def _is_page_number(run: Run) -> bool:
    return _PAGE_NUMBER.fullmatch(run.text.replace(" ", "")) is not None


def _signatures(run: Run, page_number: int) -> Iterator[_Signature]:
    words = _NUMBER.sub("#", run.text).replace(" ", "")
    numbers = [int(number) for number in _NUMBER.findall(run.text)]
    yield words, None, tuple(numbers)
    # `Exercise 3` in bold at the top of page 3 is a heading.
    if len(numbers) <= 8 and not (run.style.bold and any(map(str.isalpha, words))):
        for index, number in enumerate(numbers):
            yield words, index, (*numbers[:index], number - page_number, *numbers[index + 1 :])
