"""Storage in a folder: the data folder's own, or one that every host mounts."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO
from uuid import UUID

from xueji.runtime.storage.files import KEY, ListedFile, Storage, file_missing


class FolderStorage(Storage):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "scratch")  # On the same disk, so that keeping a file is a rename.
        self._folder = folder

    def path(self, key: str) -> Path:
        return self._folder / key

    def open(self, key: str) -> BinaryIO:
        return self.path(key).open("rb")

    @asynccontextmanager
    async def on_disk(self, key: str) -> AsyncIterator[Path]:
        if not await asyncio.to_thread(self.path(key).exists):
            raise file_missing()
        yield self.path(key)

    def listing(self, owner: UUID | None = None) -> Iterator[ListedFile]:
        for file in self._folder.glob(f"{owner or '*-*'}/*"):
            if KEY.fullmatch(key := file.relative_to(self._folder).as_posix()):
                with suppress(FileNotFoundError):  # It has just been deleted.
                    facts = file.stat()
                    yield ListedFile(key, facts.st_size, datetime.fromtimestamp(facts.st_mtime, UTC))

    def delete(self, key: str) -> None:
        self.path(key).unlink(missing_ok=True)

    def _keep(self, file: Path, key: str) -> None:
        target = self.path(key)
        with file.open("ab") as written:
            os.fsync(written.fileno())
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.replace(target)
        # A new name outlives a power cut once its folder is synced. Windows and some shares cannot do that.
        with suppress(OSError):
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
