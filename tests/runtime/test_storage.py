import asyncio
import hashlib
import io
import os
import stat
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import uuid4

import pytest
from pydantic import ValidationError

from tests.support.documents import word_file
from tests.support.minio import Minio
from tests.support.server import posix_only
from tests.support.stack import eventually
from xueji.runtime.context import open_storage
from xueji.runtime.errors import Invalid, Unavailable
from xueji.runtime.limits import MEGABYTE
from xueji.runtime.settings import Settings
from xueji.runtime.storage import copies
from xueji.runtime.storage.folder import FolderStorage
from xueji.runtime.storage.location import location_of

DYING_WHILE_SAVING = """
import io, os, pathlib, sys, uuid
from xueji.runtime.storage.folder import FolderStorage

class Fatal(io.BytesIO):
    def read(self, size):
        return super().read(size) or os._exit(9)

FolderStorage(pathlib.Path(sys.argv[1])).save(uuid.uuid4(), Fatal(bytes(100_000)))
"""


@pytest.fixture(scope="module")
def minio(tmp_path_factory):
    with Minio(tmp_path_factory.mktemp("minio")) as minio:
        yield minio


@pytest.fixture(params=["folder", "bucket"])
def storage_url(request, tmp_path):
    is_bucket = request.param == "bucket"
    return request.getfixturevalue("minio").url() if is_bucket else (tmp_path / "shared 文件").as_uri()


@pytest.fixture
def more_settings(storage_url):
    return {"storage_url": storage_url}


@pytest.fixture
def storage(storage_url, tmp_path):
    return open_storage(Settings(home=tmp_path / "home", storage_url=storage_url))


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_what_a_kill_leaves_of_a_file_is_swept_up_and_a_whole_one_stays(tmp_path):
    storage = FolderStorage(tmp_path)
    whole = storage.path(storage.save(uuid4(), io.BytesIO(b"whole")).key)
    assert subprocess.run([sys.executable, "-c", DYING_WHILE_SAVING, tmp_path], check=False).returncode == 9
    assert len(files_in(tmp_path)) == 2
    storage.prune_scratch(older_than_hours=-1)
    assert (files_in(tmp_path), whole.read_bytes()) == ([whole], b"whole")


