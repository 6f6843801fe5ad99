from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, ConfigDict, Field

from xueji.inference.schemas import EmbedderStatus
from xueji.library.paths import clean_path
from xueji.parsing.formats import Format
from xueji.runtime import limits
from xueji.runtime.schemas import Localized, Many, Name, Schema, Text
from xueji.text.blocks import BlockKind, Role
from xueji.text.locations import LOCATION_FIELDS, Location, Track

Kind = Literal["STUDY", "WORK"]
Origin = Literal["UPLOADED", "WRITTEN", "LINKED", "SAMPLE", "IMPORTED", "CONFIRMED", "GENERATED"]
# Whether words are the source's own, or a model's.
Mode = Literal["extractive", "model"]
# Who reads pictures and speech: models on this machine, or DashScope's.
Precision = Literal["LOCAL", "HIGH"]
Status = Literal["PENDING", "PARSING", "READY", "PARTIAL", "FAILED", "REINDEXING"]

# Names joined by "/". The empty path is the top of the library.
LibraryPath = Annotated[Text, AfterValidator(clean_path)]
MaterialIds = Annotated[list[UUID], Field(max_length=10_000)]
Question = Annotated[Text, Field(max_length=limits.QUESTION_CHARACTERS, pattern=r"\S")]


class Progress(Schema):
    """Pages while READING, bytes of the SPEECH_MODEL, seconds of a recording, and passages while EMBEDDING.

    `total` is 0 when there is nothing to count.
    """

    stage: Literal["QUEUED", "READING", "SPEECH_MODEL", "TRANSCRIBING", "SLIDES", "EMBEDDING"]
    done: int = 0
    total: int = 0


class Material(Schema):
    id: UUID
    title: str
    kind: Kind
    origin: Origin
    format: Format
    precision: Precision
    folder: str
    original_filename: str | None
    source_url: str | None = Field(description="The link that it was fetched from.")
    source_notice: Localized | None = Field(description="What that site held back.")
    subtitle_name: str | None = Field(description="The subtitle file that is paired with a recording.")
    status: Status
    error: Localized | None = Field(description="Why it failed, or what is missing. Reindex is the retry.")
    progress: Progress | None = Field(None, description="Null when there is no work left to do.")
    version: int | None = Field(description="The version that is searched. Null until the first is read.")
    newest_version: int = Field(description="The one added last. After a save, it is the next `baseVersion`.")
    summary: str
    summary_mode: Mode
    chunk_count: int
    page_count: int | None
    size: int
    created_at: datetime
    updated_at: datetime


class NewText(Schema):
    title: Name
    content: Text = Field(description="Read as Markdown.")
    kind: Kind = "STUDY"
    folder: LibraryPath = ""


class TextEdit(Schema):
    content: Text
    base_version: int | None = Field(None, description="The save is refused if a newer version exists.")


class MaterialChange(Schema):
    title: Name | None = None
    kind: Kind | None = None
    folder: LibraryPath | None = None


class Reindexing(Schema):
    precision: Precision | None = Field(None, description="By default, what it was last read with.")


class Selection(Schema):
    material_ids: MaterialIds


class BulkChange(Selection):
    kind: Kind | None = None
    folder: LibraryPath | None = None


class Folder(Schema):
    path: str
    material_count: int = Field(description="With those in its sub-folders.")


class FolderChange(Schema):
    path: LibraryPath = Field(min_length=1)
    new_path: LibraryPath | None = None
    kind: Kind | None = None


class Version(Schema):
    number: int
    size: int
    created_at: datetime


class Located(Schema):
    """Each field is null where it does not apply."""

    page: int | None = None
    slide: int | None = None
    sheet_name: str | None = None
    cell_range: str | None = None
    start_time: float | None = Field(None, description="In seconds. The start of the first cue.")
    end_time: float | None = None
    track: Track | None = Field(None, description="Whether timed text was said, or shown in a key frame.")

    @property
    def location(self) -> Location:
        return Location(**{name: getattr(self, name) for name in LOCATION_FIELDS})


class Section(Schema):
    title: str
    level: int
    start: int
    end: int = Field(description="After its sub-sections.")
    page: int | None
    summary: str
    summary_mode: Mode = "extractive"


