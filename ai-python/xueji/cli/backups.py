"""`xueji backup` and `xueji restore`."""

import asyncio
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from xueji.cli.console import complain, say
from xueji.cli.processes import BootstrapDatabase
from xueji.cli.session import outages_named, run_on_instance
from xueji.runtime.errors import Conflict
from xueji.runtime.messages import Message, some
from xueji.runtime.migrations import migrate
from xueji.runtime.settings import Settings
from xueji.supervisor.database import migrated_database
from xueji.supervisor.home import Home
from xueji.supervisor.signals import run_interruptibly

if TYPE_CHECKING:
    from xueji.operations.backups.archive import Manifest


def backup(target: Annotated[str, Argument(help="A new file, or a folder to put it in.")] = ".") -> None:
    """Write every account, file and setting to one ZIP file. Xueji may keep running."""
    from xueji.operations.backups import writing

    file = _file_for(target)
    manifest = run_on_instance(lambda runtime: writing.write(runtime, file))
    held = _contents(manifest)
    say(Message(f"Backed up {held.en} to {file}", f"已把 {held.zh}备份到 {file}"))
    if manifest.missing_files:  # A scheduler reads only the status.
        _tell_of_missing_files(manifest)
        raise Exit(1)


def restore(
    source: Annotated[Path, Argument(help="A file that `xueji backup` wrote.")],
    bootstrap_database: BootstrapDatabase = False,
) -> None:
    """Fill an empty data folder, or the empty database in XUEJI_DATABASE_URL, from a backup."""
    from xueji.operations.backups import restoring

    settings = Settings()
    with restoring.opened(source) as (zipped, manifest):
        home = Home(settings.home)
        if not home.try_to_hold():
            raise Conflict(
                "STILL_RUNNING",
                f"Xueji is running on {home.folder}. Stop it, then restore.",
                f"学迹正在使用 {home.folder}。请先停止它，再恢复。",
            )
        try:
            last = max(manifest.migrations)
            with (
                migrated_database(settings, bootstrap=bootstrap_database, through=last) as url,
                outages_named(),
            ):
                # psycopg cannot use the loop that is the default on Windows.
                notes = run_interruptibly(
                    restoring.restore(settings, url, zipped, manifest), asyncio.SelectorEventLoop
                )
                run_interruptibly(migrate(url))
                if not manifest.has_files:
                    notes += run_interruptibly(restoring.absent_files(settings, url))
        finally:
            home.release()
    held, when = _contents(manifest), f"{manifest.created_at.astimezone():%Y-%m-%d %H:%M}"
    say(Message(f"Restored {held.en}, as of {when}.", f"已恢复 {when} 时的 {held.zh}。"))
    _tell_of_missing_files(manifest)
    for note in notes:
        say(note)


def _file_for(target: str) -> Path:
    """Takes text, since a Path drops the last slash, which marks a folder that is yet to be made."""
    path = Path(target).absolute()
    if not (target.endswith(("/", os.sep)) or os.path.isdir(path)):  # noqa: PTH112 (It never raises.)
        return path
    with suppress(OSError):  # Writing the backup fails in turn, and says so.
        path.mkdir(parents=True, exist_ok=True)
    return path / f"xueji-{datetime.now():%Y%m%d-%H%M%S}.zip"


def _contents(manifest: "Manifest") -> Message:
    accounts, materials, cards = map(manifest.rows, ("users", "materials", "cards"))
    if not manifest.has_files:
        return Message(
            f"{some(accounts, 'account')}, {some(materials, 'material')} and {some(cards, 'card')}",
            f"{accounts} 个账号、{materials} 份资料和 {cards} 张卡片",
        )
    files = manifest.file_count
    return Message(
        f"{some(accounts, 'account')}, {some(materials, 'material')}, "
        f"{some(cards, 'card')} and {some(files, 'file')}",
        f"{accounts} 个账号、{materials} 份资料、{cards} 张卡片和 {files} 个文件",
    )


def _tell_of_missing_files(manifest: "Manifest") -> None:
    if count := len(manifest.missing_files):
        complain(
            Message(
                f"The storage lacked {some(count, 'file')}, listed in the backup's manifest.json. "
                "Check that XUEJI_STORAGE_URL is the server's.",
                f"文件存储中缺少 {count} 个文件，清单见备份中的 manifest.json。"
                "请确认 XUEJI_STORAGE_URL 与学迹服务的一致。",
            )
        )
