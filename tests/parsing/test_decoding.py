import pytest

from tests.parsing.reading import read


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gbk", "进程是资源分配的单位，线程是调度的单位。"),
        ("gb18030", "陶喆的笔记里有一个𠮷字，其余都是常用字。"),
        ("big5", "行程是資源分配的單位，執行緒負責運算。"),
        ("utf-16", "栈是后进先出的。"),
        ("utf-16-le", "A stack is last in, first out."),
        ("utf-32", "栈是后进先出的。"),
        ("utf-8-sig", "堆常用来实现优先队列。"),
        ("utf-8", "Done ✅ 完成"),
        ("cp1252", "The exposé calls it “déjà vu” – again."),
        ("cp932", "スタックは後入れ先出しのデータ構造です。"),
    ],
)
def test_a_short_file_is_read_in_the_encoding_it_was_saved_in(encoding, text):
    assert read(f"{text}\r\n".encode(encoding), "note.txt").text == f"{text}\n"


@pytest.mark.parametrize(
    "text",
    [
        "One stray \0 byte does not cost the whole note.",
        "队列\0是先进先出的，而栈是后进先出的，两者都是线性表。",
    ],
)
def test_a_stray_nul_is_dropped(text):
    assert read(text.encode(), "note.txt").text == text.replace("\0", "")


@pytest.mark.parametrize(
    "text", ["BM25 ranks by words.", "ID3 是一种决策树算法。", "MZ opens a Windows program."]
)
def test_a_note_may_open_with_the_signature_of_a_binary_format(text):
    assert read(text.encode(), "note.md").text == text


def test_chinese_after_a_long_stretch_of_ascii_decides_the_encoding():
    ending = "最后一段才出现中文，它决定了整个文件的编码。"
    content = "An ordinary line of English.\n" * 12_000 + ending
    assert read(content.encode("gbk"), "note.txt").text.endswith(ending)


def test_terminal_colours_are_dropped():
    assert read("测试\x1b[1;32m通过\x1b[0m了".encode(), "log.txt").text == "测试通过了"


def test_every_kind_of_line_end_becomes_one():
    assert read(b"one\r\ntwo\rthree\n", "note.txt").text == "one\ntwo\nthree\n"