class PageSpan(Schema):
    page: int
    start: int
    end: int


class BlockSpan(Located):
    kind: BlockKind
    start: int
    end: int
    level: int = Field(description="A heading's rank or an item's depth, from 1; 1 for a table's header row.")
    role: Role | None = Field(
        None, description="A speaker's note or a footnote, or text read from a picture."
    )


class PictureAt(Schema):
    name: str
    at: int = Field(description="It stands before the first block that starts here or later.")
    slide: int | None


class Preview(Schema):
    content: str = Field(description="The canonical text. Offsets count its Unicode code points.")
    format: Format
    version: int
    sections: list[Section]
    pages: list[PageSpan]
    blocks: list[BlockSpan] = Field(description="Empty for the formats that are shown as they are written.")
    pictures: list[PictureAt]


class LinkTarget(Schema):
    material_id: UUID
    title: str
    format: Format
    start: int | None = Field(None, description="With `end`, the section or block that the link names.")
    end: int | None = None


class Overview(Schema):
    material_count: int
    chunk_count: int
    pending_count: int = Field(description="Materials with parsing or embedding still to do.")
    reading_count: int = Field(description="Those of them that cannot be searched by words yet.")
    failed_count: int
    embedder: EmbedderStatus


class Formats(Schema):
    """File endings, with their dots and in lower case."""

    materials: list[str]
    attachments: list[str]
    max_bytes: int
    recordings: list[str] = Field(description="Those of `materials` that are audio or video.")
    max_recording_bytes: int
    chunk_bytes: int = Field(description="A larger file is best sent in chunks.")
    offers_high_precision: bool = Field(description="Whether there is a DashScope key, which `HIGH` needs.")


class FileEntry(Schema):
    path: Text = Field(description="Starts with `root`. The plan spells it the same way.")
    sha256: Text


class Manifest(Schema):
    root: LibraryPath = Field(min_length=1, description="The name of the folder that was added.")
    files: Many[FileEntry] = Field(description="Every material and image in it.")
    unreadable: Many[Text] = Field([], description="Files and folders in it that could not be read.")


class RemovedFile(Schema):
    material_id: UUID
    title: str
    path: str


class FailedFile(Schema):
    path: str
    reason: Localized


class SyncPlan(Schema):
    added: list[str] = Field(description="Upload these as materials, each with its `path`.")
    changed: list[str] = Field(description="Upload these too. Each becomes a new version.")
    attachments: list[str] = Field(description="Upload these as attachments.")
    moved: list[str] = Field(description="Already applied.")
    unchanged_count: int
    removed: list[RemovedFile] = Field(description="Gone from the folder. Kept until the user deletes them.")
    failed: list[FailedFile] = Field([], description="Cannot be added, or are unchanged since they failed.")
    empty_count: int = Field(0, description="New files with nothing in them, which are skipped.")


class Unsummarised(Schema):
    material_count: int = Field(description="Those whose summaries no model has written or is about to.")
    tokens: int = Field(description="An estimate of what writing them would send.")


class Samples(Schema):
    materials: list[Material]
    questions: list[str]


class MetadataFilter(Schema):
    # A misspelt key would otherwise widen the scope without a word.
    model_config = ConfigDict(extra="forbid")

    material_ids: MaterialIds | None = None
    kind: Kind | None = None
    format: Format | None = None
    folder: LibraryPath | None = Field(None, description="With its sub-folders.")
    section: Text | None = Field(None, description="Part of any heading above the passage.")


class SearchRequest(Schema):
    question: Question
    top_k: int = Field(10, ge=1, le=100)
    metadata_filter: MetadataFilter | None = None


class Evidence(Located):
    evidence_id: str
    material_id: UUID
    document_title: str
    section_name: str
    version: int = Field(description="The version that the offsets refer to.")
    snippet: str = Field(description="Exactly `content[start:end]`, unless the evidence is stale.")
    quote: str = Field(description="The snippet without its markup, for display.")
    start: int
    end: int
    score: float
    generated: bool = Field(False, description="A model wrote the material. It is not the user's own.")
    stale: bool = Field(False, description="The material was deleted, or no longer holds these words.")


class SearchResult(Schema):
    evidences: list[Evidence]
    notice: Localized | None
