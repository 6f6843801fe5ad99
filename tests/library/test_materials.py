import pytest

from tests.support.notes import KAFKA, REDIS
from tests.support.pdfs import text_pdf
from xueji.runtime.jobs import leases


def route(material):
    return f"/rag/materials/{material['id']}"


async def test_an_upload_is_pending_at_once_and_then_ready(user):
    material = await user.upload("面经（2026）#1.MD", REDIS.encode("gbk"), kind="WORK")
    assert (material["status"], material["progress"]["stage"]) == ("PENDING", "QUEUED")
    assert (await user.get("/rag/overview"))["pendingCount"] == 1
    assert await user.refusal("GET", f"{route(material)}/preview") == (409, "NOT_READ")

    await user.stack.work()
    material = await user.get(route(material))
    expected = {
        "status": "READY",
        "title": "Redis 笔记",
        "kind": "WORK",
        "originalFilename": "面经（2026）#1.MD",
    }
    assert expected.items() <= material.items()
    assert material["summary"].startswith("主要有三个原因：数据在内存中")
    assert material["progress"] == {"stage": "EMBEDDING", "done": 0, "total": 3}
    assert (await user.get(f"{route(material)}/preview"))["content"] == REDIS
    assert (await user.http.get(f"{route(material)}/file")).content == REDIS.encode("gbk")


async def test_a_note_of_only_a_diagram_can_be_opened(user):
    note = await user.add("Flow", "```mermaid\ngraph LR\n  a --> b\n```")
    material = await user.get(note)
    assert (material["status"], material["chunkCount"]) == ("READY", 0)
    assert await user.search("flow") == []


async def test_a_pdf_is_cited_by_page(user):
    await user.upload("book.pdf", text_pdf([["Threads share memory."], ["A semaphore counts permits."]]))
    await user.stack.work()
    (evidence,) = (await user.ask("What does a semaphore count?"))["evidences"]
    assert (evidence["page"], evidence["snippet"]) == (2, "A semaphore counts permits.")


async def test_what_cannot_be_read_fails_with_its_reason(user):
    assert await user.refusal("POST", "/rag/materials/upload", files={"file": ("a.exe", b"MZ")}) == (
        415,
        "UNSUPPORTED_FORMAT",
    )
    assert await user.refusal("POST", "/rag/materials/text", json={"title": "a", "content": " "}) == (
        400,
        "EMPTY_TEXT",
    )
    await user.upload("empty.md", b"")
    await user.stack.work()
    (failed,) = await user.items("/rag/materials", state="failed")
    assert "empty" in failed["error"]
    assert (await user.get("/rag/overview"))["pendingCount"] == 0
    retried = await user.post(f"{route(failed)}/reindex")
    assert (retried["status"], retried["error"]) == ("PENDING", None)


async def test_the_old_version_is_searched_until_the_new_one_is_whole(user):
    note = await user.add("Kafka", KAFKA)
    await user.data("PUT", f"{note}/file", files={"file": ("kafka.pdf", b"not a PDF")})
    assert await user.search("compaction")
    await user.stack.work()
    material = await user.get(note)
    assert (material["status"], material["version"]) == ("FAILED", 1)
    assert await user.search("compaction")

    await user.put(f"{note}/content", content="Only zebras now.", baseVersion=1)
    await user.stack.work()
    assert not await user.search("compaction")
    assert await user.search("zebra")
    assert [version["number"] for version in await user.items(f"{note}/versions")] == [3, 1]
    assert (await user.get(f"{note}/preview", version=1))["content"] == KAFKA


async def test_a_newer_request_takes_the_lease_from_the_older(runtime, user):
    note = route(await user.post("/rag/materials/text", title="Note", content="first"))
    (older,) = await leases.claim(runtime.db, "parse", 1, 60)
    await user.put(f"{note}/content", content="second")
    assert await leases.renew(runtime.db, [older], 60) == set()
    await user.stack.work()
    assert (await user.get(f"{note}/preview"))["content"] == "second"


async def test_saves_in_quick_succession_build_on_each_other_and_all_stay_readable(user):
    saved = await user.post("/rag/materials/text", title="Note", content="first")
    note = route(saved)
    for content in ("second", "third"):
        saved = await user.put(f"{note}/content", content=content, baseVersion=saved["newestVersion"])
    await user.stack.work()
    assert [version["number"] for version in await user.items(f"{note}/versions")] == [3, 2, 1]
    assert (await user.get(f"{note}/preview", version=2))["content"] == "second"
    assert (len(await user.search("second")), len(await user.search("third"))) == (0, 1)


