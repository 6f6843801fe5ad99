"""Real processes are killed or frozen in the middle of their work."""

import asyncio

import asyncpg
import pytest

from tests.support.notes import KAFKA
from tests.support.remote import Remote
from tests.support.server import running_server, wait_until
from xueji.supervisor.home import Home

BOOK = "".join(
    f"## Part {number}\n\n" + f"Sentence {number} of a long book. " * 20 + "\n\n" for number in range(200)
)


@pytest.fixture
def server(tmp_path, embedder_dir):
    with running_server(tmp_path / "home", XUEJI_OPEN_REGISTRATION="true") as server:
        yield server


def query(server, statement):
    async def run():
        conn = await asyncpg.connect(Home(server.home).holder().database_url)
        try:
            return await conn.fetchval(statement)
        finally:
            await conn.close()

    return asyncio.run(run())


def test_killing_everything_in_the_middle_of_indexing_loses_and_doubles_nothing(server):
    user = Remote(server.url)
    user.upload("book.md", BOOK.encode())
    wait_until(lambda: query(server, "SELECT count(*) FROM search_vectors"), "the first vectors")
    user.upload("kafka.md", KAFKA.encode())
    task = user.post("/agent/tasks", input={"goal": "Sentence 7 of a long book"})
    assert user.get("/rag/overview")["pendingCount"]
    server.kill()
    server.start()

    wait_until(lambda: not user.get("/rag/overview")["pendingCount"], "the end of indexing")
    assert (
        user.get("/rag/overview")["chunkCount"] == query(server, "SELECT count(*) FROM search_vectors") == 203
    )
    stream = user.http.get(f"/agent/tasks/{task['id']}/stream").text
    assert stream.count("event: agent_event") == 7
    assert user.get(f"/agent/tasks/{task['id']}")["final"]["answerStatus"] == "ANSWERED"


def test_a_worker_that_wakes_after_its_lease_has_expired_carries_on(server):
    """As when a laptop sleeps."""
    user = Remote(server.url)
    user.upload("book.md", BOOK.encode())
    wait_until(lambda: query(server, "SELECT count(*) FROM search_vectors"), "the first vectors")
    worker = server.child("rag-worker")
    worker.suspend()
    query(server, "UPDATE jobs SET lease_until = now() - interval '8 hours' WHERE status = 'RUNNING'")
    worker.resume()
    wait_until(lambda: not user.get("/rag/overview")["pendingCount"], "the end of indexing")
    assert query(server, "SELECT count(*) FROM search_vectors") == 200
    assert user.get("/logs/errors")["items"] == []
