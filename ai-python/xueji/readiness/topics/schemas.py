from typing import Literal
from uuid import UUID

from pydantic import Field

from xueji.runtime.schemas import Name, Schema, Text

Level = Literal["DONE", "RECALLED", "STUDIED", "MISSING"]
LinkKind = Literal["FOLDER", "REVIEW_FOLDER", "CARD"]


class TopicRecall(Schema):
    card_count: int
    reviewed_count: int
    needed_count: int = Field(description="How many must have been reviewed for it to count as recalled.")
    retrievability: float | None = Field(
        description="The mean of those that have been reviewed. One rated Again, today or last, counts as 0."
    )
    is_recalled: bool


class ResumeDeed(Schema):
    resume_id: UUID
    resume_title: str
    entry_title: str
    text: str


class NewTopicLink(Schema):
    topic: Name = Field(description="A requirement's name.")
    kind: LinkKind
    target: Text = Field(min_length=1, max_length=600, description="A library folder's path, or an id.")
    is_attached: bool = Field(True, description="False detaches it.")


class TopicLink(Schema):
    id: UUID
    kind: LinkKind
    target: str
    label: str
    is_attached: bool


class TopicTick(Schema):
    topic: Name
    is_met: bool | None = Field(description="Null takes the answer back.")


class TopicCard(Schema):
    id: UUID
    material_id: UUID
    deck_title: str
    question: str
    retrievability: float | None = Field(description="Null if it has never been reviewed.")
