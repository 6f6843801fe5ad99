from datetime import datetime
from uuid import UUID

from xueji.resumes.document import ResumeDocument
from xueji.resumes.schemas import VersionOrigin
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging

_RESUME = """r.id, r.title, r.status, r.error, r.mode, r.notice, r.original_filename, r.file_key,
    r.version_id, r.created_at, r.updated_at, r.photo IS NOT NULL AS has_photo,
    (SELECT count(*) FROM resume_versions WHERE resume_id = r.id) AS version_count"""
_VERSION = """v.id, v.resume_id, v.number, v.parent_id, v.origin, v.note, v.is_tailored, v.application_id,
    v.created_at, ARRAY(SELECT application_id FROM sent_resumes WHERE version_id = v.id) AS sent_to"""


async def insert(conn: Connection, owner: UUID, title: str, filename: str | None, key: str | None) -> UUID:
    resume: UUID = await conn.fetchval(
        """INSERT INTO resumes (owner_id, title, status, original_filename, file_key)
           VALUES ($1, $2, 'PENDING', $3, $4) RETURNING id""",
        *(owner, title, filename, key),
    )
    return resume


async def one(conn: Queryable, owner: UUID, resume: UUID) -> Row | None:
    return await conn.fetchrow(
        f"""SELECT {_RESUME}, coalesce(v.document, '{{}}') AS document
            FROM resumes r LEFT JOIN resume_versions v ON v.id = r.version_id
            WHERE r.owner_id = $1 AND r.id = $2""",
        *(owner, resume),
    )


async def lock(conn: Connection, owner: UUID, resume: UUID) -> Row | None:
    return await conn.fetchrow(
        "SELECT status, version_id FROM resumes WHERE owner_id = $1 AND id = $2 FOR NO KEY UPDATE",
        *(owner, resume),
    )


async def page(conn: Queryable, owner: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        f"""SELECT {_RESUME} FROM resumes r
            WHERE owner_id = $1 AND ($2::timestamptz IS NULL OR (created_at, id) < ($2, $3))
            ORDER BY created_at DESC, id DESC LIMIT $4""",
        *(owner, *paging.after(datetime, UUID), paging.fetch),
    )


async def current(conn: Queryable, owner: UUID) -> list[Row]:
    return await conn.fetch(
        f"""SELECT {_RESUME}, v.document FROM resumes r JOIN resume_versions v ON v.id = r.version_id
            WHERE r.owner_id = $1 ORDER BY r.updated_at DESC""",
        owner,
    )


async def rename(conn: Connection, owner: UUID, resume: UUID, title: str) -> None:
    await conn.execute("UPDATE resumes SET title = $3 WHERE owner_id = $1 AND id = $2", owner, resume, title)


async def make_current(conn: Connection, owner: UUID, resume: UUID, version: UUID) -> None:
    await conn.execute(
        """UPDATE resumes SET version_id = $3, status = 'READY', error = NULL, updated_at = clock_timestamp()
           WHERE owner_id = $1 AND id = $2""",
        *(owner, resume, version),
    )


async def note_reading(
    conn: Connection, owner: UUID, resume: UUID, mode: str, notice: Message | None
) -> None:
    await conn.execute(
        "UPDATE resumes SET mode = $3, notice = $4, reading = NULL WHERE owner_id = $1 AND id = $2",
        owner,
        resume,
        mode,
        notice,
    )


async def keep_reading(conn: Connection, owner: UUID, resume: UUID, reading: object) -> None:
    await conn.execute(
        """UPDATE resumes SET reading = $3, mode = CASE WHEN status = 'PENDING' THEN 'model' ELSE mode END
           WHERE owner_id = $1 AND id = $2""",
        *(owner, resume, reading),
    )


async def reading(conn: Queryable, owner: UUID, resume: UUID) -> object:
    return await conn.fetchval("SELECT reading FROM resumes WHERE owner_id = $1 AND id = $2", owner, resume)


async def is_as_the_rules_read_it(conn: Queryable, owner: UUID, resume: UUID) -> bool:
    found = await conn.fetchval(
        """SELECT true FROM resumes r WHERE owner_id = $1 AND id = $2 AND mode = 'extractive'
           AND NOT EXISTS (SELECT FROM resume_versions WHERE resume_id = r.id AND origin <> 'IMPORTED')""",
        *(owner, resume),
    )
    return bool(found)


