import asyncio

from xueji.inference.prompts import render
from xueji.inference.speech.jobs import ready_model
from xueji.library.media.decoding import LIMITS
from xueji.practice.interviews import store as interviews
from xueji.practice.interviews.setting import Setting
from xueji.practice.interviews.speech import hearing, store
from xueji.practice.interviews.speech.service import TRANSCRIBE, ToHear
from xueji.practice.interviews.technologies import technologies_in
from xueji.runtime.database import Connection
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.messages import Message

MOST_TERMS = 12


async def _transcribe(job: Job[ToHear]) -> None:
    model = await ready_model(job)
    interview = await interviews.get(job.runtime.db, job.owner, job.payload.interview_id)
    # The model spells the resume's technologies right once it has seen them.
    named = await asyncio.to_thread(technologies_in, Setting(**interview["setting"]).resume_text)
    terms = named[:MOST_TERMS]
    lead_ins = {one: render("speech/answer", language=one, terms=terms).text for one in ("en", "zh")}

    async def on_seconds(done: int, total: int) -> None:
        await job.report({"done": done})

    async with job.runtime.storage.on_disk(job.payload.file_key) as file:
        heard = await job.children.call(
            *(hearing.hear, model, file, lead_ins),
            on_progress=on_seconds,
            limits=LIMITS,
            reuse=False,
        )
    async with job.complete() as conn:
        await store.end(conn, job.owner, job.payload.recording_id, heard)


async def _show_failure(conn: Connection, job: Job[ToHear], reason: Message) -> None:
    await store.end(conn, job.owner, job.payload.recording_id, reason)


HANDLERS = [Handler(TRANSCRIBE, _transcribe, _show_failure)]
