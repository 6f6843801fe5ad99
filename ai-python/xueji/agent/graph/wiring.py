"""title → restore → route → plan → (act → accept)* → answer"""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from xueji.agent.graph.acting import accept, act, next_call
from xueji.agent.graph.replying import answer
from xueji.agent.graph.state import TurnContext, TurnState
from xueji.agent.graph.understanding import plan, restore, route, title

Node = Callable[[TurnState, TurnContext], Awaitable[TurnState]]


def build_graph() -> StateGraph[TurnState, TurnContext]:
    graph = StateGraph(TurnState, context_schema=TurnContext)
    for node in (title, restore, route, plan, act, accept, answer):
        graph.add_node(node.__name__, _given_context(node))
    graph.add_edge(START, "title")
    graph.add_edge("title", "restore")
    graph.add_edge("restore", "route")
    graph.add_edge("route", "plan")
    graph.add_conditional_edges("plan", _act_or_answer)
    graph.add_edge("act", "accept")
    graph.add_conditional_edges("accept", _act_or_answer)
    graph.add_edge("answer", END)
    return graph


def _act_or_answer(state: TurnState) -> Literal["act", "answer"]:
    return "answer" if next_call(state) is None else "act"


def _given_context(node: Node) -> Any:
    async def run(state: TurnState, runtime: Runtime[TurnContext]) -> TurnState:
        return await node(state, runtime.context)

    return run
