"""What a backup holds. Tables are in COPY's text format, which any PostgreSQL loads with no superuser."""

from contextlib import AbstractAsyncContextManager
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from xueji.operations import tables
from xueji.runtime.database import Connection, single_connection

MANIFEST = "manifest.json"
FILES = "files/"

# They describe the place where an instance runs, and the new place writes its own.
_NOT_MOVED = ("schema_migrations", "checkpoint_migrations", "processes", "shared_setup")


class SavedTable(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: Literal[1] = 1
    created_at: datetime
    migrations: list[int]
    tables: dict[str, SavedTable]
    sequences: dict[str, int]
    # False in the backup that comes before an update, since a migration touches no file.
    has_files: bool = True
    file_count: int
    # Named by a row, but not in the storage.
    missing_files: list[str]
    # Encrypted with the secret key, to tell whether the new place has the same one.
    sealed: bytes

    def rows(self, table: str) -> int:
        return self.tables[table].rows


def entry_of(table: str) -> str:
    return f"tables/{table}.copy"


async def moved_tables(conn: Connection) -> list[tables.Table]:
    return [table for table in await tables.describe(conn) if table.name not in _NOT_MOVED]


async def has_accounts(conn: Connection) -> bool:
    return bool(
        await conn.fetchval("SELECT to_regclass('users') IS NOT NULL")
        and await conn.fetchval("SELECT EXISTS (SELECT FROM users)")
    )


def patient_connection(url: str) -> AbstractAsyncContextManager[Connection]:
    """Not the pool's, whose transactions may not stand idle while a large file is copied."""
    return single_connection(
        url,
        application_name="xueji backup",
        idle_in_transaction_session_timeout="0",
        statement_timeout="0",
        datestyle="ISO",
    )
