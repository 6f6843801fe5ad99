"""NOTIFY as a hint to look now. Whoever waits for one also polls, so a lost hint only costs time."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from xueji.runtime.database import OUTAGE, Queryable, single_connection

CHANNEL = "xueji"
RECONNECT_SECONDS = 1


async def notify(conn: Queryable, topic: str) -> None:
    """Delivered when the transaction commits."""
    await conn.execute("SELECT pg_notify($1, $2)", CHANNEL, topic)


async def wait(signal: asyncio.Event, at_most: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(at_most):
            await signal.wait()


class Listener:
    """A process's one listening connection, opened when something first waits."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        """An event that is set at each hint. Clear it before looking, or a hint can slip between."""
        self._task = self._task or asyncio.create_task(self._listen())
        hint = asyncio.Event()
        self._watchers[topic].add(hint)
        try:
            yield hint
        finally:
            self._watchers[topic].discard(hint)
            if not self._watchers[topic]:
                del self._watchers[topic]

    async def aclose(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _listen(self) -> None:
        while True:
            with suppress(*OUTAGE):
                await self._listen_until_dropped()
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _listen_until_dropped(self) -> None:
        dropped = asyncio.Event()
        async with single_connection(self._url, application_name="xueji listener") as conn:
            conn.add_termination_listener(lambda _conn: dropped.set())
            await conn.add_listener(CHANNEL, lambda _conn, _pid, _channel, topic: self._wake(str(topic)))
            for topic in self._watchers:  # Hints sent while we were away are gone.
                self._wake(topic)
            await dropped.wait()

    def _wake(self, topic: str) -> None:
        for hint in self._watchers.get(topic, ()):
            hint.set()
