import hashlib
import re
import traceback
from uuid import UUID

from xueji.accounts import service as accounts
from xueji.accounts.schemas import User
from xueji.activity import store
from xueji.activity.schemas import ErrorReport, EventReport, LoggedError, LoggedEvent, Source
from xueji.runtime.database import Connection, Row
from xueji.runtime.events import Crashed, Happened
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page
from xueji.text.cleaning import storable

# An over-long report is cut and not refused: its sender is already in trouble.
TEXT_CHARACTERS = 2_000
STACK_CHARACTERS = 10_000

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

prune = store.prune


async def record_event(conn: Connection, owner: UUID | None, source: Source, event: EventReport) -> None:
    await store.insert_event(conn, owner, source, event.name, event.detail[:TEXT_CHARACTERS])


async def record_error(conn: Connection, owner: UUID | None, source: Source, report: ErrorReport) -> None:
    error = ErrorReport(
        message=report.message[:TEXT_CHARACTERS],
        stack=report.stack[:STACK_CHARACTERS],
        location=report.location[:TEXT_CHARACTERS],
    )
    # One fault met on two materials is still one fault.
    identity = _UUID.sub("", "\n".join((source, error.message, error.stack, error.location)))
    await store.merge_error(conn, owner, source, hashlib.sha256(identity.encode()).digest(), error)


async def on_happened(conn: Connection, event: Happened) -> None:
    await record_event(conn, event.owner, "server", EventReport(name=event.name, detail=event.detail))


async def on_crashed(conn: Connection, crash: Crashed) -> None:
    report = ErrorReport(
        message=storable(f"{type(crash.error).__name__}: {crash.error}"),
        stack="".join(traceback.format_tb(crash.error.__traceback__))[-STACK_CHARACTERS:],
        location=crash.location,
    )
    await record_error(conn, crash.owner, "worker" if crash.in_worker else "server", report)


async def list_events(conn: Connection, reader: User, paging: Paging) -> Page[LoggedEvent]:
    rows = await store.events(conn, reader.id, reader.is_admin, paging)
    names = await _account_names(conn, rows)
    events = [LoggedEvent(**row, account=names.get(row["owner_id"])) for row in rows]
    return paging.page(events, lambda event: (event.created_at, event.id))


async def list_errors(conn: Connection, reader: User, paging: Paging) -> Page[LoggedError]:
    rows = await store.errors(conn, reader.id, reader.is_admin, paging)
    names = await _account_names(conn, rows)
    errors = [LoggedError(**row, account=names.get(row["owner_id"])) for row in rows]
    return paging.page(errors, lambda error: (error.last_seen_at, error.id))


async def _account_names(conn: Connection, rows: list[Row]) -> dict[UUID, str]:
    return await accounts.account_names(conn, [row["owner_id"] for row in rows])
