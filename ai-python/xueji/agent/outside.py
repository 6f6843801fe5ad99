"""The tools as other assistants use them. A write only opens a conversation that waits for the user."""

import asyncio
from typing import Any
from uuid import UUID

from pydantic import Field

from xueji.agent import events, service, store
from xueji.agent.privacy import without_contacts
from xueji.agent.schemas import NewConversation, NewMessage
from xueji.agent.tools.registry import TOOLS
from xueji.agent.tools.tool import Arguments, NothingToDo, Proposed, Result, Tool, Unclear, Use
from xueji.approvals import operations
from xueji.approvals import service as approvals
from xueji.approvals.changes import Scene
from xueji.approvals.schemas import ApprovalStatus
from xueji.inference.gateway.caller import Caller
from xueji.runtime.context import Runtime
from xueji.runtime.database import snapshot, transaction
from xueji.runtime.errors import Invalid, NotFound
from xueji.runtime.messages import Message
from xueji.text.cleaning import shortened


class WhichProposal(Arguments):
    task_id: UUID


class Proposal(Result):
    task_id: UUID
    path: str = Field(description="Where in the web app the user decides on it.")
    status: ApprovalStatus
    comment: str | None
    is_applied: bool


async def _proposal(use: Use, which: WhichProposal) -> Proposal:
    async with snapshot(use.runtime.db) as conn:
        task = await service.get(conn, use.owner, which.task_id)
        turns = await store.turn_ids(conn, use.owner, task.id) if task.client else []
        asked = await approvals.of_turns(conn, use.owner, turns)
        if not asked:
            raise NotFound("NO_SUCH_PROPOSAL", "There is no such proposal.", "找不到这项提议。")
        own = [one for one in asked if one.turn_id == asked[0].turn_id][-1]
        made = await operations.of_turns(conn, use.owner, [own.turn_id])
    return Proposal(
        task_id=task.id,
        path=f"/agent/{task.id}",
        status=own.status,
        comment=own.comment,
        is_applied=any(operation.status == "APPLIED" for operation in made),
    )


GET_PROPOSAL = Tool(
    "get_proposal",
    Message("Check a proposal", "查看提议"),
    "Says what the user decided about a change that was proposed, with any comment.",
    WhichProposal,
    Proposal,
    _proposal,
)


def offered() -> list[Tool[Any, Any]]:
    """Without the web tools: another assistant has its own, and must not borrow this server's network."""
    return [*(tool for tool in TOOLS.values() if tool.switch is None), GET_PROPOSAL]


def tool_named(name: str) -> Tool[Any, Any]:
    tool = next((tool for tool in offered() if tool.name == name), None)
    if tool is None:
        raise NotFound("NO_SUCH_TOOL", "There is no such tool.", "没有这个工具。")
    return tool


async def call(
    runtime: Runtime, owner: UUID, client_name: str, tool_name: str, arguments: dict[str, Any]
) -> dict[str, Any]:
    tool = tool_named(tool_name)
    use = Use(Caller(runtime, owner, "search", is_awaited=True))
    try:
        async with asyncio.timeout(tool.seconds):
            result: Result = await tool.run(use, tool.checked(arguments))
    except (Unclear, NothingToDo) as stop:  # It may list resumes by their titles, or quote a line.
        en, zh = await without_contacts(runtime.db, owner, [stop.message.en, stop.message.zh])
        raise Invalid(stop.code, en, zh) from None
    if isinstance(result, Proposed):
        task = await _propose(runtime, owner, shortened(client_name), tool, result)
        result = await _proposal(use, WhichProposal(task_id=task))
    shown = result.readable()
    is_private = tool.reads_resumes and not tool.writes
    return await without_contacts(runtime.db, owner, shown) if is_private else shown


async def _propose(runtime: Runtime, owner: UUID, client: str, tool: Tool[Any, Any], made: Proposed) -> UUID:
    async with transaction(runtime.db) as conn:
        task = await service.open_blank(
            conn, owner, NewConversation(title=f"{client}: {tool.title}"), client=client
        )
        turn = await service.add_turn(conn, owner, task, NewMessage(content=tool.name), is_from_outside=True)
        await approvals.propose_change(
            Scene(conn, runtime, owner, task, turn), 0, "CRUD", tool.name, made.proposal, None
        )
        summary = Message(f"{client} proposed a change", f"{client} 提出了一项改动")
        await events.tell(conn, owner, task, turn, "propose", summary, tool=tool.name)
        await store.set_status(conn, owner, turn, "WAITING_CRUD_REVIEW")
    return task
