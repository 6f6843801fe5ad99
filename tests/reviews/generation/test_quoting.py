from uuid import uuid4

import pytest

from xueji.library.evidence.source import Source
from xueji.parsing.document import Context
from xueji.parsing.formats import format_of, parse
from xueji.reviews.quoting import genres
from xueji.reviews.quoting.reading import read
from xueji.reviews.quoting.wording import subject_of


@pytest.fixture
def reading_of(tmp_path):
    def reading(text, name="Redis.md"):
        file = tmp_path / name
        file.write_text(text, "utf-8")
        parsed = parse(file, format_of(name), Context())
        return read(
            Source(uuid4(), 1, file.stem, False, format_of(name), parsed.text, parsed.masked, parsed.blocks)
        )

    return reading


def pairs(reading):
    cards = [*(one.card for one in reading.asked if one.card), *reading.other_cards]
    return [(card.question, card.answer) for card in cards]


@pytest.mark.parametrize("name", ["notes.md", "notes.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "Q: What is a mutex?\nA: A lock with one owner.\n\nQ: What is a latch?\nA: A gate that opens once.",
        "Q1: What is a mutex?\n\nAnswer: A lock with one owner.\n\n"
        "Q2: What is a latch?\n\nA gate that opens once.",
        "1. What is a mutex?\n\nA lock with one owner.\n\n2. What is a latch?\n\nA gate that opens once.",
        "What is a mutex?\nA lock with one owner.\n\nWhat is a latch?\nA gate that opens once.",
    ],
)
def test_pairs_as_people_write_them(reading_of, text, name):
    assert pairs(reading_of(text, name)) == [
        ("What is a mutex?", "A lock with one owner."),
        ("What is a latch?", "A gate that opens once."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "问：什么是互斥锁？\n答：同一时刻只能被一个线程持有的锁。",
        "**1、什么是互斥锁？**\n\n同一时刻只能被一个线程持有的锁。",
        "- 什么是互斥锁？\n  - 同一时刻只能被一个线程持有的锁。",
        "| 问题 | 答案 |\n|---|---|\n| 什么是互斥锁？ | 同一时刻只能被一个线程持有的锁。 |",
    ],
)
def test_chinese_pairs(reading_of, text):
    [(question, answer)] = pairs(reading_of(text, "笔记.md"))
    assert (question, answer.removeprefix("- ")) == ("什么是互斥锁？", "同一时刻只能被一个线程持有的锁。")


def test_adverts_pointers_and_lead_ins_to_pictures_are_left_out(reading_of):
    text = """## ⭐️ 2. Redis 如何过期？

大家好，欢迎关注我的公众号。Redis 同时使用**惰性删除**和[定期删除](https://example.org)，命令是 `EXPIRE`。

流程是这样的：

![流程](a.png)

详见这篇文章。

## 参考

- 这一节永远不会成为卡片，因为它是参考资料。
"""
    assert pairs(reading_of(text)) == [
        ("Redis 如何过期？", "Redis 同时使用惰性删除和定期删除，命令是 `EXPIRE`。")
    ]


@pytest.mark.parametrize(
    "body", ["[The guide](https://example.org/guide)", "It has these parts:\n\n![](a.png)", ""]
)
def test_a_link_or_a_lead_in_is_no_answer(reading_of, body):
    assert [one.card for one in reading_of(f"## What is a ring buffer?\n\n{body}").asked] == [None]


def test_a_rhetorical_question_does_not_take_the_answer_away(reading_of):
    text = "## 浮点数为什么丢失精度？\n\n**为什么会出现这个问题呢？**\n\n因为二进制的位数有限。"
    assert [answer for _, answer in pairs(reading_of(text))] == ["因为二进制的位数有限。"]


def test_a_long_section_is_answered_by_its_own_summary(reading_of):
    summary = "In short, a consumer retries ten times, with no pause between tries, and then it logs the "
    summary += "message and moves on to the next one in its own partition."
    text = "## How often does Kafka retry?\n\n" + "The handler reads its settings first. " * 30
    assert reading_of(f"{text}\n\n{summary}").asked[0].card.answer == summary


