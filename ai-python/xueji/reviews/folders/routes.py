from typing import Annotated

from fastapi import Query

from xueji.accounts.dependencies import Owner
from xueji.reviews.folders import centre, service
from xueji.reviews.folders.dependencies import ShownDecks
from xueji.reviews.folders.schemas import (
    DeckOrder,
    DueGroup,
    Filing,
    FolderName,
    GroupStatus,
    ReviewFolder,
    ReviewOverview,
)
from xueji.reviews.study.clock import Now
from xueji.runtime.http.dependencies import PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Count, Ok, Page, Text

router = api_router("/api/reviews", "reviews")


@router.get("/overview")
async def review_overview(owner: Owner, conn: Transaction, scope: ShownDecks, now: Now) -> Ok[ReviewOverview]:
    return Ok(data=await centre.overview(conn, owner, scope, now))


@router.get("/due-groups")
async def list_due_groups(
    owner: Owner,
    conn: Transaction,
    scope: ShownDecks,
    now: Now,
    paging: PageRequest,
    q: Annotated[Text, Query(description="Part of the title.")] = "",
    status: Annotated[list[GroupStatus] | None, Query()] = None,
) -> Ok[Page[DueGroup]]:
    """Every deck, due or not, in the order of study."""
    return Ok(data=await centre.groups(conn, owner, scope, now, paging, words=q, statuses=status or ()))


@router.get("/folders")
async def list_review_folders(
    owner: Owner, conn: Transaction, now: Now, paging: PageRequest
) -> Ok[Page[ReviewFolder]]:
    return Ok(data=await centre.folders(conn, owner, now, paging))


@router.post("/folders")
async def create_review_folder(
    owner: Owner, conn: Transaction, now: Now, new: FolderName
) -> Ok[ReviewFolder]:
    return Ok(data=await centre.folder(conn, owner, await service.create(conn, owner, new.name), now))


@router.get("/folders/{id}")
async def get_review_folder(owner: Owner, conn: Transaction, now: Now, folder: PathId) -> Ok[ReviewFolder]:
    return Ok(data=await centre.folder(conn, owner, folder, now))


@router.patch("/folders/{id}")
async def rename_review_folder(
    owner: Owner, conn: Transaction, now: Now, folder: PathId, change: FolderName
) -> Ok[ReviewFolder]:
    await service.rename(conn, owner, folder, change.name)
    return Ok(data=await centre.folder(conn, owner, folder, now))


@router.delete("/folders/{id}")
async def delete_review_folder(owner: Owner, conn: Transaction, folder: PathId) -> Ok[None]:
    """Its decks go back to the main page."""
    await service.delete(conn, owner, folder)
    return Ok(data=None)


@router.put("/materials/folder")
async def file_decks(owner: Owner, conn: Transaction, filing: Filing) -> Ok[Count]:
    return Ok(data=Count(count=await service.file(conn, owner, filing.material_ids, filing.folder_id)))


@router.put("/materials/order")
async def order_decks(owner: Owner, conn: Transaction, order: DeckOrder) -> Ok[Count]:
    return Ok(data=Count(count=await service.put_first(conn, owner, order.material_ids)))
