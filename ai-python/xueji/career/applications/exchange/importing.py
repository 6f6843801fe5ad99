"""Imports a sheet in one transaction, and says what became of each row."""

import asyncio
import shutil
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from uuid import UUID
from zoneinfo import ZoneInfo

from xueji.career.applications import fields, service
from xueji.career.applications.exchange import columns, matching, reading
from xueji.career.applications.exchange.matching import Verdict
from xueji.career.applications.exchange.rows import Calendar, Entry
from xueji.career.applications.exchange.schemas import ApplicationImport, DateOrder, ImportedRow
from xueji.career.postings import service as postings
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, transaction
from xueji.runtime.jobs.children import ChildPool
from xueji.runtime.jobs.watching import Limits
from xueji.runtime.limits import PARSER_MEMORY_BYTES, PARSER_SILENCE_SECONDS
from xueji.runtime.messages import Message

_readers = asyncio.Semaphore(2)

_OTHER_COLUMNS = Message("other columns", "其他列")
_NO_POSTING = Message("Its posting is not in this account.", "它关联的职位不在这个账号里。")


async def import_file(
    runtime: Runtime,
    owner: UUID,
    content: BinaryIO,
    zone: ZoneInfo,
    order: DateOrder | None,
    overwrites: bool,
) -> ApplicationImport:
    async with _readers:
        with TemporaryDirectory() as folder:
            file = await asyncio.to_thread(_saved, content, Path(folder))
            found = await ChildPool().call(
                reading.read,
                *(file, Calendar(datetime.now(zone).date(), zone), order),
                limits=Limits(PARSER_MEMORY_BYTES, PARSER_SILENCE_SECONDS),
                reuse=False,
            )
    async with transaction(runtime.db) as conn:
        return await save(conn, owner, found, overwrites=overwrites)


async def save(
    conn: Connection, owner: UUID, found: reading.Reading, *, overwrites: bool
) -> ApplicationImport:
    await service.hold_the_list(conn, owner)
    await _drop_unknown_postings(conn, owner, found.entries)
    existing = await service.every(conn, owner)
    verdicts = await asyncio.to_thread(matching.judge, found.entries, existing, overwrites=overwrites)
    new = [verdict for verdict in verdicts if verdict.outcome == "ADDED"]
    added = await service.add_as_they_are(conn, owner, [one.wanted for one in new], is_imported=True)
    for verdict, application in zip(new, added, strict=True):
        verdict.existing = application
    for verdict in verdicts:
        if verdict.outcome == "UPDATED" and (old := verdict.existing):
            changes = fields.whole(fields.flat(verdict.wanted))
            await service.update(conn, owner, old.id, changes, revision=old.revision, is_imported=True)
    rows = [_reported(verdict) for verdict in verdicts]
    return ApplicationImport(rows=rows, extra_columns=found.extra_columns, notices=found.notices)


def _saved(content: BinaryIO, folder: Path) -> Path:
    with (file := folder / "sheet").open("wb") as copy:
        shutil.copyfileobj(content, copy)
    return file


async def _drop_unknown_postings(conn: Connection, owner: UUID, entries: Sequence[Entry]) -> None:
    linked = [entry for entry in entries if "postingId" in entry.values]
    wanted = {UUID(entry.values["postingId"]) for entry in linked}
    owned = {str(posting.id) for posting in await postings.get_many(conn, owner, list(wanted))}
    for entry in linked:
        if entry.values["postingId"] not in owned:
            del entry.values["postingId"]
            entry.remarks.append(_NO_POSTING)


def _reported(verdict: Verdict) -> ImportedRow:
    entry, outcome = verdict.entry, verdict.outcome
    names = [columns.BY_KEY[key].heading if key != "extras" else _OTHER_COLUMNS for key in verdict.differing]
    en, zh = ", ".join(name.en for name in names), "、".join(name.zh for name in names)
    remarks = {
        "UPDATED": [Message(f"Changed: {en}.", f"已更新：{zh}。"), *entry.remarks],
        "KEPT": [Message(f"The file differs in: {en}.", f"文件中不同的是：{zh}。")],
        "UNCHANGED": [],
    }
    return ImportedRow(
        sheet=entry.sheet,
        row=entry.number,
        title=verdict.wanted.title or entry.words,
        outcome=outcome,
        application_id=verdict.existing.id if verdict.existing else None,
        remarks=remarks.get(outcome, entry.remarks),
    )
