"""Fills an instance that has no account from a backup. The rows commit last, so a failure leaves it empty."""

import asyncio
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast
from zipfile import BadZipFile, ZipFile

import asyncpg
from pydantic import ValidationError

from xueji.operations import files
from xueji.operations.backups import archive
from xueji.operations.backups.archive import Manifest
from xueji.operations.tables import quoted
from xueji.runtime import processes
from xueji.runtime.context import open_storage
from xueji.runtime.database import Connection
from xueji.runtime.encryption import KEY_FILE, decrypt
from xueji.runtime.errors import Conflict, Invalid
from xueji.runtime.graphs.saver import create_tables
from xueji.runtime.messages import Message, joined, some
from xueji.runtime.migrations import applied_numbers, known_numbers
from xueji.runtime.privacy import write_private
from xueji.runtime.settings import CONFIG_FILE, Settings

OLD_CONFIG_FILE = "config.restored.toml"
OTHER_KEY = Message(
    "The secret key here is not the backup's, so saved provider keys and cookies cannot be read. "
    "Set XUEJI_SECRET_KEY as it was, or enter them again.",
    "本机的密钥与备份时不同，已保存的模型密钥和 Cookie 无法读取。"
    "请把 XUEJI_SECRET_KEY 设为原来的值，或重新填写。",
)


