import json
import threading

import pytest

from tests.support.documents import png_of, word_file
from tests.support.models import assign
from tests.support.providers import Reply
from tests.support.stack import eventually

POSTINGS = "/career/postings"
BACKEND = "后端工程师\n任职要求：\n1. 熟悉 Redis；\n2. 熟悉 Kafka 或 RocketMQ。\n福利：免费英语课"
NAMES = ["Redis", "Kafka", "RocketMQ"]


def names(posting):
    return [requirement["name"] for requirement in posting["requirements"]]


async def settled(user, added):
    await user.stack.work()
    return await user.get(f"{POSTINGS}/{added['id']}")


async def pasted(user, text=BACKEND):
    return await settled(user, await user.post(POSTINGS, text=text))


async def upload(user, name, content):
    return await user.data("POST", f"{POSTINGS}/upload", files={"file": (name, content)})


async def test_a_pasted_posting_is_analysed_once_and_stays_out_of_the_library(user):
    first = await pasted(user)
    assert (first["status"], first["mode"], names(first)) == ("READY", "extractive", NAMES)
    again, other = await user.post(
        f"{POSTINGS}/batch", texts=[BACKEND.replace("\n", "\r\n "), "要求：熟悉 Rust"]
    )
    assert (again["id"], again["isDuplicate"], other["isDuplicate"]) == (first["id"], True, False)

    page = await user.get(POSTINGS, limit=1)
    rest = await user.items(POSTINGS, cursor=page["nextCursor"])
    assert [each["id"] for each in page["items"] + rest] == [other["id"], first["id"]]
    assert [each["id"] for each in await user.items(POSTINGS, q="redis 后端")] == [first["id"]]
    assert await user.items(POSTINGS, q="%") == await user.items("/rag/materials") == []


async def test_bad_input_is_refused_and_a_batch_adds_all_or_nothing(user):
    assert await user.refusal("POST", POSTINGS, json={"text": " \0\n"}) == (400, "EMPTY_POSTING")
    batch = {"texts": [BACKEND, "长" * 100_001]}
    assert await user.refusal("POST", f"{POSTINGS}/batch", json=batch) == (413, "POSTING_TOO_LONG")
    talk = {"file": ("talk.mp3", b"ID3")}
    assert await user.refusal("POST", f"{POSTINGS}/upload", files=talk) == (415, "POSTING_IS_RECORDING")
    assert await user.items(POSTINGS) == []


async def test_finding_nothing_is_a_failure_that_the_user_can_mend(user):
    posting = await pasted(user, "来了就知道。")
    assert (posting["status"], posting["error"][:17]) == ("FAILED", "Could not analyse")
    mended = await user.patch(f"{POSTINGS}/{posting['id']}", requirements=[{"name": "Redis"}])
    assert (mended["status"], mended["error"], names(mended)) == ("READY", None, ["Redis"])


async def test_corrections_keep_ids_and_so_does_a_new_analysis(user):
    posting = await pasted(user)
    route, (redis, kafka, *_) = f"{POSTINGS}/{posting['id']}", posting["requirements"]
    added = {"name": "Valkey", "group": redis["group"], "quote": "熟悉  Redis"}
    corrected = await user.patch(
        route, company=" 示例 ", requirements=[redis, kafka | {"isRequired": False}, added]
    )
    rows = [(each["name"], each["isRequired"], each["group"]) for each in corrected["requirements"]]
    assert rows == [("Redis", True, 0), ("Kafka", False, 1), ("Valkey", True, 0)]
    assert (corrected["company"], corrected["title"], corrected["isCorrected"]) == (
        "示例",
        "后端工程师",
        True,
    )
    assert corrected["requirements"][2]["quote"] == "熟悉 Redis"

    invented = {"requirements": [{"name": "Go", "quote": "精通 Go"}]}
    assert await user.refusal("PATCH", route, json=invented) == (400, "QUOTE_NOT_IN_POSTING")
    assert await user.refusal("PATCH", route, json={"requirements": []}) == (400, "NO_REQUIREMENT_LEFT")

    afresh = await settled(user, await user.post(f"{route}/analyse"))
    assert (names(afresh), afresh["company"]) == (NAMES, "")
    assert [each["id"] for each in afresh["requirements"][:2]] == [redis["id"], kafka["id"]]