def test_the_title_of_a_linked_article_is_no_question(reading_of):
    assert (
        reading_of("- [Is your cache really slow?](https://example.org) A tuning guide by a vendor.").asked
        == []
    )


def test_long_code_stays_whole_in_the_evidence_and_short_code_in_the_answer(reading_of):
    long, short = "\n".join(f"step_{number}()" for number in range(150)), "with lock:\n    run()"
    text = f"## How is a pool drained?\n\nEach worker finishes its step first.\n\n```py\n{long}\n```\n\n"
    first, second = (
        one.card for one in reading_of(f"{text}## How is a lock held?\n\n```py\n{short}\n```").asked
    )
    assert first.answer == "Each worker finishes its step first."
    assert long in first.evidences[0].snippet
    assert second.answer == f"```py\n{short}\n```"


def test_a_long_list_keeps_every_item_in_fewer_words(reading_of):
    items = "".join(
        f"- **Rule {letter}**: " + "a clause that goes on " * 9 + "to its end.\n" for letter in "ABCDEF"
    )
    card = reading_of(f"## Which rules apply to eviction?\n\n{items}").asked[0].card
    assert (card.answer, card.hint) == ("\n".join(f"- Rule {letter}" for letter in "ABCDEF"), "6 points")


def test_a_table_is_whole_or_absent(reading_of):
    def answer(rows):
        table = "| Aspect | Heap | Stack |\n|---|---|---|\n" + "| Lifetime | Long | Short |\n" * rows
        return (
            reading_of(f"## Heap vs stack?\n\nThey differ in how long values live.\n\n{table}")
            .asked[0]
            .card.answer
        )

    assert answer(3).count("|Lifetime|Long|Short|") == 3
    assert answer(60) == "They differ in how long values live."


def test_a_heading_that_leans_on_those_above_is_given_their_subject(reading_of):
    text = """## Sharding

### Disadvantages

- Joins across shards are slow, and moving data between them is hard to do without a pause.

### When is it needed?

When one machine cannot hold the data.
"""
    assert [question for question, _ in pairs(reading_of(text))] == [
        "[Sharding] When is it needed?",
        "What are the disadvantages of Sharding?",
    ]


def test_definitions_become_clozes_unless_the_clue_has_the_term(reading_of):
    text = """A semaphore is a counter that limits how many threads may enter at once.

This is a sentence that defines nothing, however long it may go on for.

A hash index is an index that keeps each hash of a key beside its row.

死锁是指多个线程互相等待对方释放资源而都无法继续。
"""
    clozes = [card.question for card in reading_of(text, "notes.md").other_cards if card.kind == "cloze"]
    assert clozes == [
        "A […] is a counter that limits how many threads may enter at once.",
        "[…]是指多个线程互相等待对方释放资源而都无法继续。",
    ]


def test_plain_text_stays_text_in_a_card(reading_of):
    [(_, answer)] = pairs(
        reading_of("Q: What does the pointer hold?\nA: It holds a*b*c as a List<T>.", "notes.txt")
    )
    assert answer == r"It holds a\*b\*c as a List\<T>."


@pytest.mark.parametrize(
    ("name", "text", "genre"),
    [
        ("a.md", "## What is a heap?\n\nA tree that keeps its least key on top.", "question_bank"),
        ("后端面经.md", "一面\n\n1. 自我介绍\n2. Redis 持久化\n3. 讲讲 TCP 握手", "interview"),
        ("Lecture 3.md", "Paging maps pages to frames.", "course"),
        ("a.md", "Paging is used because programs need more memory than there is.", "explanation"),
        ("a.md", "I went for a run today. My legs hurt. Tomorrow I rest.", genres.EXPLAINS_NOTHING),
        ("会议纪要.md", "项目需要在周五前上线，由后端负责部署。", genres.PAPERWORK),
        ("a.md", "- milk\n- eggs\n- rice", genres.EXPLAINS_NOTHING),
        ("a.md", "[Home](https://example.org)\n\n![](a.png)", genres.NOTHING_LEFT),
    ],
)
def test_genres(reading_of, name, text, genre):
    assert reading_of(text, name).genre == genre


