import time
from uuid import UUID

from pydantic import BaseModel

from xueji.answers.explanations import store
from xueji.inference.gateway.caller import Caller
from xueji.inference.gateway.chat import chat
from xueji.inference.gateway.faults import ModelFault
from xueji.inference.prompts import render
from xueji.runtime.database import Connection
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.queue import JobType
from xueji.runtime.messages import Message
from xueji.text.terms import is_chinese

PROGRESS_INTERVAL_SECONDS = 0.4


class Explaining(BaseModel):
    explanation_id: UUID


EXPLAIN = JobType("answers.explain", "agent", Explaining, timeout_seconds=900)


async def _explain(job: Job[Explaining]) -> None:
    question = (await store.get(job.runtime.db, job.owner, job.payload.explanation_id))["question"]
    so_far, reported_at = "", 0.0

    async def report(text: str) -> None:
        nonlocal so_far, reported_at
        so_far += text
        if time.monotonic() - reported_at >= PROGRESS_INTERVAL_SECONDS:
            reported_at = time.monotonic()
            await job.report({"text": so_far})

    caller = Caller(job.runtime, job.owner, "explanation", is_awaited=True)
    prompt = render("answers/explain", question=question, is_chinese=is_chinese(question))
    try:
        text, error = (await chat(caller, prompt, on_text=report)).text, None
    except ModelFault as fault:  # Someone is waiting, and would rather know than sit through retries.
        text, error = "", fault.message
    async with job.complete() as conn:
        await store.end(conn, job.owner, job.payload.explanation_id, text, error)


async def _show_failure(conn: Connection, job: Job[Explaining], reason: Message) -> None:
    await store.end(conn, job.owner, job.payload.explanation_id, "", reason)


HANDLERS = [Handler(EXPLAIN, _explain, _show_failure)]
