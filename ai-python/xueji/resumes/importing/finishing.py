"""Makes a reading of the file the resume's current version."""

from dataclasses import replace
from uuid import UUID

from pydantic import TypeAdapter

from xueji.library.schemas import Mode
from xueji.resumes import store
from xueji.resumes.events import ResumeChanged
from xueji.resumes.importing.rows import Read
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.events import publish
from xueji.runtime.messages import Message

_KEPT = TypeAdapter(Read)
_BY_RULE = Message("It was read by the layout rules alone.", "已改用版式规则读取。")


async def kept_for_model(conn: Queryable, owner: UUID, resume: UUID) -> Read | None:
    kept = await store.reading(conn, owner, resume)
    return _KEPT.validate_python(kept) if kept else None


async def finish(conn: Connection, owner: UUID, resume: UUID, read: Read, mode: Mode) -> None:
    if (held := await store.lock(conn, owner, resume)) is None:
        return
    is_first = held["status"] == "PENDING"
    if is_first or (mode == "model" and await store.is_as_the_rules_read_it(conn, owner, resume)):
        version = await store.insert_version(
            conn, owner, resume, read.document, "IMPORTED", parent=held["version_id"]
        )
        await store.make_current(conn, owner, resume, version)
        await store.note_reading(conn, owner, resume, mode, read.notice)
        await publish(conn, ResumeChanged(owner))
    else:
        await store.keep_reading(conn, owner, resume, None)
    if is_first and read.photo:
        await store.set_photo(conn, owner, resume, read.photo)


async def finish_without_model(conn: Connection, owner: UUID, resume: UUID, fault: Message | None) -> None:
    if read := await kept_for_model(conn, owner, resume):
        if fault:
            read = replace(read, notice=(read.notice + fault if read.notice else fault) + _BY_RULE)
        await finish(conn, owner, resume, read, "extractive")
