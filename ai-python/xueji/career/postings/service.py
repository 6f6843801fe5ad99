import hashlib
from collections.abc import Sequence
from typing import BinaryIO
from uuid import UUID

from xueji.career.postings import refusals, requests, store
from xueji.career.postings.schemas import AddedPosting, Posting, WholePosting
from xueji.library import files
from xueji.library.links.addresses import address_of
from xueji.library.links.sharing import links_in
from xueji.parsing.formats import TIMED, format_of
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, Queryable, Row
from xueji.runtime.limits import POSTING_CHARACTERS
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page
from xueji.text.cleaning import canonical

_MOST_SEARCH_WORDS = 10


async def get(conn: Queryable, owner: UUID, posting: UUID) -> WholePosting:
    return _whole(await store.get(conn, owner, posting))


async def hold(conn: Connection, owner: UUID, posting: UUID) -> WholePosting:
    """Locks it until the transaction ends."""
    return _whole(await store.lock(conn, owner, posting))


async def get_many(conn: Queryable, owner: UUID, ids: Sequence[UUID]) -> list[Posting]:
    """In the order asked for. Those that are gone, or another user's, are left out."""
    return [Posting(**row) for row in await store.get_many(conn, owner, ids)]


async def listing(conn: Queryable, owner: UUID, paging: Paging, words: str = "") -> Page[Posting]:
    """Newest first, those that have all of the words."""
    rows = await store.page(conn, owner, paging, words.split()[:_MOST_SEARCH_WORDS])
    positions = {row["id"]: row["position"] for row in rows}
    return paging.page([Posting(**row) for row in rows], lambda posting: (positions[posting.id],))


async def add_text(conn: Connection, owner: UUID, text: str) -> AddedPosting:
    """It is `PENDING` until a job has analysed it."""
    text = checked_text(text)
    return await _added(conn, owner, await store.insert(conn, owner, _digest(text), text=text))


async def add_link(conn: Connection, owner: UUID, link: str) -> AddedPosting:
    """`link` may be all that an app's Share button wrote."""
    address = address_of(next(iter(links_in(link, 1)), link))
    if address.site != "WEB":
        raise refusals.recording()
    return await _added(conn, owner, await store.insert(conn, owner, _digest(address.url), url=address.url))


async def add_file(runtime: Runtime, owner: UUID, filename: str, content: BinaryIO) -> AddedPosting:
    if format_of(filename) in TIMED:
        raise refusals.recording()
    async with files.storing(runtime, owner, content) as (conn, file):
        row = await store.insert(conn, owner, file.sha256, filename=filename, file_key=file.key)
        if row["is_duplicate"]:
            await files.discard(conn, owner, [file.key])
        return await _added(conn, owner, row)


async def analyse_again(conn: Connection, owner: UUID, posting: UUID) -> WholePosting:
    """From the step that failed, if one did. The result replaces the user's corrections."""
    if (row := await store.lock(conn, owner, posting)) is None:
        raise refusals.not_found()
    if row["status"] != "PENDING":
        await store.mark_pending(conn, owner, posting)
        await requests.request_next_step(conn, owner, row)
    return await get(conn, owner, posting)


async def skip_model(conn: Connection, owner: UUID, posting: UUID) -> WholePosting:
    held = await hold(conn, owner, posting)
    if (held.status, held.mode) == ("PENDING", "model"):
        await store.mark_pending(conn, owner, posting)
        await requests.switch_to_rules(conn, owner, posting)
    return await get(conn, owner, posting)


async def delete(conn: Connection, owner: UUID, ids: Sequence[UUID]) -> list[UUID]:
    """Returns those that were there."""
    rows = await store.delete(conn, owner, ids)
    await requests.cancel(conn, owner, ids)
    await files.discard(conn, owner, [row["file_key"] for row in rows if row["file_key"]])
    return [row["id"] for row in rows]


def checked_text(text: str) -> str:
    if len(text := canonical(text).strip()) > POSTING_CHARACTERS:
        raise refusals.too_long()
    if not text:
        raise refusals.empty()
    return text


def _digest(words: str) -> str:
    """The same posting, copied twice, often differs in its white space."""
    return hashlib.sha256("".join(words.split()).encode()).hexdigest()


async def _added(conn: Connection, owner: UUID, row: Row) -> AddedPosting:
    if not row["is_duplicate"]:
        await requests.request_next_step(conn, owner, row)
    return AddedPosting(**row)


def _whole(row: Row | None) -> WholePosting:
    if row is None:
        raise refusals.not_found()
    return WholePosting(**row)
