"""Removes the checkpoints of a finished run. It needs no LangGraph, so the API can import it."""

from uuid import UUID

from pydantic import BaseModel

from xueji.runtime.database import Connection
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.queue import JobType, enqueue

# The checkpointer's. They have no foreign keys, and a thread has the id of the row that it works for.
TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")


class Thread(BaseModel):
    thread_id: str


FORGET = JobType("graphs.forget", "agent", Thread, timeout_seconds=60, priority=1)


async def forget(conn: Connection, thread_id: str) -> None:
    """In the caller's transaction, unlike the saver's own delete, so it commits with the run's result."""
    for table in TABLES:
        await conn.execute(f"DELETE FROM {table} WHERE thread_id = $1", thread_id)


async def forget_later(conn: Connection, owner: UUID, thread_id: str) -> None:
    """For callers outside the agent worker, where the saver's tables may not exist yet."""
    await enqueue(conn, FORGET, Thread(thread_id=thread_id), owner=owner)


async def _forget(job: Job[Thread]) -> None:
    async with job.complete() as conn:
        await forget(conn, job.payload.thread_id)


HANDLERS = [Handler(FORGET, _forget)]
