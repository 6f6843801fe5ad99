"""Sends files on this machine to the library, as the web app does from a browser."""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from rich.console import Console
from rich.progress import Progress
from typer import confirm
from watchfiles import awatch

from xueji.cli.console import complain, say
from xueji.cli.disk import sha256_of, visible_files
from xueji.library.folders import attachments, sync
from xueji.library.materials import intake, service
from xueji.library.paths import clean_path, ending_of
from xueji.library.schemas import FileEntry, Kind, Manifest, RemovedFile
from xueji.parsing.formats import ENDINGS
from xueji.runtime.context import Runtime
from xueji.runtime.database import transaction
from xueji.runtime.errors import XuejiError
from xueji.runtime.messages import Message
from xueji.text.cleaning import storable

POLL_SECONDS = 0.3


@dataclass(frozen=True)
class Options:
    kind: Kind
    prune: bool
    name: str | None
    watching: bool


class Adder:
    def __init__(self, runtime: Runtime, owner: UUID, paths: Sequence[Path], options: Options) -> None:
        self._runtime = runtime
        self._owner = owner
        self._paths = [path.resolve() for path in paths]
        self._options = options
        self._sent: dict[UUID, Path] = {}
        self._all_went_well = True

    async def add_all(self) -> bool:
        """One bad file is reported and does not stop the rest. False if there was one."""
        self._sent, self._all_went_well = {}, True
        for path in self._paths:
            with self._reporting(path):
                if path.is_dir():
                    await self._sync(path)
                else:  # Known by its folder's name too, so that adding that folder later makes no duplicate.
                    await self._send(
                        path, self._library_path(path.parent, path), folder=self._options.name or ""
                    )
        await self._wait_until_read()
        if not self._options.watching:
            await self._wait_until_embedded()
        return self._all_went_well

    async def watch(self) -> bool:
        # The timeout gives a first pass at once, with the watcher already listening so that no change is
        # missed.
        watched = {path if path.is_dir() else path.parent for path in self._paths}
        is_first = True
        async for changes in awatch(*watched, yield_on_timeout=True, rust_timeout=500):
            if is_first or any(
                Path(file).is_relative_to(path) for _, file in changes for path in self._paths
            ):
                await self.add_all()
            if is_first:
                say(Message("Watching for changes. Ctrl+C stops.", "正在监视改动，按 Ctrl+C 停止。"))
            is_first = False
        return True

    async def _sync(self, folder: Path) -> None:
        found = list(visible_files(folder))
        usable = [
            file for file in found if ending_of(file.name) in ENDINGS or attachments.is_attachment(file.name)
        ]
        files = {self._library_path(folder, file): file for file in usable}
        entries = [FileEntry(path=path, sha256=sha256_of(file)) for path, file in files.items()]
        manifest = Manifest(root=self._library_path(folder, folder), files=entries)
        async with transaction(self._runtime.db) as conn:
            plan = await sync.plan(conn, self._owner, manifest)
        for path in (*plan.added, *plan.changed, *plan.attachments):
            with self._reporting(files[path]):
                await self._send(files[path], path, folder=None)
        counts = (
            len(plan.added),
            len(plan.changed),
            len(plan.moved),
            plan.unchanged_count,
            len(found) - len(usable),
        )
        say(
            Message(
                "{}: {} added, {} changed, {} moved, {} unchanged, {} of other formats skipped".format(
                    manifest.root, *counts
                ),
                "{}：新增 {}，更新 {}，移动 {}，未变 {}，跳过其他格式 {}".format(manifest.root, *counts),
            )
        )
        if plan.removed:
            await self._settle_removed(plan.removed)

    def _library_path(self, folder: Path, file: Path) -> str:
        root = (self._options.name or folder.name).replace("/", " ")
        return clean_path(storable(f"{root}/{file.relative_to(folder).as_posix()}"))

    async def _send(self, file: Path, path: str, folder: str | None) -> None:
        with file.open("rb") as content:
            if folder is None and attachments.is_attachment(path):
                await attachments.put(self._runtime, self._owner, path, content)
                return
            material = await intake.add_file(
                self._runtime,
                self._owner,
                storable(file.name),
                content,
                kind=self._options.kind,
                folder=folder,
                path=path,
            )
        self._sent[material.id] = file

    async def _settle_removed(self, removed: Sequence[RemovedFile]) -> None:
        for file in removed:
            say(Message(f"Gone from the folder: {file.path}", f"文件夹中已没有：{file.path}"))
        can_ask = not self._options.watching and sys.stdin.isatty()
        if self._options.prune or (
            can_ask and confirm(str(Message("Delete them here too?", "是否从资料库中删除？")))
        ):
            async with transaction(self._runtime.db) as conn:
                count = await service.delete(conn, self._owner, [file.material_id for file in removed])
            say(Message(f"Deleted: {count}", f"已删除 {count} 份"))
        else:
            say(
                Message(
                    "They are kept in the library. --prune deletes them.",
                    "它们仍保留在资料库中，可用 --prune 删除。",
                )
            )

    async def _wait_until_read(self) -> None:
        with _progress_bar() as bar:
            for material_id, file in bar.track(
                self._sent.items(), description=str(Message("Reading", "解析"))
            ):
                while True:
                    async with transaction(self._runtime.db) as conn:
                        material = await service.get(conn, self._owner, material_id)
                    if material.status not in service.BEING_READ:
                        break
                    await asyncio.sleep(POLL_SECONDS)
                if material.error:
                    complain(f"{file}: {material.error}")
                self._all_went_well &= material.status != "FAILED"
        if self._sent and self._all_went_well:
            say(Message(f"Ready to search: {len(self._sent)}", f"已可检索：{len(self._sent)} 份"))

    async def _wait_until_embedded(self) -> None:
        """The worker may be ours alone, and would stop with us."""
        with _progress_bar() as bar:
            task = bar.add_task(
                str(Message("Embedding (Ctrl+C leaves it for later)", "生成向量（Ctrl+C 可留待以后）"))
            )
            while True:
                async with transaction(self._runtime.db) as conn:
                    library = await service.overview(conn, self._runtime, self._owner)
                if library.embedder.error:
                    complain(library.embedder.error)
                if library.embedder.error or not library.pending_count:
                    return
                bar.update(
                    task,
                    total=library.material_count,
                    completed=library.material_count - library.pending_count,
                )
                await asyncio.sleep(POLL_SECONDS)

    @contextmanager
    def _reporting(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (XuejiError, OSError, ValueError) as error:
            complain(f"{path}: {error}")
            self._all_went_well = False


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)
