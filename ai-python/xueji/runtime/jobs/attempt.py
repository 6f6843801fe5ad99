"""One attempt at one job, and what becomes of the job after it."""

import asyncio
import random
from dataclasses import dataclass
from typing import Any

from xueji.runtime import crashes
from xueji.runtime.database import transaction
from xueji.runtime.errors import Unavailable, XuejiError
from xueji.runtime.events import Crashed, Happened, publish
from xueji.runtime.jobs import leases
from xueji.runtime.jobs.job import Handler, Job, Wait
from xueji.runtime.jobs.leases import LeaseLost
from xueji.runtime.messages import Message

TIMED_OUT = Message("The work took too long and was stopped. Retry it.", "处理超时，已停止。请重试。")
INTERRUPTED = Message(
    "The work was interrupted again and again, perhaps for lack of memory. Retry it.",
    "处理多次中断，可能是内存不足。请重试。",
)


@dataclass(frozen=True)
class Policy:
    """A killed worker's job is claimed again within a lease, a heartbeat and a poll."""

    lease_seconds: float = 12
    heartbeat_seconds: float = 2
    poll_seconds: float = 1
    attempts: int = 5
    first_retry_seconds: float = 1

    def backoff(self, attempts: int) -> float:
        return self.first_retry_seconds * 2.0 ** (attempts - 1) * random.uniform(1, 1.25)


async def attempt(handler: Handler[Any], job: Job[Any], policy: Policy) -> bool:
    """Runs the job and records how it went. True if it succeeded and is still to be marked as done."""
    if job.lease.attempts > policy.attempts:  # Every earlier attempt died with its worker.
        await _fail(handler, job, INTERRUPTED)
        return False
    deadline = asyncio.timeout(handler.job_type.timeout_seconds)
    try:
        async with deadline:
            await handler.run(job)
    except LeaseLost:
        raise
    except Wait as wait:
        await leases.release(job.runtime.db, job.lease, wait.seconds)
    except Unavailable as error:
        await _retry(handler, job, error.message, policy, error.retry_after)
    except XuejiError as error:
        await _fail(handler, job, error.message)
    except Exception as error:
        if not deadline.expired():
            await crashes.report(
                job.runtime.db, Crashed(job.lease.owner, job.lease.kind, error, in_worker=True)
            )
        await _retry(handler, job, TIMED_OUT if deadline.expired() else crashes.UNEXPECTED, policy)
    else:
        return not job.completed
    return False


async def _retry(
    handler: Handler[Any], job: Job[Any], reason: Message, policy: Policy, not_before: float = 0
) -> None:
    attempts = 1 if job.saved_work else job.lease.attempts
    if attempts >= policy.attempts:
        await _fail(handler, job, reason)
    else:
        await leases.release(job.runtime.db, job.lease, max(not_before, policy.backoff(attempts)), reason)


async def _fail(handler: Handler[Any], job: Job[Any], reason: Message) -> None:
    async with transaction(job.runtime.db) as conn:
        if handler.on_failure:
            await handler.on_failure(conn, job, reason)
        await publish(conn, Happened(job.lease.owner, "job.failed", f"{job.lease.kind}: {reason.en}"))
        await leases.finish(conn, job.lease, "FAILED", reason)
