"""Quizzes with no model."""

import asyncio
from uuid import uuid4

from tests.support.quizzes import CACHING, DEFINITION, JITTER, LOCK, STAMPEDE, STAMPEDE_NOTES, Taker
from xueji.practice.coach import replies
from xueji.practice.history import service as history
from xueji.runtime.database import transaction
from xueji.runtime.errors import Invalid

NETWORKS = """# 传输层

## TCP 为什么需要三次握手？

三次握手是为了同步双方的初始序列号，并确认双方都能正常收发。

## 面试时如何自我介绍？

面试时先说明自己的背景，再讲一两个最熟悉的项目。
"""


async def test_a_quiz_asks_what_the_notes_hold_and_no_more(user):
    await user.add("Caching", CACHING, folder="Backend")
    await user.add(
        "Copy", STAMPEDE_NOTES.replace(STAMPEDE, "What does cache stampede mean?"), folder="Backend"
    )
    await user.add("Trip", "# Trip\n\n## Where do we stay?\n\nIn a hut by the lake, where Kafka once wrote.")
    taker = await Taker.start(user, folder="Backend")
    assert (taker.quiz["questionCount"], "hold 2 distinct questions" in taker.quiz["notice"]) == (2, True)
    assert [question["key"] for question in taker.quiz["questions"]] == [None]
    for _ in range(2):
        key = (await taker.say(intent="SKIP"))["key"]
        await user.assert_verbatim([point["evidence"] for point in key["points"]])
        assert all(point["text"] == point["evidence"]["snippet"] for point in key["points"])
    assert (taker.quiz["status"], taker.quiz["score"]) == ("FINISHED", 0)

    for topic, reason in (("photosynthesis", "do not cover"), ("Kafka", "touch on")):
        refused = (await Taker.start(user, topic=topic)).quiz
        assert (refused["status"], refused["questions"], reason in refused["notice"]) == ("REFUSED", [], True)


async def test_a_topic_that_lists_several_is_asked_about_each(user):
    await user.add("Caching", CACHING)
    taker = await Taker.start(user, topic="cache stampede, LRU eviction and photosynthesis")
    assert taker.quiz["questionCount"] == 2


async def test_a_broad_topic_reaches_its_parts_and_a_review_folder_its_cards(user):
    material = (await user.add("传输层", NETWORKS)).rpartition("/")[2]
    taker = await Taker.start(user, topic="计算机网络")
    assert (taker.quiz["questionCount"], "三次握手" in taker.quiz["questions"][0]["text"]) == (1, True)
    answered = await taker.say("为了同步双方的初始序列号，并且确认双方都能正常收发")
    assert (answered["outcome"], answered["judgement"]["depth"]) == ("MASTERED", 100)

    start = NETWORKS.index("三次握手是")
    card = {"materialId": material, "question": "握手同步了什么？", "answer": "同步双方的初始序列号。"}
    await user.post("/reviews/cards", **card, span={"start": start, "end": start + 30})
    folder = await user.post("/reviews/folders", name="网络")
    await user.put("/reviews/materials/folder", materialIds=[material], folderId=folder["id"])
    quiz = (await Taker.start(user, reviewFolderId=folder["id"])).quiz
    assert (quiz["title"], quiz["questions"][0]["text"]) == ("网络", card["question"])


async def test_a_quiz_follows_a_requirement_or_a_reports_path(user, stranger):
    more = "\n## TCP 如何保证可靠传输？\n\nTCP 给每个字节编号，收不到确认就重传，并用滑动窗口控制流量。\n"
    await user.add("TCP 笔记", NETWORKS + more)
    posting = await user.post(
        "/career/postings", text="后端工程师\n任职要求：\n1. 熟悉 TCP\n2. 熟悉 Kubernetes"
    )
    await user.stack.work()
    rows = (await user.get(f"/readiness/postings/{posting['id']}"))["requirements"]
    tcp = next(row for row in rows if "TCP" in row["name"])
    quiz = (await Taker.start(user, postingId=posting["id"], requirementId=tcp["id"])).quiz
    assert (quiz["title"], quiz["questionCount"]) == (tcp["name"], 2)

    report = await user.post("/readiness/reports", postingIds=[posting["id"]])
    await user.stack.work()
    quiz = (await Taker.start(user, reportId=report["id"])).quiz
    assert (quiz["questionCount"], "Kubernetes" in quiz["notice"]) == (2, True)
    for source in ({"reportId": report["id"]}, {"postingId": posting["id"]}):
        assert (await stranger.refusal("POST", "/practice/quizzes", json=source))[0] == 404


