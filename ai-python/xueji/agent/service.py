"""Conversations.

A message becomes a turn and a job in one transaction, and the agent worker does the rest.
"""

from uuid import UUID

from pydantic import BaseModel

from xueji.agent import events, store
from xueji.agent.schemas import ENDED, Conversation, NewMessage, NewTask, Task, Turn
from xueji.answers import service as answers
from xueji.runtime import streams
from xueji.runtime.database import Connection, Row
from xueji.runtime.errors import Conflict
from xueji.runtime.graphs import threads
from xueji.runtime.jobs import queue
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page

STOPPED = Message("Stopped at your request", "已按你的要求停止")


class TurnToRun(BaseModel):
    task_id: UUID
    turn_id: UUID


RUN_TURN = queue.JobType("agent.turn", "agent", TurnToRun, timeout_seconds=900)


async def create(conn: Connection, owner: UUID, new: NewTask) -> Task:
    task = await store.insert_task(conn, owner, new.task_type)
    await streams.create(conn, owner, task)
    return await _start_turn(
        conn, owner, task, NewMessage(content=new.input.goal, metadata_filter=new.input.metadata_filter)
    )


async def get(conn: Connection, owner: UUID, task: UUID) -> Task:
    row = await store.task(conn, owner, task)
    answered = await answers.load(conn, owner, [row["turn_id"]] if row["status"] == "COMPLETED" else [])
    return Task(**row, final=answered.get(row["turn_id"]))


async def conversations(conn: Connection, owner: UUID, paging: Paging) -> Page[Conversation]:
    found = [Conversation(**row) for row in await store.tasks(conn, owner, paging)]
    return paging.page(found, lambda task: (task.updated_at, task.id))


async def turns(conn: Connection, owner: UUID, task: UUID, paging: Paging) -> Page[Turn]:
    await store.task(conn, owner, task)
    rows = await store.turns(conn, owner, task, paging)
    answered = await answers.load(conn, owner, [row["id"] for row in rows if row["status"] == "COMPLETED"])
    found = {row["id"]: Turn(**row, answer=answered.get(row["id"])) for row in rows}
    for event in await events.since(conn, owner, task, rows[-1]["after_seq"]) if rows else ():
        # Once a turn has ended, its answer stands in for the drafts of it.
        if event.turn_id in found and not (event.step == "write" and found[event.turn_id].status in ENDED):
            found[event.turn_id].events.append(event)
    return paging.page(list(found.values()), lambda turn: (turn.created_at,))


async def send(conn: Connection, owner: UUID, task: UUID, message: NewMessage) -> Task:
    """A message that says nothing of its scope keeps the last one's. Null clears it."""
    last = await _locked(conn, owner, task)
    if "metadata_filter" not in message.model_fields_set:
        message = NewMessage(content=message.content, metadata_filter=last["metadata_filter"])
    if last["status"] not in ENDED:
        raise Conflict(
            "TURN_RUNNING",
            "The last message is still being answered. Wait for it, or stop it.",
            "上一条消息还在处理中。请等待完成，或先停止它。",
        )
    return await _start_turn(conn, owner, task, message)


async def cancel(conn: Connection, owner: UUID, task: UUID) -> Task:
    """Changes nothing if the turn has ended."""
    row = await _locked(conn, owner, task)
    if row["status"] not in ENDED:
        await store.set_status(conn, owner, row["turn_id"], "CANCELED", None)
        await events.tell(conn, owner, task, row["turn_id"], "stop", STOPPED)
        await _call_off(conn, owner, row["turn_id"])
    return await get(conn, owner, task)


async def retry(conn: Connection, owner: UUID, task: UUID) -> Task:
    """Asks the latest message again, in place of the turn that failed or was stopped."""
    row = await _locked(conn, owner, task)
    if row["status"] not in ("FAILED", "CANCELED"):
        raise Conflict(
            "NOTHING_TO_RETRY",
            "Only a failed or stopped turn can be retried.",
            "只有失败或已停止的回合可以重试。",
        )
    await store.delete_turn(conn, owner, row["turn_id"])
    await answers.delete(conn, owner, [row["turn_id"]])
    return await _start_turn(conn, owner, task, NewMessage(**row))


async def rename(conn: Connection, owner: UUID, task: UUID, title: str) -> Task:
    await store.set_title(conn, owner, task, title, replace=True)
    return await get(conn, owner, task)


async def delete(conn: Connection, owner: UUID, task: UUID) -> None:
    row = await _locked(conn, owner, task)
    await answers.delete(conn, owner, await store.delete_task(conn, owner, task))
    await streams.delete(conn, owner, task)
    if row["status"] not in ENDED:
        await _call_off(conn, owner, row["turn_id"])


async def _locked(conn: Connection, owner: UUID, task: UUID) -> Row:
    await store.lock_task(conn, owner, task)
    return await store.task(conn, owner, task)


async def _start_turn(conn: Connection, owner: UUID, task: UUID, message: NewMessage) -> Task:
    after_seq = await streams.last_seq(conn, owner, task)
    turn = await store.insert_turn(conn, owner, task, message.content, message.metadata_filter, after_seq)
    await queue.enqueue(conn, RUN_TURN, TurnToRun(task_id=task, turn_id=turn), owner=owner, key=turn)
    return await get(conn, owner, task)


async def _call_off(conn: Connection, owner: UUID, turn: UUID) -> None:
    await queue.cancel(conn, RUN_TURN, owner, [turn])
    await threads.forget_later(conn, owner, str(turn))