async def test_another_user_cannot_reach_a_posting(user, stranger):
    posting = await user.post(POSTINGS, text=BACKEND)
    route, missing = f"{POSTINGS}/{posting['id']}", (404, "NO_SUCH_POSTING")
    for method, path in (("GET", route), ("PATCH", route), ("POST", f"{route}/analyse"), ("DELETE", route)):
        assert await stranger.refusal(method, path, json={}) == missing
    assert (
        await stranger.refusal("POST", f"{POSTINGS}/delete", json={"postingIds": [posting["id"]]}) == missing
    )
    assert not (await stranger.post(POSTINGS, text=BACKEND))["isDuplicate"]
    assert (await user.post(f"{POSTINGS}/delete", postingIds=[posting["id"]]))["count"] == 1


async def test_files_and_screenshots_are_read_and_then_not_kept(user, runtime):
    files = {
        "gbk.txt": BACKEND.replace("\n", "\r\n").encode("gbk"),
        "job.docx": word_file(*BACKEND.split("\n")),
        "shot.png": png_of("Requirements:", "Experience with Redis and Kafka"),
        "broken.pdf": b"%PDF-1.7 and no more",
    }
    added = [await upload(user, name, content) for name, content in files.items()]
    assert (await upload(user, "copy.txt", files["gbk.txt"]))["isDuplicate"]
    text, word, picture, broken = [await settled(user, each) for each in added]
    assert (text["text"], names(word), names(picture)) == (BACKEND, NAMES, ["Redis", "Kafka"])
    assert (broken["status"], "damaged" in broken["error"]) == ("FAILED", True)

    await user.delete(f"{POSTINGS}/{broken['id']}")
    await user.stack.work()
    assert [file for file in runtime.storage.path("").rglob("*") if file.is_file()] == []


async def test_a_link_that_failed_can_be_tried_again(user, web):
    web.serve(url := "https://jobs.example/1", status=404)
    (added,) = await user.post(f"{POSTINGS}/batch", urls=[f"{url}?utm_source=mail"])
    assert (await settled(user, added))["status"] == "FAILED"
    web.serve(
        url, "<html><body><article><p>" + BACKEND.replace("\n", "</p><p>") + "</p></article></body></html>"
    )
    posting = await settled(user, await user.post(f"{POSTINGS}/{added['id']}/analyse"))
    assert (posting["url"], posting["title"], names(posting)) == (url, "后端工程师", NAMES)


async def test_a_page_drawn_by_script_is_read_from_its_structured_data(user, web):
    described = {
        "@type": "JobPosting",
        "title": "Payroll Officer",
        "hiringOrganization": {"name": "Sample &amp; Sons"},
        "jobLocation": [{"address": {"addressLocality": "Leeds"}}],
        "baseSalary": {
            "currency": "GBP",
            "value": {"minValue": 30000, "maxValue": 35000, "unitText": "YEAR"},
        },
        "description": "&lt;h3&gt;Requirements&lt;/h3&gt;&lt;ul&gt;&lt;li&gt;Xero&lt;/li&gt;&lt;/ul&gt;",
    }
    script = f'<script type="application/ld+json">{json.dumps({"@graph": [described]})}</script>'
    web.serve(url := "https://jobs.example/2", f"<html><head>{script}</head><body><div></div></body></html>")
    posting = await settled(user, (await user.post(f"{POSTINGS}/batch", urls=[url]))[0])
    facts = [posting[name] for name in ("title", "company", "place", "salary")]
    assert facts == ["Payroll Officer", "Sample & Sons", "Leeds", "30000 - 35000 GBP per year"]
    assert names(posting) == ["Xero", "Payroll"]


def drafted(mention, quote, **more):
    return {"mention": mention, "quote": quote, "kind": "SKILL", "is_required": True} | more


