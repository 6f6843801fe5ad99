from xueji.accounts.dependencies import Owner
from xueji.practice.judge.schemas import Dispute
from xueji.practice.quizzes import keeping, reading, service, sources
from xueji.practice.quizzes.schemas import NewQuiz, NewQuizTurn, Quiz, QuizHead
from xueji.runtime.database import snapshot, transaction
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, PathId, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/quizzes", "practice")


@router.post("")
async def start_quiz(owner: Owner, runtime: CurrentRuntime, new: NewQuiz) -> Ok[Quiz]:
    plan = await sources.plan_for(runtime, owner, new)
    async with transaction(runtime.db) as conn:
        return Ok(data=await service.start(conn, owner, plan))


@router.get("")
async def list_unfinished_quizzes(owner: Owner, conn: Transaction, paging: PageRequest) -> Ok[Page[QuizHead]]:
    """Finished ones are in the history."""
    return Ok(data=await service.unfinished(conn, owner, paging))


@router.get("/{id}")
async def get_quiz(owner: Owner, runtime: CurrentRuntime, quiz: PathId) -> Ok[Quiz]:
    async with snapshot(runtime.db) as conn:
        return Ok(data=await reading.get(conn, owner, quiz))


@router.delete("/{id}")
async def delete_quiz(owner: Owner, conn: Transaction, quiz: PathId) -> Ok[None]:
    await service.delete(conn, owner, quiz)
    return Ok(data=None)


@router.post("/{id}/turns")
async def take_quiz_turn(owner: Owner, conn: Transaction, quiz: PathId, turn: NewQuizTurn) -> Ok[Quiz]:
    """Answers the current question, asks the coach about it, skips it, or ends the quiz."""
    return Ok(data=await service.take_turn(conn, owner, quiz, turn))


@router.post("/{id}/retry")
async def retry_quiz(owner: Owner, conn: Transaction, quiz: PathId) -> Ok[Quiz]:
    return Ok(data=await service.retry(conn, owner, quiz))


@router.put("/{id}/questions/{position}/disputes")
async def dispute_quiz_mark(
    owner: Owner, conn: Transaction, quiz: PathId, position: int, dispute: Dispute
) -> Ok[Quiz]:
    return Ok(data=await service.dispute(conn, owner, quiz, position, dispute))


@router.post("/{id}/note")
async def save_quiz_note(owner: Owner, conn: Transaction, runtime: CurrentRuntime, quiz: PathId) -> Ok[Quiz]:
    return Ok(data=await keeping.save_note(conn, runtime, owner, quiz))


@router.post("/{id}/cards")
async def make_quiz_cards(owner: Owner, conn: Transaction, quiz: PathId) -> Ok[Quiz]:
    return Ok(data=await keeping.make_cards(conn, owner, quiz))
