from collections.abc import AsyncIterator
from typing import Annotated
from uuid import UUID

from fastapi import Path, Query
from sse_starlette import EventSourceResponse, ServerSentEvent

from xueji.accounts.dependencies import Owner
from xueji.agent import decisions, events, folders, service, settings
from xueji.agent.schemas import (
    AgentSettings,
    AgentSettingsChange,
    Conversation,
    ConversationFolder,
    FolderName,
    NewConversation,
    NewMessage,
    NewTask,
    Task,
    TaskChange,
    ToolDescription,
    Turn,
)
from xueji.agent.tools.registry import TOOLS
from xueji.approvals.schemas import Approval, Decision, Operation, ProposalEdit, Undo
from xueji.runtime.database import snapshot
from xueji.runtime.errors import NotFound
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.http.streaming import LastEventId, ending, event_stream
from xueji.runtime.schemas import Ok, Page, Text

router = api_router("/api/agent", "agent")


ReviewId = Annotated[UUID, Path(alias="reviewId")]


@router.post("/tasks")
async def create_task(owner: Owner, conn: Transaction, new: NewTask) -> Ok[Task]:
    return Ok(data=await service.create(conn, owner, new))


@router.post("/conversations")
async def open_conversation(owner: Owner, conn: Transaction, new: NewConversation) -> Ok[Task]:
    """A blank DRAFT. Its first message starts it."""
    return Ok(data=await service.get(conn, owner, await service.open_blank(conn, owner, new)))


@router.get("/conversations")
async def list_conversations(
    owner: Owner,
    conn: Transaction,
    paging: PageRequest,
    q: Annotated[Text, Query(max_length=300, description="Words in its title, messages or answers.")] = "",
    folder: Annotated[UUID | None, Query(alias="folderId")] = None,
    is_unfiled: Annotated[bool | None, Query(alias="isUnfiled")] = None,
    is_waiting: Annotated[bool | None, Query(alias="isWaiting", description="For an approval.")] = None,
) -> Ok[Page[Conversation]]:
    found = await service.conversations(
        conn, owner, paging, words=q, folder=folder, is_unfiled=is_unfiled, is_waiting=is_waiting
    )
    return Ok(data=found)


@router.get("/tasks/{id}")
async def get_task(owner: Owner, runtime: CurrentRuntime, task: PathId) -> Ok[Task]:
    async with snapshot(runtime.db) as conn:
        return Ok(data=await service.get(conn, owner, task))


@router.patch("/tasks/{id}")
async def change_task(owner: Owner, conn: Transaction, task: PathId, change: TaskChange) -> Ok[Task]:
    return Ok(data=await service.change(conn, owner, task, change))


@router.delete("/tasks/{id}")
async def delete_task(owner: Owner, conn: Transaction, task: PathId) -> Ok[None]:
    await service.delete(conn, owner, task)
    return Ok(data=None)


@router.get("/tasks/{id}/messages")
async def list_turns(
    owner: Owner, runtime: CurrentRuntime, task: PathId, paging: PageRequest
) -> Ok[Page[Turn]]:
    """Newest first."""
    async with snapshot(runtime.db) as conn:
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
    last_event_id: LastEventId = None,
) -> EventSourceResponse:
    """`task`, an `agent_event` for each step, `error` if the turn failed, and `done`, also at a pause."""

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
        for message in ending(error, status=status):
            yield message

    return event_stream(messages(await current()))


@router.get("/tasks/{id}/reviews/{reviewId}")
async def get_approval(
    owner: Owner,
    conn: Transaction,
    task: PathId,
    approval: ReviewId,
    is_masked: Annotated[bool, Query(alias="isMasked")] = True,
) -> Ok[Approval]:
    return Ok(data=await decisions.get(conn, owner, task, approval, is_masked=is_masked))


@router.patch("/tasks/{id}/reviews/{reviewId}")
async def edit_proposal(
    owner: Owner,
    conn: Transaction,
    runtime: CurrentRuntime,
    task: PathId,
    approval: ReviewId,
    edit: ProposalEdit,
) -> Ok[Approval]:
    return Ok(data=await decisions.edit(conn, runtime, owner, task, approval, edit))


@router.post("/tasks/{id}/reviews/{reviewId}/decide")
async def decide_approval(
    owner: Owner,
    conn: Transaction,
    runtime: CurrentRuntime,
    task: PathId,
    approval: ReviewId,
    decision: Decision,
) -> Ok[Task]:
    """Repeating a decision changes nothing. TARGET_CHANGED and APPROVAL_EXPIRED call for `renew`."""
    return Ok(data=await decisions.decide(conn, runtime, owner, task, approval, decision))


@router.post("/tasks/{id}/reviews/{reviewId}/renew")
async def renew_approval(
    owner: Owner, conn: Transaction, runtime: CurrentRuntime, task: PathId, approval: ReviewId
) -> Ok[Approval]:
    """Proposes it again, as a new approval."""
    return Ok(data=await decisions.renew(conn, runtime, owner, task, approval))


@router.post("/operations/{id}/undo")
async def undo_operation(
    owner: Owner, conn: Transaction, runtime: CurrentRuntime, operation: PathId, undo: Undo
) -> Ok[Operation]:
    return Ok(data=await decisions.undo(conn, runtime, owner, operation, undo.idempotency_key))


@router.get("/conversation-folders")
async def list_conversation_folders(
    owner: Owner, conn: Transaction, paging: PageRequest
) -> Ok[Page[ConversationFolder]]:
    return Ok(data=await folders.listing(conn, owner, paging))


@router.post("/conversation-folders")
async def create_conversation_folder(
    owner: Owner, conn: Transaction, new: FolderName
) -> Ok[ConversationFolder]:
    return Ok(data=await folders.create(conn, owner, new.name))


@router.patch("/conversation-folders/{id}")
async def rename_conversation_folder(
    owner: Owner, conn: Transaction, folder: PathId, change: FolderName
) -> Ok[ConversationFolder]:
    return Ok(data=await folders.rename(conn, owner, folder, change.name))


@router.delete("/conversation-folders/{id}")
async def delete_conversation_folder(owner: Owner, conn: Transaction, folder: PathId) -> Ok[None]:
    await folders.delete(conn, owner, folder)
    return Ok(data=None)


@router.get("/settings")
async def get_agent_settings(owner: Owner, runtime: CurrentRuntime) -> Ok[AgentSettings]:
    return Ok(data=await settings.get(runtime.db, runtime.settings, owner))


@router.put("/settings")
async def change_agent_settings(
    owner: Owner, conn: Transaction, runtime: CurrentRuntime, change: AgentSettingsChange
) -> Ok[AgentSettings]:
    await settings.change(conn, owner, change)
    return Ok(data=await settings.get(conn, runtime.settings, owner))


@router.get("/tools")
async def list_tools(owner: Owner, runtime: CurrentRuntime) -> Ok[list[ToolDescription]]:
    chosen = await settings.get(runtime.db, runtime.settings, owner)
    return Ok(data=[tool.describe(chosen) for tool in TOOLS.values()])
