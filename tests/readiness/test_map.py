import json

import pytest

from tests.support.cards import grade, ids
from tests.support.jobs import add_deck, add_posting, levels, standings
from xueji.library.materials import intake
from xueji.library.schemas import NewText

NETWORKS = """# 面试笔记

## TCP 为什么需要三次握手？

两次不能确认双方的收发能力都正常，而且已经失效的连接请求会让服务端白白建立连接，浪费资源。

## volatile 关键字有什么作用？

它保证变量的可见性，并且通过内存屏障禁止指令重排序，但是不能保证复合操作的原子性。

## 今天午饭吃什么？

楼下新开了一家面馆，听说老板以前是写 Terraform 的，改天去尝一尝，顺便问问他为什么转行。
"""


async def test_a_deed_is_not_a_list_a_denial_a_plan_or_a_tutorial(user):
    posting = await add_posting(
        user, *(f"熟悉 {name}" for name in ("MySQL", "Kafka", "Redis", "Docker", "Nginx"))
    )
    work = (
        "我用 MySQL 设计了订单表。\n\n我们没有使用 Kafka。\n\n我打算学习 Redis。\n\n技能：Docker、Git、Linux"
    )
    await user.add("实习总结", work, kind="WORK")
    await user.add("课程", "我用 Nginx 部署了网站。")
    rows = await standings(user, posting)
    assert [row["level"] for row in rows.values()] == ["DONE", *["MISSING"] * 4]
    assert [one["snippet"] for one in rows["MySQL"]["evidences"]] == ["我用 MySQL 设计了订单表。"]
    await user.assert_verbatim(rows["MySQL"]["evidences"])


async def test_a_change_of_kind_or_text_and_a_deletion_show_at_once(user):
    posting = await add_posting(user, "熟悉 MySQL")
    note = await user.add("总结", "我用 MySQL 设计了订单表。")
    assert await levels(user, posting) == {"MySQL": "MISSING"}
    await user.patch(note, kind="WORK")
    assert await levels(user, posting) == {"MySQL": "DONE"}
    await user.put(f"{note}/content", content="我打算用 MySQL 设计订单表。")
    await user.stack.work()
    assert await levels(user, posting) == {"MySQL": "MISSING"}
    await add_deck(user, "MySQL", 0)
    assert await levels(user, posting) == {"MySQL": "STUDIED"}
    for material in await user.items("/rag/materials"):
        await user.delete(f"/rag/materials/{material['id']}")
    assert await levels(user, posting) == {"MySQL": "MISSING"}


@pytest.mark.parametrize("auto_cards", [True])
async def test_a_broad_topic_reaches_the_cards_of_its_parts_and_a_mention_reaches_nothing(user):
    posting = await add_posting(user, "熟悉计算机网络", "熟悉 Java 并发", "熟悉 Terraform")
    await user.add("面试笔记", NETWORKS)
    rows = list((await standings(user, posting)).values())
    assert [row["level"] for row in rows] == ["STUDIED", "STUDIED", "MISSING"]
    for row, word in zip(rows, ("TCP", "volatile"), strict=False):
        (card,) = await user.items("/readiness/topics/cards", topic=row["name"])
        assert word in card["question"] and word in row["evidences"][0]["snippet"]
        assert ids(await user.items("/readiness/topics/due", topic=row["name"])) == [card["id"]]


async def test_recall_needs_enough_cards_and_falls_with_failure_and_time(user, clock):
    posting, cards = await add_posting(user, "熟悉 Redis"), await add_deck(user, "Redis", 5)
    seen = []
    for card in cards[:3]:
        await grade(user, card, 4)
        seen += (await levels(user, posting)).values()
    assert seen == ["STUDIED", "STUDIED", "RECALLED"]
    failed = await grade(user, cards[0], 1)
    assert await levels(user, posting) == {"Redis": "STUDIED"}
    await user.post(f"/reviews/log/{failed['reviewId']}/undo")
    clock.advance(days=7)
    assert await levels(user, posting) == {"Redis": "RECALLED"}
    clock.advance(days=60)
    await user.add("总结", "我用 Redis 实现了排行榜。", kind="WORK")
    row = (await standings(user, posting))["Redis"]
    assert (row["level"], row["recall"]["reviewedCount"], row["recall"]["isRecalled"]) == ("DONE", 3, False)


async def test_the_day_of_a_review_is_no_certainty_and_a_card_failed_on_it_is_not_recalled(user, clock):
    posting, (card,) = await add_posting(user, "熟悉 Redis"), await add_deck(user, "Redis", 1)

    async def after(*ratings):
        for rating in ratings:
            clock.advance(minutes=5)
            await grade(user, card, rating)
        row = (await standings(user, posting))["Redis"]
        return row["level"], row["recall"]["retrievability"]

    level, passed = await after(4)
    assert (level, 0.9 < passed < 0.99) == ("RECALLED", True)
    clock.advance(days=8)
    assert await after(1, 3) == ("STUDIED", 0)
    clock.advance(days=1)
    assert (await after(3))[0] == "RECALLED"
    await after(1)
    clock.advance(days=1)
    assert await after() == ("STUDIED", 0)


async def test_generated_text_and_its_cards_raise_nothing(user, runtime):
    posting = await add_posting(user, "熟悉 Redis")
    note = NewText(title="Redis", content="我用 Redis 实现了排行榜。" * 9, kind="WORK")
    async with intake.adding_text(runtime, user.id, note, "GENERATED") as (_, material):
        pass
    await user.stack.work()
    card = await user.post(
        "/reviews/cards", materialId=str(material), question="Redis 是什么？", answer="数据库。"
    )
    await grade(user, card["id"], 4)
    assert await levels(user, posting) == {"Redis": "MISSING"}


