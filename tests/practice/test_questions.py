"""What is asked of notes as people really write them, with no model."""

from tests.support.quizzes import Taker

BALANCING = """# System design

## Layer 4 load balancing

Layer 4 load balancing routes by the addresses and ports of each packet, and never reads its contents.

## Layer 7 load balancing

Layer 7 load balancing reads the headers and cookies of a request, and then picks a server for it.

## CAP theorem

A distributed store can give only two of these three guarantees at the same moment:

- **Consistency** - Every read sees the latest write, or else it fails with an error
- **Availability** - Every request gets some reply, which may be out of date by then
- **Partition tolerance** - The system keeps working while the network is split in two
"""
CLOSING = """# 传输层

## 为什么断开连接要四次挥手？

因为连接是全双工的，两个方向要分别关闭。下面是一次抓包的结果，可以看到每个报文的先后顺序。

1. A 说：“我没有别的话要说了。”
2. B 回答：“知道了，请等我说完。”

## 如何实现延时任务？

把任务放进按到期时间排序的队列，再由后台线程轮询。队列会被持久化，按持久化的配置最多丢一秒的任务。
"""


async def keys_of(user, **source):
    taker = await Taker.start(user, **source)
    return [(await taker.say(intent="SKIP"))["key"] for _ in range(taker.quiz["questionCount"])]


async def test_the_question_that_was_asked_for_comes_first(user):
    await user.add("Design", BALANCING)
    for topic in ("Layer 7 load balancing", "Layer 4 load balancing", "CAP theorem"):
        assert (await keys_of(user, topic=topic, count=1))[0]["text"].endswith(f"Explain: {topic}")


async def test_a_term_is_to_be_explained_and_not_to_be_guessed(user):
    await user.add("Design", BALANCING)
    [key] = await keys_of(user, topic="partition tolerance", count=1)
    assert key["text"] == "[CAP theorem] Explain: Partition tolerance"
    assert [point["text"] for point in key["points"]] == [
        "The system keeps working while the network is split in two"
    ]


async def test_chatter_is_no_point_and_a_passing_mention_no_question(user):
    await user.add("传输层", CLOSING)
    [key] = await keys_of(user, topic="四次挥手")
    assert [point["text"] for point in key["points"]] == ["因为连接是全双工的，两个方向要分别关闭。"]
    assert await keys_of(user, topic="持久化") == []


async def test_a_name_is_invented_only_if_no_note_has_it(user, stranger):
    await user.add("Proxies", "We run Envoy at the edge.")
    answer = (
        "It reads the HTTP headers and cookies to pick a server. That costs more than L7 routing suggests. "
        "One such product is Envoy. Another is Zorblax."
    )
    for one, fabricated in ((user, ["Zorblax"]), (stranger, ["Envoy", "Zorblax"])):
        await one.add("Design", BALANCING)
        taker = await Taker.start(one, topic="Layer 7 load balancing", count=1)
        claims = (await taker.say(answer))["judgement"]["claims"]
        assert [claim["reason"] for claim in claims if claim["label"] == "FABRICATED"] == [
            f"The notes do not have: {name}." for name in fabricated
        ]


async def test_a_guess_is_judged_and_a_question_about_the_mark_is_answered(user):
    await user.add("Design", BALANCING)
    taker = await Taker.start(user, topic="Layer 7 load balancing", count=1)
    hint = (await taker.say("hint"))["turns"][-1]["reply"]["text"]
    assert "“Layer 7 load balancing reads the headers…”" in hint
    guessed = (await taker.say("Not sure, maybe it reads cookies?"))["turns"][-1]
    asked = (await taker.say("What did I miss?"))["turns"][-1]
    assert (guessed["score"] > 0, asked["score"], asked["reply"]["gap"]) == (True, None, "COVERAGE")


async def test_a_point_does_not_refer_back_to_a_sentence_that_is_left_out(user):
    note = (
        "## 过期键怎么删除？\n\n**采用哪种策略？**\n\n"
        "采用定期删除和惰性删除相结合的策略，兼顾内存和处理器。\n\n"
        "**为什么定期删除不把所有过期的键一次删完？**\n\n这样会对服务的性能造成太大的影响。\n"
    )
    await user.add("缓存", note)
    points = [
        point["text"]
        for key in await keys_of(user, topic="过期键怎么删除", count=1)
        for point in key["points"]
    ]
    assert points == ["采用定期删除和惰性删除相结合的策略，兼顾内存和处理器。"]


ASIDES = """# 基础

## 进程之间怎么通信？

面试里按使用场景回答即可。

- 父子进程之间传少量字节，用匿名管道。
- 跨机器通信，用套接字。

## 什么是联合索引？

联合索引是用表中的多个字段一起创建的索引，也叫组合索引。

```sql
CREATE INDEX by_both ON orders (buyer, day);
```

## 队列有哪些方法？

| 操作 | 失败以后抛出异常的方法 | 失败以后返回特殊值的方法 |
|---|---|---|
| 插入 | add | offer |
| 删除 | remove | poll |

## 复习建议

复习建议是先过一遍基本概念，再按专题逐个整理自己的例子。
"""


async def test_a_remark_an_example_or_long_column_names_cost_no_question_and_no_point(user):
    await user.add("基础", ASIDES)
    keys = {key["text"].removeprefix("【基础】"): key["points"] for key in await keys_of(user, folder="")}
    assert {text: [point["text"][:4] for point in points] for text, points in keys.items()} == {
        "进程之间怎么通信？": ["父子进程", "跨机器通"],
        "什么是联合索引？": ["联合索引"],
        "队列有哪些方法？": ["插入：失", "删除：失"],
    }