async def test_only_what_the_model_quotes_truly_is_kept(admin, stand_in):
    either = "熟悉Kafka或RocketMQ"
    requirements = [
        drafted("kafka", either, choice=1),
        drafted("RocketMQ", either, choice=1),
        drafted("Redis", "熟悉 Redis", choice=1, is_required=False),
        drafted("Rocket", either),
        drafted("Go", "精通 Go"),
        drafted("MySQL", "熟悉 Redis"),
        drafted("英语", "免费英语课"),
    ]
    provider = stand_in()
    provider.chat = lambda body: json.dumps(
        {"company": "某大厂", "place": either, "requirements": requirements}
    )
    await assign(admin, "chat", provider)
    posting = await pasted(admin)
    rows = [(each["name"], each["group"], each["isRequired"]) for each in posting["requirements"]]
    assert rows == [("Kafka", 0, True), ("RocketMQ", 0, True), ("Redis", 1, False)]
    assert posting["requirements"][0]["quote"] == "熟悉 Kafka 或 RocketMQ"
    assert (posting["mode"], posting["company"], posting["title"]) == ("model", "", "后端工程师")
    assert posting["place"] == ""
    assert posting["notice"].startswith("Left out 4 requirements")


async def test_a_known_skill_that_the_model_passes_over_in_a_line_is_added(admin, stand_in):
    text = "任职要求：\n1. 熟悉 Linux、Nginx；\n2. 熟悉 Kafka 或 RocketMQ；\n3. 熟悉 Git。"
    requirements = [drafted("Nginx", "熟悉 Linux、Nginx"), drafted("Kafka", "Kafka")]
    provider = stand_in()
    provider.chat = lambda body: json.dumps({"requirements": requirements})
    await assign(admin, "chat", provider)
    posting = await pasted(admin, text)
    rows = [(each["name"], each["group"]) for each in posting["requirements"]]
    assert rows == [("Nginx", 0), ("Kafka", 1), ("RocketMQ", 1), ("Linux", 2)]
    assert (posting["mode"], posting["notice"]) == ("model", None)


@pytest.mark.parametrize(
    "reply",
    [
        "not JSON",
        json.dumps({"requirements": [drafted("Go", "精通 Go")]}),
        json.dumps({"requirements": [drafted("Redis", "熟悉 Redis")]}),
    ],
    ids=["no JSON", "invents", "overlooks most"],
)
async def test_a_model_that_fails_leaves_the_rules_result_and_says_so(admin, stand_in, reply):
    provider = stand_in()
    provider.chat = lambda body: reply
    await assign(admin, "chat", provider)
    posting = await pasted(admin)
    assert (posting["status"], posting["mode"], names(posting)) == ("READY", "extractive", NAMES)
    assert "without the model" in posting["notice"]


async def test_the_user_need_not_wait_for_a_slow_model(admin, stand_in):
    async def is_asked():
        await admin.stack.start_workers()
        return provider.calls("chat")

    provider, release = stand_in(), threading.Event()
    whole = json.dumps({"requirements": [drafted(name, "熟悉 Kafka 或 RocketMQ") for name in NAMES[1:]]})
    provider.chat = lambda body: Reply(whole, hold=release)
    await assign(admin, "chat", provider)
    added = await admin.post(POSTINGS, text=BACKEND)
    route = f"{POSTINGS}/{added['id']}"
    try:
        await eventually(is_asked)
        waiting = await admin.get(route)
        assert (waiting["status"], waiting["mode"], waiting["title"]) == ("PENDING", "model", "后端工程师")
        await admin.post(f"{route}/skip-model")
        posting = await settled(admin, added)
    finally:
        release.set()
    assert (posting["status"], posting["mode"], names(posting)) == ("READY", "extractive", NAMES)
    assert await admin.post(f"{route}/skip-model") == posting

    again = await settled(admin, await admin.post(f"{route}/analyse"))
    assert (again["mode"], names(again)) == ("model", NAMES[1:])
