from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID, uuid4

from pydantic import Field, StringConstraints

from xueji.library.schemas import Mode
from xueji.runtime.schemas import Localized, Name, Schema, Text

MOST_REQUIREMENTS, MOST_DUTIES, MOST_AT_ONCE = 200, 50, 200
FACT_CHARACTERS, QUOTE_CHARACTERS = 300, 1_000

PostingStatus = Literal["PENDING", "READY", "FAILED"]
RequirementKind = Literal["SKILL", "EXPERIENCE", "EDUCATION", "SOFT"]

Fact = Annotated[Text, StringConstraints(max_length=FACT_CHARACTERS)]
Quote = Annotated[Text, StringConstraints(max_length=QUOTE_CHARACTERS)]


class Requirement(Schema):
    id: UUID = Field(default_factory=uuid4)
    name: str = Field(description="The skill's usual name, in the posting's language.")
    mention: str = Field(description="Its words in the posting.")
    quote: str = Field(description="The line that asks for it. Empty if the user added it with none.")
    kind: RequirementKind = Field(description="`EXPERIENCE` is years or seniority.")
    is_required: bool
    group: int = Field(description="Alternatives share one. Every other row has its own.")


class PostingAnalysis(Schema):
    """What the posting does not say is empty."""

    title: str
    company: str
    place: str
    salary: str
    duties: list[str]
    requirements: list[Requirement]


class Posting(PostingAnalysis):
    id: UUID
    status: PostingStatus = Field(description="One in which nothing was found is `FAILED`, never `READY`.")
    url: str | None
    filename: str | None
    mode: Mode = Field(description="While `PENDING`, `model` means that only the model is waited for.")
    is_corrected: bool
    notice: Localized | None
    error: Localized | None
    created_at: datetime


class WholePosting(Posting):
    text: str


class AddedPosting(Posting):
    is_duplicate: bool = Field(description="It was there already, and this is the earlier one.")


class NewPosting(Schema):
    text: Text


class NewPostings(Schema):
    texts: list[Text] = Field([], max_length=MOST_AT_ONCE)
    urls: list[Text] = Field([], max_length=MOST_AT_ONCE)


class RequirementCorrection(Schema):
    id: UUID | None = Field(None, description="None for a new row.")
    name: Name
    quote: Quote = ""
    kind: RequirementKind = "SKILL"
    is_required: bool = True
    group: int | None = Field(None, description="Rows with the same number are alternatives.")


class PostingCorrection(Schema):
    """What is left out stays as it is."""

    title: Fact | None = None
    company: Fact | None = None
    place: Fact | None = None
    salary: Fact | None = None
    duties: list[Quote] | None = Field(None, max_length=MOST_DUTIES)
    requirements: list[RequirementCorrection] | None = Field(None, max_length=MOST_REQUIREMENTS)


class PostingSelection(Schema):
    posting_ids: list[UUID] = Field(max_length=1_000)
