from xueji.accounts.dependencies import Owner
from xueji.library.evidence import passages, retrieval
from xueji.library.materials import store as materials
from xueji.library.schemas import Evidence, SearchRequest, SearchResult
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/api/rag", "library")


@router.post("/search")
async def search(owner: Owner, runtime: CurrentRuntime, request: SearchRequest) -> Ok[SearchResult]:
    """Best first, with no guard: the last may have little to do with the question."""
    return Ok(data=await retrieval.search(runtime, owner, request))


@router.get("/materials/{id}/evidences")
async def list_passages(
    owner: Owner, conn: Transaction, material: PathId, paging: PageRequest
) -> Ok[Page[Evidence]]:
    """A material's passages, in reading order."""
    await materials.get(conn, owner, material)
    (after,) = paging.after(int)
    found = await passages.of_material(conn, owner, material, after, paging.fetch)
    page = paging.page([passage.evidence() for passage in found], lambda _: (found[-2].ordinal,))
    return Ok(data=page)
