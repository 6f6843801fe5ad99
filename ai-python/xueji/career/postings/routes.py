from typing import Annotated

from fastapi import Query, UploadFile

from xueji.accounts.dependencies import Owner
from xueji.career.postings import corrections, refusals, service
from xueji.career.postings.schemas import (
    AddedPosting,
    NewPosting,
    NewPostings,
    Posting,
    PostingCorrection,
    PostingSelection,
    WholePosting,
)
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Count, Ok, Page, Text
from xueji.text.cleaning import storable

router = api_router("/api/career/postings", "career")


@router.get("")
async def list_postings(
    owner: Owner,
    conn: Transaction,
    paging: PageRequest,
    q: Annotated[Text, Query(description="Words that must all be in the posting.")] = "",
) -> Ok[Page[Posting]]:
    return Ok(data=await service.listing(conn, owner, paging, q))


@router.post("")
async def add_posting(owner: Owner, conn: Transaction, new: NewPosting) -> Ok[AddedPosting]:
    return Ok(data=await service.add_text(conn, owner, new.text))


@router.post("/batch")
async def add_postings(owner: Owner, conn: Transaction, new: NewPostings) -> Ok[list[AddedPosting]]:
    """Texts, then links. If one is refused, none is added."""
    pasted = [await service.add_text(conn, owner, text) for text in new.texts]
    return Ok(data=pasted + [await service.add_link(conn, owner, url) for url in new.urls])


@router.post("/upload")
async def upload_posting(owner: Owner, runtime: CurrentRuntime, file: UploadFile) -> Ok[AddedPosting]:
    """A document or a screenshot."""
    return Ok(data=await service.add_file(runtime, owner, storable(file.filename or ""), file.file))


@router.post("/delete")
async def delete_postings(owner: Owner, conn: Transaction, selection: PostingSelection) -> Ok[Count]:
    deleted = await service.delete(conn, owner, selection.posting_ids)
    if set(deleted) != set(selection.posting_ids):
        raise refusals.not_found()
    return Ok(data=Count(count=len(deleted)))


@router.get("/{id}")
async def get_posting(owner: Owner, conn: Transaction, posting: PathId) -> Ok[WholePosting]:
    return Ok(data=await service.get(conn, owner, posting))


@router.patch("/{id}")
async def correct_posting(
    owner: Owner, conn: Transaction, posting: PathId, change: PostingCorrection
) -> Ok[WholePosting]:
    return Ok(data=await corrections.correct(conn, owner, posting, change))


@router.post("/{id}/analyse")
async def analyse_posting(owner: Owner, conn: Transaction, posting: PathId) -> Ok[WholePosting]:
    """Tries a failed one again, or replaces an analysis and its corrections with a new one."""
    return Ok(data=await service.analyse_again(conn, owner, posting))


@router.post("/{id}/skip-model")
async def skip_model_for_posting(owner: Owner, conn: Transaction, posting: PathId) -> Ok[WholePosting]:
    """Ends the wait for a slow or busy model, and takes the rules' analysis."""
    return Ok(data=await service.skip_model(conn, owner, posting))


@router.delete("/{id}")
async def delete_posting(owner: Owner, conn: Transaction, posting: PathId) -> Ok[None]:
    if not await service.delete(conn, owner, [posting]):
        raise refusals.not_found()
    return Ok(data=None)
