from collections import Counter

import pytest

from xueji.career.skills.mentions import mentions
from xueji.career.skills.spelling import has_han, key_of
from xueji.career.skills.vocabulary import known, narrower, skills


def named(text):
    return [mention.skill.name for mention in mentions(text)]


def test_no_two_skills_share_a_spelling():
    keys = Counter(key for skill in skills() for key in set(map(key_of, skill.names)))
    assert [key for key, count in keys.items() if count > 1 or not key] == []


def test_every_skill_has_an_english_name_and_real_broader_ones():
    names = {skill.name for skill in skills()}
    assert len(names) > 3000
    assert [skill.name for skill in skills() if has_han(skill.english_name)] == []
    assert [skill.name for skill in skills() if not names.issuperset(skill.broader)] == []
    assert [skill.name for skill in skills() if skill in narrower(skill)] == []


def test_every_name_that_is_not_ambiguous_is_found_as_its_own_skill():
    lost = [
        name
        for skill in skills()
        for name in set(skill.names) - skill.ambiguous
        if named(name) != [skill.name]
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("topic", "reached", "not_reached"),
    [
        ("计算机网络", ["TCP", "三次握手", "HTTP"], "死锁"),
        ("java concurrency", ["volatile", "AQS", "线程池"], "Spring"),
        ("MySQL", ["MVCC", "redo log"], "PostgreSQL"),
        ("Redis", ["缓存穿透", "AOF"], "Memcached"),
        ("中间件", ["Kafka", "Redis", "Tomcat"], "MySQL"),
        ("machine learning", ["过拟合", "PyTorch"], "Python"),
    ],
)
def test_a_topic_reaches_its_parts(topic, reached, not_reached):
    parts = narrower(known(topic))
    assert parts >= set(map(known, reached))
    assert known(not_reached) not in parts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("熟悉C、C++、C#和.NET", ["C", "C++", "C#", ".NET"]),
        ("精通Ｃ＋＋及Ｇｏ，会用ｒ语言", ["C++", "Go", "R"]),
        ("C/C++, Objective-C and ASP.NET", ["C", "C++", "Objective-C", "ASP.NET"]),
        ("负责C端产品的R&D，已完成C轮融资", ["C 端产品"]),
        ("You go the extra mile, excel at it and react with swift action.", []),
        ("Go to the office. Spring came early. Plan C worked.", []),
        ("We write services in Go and apps in Swift.", ["Go", "Swift"]),
        ("python, go, rust", ["Python", "Go", "Rust"]),
        ("熟练使用excel和word", ["Excel", "Word"]),
        ("Markets are volatile.", []),
        ("Scripts in R or Python, from Leeds, with a part in design", ["R", "Python"]),
        ("熟练使用PS、AI、AE", ["Photoshop", "Illustrator", "After Effects"]),
        ("熟悉AWS、GCP", ["Amazon Web Services", "Google Cloud Platform"]),
        ("熟悉GCP及药品注册法规", ["药物临床试验质量管理规范", "注册申报"]),
        ("volatile 保证可见性", ["volatile"]),
        ("The volatile keyword", ["volatile"]),
        (
            "JavaScript, SpringBoot3, spring-boot, NodeJS",
            ["JavaScript", "Spring Boot", "Spring Boot", "Node.js"],
        ),
        ("See https://example.net/java or write to hr@python.example", []),
        ("语法语义分析，把握机会计划未来", []),
        ("本书的索引在最后", []),
        ("InnoDB 的索引是 B+树", ["InnoDB", "数据库索引", "B+ 树"]),
    ],
)
def test_names_are_told_from_each_other_and_from_ordinary_words(text, expected):
    assert named(text) == expected


def test_offsets_hold_in_the_text_as_it_was_given():
    text = "İ🙂㈱ 会 Ｋ８Ｓ。"
    ((start, end),) = [(mention.start, mention.end) for mention in mentions(text)]
    assert text[start:end] == "Ｋ８Ｓ"
