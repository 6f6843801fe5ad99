from xueji.accounts.dependencies import Owner
from xueji.answers.explanations import service
from xueji.answers.schemas import Explanation, ExplanationRequest
from xueji.runtime.http.dependencies import CurrentRuntime, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok

router = api_router("/api/rag/explanations", "answers")


@router.post("")
async def explain(
    owner: Owner, runtime: CurrentRuntime, conn: Transaction, asked: ExplanationRequest
) -> Ok[Explanation]:
    """From the model's general knowledge. Nothing of the user's materials is sent, cited or checked."""
    return Ok(data=await service.request(conn, runtime, owner, asked.question))


@router.post("/find")
async def find_explanation(
    owner: Owner, conn: Transaction, asked: ExplanationRequest
) -> Ok[Explanation | None]:
    """The one that was asked for earlier, if any. It calls no model."""
    return Ok(data=await service.of_question(conn, owner, asked.question))


@router.get("/{id}")
async def get_explanation(owner: Owner, conn: Transaction, explanation: PathId) -> Ok[Explanation]:
    return Ok(data=await service.get(conn, owner, explanation))


@router.post("/{id}/save")
async def save_explanation(owner: Owner, runtime: CurrentRuntime, explanation: PathId) -> Ok[Explanation]:
    return Ok(data=await service.save_as_note(runtime, owner, explanation))
