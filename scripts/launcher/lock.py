"""Lets one set-up at a time change a checkout."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xueji.cli.console import complain
from xueji.runtime.messages import Message

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


@contextmanager
def locked(path: Path) -> Iterator[int]:
    """Gives the file's descriptor. The lock is the operating system's, so a killed process holds none."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        if not _try_to_lock(file.fileno()):
            complain(Message("Waiting for another set-up to finish...", "正在等待另一个安装过程结束……"))
            while not _try_to_lock(file.fileno()):
                time.sleep(0.2)
        yield file.fileno()


def _try_to_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):  # How POSIX and Windows say that it is taken.
        return False
    return True
