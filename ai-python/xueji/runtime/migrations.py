"""Applies the numbered, forward-only migrations."""

from pathlib import Path

import asyncpg

from xueji.runtime.database import Connection, Queryable, lock, single_connection
from xueji.runtime.errors import Conflict, Unavailable
from xueji.runtime.resources import MIGRATIONS

_CREATE_RECORD = """CREATE TABLE IF NOT EXISTS schema_migrations (
    number integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"""


async def migrate(url: str, folder: Path = MIGRATIONS, *, through: int | None = None) -> None:
    """Brings the database up to date, or to a number. An interrupted run changes nothing."""
    scripts = _scripts(folder)
    async with single_connection(url) as conn, conn.transaction():
        await lock(conn, "migrations")
        await conn.execute(_CREATE_RECORD)
        applied = await applied_numbers(conn)
        _refuse_newer(applied, folder)
        if not applied:
            await _require_pgvector(conn)
        for number in sorted(scripts.keys() - applied):
            if through is not None and number > through:
                break
            await conn.execute(scripts[number])
            await conn.execute("INSERT INTO schema_migrations (number) VALUES ($1)", number)


def known_numbers() -> set[int]:
    return set(_scripts(MIGRATIONS))


async def applied_numbers(conn: Queryable) -> set[int]:
    return {number for (number,) in await conn.fetch("SELECT number FROM schema_migrations")}


async def is_current(conn: Queryable) -> bool:
    return await applied_numbers(conn) == known_numbers()


async def require_known_schema(url: str) -> None:
    async with single_connection(url) as conn:
        _refuse_newer(await applied_numbers(conn), MIGRATIONS)


def _refuse_newer(applied: set[int], folder: Path) -> None:
    if applied - _scripts(folder).keys():
        raise Conflict(
            "NEWER_SCHEMA",
            "This database was written by a newer Xueji. Update Xueji to open it.",
            "这个数据库由更新版本的学迹写入，请先更新学迹。",
        )


def _scripts(folder: Path) -> dict[int, str]:
    return {int(file.name.partition("_")[0]): file.read_text("utf-8") for file in folder.glob("*.sql")}


async def _require_pgvector(conn: Connection) -> None:
    try:
        await conn.execute("CREATE EXTENSION IF NOT EXISTS vector")
    except asyncpg.PostgresError as error:
        raise Unavailable(
            "NO_PGVECTOR",
            f"The database needs pgvector: install it, then run CREATE EXTENSION vector as a superuser "
            f"({error.args[0]}).",
            f"数据库需要 pgvector：请先安装，再用超级用户执行 CREATE EXTENSION vector（{error.args[0]}）。",
        ) from error
