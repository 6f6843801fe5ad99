"""Routes about the library as a whole."""

from xueji.accounts.dependencies import CurrentUser, Owner
from xueji.inference.jobs import embedder_status, prepare_embedder
from xueji.inference.schemas import EmbedderStatus
from xueji.library.folders import attachments
from xueji.library.materials import precision, service
from xueji.library.samples.service import add_samples
from xueji.library.schemas import Formats, Overview, Samples, Unsummarised
from xueji.library.summaries import jobs as summaries
from xueji.parsing.formats import ENDINGS, RECORDINGS
from xueji.runtime.http.dependencies import CurrentRuntime, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.limits import CHUNK_BYTES, DOCUMENT_BYTES, MEDIA_BYTES
from xueji.runtime.messages import reader_language
from xueji.runtime.schemas import Count, Ok

router = api_router("/api/rag", "library")


@router.get("/overview")
async def overview(owner: Owner, runtime: CurrentRuntime, conn: Transaction) -> Ok[Overview]:
    return Ok(data=await service.overview(conn, runtime, owner))


@router.get("/formats")
async def formats(_: CurrentUser, runtime: CurrentRuntime) -> Ok[Formats]:
    return Ok(
        data=Formats(
            materials=list(ENDINGS),
            attachments=list(attachments.ENDINGS),
            max_bytes=DOCUMENT_BYTES,
            recordings=[ending for ending, file_format in ENDINGS.items() if file_format in RECORDINGS],
            max_recording_bytes=MEDIA_BYTES,
            chunk_bytes=CHUNK_BYTES,
            offers_high_precision=await precision.high_is_offered(runtime.db, runtime.settings),
        )
    )


@router.post("/embedder/retry")
async def retry_embedder(_: CurrentUser, runtime: CurrentRuntime, conn: Transaction) -> Ok[EmbedderStatus]:
    await prepare_embedder(conn, runtime)
    return Ok(data=await embedder_status(conn, runtime))


@router.get("/summaries")
async def unsummarised(owner: Owner, conn: Transaction) -> Ok[Unsummarised]:
    return Ok(data=await summaries.unsummarised(conn, owner))


@router.post("/summaries")
async def write_summaries(owner: Owner, runtime: CurrentRuntime, conn: Transaction) -> Ok[Count]:
    """Has the chat model summarise the materials that were added before it was."""
    return Ok(data=Count(count=await summaries.request_all(conn, runtime, owner)))


@router.post("/samples")
async def samples(owner: Owner, runtime: CurrentRuntime) -> Ok[Samples]:
    """Adds a few notes in the reader's language. Asking again adds no second copy."""
    return Ok(data=await add_samples(runtime, owner, reader_language.get()))