async def set_unread(conn: Connection, owner: UUID, resume: UUID, error: Message | None) -> None:
    """FAILED with an error, and PENDING again without."""
    await conn.execute(
        "UPDATE resumes SET status = $3, error = $4 WHERE owner_id = $1 AND id = $2 AND status <> 'READY'",
        *(owner, resume, "FAILED" if error else "PENDING", error),
    )


async def photo(conn: Queryable, owner: UUID, resume: UUID) -> Row | None:
    return await conn.fetchrow("SELECT photo FROM resumes WHERE owner_id = $1 AND id = $2", owner, resume)


async def set_photo(conn: Connection, owner: UUID, resume: UUID, jpeg: bytes | None) -> None:
    await conn.execute("UPDATE resumes SET photo = $3 WHERE owner_id = $1 AND id = $2", owner, resume, jpeg)


async def delete(conn: Connection, owner: UUID, resume: UUID) -> Row | None:
    return await conn.fetchrow(
        "DELETE FROM resumes WHERE owner_id = $1 AND id = $2 RETURNING file_key", owner, resume
    )


async def insert_version(
    conn: Connection,
    owner: UUID,
    resume: UUID,
    document: ResumeDocument,
    origin: VersionOrigin,
    *,
    parent: UUID | None = None,
    note: str = "",
    is_tailored: bool = False,
    application: UUID | None = None,
) -> UUID:
    """The caller holds the resume's lock, which keeps the numbers apart."""
    version: UUID = await conn.fetchval(
        """INSERT INTO resume_versions
               (owner_id, resume_id, number, parent_id, origin, note, is_tailored, application_id, document)
           SELECT $1, $2, coalesce(max(number), 0) + 1, $3, $4, $5, $6, $7, $8
           FROM resume_versions WHERE owner_id = $1 AND resume_id = $2 RETURNING id""",
        *(owner, resume, parent, origin, note, is_tailored, application, document),
    )
    return version


async def version(conn: Queryable, owner: UUID, version: UUID) -> Row | None:
    return await conn.fetchrow(
        f"SELECT {_VERSION}, v.document FROM resume_versions v WHERE owner_id = $1 AND id = $2",
        owner,
        version,
    )


async def versions(conn: Queryable, owner: UUID, resume: UUID, paging: Paging) -> list[Row]:
    return await conn.fetch(
        f"""SELECT {_VERSION} FROM resume_versions v
            WHERE owner_id = $1 AND resume_id = $2 AND ($3::numeric IS NULL OR number < $3)
            ORDER BY number DESC LIMIT $4""",
        *(owner, resume, *paging.after(int), paging.fetch),
    )


async def tailored(conn: Connection, owner: UUID, resume: UUID, version: UUID | None) -> list[Row]:
    return await conn.fetch(
        """SELECT id, document FROM resume_versions
           WHERE owner_id = $1 AND resume_id = $2 AND is_tailored AND ($3::uuid IS NULL OR id = $3)""",
        *(owner, resume, version),
    )


async def has_children(conn: Connection, owner: UUID, version: UUID) -> bool:
    query = "SELECT true FROM resume_versions WHERE owner_id = $1 AND parent_id = $2 LIMIT 1"
    return bool(await conn.fetchval(query, owner, version))


async def delete_version(conn: Connection, owner: UUID, version: UUID) -> None:
    await conn.execute("DELETE FROM resume_versions WHERE owner_id = $1 AND id = $2", owner, version)


async def tied(conn: Queryable, owner: UUID, application: UUID, most: int) -> list[Row]:
    """The one that was sent comes first."""
    return await conn.fetch(
        f"""WITH sent AS (SELECT version_id FROM sent_resumes WHERE owner_id = $1 AND application_id = $2)
            SELECT {_VERSION}, r.title AS resume_title
            FROM resume_versions v JOIN resumes r ON r.id = v.resume_id
            WHERE v.owner_id = $1 AND (v.application_id = $2 OR v.id = (TABLE sent))
            ORDER BY v.id IN (TABLE sent) DESC, v.created_at DESC LIMIT $3""",
        *(owner, application, most),
    )


async def set_sent(conn: Connection, owner: UUID, application: UUID, version: UUID | None) -> None:
    """The caller holds the application's lock."""
    await conn.execute(
        "DELETE FROM sent_resumes WHERE owner_id = $1 AND application_id = $2", owner, application
    )
    if version:
        await conn.execute(
            "INSERT INTO sent_resumes (owner_id, application_id, version_id) VALUES ($1, $2, $3)",
            *(owner, application, version),
        )
