"""A start that finds migrations to apply backs the database up first."""

import asyncio
import shutil
import stat
from pathlib import Path
from zipfile import ZipFile

import pytest

import xueji as package
from tests.support.commands import xueji
from tests.support.remote import Remote
from tests.support.server import NO_WORKERS, Server, posix_only
from tests.support.stack import insert_user
from xueji.operations.backups.archive import Manifest
from xueji.runtime import migrations
from xueji.runtime.errors import XuejiError
from xueji.runtime.resources import MIGRATIONS
from xueji.supervisor import updating

NEXT = max(migrations.known_numbers()) + 1
ADDS_A_COLUMN = "ALTER TABLE users ADD motto text"


@pytest.fixture
def release(monkeypatch):
    """Gives this process one more migration."""
    added, scripts = {}, migrations._scripts
    monkeypatch.setattr(migrations, "_scripts", lambda folder: scripts(folder) | added)
    return lambda script=ADDS_A_COLUMN: added.update({NEXT: script})


def backups(home):
    return sorted((home / "backups").glob("*"))


async def update(runtime, **settings):
    await updating.update(runtime.settings.model_copy(update=settings), runtime.database_url)


async def is_migrated(runtime):
    return await runtime.db.fetchval("SELECT max(number) FROM schema_migrations") == NEXT


async def test_hosts_that_start_together_make_one_backup_of_the_old_schema(runtime, release):
    await insert_user(runtime.db)
    release()
    await asyncio.gather(*(update(runtime) for _ in range(3)))
    (backup,) = backups(runtime.settings.home)
    with ZipFile(backup) as zipped:
        manifest = Manifest.model_validate_json(zipped.read("manifest.json"))
    assert (manifest.rows("users"), "motto" in manifest.tables["users"].columns) == (1, False)
    assert NEXT not in manifest.migrations
    assert await is_migrated(runtime)


@pytest.mark.parametrize("reason", ["no migration", "no account", "switched off"])
async def test_when_there_is_no_backup(runtime, release, reason):
    if reason != "no migration":
        release()
    if reason != "no account":
        await insert_user(runtime.db)
    await update(runtime, update_backups=0 if reason == "switched off" else 3)
    assert backups(runtime.settings.home) == []
    assert await is_migrated(runtime) == (reason != "no migration")


async def test_a_restore_migrates_no_database_that_has_accounts(runtime, release):
    await insert_user(runtime.db)
    release()
    await updating.update(runtime.settings, runtime.database_url, through=NEXT)
    assert not await is_migrated(runtime)


async def test_without_its_backup_nothing_is_migrated(runtime, release):
    await insert_user(runtime.db)
    release()
    runtime.settings.home.mkdir(exist_ok=True)
    (in_the_way := runtime.settings.home / "backups").touch()
    with pytest.raises(XuejiError, match="was not updated"):
        await update(runtime)
    assert not await is_migrated(runtime)
    in_the_way.unlink()
    await update(runtime)
    assert await is_migrated(runtime)


async def test_only_an_update_that_succeeds_displaces_the_oldest_backup(runtime, release):
    await insert_user(runtime.db)
    (folder := runtime.settings.home / "backups").mkdir(parents=True)
    earlier = [folder / f"before-update-{year}0101-000000.zip" for year in (2001, 2002, 2003)]
    for file in (*earlier, own := folder / "xueji-mine.zip", folder / "before-update-killed.zip.partial"):
        file.touch()

    release(f"{ADDS_A_COLUMN}; SELECT 1 / 0")
    with pytest.raises(XuejiError, match="division by zero"):
        await update(runtime)
    assert backups(runtime.settings.home) == [*earlier, own]

    release()
    await update(runtime)
    *kept, newest, last = backups(runtime.settings.home)
    assert (kept, last) == (earlier[1:], own)
    assert newest.stat().st_size


@posix_only
@pytest.mark.slow
def test_a_newer_program_backs_up_and_migrates_and_the_older_one_restores(tmp_path):
    newer = shutil.copytree(Path(package.__file__).parent, tmp_path / "newer" / "xueji")
    shutil.copytree(MIGRATIONS, newer / "_shipped" / "sql")
    (newer / "_shipped" / "sql" / f"{NEXT}_later.sql").write_text("UPDATE materials SET title = 'Spoilt'")
    as_newer = {"PYTHONPATH": str(newer.parent)}

    with Server(home := tmp_path / "home", *NO_WORKERS) as server:
        user = Remote(server.url, setupToken=server.setup_link.partition("token=")[2])
        route = f"/rag/materials/{user.upload('TCP.md', b'A handshake.')['id']}"
        title = user.get(route)["title"]
        beside_it = xueji(home, "reset-password", typed="a new password\n", **as_newer)
        assert (beside_it.returncode, "Restart it" in beside_it.stderr) == (1, True)
        server.stop()

        older, server.env = server.env, server.env | as_newer
        server.start()
        (backup,) = backups(home)
        assert str(backup) in server.output()
        assert stat.S_IMODE(backup.stat().st_mode) == 0o600
        assert user.get(route)["title"] == "Spoilt"
        server.stop()

        server.env = older
        assert "newer Xueji" in server.refusal()
        (home / "postgres").rename(home / "postgres.newer")
        restored = xueji(home, "restore", backup)
        assert (restored.returncode, len(restored.stdout.splitlines())) == (0, 1), restored
        server.start()
        assert user.get(route)["title"] == title
        assert user.http.get(f"{route}/file").content == b"A handshake."

    assert "lacks 1 file" in xueji(tmp_path / "elsewhere", "restore", backup).stdout
