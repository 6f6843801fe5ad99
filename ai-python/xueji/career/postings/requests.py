"""The jobs of a posting, apart from their handlers so that the API need not import those."""

from collections.abc import Sequence
from uuid import UUID

from pydantic import BaseModel

from xueji.runtime.database import Connection, Row
from xueji.runtime.jobs import queue
from xueji.runtime.jobs.queue import JobType


class Analysing(BaseModel):
    posting_id: UUID
    skips_model: bool = False


FETCH = JobType("postings.fetch", "arrive", Analysing, timeout_seconds=300)
READ = JobType("postings.read", "parse", Analysing, timeout_seconds=900)
# It takes milliseconds, so it does not wait in the parsers' queue behind a scanned book.
ANALYSE = JobType("postings.analyse", "arrive", Analysing, timeout_seconds=120, priority=-1)
ASK_MODEL = JobType("postings.ask_model", "model", Analysing, timeout_seconds=900)


async def request(conn: Connection, job_type: JobType[Analysing], owner: UUID, posting: UUID) -> None:
    await queue.enqueue(conn, job_type, Analysing(posting_id=posting), owner=owner, key=posting)


async def request_next_step(conn: Connection, owner: UUID, row: Row) -> None:
    """A page that could not be read is fetched again, since it may have changed."""
    await request(conn, ANALYSE if row["text"] else FETCH if row["url"] else READ, owner, row["id"])


async def switch_to_rules(conn: Connection, owner: UUID, posting: UUID) -> None:
    await queue.cancel(conn, ASK_MODEL, owner, [posting])
    await queue.enqueue(
        conn, ANALYSE, Analysing(posting_id=posting, skips_model=True), owner=owner, key=posting
    )


async def cancel(conn: Connection, owner: UUID, postings: Sequence[UUID]) -> None:
    for job_type in (FETCH, READ, ANALYSE, ASK_MODEL):
        await queue.cancel(conn, job_type, owner, postings)
