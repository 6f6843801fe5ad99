"""The one way that a graph is run. Calling it again after a crash carries on from the last finished node."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph import StateGraph
from langgraph.types import Command, Interrupt

from xueji.runtime.graphs.saver import FencedSaver, SaverPool
from xueji.runtime.jobs.leases import Lease

RECURSION_LIMIT = 100

# Given what an `interrupt()` asked, returns the decision in our own table, or None if there is none yet.
StoredDecision = Callable[[Any], Awaitable[Any]]


@dataclass(frozen=True)
class Outcome:
    state: dict[str, Any]
    # What the graph is waiting to be told. Its job should complete: a pause holds no worker.
    question: Any = None

    @property
    def paused(self) -> bool:
        return self.question is not None


async def run_graph(
    graph: StateGraph[Any, Any, Any, Any],
    pool: SaverPool,
    lease: Lease,
    *,
    thread_id: str,
    start: object,
    context: object = None,
    stored_decision: StoredDecision | None = None,
) -> Outcome:
    compiled = graph.compile(checkpointer=FencedSaver(pool, lease))
    # By thread id alone: a checkpoint id would be time travel, and run finished nodes again.
    config: RunnableConfig = {"configurable": {"thread_id": thread_id}, "recursion_limit": RECURSION_LIMIT}
    saved = await compiled.aget_state(config)
    step: Any = None if saved.created_at else start
    while True:
        if saved.interrupts:
            # Sent on every try, because a kill inside the interrupted node loses the answer it was given.
            step = await _resume(saved.interrupts[0], stored_decision)
            if step is None:
                return Outcome(saved.values, saved.interrupts[0].value)
        await compiled.ainvoke(step, config, context=context, durability="sync")
        saved = await compiled.aget_state(config)
        if not saved.interrupts:
            return Outcome(saved.values)


async def _resume(pending: Interrupt, stored_decision: StoredDecision | None) -> Command[Any] | None:
    decision = await stored_decision(pending.value) if stored_decision else None
    return None if decision is None else Command(resume={pending.id: decision})
