import pytest

from tests.support.notes import KAFKA, REDIS
from tests.support.server import running_server


@pytest.fixture
def notes(tmp_path):
    folder = tmp_path / "我的 notes"
    (folder / ".trash").mkdir(parents=True)
    (folder / ".trash" / "old.md").write_text("deleted long ago")
    (folder / "redis.md").write_text(REDIS, "gbk")
    (folder / "kafka.md").write_text(KAFKA, "utf-8")
    (tmp_path / "outside.md").write_text("not in the folder")
    (folder / "link.md").symlink_to(tmp_path / "outside.md")
    return folder


@pytest.fixture
def server(tmp_path, embedder_dir):
    settings = {"XUEJI_OPEN_REGISTRATION": "true", "XUEJI_AUTO_CARDS": "false"}
    with running_server(tmp_path / "home", "--without-cron", **settings) as server:
        yield server
