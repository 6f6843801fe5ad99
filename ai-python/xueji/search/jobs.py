"""Embeds a group, a slice at a time."""

from pydantic import BaseModel

from xueji.inference import embedding
from xueji.runtime.database import Connection
from xueji.runtime.jobs import queue
from xueji.runtime.jobs.job import Handler, Job, Wait
from xueji.runtime.messages import Message
from xueji.search import store

# A few seconds of work. After each slice the job goes to the back of the line, so a book holds up no note.
SLICE_ENTRIES = 40
# Only a safety net: the wait is cut short when the embedder becomes ready.
EMBEDDER_WAIT_SECONDS = 60


class Group(BaseModel):
    group: int


EMBED = queue.JobType("search.embed", "embed", Group, timeout_seconds=600)


async def on_embedder_ready(conn: Connection, _: embedding.EmbedderReady) -> None:
    await queue.hasten(conn, EMBED)


async def _embed(job: Job[Group]) -> None:
    group = job.payload.group
    embedder = await embedding.current(job.runtime.db)
    if not embedder.is_ready(job.runtime):
        raise Wait(EMBEDDER_WAIT_SECONDS)
    texts = await store.unembedded_entries(job.runtime.db, job.owner, group, embedder.id, SLICE_ENTRIES)
    vectors = dict(zip(texts, await embedder.embed_in_job(job, list(texts.values())), strict=True))
    is_last = len(texts) < SLICE_ENTRIES
    async with job.complete() if is_last else job.transaction(saves_work=True) as conn:
        await store.insert_vectors(conn, job.owner, group, embedder.id, vectors)
        if is_last:
            await store.mark_embedded(conn, job.owner, group, embedder.id)
    if not is_last:
        raise Wait(0)


async def _show_failure(conn: Connection, job: Job[Group], reason: Message) -> None:
    await store.mark_failed(conn, job.owner, job.payload.group, reason)


HANDLERS = [Handler(EMBED, _embed, _show_failure)]
