"""The questions of a real interview, and their cards."""

import pytest

from tests.support.interviews import IN_MEMORY, REDIS, WHY_FAST
from tests.support.quizzes import STAMPEDE, STAMPEDE_NOTES
from xueji.practice.interviews.asked.splitting import questions_in

ROUTE = "/practice/interviews/asked"
PASTED = f"First round\n1. {WHY_FAST}\n2. {STAMPEDE}\n3. Tell me about yourself."


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        (
            "Acme - final round (Zoom)\n## Onsite\n- What is a mutex?\nA: A lock.\n\n- what is a mutex",
            ["What is a mutex?"],
        ),
        (
            "Q1: What is TCP? Why?\nQ2. Design a URL shortener",
            ["What is TCP? Why?", "Design a URL shortener"],
        ),
        (
            "一面（45 分钟）\n1、讲讲 HashMap 2、MySQL 8.0 有什么新特性？",
            ["讲讲 HashMap", "MySQL 8.0 有什么新特性？"],
        ),
        ("2026-03-01\n①什么是死锁？怎么避免？\n答：互相等待", ["什么是死锁？怎么避免？"]),
        ("Redis 为什么快？TCP 为什么需要三次握手？", ["Redis 为什么快？", "TCP 为什么需要三次握手？"]),
        (
            "1. 讲一下三次握手：\n2. 手撕代码：\n## 什么是索引\n二面 问了 Redis 怎么持久化",
            ["讲一下三次握手", "什么是索引", "二面 问了 Redis 怎么持久化"],
        ),
        *(
            (whole, [whole])
            for whole in (
                "What is new in Java 8. Give an example",
                "How does the ? operator work in Rust?",
                "What does a?.b mean in TypeScript?",
                "What does **kwargs do?",
                "*args 是什么",
                "-1 的补码是什么",
                ">> 和 >>> 的区别",
            )
        ),
        ("一面 1. 索引 2. 事务\n-**What is TCP**", ["索引", "事务", "What is TCP"]),
        ("面向对象的三大特性\nExplain round robin", ["面向对象的三大特性", "Explain round robin"]),
        (
            "Explain how DNS makes a round trip\nHow did you prepare for this interview",
            ["Explain how DNS makes a round trip", "How did you prepare for this interview"],
        ),
    ],
)
def test_questions_are_found_among_headings_numbers_and_answers(text, questions):
    assert questions_in(text) == questions


async def looked_up(user, asked):
    await user.stack.work()
    return (await user.get(f"{ROUTE}/{asked['id']}"))["questions"]


def outcomes(questions):
    return [one["outcome"] for one in questions]


async def test_cards_quote_the_notes_and_pasting_again_adds_nothing(user):
    await user.add("Redis", REDIS)
    application = (await user.post("/career/applications", company="Sample Ltd"))["id"]
    asked = await user.post(ROUTE, text=PASTED, applicationId=application)
    questions = await looked_up(user, asked)
    assert outcomes(questions) == ["CARD", "UNANSWERED", "PERSONAL"]
    card = questions[0]["card"]
    assert card["question"] == WHY_FAST and IN_MEMORY in card["answer"]
    await user.assert_verbatim(card["evidences"])

    await user.add("Caching", STAMPEDE_NOTES)
    assert (await user.post(ROUTE, text=PASTED, applicationId=application))["id"] == asked["id"]
    assert outcomes(await looked_up(user, asked)) == ["CARD", "CARD", "PERSONAL"]
    timeline = await user.items(f"/career/applications/{application}/timeline")
    assert sum(WHY_FAST in entry["note"] for entry in timeline) == 1

    (again,) = await looked_up(user, await user.post(ROUTE, text=WHY_FAST))
    assert (again["outcome"], again["card"]["id"]) == ("HAD_CARD", card["id"])
    await user.delete(f"{ROUTE}/{asked['id']}")
    assert len(await user.items("/reviews/cards")) == 2


@pytest.mark.parametrize("auto_cards", [True])
async def test_the_user_answers_the_rest_in_one_deck(user, stranger):
    asked = await user.post(ROUTE, text=PASTED)
    route = f"{ROUTE}/{asked['id']}"
    await user.stack.work()
    for position, answer in (1, "Many misses at once."), (2, "I build backends."), (2, "I build backends."):
        await user.put(f"{route}/questions/{position}/answer", answer=answer)
    other = {"json": {"answer": "Something else."}}
    assert await user.refusal("PUT", f"{route}/questions/2/answer", **other) == (409, "HAS_A_CARD")
    assert await user.refusal("PUT", f"{route}/questions/-1/answer", **other) == (404, "NO_SUCH_QUESTION")
    assert (await stranger.refusal("PUT", f"{route}/questions/0/answer", **other))[0] == 404
    assert (await stranger.refusal("GET", route))[0] == 404

    await user.stack.work()
    await user.post(f"{route}/retry")
    assert outcomes(await looked_up(user, asked)) == ["UNANSWERED", "CARD", "CARD"]
    cards = await user.items("/reviews/cards")
    assert sorted(card["answer"] for card in cards) == ["I build backends.", "Many misses at once."]
    assert len({card["materialId"] for card in cards}) == 1


async def test_a_paste_past_a_limit_is_refused_by_name(user):
    for text, error in [
        ("Round 1:\n---", "NO_QUESTIONS"),
        ("\n".join(f"What is port {number}?" for number in range(61)), "TOO_MANY_QUESTIONS"),
        ("why " * 200, "QUESTION_TOO_LONG"),
    ]:
        assert (await user.refusal("POST", ROUTE, json={"text": text}))[1] == error
    assert await user.items(ROUTE) == []
