"""Holds each sentence of an answer against the notes, by rule."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from xueji.library.evidence.passages import evidence_id
from xueji.library.schemas import Evidence
from xueji.practice.judge.likeness import Likeness
from xueji.practice.judge.reversals import reverses
from xueji.practice.judge.schemas import AnswerWords, ClaimLabel, MarkedClaim, PracticeQuestion
from xueji.practice.judge.utterances import sentences_of
from xueji.runtime.messages import Message
from xueji.text.facts import is_negated, missing_names, missing_numbers, shared_wording
from xueji.text.names import names
from xueji.text.numbers import numbers

SUPPORTING_WORDING = 0.6
SUPPORTING_CREDIT = 0.75
INFERRING_CREDIT = 0.5
# Only between clauses this alike does one "not", figure or name surely change what is said.
SAME_STATEMENT = 0.7
SAME_SUBJECT = 0.4
SAME_BUT_FOR_A_NAME = 0.6
# A smaller number with no unit mostly counts the answer's own points.
SMALLEST_FIGURE = 10
MOST_LINES = 300

_NOT = re.compile(
    r"\b(?:do(?:es)? |can ?)?(?:not|never|no)\b|(?:\bdo(?:es)?|\bca|\bwo)?n['’]t\b|不|没有?", re.IGNORECASE
)
_CLAUSE = re.compile(r"[,;，；]|\b(?:but|whereas|while)\b")
# These are written like names, and used like ordinary words.
_EVERYDAY = re.compile(r"(?:AI|API|CPU|DB|GPU|HTTPS?|IO|ID|IP|JSON|OK|OS|QPS|RAM|SQL|SSD|UI|URL|VM)s?")
_INITIAL = re.compile(r"(?<![a-z\d])[a-z\d]")
# The figures and names of an example are the speaker's own to choose.
_SUPPOSES = re.compile(
    r"\b(?:for (?:example|instance)|e\.g|suppose|say)\b|比如|例如|假设|举个?例", re.IGNORECASE
)


@dataclass(frozen=True)
class NoteLine:
    text: str
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Notes:
    question: PracticeQuestion
    # Passages of the user's other notes.
    others: Sequence[Evidence] = ()
    # Names of the answer that the user's other notes have, in whatever sentence.
    names_elsewhere: Collection[str] = ()

    @cached_property
    def lines(self) -> list[NoteLine]:
        own = [NoteLine(point.text, point.evidence) for point in self.question.points]
        around = [
            NoteLine(one.text, _narrowed(evidence, one.text))
            for evidence in (*self.others, *self.question.context)
            for one in sentences_of(evidence.quote)
        ]
        return [*own, *around][:MOST_LINES]

    @cached_property
    def text(self) -> str:
        cited = (*self.question.context, *self.others)
        passages = (f"{one.document_title}\n{one.section_name}\n{one.quote}" for one in cited)
        return "\n".join([self.question.text, self.question.reference, *passages])

    def nearest(self, claim: str) -> NoteLine:
        return max(
            self.lines,
            key=lambda line: shared_wording(claim, line.text) + shared_wording(line.text, claim) / 2,
        )

    def say_the_reverse(self, claim: str, line: NoteLine) -> bool:
        """Notes may say a thing of both sides, so another line with all the claim's words clears it."""
        return reverses(claim, line.text) and all(
            reverses(claim, other.text) for other in self.lines if shared_wording(claim, other.text) == 1
        )

    def lack(self, claim: str) -> list[str]:
        """Its specific figures and names that the notes do not have."""
        claim = _SUPPOSES.split(claim)[0]
        line = self.nearest(claim).text
        is_restated = shared_wording(claim, line) >= SAME_SUBJECT
        figures = missing_numbers(claim, self.text) if numbers(claim) else []
        if not (is_restated and missing_numbers(line, f"{claim}\n{self.question.text}")):
            specific = {number.written for number in numbers(claim) if _is_figure(number.value, number.unit)}
            figures = [figure for figure in figures if figure in specific]
        # A bare reference cannot name all that is true, so there a name must take the place of its own.
        if not self.question.context and not (
            is_restated and _names_missing(line, claim + self.question.text)
        ):
            return figures
        is_swapped = _are_alike(claim, line, SAME_BUT_FOR_A_NAME) and _names_missing(line, claim)
        unknown = _names_missing(claim, self.text) if is_swapped else self.strange_names(claim)
        return list(dict.fromkeys([*figures, *unknown]))

    def strange_names(self, claim: str) -> list[str]:
        return [
            name
            for name in _names_missing(claim, self.text)
            if not (name in self.names_elsewhere or _EVERYDAY.fullmatch(name))
        ]


