"""Looks through a folder on this machine."""

import hashlib
import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from xueji.library.paths import is_hidden


def visible_files(folder: Path) -> Iterator[Path]:
    """A link that leads out of the folder is not part of it. A folder that cannot be read is an error."""

    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        for name in sorted(names):
            file = Path(parent, name)
            if not is_hidden(name) and file.is_file() and file.resolve().is_relative_to(folder):
                yield file


def sha256_of(file: Path) -> str:
    status = file.stat()
    return _sha256(file, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=100_000)
def _sha256(file: Path, size: int, modified: int) -> str:
    """Remembered by size and time, so that a watcher reads only what has changed."""
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
