from hypothesis import given
from hypothesis import strategies as st

from tests.parsing.reading import assert_well_formed, headings, structure, texts
from xueji.parsing.plain import parse_text
from xueji.text.cleaning import canonical


def test_hard_wrapped_lines_are_one_paragraph():
    text = (
        "A write-ahead log records each change before the page\n"
        "itself is written, so that a crash between the two can\n"
        "be repaired by replaying the log."
    )
    assert texts(parse_text(text)) == [text]


def test_lines_that_the_writer_ended_are_paragraphs_of_their_own():
    assert texts(parse_text("栈是后进先出的。\n队列是先进先出的。")) == [
        "栈是后进先出的。",
        "队列是先进先出的。",
    ]


def test_numbered_and_underlined_headings():
    chinese = parse_text("第一章 网络\n\n一、分层\n协议分为四层。\n\n第二章 存储\n\n磁盘很慢。")
    assert headings(chinese) == [(1, "第一章 网络"), (2, "一、分层"), (1, "第二章 存储")]
    english = parse_text("Networks\n========\n\nLayers\n------\nThere are four.")
    assert headings(english) == [(1, "Networks"), (2, "Layers")]


def test_a_run_of_numbered_lines_is_a_list_and_not_headings():
    assert [kind for kind, _, _ in structure(parse_text("一、原子性\n二、一致性\n三、隔离性"))] == [
        "item"
    ] * 3


def test_items_nest_by_their_indent():
    assert structure(parse_text("- trees\n  - heaps\n- graphs")) == [
        ("item", 1, "- trees"),
        ("item", 2, "- heaps"),
        ("item", 1, "- graphs"),
    ]


@given(
    st.lists(st.sampled_from(["\n", "  ", "\t", "- ", "1. ", "一、", "===", "# ", "word", "，"]) | st.text())
)
def test_any_text_gives_ordered_blocks_and_is_not_masked(pieces):
    text = canonical("".join(pieces))
    document = parse_text(text)
    assert_well_formed(document)
    assert document.masked == document.text == text