def _is_figure(value: object, unit: str | None) -> bool:
    return unit is not None or value not in range(SMALLEST_FIGURE + 1)


def _names_missing(claim: str, source: str) -> list[str]:
    """In Chinese, a lower-case English word such as "key" is an ordinary one. "L4" is short for "layer 4"."""
    missing = missing_names(claim, source, doubtful=False) if names(claim, doubtful=False) else []
    initials = "".join(_INITIAL.findall(source.lower())).upper() if missing else ""
    return [name for name in missing if len(name) > 1 and not name.islower() and name not in initials]


def _narrowed(evidence: Evidence, sentence: str) -> Evidence:
    at = evidence.snippet.find(sentence)
    if at < 0:
        return evidence
    start, end = evidence.start + at, evidence.start + at + len(sentence)
    identity = evidence_id(evidence.material_id, evidence.version, start, end)
    return evidence.model_copy(
        update={"evidence_id": identity, "start": start, "end": end, "snippet": sentence, "quote": sentence}
    )


def contradicts(claim: str, line: str) -> bool:
    """A clause that is nearly the notes' own, but for a negation or the value of a figure."""
    theirs = _CLAUSE.split(line)[:20]
    for clause in _CLAUSE.split(claim)[:20]:
        alike = [other for other in theirs if _are_alike(_NOT.sub("", clause), _NOT.sub("", other))]
        if alike and all(_differ(clause, other) for other in alike):
            return True
    return False


def _are_alike(one: str, other: str, least: float = SAME_STATEMENT) -> bool:
    return min(shared_wording(one, other), shared_wording(other, one)) >= least


def _differ(clause: str, other: str) -> bool:
    is_changed = missing_numbers(clause, other) and missing_numbers(other, clause)
    return bool(is_changed) or is_negated(clause) != is_negated(other)


def replaces_a_fact(claim: str, line: str) -> bool:
    """Each has a figure, or each a name, that the other lacks."""
    return any(missing(claim, line) and missing(line, claim) for missing in (missing_numbers, _names_missing))


def marked(claim: AnswerWords, notes: Notes, likeness: Likeness) -> MarkedClaim:
    def mark(label: ClaimLabel, line: NoteLine | None = None, reason: Message | None = None) -> MarkedClaim:
        return MarkedClaim(
            **dict(claim), label=label, evidence=line.evidence if line else None, reason=reason
        )

    nearest = notes.nearest(claim.text)
    if contradicts(claim.text, nearest.text) or notes.say_the_reverse(claim.text, nearest):
        return mark("FABRICATED", nearest, says_otherwise(nearest.text))
    if lacking := notes.lack(claim.text):
        is_near = shared_wording(claim.text, nearest.text) >= SAME_SUBJECT
        return mark("FABRICATED", nearest if is_near else None, lacks(lacking))
    # That some other note has a name saves it from being invented, and does not bear out what is said of it.
    if any(name in notes.names_elsewhere for name in _names_missing(claim.text, notes.text)):
        return mark("UNVERIFIED")
    # Against one line or the points, since any sentence on the topic has its words somewhere in the notes.
    points = notes.lines[: len(notes.question.points)]
    together = "\n".join(line.text for line in (nearest, *points))
    if likeness.wording(claim.text, together) >= SUPPORTING_WORDING:
        return mark("SUPPORTED", nearest)
    credit, place = max((likeness.credit(line.text, claim.text), at) for at, line in enumerate(points))
    if credit >= INFERRING_CREDIT:
        return mark("SUPPORTED" if credit >= SUPPORTING_CREDIT else "INFERRED", points[place])
    return mark("UNVERIFIED")


def says_otherwise(line: str) -> Message:
    return Message(f"The notes say: “{line}”", f"笔记中写的是：“{line}”")


def lacks(facts: Sequence[str]) -> Message:
    return Message(f"The notes do not have: {', '.join(facts)}.", f"笔记中没有：{'、'.join(facts)}。")
