"""Backs up a running instance: one snapshot of the database, and every file that the snapshot names."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, cast
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from xueji.operations import files
from xueji.operations.backups import archive
from xueji.operations.backups.archive import Manifest, SavedTable
from xueji.runtime import backup_lock
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection
from xueji.runtime.encryption import KEY_FILE, encrypt
from xueji.runtime.errors import Conflict, XuejiError
from xueji.runtime.limits import MEGABYTE
from xueji.runtime.migrations import applied_numbers
from xueji.runtime.settings import CONFIG_FILE, Settings
from xueji.runtime.storage import Storage

DRAFT_SUFFIX = ".partial"


async def write(runtime: Runtime, target: Path) -> Manifest:
    return await _write(runtime.settings, runtime.database_url, runtime.storage, target)


async def write_database(settings: Settings, url: str, target: Path) -> Manifest:
    """Without the users' files. It knows no table but `users`, so it suits the schema of any version."""
    return await _write(settings, url, None, target)


def failure(target: Path, error: OSError) -> XuejiError:
    return XuejiError(
        "BACKUP_FAILED",
        f"The backup could not be written to {target} ({error.strerror}).",
        f"无法把备份写入 {target}（{error.strerror}）。",
    )


async def _write(settings: Settings, url: str, storage: Storage | None, target: Path) -> Manifest:
    """`target` appears only once it is whole, and only its owner can read it."""
    if os.path.lexists(target):  # noqa: ASYNC240
        raise Conflict(
            "BACKUP_EXISTS", f"{target} exists. Choose another name.", f"{target} 已存在，请换一个文件名。"
        )
    async with archive.patient_connection(url) as conn:
        if not await archive.has_accounts(conn):
            raise Conflict(
                "NOTHING_TO_BACK_UP",
                "This Xueji has no account. Check XUEJI_HOME and XUEJI_DATABASE_URL.",
                "这个学迹还没有账号。请检查 XUEJI_HOME 和 XUEJI_DATABASE_URL。",
            )
        await backup_lock.hold(conn)
        draft = target.with_name(target.name + DRAFT_SUFFIX)
        try:
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
                    manifest = await _fill(zipped, settings, conn, storage)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except ConnectionError:
            raise
        except OSError as error:
            raise failure(target, error) from error
        finally:
            with suppress(OSError):
                draft.unlink()
    return manifest


async def _fill(zipped: ZipFile, settings: Settings, conn: Connection, storage: Storage | None) -> Manifest:
    async with conn.transaction(isolation="repeatable_read", readonly=True):
        taken_at, migrations = await conn.fetchval("SELECT now()"), await applied_numbers(conn)
        saved = {}
        for table in await archive.moved_tables(conn):
            with zipped.open(archive.entry_of(table.name), "w", force_zip64=True) as entry:
                status = await conn.copy_from_table(
                    table.name, columns=list(table.columns), output=cast(BinaryIO, entry)
                )
            saved[table.name] = SavedTable(columns=list(table.columns), rows=int(status.split()[-1]))
        sequences = await conn.fetch(
            """SELECT sequencename, last_value FROM pg_sequences
               WHERE schemaname = current_schema() AND last_value IS NOT NULL"""
        )
        named = await files.named(conn) if storage else set()
        users = {user for (user,) in await conn.fetch("SELECT id::text FROM users")}

    copied = await _copy_files(storage, users, zipped) if storage else set()
    await conn.execute("SELECT")  # Fails if the connection was lost, and the lock with it.

    manifest = Manifest(
        created_at=taken_at,
        migrations=sorted(migrations),
        tables=saved,
        sequences={row["sequencename"]: row["last_value"] for row in sequences},
        has_files=storage is not None,
        file_count=len(copied),
        missing_files=sorted(named - copied),
        sealed=encrypt(settings, "xueji"),
    )
    if not settings.secret_key:
        zipped.write(settings.home / KEY_FILE, KEY_FILE)
    if (settings.home / CONFIG_FILE).exists():
        zipped.write(settings.home / CONFIG_FILE, CONFIG_FILE)
    zipped.writestr(archive.MANIFEST, manifest.model_dump_json(indent=2))
    return manifest


async def _copy_files(storage: Storage, users: set[str], zipped: ZipFile) -> set[str]:
    """All of the users' files and not only the named ones, so that no column has to be known here."""
    stored = [file.key for file in await files.listed(storage) if file.key.partition("/")[0] in users]
    return {key for key in stored if await _copy(storage, key, zipped)}


async def _copy(storage: Storage, key: str, zipped: ZipFile) -> bool:
    """Not compressed, since the large ones already are. A piece at a time, so that Ctrl+C ends it."""
    try:
        source = await asyncio.to_thread(storage.open, key)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise XuejiError(
            "BACKUP_FAILED",
            f"No backup was made, because the stored file {key} could not be read ({error.strerror}).",
            f"无法读取存储中的文件 {key}（{error.strerror}），未生成备份。",
        ) from error
    with source, zipped.open(ZipInfo(archive.FILES + key), "w", force_zip64=True) as entry:
        while piece := await asyncio.to_thread(source.read, MEGABYTE):
            entry.write(piece)
    return True
