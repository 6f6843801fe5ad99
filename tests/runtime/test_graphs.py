from typing import TypedDict

import pytest
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from xueji.runtime.database import transaction
from xueji.runtime.graphs import threads
from xueji.runtime.graphs.runner import run_graph
from xueji.runtime.graphs.saver import open_saver_pool
from xueji.runtime.jobs import leases, queue
from xueji.runtime.jobs.leases import LeaseLost


class State(TypedDict, total=False):
    decision: str
    done: bool


class Trial:
    """propose → wait → act, where a test can make any node die once."""

    def __init__(self, pool, lease):
        self.pool, self.lease = pool, lease
        self.ran, self.dies_in, self.decision = [], None, None
        self.graph = (
            StateGraph(State).add_sequence([self.propose, self.wait, self.act]).add_edge(START, "propose")
        )

    def _enter(self, node):
        if self.dies_in == node:
            self.dies_in = None
            raise ConnectionAbortedError
        self.ran.append(node)

    async def propose(self, state):
        self._enter("propose")
        return {}

    async def wait(self, state):
        decision = interrupt("may I?")
        self._enter("wait")
        return {"decision": decision}

    async def act(self, state):
        self._enter("act")
        return {"done": True}

    async def run(self):
        async def stored(question):
            return self.decision

        return await run_graph(
            self.graph, self.pool, self.lease, thread_id="t", start={}, stored_decision=stored
        )


@pytest.fixture
async def trial(runtime):
    async with transaction(runtime.db) as conn:
        await queue.enqueue(conn, threads.FORGET, threads.Thread(thread_id="t"), owner=None)
    (lease,) = await leases.claim(runtime.db, "agent", 1, 60)
    async with open_saver_pool(runtime.database_url) as pool:
        yield Trial(pool, lease)


async def test_a_graph_stays_paused_until_a_decision_is_stored(trial):
    assert [(await trial.run()).question for _ in range(2)] == ["may I?", "may I?"]
    trial.decision = "yes"
    assert (await trial.run()).state == {"decision": "yes", "done": True}


@pytest.mark.parametrize("node", ["propose", "wait", "act"])
async def test_a_death_in_any_node_repeats_no_finished_node_and_loses_no_decision(trial, node):
    trial.decision, trial.dies_in = "yes", node
    with pytest.raises(ConnectionAbortedError):
        await trial.run()
    assert (await trial.run()).state == {"decision": "yes", "done": True}
    assert (await trial.run()).state["done"]
    assert trial.ran == ["propose", "wait", "act"]


async def test_a_run_that_lost_its_lease_saves_no_checkpoint(runtime, trial):
    await leases.release(runtime.db, trial.lease, 0)
    with pytest.raises(LeaseLost):
        await trial.run()
    assert await runtime.db.fetchval("SELECT count(*) FROM checkpoints") == 0
