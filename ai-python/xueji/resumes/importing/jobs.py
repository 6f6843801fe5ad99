"""The rules read the file in a child. If there is a model, a second job asks it to arrange the same rows."""

import asyncio
from dataclasses import replace

from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.faults import ModelFault
from xueji.resumes import store
from xueji.resumes.importing import arranging, finishing, reading, service
from xueji.resumes.importing.formats import format_of
from xueji.resumes.importing.service import ARRANGE, READ, ResumeToRead
from xueji.runtime.database import Connection
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.queue import enqueue
from xueji.runtime.jobs.watching import Limits
from xueji.runtime.limits import PARSER_MEMORY_BYTES, PARSER_SILENCE_SECONDS
from xueji.runtime.messages import Message

# The user sees nothing until then, and a small model may repeat itself up to its token limit.
ARRANGING_SECONDS = 120

_TOO_SLOW = Message("The model took too long.", "模型用时过长。")


def _caller(job: Job[ResumeToRead]) -> Caller:
    return Caller(job.runtime, job.owner, "resumes", is_awaited=False)


async def _read(job: Job[ResumeToRead]) -> None:
    async def on_page(done: int, total: int) -> None:
        await job.report({"done": done, "total": total})

    resume = job.payload.resume_id
    key, name = await service.original(job.runtime.db, job.owner, resume)
    async with job.runtime.storage.on_disk(key) as file:
        read = await job.children.call(
            *(reading.read, file, format_of(name)),
            on_progress=on_page,
            limits=Limits(PARSER_MEMORY_BYTES, PARSER_SILENCE_SECONDS),
        )
    has_model = bool(read.rows and await _caller(job).chat_endpoints())
    async with job.complete() as conn:
        if has_model:
            await store.keep_reading(conn, job.owner, resume, read)
            await enqueue(conn, ARRANGE, job.payload, owner=job.owner, key=resume)
        else:
            await finishing.finish(conn, job.owner, resume, read, "extractive")


async def _arrange(job: Job[ResumeToRead]) -> None:
    resume = job.payload.resume_id
    if read := await finishing.kept_for_model(job.runtime.db, job.owner, resume):
        try:
            document = await asyncio.wait_for(arranging.arranged(_caller(job), read), ARRANGING_SECONDS)
        except (ModelFault, TimeoutError) as fault:  # The user is waiting, so the job is not tried again.
            async with job.complete() as conn:
                await _fall_back(conn, job, fault.message if isinstance(fault, ModelFault) else _TOO_SLOW)
        else:
            async with job.complete() as conn:
                await finishing.finish(conn, job.owner, resume, replace(read, document=document), "model")


async def _show_failure(conn: Connection, job: Job[ResumeToRead], reason: Message) -> None:
    await store.set_unread(conn, job.owner, job.payload.resume_id, reason)


async def _fall_back(conn: Connection, job: Job[ResumeToRead], reason: Message) -> None:
    await finishing.finish_without_model(conn, job.owner, job.payload.resume_id, reason)


READING = Handler(READ, _read, _show_failure)
ARRANGING = Handler(ARRANGE, _arrange, _fall_back)
