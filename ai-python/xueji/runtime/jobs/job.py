"""What a handler is given, and how it is declared."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Generic
from uuid import UUID

from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, transaction
from xueji.runtime.jobs import leases
from xueji.runtime.jobs.children import ChildPool
from xueji.runtime.jobs.leases import Lease
from xueji.runtime.jobs.queue import JobType, P
from xueji.runtime.messages import Message


class Wait(Exception):
    """Raised by a handler to give its slot up and run again later. It costs no attempt."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


@dataclass
class Job(Generic[P]):
    """A claimed job. It writes only through `transaction` and `complete`, which are fenced by the lease.

    The lease is checked last. Its row is then locked only for the commit, so heartbeats go on during a long
    write, and it is locked after the feature's rows, as in a request that cancels the job.
    """

    lease: Lease
    payload: P
    runtime: Runtime
    children: ChildPool
    completed: bool = False
    saved_work: bool = False

    @property
    def owner(self) -> UUID:
        if self.lease.owner is None:
            raise TypeError(f"{self.lease.kind} was queued without an owner")
        return self.lease.owner

    @asynccontextmanager
    async def transaction(self, *, saves_work: bool = False) -> AsyncIterator[Connection]:
        """`saves_work` says that a retry would not repeat this, and gives the job its attempts back."""
        async with transaction(self.runtime.db) as conn:
            yield conn
            await leases.hold(conn, self.lease, saved_work=saves_work)
        self.saved_work |= saves_work

    @asynccontextmanager
    async def complete(self) -> AsyncIterator[Connection]:
        """The result and the completion commit together, or neither does."""
        async with transaction(self.runtime.db) as conn:
            yield conn
            await leases.finish(conn, self.lease, "DONE")
        self.completed = True

    async def report(self, progress: object) -> None:
        await leases.hold(self.runtime.db, self.lease, progress=progress)


# Shows the user that the job has failed for good. It commits with the failure.
OnFailure = Callable[[Connection, Job[P], Message], Awaitable[None]]


@dataclass(frozen=True)
class Handler(Generic[P]):
    job_type: JobType[P]
    run: Callable[[Job[P]], Awaitable[None]]
    on_failure: OnFailure[P] | None = None
