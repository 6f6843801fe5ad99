from collections.abc import Sequence
from uuid import UUID

from xueji.career.postings.schemas import PostingAnalysis
from xueji.library.schemas import Mode
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.messages import Message
from xueji.runtime.paging import Paging

_ALL_BUT_TEXT = """id, position, status, url, filename, title, company, place, salary, duties, requirements,
                   mode, is_corrected, notice, error, created_at"""


async def insert(
    conn: Connection,
    owner: UUID,
    digest: str,
    *,
    text: str = "",
    url: str | None = None,
    filename: str | None = None,
    file_key: str | None = None,
) -> Row:
    """Gives the earlier one if the owner has brought this before. The idle update locks and returns it."""
    rows = await conn.fetch(
        """INSERT INTO postings (owner_id, digest, text, url, filename, file_key)
           VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (owner_id, digest) DO UPDATE SET digest = excluded.digest
           RETURNING *, xmax <> 0 AS is_duplicate""",
        *(owner, digest, text, url, filename, file_key),
    )
    return rows[0]


async def get(conn: Queryable, owner: UUID, posting: UUID) -> Row | None:
    return await conn.fetchrow("SELECT * FROM postings WHERE owner_id = $1 AND id = $2", owner, posting)


async def lock(conn: Connection, owner: UUID, posting: UUID) -> Row | None:
    return await conn.fetchrow(
        "SELECT * FROM postings WHERE owner_id = $1 AND id = $2 FOR NO KEY UPDATE", owner, posting
    )


async def get_many(conn: Queryable, owner: UUID, ids: Sequence[UUID]) -> list[Row]:
    return await conn.fetch(
        f"""SELECT {_ALL_BUT_TEXT} FROM postings WHERE owner_id = $1 AND id = ANY($2::uuid[])
            ORDER BY array_position($2::uuid[], id)""",
        *(owner, ids),
    )


async def page(conn: Queryable, owner: UUID, paging: Paging, words: Sequence[str]) -> list[Row]:
    return await conn.fetch(
        f"""SELECT {_ALL_BUT_TEXT} FROM postings
            WHERE owner_id = $1 AND ($2::numeric IS NULL OR position < $2) AND NOT EXISTS (
                SELECT FROM unnest($3::text[]) AS word
                WHERE strpos(lower(concat_ws(' ', title, company, place, filename, text,
                                             jsonb_path_query_array(requirements, '$[*].name'))),
                             lower(word)) = 0)
            ORDER BY position DESC LIMIT $4""",
        *(owner, *paging.after(int), words, paging.fetch),
    )


async def save_file(conn: Connection, owner: UUID, posting: UUID, filename: str, file_key: str) -> None:
    await conn.execute(
        "UPDATE postings SET filename = $3, file_key = $4 WHERE owner_id = $1 AND id = $2",
        *(owner, posting, filename, file_key),
    )


async def save_text(conn: Connection, owner: UUID, posting: UUID, text: str) -> None:
    await conn.execute(
        "UPDATE postings SET text = $3, file_key = NULL WHERE owner_id = $1 AND id = $2", owner, posting, text
    )


async def save_analysis(
    conn: Connection,
    owner: UUID,
    posting: UUID,
    found: PostingAnalysis,
    *,
    mode: Mode,
    notice: Message | None,
    error: Message | None,
    is_corrected: bool,
) -> None:
    await conn.execute(
        """UPDATE postings SET title = $3, company = $4, place = $5, salary = $6, duties = $7,
               requirements = $8, mode = $9, notice = $10, error = $11, is_corrected = $12,
               status = CASE WHEN $11::jsonb IS NULL THEN 'READY' ELSE 'FAILED' END
           WHERE owner_id = $1 AND id = $2""",
        *(owner, posting, found.title, found.company, found.place, found.salary, found.duties),
        *(found.requirements, mode, notice, error, is_corrected),
    )


async def mark_pending(conn: Connection, owner: UUID, posting: UUID) -> None:
    await conn.execute(
        """UPDATE postings SET status = 'PENDING', mode = 'extractive', error = NULL
           WHERE owner_id = $1 AND id = $2""",
        *(owner, posting),
    )


async def mark_awaiting_model(
    conn: Connection, owner: UUID, posting: UUID, by_rules: PostingAnalysis
) -> None:
    """A new one goes by the rules' name for it meanwhile."""
    await conn.execute(
        """UPDATE postings SET mode = 'model', title = coalesce(nullif(title, ''), $3),
               company = coalesce(nullif(company, ''), $4)
           WHERE owner_id = $1 AND id = $2""",
        *(owner, posting, by_rules.title, by_rules.company),
    )


async def mark_failed(conn: Connection, owner: UUID, posting: UUID, reason: Message) -> None:
    await conn.execute(
        "UPDATE postings SET status = 'FAILED', error = $3 WHERE owner_id = $1 AND id = $2",
        *(owner, posting, reason),
    )


async def delete(conn: Connection, owner: UUID, ids: Sequence[UUID]) -> list[Row]:
    return await conn.fetch(
        "DELETE FROM postings WHERE owner_id = $1 AND id = ANY($2) RETURNING id, file_key", owner, ids
    )
