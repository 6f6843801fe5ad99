"""What every kind of storage offers. All but `on_disk` block, so call them in a thread."""

import hashlib
import io
import os
import re
import shutil
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from uuid import UUID, uuid4

from xueji.runtime.errors import Invalid, NotFound, TooLarge, Unavailable
from xueji.runtime.limits import DOCUMENT_BYTES, MEGABYTE

SCRATCH_HOURS = 24
_IDENTITY = "identity"

# The owner's id, then the file's own.
KEY = re.compile(r"[0-9a-f-]{36}/[0-9a-f-]{36}")


@dataclass(frozen=True)
class StoredFile:
    key: str
    sha256: str
    size: int


@dataclass(frozen=True)
class ListedFile:
    key: str
    size: int
    written_at: datetime


def file_too_large(limit: int) -> TooLarge:
    megabytes = limit // MEGABYTE
    size = f"{megabytes} MB" if megabytes < 1024 else f"{megabytes // 1024} GB"
    return TooLarge(
        "FILE_TOO_LARGE",
        f"A file of this kind can be at most {size}. Split it and add the parts.",
        f"这类文件不能超过 {size}，请拆分后再添加。",
    )


def file_missing() -> NotFound:
    return NotFound(
        "FILE_MISSING",
        "The stored file is missing. Add it again, or ask the admin to run `xueji doctor`.",
        "存储中找不到这个文件。请重新添加，或请管理员运行 `xueji doctor`。",
    )


def disk_failed(error: OSError) -> Unavailable:
    return Unavailable(
        "STORAGE_FAILED",
        f"The file could not be saved ({error.strerror}). Check the data folder and try again.",
        f"文件保存失败（{error.strerror}）。请检查数据目录后重试。",
    )


class Storage(ABC):
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch

    @abstractmethod
    def open(self, key: str) -> BinaryIO:
        """For reading, and it can seek. Raises FileNotFoundError."""

    @abstractmethod
    def on_disk(self, key: str) -> AbstractAsyncContextManager[Path]:
        """For a reader that needs a path, which it must not write to. Raises `file_missing`."""

    @abstractmethod
    def listing(self, owner: UUID | None = None) -> Iterator[ListedFile]:
        """In no order. Whatever else lies in the folder or the bucket is left out."""

    @abstractmethod
    def delete(self, key: str) -> None:
        """One that is not there counts as deleted."""

    @abstractmethod
    def _keep(self, file: Path, key: str) -> None:
        """Takes a whole file from scratch. Once this returns, it outlives a power cut."""

    def save(self, owner: UUID, content: BinaryIO, limit: int = DOCUMENT_BYTES) -> StoredFile:
        """Returns once the bytes are kept, so that no committed row can name a file that is not."""
        if content.seek(0, os.SEEK_END) > limit:
            raise file_too_large(limit)
        content.seek(0)
        return self._write(f"{owner}/{uuid4()}", [content])

    def join(self, owner: UUID, keys: Iterable[str]) -> StoredFile:
        """Saves these files, end to end, as a new one."""

        def each_opened() -> Iterator[BinaryIO]:
            for key in keys:
                with self.open(key) as part:
                    yield part

        return self._write(f"{owner}/{uuid4()}", each_opened())

    def put(self, key: str, content: BinaryIO) -> StoredFile:
        """Brings back a file under the key that it had. `content` is read once and need not seek."""
        if not KEY.fullmatch(key):
            raise Invalid(
                "BAD_FILE_KEY", f"{key!r} is not a stored file's name.", f"{key!r} 不是存储文件的名称。"
            )
        return self._write(key, [content])

    def identity(self) -> str:
        """Tells hosts whether they see the same files. It goes with them when they are copied elsewhere."""
        with suppress(FileNotFoundError), self.open(_IDENTITY) as file:
            return hashlib.sha256(file.read()).hexdigest()
        return self._write(_IDENTITY, [io.BytesIO(uuid4().hex.encode())]).sha256

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """For work on large files. The system's own temporary folder may be held in memory."""
        self._scratch.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as folder:
            yield Path(folder)

    def prune_scratch(self, older_than_hours: int) -> None:
        """What killed workers left there."""
        for folder in self._scratch.glob("*"):
            with suppress(FileNotFoundError):  # Its work has just ended.
                if folder.stat().st_mtime < time.time() - older_than_hours * 3600:
                    shutil.rmtree(folder, ignore_errors=True)

    def _write(self, key: str, parts: Iterable[BinaryIO]) -> StoredFile:
        """In scratch until it is whole, so that what a kill leaves is swept up."""
        digest = hashlib.sha256()
        try:
            with self.scratch() as folder:
                with (folder / "saving").open("wb") as file:
                    for part in parts:
                        while chunk := part.read(MEGABYTE):
                            digest.update(chunk)
                            file.write(chunk)
                    size = file.tell()
                self._keep(folder / "saving", key)
        except OSError as error:
            raise disk_failed(error) from error
        return StoredFile(key, digest.hexdigest(), size)
