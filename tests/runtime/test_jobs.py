import asyncio
import json
import os
from contextlib import asynccontextmanager
from dataclasses import replace

import asyncpg
import pytest
from pydantic import BaseModel

from tests.support.stack import QUICK, eventually, in_background, insert_user
from xueji.runtime.database import transaction
from xueji.runtime.errors import Invalid, Unavailable
from xueji.runtime.jobs import cron, leases, queue
from xueji.runtime.jobs.children import ChildPool
from xueji.runtime.jobs.job import Handler, Job, Wait
from xueji.runtime.jobs.leases import LeaseLost
from xueji.runtime.jobs.queue import JobType, NoPayload
from xueji.runtime.jobs.worker import Worker


class Note(BaseModel):
    text: str = ""


WORK = JobType("test.work", "parse", Note, timeout_seconds=60)


@pytest.fixture
async def owner(runtime):
    await runtime.db.execute("CREATE TABLE effects (text text)")
    return await insert_user(runtime.db)


async def put(runtime, owner, text="", job_type=WORK, **options):
    async with transaction(runtime.db) as conn:
        await queue.enqueue(conn, job_type, Note(text=text), owner=owner, **options)


@asynccontextmanager
async def working(runtime, run, job_type=WORK, on_failure=None, slots=1, policy=QUICK):
    async with in_background(
        Worker(runtime, "parse", [Handler(job_type, run, on_failure)], slots, policy).run()
    ):
        yield


async def job_with(runtime, status):
    return await eventually(lambda: runtime.db.fetchrow("SELECT * FROM jobs WHERE status = $1", status))


async def effects(runtime):
    return [row["text"] for row in await runtime.db.fetch("SELECT text FROM effects")]


async def write_effect(job):
    async with job.complete() as conn:
        await conn.execute("INSERT INTO effects VALUES ($1)", job.payload.text)


async def test_a_job_exists_only_if_its_transaction_commits(runtime, owner):
    with pytest.raises(ZeroDivisionError):
        async with transaction(runtime.db) as conn:
            await queue.enqueue(conn, WORK, Note(), owner=owner)
            raise ZeroDivisionError
    assert await leases.claim(runtime.db, "parse", 10, 60) == []


async def test_two_workers_do_each_job_once(runtime, owner):
    for number in range(60):
        await put(runtime, owner, str(number))

    async def all_done():
        return await runtime.db.fetchval("SELECT bool_and(status = 'DONE') FROM jobs")

    async with working(runtime, write_effect, slots=3), working(runtime, write_effect, slots=3):
        await eventually(all_done)
    assert sorted(map(int, await effects(runtime))) == list(range(60))


async def test_a_worker_that_lost_its_lease_changes_nothing(runtime, owner):
    await put(runtime, owner)
    (old,) = await leases.claim(runtime.db, "parse", 1, -1)
    await leases.requeue_expired(runtime.db, "parse")
    (new,) = await leases.claim(runtime.db, "parse", 1, 60)
    late = Job(old, Note(text="late"), runtime, ChildPool())

    for write in (write_effect(late), late.report({"done": 1})):
        with pytest.raises(LeaseLost):
            await write
    assert await leases.renew(runtime.db, [old], 60) == set()
    await write_effect(Job(new, Note(text="in time"), runtime, ChildPool()))
    assert (await effects(runtime), new.attempts) == (["in time"], 2)


async def test_a_key_allows_one_unfinished_job(runtime, owner):
    await put(runtime, owner, "first", key="k")
    await put(runtime, owner, "second", key="k")
    (lease,) = await leases.claim(runtime.db, "parse", 10, 60)
    await leases.finish(runtime.db, lease, "DONE")
    await put(runtime, owner, "third", key="k")
    (again,) = await leases.claim(runtime.db, "parse", 10, 60)
    assert (lease.payload["text"], again.payload["text"]) == ("first", "third")


