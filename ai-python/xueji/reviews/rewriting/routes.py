from xueji.accounts.dependencies import Owner
from xueji.reviews.rewriting import service
from xueji.reviews.rewriting.schemas import Acceptance, Applied, Rewrite, RewriteRequest
from xueji.runtime.http.dependencies import CurrentRuntime, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok

router = api_router("/api/reviews/materials/{id}/rewrite", "reviews")


@router.post("")
async def request_rewrite(
    owner: Owner, runtime: CurrentRuntime, conn: Transaction, material: PathId, wanted: RewriteRequest
) -> Ok[Rewrite]:
    """It takes the place of the deck's last preview."""
    return Ok(data=await service.request(conn, runtime.settings, owner, material, wanted))


@router.get("")
async def get_rewrite(owner: Owner, conn: Transaction, material: PathId) -> Ok[Rewrite | None]:
    return Ok(data=await service.get(conn, owner, material))


@router.delete("")
async def discard_rewrite(owner: Owner, conn: Transaction, material: PathId) -> Ok[None]:
    await service.discard(conn, owner, material)
    return Ok(data=None)


@router.post("/apply")
async def apply_rewrite(
    owner: Owner, conn: Transaction, material: PathId, accepted: Acceptance
) -> Ok[Applied]:
    return Ok(data=await service.apply(conn, owner, material, accepted.card_ids))
