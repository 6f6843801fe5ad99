import asyncio
from typing import Annotated, Literal
from uuid import UUID
from zoneinfo import ZoneInfo

from fastapi import Form, Query, Response, UploadFile

from xueji.accounts.dependencies import Owner
from xueji.career.applications import service
from xueji.career.applications.exchange import calendar
from xueji.career.applications.exchange.schemas import ApplicationImport, DateOrder
from xueji.career.applications.schemas import ENDED
from xueji.reviews.study import settings
from xueji.runtime.context import Runtime
from xueji.runtime.http.dependencies import CurrentRuntime, PathId
from xueji.runtime.http.downloads import attachment
from xueji.runtime.http.routing import api_router
from xueji.runtime.limits import MEGABYTE
from xueji.runtime.schemas import Ok

MOST_BYTES = 20 * MEGABYTE

router = api_router("", "exchange", lambda name: MOST_BYTES)

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ics": "text/calendar",
}


@router.post("/import")
async def import_applications(
    owner: Owner,
    runtime: CurrentRuntime,
    file: UploadFile,
    time_zone: Annotated[str | None, Form(alias="timeZone")] = None,
    order: Annotated[DateOrder | None, Form(alias="dateOrder")] = None,
    overwrites: Annotated[bool, Form()] = False,
) -> Ok[ApplicationImport]:
    """Takes CSV, XLSX or XLS. With `overwrites`, a row also changes an application that it differs from."""
    from xueji.career.applications.exchange import importing

    zone = await _zone(runtime, owner, time_zone)
    return Ok(data=await importing.import_file(runtime, owner, file.file, zone, order, overwrites))


@router.get("/export", response_class=Response)
async def export_applications(
    owner: Owner,
    runtime: CurrentRuntime,
    ending: Annotated[Literal["csv", "xlsx", "ics"], Query(alias="format")],
    time_zone: Annotated[str | None, Query(alias="timeZone")] = None,
) -> Response:
    """The file itself. Its labels follow `Accept-Language`. `ics` leaves out the rejected and the closed."""
    from xueji.career.applications.exchange import writing

    applications = await service.every(runtime.db, owner)
    if ending == "ics":
        open_ones = [one for one in applications if one.stage not in ENDED]
        return _file(await asyncio.to_thread(calendar.as_ics, open_ones), ending)
    write = writing.as_csv if ending == "csv" else writing.as_xlsx
    return _file(await asyncio.to_thread(write, applications, await _zone(runtime, owner, time_zone)), ending)


@router.get("/{id}/calendar", response_class=Response)
async def export_application_dates(owner: Owner, runtime: CurrentRuntime, application: PathId) -> Response:
    """An `.ics` file."""
    one = await service.get(runtime.db, owner, application)
    return _file(await asyncio.to_thread(calendar.as_ics, [one]), "ics")


async def _zone(runtime: Runtime, owner: UUID, name: str | None) -> ZoneInfo:
    return settings.zone_named(name or (await settings.get(runtime.db, owner)).time_zone or "UTC")


def _file(content: bytes, ending: str) -> Response:
    return attachment(content, f"applications.{ending}", _MEDIA_TYPES[ending])