async def test_priority_comes_first_and_then_owners_take_turns(runtime, owner):
    for number in range(4):
        await put(runtime, owner, f"backlog {number}")
    await put(runtime, await insert_user(runtime.db), "newcomer")
    await put(runtime, owner, "urgent", replace(WORK, priority=-1))
    order = [(await leases.claim(runtime.db, "parse", 1, 60))[0].payload["text"] for _ in range(4)]
    assert order == ["urgent", "backlog 0", "newcomer", "backlog 1"]


@pytest.mark.parametrize(
    ("error", "attempts", "reason"),
    [
        (Unavailable("AWAY", "away", "不在"), 5, "away"),
        (Invalid("BAD", "bad", "不对"), 1, "bad"),
        (KeyError("bug"), 5, "Something went wrong"),
    ],
)
async def test_a_job_fails_visibly_after_its_attempts(runtime, owner, error, attempts, reason):
    async def fail(job):
        raise error

    async def show(conn, job, message):
        await conn.execute("INSERT INTO effects VALUES ($1)", message.en)

    await put(runtime, owner)
    async with working(runtime, fail, on_failure=show):
        assert (await job_with(runtime, "FAILED"))["attempts"] == attempts
    (shown,) = await effects(runtime)
    assert shown.startswith(reason)


@pytest.mark.parametrize("broken", ["by a bug", "once, by a deadlock"])
async def test_a_job_ends_though_showing_its_failure_fails(runtime, owner, broken):
    deadlocks = [asyncpg.DeadlockDetectedError()]

    async def fail(job):
        raise Invalid("BAD", "bad", "不对")

    async def show(conn, job, message):
        await conn.execute("INSERT INTO effects VALUES ($1)", message.en)
        if broken == "by a bug":
            raise KeyError("bug")
        if deadlocks:
            raise deadlocks.pop()

    await put(runtime, owner)
    async with working(runtime, fail, on_failure=show, policy=replace(QUICK, lease_seconds=2)):
        assert (await job_with(runtime, "FAILED"))["error"]["en"] == "bad"
        if broken == "by a bug":
            logged = await eventually(lambda: runtime.db.fetchval("SELECT message FROM logged_errors"))
            assert logged == "KeyError: 'bug'"
    assert await effects(runtime) == ([] if broken == "by a bug" else ["bad"])


async def test_a_job_that_keeps_killing_its_worker_is_given_up(runtime, owner):
    await put(runtime, owner)
    for _ in range(5):
        await leases.claim(runtime.db, "parse", 1, -1)
        await leases.requeue_expired(runtime.db, "parse")
    async with working(runtime, write_effect):
        assert "interrupted" in (await job_with(runtime, "FAILED"))["error"]["en"]
    assert await effects(runtime) == []


async def test_a_job_past_its_timeout_is_stopped(runtime, owner):
    hasty = replace(WORK, timeout_seconds=0.01)
    await put(runtime, owner, job_type=hasty)
    async with working(runtime, lambda job: asyncio.Event().wait(), hasty):
        assert "too long" in (await job_with(runtime, "FAILED"))["error"]["en"]


@pytest.mark.parametrize("setback", ["wait", "saved progress"])
async def test_waiting_and_saved_progress_cost_no_attempt(runtime, owner, setback):
    runs = []

    async def slowly(job):
        runs.append(job)
        if len(runs) < 9 and setback == "wait":
            raise Wait(0)
        if len(runs) < 9:
            async with job.transaction(saves_work=True):
                pass
            raise Unavailable("AWAY", "away", "不在")

    await put(runtime, owner)
    async with working(runtime, slowly):
        await job_with(runtime, "DONE")
    assert len(runs) == 9


async def test_a_clean_stop_hands_the_job_back_with_its_attempt(runtime, owner):
    started = asyncio.Event()

    async def endless(job):
        started.set()
        await asyncio.Event().wait()

    await put(runtime, owner)
    async with working(runtime, endless):
        await started.wait()
    assert (await job_with(runtime, "QUEUED"))["attempts"] == 0