@pytest.mark.parametrize("fails_first", [True, False])
async def test_an_earlier_version_that_cannot_be_read_says_why(user, fails_first):
    note = route(await user.upload("n.md", b""))
    if fails_first:
        await user.stack.work()
    await user.put(f"{note}/content", content="Words at last.", baseVersion=1)
    await user.stack.work()
    assert "empty" in (await user.http.get(f"{note}/preview?version=1")).json()["msg"]


async def test_a_file_name_stays_with_its_version(user):
    note = route(await user.upload("n.md", "Plain words."))
    await user.stack.work()
    await user.data("PUT", f"{note}/file", files={"file": ("broken.pdf", b"not a PDF")})
    await user.stack.work()
    for query, name in (("", "n.md"), ("?version=2", "broken.pdf")):
        assert name in (await user.http.get(f"{note}/file{query}")).headers["Content-Disposition"]
    await user.put(f"{note}/content", content="Other words.")
    await user.stack.work()
    material = await user.get(note)
    assert (material["title"], material["originalFilename"], material["version"]) == ("n", "n.md", 3)


async def test_a_save_over_a_newer_version_is_refused_and_leaves_no_file(runtime, user):
    note = await user.add("Note", "first")
    await user.put(f"{note}/content", content="from one tab", baseVersion=1)
    stale = {"content": "from another", "baseVersion": 1}
    assert await user.refusal("PUT", f"{note}/content", json=stale) == (409, "NEWER_VERSION")
    assert len(list(runtime.storage.path(str(user.id)).iterdir())) == 2


async def test_a_new_title_is_searched_and_outlasts_a_reindex(user):
    note = route(await user.upload("kafka.md", KAFKA))
    await user.patch(note, title="Zebra")
    await user.post(f"{note}/reindex")
    await user.stack.work()
    assert (await user.search("zebra"))[0]["documentTitle"] == "Zebra"


async def test_deleting_leaves_nothing_behind(runtime, user, embedder_dir):
    note = await user.add("Kafka", KAFKA)
    await user.delete(note)
    await user.stack.work()
    for table in (
        "versions",
        "passages",
        "search_groups",
        "search_entries",
        "search_postings",
        "search_vectors",
    ):
        assert await runtime.db.fetchval(f"SELECT count(*) FROM {table}") == 0, table
    assert list(runtime.storage.path(str(user.id)).iterdir()) == []


async def test_pages_of_a_list_neither_skip_nor_repeat_equal_titles(user):
    added = {(await user.post("/rag/materials/text", title="Same", content="x"))["id"] for _ in range(5)}
    seen, page = [], {"nextCursor": ""}
    while page["nextCursor"] is not None:
        page = await user.get("/rag/materials", limit=2, cursor=page["nextCursor"])
        seen += [material["id"] for material in page["items"]]
    assert sorted(seen) == sorted(added)


async def test_a_stranger_can_neither_see_nor_change_a_material(user, stranger):
    note = await user.add("Kafka", KAFKA, folder="mine")
    for method, suffix, request in [
        *[("GET", suffix, {}) for suffix in ("", "/preview", "/file", "/versions", "/evidences")],
        ("GET", "/link?target=Kafka", {}),
        ("GET", "/attachment?ref=a.png", {}),
        ("PATCH", "", {"json": {"title": "x"}}),
        ("PUT", "/content", {"json": {"content": "x"}}),
        ("PUT", "/file", {"files": {"file": ("x.md", b"x")}}),
        ("POST", "/reindex", {}),
        ("DELETE", "", {}),
    ]:
        assert await stranger.refusal(method, note + suffix, **request) == (404, "NO_SUCH_MATERIAL")
    ids = [note.rpartition("/")[2]]
    assert await stranger.patch("/rag/materials", materialIds=ids, kind="WORK") == {"count": 0}
    assert await stranger.post("/rag/materials/delete", materialIds=ids) == {"count": 0}
    assert await stranger.get("/rag/folders") == []
    assert await user.patch("/rag/materials", materialIds=ids, kind="WORK") == {"count": 1}


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_the_samples_answer_the_questions_they_suggest(user, language):
    user.http.headers["Accept-Language"] = language
    await user.post("/rag/samples")
    samples = await user.post("/rag/samples")
    await user.stack.work()
    assert (await user.get("/rag/overview"))["materialCount"] == len(samples["materials"]) == 3
    for question in samples["questions"]:
        assert (await user.ask(question))["evidences"][0]["sectionName"] == question
