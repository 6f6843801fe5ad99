from tests.parsing.reading import headings, read
from tests.support.pdfs import Text, drawn_pdf

BODY = "The text of a section is longer than its heading, and is set in the usual type."


def page(*lines: Text | str) -> list[Text]:
    """Each line with some text under it."""
    placed = []
    for index, line in enumerate(Text(line) if isinstance(line, str) else line for line in lines):
        y = 130 + 70 * index
        placed += Text(line.text, y=y, size=line.size, font=line.font), Text(BODY, y=y + 30)
    return placed


def test_larger_or_bolder_type_makes_a_heading():
    lines = Text("Storage", size=22), Text("Logs", size=15), Text("Replay", font="Helvetica-Bold")
    document = read(drawn_pdf([page(*lines), page(Text("Indexes", size=15))]))
    assert headings(document) == [(1, "Storage"), (2, "Logs"), (3, "Replay"), (2, "Indexes")]
    assert document.title == "Storage"


def test_numbering_ranks_headings_of_one_size():
    document = read(
        drawn_pdf([page(*(Text(text, size=14) for text in ("1 Logs", "1.1 Replay", "2 Indexes")))])
    )
    assert headings(document) == [(1, "1 Logs"), (2, "1.1 Replay"), (1, "2 Indexes")]
    assert document.title is None


def test_chinese_numbering_needs_no_special_type():
    assert headings(read(drawn_pdf([page("第一章 存储", "一、日志")]))) == [
        (1, "第一章 存储"),
        (2, "一、日志"),
    ]


def test_the_outline_finds_headings_that_look_like_text():
    pages = [page("1 Logs", "Not in the outline"), page("索引")]
    document = read(drawn_pdf(pages, [("Logs", 1), ("索引", 2), ("Never printed", 2)]))
    assert headings(document) == [(1, "1 Logs"), (1, "索引")]


def test_a_caption_or_a_sentence_is_no_heading_in_any_type():
    lines = Text("Figure 1: A heap", font="Helvetica-Bold"), Text("Never skip the backup.", size=16)
    assert headings(read(drawn_pdf([page(*lines)]))) == []


def test_an_author_under_the_title_heads_nothing():
    opening = [Text("Storage", y=70, size=22), Text("Ann Lee", y=100, size=13)]
    assert headings(read(drawn_pdf([opening + page(Text("Logs", size=16))]))) == [(1, "Storage"), (2, "Logs")]