@pytest.mark.parametrize("size", [0, 5, 17 * MEGABYTE + 1])
def test_a_file_comes_back_whole_and_from_any_place_until_it_is_deleted(storage, size):
    content = os.urandom(size)
    saved = storage.save(uuid4(), io.BytesIO(content))
    assert (saved.size, saved.sha256) == (size, hashlib.sha256(content).hexdigest())
    with storage.open(saved.key) as file:
        assert file.read() == content
        file.seek(size // 2)
        assert file.read(3) == content[size // 2 :][:3]
    storage.delete(saved.key)
    storage.delete(saved.key)
    with pytest.raises(FileNotFoundError):
        storage.open(saved.key)


def test_files_are_listed_with_their_age_and_by_owner(storage):
    owner, other = uuid4(), uuid4()
    parts = [storage.save(owner, io.BytesIO(part)).key for part in (b"ab", b"c")]
    joined, brought_back = storage.join(other, parts), storage.put(f"{other}/{uuid4()}", io.BytesIO(b"back"))
    with storage.scratch() as folder:
        (folder / "work").touch()
        assert {file.key for file in storage.listing()} == {*parts, joined.key, brought_back.key}
    assert {file.key: file.size for file in storage.listing(other)} == {joined.key: 3, brought_back.key: 4}
    assert all(abs(datetime.now(UTC) - file.written_at) < timedelta(minutes=5) for file in storage.listing())
    with pytest.raises(Invalid):
        storage.put("../outside", io.BytesIO())


async def test_a_file_that_the_storage_has_lost_is_told_as_that(user, runtime):
    route = await user.add("Lost", "A note whose file will be lost.")
    (file,) = runtime.storage.listing()
    runtime.storage.delete(file.key)
    assert await user.refusal("GET", f"{route}/file") == (404, "FILE_MISSING")
    await user.post(f"{route}/reindex")
    await user.stack.work()
    assert "stored file is missing" in (await user.get(route))["error"]


@posix_only
def test_a_users_files_are_private_whichever_process_saves_them(tmp_path):
    storage, usual = FolderStorage(tmp_path), os.umask(0o022)
    try:
        key = storage.save(uuid4(), io.BytesIO(b"mine")).key
    finally:
        os.umask(usual)
    assert stat.S_IMODE(storage.path(key).parent.stat().st_mode) == 0o700


async def test_readers_of_a_large_file_share_one_download_which_goes_when_idle(minio, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "IDLE_SECONDS", 1)
    storage = open_storage(Settings(home=tmp_path, storage_url=minio.url()))
    content = os.urandom(copies.SHARED_FROM_BYTES)
    key = storage.save(uuid4(), io.BytesIO(content)).key
    async with storage.on_disk(key) as first, storage.on_disk(key) as second:
        assert first.samefile(second)
        await eventually(lambda: asyncio.to_thread(lambda: len(files_in(tmp_path)) == 2))
        assert second.read_bytes() == content
    assert files_in(tmp_path) == []


async def test_a_document_is_indexed_sent_back_in_ranges_and_removed(user, storage):
    content = word_file("A lease expires after twelve seconds.")
    route = f"/rag/materials/{(await user.upload('租约.docx', content))['id']}"
    await user.stack.work()
    assert "twelve seconds" in (await user.search("lease"))[0]["snippet"]
    whole = await user.http.get(f"{route}/file")
    assert (whole.content, whole.headers["content-security-policy"]) == (content, "sandbox")
    assert whole.headers["content-disposition"].endswith("%E7%A7%9F%E7%BA%A6.docx")
    for asked, part in {
        "2-5": content[2:6],
        "9-": content[9:],
        "-4": content[-4:],
        "0-999999": content,
    }.items():
        reply = await user.http.get(f"{route}/file", headers={"Range": f"bytes={asked}"})
        assert (reply.status_code, reply.content) == (206, part)
    assert (await user.http.get(f"{route}/file", headers={"Range": "bytes=999999-"})).status_code == 416
    changed = await user.http.get(f"{route}/file", headers={"Range": "bytes=2-5", "If-Range": '"other"'})
    assert (changed.status_code, changed.content) == (200, content)
    assert len(list(storage.listing(user.id))) == 1
    await user.delete(route)
    await user.stack.work()
    assert list(storage.listing()) == []


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [({"secret": "mistaken"}, "SignatureDoesNotMatch"), ({"bucket": "absent"}, "NoSuchBucket")],
)
def test_a_store_that_refuses_is_quoted(minio, tmp_path, mistake, cause):
    storage = open_storage(Settings(home=tmp_path, storage_url=minio.url(**mistake)))
    with pytest.raises(Unavailable, match=cause):
        storage.save(uuid4(), io.BytesIO(b"x"))
    with pytest.raises(Unavailable, match=cause):
        list(storage.listing())


def test_a_store_that_is_down_is_unavailable_and_has_lost_nothing_when_it_is_back(minio, tmp_path):
    storage = open_storage(Settings(home=tmp_path, storage_url=minio.url()))
    key = storage.save(uuid4(), io.BytesIO(b"kept")).key
    minio.kill()
    try:
        with pytest.raises(Unavailable, match="no answer"):
            storage.open(key)
    finally:
        minio.start()
    assert storage.open(key).read() == b"kept"


def test_a_virtual_bucket_leads_its_host_name():
    url = "s3://id:a%2Fb@study/xueji/?endpoint=https://oss.example&region=cn-hangzhou&addressing=virtual"
    bucket = location_of(url)
    assert (bucket.endpoint, bucket.prefix, bucket.secret_key) == (
        "https://study.oss.example",
        "xueji",
        "a/b",
    )
    assert location_of(Path.cwd().as_uri()) == Path.cwd()


@pytest.mark.parametrize(
    "url",
    [
        "files",
        "file://host/files",
        "s3://study",
        "s3://id:hush/ed@study",
        "s3://id:[hush@study",
        "s3://id:hush@study?endpoint=store.example",
        "s3://id:hush@study?endpoint=https://store.example/study",
        "s3://id:hush@study?style=path",
    ],
)
def test_a_mistaken_url_is_refused_without_its_secret(url):
    with pytest.raises(ValidationError) as refusal:
        Settings(storage_url=url)
    assert "hush" not in refusal.value.errors()[0]["msg"]


def test_a_store_that_says_a_deleted_file_is_not_there_has_deleted_it(web, tmp_path):
    url = f"s3://key:secret@notes?endpoint=http://127.0.0.1:{web.port}"
    open_storage(Settings(home=tmp_path, storage_url=url)).delete(f"{uuid4()}/{uuid4()}")  # It answers 404.
    assert [request.method for request in web.requests] == ["DELETE"]
