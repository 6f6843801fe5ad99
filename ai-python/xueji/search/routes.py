from xueji.accounts.dependencies import Admin
from xueji.runtime.http.dependencies import CurrentRuntime, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok
from xueji.search import switching
from xueji.search.schemas import EmbedderChoice, Embedders

router = api_router("/api/models/embedder", "models")


@router.get("")
async def list_embedders(_: Admin, runtime: CurrentRuntime, conn: Transaction) -> Ok[Embedders]:
    return Ok(data=await switching.options(conn, runtime))


@router.put("")
async def switch_embedder(
    admin: Admin, runtime: CurrentRuntime, conn: Transaction, choice: EmbedderChoice
) -> Ok[Embedders]:
    """Everyone's passages are embedded anew in the background. Search goes on meanwhile."""
    await switching.switch(conn, runtime, admin.id, choice.id)
    return Ok(data=await switching.options(conn, runtime))
