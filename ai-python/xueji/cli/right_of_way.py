"""With no server, a watcher runs the database for each sync. It stands aside when `serve` is starting."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from xueji.cli.console import say
from xueji.runtime.messages import Message
from xueji.supervisor.home import Home

_POLL_SECONDS = 0.1


class GiveWay(Exception):
    """Ends a watcher's turn. A sync can be cut short anywhere, since the next one does the rest."""


class RightOfWay:
    """Each side takes its own lock before it looks at the other's, so they cannot miss each other."""

    def __init__(self, home: Path) -> None:
        self._folder = Home(home).folder / "run"
        self._starting = self._folder / "starting.lock"

    @contextmanager
    def taken(self) -> Iterator[None]:
        """For `serve`, until others can share its database."""
        with FileLock(self._starting):
            if self._is_in_use():
                say(
                    Message(
                        "Waiting for `xueji add --watch` to pause.", "正在等待 `xueji add --watch` 暂停。"
                    )
                )
            while self._is_in_use():
                time.sleep(_POLL_SECONDS)
            yield

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For a watcher, which must call `check` often during it."""
        while _is_locked(self._starting):
            time.sleep(_POLL_SECONDS)
        ticket = self._folder / f"watcher-{secrets.token_hex(8)}.lock"
        try:
            with FileLock(ticket):
                self.check()
                yield
        finally:
            with suppress(PermissionError):  # Windows, while `serve` has it open.
                ticket.unlink(missing_ok=True)

    def check(self) -> None:
        if _is_locked(self._starting):
            raise GiveWay

    def _is_in_use(self) -> bool:
        return any(map(_is_locked, self._folder.glob("watcher-*.lock")))


def _is_locked(file: Path) -> bool:
    try:
        with FileLock(file, blocking=False):
            return False
    except Timeout:
        return True
