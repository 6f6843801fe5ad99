from collections.abc import Callable

import pytest

from tests.parsing.reading import read, texts
from tests.support.pdfs import Text, drawn_pdf

BODIES = [
    f"This page is all about {topic}, and about nothing else."
    for topic in ("logs", "locks", "heaps", "tries")
]


def read_with(extras: Callable[[int], list[Text]]) -> list[str]:
    return texts(read(drawn_pdf([[*extras(n), Text(body, y=200)] for n, body in enumerate(BODIES, 1)])))


@pytest.mark.parametrize(
    "footer", ["{}", "- {} -", "Page {} of 4", "第 {} 页 共 4 页", "Storage notes, 2026 | {}"]
)
def test_page_numbers_are_removed(footer):
    assert read_with(lambda n: [Text(footer.format(n + 10), 280, 800, 9)]) == BODIES


def test_headers_that_alternate_are_removed():
    assert read_with(lambda n: [Text("Ann Lee" if n % 2 else "数据库原理", y=50, size=9)]) == BODIES


def test_a_browsers_small_footer_is_removed_even_close_under_the_text():
    lines = read_with(lambda n: [Text("ABCD"[n - 1], y=800), Text("example.com/notes", y=812, size=8)])
    assert lines[1::2] == list("ABCD")
    assert len(lines) == 2 * len(BODIES)


def test_a_section_name_beside_the_page_number_is_removed():
    assert read_with(lambda n: [Text(f"Part {'ABCD'[n - 1]}", y=50), Text(str(n), 500, 50)]) == BODIES


@pytest.mark.parametrize(
    "line",
    [
        lambda n: Text("Paging", y=60, size=24),
        lambda n: Text(f"Exercise {n}", y=60, font="Helvetica-Bold"),
        lambda n: Text(f"The answer is {n * n * 7}", y=800),
        lambda n: Text("Said on every page.", y=400),
    ],
    ids=["a slide's title", "a numbered heading", "other numbers", "away from the edge"],
)
def test_what_merely_repeats_is_kept(line):
    assert len(read_with(lambda n: [line(n)])) == 2 * len(BODIES)


def test_a_table_header_on_every_page_is_kept():
    def table(number: int) -> list[Text]:
        return [Text("Name", y=60), Text("Size", 300, 60), Text("ABCD"[number - 1], y=74), Text("8", 300, 74)]

    assert read_with(table).count("Name | Size") == len(BODIES)
