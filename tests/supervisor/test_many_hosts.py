"""Two APIs behind nginx and two workers, each with its own data folder, over one PostgreSQL and one MinIO."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from copy import copy
from dataclasses import dataclass
from http.client import HTTPConnection

import httpx
import psycopg
import pytest

from tests.support.minio import Minio
from tests.support.nginx import running_nginx
from tests.support.notes import KAFKA
from tests.support.programs import required
from tests.support.remote import Remote
from tests.support.server import (
    NO_WORKERS,
    PATIENCE_SECONDS,
    Server,
    Worker,
    has_ended,
    posix_only,
    wait_until,
)
from xueji.runtime.limits import CHUNK_BYTES, DOCUMENT_BYTES

pytestmark = [pytest.mark.slow, posix_only]

UPLOAD = "/rag/materials/upload"


@dataclass
class School:
    env: dict[str, str]
    apis: list[Server]
    workers: list[Worker]
    proxy: str
    user: Remote

    def at(self, url):
        """The same user and token."""
        user = copy(self.user)
        user.http = httpx.Client(
            base_url=f"{url}/api", headers=user.http.headers, timeout=120, trust_env=False
        )
        return user


@pytest.fixture(scope="module")
def school(template_url, tmp_path_factory):
    """All start at once on a database that does not exist yet, so they race to create and to migrate it."""
    required("nginx")
    folder = tmp_path_factory.mktemp("school")
    with ExitStack() as running:
        env = {
            "XUEJI_DATABASE_URL": f"{template_url.rpartition('/')[0]}/school",
            "XUEJI_STORAGE_URL": running.enter_context(Minio(folder / "minio")).url(),
            "XUEJI_SECRET_KEY": "shared",
            "XUEJI_OPEN_REGISTRATION": "true",
            "XUEJI_AUTO_CARDS": "false",
            "XUEJI_MODELS_DIR": str(folder / "models"),
            "HF_HUB_OFFLINE": "1",
        }
        apis = [Server(folder / name, *NO_WORKERS, "--bootstrap-database", **env) for name in "ab"]
        workers = [
            Worker(folder / "c", "--without-agent-worker", "--without-cron", **env),
            Worker(folder / "d", "--without-rag-worker", "--without-cron", **env),
        ]
        with ThreadPoolExecutor() as threads:
            for hosts in (apis, workers):
                list(threads.map(running.enter_context, hosts))
        proxy = running.enter_context(running_nginx(folder, [api.address for api in apis]))
        yield School(env, apis, workers, proxy, Remote(proxy))


@contextmanager
def following(user, task, **headers):
    """Each message of a stream as its name, its id and its data, as it arrives."""

    def messages(lines):
        fields = {}
        for line in lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
            elif "event" in fields:
                yield fields["event"], fields.get("id"), json.loads(fields["data"])
                fields = {}

    with user.http.stream("GET", f"/agent/tasks/{task['id']}/stream", headers=headers) as reply:
        assert reply.status_code == 200
        yield messages(reply.iter_lines())


def test_hosts_that_start_together_agree(school):
    assert not any("Give every host" in host.output() for host in (*school.apis, *school.workers))


def test_an_upload_begun_on_one_api_is_finished_on_another_and_joined_by_a_worker(school):
    chunks = [b"a" * CHUNK_BYTES, b"the end"]
    first, second = (school.at(api.url) for api in school.apis)
    upload = first.post(f"{UPLOAD}/resumable", filename="book.pdf", size=sum(map(len, chunks)))["id"]
    for user, index in ((first, 1), (school.user, 0), (second, 1)):
        form = {"uploadId": upload, "index": index}
        user.data("POST", f"{UPLOAD}/chunk", data=form, files={"file": chunks[index]})
    second.post(f"{UPLOAD}/resumable/{upload}/finish")
    material = wait_until(lambda: first.get(f"{UPLOAD}/resumable/{upload}")["materialId"], "the join")
    assert school.user.http.get(f"/rag/materials/{material}/file").content == b"".join(chunks)


def test_nginx_leaves_the_refusal_of_a_large_file_to_xueji(school):
    opening = b'--b\r\nContent-Disposition: form-data; name="file"; filename="book.pdf"\r\n\r\n' + bytes(
        100_000
    )
    headers = {"Content-Type": "multipart/form-data; boundary=b", "Content-Length": 2 * DOCUMENT_BYTES}
    connection = HTTPConnection(school.proxy.removeprefix("http://"), timeout=PATIENCE_SECONDS)
    with closing(connection):
        connection.request("POST", f"/api{UPLOAD}", opening, dict(school.user.http.headers) | headers)
        assert json.load(connection.getresponse())["data"]["error"] == "FILE_TOO_LARGE"


def test_nginx_logs_no_ticket(school):
    url = school.user.post("/account/export")["url"]
    assert school.user.http.get(f"{school.proxy}{url}").content.startswith(b"PK")
    school.user.get("/auth/me", after="export")
    log = school.apis[0].home.with_name("access.log")
    wait_until(lambda: "after=export" in log.read_text(), "nginx to log the next request")
    assert url not in log.read_text()


def test_a_stream_whose_api_dies_goes_on_through_nginx_with_no_gap(school):
    user, dying = school.user, school.apis[0]
    material = user.upload("kafka.md", KAFKA.encode())["id"]
    wait_until(lambda: user.get(f"/rag/materials/{material}")["status"] == "READY", "the note")
    with psycopg.connect(school.env["XUEJI_DATABASE_URL"]) as holding_up:
        holding_up.execute("LOCK search_collections")  # The turn gets as far as its search.
        task = user.post("/agent/tasks", input={"goal": "What is a consumer group?"})
        with following(school.at(dying.url), task) as messages:
            seen = next(number for name, number, _ in messages if name == "agent_event")
            dying.kill()
        with following(user, task, **{"Last-Event-ID": seen}) as messages:
            assert next(messages)[0] == "task"  # While the turn stands still, so nginx holds nothing back.
            holding_up.commit()
            *events, done = messages
    assert (done[0], done[2]["ok"], len(events) > 2) == ("done", True, True)
    assert [int(number) for _, number, _ in events] == list(range(int(seen) + 1, int(seen) + 1 + len(events)))


def test_a_worker_that_would_fail_its_jobs_is_refused_and_another_key_is_warned_of(school, tmp_path):
    alone = {"XUEJI_STORAGE_URL": ""}
    assert "the same XUEJI_STORAGE_URL" in Worker(tmp_path / "home", **school.env | alone).refusal()
    assert "needs XUEJI_DATABASE_URL" in Worker(tmp_path / "home").refusal()
    with Worker(tmp_path / "home", *NO_WORKERS[:2], **school.env | {"XUEJI_SECRET_KEY": "own"}) as worker:
        assert "the same XUEJI_SECRET_KEY" in worker.output()


def test_hosts_stop_and_stay_stopped_once_a_newer_one_has_migrated(school):
    hosts = [school.apis[1], *school.workers]
    processes = [process for host in hosts for process in host.family()]
    with psycopg.connect(school.env["XUEJI_DATABASE_URL"]) as conn:
        conn.execute("INSERT INTO schema_migrations (number) VALUES (900)")
    assert [host.process.wait(PATIENCE_SECONDS) for host in hosts] == [1, 1, 1]
    assert all("written by a newer Xueji" in host.output() for host in hosts)
    wait_until(lambda: all(map(has_ended, processes)), "their children to end")
    assert "written by a newer Xueji" in school.workers[0].refusal()
