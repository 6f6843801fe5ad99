"""An answer before it has an id: quoted lines with their citations, or a refusal with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from xueji.answers.lines import Line
from xueji.answers.schemas import AnswerBody, AnswerPart, NearMaterial
from xueji.library.evidence.retrieval import Hit
from xueji.library.schemas import Evidence
from xueji.runtime.messages import Message
from xueji.text.blocks import unmask

NEAREST_MATERIALS = 3

_PART_KINDS: dict[str, Literal["item", "code"]] = {"item": "item", "row": "item", "code": "code"}


@dataclass(frozen=True)
class Draft:
    body: AnswerBody
    evidences: list[Evidence] = field(default_factory=list)


def quoted(lines: Sequence[Line], hits: Sequence[Hit], notice: Message | None) -> Draft:
    scores = {hit.passage.place: hit.score for hit in hits}
    quotes = _joined(lines)
    parts = [
        AnswerPart(kind=_PART_KINDS.get(line.block.kind, "text"), text=line.text, citations=[number])
        for number, line in enumerate(quotes, 1)
    ]
    evidences = [
        line.passage.evidence(scores.get(line.passage.place, 0), (line.start, line.end)) for line in quotes
    ]
    return Draft(AnswerBody(answer_status="ANSWERED", parts=parts, notice=notice), evidences)


def refused(reason: Message, hits: Sequence[Hit] = (), notice: Message | None = None) -> Draft:
    best_of_each = {hit.passage.material_id: hit.passage for hit in reversed(hits)}
    nearest = [
        NearMaterial(material_id=passage.material_id, title=passage.title, section_name=passage.section_name)
        for passage in (hit.passage for hit in hits)
        if best_of_each[passage.material_id] is passage
    ]
    return Draft(
        AnswerBody(
            answer_status="REFUSED", refusal_reason=reason, nearest=nearest[:NEAREST_MATERIALS], notice=notice
        )
    )


def combined(each: Sequence[Draft], notice: Message | None) -> Draft:
    """The answers to several questions as one, with the citations numbered through."""
    parts: list[AnswerPart] = []
    evidences: list[Evidence] = []
    for draft in each:
        for part in draft.body.parts:
            parts.append(
                part.model_copy(update={"citations": [len(evidences) + own for own in part.citations]})
            )
        evidences += draft.evidences
    return Draft(
        AnswerBody(answer_status="ANSWERED", parts=parts, notice=notice or each[0].body.notice), evidences
    )


def _joined(lines: Sequence[Line]) -> list[Line]:
    """Sentences that follow each other in one block are one quote."""
    quotes: list[Line] = []
    for line in lines:
        last = quotes[-1] if quotes else None
        if last and last.block is line.block and not unmask(line.passage.masked[last.end : line.start]):
            quotes[-1] = replace(last, end=line.end)
        else:
            quotes.append(line)
    return quotes