async def test_alternatives_count_once_and_a_degree_is_ticked_and_never_guessed(user):
    posting = await add_posting(user, "本科及以上学历", "熟悉 Kafka 或 RabbitMQ")
    await user.add("总结", "我本科毕业后，用 RabbitMQ 实现了异步通知。", kind="WORK")
    mapped = await user.get(f"/readiness/postings/{posting}")
    degree, kafka, rabbit = mapped["requirements"]
    assert (degree["level"], kafka["countsForGroup"], rabbit["countsForGroup"]) == (None, False, True)
    assert (mapped["counts"], mapped["fit"]) == (
        {"done": 1, "recalled": 0, "studied": 0, "missing": 0, "toTick": 1},
        1,
    )
    await user.put("/readiness/topics/ticks", topic=degree["name"], isMet=False)
    assert (await user.get(f"/readiness/postings/{posting}"))["fit"] == 0.5


async def test_a_confirmed_fact_and_a_name_outside_the_vocabulary(user):
    posting = await add_posting(user, "熟悉 Redis")
    names = ["Frobnicator", "星河调度平台", "沟通能力", "Go", "Kafka", "Rust"]
    await user.patch(f"/career/postings/{posting}", requirements=[{"name": name} for name in names])
    await user.add(
        "Frobnicators", "They merge the results of many workers, and retry those that failed. " * 3
    )
    await user.add("周报", "我为星河调度平台开发了告警模块。", kind="WORK")
    await user.post("/career/facts", about="沟通能力", text="我主持了每周的跨部门需求评审。")
    await user.post("/career/facts", about="Go", text="我打算明年再学。")
    await user.post("/career/facts", about="Kafka", text="毕业设计里的订单队列")
    await user.post("/career/facts", about="Rust", text="I studied the book.")
    await user.stack.work()
    found = await levels(user, posting)
    assert list(found.values()) == ["STUDIED", "DONE", "DONE", "MISSING", "DONE", "MISSING"]


async def test_folders_and_cards_are_attached_and_detached(user, stranger):
    posting = await add_posting(user, "熟悉 Terraform")
    first, second = await add_deck(user, "杂记", 2, folder="运维")

    async def linked(**link):
        made = await user.put("/readiness/topics/links", topic="terraform", **link)
        return made["id"], ids(await user.items("/readiness/topics/cards", topic="Terraform"))

    folder, cards = await linked(kind="FOLDER", target="运维")
    assert (cards, await levels(user, posting)) == ([first, second], {"Terraform": "STUDIED"})
    assert (await linked(kind="CARD", target=first, isAttached=False))[1] == [second]
    assert await stranger.refusal("DELETE", f"/readiness/topics/links/{folder}") == (404, "NO_SUCH_TARGET")
    await user.delete(f"/readiness/topics/links/{folder}")
    assert await levels(user, posting) == {"Terraform": "MISSING"}
    assert (await linked(kind="CARD", target=first))[1] == [first]
    for kind, target in ("CARD", first), ("FOLDER", "运维"), ("REVIEW_FOLDER", "no id"):
        link = {"topic": "Go", "kind": kind, "target": target}
        assert (await stranger.refusal("PUT", "/readiness/topics/links", json=link))[0] == 404
    assert (await stranger.refusal("GET", f"/readiness/postings/{posting}"))[0] == 404


async def test_a_resume_shows_a_deed_by_its_experience_and_not_by_its_skills(user):
    posting = await add_posting(user, "熟悉 Kafka", "熟悉 Docker")
    work = {"name": "示例", "highlights": ["使用 Kafka 搭建日志管道"]}
    resume = json.dumps({"work": [work], "skills": [{"name": "Docker"}]})
    await user.data("POST", "/resumes/import", files={"file": ("简历.json", resume.encode())})
    await user.stack.work()
    kafka, docker = (await standings(user, posting)).values()
    assert (kafka["level"], docker["level"]) == ("DONE", "MISSING")
    assert kafka["resumeLines"][0]["text"] == "使用 Kafka 搭建日志管道"


async def test_finding_nothing_is_not_having_no_gaps(user):
    posting = await user.post("/career/postings", text="今天天气不错。")
    await user.stack.work()
    mapped = await user.get(f"/readiness/postings/{posting['id']}")
    assert (mapped["isAnalysed"], mapped["fit"]) == (False, None)
    assert "could not be analysed" in mapped["notice"]


async def test_a_confirmed_denial_is_no_study_and_a_fact_is_shown_once(user):
    posting = await add_posting(user, "熟悉 Flink", "熟悉 Kafka")
    await user.post(
        "/career/facts", about="专业技能", text="Flink 我没有用过，" + "只是听同事提起过几次，" * 5
    )
    await user.post(
        "/career/facts", about="Kafka", text="我用 Kafka 把短信通知改成了异步，" + "也写了重试和告警，" * 5
    )
    await user.stack.work()
    rows = await standings(user, posting)
    assert [(row["level"], len(row["evidences"])) for row in rows.values()] == [("MISSING", 0), ("DONE", 1)]


async def test_a_soft_skill_is_studied_only_in_a_material_that_is_named_for_it(user):
    posting = await add_posting(user, "熟悉 Redis")
    await user.patch(f"/career/postings/{posting}", requirements=[{"name": "Communication"}])
    await user.add(
        "Networks", "## Communication\n\n" + "A client sends a request and waits for a reply. " * 6
    )
    assert await levels(user, posting) == {"Communication": "MISSING"}
    await user.add("Communication", "Say the conclusion first, and then ask what is unclear. " * 6)
    assert await levels(user, posting) == {"Communication": "STUDIED"}
