"""The real commands, on a database that the test owns."""

import asyncio

from tests.support.commands import xueji
from tests.support.kafka import Broker
from tests.support.models import assign
from tests.support.remote import Remote
from tests.support.server import NO_WORKERS, running_server
from xueji.operations.backups import restoring
from xueji.runtime.encryption import decrypt
from xueji.runtime.settings import Settings
from xueji.supervisor.address import free_port


async def run(runtime, *arguments, **env):
    env = {"XUEJI_DATABASE_URL": runtime.database_url} | env
    return await asyncio.to_thread(xueji, runtime.settings.home, *arguments, **env)


def lines(result, verdict):
    """By subject. A checkout's web app need not be built."""
    found = [line[6:].split(": ", 1) for line in result.stdout.splitlines() if line.startswith(verdict)]
    return {subject: words for subject, words in found if subject != "Installation"}


async def test_each_fault_is_named_and_none_hides_another(admin, runtime, stand_in):
    await assign(admin, "chat", stand_in())
    await admin.upload("lost.md", "A note.")
    (lost,) = runtime.storage.listing()
    runtime.storage.delete(lost.key)
    await runtime.db.execute("INSERT INTO processes VALUES ('a:1', 'api', '{}', '', now(), now() + '1 hour')")
    result = await run(
        runtime, "doctor", XUEJI_SECRET_KEY="another", XUEJI_REDIS_URL=f"redis://127.0.0.1:{free_port()}"
    )
    faults = lines(result, "FAIL")
    assert (result.returncode, faults.keys()) == (1, {"Files", "Workers", "Models"})
    assert lost.key in faults["Files"]
    assert "No worker serves parse" in faults["Workers"]
    assert "XUEJI_SECRET_KEY" in faults["Models"]
    assert "XUEJI_REDIS_URL" in lines(result, "warn")["Redis"]
    assert list(runtime.storage.listing()) == []


async def test_a_model_is_called_only_when_asked(admin, runtime, stand_in):
    provider = stand_in("openai")
    await assign(admin, "chat", provider)
    assert "not called" in lines(await run(runtime, "doctor"), "ok")["Models"]
    assert provider.requests == []
    assert "replied" in lines(await run(runtime, "doctor", "--try-models"), "ok")["Models"]


async def test_a_database_that_cannot_be_used_is_told_without_its_password(runtime):
    url = f"postgresql://xueji:hunter2@127.0.0.1:{free_port()}/xueji"
    result = await run(runtime, "doctor", XUEJI_DATABASE_URL=url, LC_ALL="zh_CN.UTF-8")
    assert (result.returncode, result.stderr) == (1, "")
    assert "故障  数据库：无法使用 XUEJI_DATABASE_URL" in result.stdout
    assert "正常  文件存储" in result.stdout
    assert "hunter2" not in result.stdout


async def test_kafka_is_asked_if_it_is_set(runtime):
    with Broker() as broker:
        assert "Kafka" in lines(
            await run(runtime, "doctor", XUEJI_KAFKA_BOOTSTRAP_SERVERS=broker.address), "ok"
        )
    result = await run(runtime, "doctor", XUEJI_KAFKA_BOOTSTRAP_SERVERS=broker.address)
    assert "XUEJI_KAFKA_BOOTSTRAP_SERVERS" in lines(result, "FAIL")["Kafka"]


async def test_neither_the_doctor_nor_a_backup_migrates(user, runtime, tmp_path):
    applied = "SELECT max(number) FROM schema_migrations"
    await runtime.db.execute(f"DELETE FROM schema_migrations WHERE number = ({applied})")
    behind = await runtime.db.fetchval(applied)
    assert "behind" in lines(await run(runtime, "doctor"), "warn")["Database"]
    assert (await run(runtime, "backup", f"{tmp_path}/new/")).stdout.startswith("Backed up 1 account,")
    assert len(list(tmp_path.glob("new/xueji-*.zip"))) == 1
    assert await runtime.db.fetchval(applied) == behind


async def test_a_backup_that_lacks_a_file_is_kept_and_fails(user, runtime, tmp_path):
    await user.upload("lost.md", "A note.")
    elsewhere = (tmp_path / "other files").as_uri()
    result = await run(runtime, "backup", tmp_path / "a.zip", XUEJI_STORAGE_URL=elsewhere)
    assert (result.returncode, (tmp_path / "a.zip").exists()) == (1, True)
    assert "lacked 1 file" in result.stderr


async def test_a_command_tells_a_full_disk_by_its_name(user, runtime):
    await runtime.db.execute(
        """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
           CREATE TRIGGER no_room BEFORE UPDATE ON users EXECUTE FUNCTION no_room()"""
    )
    result = await run(runtime, "reset-password", typed="a new password\n")
    assert (result.returncode, result.stderr.startswith("The server's disk is full")) == (1, True)


def test_commands_use_the_running_servers_storage_and_key_though_their_shell_names_neither(tmp_path):
    env = {"XUEJI_STORAGE_URL": (tmp_path / "files").as_uri(), "XUEJI_SECRET_KEY": "the server's"}
    with running_server(tmp_path / "home", *NO_WORKERS, **env) as server:
        Remote(server.url, setupToken=server.setup_link.partition("token=")[2]).upload("a.md", b"A note.")
        assert "None of 1 file" in lines(xueji(server.home, "doctor"), "ok")["Files"]
        assert xueji(server.home, "backup", tmp_path / "a.zip").returncode == 0
    assert not (server.home / "files").exists()
    with restoring.opened(tmp_path / "a.zip") as (_, manifest):
        assert manifest.file_count == 1
        assert decrypt(Settings(secret_key="the server's"), manifest.sealed)
