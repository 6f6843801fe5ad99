"""Brings a database up to this program's schema. Migrations only go forward, so a backup comes first."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import asyncpg

from xueji.operations.backups import archive, writing
from xueji.runtime.database import DISCONNECTED, OUTAGE, single_connection
from xueji.runtime.errors import Conflict, XuejiError
from xueji.runtime.messages import Message
from xueji.runtime.migrations import is_current, migrate
from xueji.runtime.privacy import make_private_folder
from xueji.runtime.settings import Settings

FOLDER = "backups"
_PREFIX = "before-update-"

log = logging.getLogger(__name__)


async def update(settings: Settings, url: str, through: int | None = None) -> None:
    """`through` is for a restore, which fills an empty database, and as 0 for a command that only looks."""
    try:
        await migrate(url, through=0)  # Refuses a newer database before that could cost a backup.
        async with archive.patient_connection(url) as conn:
            if through is not None:
                # With accounts, the restore is about to be refused, and must leave them as they are.
                if through and not await archive.has_accounts(conn):
                    await migrate(url, through=through)
                return
            # Until the connection closes. Of hosts that start together, the others find nothing left to do.
            await conn.execute("SELECT pg_advisory_lock(hashtextextended('update', 0))")
            if await is_current(conn):
                return
            if settings.update_backups and await archive.has_accounts(conn):
                await _back_up_and_migrate(settings, url)
            else:
                await migrate(url)
    except OUTAGE as error:
        reason = " ".join(str(error).split())
        raise XuejiError(
            "UPDATE_FAILED",
            f"The database could not be updated ({reason}). An update changes all or nothing.",
            f"数据库更新失败（{reason}）。更新要么全部生效，要么全不生效。",
        ) from error


async def require_current(url: str) -> None:
    """For a command that shares the database of a running Xueji, and so may not migrate it."""
    with suppress(*DISCONNECTED):  # The command's own work finds that out, and says so.
        async with single_connection(url) as conn:
            if not await is_current(conn):
                raise Conflict(
                    "OTHER_VERSION_RUNNING",
                    "Another version of Xueji is running on this data folder. Restart it, then try again.",
                    "这个数据目录上运行着另一个版本的学迹。请重启它，然后重试。",
                )


async def _back_up_and_migrate(settings: Settings, url: str) -> None:
    backup = await _back_up(settings, url)
    try:
        await migrate(url)
    except asyncpg.PostgresError as error:
        # The server rolled it back, and a service that is restarted in a loop would fill the disk.
        if not isinstance(error, DISCONNECTED):
            backup.unlink()
        raise
    log.warning(
        Message(f"The database is updated. Its backup is {backup}", f"数据库已更新，更新前的备份在 {backup}")
    )
    earlier = sorted(set(backup.parent.glob(f"{_PREFIX}*.zip")) - {backup}, reverse=True)
    for file in earlier[settings.update_backups - 1 :]:
        file.unlink(missing_ok=True)


async def _back_up(settings: Settings, url: str) -> Path:
    log.warning(Message("Backing the database up before updating it...", "正在备份数据库，随后更新……"))
    backup = settings.home / FOLDER / f"{_PREFIX}{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
    try:
        make_private_folder(backup.parent)
        for abandoned in backup.parent.glob(f"{_PREFIX}*{writing.DRAFT_SUFFIX}"):  # By a killed start.
            abandoned.unlink()
        await writing.write_database(settings, url, backup)
    except OSError as error:
        raise _not_updated(writing.failure(backup, error).message) from error
    except XuejiError as error:
        raise _not_updated(error.message) from error
    return backup


def _not_updated(reason: Message) -> XuejiError:
    return XuejiError(
        "BACKUP_FAILED",
        f"{reason.en} So the database was not updated. Put that right and start again, or, "
        "if you have a backup of your own, set XUEJI_UPDATE_BACKUPS=0.",
        f"{reason.zh}因此未更新数据库。请解决后重新启动；若已自行备份，可设置 XUEJI_UPDATE_BACKUPS=0。",
    )
