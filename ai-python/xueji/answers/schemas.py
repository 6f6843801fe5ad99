from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from xueji.library.schemas import Evidence, MetadataFilter
from xueji.runtime.schemas import Localized, Schema


class AnswerPart(Schema):
    kind: Literal["text", "item", "code"]
    text: str = Field(description="Plain text, never markup.")
    citations: list[int] = Field(description="Positions in `evidences`, from 1.")


class NearMaterial(Schema):
    material_id: UUID
    title: str
    section_name: str


class AnswerBody(Schema):
    """What is stored of an answer, so a new field needs a default."""

    answer_status: Literal["ANSWERED", "REFUSED"]
    parts: list[AnswerPart] = []
    refusal_reason: Localized | None = None
    nearest: list[NearMaterial] = Field([], description="After a refusal, the materials that came closest.")
    mode: Literal["extractive", "model"] = "extractive"
    notice: Localized | None = None


class Answer(AnswerBody):
    id: UUID
    answer: str = Field(description="The parts as one text, with `[n]` citations. Empty when refused.")
    evidences: list[Evidence]


class Query(Schema):
    """A question in the history. Its answer has the same id."""

    id: UUID
    question: str
    metadata_filter: MetadataFilter | None
    status: Literal["PENDING", "COMPLETED", "FAILED"]
    result: Answer | None = None
    error: Localized | None
    created_at: datetime
