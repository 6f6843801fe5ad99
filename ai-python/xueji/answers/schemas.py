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


class Answer(Schema):
    id: UUID
    answer_status: Literal["ANSWERED", "REFUSED"]
    answer: str = Field(description="The parts as one text, with `[n]` citations. Empty when refused.")
    parts: list[AnswerPart]
    evidences: list[Evidence]
    refusal_reason: Localized | None
    nearest: list[NearMaterial] = Field(description="After a refusal, the materials that came closest.")
    mode: Literal["extractive", "model"]
    notice: Localized | None


class Query(Schema):
    """A question in the history. Its answer has the same id."""

    id: UUID
    question: str
    metadata_filter: MetadataFilter | None
    status: Literal["PENDING", "COMPLETED", "FAILED"]
    result: Answer | None = None
    error: Localized | None
    created_at: datetime
