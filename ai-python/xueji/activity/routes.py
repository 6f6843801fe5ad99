from xueji.accounts.dependencies import CurrentUser, Owner
from xueji.activity import service
from xueji.activity.schemas import ErrorReport, EventReport, LoggedError, LoggedEvent
from xueji.runtime.http.dependencies import PageRequest, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/api/logs", "activity")


@router.post("/events")
async def report_event(owner: Owner, conn: Transaction, event: EventReport) -> Ok[None]:
    await service.record_event(conn, owner, "browser", event)
    return Ok(data=None)


@router.post("/errors")
async def report_error(owner: Owner, conn: Transaction, error: ErrorReport) -> Ok[None]:
    await service.record_error(conn, owner, "browser", error)
    return Ok(data=None)


@router.get("/events")
async def list_events(user: CurrentUser, conn: Transaction, paging: PageRequest) -> Ok[Page[LoggedEvent]]:
    """The caller's own, or everyone's for an admin."""
    return Ok(data=await service.list_events(conn, user, paging))


@router.get("/errors")
async def list_errors(user: CurrentUser, conn: Transaction, paging: PageRequest) -> Ok[Page[LoggedError]]:
    """The caller's own, or everyone's for an admin. Equal errors are one entry with a count."""
    return Ok(data=await service.list_errors(conn, user, paging))
