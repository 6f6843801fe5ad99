"""Stored answers. Whoever asked, a query or a turn, gives the answer its id."""

from collections.abc import Sequence
from uuid import UUID

from xueji.answers import store
from xueji.answers.drafts import Draft
from xueji.answers.schemas import Answer, AnswerPart
from xueji.library.evidence import citations
from xueji.runtime.database import Connection, Queryable

diagnostics = store.diagnostics


async def save(conn: Connection, owner: UUID, answer: UUID, draft: Draft) -> None:
    """A second save under one id changes nothing."""
    if await store.insert_answer(conn, owner, answer, draft.body, draft.reports):
        await citations.cite(conn, owner, answer, draft.evidences)


async def load(conn: Queryable, owner: UUID, ids: Sequence[UUID]) -> dict[UUID, Answer]:
    bodies = await store.answers(conn, owner, ids)
    cited = await citations.of_results(conn, owner, list(bodies))
    return {
        answer: Answer(
            **dict(body), id=answer, answer="\n".join(map(_line, body.parts)), evidences=cited[answer]
        )
        for answer, body in bodies.items()
    }


async def delete(conn: Connection, owner: UUID, ids: Sequence[UUID]) -> None:
    await store.delete_answers(conn, owner, ids)
    await citations.forget(conn, owner, ids)


def _line(part: AnswerPart) -> str:
    marks = "".join(f"[{number}]" for number in part.citations)
    return f"{'- ' if part.kind == 'item' else ''}{part.text} {marks}".rstrip()
