from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import ConfigDict, Field

from xueji.library.schemas import MaterialIds
from xueji.runtime.schemas import Localized, Schema

ExportFormat = Literal["apkg", "csv"]
ImportStatus = Literal["PENDING", "IMPORTING", "INDEXING", "DONE", "FAILED"]
Omission = Literal["MEDIA", "MEDIA_ONLY", "EMPTY", "UNREADABLE", "EDITED_HERE", "DELETED_HERE"]


class CardExport(Schema):
    """With neither a folder nor decks, every card."""

    # A misspelt key would otherwise export everything without a word.
    model_config = ConfigDict(extra="forbid")

    format: ExportFormat
    folder_id: UUID | None = None
    material_ids: MaterialIds | None = None


class ImportedDeck(Schema):
    material_id: UUID
    title: str
    card_count: int = Field(description="Of this file's cards.")


class LeftOut(Schema):
    reason: Omission
    count: int = Field(description="Of cards.")
    message: Localized


class AnkiImport(Schema):
    id: UUID
    filename: str
    status: ImportStatus = Field(
        description="Poll until DONE or FAILED. While INDEXING, the cards are in and wait for their evidence."
    )
    error: Localized | None = Field(description="Why it failed. To retry, send the file again.")
    card_count: int = Field(description="Usable cards in the file. 0 until it has been read.")
    done_count: int = Field(description="Those of them that have been dealt with.")
    added_count: int
    updated_count: int = Field(description="Cards that were here already, and whose wording changed.")
    review_count: int = Field(description="Reviews that were not here before.")
    decks: list[ImportedDeck] = Field(description="Cards that Xueji exported stay in their own decks.")
    left_out: list[LeftOut]
    created_at: datetime
