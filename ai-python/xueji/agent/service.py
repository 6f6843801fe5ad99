"""Conversations.

A message becomes a turn and a job in one transaction, and the agent worker does the rest.
"""

from uuid import UUID

from pydantic import BaseModel

from xueji.agent import events, folders, store
from xueji.agent.memory import service as memories
from xueji.agent.schemas import (
    WAITING,
    WORKING,
    Conversation,
    NewConversation,
    NewMessage,
    NewTask,
    Task,
    TaskChange,
    TaskType,
    Turn,
)
from xueji.agent.tools import results
from xueji.answers import service as answers
from xueji.approvals import operations
from xueji.approvals import service as approvals
from xueji.runtime import streams
from xueji.runtime.database import Connection, Row
from xueji.runtime.errors import Conflict
from xueji.runtime.graphs import threads
from xueji.runtime.jobs import queue
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page

STOPPED = Message("Stopped at your request", "已按你的要求停止")
LEFT = Message("Left undecided until it expired", "未作决定，已过期")


class TurnToRun(BaseModel):
    task_id: UUID
    turn_id: UUID


RUN_TURN = queue.JobType("agent.turn", "agent", TurnToRun, timeout_seconds=900)


async def open_blank(
    conn: Connection,
    owner: UUID,
    new: NewConversation,
    task_type: TaskType | None = None,
    client: str | None = None,
) -> UUID:
    if new.folder_id:
        await folders.hold(conn, owner, new.folder_id)
    task, is_new = await store.insert_task(conn, owner, new, task_type, client)
    if is_new:
        await streams.create(conn, owner, task)
    return task


async def create(conn: Connection, owner: UUID, new: NewTask) -> Task:
    blank = NewConversation(folder_id=new.folder_id, idempotency_key=new.idempotency_key)
    task = await open_blank(conn, owner, blank, new.task_type)
    message = NewMessage(**dict(new.input), content=new.input.goal, idempotency_key=new.idempotency_key)
    return await send(conn, owner, task, message)


async def get(conn: Connection, owner: UUID, task: UUID) -> Task:
    row = await store.task(conn, owner, task)
    latest = [row["turn_id"]] if row["turn_id"] else []
    answered = await answers.load(conn, owner, latest if row["status"] == "COMPLETED" else [])
    return Task(
        **row,
        **await store.token_use(conn, owner, task),
        final=answered.get(row["turn_id"]),
        reviews=await approvals.of_turns(conn, owner, latest),
        operations=await operations.of_turns(conn, owner, latest),
    )


async def conversations(
    conn: Connection,
    owner: UUID,
    paging: Paging,
    *,
    words: str = "",
    folder: UUID | None = None,
    is_unfiled: bool | None = None,
    is_waiting: bool | None = None,
) -> Page[Conversation]:
    rows = await store.tasks(
        conn, owner, paging, words=words, folder=folder, is_unfiled=is_unfiled, is_waiting=is_waiting
    )
    return paging.page([Conversation(**row) for row in rows], lambda task: (task.updated_at, task.id))


async def waiting(conn: Connection, owner: UUID, most: int) -> dict[UUID, Message]:
    """The latest conversations that wait for an approval, each with what that would do."""
    rows = await store.tasks(
        conn, owner, Paging(most), words="", folder=None, is_unfiled=None, is_waiting=True
    )
    tasks = {row["turn_id"]: row["id"] for row in rows[:most]}
    latest = {approval.turn_id: approval for approval in await approvals.of_turns(conn, owner, list(tasks))}
    return {task: approvals.gist(latest[turn]) for turn, task in tasks.items()}


async def turns(conn: Connection, owner: UUID, task: UUID, paging: Paging) -> Page[Turn]:
    await store.task(conn, owner, task)
    rows = await store.turns(conn, owner, task, paging)
    answered = await answers.load(conn, owner, [row["id"] for row in rows if row["status"] == "COMPLETED"])
    found = {row["id"]: Turn(**row, answer=answered.get(row["id"])) for row in rows}
    through = await store.seq_after(conn, owner, task, rows[0]["created_at"]) if rows else 0
    for event in await events.between(conn, owner, task, rows[-1]["after_seq"] if rows else 0, through):
        # Once a turn has ended, its answer stands in for the drafts of it.
        if event.turn_id in found and (event.step != "write" or found[event.turn_id].status in WORKING):
            found[event.turn_id].events.append(event)
    for approval in await approvals.of_turns(conn, owner, list(found)):
        found[approval.turn_id].reviews.append(approval)
    for operation in await operations.of_turns(conn, owner, list(found)):
        found[operation.turn_id].operations.append(operation)
    for turn, remembered in (await memories.of_turns(conn, owner, list(found))).items():
        found[turn].memories = remembered
    return paging.page(list(found.values()), lambda turn: (turn.created_at,))


