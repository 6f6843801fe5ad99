"""The parts of a backup, in this process. tests/faults/test_backup.py runs the commands."""

import asyncio
import json
import shutil
import threading
from uuid import uuid4
from zipfile import ZipFile

import pytest
from pydantic import SecretStr

from tests.support.minio import Minio
from tests.support.stack import insert_user
from xueji.operations.backups import archive, restoring, writing
from xueji.runtime.context import open_runtime, open_storage
from xueji.runtime.database import connect
from xueji.runtime.errors import XuejiError
from xueji.runtime.migrations import known_numbers, migrate
from xueji.runtime.resources import MIGRATIONS
from xueji.runtime.settings import Settings


@pytest.fixture
async def target(template_url, tmp_path):
    """Settings of another place, whose database belongs to a role that is no superuser."""
    server, name = template_url.rpartition("/")[0], f"target_{uuid4().hex}"
    async with archive.patient_connection(f"{server}/postgres") as admin:
        await admin.execute(f"CREATE ROLE {name} LOGIN PASSWORD 'pw'")
        await admin.execute(f"CREATE DATABASE {name} OWNER {name}")
        async with archive.patient_connection(f"{server}/{name}") as conn:
            await conn.execute("CREATE EXTENSION vector")
        (tmp_path / "target").mkdir()
        yield Settings(
            home=tmp_path / "target", database_url=f"postgresql://{name}:pw@{server.partition('@')[2]}/{name}"
        )
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


async def restore(target, file):
    with restoring.opened(file) as (zipped, manifest):
        await migrate(target.database_url, through=max(manifest.migrations))
        return await restoring.restore(target, target.database_url, zipped, manifest)


async def refusal(work):
    with pytest.raises(XuejiError) as refused:
        await work
    return refused.value.code


async def contents(settings):
    storage = open_storage(settings)
    async with archive.patient_connection(settings.database_url) as conn:
        rows = {
            table.name: sorted(row for (row,) in await conn.fetch(f"SELECT t::text FROM {table.sql} t"))
            for table in await archive.moved_tables(conn)
        }
        constraints = await conn.fetch(
            "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' ORDER BY 1"
        )
        triggers = await conn.fetch(
            "SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1"
        )
        sequences = await conn.fetch("SELECT sequencename, last_value FROM pg_sequences ORDER BY 1")
    files = {}
    for file in storage.listing():
        with storage.open(file.key) as content:
            files[file.key] = content.read()
    return {"rows": rows, "files": files, "schema": (constraints, triggers, sequences)}


def altered(file, change):
    """A copy with each entry as `change` returns it, or without it for None."""
    with ZipFile(file) as source, ZipFile(copy := file.with_name(f"{uuid4()}.zip"), "w") as zipped:
        for name in source.namelist():
            if (content := change(name, source.read(name))) is not None:
                zipped.writestr(name, content)
    return copy


