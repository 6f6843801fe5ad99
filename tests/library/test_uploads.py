import asyncio
import hashlib
import os
from urllib.parse import quote

import pytest

from tests.support.stack import QUICK, in_background
from xueji.app import upkeep, workers
from xueji.runtime.database import transaction
from xueji.runtime.jobs.queue import NoPayload, enqueue
from xueji.runtime.limits import CHUNK_BYTES, DOCUMENT_BYTES, MEGABYTE

RESUMABLE = "/rag/materials/upload/resumable"
CHUNK = "/rag/materials/upload/chunk"
# Not a PDF, so that reading it fails at once. These tests are about its bytes.
CHUNKS = [b"a" * CHUNK_BYTES, b"b" * CHUNK_BYTES, b"the end"]
FILE = {"filename": "讲义 1.pdf", "size": sum(map(len, CHUNKS))}
SHA256S = [hashlib.sha256(chunk).hexdigest() for chunk in CHUNKS]


def form(upload, index, content):
    return {"data": {"uploadId": upload["id"], "index": index}, "files": {"file": ("blob", content)}}


async def send(user, upload, index, content=None):
    return await user.data("POST", CHUNK, **form(upload, index, content or CHUNKS[index]))


def stored_files(user):
    return list(user.stack.runtime.storage.path(str(user.id)).iterdir())


async def test_chunks_that_come_twice_and_out_of_order_make_one_exact_file(user, stack):
    upload = await user.post(RESUMABLE, **FILE, kind="WORK", folder="Talks")
    route = f"{RESUMABLE}/{upload['id']}"
    await send(user, upload, 2)
    await asyncio.gather(send(user, upload, 0), send(user, upload, 0))
    assert await user.refusal("POST", f"{route}/finish") == (409, "CHUNKS_MISSING")

    await send(user, upload, 1)
    await asyncio.gather(*(user.post(f"{route}/finish", sha256s=SHA256S) for _ in range(2)))
    await send(user, upload, 2, b"too old")
    await stack.work()

    (material,) = await user.items("/rag/materials")
    assert (await user.post(f"{route}/finish"))["materialId"] == material["id"]
    assert (material["originalFilename"], material["kind"], material["folder"]) == (
        "讲义 1.pdf",
        "WORK",
        "Talks",
    )
    assert (await user.http.get(f"/rag/materials/{material['id']}/file")).content == b"".join(CHUNKS)
    assert len(stored_files(user)) == 1
    assert await user.items(RESUMABLE) == []


async def test_beginning_again_resumes_and_another_file_of_that_name_and_size_is_noticed(user):
    upload = await user.post(RESUMABLE, filename="note.md", size=5)
    finish, wanted = f"{RESUMABLE}/{upload['id']}/finish", [hashlib.sha256(b"newer").hexdigest()]
    await send(user, upload, 0, b"older")

    resumed = await user.post(RESUMABLE, filename="note.md", size=5)
    assert resumed["chunks"] == [{"index": 0, "sha256": hashlib.sha256(b"older").hexdigest()}]
    assert await user.refusal("POST", finish, json={"sha256s": wanted}) == (409, "CHUNKS_DIFFER")

    await send(user, resumed, 0, b"newer")
    await user.post(finish, sha256s=wanted)
    await user.stack.work()
    assert [found["snippet"] for found in await user.search("newer")] == ["newer"]


async def test_a_large_file_of_a_synced_folder_becomes_a_version(user):
    first = await user.upload("a.md", "older", path="Notes/a.md")
    upload = await user.post(RESUMABLE, filename="a.md", size=5, path="Notes/a.md")
    await send(user, upload, 0, b"newer")
    await user.post(f"{RESUMABLE}/{upload['id']}/finish")
    await user.stack.work()

    assert [(one["id"], one["version"]) for one in await user.items("/rag/materials")] == [(first["id"], 2)]


async def test_what_cannot_be_added_is_refused_before_it_is_kept(user, stranger):
    upload = await user.post(RESUMABLE, **FILE)

    async def refusal_to_begin(**changes):
        return await user.refusal("POST", RESUMABLE, json=FILE | changes)

    assert await refusal_to_begin(size=DOCUMENT_BYTES + 1) == (413, "FILE_TOO_LARGE")
    assert (await refusal_to_begin(filename="setup.exe"))[0] == 415
    assert await refusal_to_begin(precision="HIGH") == (409, "NO_DASHSCOPE_KEY")
    assert await user.refusal("POST", CHUNK, **form(upload, 0, b"short")) == (400, "WRONG_CHUNK_SIZE")
    assert await user.refusal("POST", CHUNK, **form(upload, 3, b"more")) == (400, "NO_SUCH_CHUNK")
    assert await stranger.refusal("POST", CHUNK, **form(upload, 2, CHUNKS[2])) == (404, "NO_SUCH_UPLOAD")
    assert await stranger.refusal("DELETE", f"{RESUMABLE}/{upload['id']}") == (404, "NO_SUCH_UPLOAD")
    assert await stranger.items(RESUMABLE) == []


async def test_abandoned_chunks_and_scratch_files_are_cleaned_up_and_recent_ones_stay(user, runtime):
    abandoned, recent = [await user.post(RESUMABLE, filename=name, size=4) for name in ("a.md", "b.md")]
    for upload in (abandoned, recent):
        await send(user, upload, 0, b"text")
    await runtime.db.execute(
        "UPDATE uploads SET touched_at = now() - interval '25 hours' WHERE filename = 'a.md'"
    )

    with runtime.storage.scratch() as left_behind, runtime.storage.scratch() as in_use:
        os.utime(left_behind, (0, 0))
        async with transaction(runtime.db) as conn:
            await enqueue(conn, upkeep.PRUNE, NoPayload(), owner=None)
        async with in_background(workers.serve(runtime, QUICK, upkeep.HANDLERS)):
            await user.stack.work()
        assert (left_behind.exists(), in_use.exists()) == (False, True)

    assert [upload["id"] for upload in await user.items(RESUMABLE)] == [recent["id"]]
    assert len(stored_files(user)) == 1


@pytest.mark.parametrize(
    ("name", "megabytes", "limit"), [("book.pdf", 202, "200 MB"), ("talk.mp4", 4098, "4 GB")]
)
async def test_a_plain_upload_is_refused_as_soon_as_its_name_gives_its_limit(user, name, megabytes, limit):
    async def body():
        yield f'--b\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'.encode()
        pytest.fail("the content was asked for")

    headers = {"content-type": "multipart/form-data; boundary=b", "content-length": str(megabytes * MEGABYTE)}
    reply = await user.http.post("/rag/materials/upload", content=body(), headers=headers)
    assert (reply.status_code, limit in reply.json()["msg"]) == (413, True)


@pytest.mark.parametrize("name", ['缓存 "笔记"; v2.md', "网页.html"])
async def test_an_original_comes_back_under_its_own_name_and_never_as_a_page(user, name):
    content = b"<html><script>alert(1)</script><p>Some text.</p></html>"
    upload = await user.post(RESUMABLE, filename=name, size=len(content))
    await send(user, upload, 0, content)
    await user.post(f"{RESUMABLE}/{upload['id']}/finish")
    await user.stack.work()
    material = (await user.get(f"{RESUMABLE}/{upload['id']}"))["materialId"]

    reply = await user.http.get(f"/rag/materials/{material}/file")

    assert reply.content == content
    assert reply.headers["content-disposition"] == f"attachment; filename*=utf-8''{quote(name)}"
    assert (reply.headers["content-security-policy"], reply.headers["x-content-type-options"]) == (
        "sandbox",
        "nosniff",
    )