async def send(conn: Connection, owner: UUID, task: UUID, message: NewMessage) -> Task:
    """A message that says nothing of its scope keeps the last one's. Null clears it."""
    last = await store.locked_task(conn, owner, task)
    if sent := await store.turn_sent_as(conn, owner, task, message.idempotency_key):
        if sent["content"] != message.content:
            raise Conflict(
                "KEY_REUSED",
                "That idempotency key was sent with another message. Send a new one.",
                "这个幂等键已用于另一条消息，请换一个。",
            )
        return await get(conn, owner, task)
    if "metadata_filter" not in message.model_fields_set:
        message = NewMessage(**dict(message) | {"metadata_filter": last["metadata_filter"]})
    await _make_way(conn, owner, last)
    await run(conn, owner, task, await add_turn(conn, owner, task, message))
    return await get(conn, owner, task)


async def cancel(conn: Connection, owner: UUID, task: UUID) -> Task:
    """Changes nothing if the turn has ended."""
    row = await store.locked_task(conn, owner, task)
    if row["status"] in (*WORKING, *WAITING):
        await _stop(conn, owner, row, STOPPED)
    return await get(conn, owner, task)


async def retry(conn: Connection, owner: UUID, task: UUID) -> Task:
    """Asks the latest message again, in place of the turn that failed or was stopped."""
    row = await store.locked_task(conn, owner, task)
    if row["status"] not in ("FAILED", "CANCELED") or row["is_from_outside"]:
        raise Conflict(
            "NOTHING_TO_RETRY",
            "Only a message of yours that failed or was stopped can be retried.",
            "只有你发出且失败或已停止的消息可以重试。",
        )
    if not await operations.of_turns(conn, owner, [row["turn_id"]]):  # Or its Undo would go with it.
        await _forget(conn, owner, [row["turn_id"]])
        await store.delete_turn(conn, owner, row["turn_id"])
    await run(conn, owner, task, await add_turn(conn, owner, task, NewMessage(**row)))
    return await get(conn, owner, task)


async def change(conn: Connection, owner: UUID, task: UUID, wanted: TaskChange) -> Task:
    if wanted.folder_id:
        await folders.hold(conn, owner, wanted.folder_id)
    if "folder_id" in wanted.model_fields_set:
        await store.set_folder(conn, owner, task, wanted.folder_id)
    if wanted.title:
        await store.set_title(conn, owner, task, wanted.title, replace=True)
    return await get(conn, owner, task)


async def delete(conn: Connection, owner: UUID, task: UUID) -> None:
    """What it changed stays, and can no longer be undone."""
    row = await store.locked_task(conn, owner, task)
    await _forget(conn, owner, await store.turn_ids(conn, owner, task))
    await store.delete_task(conn, owner, task)
    await streams.delete(conn, owner, task)
    if row["status"] in (*WORKING, *WAITING):
        await _call_off(conn, owner, row["turn_id"])


async def add_turn(
    conn: Connection, owner: UUID, task: UUID, message: NewMessage, *, is_from_outside: bool = False
) -> UUID:
    after_seq = await streams.last_seq(conn, owner, task)
    return await store.insert_turn(conn, owner, task, message, after_seq, is_from_outside)


async def run(conn: Connection, owner: UUID, task: UUID, turn: UUID) -> None:
    await queue.enqueue(conn, RUN_TURN, TurnToRun(task_id=task, turn_id=turn), owner=owner, key=turn)


async def _make_way(conn: Connection, owner: UUID, last: Row) -> None:
    if last["status"] in WORKING:
        raise Conflict(
            "TURN_RUNNING",
            "The last message is still being answered. Wait for it, or stop it.",
            "上一条消息还在处理中。请等待完成，或先停止它。",
        )
    if last["status"] in WAITING:
        if (await approvals.of_turns(conn, owner, [last["turn_id"]]))[-1].status == "PENDING":
            raise Conflict(
                "APPROVAL_PENDING",
                "A proposal is waiting for you. Approve it, ask for changes or reject it first.",
                "有一项内容等待你确认。请先同意、要求修改或拒绝。",
            )
        await _stop(conn, owner, last, LEFT)


async def _stop(conn: Connection, owner: UUID, task: Row, why: Message) -> None:
    turn = task["turn_id"]
    await store.set_status(conn, owner, turn, "CANCELED")
    await approvals.withdraw(conn, owner, turn)
    await results.forget(conn, owner, turn)
    await events.tell(conn, owner, task["id"], turn, "stop", why)
    await _call_off(conn, owner, turn)


async def _call_off(conn: Connection, owner: UUID, turn: UUID) -> None:
    await queue.cancel(conn, RUN_TURN, owner, [turn])
    await threads.forget_later(conn, owner, str(turn))


async def _forget(conn: Connection, owner: UUID, turns: list[UUID]) -> None:
    await answers.delete(conn, owner, turns)
    await approvals.forget(conn, owner, turns)
