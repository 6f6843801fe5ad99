import pytest

from xueji.agent.graph import rules


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("你好！", "greeting"),
        ("What can you do?", "greeting"),
        ("再详细一点", "more"),
        ("Tell me more about that.", "more"),
        ("总结一下这篇笔记", "overview"),
        ("Summarize Kafka", "overview"),
        ("Hello World programs in Go", "question"),
        ("What is a dirty read?", "question"),
    ],
)
def test_intents(message, intent):
    assert rules.intent_of(message) == intent


@pytest.mark.parametrize(
    ("earlier", "message", "first_tried"),
    [
        ("Redis 为什么这么快？", "它有什么缺点？", "Redis 有什么缺点？"),
        ("Redis 的持久化有哪些？", "那缺点呢？", "Redis 缺点？"),
        ("How does Kafka keep order?", "What are its drawbacks?", "What are Kafka drawbacks?"),
        ("What is a bloom filter?", "What about deletion?", "bloom filter deletion?"),
        ("Redis 为什么这么快？", "什么是死锁？", "什么是死锁？"),
        (None, "Is it fast?", "Is it fast?"),
    ],
)
def test_a_follow_up_borrows_the_earlier_subject(earlier, message, first_tried):
    ((first, *_),) = rules.wordings(message, earlier)
    assert " ".join(first.split()) == first_tried


def test_several_questions_are_parts_but_a_pasted_problem_is_one():
    assert [ways[0] for ways in rules.wordings("什么是 AOF？什么是 RDB？", None)] == [
        "什么是 AOF？",
        "什么是 RDB？",
    ]
    assert len(rules.wordings("Why does a ? b : c fail here. It prints nothing.", None)) == 1
