import json
import subprocess
import sys

import pytest

from tests.support.notes import KAFKA, REDIS
from tests.support.remote import Remote
from tests.support.server import environment, running_server, wait_until


def command(*arguments):
    return [sys.executable, "-m", "xueji", *map(str, arguments)]


def xueji(home, *arguments, typed=""):
    return subprocess.run(
        command(*arguments),
        env=environment(home),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=180,
    )


@pytest.fixture
def notes(tmp_path):
    folder = tmp_path / "我的 notes"
    (folder / ".trash").mkdir(parents=True)
    (folder / ".trash" / "old.md").write_text("deleted long ago")
    (folder / "redis.md").write_text(REDIS, "gbk")
    (folder / "kafka.md").write_text(KAFKA)
    (tmp_path / "outside.md").write_text("not in the folder")
    (folder / "link.md").symlink_to(tmp_path / "outside.md")
    return folder


@pytest.fixture
def server(tmp_path, embedder_dir):
    with running_server(tmp_path / "home", XUEJI_OPEN_REGISTRATION="true") as server:
        yield server


def titles(user):
    return [
        material["title"] for material in user.get("/rag/materials")["items"] if material["status"] == "READY"
    ]


def test_add_and_ask_work_while_xueji_is_not_running(server, notes):
    Remote(server.url)
    server.stop()
    (notes / "empty.txt").touch()
    added = xueji(server.home, "add", notes)
    assert (added.returncode, "3 added" in added.stdout) == (1, True)
    assert "empty.txt: " in added.stderr

    asked = xueji(server.home, "ask", "Redis", "为什么这么快？")
    assert "数据在内存中" in asked.stdout
    assert "[1] Redis 笔记, Redis 为什么这么快？" in asked.stdout


def test_watching_syncs_changes_and_deletes_only_when_told(server, notes):
    user = Remote(server.url)
    with subprocess.Popen(
        command("add", notes, "--watch", "--work"), env=environment(server.home)
    ) as watcher:
        try:
            wait_until(lambda: titles(user) == ["Kafka", "Redis 笔记"], "the first sync")
            (notes / "kafka.md").unlink()
            (notes / "new.md").write_text("Zebras are new.")
            wait_until(lambda: "new" in titles(user), "the new note")
        finally:
            watcher.terminate()
    assert watcher.returncode == 0
    assert len(user.get("/rag/materials", kind="WORK")["items"]) == 3
    assert "Deleted: 1" in xueji(server.home, "add", notes, "--prune").stdout
    assert "Kafka" not in titles(user)


def test_with_two_accounts_a_command_must_name_one(server):
    first, _ = Remote(server.url, "first"), Remote(server.url, "second")
    unnamed = xueji(server.home, "ask", "hello")
    assert (unnamed.returncode, "--account" in unnamed.stderr) == (1, True)
    task = json.loads(xueji(server.home, "ask", "hello", "--json", "--account", "first").stdout)
    assert first.get(f"/agent/tasks/{task['id']}")["status"] == "COMPLETED"

    assert (
        xueji(server.home, "reset-password", "--account", "first", typed="a new password\n").returncode == 0
    )
    assert first.http.get("/auth/me").status_code == 401
    assert first.post("/auth/login", account="first", password="a new password")
