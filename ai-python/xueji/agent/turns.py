"""The job that runs a turn."""

from xueji.agent import store
from xueji.agent.graph.state import TurnContext
from xueji.agent.graph.wiring import build_graph
from xueji.agent.schemas import NewMessage
from xueji.agent.service import RUN_TURN, TurnToRun
from xueji.runtime import streams
from xueji.runtime.database import Connection
from xueji.runtime.graphs import threads
from xueji.runtime.graphs.runner import run_graph
from xueji.runtime.graphs.saver import SaverPool
from xueji.runtime.jobs.job import Handler, Job
from xueji.runtime.messages import Message


def turn_handler(pool: SaverPool) -> Handler[TurnToRun]:
    graph = build_graph()

    async def run(job: Job[TurnToRun]) -> None:
        turn = job.payload.turn_id
        async with job.transaction() as conn:
            await store.lock_task(conn, job.owner, job.payload.task_id)
            await store.set_status(conn, job.owner, turn, "RUNNING", None)
            row = await store.turn(conn, job.owner, turn)
        if row:
            context = TurnContext(job, NewMessage(**row))
            await run_graph(
                graph, pool, job.lease, thread_id=str(turn), start={"results": []}, context=context
            )
            async with job.complete() as conn:
                await _end(conn, job, None)

    return Handler(RUN_TURN, run, _end)


async def _end(conn: Connection, job: Job[TurnToRun], error: Message | None) -> None:
    task, turn = job.payload.task_id, job.payload.turn_id
    await store.lock_task(conn, job.owner, task)
    await store.set_status(conn, job.owner, turn, "FAILED" if error else "COMPLETED", error)
    await threads.forget(conn, str(turn))
    await streams.wake(conn, task)
