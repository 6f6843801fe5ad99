"""What keeps a host, or a command, from working with files that are not the server's."""

import asyncio
import errno

import pytest
from pydantic import SecretStr

from tests.support.commands import xueji
from tests.support.stack import insert_user
from xueji.runtime.errors import XuejiError
from xueji.runtime.storage import Storage
from xueji.supervisor import hosts


async def test_a_command_starts_no_worker_and_adds_nothing_without_the_servers_files(runtime, tmp_path):
    await insert_user(runtime.db)
    await hosts.compare_with_others(runtime.settings, runtime.database_url, is_server=True)
    (note := tmp_path / "note.md").write_text("Zebras have stripes.")
    env = {"XUEJI_DATABASE_URL": runtime.database_url, "HF_HUB_OFFLINE": "1"}
    result = await asyncio.to_thread(xueji, tmp_path / "elsewhere", "add", note, **env)
    assert (result.returncode, "the same XUEJI_STORAGE_URL" in result.stderr) == (1, True)
    assert await runtime.db.fetchval("SELECT count(*) FROM materials") == 0


async def test_a_storage_url_that_is_forgotten_is_noticed_with_the_embedded_database_too(runtime, tmp_path):
    url, plain = runtime.database_url, runtime.settings.model_copy(update={"database_url": None})
    await hosts.compare_with_others(plain, url, is_server=True)
    assert not (plain.home / "files").exists(), "there is nothing to compare yet"
    moved = plain.model_copy(update={"storage_url": SecretStr((tmp_path / "share").as_uri())})
    await hosts.compare_with_others(moved, url, is_server=True)
    with pytest.raises(XuejiError, match="the same XUEJI_STORAGE_URL"):
        await hosts.compare_with_others(plain, url, is_server=False)


async def test_a_share_that_fails_stops_no_host(runtime, monkeypatch):
    def stale(*arguments):
        raise OSError(errno.ESTALE, "Stale file handle")

    monkeypatch.setattr(Storage, "prune_scratch", stale)
    await asyncio.to_thread(hosts.look_around, runtime.settings, runtime.database_url)
