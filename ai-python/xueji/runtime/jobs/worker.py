"""Serves one queue: claims jobs, keeps their leases alive, and gives them back on a clean stop."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import structlog
from pydantic import ValidationError

from xueji.runtime.context import Runtime
from xueji.runtime.database import OUTAGE
from xueji.runtime.jobs import leases
from xueji.runtime.jobs.attempt import Policy, attempt
from xueji.runtime.jobs.children import ChildPool
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.leases import Lease, LeaseLost
from xueji.runtime.jobs.queue import Queue, topic
from xueji.runtime.messages import Message
from xueji.runtime.notifications import wait

UNKNOWN_JOB = Message(
    "This version of Xueji does not know this kind of work. Update it and retry.",
    "当前版本的学迹不支持这项任务，请更新后重试。",
)

log = structlog.get_logger()


class Worker:
    def __init__(
        self, runtime: Runtime, queue: Queue, handlers: Sequence[Handler[Any]], slots: int, policy: Policy
    ) -> None:
        self._runtime = runtime
        self._queue = queue
        self._handlers = {handler.job_type.kind: handler for handler in handlers}
        self._slots = slots
        self._policy = policy
        self._children = ChildPool()
        self._running: dict[asyncio.Task[None], Lease] = {}
        self._succeeded: list[Lease] = []
        self._has_succeeded = asyncio.Event()

    async def run(self) -> None:
        """Until it is cancelled, which is the clean stop."""
        try:
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self._claim_forever())
                loops.create_task(self._finish_forever())
                loops.create_task(self._beat_forever())
        finally:
            await self._hand_back()
            self._children.close()

    async def _claim_forever(self) -> None:
        with self._runtime.listener.watch(topic(self._queue)) as look_again:
            while True:
                look_again.clear()
                async with self._riding_out_outages():
                    await self._fill_slots(look_again)
                await wait(look_again, self._policy.poll_seconds)

    async def _fill_slots(self, look_again: asyncio.Event) -> None:
        """Half of them at a time, so that the database claims one half while the other runs."""

        def vacate(task: asyncio.Task[None]) -> None:
            del self._running[task]
            look_again.set()

        while most := min(self._slots - len(self._running), (self._slots + 1) // 2):
            claimed = await leases.claim(self._runtime.db, self._queue, most, self._policy.lease_seconds)
            for lease in claimed:
                task = asyncio.create_task(self._work(lease))
                self._running[task] = lease
                task.add_done_callback(vacate)
            if len(claimed) < most:
                return

    async def _work(self, lease: Lease) -> None:
        async with self._riding_out_outages():
            try:
                handler = self._handlers[lease.kind]
                payload = handler.job_type.payload.model_validate(lease.payload)
            except (KeyError, ValidationError):
                await leases.finish(self._runtime.db, lease, "FAILED", UNKNOWN_JOB)
                return
            if await attempt(handler, Job(lease, payload, self._runtime, self._children), self._policy):
                self._succeeded.append(lease)
                self._has_succeeded.set()

    async def _finish_forever(self) -> None:
        """Apart from claiming, so that the database finishes one batch while the next is claimed and run."""
        while True:
            await wait(self._has_succeeded, self._policy.poll_seconds)
            self._has_succeeded.clear()
            async with self._riding_out_outages():
                await self._finish_succeeded()

    async def _finish_succeeded(self) -> None:
        """Jobs that wrote no result of their own are marked as done together."""
        if batch := self._succeeded[:]:
            await leases.finish_all(self._runtime.db, batch)
            del self._succeeded[: len(batch)]

    async def _beat_forever(self) -> None:
        while True:
            async with self._riding_out_outages():
                # Ours first: after a laptop's sleep they have all expired, though nothing has died.
                await self._renew_leases()
                await leases.requeue_expired(self._runtime.db, self._queue)
            await asyncio.sleep(self._policy.heartbeat_seconds)

    async def _renew_leases(self) -> None:
        if running := dict(self._running):
            good = await leases.renew(self._runtime.db, list(running.values()), self._policy.lease_seconds)
            for task, lease in running.items():
                # Only once, or the next beat would cut its clean-up short.
                if lease.token not in good and not task.cancelling():
                    task.cancel()

    async def _hand_back(self) -> None:
        running = dict(self._running)
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        async with self._riding_out_outages():
            await self._finish_succeeded()
        for lease in running.values():
            async with self._riding_out_outages():
                await leases.release(self._runtime.db, lease, 0)

    @asynccontextmanager
    async def _riding_out_outages(self) -> AsyncIterator[None]:
        """What could not be recorded is not lost: its lease expires, and the job is claimed again."""
        try:
            yield
        except LeaseLost:
            pass
        except OUTAGE as error:
            log.warning("the database did not answer", queue=self._queue, error=repr(error))
