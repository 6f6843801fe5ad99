from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Header
from sse_starlette import EventSourceResponse, JSONServerSentEvent, ServerSentEvent

from xueji.accounts.dependencies import CurrentUser, Owner
from xueji.agent import events, service
from xueji.agent.schemas import Conversation, NewMessage, NewTask, Task, TaskChange, ToolDescription, Turn
from xueji.agent.tools.registry import TOOLS
from xueji.runtime.database import snapshot
from xueji.runtime.errors import NotFound
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/api/agent", "agent")

KEEP_ALIVE_SECONDS = 15


@router.post("/tasks")
async def create_task(owner: Owner, conn: Transaction, new: NewTask) -> Ok[Task]:
    return Ok(data=await service.create(conn, owner, new))


@router.get("/conversations")
async def list_conversations(owner: Owner, conn: Transaction, paging: PageRequest) -> Ok[Page[Conversation]]:
    return Ok(data=await service.conversations(conn, owner, paging))


@router.get("/tasks/{id}")
async def get_task(owner: Owner, conn: Transaction, task: PathId) -> Ok[Task]:
    return Ok(data=await service.get(conn, owner, task))


@router.patch("/tasks/{id}")
async def rename_task(owner: Owner, conn: Transaction, task: PathId, change: TaskChange) -> Ok[Task]:
    return Ok(data=await service.rename(conn, owner, task, change.title))


@router.delete("/tasks/{id}")
async def delete_task(owner: Owner, conn: Transaction, task: PathId) -> Ok[None]:
    await service.delete(conn, owner, task)
    return Ok(data=None)


@router.get("/tasks/{id}/messages")
async def list_turns(owner: Owner, conn: Transaction, task: PathId, paging: PageRequest) -> Ok[Page[Turn]]:
    """Newest first."""
    return Ok(data=await service.turns(conn, owner, task, paging))


@router.post("/tasks/{id}/messages")
async def send_message(owner: Owner, conn: Transaction, task: PathId, message: NewMessage) -> Ok[Task]:
    return Ok(data=await service.send(conn, owner, task, message))


@router.post("/tasks/{id}/cancel")
async def cancel_turn(owner: Owner, conn: Transaction, task: PathId) -> Ok[Task]:
    return Ok(data=await service.cancel(conn, owner, task))


@router.post("/tasks/{id}/retry")
async def retry_turn(owner: Owner, conn: Transaction, task: PathId) -> Ok[Task]:
    return Ok(data=await service.retry(conn, owner, task))


@router.get("/tasks/{id}/stream", response_class=EventSourceResponse, status_code=200)
async def stream_task(
    owner: Owner,
    runtime: CurrentRuntime,
    task: PathId,
    last_event_id: Annotated[int | None, Header(ge=0, lt=2**31)] = None,
) -> EventSourceResponse:
    """`task`, then an `agent_event` for each step, then `error` if the turn failed, then `done`."""

    async def current() -> Task:
        async with snapshot(runtime.db) as conn:
            return await service.get(conn, owner, task)

    async def messages(first: Task) -> AsyncIterator[ServerSentEvent]:
        yield ServerSentEvent(first.model_dump_json(), event="task")
        try:
            async for event in events.follow(runtime, owner, task, last_event_id):
                yield ServerSentEvent(event.model_dump_json(), event="agent_event", id=str(event.seq))
            last = await current()
            status, error = last.status, last.error
        except NotFound as deleted:
            status, error = "CANCELED", deleted.message
        if error:
            yield JSONServerSentEvent({"msg": str(error)}, event="error")
        yield JSONServerSentEvent({"ok": not error, "status": status}, event="done")

    return EventSourceResponse(messages(await current()), ping=KEEP_ALIVE_SECONDS)


@router.get("/tools")
async def list_tools(_: CurrentUser) -> Ok[list[ToolDescription]]:
    return Ok(data=[tool.describe() for tool in TOOLS.values()])
