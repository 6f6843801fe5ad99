"""Connections to PostgreSQL. Entry points own the transaction; services and stores never commit."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy
from pgvector.asyncpg import register_vector
from pydantic_core import to_json

Row: TypeAlias = asyncpg.Record

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[Row] | PoolConnectionProxy[Row]
    Database: TypeAlias = asyncpg.Pool[Row]
    # Either will do for a statement that stands alone.
    Queryable: TypeAlias = Connection | Database
else:  # asyncpg's classes are generic only in its stubs.
    Connection = asyncpg.Connection
    Database = asyncpg.Pool
    Queryable = asyncpg.Connection | asyncpg.Pool

# Shorter than a job's lease, or a frozen worker's row locks would outlast its claim.
IDLE_TRANSACTION_SECONDS = 8
POOL_SIZE = 10
# A setting of the session, so that a service that has only a connection knows its process's mode.
WITH_KAFKA = "xueji.with_kafka"

# What asyncpg raises while the server is down, restarting or full.
DISCONNECTED = (
    ConnectionError,
    asyncpg.InterfaceError,
    # From a connection that has had the server's farewell, and not yet seen the socket close.
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.CannotConnectNowError,
    asyncpg.TooManyConnectionsError,
    asyncpg.AdminShutdownError,
    asyncpg.CrashShutdownError,
)
# All that a background loop rides out, since it will try again.
OUTAGE = (OSError, asyncpg.PostgresError, *DISCONNECTED)


async def _open(*arguments: Any, **options: Any) -> "asyncpg.Connection[Row]":
    try:
        conn: asyncpg.Connection[Row] = await asyncpg.connect(*arguments, **options)
    except OSError as error:  # A name that has two addresses, or none just now, gives no ConnectionError.
        raise ConnectionError(str(error) or type(error).__name__) from error
    return conn


async def _prepare(conn: "asyncpg.Connection[Row]") -> None:
    # Binary, which COPY requires: a version byte, then the JSON.
    await conn.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        format="binary",
        encoder=lambda value: b"\x01" + to_json(value),
        decoder=lambda data: json.loads(data[1:]),
    )
    await register_vector(conn)


async def _keep_session(conn: Connection) -> None:
    """We leave no session state behind, so asyncpg's reset query would be a wasted round trip."""


@asynccontextmanager
async def connect(url: str, *, with_kafka: bool = False) -> AsyncIterator[Database]:
    async with asyncpg.create_pool(
        url,
        min_size=0,
        max_size=POOL_SIZE,
        connect=_open,
        init=_prepare,
        reset=_keep_session,
        server_settings={
            "application_name": "xueji",
            "idle_in_transaction_session_timeout": f"{IDLE_TRANSACTION_SECONDS}s",
            "jit": "off",  # Compiling takes longer than any of our queries.
            **({WITH_KAFKA: "on"} if with_kafka else {}),
        },
    ) as pool:
        yield pool


@asynccontextmanager
async def single_connection(url: str, **settings: str) -> AsyncIterator["asyncpg.Connection[Row]"]:
    """Apart from the pool, and without its codecs and timeouts, so it suits a database with no schema yet."""
    conn = await _open(url, server_settings=settings)
    try:
        yield conn
    finally:
        conn.terminate()


@asynccontextmanager
async def transaction(db: Database) -> AsyncIterator[Connection]:
    async with db.acquire() as conn, conn.transaction():
        yield conn


@asynccontextmanager
async def snapshot(db: Database) -> AsyncIterator[Connection]:
    """For several reads that must agree with each other while others write."""
    async with db.acquire() as conn, conn.transaction(isolation="repeatable_read", readonly=True):
        yield conn


async def lock(conn: Connection, name: str) -> None:
    """Holds a named lock until the transaction ends, for rules that no single row can guard."""
    await conn.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", name)


def containing(word: str) -> str:
    """A pattern for LIKE on text in lower case, in which the word's own `%` and `_` are no wildcards."""
    escaped = word.lower().replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_")
    return f"%{escaped}%"
