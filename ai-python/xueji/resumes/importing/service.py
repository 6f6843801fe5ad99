"""A resume's coming and going, with the file that it came from."""

import os
from typing import BinaryIO
from uuid import UUID

from pydantic import BaseModel

from xueji.library import files
from xueji.library.paths import name_of, title_of
from xueji.resumes import limits, service, store, trail
from xueji.resumes.importing import finishing
from xueji.resumes.importing.formats import format_of
from xueji.resumes.schemas import Resume
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.errors import NotFound
from xueji.runtime.jobs.queue import JobType, cancel, enqueue


class ResumeToRead(BaseModel):
    resume_id: UUID


READ = JobType("resumes.read", "parse", ResumeToRead, timeout_seconds=900, priority=-1)
ARRANGE = JobType("resumes.arrange", "model", ResumeToRead, timeout_seconds=300, priority=-1)


def check_size(content: BinaryIO) -> None:
    if content.seek(0, os.SEEK_END) > limits.FILE_BYTES:
        raise limits.file_too_large()
    content.seek(0)


async def add_file(runtime: Runtime, owner: UUID, filename: str, content: BinaryIO) -> Resume:
    format_of(filename)
    check_size(content)
    async with files.storing(runtime, owner, content) as (conn, file):
        resume = await store.insert(conn, owner, title_of(filename), name_of(filename), file.key)
        await enqueue(conn, READ, ResumeToRead(resume_id=resume), owner=owner, key=resume)
        return await service.get(conn, owner, resume)


async def retry(conn: Connection, owner: UUID, resume: UUID) -> Resume:
    if (held := await store.lock(conn, owner, resume)) and held["status"] == "FAILED":
        await store.set_unread(conn, owner, resume, None)
        await enqueue(conn, READ, ResumeToRead(resume_id=resume), owner=owner, key=resume)
    return await service.get(conn, owner, resume)


async def skip_model(conn: Connection, owner: UUID, resume: UUID) -> Resume:
    await store.lock(conn, owner, resume)
    await cancel(conn, ARRANGE, owner, [resume])
    await finishing.finish_without_model(conn, owner, resume, None)
    return await service.get(conn, owner, resume)


async def arrange_again(conn: Connection, owner: UUID, resume: UUID) -> None:
    """After the rules have stood in for the model, unless the user has since built on what they read."""
    if await store.lock(conn, owner, resume) and await store.is_as_the_rules_read_it(conn, owner, resume):
        await enqueue(conn, READ, ResumeToRead(resume_id=resume), owner=owner, key=resume)


async def original(conn: Queryable, owner: UUID, resume: UUID) -> tuple[str, str]:
    """The file's key and its name."""
    if (row := await store.one(conn, owner, resume)) is None:
        raise service.not_found()
    if row["file_key"] is None:
        raise NotFound(
            "NO_ORIGINAL", "This resume was not imported from a file.", "这份简历不是从文件导入的。"
        )
    return row["file_key"], row["original_filename"]


async def delete(conn: Connection, owner: UUID, resume: UUID) -> None:
    await store.lock(conn, owner, resume)
    await trail.forget(conn, owner, resume)
    if (row := await store.delete(conn, owner, resume)) is None:
        raise service.not_found()
    for job_type in (READ, ARRANGE):
        await cancel(conn, job_type, owner, [resume])
    await files.discard(conn, owner, [row["file_key"]] if row["file_key"] else [])