async def test_cancelling_stops_a_running_job(runtime, owner):
    stopped = asyncio.Event()

    async def endless(job):
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    await put(runtime, owner, key="k")
    async with working(runtime, endless):
        await job_with(runtime, "RUNNING")
        async with transaction(runtime.db) as conn:
            await queue.cancel(conn, WORK, owner, ["k"])
        await asyncio.wait_for(stopped.wait(), 60)
    assert (await queue.latest(runtime.db, WORK, owner, "k")).status == "CANCELED"


async def test_a_cancelled_job_is_left_to_clean_up_across_heartbeats(runtime, owner, monkeypatch):
    beats, renew, ended = asyncio.Queue(), leases.renew, asyncio.Future()

    async def counted(*arguments):
        beats.put_nowait(None)
        return await renew(*arguments)

    async def slow_to_clean_up(job):
        is_clean = False
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            monkeypatch.setattr(leases, "renew", counted)
            for _ in range(2):
                await beats.get()
            is_clean = True
            raise
        finally:
            ended.set_result(is_clean)

    await put(runtime, owner, key="k")
    async with working(runtime, slow_to_clean_up):
        await job_with(runtime, "RUNNING")
        async with transaction(runtime.db) as conn:
            await queue.cancel(conn, WORK, owner, ["k"])
        assert await asyncio.wait_for(ended, 60)


async def test_a_job_is_found_without_a_notification(runtime, owner):
    async with working(runtime, write_effect):
        await runtime.db.execute(
            """INSERT INTO jobs (queue, kind, payload, priority, round, run_at)
               VALUES ('parse', 'test.work', '{"text": "polled"}', 0, 0, now() + interval '0.2 s')"""
        )
        await job_with(runtime, "DONE")
    assert await effects(runtime) == ["polled"]


async def test_a_worker_outlives_its_connections(runtime, owner):
    async with working(runtime, write_effect):
        await put(runtime, owner, "before")
        await job_with(runtime, "DONE")
        await runtime.db.execute(
            """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()"""
        )
        await runtime.db.expire_connections()
        await put(runtime, owner, "after")
        await eventually(lambda: runtime.db.fetchval("SELECT true FROM effects WHERE text = 'after'"))


async def test_a_frozen_transaction_ends_before_a_lease_would(runtime):
    idle = await runtime.db.fetchval(
        "SELECT setting::int FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'"
    )
    assert 0 < idle / 1000 < QUICK.lease_seconds


async def test_claiming_from_a_long_queue_reads_an_index_in_order(runtime):
    await runtime.db.execute(
        """INSERT INTO jobs (queue, kind, payload, priority, round, run_at)
           SELECT 'parse', 'test.work', '{}', 0, number, now() FROM generate_series(1, 20000) AS number;
           ANALYZE jobs"""
    )
    plan = json.dumps(
        await runtime.db.fetchval(f"EXPLAIN (FORMAT JSON) {leases.CLAIM}", "parse", 10, 60, "host:1")
    )
    assert "jobs_to_claim" in plan
    assert "Seq Scan" not in plan
    assert "Sort" not in plan


async def test_a_burst_into_a_small_table_does_not_read_it_for_each_job(runtime, owner):
    await put(runtime, owner)
    await runtime.db.execute("UPDATE jobs SET status = 'DONE'; ANALYZE jobs")
    async with transaction(runtime.db) as conn:
        for _ in range(200):
            await queue.enqueue(conn, WORK, Note(), owner=owner)
        read = await conn.fetchval(
            "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'jobs'"
        )
    assert read < 200 * 5


async def test_any_number_of_crons_queue_one_run(runtime):
    schedule = {JobType("test.tick", "upkeep", NoPayload, timeout_seconds=1): 60}
    await asyncio.gather(*(cron.queue_next_runs(runtime.db, schedule) for _ in range(4)))
    assert await runtime.db.fetchval("SELECT count(*) FROM jobs") == 1


async def test_a_child_that_dies_is_an_error_and_the_next_call_works():
    children = ChildPool()
    try:
        with pytest.raises(Unavailable, match="died"):
            await children.call(os._exit, 9)
        assert await children.call(os.getpid) != os.getpid()
    finally:
        children.close()
