from xueji.accounts.dependencies import Owner
from xueji.answers import queries, service
from xueji.answers.schemas import Answer, Diagnostics, Query
from xueji.library.schemas import SearchRequest
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/api/rag", "answers")


@router.post("/query")
async def ask(owner: Owner, runtime: CurrentRuntime, request: SearchRequest) -> Ok[Answer]:
    return Ok(data=await queries.ask_now(runtime, owner, request))


@router.post("/query/tasks")
async def ask_later(owner: Owner, conn: Transaction, request: SearchRequest) -> Ok[Query]:
    """Answered by a worker, so that it survives a closed page or a restart."""
    return Ok(data=await queries.ask_later(conn, owner, request))


@router.get("/query/tasks/{id}")
async def get_query(owner: Owner, conn: Transaction, query: PathId) -> Ok[Query]:
    return Ok(data=await queries.get(conn, owner, query))


@router.get("/query/history")
async def list_queries(owner: Owner, conn: Transaction, paging: PageRequest) -> Ok[Page[Query]]:
    return Ok(data=await queries.history(conn, owner, paging))


@router.delete("/query/history/{id}")
async def delete_query(owner: Owner, conn: Transaction, query: PathId) -> Ok[None]:
    await queries.delete(conn, owner, query)
    return Ok(data=None)


@router.get("/answers/{id}/diagnostics")
async def get_diagnostics(owner: Owner, conn: Transaction, answer: PathId) -> Ok[list[Diagnostics]]:
    """How an answer came about, whether a query's or a turn's: one report for each question in it."""
    return Ok(data=await service.diagnostics(conn, owner, answer))
