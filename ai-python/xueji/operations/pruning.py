"""Removes what a crash, a cancelled clean-up or a deleted account has left behind."""

import asyncio
from collections.abc import Sequence
from uuid import UUID

from xueji.operations import files, tables
from xueji.runtime import backup_lock
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, Database, snapshot, transaction
from xueji.runtime.graphs import threads

_UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


async def orphaned_files(runtime: Runtime) -> None:
    if keys := await files.orphans(runtime):
        await remove_files(runtime, keys)


async def remove_files(runtime: Runtime, keys: Sequence[str]) -> None:
    await backup_lock.give_way(runtime.db)
    for key in keys:
        await asyncio.to_thread(runtime.storage.delete, key)


async def checkpoints(db: Database) -> None:
    """Of threads whose row is gone, and of turns that have ended. A pause is kept however old it is."""
    async with snapshot(db) as conn:
        dead = await _dead_threads(conn)
    for thread in dead:
        async with transaction(db) as conn:
            await threads.forget(conn, thread)


async def _dead_threads(conn: Connection) -> list[str]:
    every = await tables.describe(conn)
    if not {table.name for table in every}.issuperset(threads.TABLES):  # No agent worker has run yet.
        return []
    listing = " UNION ".join(f"SELECT thread_id FROM {table}" for table in threads.TABLES)
    rows = await conn.fetch(
        f"SELECT thread_id, substring(thread_id, $1)::uuid FROM ({listing}) AS kept", _UUID
    )
    subjects: dict[str, UUID] = {thread: subject for thread, subject in rows if subject}
    living = " UNION ".join(
        f"SELECT id FROM {table.sql} WHERE id = ANY($1)"
        for table in every
        if table.columns.get("id") == "uuid"
    )
    ended = "SELECT id FROM turns WHERE id = ANY($1) AND status IN ('COMPLETED', 'FAILED', 'CANCELED')"
    alive = {subject for (subject,) in await conn.fetch(f"{living} EXCEPT {ended}", list(subjects.values()))}
    return [thread for thread, subject in subjects.items() if subject not in alive]


async def steps(conn: Connection, older_than_days: int) -> None:
    """A conversation keeps those of its latest turn, which its stream replays."""
    await conn.execute(
        """DELETE FROM stream_events WHERE created_at < now() - make_interval(days => $1)
           AND seq <= (SELECT max(after_seq) FROM turns WHERE task_id = stream_id)""",
        older_than_days,
    )
