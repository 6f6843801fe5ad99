"""CPU work in child processes. Unlike a thread, a child can be killed when its job is cancelled or hangs."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import psutil

from xueji.runtime import full_disk
from xueji.runtime.errors import Unavailable, XuejiError
from xueji.runtime.jobs.watching import Limits, Watch

R = TypeVar("R")
# Calls a method of the parent's `answerer` by its name, and waits for the result.
Ask = Callable[..., Any]

PROGRESS_INTERVAL_SECONDS = 0.5


class ChildFailed(Exception):
    """Carries the child's traceback as text, since not every exception can be pickled."""


class _Child:
    def __init__(self) -> None:
        # Forking would copy the event loop and its connections, and Windows cannot fork.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        # Its own: the loop has six threads on two cores, and a worker waits on more children than that.
        self._thread = ThreadPoolExecutor(1)

    async def send(self, value: object) -> None:
        await self._through_pipe(self._pipe.send, value)

    async def receive(self) -> Any:
        return await self._through_pipe(self._pipe.recv)

    async def _through_pipe(self, operation: Callable[..., Any], *args: object) -> Any:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, operation, *args)
        except (EOFError, OSError) as error:
            raise Unavailable(
                "CHILD_DIED",
                "The process doing this work died, perhaps for lack of memory. Retry it.",
                "处理进程意外退出，可能是内存不足。请重试。",
            ) from error

    def kill(self) -> None:
        if self.process.is_alive():
            kill_descendants(self.process.pid)
        self.process.kill()
        self.process.join()
        self._thread.shutdown(wait=False)


def kill_descendants(pid: int | None) -> None:
    """Such as an outside program that a parser has started."""
    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()


class ChildPool:
    """Reuses its children, which keep what they have imported and loaded."""

    def __init__(self) -> None:
        self._idle: list[_Child] = []

    async def call(
        self,
        function: Callable[..., R],
        *args: object,
        on_progress: Callable[..., Awaitable[None]] | None = None,
        answerer: object = None,
        limits: Limits | None = None,
        reuse: bool = True,
    ) -> R:
        """With `on_progress`, the function gets a further argument to call, which relays its values.

        With `answerer` it gets an `Ask` after that.
        """
        self._idle = [child for child in self._idle if child.process.is_alive()]
        child = self._idle.pop() if self._idle else _Child()
        try:
            await child.send((function, args, bool(on_progress), answerer is not None))
            outcome, value = await _outcome(child, on_progress, answerer, limits)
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


async def _outcome(
    child: _Child, on_progress: Callable[..., Awaitable[None]] | None, answerer: object, limits: Limits | None
) -> tuple[str, Any]:
    watch = Watch(child.process.pid, limits) if limits and child.process.pid else None
    while True:
        reply = asyncio.ensure_future(child.receive())
        try:
            if watch:
                await watch.until(reply)
            outcome, value = await reply
        finally:
            reply.cancel()
        if outcome == "question":
            await child.send(await getattr(answerer, value[0])(*value[1:]))
        elif outcome != "progress":
            return outcome, value
        elif on_progress:
            await on_progress(*value)


@cache
def yield_to_others() -> None:
    """For a child with long work, so that questions and notes get the processor first."""
    if sys.platform != "win32":
        os.nice(10)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the worker, which stops us itself.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    last_report = 0.0

    def report(*values: object) -> None:
        nonlocal last_report
        if time.monotonic() - last_report >= PROGRESS_INTERVAL_SECONDS:
            last_report = time.monotonic()
            pipe.send(("progress", values))

    def ask(method: str, *values: object) -> Any:
        pipe.send(("question", (method, *values)))
        return pipe.recv()

    while True:
        try:
            function, args, reports, asks = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send(("result", function(*args, *[report] * reports, *[ask] * asks)))
        except XuejiError as error:
            pipe.send(("error", error))
        except Exception as error:
            pipe.send(("error", full_disk.refusal_for(error) or ChildFailed(traceback.format_exc())))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_descendants(os.getpid())
        os._exit(1)
