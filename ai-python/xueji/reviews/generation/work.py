"""What a run has made so far. It is stored after each node, so its fields are a stored format."""

from pydantic import BaseModel

from xueji.library.schemas import Evidence
from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.quoting.genres import Genre
from xueji.runtime.messages import Message


class Unit(BaseModel):
    """One thing to know. Every unit must end up in a card."""

    id: int = 0
    evidences: list[Evidence]
    # The material's own question that it answers, as it stands there.
    source_question: str = ""
    # The card that the rules make of it.
    quoted: CardContent | None = None

    @property
    def text(self) -> str:
        return "\n".join(evidence.quote for evidence in self.evidences)

    @property
    def place(self) -> str:
        return " › ".join(filter(None, [self.evidences[0].document_title, self.evidences[0].section_name]))


class Candidate(BaseModel):
    content: CardContent
    unit_ids: list[int]
    # None until it has been checked.
    findings: list[Message] | None = None


class Work(BaseModel):
    genre: Genre | None = None
    # The parts of the text to cover.
    spans: list[tuple[int, int]] = []
    units: list[Unit] = []
    unanswered: list[str] = []
    candidates: list[Candidate] = []
    lost_unit_ids: list[int] = []
    summary: str = ""
    summary_findings: list[Message] = []
    # Groups of places in `candidates`.
    merge_plan: list[list[int]] = []
    fingerprint: str = ""
    repairs: int = 0
    merge_rounds: int = 0
    feedback: list[str] = []
    # The user took the cards that passed, so the deck is not complete.
    is_partial: bool = False
    # Why there is nothing to make.
    skipped: Message | None = None

    @property
    def is_sound(self) -> bool:
        return not (self.lost_unit_ids or self.summary_findings or self.failed)

    @property
    def failed(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.findings]

    @property
    def passed(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if not candidate.findings]

    def units_of(self, candidate: Candidate) -> list[Unit]:
        return [self.units[number] for number in candidate.unit_ids]

    def candidate(self, content: CardContent, unit_ids: list[int]) -> Candidate:
        """Its evidence and its source questions come from its units, never from a model."""
        unit_ids = sorted(set(unit_ids))
        units = [self.units[number] for number in unit_ids]
        cited = {found.evidence_id: found for unit in units for found in unit.evidences}
        asked = [unit.source_question for unit in units if unit.source_question]
        grounds = {"evidences": list(cited.values()), "source_questions": list(dict.fromkeys(asked))}
        return Candidate(content=content.model_copy(update=grounds), unit_ids=unit_ids)
