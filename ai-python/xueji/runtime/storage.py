"""The files that users bring. A stored file never changes; new content gets a new key."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO
from uuid import UUID, uuid4

from xueji.runtime.errors import TooLarge, Unavailable
from xueji.runtime.limits import DOCUMENT_BYTES, MEGABYTE


@dataclass(frozen=True)
class StoredFile:
    key: str
    sha256: str
    size: int


def file_too_large() -> TooLarge:
    megabytes = DOCUMENT_BYTES // MEGABYTE
    return TooLarge(
        "FILE_TOO_LARGE",
        f"A file can be at most {megabytes} MB. Split it and add the parts.",
        f"单个文件不能超过 {megabytes} MB，请拆分后再添加。",
    )


class Storage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, key: str) -> Path:
        return self._folder / key

    def save(self, owner: UUID, content: BinaryIO) -> StoredFile:
        """Returns once the bytes are on disk, so that no committed row can name a file that is not."""
        if content.seek(0, os.SEEK_END) > DOCUMENT_BYTES:
            raise file_too_large()
        content.seek(0)
        key = f"{owner}/{uuid4()}"
        digest = hashlib.sha256()
        try:
            self.path(key).parent.mkdir(parents=True, exist_ok=True)
            with self.path(key).open("wb") as file:
                while chunk := content.read(MEGABYTE):
                    digest.update(chunk)
                    file.write(chunk)
                file.flush()
                os.fsync(file.fileno())
                return StoredFile(key, digest.hexdigest(), file.tell())
        except OSError as error:
            self.delete(key)
            raise Unavailable(
                "STORAGE_FAILED",
                f"The file could not be saved ({error.strerror}). Check the data folder and try again.",
                f"文件保存失败（{error.strerror}）。请检查数据目录后重试。",
            ) from error

    def delete(self, key: str) -> None:
        self.path(key).unlink(missing_ok=True)
