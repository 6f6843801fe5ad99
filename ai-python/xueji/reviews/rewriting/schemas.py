from typing import Literal
from uuid import UUID

from pydantic import Field

from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.generation.schemas import Instruction
from xueji.runtime.schemas import Localized, Schema

Freedom = Literal["source", "explained", "free"]


class RewriteRequest(Schema):
    instruction: Instruction
    freedom: Freedom = Field("source", description="The source only; with brief explanation; or its topic.")
    card_ids: list[UUID] | None = Field(
        None, min_length=1, max_length=10_000, description="Null for the deck."
    )


class Proposal(Schema):
    card_id: UUID
    before: CardContent
    after: CardContent | None = Field(description="Null if no rewrite of it passed the checks.")
    findings: list[Localized]


class Rewrite(Schema):
    id: UUID
    material_id: UUID
    request: RewriteRequest
    status: Literal["PENDING", "READY", "FAILED"]
    error: Localized | None
    proposals: list[Proposal]


class Acceptance(Schema):
    card_ids: list[UUID] | None = Field(None, max_length=10_000, description="Null for every proposal.")


class Applied(Schema):
    count: int
    changed_since_count: int = Field(
        description="Left alone, because they changed after the preview was made."
    )
