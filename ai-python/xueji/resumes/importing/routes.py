import asyncio

from fastapi import UploadFile
from fastapi.responses import FileResponse

from xueji.accounts.dependencies import Owner
from xueji.resumes import photos
from xueji.resumes import service as resumes
from xueji.resumes.importing import service
from xueji.resumes.schemas import Resume
from xueji.runtime.database import transaction
from xueji.runtime.http.dependencies import CurrentRuntime, PathId, Transaction
from xueji.runtime.http.downloads import download
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok
from xueji.text.cleaning import storable

router = api_router("", "resumes")


@router.post("/import")
async def import_resume(owner: Owner, runtime: CurrentRuntime, file: UploadFile) -> Ok[Resume]:
    """PDF, DOCX, Markdown, text, HTML, JSON Resume or a picture. It is PENDING until it has been read."""
    return Ok(data=await service.add_file(runtime, owner, storable(file.filename or ""), file.file))


@router.post("/{id}/retry")
async def retry_resume_import(owner: Owner, conn: Transaction, resume: PathId) -> Ok[Resume]:
    return Ok(data=await service.retry(conn, owner, resume))


@router.post("/{id}/skip-model")
async def skip_model_for_resume(owner: Owner, conn: Transaction, resume: PathId) -> Ok[Resume]:
    """Ends the wait for a slow or busy model, and takes the rules' reading."""
    return Ok(data=await service.skip_model(conn, owner, resume))


@router.get("/{id}/original", response_class=FileResponse)
async def download_original_resume(owner: Owner, runtime: CurrentRuntime, resume: PathId) -> FileResponse:
    key, name = await service.original(runtime.db, owner, resume)
    return download(runtime.storage, key, name)


@router.delete("/{id}")
async def delete_resume(owner: Owner, conn: Transaction, resume: PathId) -> Ok[None]:
    """With all its versions, also those that were sent."""
    await service.delete(conn, owner, resume)
    return Ok(data=None)


@router.put("/{id}/photo")
async def set_resume_photo(
    owner: Owner, runtime: CurrentRuntime, resume: PathId, file: UploadFile
) -> Ok[Resume]:
    await resumes.get(runtime.db, owner, resume)
    service.check_size(file.file)
    jpeg = await asyncio.to_thread(photos.prepared, file.file)
    async with transaction(runtime.db) as conn:
        return Ok(data=await resumes.set_photo(conn, owner, resume, jpeg))


@router.delete("/{id}/photo")
async def remove_resume_photo(owner: Owner, conn: Transaction, resume: PathId) -> Ok[Resume]:
    return Ok(data=await resumes.set_photo(conn, owner, resume, None))
