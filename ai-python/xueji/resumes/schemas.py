from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from xueji.library.schemas import Evidence, Mode
from xueji.resumes.document import ResumeDocument
from xueji.runtime.messages import Language
from xueji.runtime.schemas import Localized, Name, Schema, Text

VersionOrigin = Literal["IMPORTED", "STARTED", "EDITED", "RESTORED"]


class ResumeVersionSummary(Schema):
    id: UUID
    resume_id: UUID
    number: int
    parent_id: UUID | None
    origin: VersionOrigin
    note: str
    # A tailored version branches off. It is not the resume's current one, and is no evidence.
    is_tailored: bool
    # The application that it was made for, and those that it was sent to.
    application_id: UUID | None
    sent_to: list[UUID]
    created_at: datetime


class ResumeVersion(ResumeVersionSummary):
    document: ResumeDocument


class ResumeSummary(Schema):
    id: UUID
    title: str
    status: Literal["PENDING", "READY", "FAILED"]
    error: Localized | None
    mode: Mode = Field(description="While `PENDING`, `model` means that only the model is waited for.")
    notice: Localized | None
    original_filename: str | None
    has_photo: bool
    version_id: UUID | None
    version_count: int
    created_at: datetime
    updated_at: datetime


class Resume(ResumeSummary):
    # That of the current version. It is empty until the resume is READY.
    document: ResumeDocument


class NewResume(Schema):
    title: Name
    language: Language


class ResumeTitle(Schema):
    title: Name


class NewResumeVersion(Schema):
    document: ResumeDocument
    base: UUID
    note: Text = Field("", max_length=300)
    application_id: UUID | None = None
    is_tailored: bool = False


class ResumeChange(Schema):
    """One difference between two versions. `before` is null for what was added, `after` for what went."""

    where: str
    field: str
    before: str | None
    after: str | None
    evidences: list[Evidence] = Field([], description="What a line that was tailored rests on.")


class TiedResumeVersion(ResumeVersionSummary):
    resume_title: str


class ApplicationResumes(Schema):
    sent: TiedResumeVersion | None
    # The latest that were made for the application, newest first.
    tailored: list[TiedResumeVersion]


class SentResumeVersion(Schema):
    version_id: UUID | None


class ExperienceLine(Schema):
    resume_id: UUID
    resume_title: str
    entry_id: str
    entry_title: str
    line_id: str
    text: str