def test_a_list_of_questions_is_not_answered_by_what_follows_it(reading_of):
    text = "一面\n\n1. 自我介绍\n2. Redis 持久化\n3. 讲讲 TCP 握手\n\n整体难度不大，第二天就约了下一轮。"
    asked = reading_of(text, "后端面经.md").asked
    assert [(one.question, one.card) for one in asked] == [("Redis 持久化", None), ("讲讲 TCP 握手", None)]


@pytest.mark.parametrize(
    ("name", "text", "question"),
    [
        ("笔记.txt", "1、说一下线程池的参数\n核心线程数、最大线程数和任务队列。", "说一下线程池的参数"),
        (
            "笔记.txt",
            "1、HashMap的底层原理\nHashMap 底层是数组加链表，冲突多时转为红黑树。",
            "HashMap的底层原理",
        ),
        ("笔记.md", "**1. Redis 为什么快**\n\n数据都在内存里，而且没有锁竞争。", "Redis 为什么快"),
        ("笔记.md", "- TCP 和 UDP 的区别？TCP 面向连接，UDP 无连接。", "TCP 和 UDP 的区别？"),
        ("notes.md", "What is a mutex?::A lock with one owner.", "What is a mutex?"),
        ("笔记.md", "什么是互斥锁？::只能被一个线程持有的锁。", "什么是互斥锁？"),
        ("笔记.md", "## 死锁的必要条件\n\n- 互斥\n- 请求与保持\n- 不可剥夺\n- 循环等待", "死锁的必要条件"),
        ("notes.md", "Q: Which port does HTTPS use?\nA: 443", "Which port does HTTPS use?"),
        (
            "notes.md",
            "# Motivation\n\n## What is a drive?\n\nAn urge to meet a bodily need.",
            "What is a drive?",
        ),
    ],
)
def test_other_ways_of_taking_notes(reading_of, name, text, question):
    [(asked, answer)] = pairs(reading_of(text, name))
    assert (question in asked, len(answer) >= 10, answer.startswith(":")) == (True, True, False)


@pytest.mark.parametrize(
    "answer",
    [
        "集合可以实现点赞和共同关注。",
        "多个读者可以同时读取同一份数据。",
        "先注册感兴趣的文件描述符，再等待事件。",
        "文本文件是由字符组成的文件。",
        "依次访问图中每个相邻的顶点。",
        "PSI reports how long tasks stall.",
        "You check out the branch first.",
    ],
)
def test_technical_words_are_not_taken_for_adverts(reading_of, answer):
    assert reading_of(f"## How does Redis do that?\n\n{answer}").asked[0].card.answer == answer


@pytest.mark.parametrize(
    "question",
    [
        "== 和 equals() 有什么区别？",
        "&& vs &: which evaluates both sides?",
        ".NET 是什么？",
        "#define 有什么用？",
    ],
)
@pytest.mark.parametrize("ornament", ["", "⭐️", "3. "])
def test_a_question_keeps_the_operator_that_it_is_about(reading_of, ornament, question):
    cards = pairs(
        reading_of(f"## {ornament}{question}\n\n这一点要看它两边的操作数各是什么类型，以及用在哪里。")
    )
    assert [asked.removeprefix("【Redis】").removeprefix("[Redis] ") for asked, _ in cards] == [question]


@pytest.mark.parametrize(
    ("title", "subject"), [("redis-questions-02", "redis"), ("Redis 笔记 03", "Redis"), ("UTF-16", "UTF-16")]
)
def test_a_files_place_in_a_series_is_no_part_of_its_subject(title, subject):
    assert subject_of(title) == subject


@pytest.mark.parametrize(
    ("question", "lead_in", "item", "answer"),
    [
        (
            "为什么要用连接池？",
            "这道题面试官是想考察：",
            "你有没有调过线上的参数",
            "建立连接的开销很大，复用连接可以省去它。",
        ),
        (
            "Why pool connections?",
            "The interviewer wants to see:",
            "That you have tuned one",
            "Opening one is slow.",
        ),
    ],
)
def test_what_an_interviewer_looks_for_is_not_the_answer(reading_of, question, lead_in, item, answer):
    cards = pairs(reading_of(f"## {question}\n\n{lead_in}\n\n1. {item}\n2. {item}!\n\n{answer}"))
    assert [said for _, said in cards] == [answer]
