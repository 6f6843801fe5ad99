from collections.abc import Awaitable, Callable
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from xueji.reviews.generation.graph import deck_nodes, gathering, writing
from xueji.reviews.generation.graph.context import RunContext
from xueji.reviews.generation.work import Work

# Changes the work, and names the node to go to.
Node = Callable[[RunContext, Work], Awaitable[str]]


class RunState(TypedDict, total=False):
    # The work itself is in our own table, under this number.
    step: int
    next: str


# The job saves the deck when the graph ends, so that the cards and the job's completion commit together.
NODES: dict[str, tuple[Node, list[str]]] = {
    "filter": (gathering.sift, ["plan", END]),
    "plan": (gathering.plan, ["curate", END]),
    "curate": (gathering.curate, ["act", END]),
    "act": (writing.act, ["observe_cards"]),
    "observe_cards": (writing.observe_cards, ["repair", "observe_deck", "wait"]),
    "repair": (writing.repair, ["observe_cards"]),
    "observe_deck": (deck_nodes.observe_deck, ["merge", END]),
    "merge": (deck_nodes.merge, ["observe_cards"]),
    "wait": (writing.wait, ["repair", END]),
}


def build_graph() -> StateGraph[RunState, RunContext, RunState, RunState]:
    graph = StateGraph(RunState, context_schema=RunContext)
    graph.add_edge(START, "filter")
    for name, (node, followers) in NODES.items():
        graph.add_node(name, _stepping(name, node))
        graph.add_conditional_edges(name, lambda state: state["next"], followers)
    return graph


def _stepping(name: str, node: Node) -> Any:
    async def step(state: RunState, runtime: Runtime[RunContext]) -> RunState:
        context = runtime.context
        context.step = state["step"]
        work = await context.work_at(state["step"])
        following = await node(context, work)
        await context.save(state["step"] + 1, name, work)
        return {"step": state["step"] + 1, "next": following}

    return step