async def test_a_repeated_submission_counts_once_and_a_stale_one_is_refused(user, stranger):
    await user.add("Caching", CACHING)
    taker = await Taker.start(user, topic="cache stampede")
    turns = f"{taker.route}/turns"
    await asyncio.gather(*(user.post(turns, number=0, text=LOCK) for _ in range(3)))
    await taker.settled()
    assert len((await user.post(turns, number=0, text=LOCK))["questions"][0]["turns"]) == 1
    assert await user.refusal("POST", turns, json={"number": 0, "text": JITTER}) == (409, "QUIZ_MOVED_ON")
    assert [quiz["id"] for quiz in await user.items("/practice/quizzes")] == [taker.quiz["id"]]

    assert await stranger.items("/practice/quizzes") == []
    for method, path in (
        ("GET", ""),
        ("DELETE", ""),
        *(("POST", one) for one in ("/turns", "/note", "/cards")),
    ):
        refusal = await stranger.refusal(method, taker.route + path, json={"number": 1})
        assert refusal == (404, "QUIZ_NOT_FOUND")
    for source in ({}, {"topic": "x", "reportId": str(uuid4())}):
        assert await user.refusal("POST", "/practice/quizzes", json=source) == (400, "ONE_QUIZ_SOURCE")

    await user.delete(taker.route)
    await user.stack.work()
    for table in ("checkpoints", "citations"):
        assert await user.stack.runtime.db.fetchval(f"SELECT count(*) FROM {table}") == 0


async def test_a_quiz_is_still_judged_after_its_notes_are_replaced_or_deleted(user):
    material = await user.add("Caching", STAMPEDE_NOTES)
    taker = await Taker.start(user, topic="cache stampede")
    await user.put(f"{material}/content", content=f"# Moved\n\nAn introduction.\n\n{LOCK}")
    await user.stack.work()
    points = (await taker.say(f"{LOCK} {JITTER}"))["judgement"]["points"]
    assert [(point["label"], point["evidence"]["stale"]) for point in points] == [
        ("MISSED", True),
        ("HIT", False),
        ("HIT", True),
    ]
    await user.assert_verbatim([points[1]["evidence"]])
    await user.delete(material)
    assert (await taker.say(DEFINITION))["judgement"]["score"] == 100


async def test_a_failure_is_shown_and_a_retry_carries_on_with_the_same_answer(user, monkeypatch):
    async def failing(*_):
        raise Invalid("BROKEN", "It broke.", "出错了。")

    await user.add("Caching", STAMPEDE_NOTES)
    taker = await Taker.start(user, topic="cache stampede")
    with monkeypatch.context() as broken:
        broken.setattr(replies, "follow_up", failing)
        await user.post(f"{taker.route}/turns", number=0, text=LOCK)
        await user.stack.work()
    assert (await user.get(taker.route))["error"] == "It broke."
    assert await user.refusal("POST", f"{taker.route}/turns", json={"number": 1}) == (409, "COACH_BUSY")
    await user.post(f"{taker.route}/retry")
    (turn,) = (await taker.settled())["questions"][0]["turns"]
    assert (turn["text"], turn["reply"]["gap"]) == (LOCK, "COVERAGE")


async def test_what_a_finished_quiz_leaves_behind(user):
    material = (await user.add("Caching", STAMPEDE_NOTES)).rpartition("/")[2]
    taker = await Taker.start(user, topic="cache stampede")
    assert await user.refusal("POST", f"{taker.route}/note") == (409, "NO_SUMMARY")
    await taker.say(LOCK)
    await taker.say(intent="SKIP")
    insights = await user.get("/practice/insights")
    assert [topic["topic"] for topic in insights["weakTopics"]] == ["cache stampede"]
    assert [point["text"] for point in insights["missedPoints"]] == [DEFINITION, JITTER]

    disputes, score = f"{taker.route}/questions/0/disputes", taker.quiz["score"]
    raised = await user.put(disputes, target="points", index=0, isRight=True)
    assert raised["questions"][0]["judgement"]["undisputedScore"] == score < raised["score"]
    assert [one["score"] for one in await user.items("/practice/history")] == [raised["score"]]
    beyond = {"target": "claims", "index": 5, "isRight": True}
    assert await user.refusal("PUT", disputes, json=beyond) == (404, "NO_SUCH_MARK")

    for _ in range(2):
        await user.post(f"{taker.route}/cards")
        note = (await user.post(f"{taker.route}/note"))["noteId"]
    (card,) = await user.items("/reviews/cards", materialId=material)
    assert (card["answer"], LOCK in card["question"]) == (f"- {JITTER}", True)
    await user.assert_verbatim(card["evidences"])
    await user.stack.work()
    assert (await user.get(f"/rag/materials/{note}"))["origin"] == "GENERATED"
    assert (await user.get("/rag/overview"))["materialCount"] == 2
    assert (await user.put(disputes, target="points", index=0, isRight=None))["score"] == score

    again = await Taker.start(user, topic="cache stampede")
    assert again.quiz["questionCount"] == 1
    await again.say(f"{DEFINITION} {LOCK}")
    await again.say(intent="END")
    missed = (await user.get("/practice/insights"))["missedPoints"]
    assert [(point["text"], point["missCount"]) for point in missed] == [(JITTER, 2)]


async def test_the_history_holds_both_kinds_once_each(user, stranger, runtime):
    sessions = [(uuid4(), kind) for kind in ("QUIZ", "INTERVIEW", "QUIZ")]
    async with transaction(runtime.db) as conn:
        for session, kind in sessions * 2:
            await history.record(conn, user.id, session, kind, "Title", 70)
    first = await user.get("/practice/history", limit=2)
    rest = await user.items("/practice/history", cursor=first["nextCursor"])
    assert [one["id"] for one in first["items"] + rest] == [str(session) for session, _ in sessions[::-1]]
    assert [one.id for one in await history.latest(runtime.db, user.id, "INTERVIEW", 5)] == [sessions[1][0]]
    assert await stranger.items("/practice/history") == []
