from typing import Annotated
from uuid import UUID

from fastapi import Form, UploadFile

from xueji.accounts.dependencies import Owner
from xueji.library.uploads import service
from xueji.library.uploads.schemas import Checksums, NewUpload, Upload
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/api/rag/materials/upload", "uploads")


@router.post("/resumable")
async def begin_upload(
    owner: Owner, runtime: CurrentRuntime, conn: Transaction, new: NewUpload
) -> Ok[Upload]:
    """Resumes an unfinished upload of the same name, path and size."""
    return Ok(data=await service.begin(conn, runtime.settings, owner, new))


@router.get("/resumable")
async def list_uploads(owner: Owner, conn: Transaction, paging: PageRequest) -> Ok[Page[Upload]]:
    """Those that are not materials yet."""
    return Ok(data=await service.list_unfinished(conn, owner, paging))


@router.post("/chunk")
async def upload_chunk(
    owner: Owner,
    runtime: CurrentRuntime,
    upload: Annotated[UUID, Form(alias="uploadId")],
    index: Annotated[int, Form(ge=0)],
    file: UploadFile,
) -> Ok[Upload]:
    """A chunk that comes again replaces the earlier one."""
    return Ok(data=await service.receive(runtime, owner, upload, index, file.file))


@router.post("/resumable/{id}/finish")
async def finish_upload(
    owner: Owner, conn: Transaction, upload: PathId, sent: Checksums | None = None
) -> Ok[Upload]:
    """Poll the upload until it is `ADDED`."""
    return Ok(data=await service.finish(conn, owner, upload, sent.sha256s if sent else None))


@router.get("/resumable/{id}")
async def get_upload(owner: Owner, conn: Transaction, upload: PathId) -> Ok[Upload]:
    return Ok(data=await service.get(conn, owner, upload))


@router.delete("/resumable/{id}")
async def discard_upload(owner: Owner, conn: Transaction, upload: PathId) -> Ok[None]:
    await service.discard(conn, owner, upload)
    return Ok(data=None)
