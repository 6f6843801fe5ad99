from dataclasses import dataclass
from datetime import datetime
from uuid import UUID


@dataclass(frozen=True)
class Exported:
    """A card on its way to the child process that writes the file."""

    id: UUID
    guid: str
    deck_title: str
    folder: str | None
    # Of a deck that came from Anki, its name there.
    anki_deck: str | None
    kind: str
    question: str
    answer: str
    hint: str
    beyond_source: list[str]
    # The place and the words of each evidence.
    sources: list[tuple[str, str]]
    is_suspended: bool
    due_at: datetime | None
    review_count: int
