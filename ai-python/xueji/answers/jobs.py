from uuid import UUID

from pydantic import BaseModel

from xueji.answers import answering, service, store
from xueji.answers.schemas import Query
from xueji.runtime.database import Connection
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.queue import JobType
from xueji.runtime.messages import Message


class Asked(BaseModel):
    query_id: UUID


ANSWER = JobType("answers.query", "agent", Asked, timeout_seconds=900)


async def _answer(job: Job[Asked]) -> None:
    if row := await store.query(job.runtime.db, job.owner, job.payload.query_id):
        query = Query(**row)
        draft = await answering.answer(
            job.runtime, job.owner, query.question, query.metadata_filter, job.report
        )
        async with job.complete() as conn:
            await store.end_query(conn, job.owner, query.id)
            await service.save(conn, job.owner, query.id, draft)


async def _show_failure(conn: Connection, job: Job[Asked], reason: Message) -> None:
    await store.end_query(conn, job.owner, job.payload.query_id, reason)


HANDLERS = [Handler(ANSWER, _answer, _show_failure)]
