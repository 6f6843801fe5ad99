"""CPU work in child processes. Unlike a thread, a child can be killed when its job is cancelled or hangs."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from xueji.runtime.errors import Unavailable, XuejiError

R = TypeVar("R")

PROGRESS_INTERVAL_SECONDS = 0.5


class ChildFailed(Exception):
    """Carries the child's traceback as text, since not every exception can be pickled."""


class _Child:
    def __init__(self) -> None:
        # Forking would copy the event loop and its connections, and Windows cannot fork.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


class ChildPool:
    """Reuses its children, which keep what they have imported and loaded."""

    def __init__(self) -> None:
        self._idle: list[_Child] = []

    async def call(
        self,
        function: Callable[..., R],
        *args: object,
        on_progress: Callable[..., Awaitable[None]] | None = None,
        reuse: bool = True,
    ) -> R:
        """With `on_progress`, the function gets a last argument to call, which relays its values."""
        self._idle = [child for child in self._idle if child.process.is_alive()]
        child = self._idle.pop() if self._idle else _Child()
        try:
            outcome, value = await _exchange(child, (function, args, on_progress is not None), on_progress)
        except BaseException:
            child.kill()
            raise
        if reuse:
            self._idle.append(child)
        else:
            child.kill()
        if outcome == "error":
            raise value
        result: R = value
        return result

    def close(self) -> None:
        while self._idle:
            self._idle.pop().kill()


async def _exchange(
    child: _Child, request: object, on_progress: Callable[..., Awaitable[None]] | None
) -> tuple[str, Any]:
    await _through_pipe(child.pipe.send, request)
    while True:
        outcome, value = await _through_pipe(child.pipe.recv)
        if outcome != "progress":
            return outcome, value
        if on_progress:
            await on_progress(*value)


async def _through_pipe(operation: Callable[..., Any], *args: object) -> Any:
    try:
        return await asyncio.to_thread(operation, *args)
    except (EOFError, OSError) as error:
        raise Unavailable(
            "CHILD_DIED",
            "The process doing this work died, perhaps for lack of memory. Retry it.",
            "处理进程意外退出，可能是内存不足。请重试。",
        ) from error


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the worker, which stops us itself.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    last_report = 0.0

    def report(*values: object) -> None:
        nonlocal last_report
        if time.monotonic() - last_report >= PROGRESS_INTERVAL_SECONDS:
            last_report = time.monotonic()
            pipe.send(("progress", values))

    while True:
        try:
            function, args, reports = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send(("result", function(*args, report) if reports else function(*args)))
        except XuejiError as error:
            pipe.send(("error", error))
        except Exception:
            pipe.send(("error", ChildFailed(traceback.format_exc())))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
