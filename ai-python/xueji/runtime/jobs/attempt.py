"""One attempt at one job, and what becomes of the job after it."""

import asyncio
import logging
import random
import time
from dataclasses import dataclass
from typing import Any, Literal, Self

import asyncpg

from xueji.runtime import crashes, full_disk, logs, metrics
from xueji.runtime.database import DISCONNECTED, transaction
from xueji.runtime.errors import Unavailable, XuejiError
from xueji.runtime.events import Crashed, Happened, publish
from xueji.runtime.jobs import leases
from xueji.runtime.jobs.job import Handler, Job, OnFailure, Wait
from xueji.runtime.jobs.leases import LeaseLost
from xueji.runtime.messages import Message

TIMED_OUT = Message("The work took too long and was stopped. Retry it.", "处理超时，已停止。请重试。")
INTERRUPTED = Message(
    "The work was interrupted again and again, perhaps for lack of memory. Retry it.",
    "处理多次中断，可能是内存不足。请重试。",
)
CALLED_OFF = Message("The admin cancelled this work. Retry it.", "管理员取消了这项处理。请重试。")

Outcome = Literal["done", "waiting", "retrying", "failed", "canceled", "interrupted"]

# An outage, a deadlock, a statement that the server called off, or a full disk.
_MAY_PASS = (
    *DISCONNECTED,
    asyncpg.TransactionRollbackError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Policy:
    """A killed worker's job is claimed again within a lease, a heartbeat and a poll."""

    lease_seconds: float = 12
    heartbeat_seconds: float = 2
    poll_seconds: float = 1
    attempts: int = 5
    first_retry_seconds: float = 1

    @classmethod
    def with_lease(cls, seconds: float) -> Self:
        """It takes five missed heartbeats to lose a lease, however short."""
        return cls(lease_seconds=seconds, heartbeat_seconds=min(seconds / 6, cls.heartbeat_seconds))

    def backoff(self, attempts: int) -> float:
        return self.first_retry_seconds * 2.0 ** (attempts - 1) * random.uniform(1, 1.25)


async def attempt(handler: Handler[Any], job: Job[Any], policy: Policy) -> bool:
    """Runs the job and records how it went. True if it succeeded and is still to be marked as done."""
    lease, started = job.lease, time.monotonic()
    logs.request_id.set(lease.request_id)  # Each attempt runs in a task of its own.
    logs.job_id.set(lease.id)
    metrics.JOB_WAIT_SECONDS.labels(handler.job_type.queue).observe(lease.waited_seconds)
    outcome: Outcome = "interrupted"
    try:
        outcome = await _run(handler, job, policy)
        return outcome == "done" and not job.completed
    finally:
        seconds = time.monotonic() - started
        metrics.JOB_SECONDS.labels(lease.kind, outcome).observe(seconds)
        log.info("job", extra={"kind": lease.kind, "outcome": outcome, "ms": round(seconds * 1000, 1)})


async def _run(handler: Handler[Any], job: Job[Any], policy: Policy) -> Outcome:
    if job.lease.is_called_off:
        return await _fail(handler, job, CALLED_OFF)
    if job.lease.attempts > policy.attempts:  # Every earlier attempt died with its worker.
        return await _fail(handler, job, INTERRUPTED)
    deadline = asyncio.timeout(handler.job_type.timeout_seconds)
    try:
        async with deadline:
            await handler.run(job)
    except LeaseLost:
        raise
    except Wait as wait:
        await leases.release(job.runtime.db, job.lease, wait.seconds)
        return "waiting"
    except Unavailable as error:
        return await _retry(handler, job, error.message, policy, error.retry_after)
    except XuejiError as error:
        return await _fail(handler, job, error.message)
    except Exception as error:
        if full := full_disk.refusal_for(error):
            return await _retry(handler, job, full.message, policy)
        if deadline.expired():
            return await _retry(handler, job, TIMED_OUT, policy)
        await _report_crash(job, error)
        return await _retry(handler, job, crashes.UNEXPECTED, policy)
    return "done"


async def _retry(
    handler: Handler[Any], job: Job[Any], reason: Message, policy: Policy, not_before: float = 0
) -> Outcome:
    attempts = 1 if job.saved_work else job.lease.attempts
    if attempts >= policy.attempts:
        return await _fail(handler, job, reason)
    await leases.release(job.runtime.db, job.lease, max(not_before, policy.backoff(attempts)), reason)
    return "retrying"


async def _fail(handler: Handler[Any], job: Job[Any], reason: Message) -> Outcome:
    try:
        await _record_failure(job, reason, handler.on_failure)
    except (LeaseLost, *_MAY_PASS):
        raise
    except Exception as error:  # It would fail again at every claim, and the job would never end.
        await _record_failure(job, reason, None)
        await _report_crash(job, error)
    return "canceled" if job.lease.is_called_off else "failed"


async def _record_failure(job: Job[Any], reason: Message, on_failure: OnFailure[Any] | None) -> None:
    async with transaction(job.runtime.db) as conn:
        if on_failure:
            await on_failure(conn, job, reason)
        await publish(conn, Happened(job.lease.owner, "job.failed", f"{job.lease.kind}: {reason.en}"))
        await leases.finish(conn, job.lease, "CANCELED" if job.lease.is_called_off else "FAILED", reason)


async def _report_crash(job: Job[Any], error: Exception) -> None:
    await crashes.report(job.runtime.db, Crashed(job.lease.owner, job.lease.kind, error, in_worker=True))