@contextmanager
def opened(source: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Refuses what is no backup, or too new, before anything has been started."""
    try:
        zipped = ZipFile(source)
    except (OSError, BadZipFile, NotImplementedError) as error:
        raise _unreadable(getattr(error, "strerror", None) or error) from error
    with zipped:
        try:
            manifest = Manifest.model_validate_json(zipped.read(archive.MANIFEST))
        except (KeyError, ValidationError, RuntimeError, BadZipFile, zlib.error) as error:
            raise _unreadable(archive.MANIFEST) from error
        if not known_numbers().issuperset(manifest.migrations):
            raise Conflict(
                "NEWER_BACKUP",
                "This backup was made by a newer Xueji. Update Xueji to restore it.",
                "这个备份来自更新版本的学迹，请先更新学迹再恢复。",
            )
        yield zipped, manifest


async def restore(settings: Settings, url: str, zipped: ZipFile, manifest: Manifest) -> list[Message]:
    """The database must be at the backup's last migration. Returns what the operator should know."""
    await create_tables(url)
    async with archive.patient_connection(url) as conn, conn.transaction():
        await _require_empty(conn, manifest)
        ours = {table.name for table in await archive.moved_tables(conn)}
        try:
            await _load(conn, zipped, manifest, sorted(manifest.tables.keys() & ours))
            await _bring_files(settings, zipped, manifest)
            return _bring_settings(settings, zipped, manifest) + _left_out(manifest.tables.keys() - ours)
        except (KeyError, EOFError, BadZipFile, zlib.error) as error:
            raise _unreadable(error) from error
        except (
            asyncpg.DataError,
            asyncpg.IntegrityConstraintViolationError,
            asyncpg.SyntaxOrAccessError,
        ) as error:
            raise _unreadable(error.args[0]) from error


async def absent_files(settings: Settings, url: str) -> list[Message]:
    """For a backup that holds no files, and so counts on the storage. Ask once the schema is current."""
    async with archive.patient_connection(url) as conn:
        absent = await files.named(conn) - {file.key for file in await files.listed(open_storage(settings))}
    note = Message(
        f"This backup holds only the database, and the storage lacks {some(len(absent), 'file')} of it. "
        "If the old data folder's files/ or XUEJI_STORAGE_URL has them, use that. `xueji doctor` checks.",
        f"这个备份只含数据库，文件存储中缺少它用到的 {len(absent)} 个文件。"
        "若原数据目录的 files/ 或原来的 XUEJI_STORAGE_URL 中还有，请改用它们，再用 `xueji doctor` 检查。",
    )
    return [note] if absent else []


async def _require_empty(conn: Connection, manifest: Manifest) -> None:
    await conn.execute("LOCK users IN EXCLUSIVE MODE")
    if await archive.has_accounts(conn):
        raise Conflict(
            "NOT_EMPTY",
            "This Xueji has accounts, and a restore never overwrites them. "
            "Point XUEJI_HOME at an empty folder, or XUEJI_DATABASE_URL at an empty database.",
            "这个学迹已有账号，恢复不会覆盖它们。"
            "请把 XUEJI_HOME 指向空文件夹，或把 XUEJI_DATABASE_URL 指向空数据库。",
        )
    if any(process["is_alive"] for process in await processes.known(conn)):
        raise Conflict(
            "STILL_RUNNING",
            "Xueji is running on this database. Stop it on every host, then restore.",
            "学迹正在使用这个数据库。请先在所有主机上停止它，再恢复。",
        )
    if await applied_numbers(conn) != set(manifest.migrations):
        raise Conflict(
            "OTHER_SCHEMA",
            "This backup is from an older Xueji. Restore it where Xueji has never been started.",
            "这个备份来自旧版本的学迹，请恢复到从未启动过学迹的数据目录或数据库。",
        )


async def _load(conn: Connection, zipped: ZipFile, manifest: Manifest, tables: list[str]) -> None:
    """Foreign keys are taken off and put back, which checks each once and needs no order among tables."""
    references = await conn.fetch(
        """SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid) FROM pg_constraint
           WHERE contype = 'f' AND connamespace = current_schema()::regnamespace"""
    )
    for table, name, _ in references:
        await conn.execute(f"ALTER TABLE {table} DROP CONSTRAINT {quoted(name)}")
    for table in tables:
        await conn.execute(f"TRUNCATE {quoted(table)}; ALTER TABLE {quoted(table)} DISABLE TRIGGER USER")
        with zipped.open(archive.entry_of(table)) as entry:
            status = await conn.copy_to_table(
                table, columns=manifest.tables[table].columns, source=cast(BinaryIO, entry)
            )
        if int(status.split()[-1]) != manifest.rows(table):
            raise _unreadable(archive.entry_of(table))
        await conn.execute(f"ALTER TABLE {quoted(table)} ENABLE TRIGGER USER; ANALYZE {quoted(table)}")
    for table, name, definition in references:
        await conn.execute(f"ALTER TABLE {table} ADD CONSTRAINT {quoted(name)} {definition}")
    # A sequence that is not here went with a table that was left out, and `setval` ignores a null.
    await conn.executemany("SELECT setval(to_regclass(quote_ident($1)), $2)", manifest.sequences.items())


async def _bring_files(settings: Settings, zipped: ZipFile, manifest: Manifest) -> None:
    """What is there already stays, as when only the database moves. A key's content never changes."""
    storage = open_storage(settings)
    present = {(file.key, file.size) for file in await files.listed(storage)}
    entries = [entry for entry in zipped.infolist() if entry.filename.startswith(archive.FILES)]
    entries = [entry for entry in entries if not entry.is_dir()]
    if len(entries) != manifest.file_count:
        raise _unreadable(archive.FILES)
    for entry in entries:
        key = entry.filename.removeprefix(archive.FILES)
        if (key, entry.file_size) not in present:
            with zipped.open(entry) as content:
                await asyncio.to_thread(storage.put, key, cast(BinaryIO, content))


def _bring_settings(settings: Settings, zipped: ZipFile, manifest: Manifest) -> list[Message]:
    notes, names = [], zipped.namelist()
    if KEY_FILE in names:
        key, file = zipped.read(KEY_FILE), settings.home / KEY_FILE
        if file.exists() and file.read_bytes() != key:  # The folder's own database may still need it.
            file.replace(f"{file}.old")
        write_private(file, key)
    if decrypt(settings, manifest.sealed) is None:
        notes.append(OTHER_KEY)
    config = settings.home / CONFIG_FILE
    if CONFIG_FILE in names and not (config.exists() and config.read_bytes() == zipped.read(CONFIG_FILE)):
        # Not put in force, since it may name the old database.
        write_private(kept := settings.home / OLD_CONFIG_FILE, zipped.read(CONFIG_FILE))
        notes.append(
            Message(
                f"The old settings are in {kept}. Copy those that still apply to {CONFIG_FILE}.",
                f"原来的设置保存在 {kept}。请把仍然适用的内容复制到 {CONFIG_FILE}。",
            )
        )
    return notes


def _left_out(tables: set[str]) -> list[Message]:
    """Such as one that the operator made in the old database. It is no reason to restore nothing."""
    names = joined(sorted(tables))
    note = Message(
        f"These tables are not Xueji's, and stay in the backup's tables/ folder: {names.en}.",
        f"这些数据表不属于学迹，未恢复，仍保留在备份的 tables/ 文件夹中：{names.zh}。",
    )
    return [note] if tables else []


def _unreadable(cause: object) -> Invalid:
    return Invalid(
        "BAD_BACKUP",
        f"This is not a whole Xueji backup ({cause}). Nothing was restored.",
        f"这不是一个完整的学迹备份（{cause}），未恢复任何内容。",
    )
