"""Keeps the output of a process in a file that cannot fill the disk."""

import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from xueji.runtime.limits import MEGABYTE


class BoundedLog:
    """A file of about `limit` bytes at most, and the one before it, which ends in `.old`."""

    def __init__(self, path: Path, limit: int = 2 * MEGABYTE) -> None:
        self.path = path
        self._limit = limit

    def follow(self, process: subprocess.Popen[bytes]) -> threading.Thread:
        """Copies the piped output of `process` in the background, until it ends."""
        copier = threading.Thread(target=self._copy, args=(process.stdout,), daemon=True)
        copier.start()
        return copier

    def _copy(self, output: IO[bytes]) -> None:
        with output:
            while line := output.readline(self._limit):
                with suppress(OSError):  # Read on when the disk is full, or the process would block.
                    self._append(line)

    def _append(self, line: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(line)
            full = file.tell() >= self._limit
        if full:
            self.path.replace(f"{self.path}.old")
