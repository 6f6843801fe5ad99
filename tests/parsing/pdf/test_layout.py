from itertools import chain, zip_longest

import pytest

from tests.parsing.reading import read, structure, texts
from tests.support.pdfs import Text, drawn_pdf, flow

LEFT = (
    "A write-ahead log records each change before the page itself is written. After a crash the database "
    "replays the log from its last checkpoint, and so loses no committed work."
)
RIGHT = (
    "An index trades slower writes for faster reads. The planner uses one only when it expects few rows, "
    "since many scattered reads cost more than one long scan of the table."
)
TITLE = Text("Two Things That Every Database Does for You", 130, 110, 16)
FOOT = "Both ideas are older than most of the programs that rely on them, and both are still in use."


def columns(left: str = LEFT, right: str = RIGHT) -> tuple[list[Text], list[Text]]:
    return flow([left], 60, 150, 40), flow([right], 310, 150, 40)


def across(left: list[Text], right: list[Text]) -> list[Text]:
    return [line for line in chain(*zip_longest(left, right)) if line]


@pytest.mark.parametrize("draw", [lambda left, right: left + right, lambda left, right: right + left, across])
@pytest.mark.parametrize("sideways", [False, True])
def test_columns_are_read_in_turn_however_they_were_drawn(draw, sideways):
    page = [Text(FOOT, 60, 300), *draw(*columns()), TITLE]
    assert texts(read(drawn_pdf([page], sideways=sideways))) == [TITLE.text, LEFT, RIGHT, FOOT]


def test_chinese_columns_drawn_across():
    left = (
        "预写日志在数据页落盘之前先记下每一次修改。崩溃之后，数据库从上一个检查点开始重放日志，"
        "因此已经提交的事务不会丢失任何内容。"
    )
    right = (
        "索引用较慢的写入换取较快的读取。只有预计命中的行数很少时，优化器才会使用它，"
        "因为大量随机读取比一次顺序扫描更慢。"
    )
    assert texts(read(drawn_pdf([across(*columns(left, right))]))) == [left, right]


def test_a_paragraph_runs_on_into_the_next_column():
    lines = flow([f"{LEFT} {RIGHT}"], 60, 150, 40)
    page = lines[:5] + [Text(line.text, 310, line.y - 5 * 14) for line in lines[5:]]
    assert texts(read(drawn_pdf([page]))) == [f"{LEFT} {RIGHT}"]


def test_a_right_column_that_starts_higher_still_comes_second():
    page = flow([LEFT], 60, 192, 40) + flow([RIGHT], 310, 150, 40)
    assert texts(read(drawn_pdf([page]))) == [LEFT, RIGHT]


def test_columns_of_two_lines_are_no_table():
    left, right = (
        "Two threads that share a counter must take a lock.",
        "One that only reads it needs no lock of its own.",
    )
    assert texts(read(drawn_pdf([[*chain(*columns(left, right))]]))) == [left, right]


def test_a_table_is_read_by_rows():
    rows = [
        ("Structure", "Search", "Insert"),
        ("Hash table", "O(1)", "O(1)"),
        ("Linked list", "O(n)", "O(1)"),
    ]
    page = [
        Text(cell, 72 + 140 * x, 150 + 18 * y) for y, row in enumerate(rows) for x, cell in enumerate(row)
    ]
    assert structure(read(drawn_pdf([page]))) == [("row", 0, " | ".join(row)) for row in rows]


def test_a_cell_of_two_lines_stays_whole():
    page = [
        *(Text("隔离级别", 72, 150), Text("幻读", 300, 150)),
        *(Text("可重复", 72, 175), Text("读", 72, 189), Text("可能", 300, 182)),
    ]
    assert texts(read(drawn_pdf([page]))) == ["隔离级别 | 幻读", "可重复读 | 可能"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_turned_text_is_read_after_the_rest(degrees):
    page = [Text("A label on its side.", 300, 500, degrees=degrees), *flow([LEFT])]
    assert texts(read(drawn_pdf([page]))) == [LEFT, "A label on its side."]


def test_a_watermark_and_text_off_the_page_are_left_out():
    page = [Text("DRAFT COPY", 100, 300, 60, degrees=40), *flow([LEFT]), Text("Cropped.", 72, 900)]
    assert texts(read(drawn_pdf([page]))) == [LEFT]