@pytest.fixture
async def backup(user, runtime, tmp_path):
    await user.add("TCP", "TCP opens a connection with a handshake.")
    await writing.write(runtime, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


async def test_every_row_and_file_reaches_a_database_with_no_superuser(
    user, runtime, target, tmp_path, live_a_while
):
    await live_a_while(user, "短尾矮袋鼠")
    await user.add("Escapes", "A tab\t, a backslash \\N, and a line of\n\\.\nalone. 😀")
    await runtime.db.execute(
        "INSERT INTO search_vectors SELECT id, 'm', 0, '[0.1234,-6e-5]' FROM search_groups"
    )
    (runtime.settings.home / "config.toml").write_text("auto_cards = false")
    await writing.write(runtime, tmp_path / "backup.zip")

    (note,) = await restore(target, tmp_path / "backup.zip")
    assert await contents(target) == await contents(runtime.settings)
    assert "config.restored.toml" in note.en
    assert not (target.home / "config.toml").exists()
    assert (target.home / "secret.key").read_bytes() == (runtime.settings.home / "secret.key").read_bytes()


async def test_a_file_that_is_deleted_during_a_backup_is_in_it(user, runtime, target, tmp_path, monkeypatch):
    route = await user.add("TCP", "TCP opens a connection with a handshake.")
    before, listing = await contents(runtime.settings), runtime.storage.listing
    has_snapshot, may_go_on = threading.Event(), threading.Event()

    def slow_listing(owner=None):
        has_snapshot.set()
        may_go_on.wait()
        return listing(owner)

    monkeypatch.setattr(runtime.storage, "listing", slow_listing)
    backing_up = asyncio.create_task(writing.write(runtime, tmp_path / "backup.zip"))
    try:
        await asyncio.to_thread(has_snapshot.wait)
        await user.delete(route)
        await user.stack.work()
    finally:
        may_go_on.set()
    assert (await backing_up).missing_files == []
    await restore(target, tmp_path / "backup.zip")
    after = await contents(target)
    assert (after["files"], after["rows"]["versions"]) == (before["files"], before["rows"]["versions"])

    await runtime.db.execute("UPDATE jobs SET run_at = now() WHERE kind = 'library.discard'")
    await user.stack.work()
    assert list(listing()) == []


async def test_a_damaged_backup_restores_nothing_and_a_whole_one_then_does(backup, target):
    flipped = backup.with_name("flipped.zip")
    flipped.write_bytes(backup.read_bytes().replace(b"a handshake", b"a HANDSHAKE"))
    cut = backup.with_name("cut.zip")
    cut.write_bytes(backup.read_bytes()[:-100])
    for damaged in (
        *(flipped, cut, backup.with_name("absent.zip"), backup.parent),
        altered(backup, lambda name, content: None if name == "manifest.json" else content),
        altered(backup, lambda name, content: None if name.startswith("files/") else content),
        altered(backup, lambda name, content: None if name == "tables/cards.copy" else content),
        altered(backup, lambda name, content: b"" if name == "tables/passages.copy" else content),
        altered(backup, lambda name, content: b"nonsense\n" if name == "tables/versions.copy" else content),
    ):
        assert await refusal(restore(target, damaged)) == "BAD_BACKUP"
    assert (await contents(target))["rows"]["users"] == []
    await restore(target, backup)
    restored = await contents(target)
    assert len(restored["rows"]["materials"]) == len(restored["files"]) == 1


async def test_files_move_from_a_folder_to_a_bucket_and_are_backed_up_from_there(
    backup, runtime, target, tmp_path
):
    with Minio(tmp_path / "minio") as minio:
        target = target.model_copy(update={"storage_url": SecretStr(minio.url())})
        await restore(target, backup)
        assert (await contents(target))["files"] == (await contents(runtime.settings))["files"] != {}
        async with open_runtime(target) as moved:
            manifest = await writing.write(moved, tmp_path / "again.zip")
    assert (manifest.file_count, manifest.missing_files) == (1, [])


async def test_a_restore_never_overwrites_an_account(backup, target):
    await migrate(target.database_url)
    async with connect(target.database_url) as db:
        await insert_user(db)
    before = await contents(target)
    assert await refusal(restore(target, backup)) == "NOT_EMPTY"
    assert (await contents(target))["rows"]["users"] == before["rows"]["users"]
    assert list(target.home.iterdir()) == []


async def test_a_newer_backup_is_refused(backup, target):
    def from_the_future(name, content):
        return (
            json.dumps(json.loads(content) | {"migrations": [9999]}) if name == "manifest.json" else content
        )

    assert await refusal(restore(target, altered(backup, from_the_future))) == "NEWER_BACKUP"


async def test_an_older_backup_is_loaded_first_and_migrated_after(backup, target, tmp_path):
    newer = shutil.copytree(MIGRATIONS, tmp_path / "sql")
    (newer / "999_later.sql").write_text("ALTER TABLE materials RENAME title TO heading")
    await migrate(target.database_url, newer, through=max(known_numbers()))
    await restore(target, backup)
    await migrate(target.database_url, newer)
    async with connect(target.database_url) as db:
        assert await db.fetchval("SELECT heading FROM materials") == "TCP"


async def test_a_table_of_the_operators_own_does_not_make_a_backup_useless(user, runtime, target, tmp_path):
    await runtime.db.execute("CREATE TABLE my_report (id serial); INSERT INTO my_report DEFAULT VALUES")
    await writing.write(runtime, tmp_path / "backup.zip")
    (note,) = await restore(target, tmp_path / "backup.zip")
    assert "my_report" in note.en
    assert len((await contents(target))["rows"]["users"]) == 1


async def test_a_file_that_cannot_be_read_is_named_and_not_the_backup(user, runtime, tmp_path):
    runtime.storage.path(key := f"{user.id}/{uuid4()}").mkdir(parents=True)
    with pytest.raises(XuejiError, match=f"{key} could not be read"):
        await writing.write(runtime, tmp_path / "backup.zip")
    assert list(tmp_path.glob("backup*")) == []


async def test_another_secret_key_is_pointed_out(backup, target):
    assert await restore(target.model_copy(update={"secret_key": SecretStr("another")}), backup) == [
        restoring.OTHER_KEY
    ]


async def test_a_file_that_the_storage_has_lost_is_named(user, runtime, tmp_path):
    await user.add("TCP", "TCP opens a connection with a handshake.")
    (lost,) = runtime.storage.listing()
    runtime.storage.delete(lost.key)
    assert (await writing.write(runtime, tmp_path / "backup.zip")).missing_files == [lost.key]


async def test_a_backup_overwrites_nothing_and_is_never_of_nothing(runtime, tmp_path):
    assert await refusal(writing.write(runtime, tmp_path / "a.zip")) == "NOTHING_TO_BACK_UP"
    await insert_user(runtime.db)
    assert await refusal(writing.write(runtime, tmp_path / "absent" / "a.zip")) == "BACKUP_FAILED"
    await writing.write(runtime, tmp_path / "a.zip")
    assert await refusal(writing.write(runtime, tmp_path / "a.zip")) == "BACKUP_EXISTS"
    assert [file.name for file in tmp_path.glob("a.zip*")] == ["a.zip"]
