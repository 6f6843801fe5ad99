"""Gets the local embedder in the background, so that a start never waits for a download."""

from xueji.inference.embedding import LOCAL, EmbedderReady
from xueji.inference.schemas import EmbedderStatus
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection
from xueji.runtime.events import publish
from xueji.runtime.jobs import queue
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.jobs.queue import JobType, NoPayload

# Ahead of the embedding jobs in its queue, which can only wait for it.
PREPARE = JobType("inference.prepare", "embed", NoPayload, timeout_seconds=4 * 3600, priority=-1)
_KEY = "embedder"


async def prepare_embedder(conn: Connection, runtime: Runtime) -> None:
    """Starts the download, or tries a failed one again now."""
    if LOCAL.is_ready(runtime):
        await publish(conn, EmbedderReady())
    else:
        await queue.enqueue(conn, PREPARE, NoPayload(), owner=None, key=_KEY)
        await queue.hasten(conn, PREPARE)


async def embedder_status(conn: Connection, runtime: Runtime) -> EmbedderStatus:
    if LOCAL.is_ready(runtime):
        return EmbedderStatus(state="READY")
    job = await queue.latest(conn, PREPARE, None, _KEY)
    if job and job.status == "RUNNING" and job.progress:
        return EmbedderStatus(**job.progress)
    if job and job.error:
        return EmbedderStatus(state="UNAVAILABLE", error=job.error)
    return EmbedderStatus(state="WAITING")


async def _prepare(job: Job[NoPayload]) -> None:
    from xueji.inference.minilm import install

    async def downloading(done: int, total: int) -> None:
        await job.report(EmbedderStatus(state="DOWNLOADING", downloaded_bytes=done, total_bytes=total))

    models_dir = job.runtime.settings.models_dir
    await job.children.call(install.download, models_dir, on_progress=downloading)
    await job.report(EmbedderStatus(state="CONVERTING"))
    await job.children.call(install.install, models_dir, reuse=False)
    async with job.complete() as conn:
        await publish(conn, EmbedderReady())


HANDLERS = [Handler(PREPARE, _prepare)]
