"""Decides what becomes of materials whose files are gone."""

import sys
import time
from collections.abc import Sequence
from uuid import UUID

from typer import confirm

from xueji.cli.console import say
from xueji.library.materials import service
from xueji.library.schemas import RemovedFile
from xueji.runtime.context import Runtime
from xueji.runtime.database import transaction
from xueji.runtime.messages import Message
from xueji.supervisor.signals import stopped_by

# Some editors and sync tools save by deleting the file and writing it again.
GRACE_SECONDS = 30

_KEPT = Message(
    "They are kept in the library. --prune deletes them.", "它们仍保留在资料库中，可用 --prune 删除。"
)
_KEPT_FOR_NOW = Message(
    f"They will be deleted unless they are back within {GRACE_SECONDS} seconds.",
    f"若 {GRACE_SECONDS} 秒内没有恢复，将从资料库中删除。",
)
_KEPT_WHILE_EMPTY = Message(
    "The folder is empty, as that of an unplugged drive would be, so they are kept.",
    "文件夹是空的，可能是磁盘未连接，因此它们仍会保留。",
)


class Removals:
    def __init__(self, *, prune: bool, watching: bool) -> None:
        self._prune = prune
        self._watching = watching
        # By folder, then by material.
        self._missed_at: dict[str, dict[UUID, float]] = {}
        self._due_at: list[float] = []

    def are_due(self) -> bool:
        """Whether a grace period has run out. It takes a new sync to say that the file is still gone."""
        return any(due <= time.monotonic() for due in self._due_at)

    def start_sync(self) -> None:
        self._due_at = []

    async def settle(
        self, runtime: Runtime, owner: UUID, folder: str, removed: Sequence[RemovedFile], *, is_empty: bool
    ) -> None:
        now, before = time.monotonic(), self._missed_at.pop(folder, {})
        missed_at = {file.material_id: before.get(file.material_id, now) for file in removed}
        news = [file for file in removed if file.material_id not in before]
        for file in news:
            say(Message(f"Gone from the folder: {file.path}", f"文件夹中已没有：{file.path}"))

        doomed: list[UUID] = []
        if not self._watching:
            if removed and ((self._prune and not is_empty) or _user_agrees()):
                doomed, outlook = list(missed_at), None
            else:
                outlook = _KEPT_WHILE_EMPTY if is_empty else _KEPT
        elif self._prune and is_empty:  # Not remembered, so that the grace starts when files come back.
            outlook = _KEPT_WHILE_EMPTY
        elif self._prune:
            self._missed_at[folder], outlook = missed_at, _KEPT_FOR_NOW
            doomed = [material for material, at in missed_at.items() if at + GRACE_SECONDS <= now]
            self._due_at += {at + GRACE_SECONDS for at in missed_at.values() if at + GRACE_SECONDS > now}
        else:
            self._missed_at[folder], outlook = missed_at, _KEPT
        if news and outlook:
            say(outlook)
        if doomed:
            async with transaction(runtime.db) as conn:
                count = await service.delete(conn, owner, doomed)
            say(Message(f"Deleted: {count}", f"已删除 {count} 份"))


def _user_agrees() -> bool:
    with stopped_by():  # The question blocks the loop, so cancelling would not end it.
        return sys.stdin.isatty() and confirm(str(Message("Delete them here too?", "是否从资料库中删除？")))
