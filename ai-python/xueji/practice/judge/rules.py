"""Labels an answer with no model. These are pure functions, which are given the vectors that they need."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean

from xueji.practice.judge import claims, depth
from xueji.practice.judge.claims import Notes
from xueji.practice.judge.likeness import Likeness
from xueji.practice.judge.reversals import reverses
from xueji.practice.judge.schemas import (
    AnswerWords,
    MarkedAspect,
    MarkedClaim,
    MarkedPoint,
    Marks,
    PointLabel,
    PracticeQuestion,
    ScoringPoint,
    Void,
)
from xueji.practice.judge.utterances import is_echo, sentences_of, words
from xueji.text.facts import shared_wording
from xueji.text.terms import size

SHOWN_AS_HIT, SHOWN_AS_PARTIAL = 0.7, 0.35
# What a point keeps of its credit when the words that earn it get a fact wrong.
KEPT_IF_WRONG = 0.3
# Of an item's label. Naming it earns part of the point, and most of it where names are what is asked for.
NAMED = 0.6
# Of the words that earn about as much, the fewest are shown.
AS_GOOD = 0.9
ON_TOPIC_WORDING, ON_TOPIC_CLOSENESS = 0.3, 0.22
# These bound the work on a very long answer. The sentences most like the reference are kept.
MOST_SENTENCES = 60
MOST_EMBEDDED = 40
CLAUSE_TOKENS = 3

_WANTS_NAMES = re.compile(
    r"(?:哪些|哪几|几种|做什么|\b(?:which|what are|types|kinds|list|name)\b)(?!.{0,40}(?:区别|不同|differ))",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[^\s,;，；][^,;，；]*")


@dataclass(frozen=True)
class Attempt:
    question: PracticeQuestion
    answer: str

    @cached_property
    def sentences(self) -> list[AnswerWords]:
        return self._most_telling(
            [
                one
                for one in sentences_of(self.answer)[: MOST_SENTENCES * 10]
                if not is_echo(one.text, self.question)
            ],
            MOST_SENTENCES,
        )

    @cached_property
    def pieces(self) -> list[AnswerWords]:
        """What may earn a point: a sentence, a clause of one, or two in a row. The shortest comes first."""
        clauses = [
            words(self.answer, one.start + clause.start(), one.start + clause.end())
            for one in (self.sentences if len(self.question.points) > 1 else ())
            for clause in _CLAUSE.finditer(one.text)
            if size(clause[0]) >= CLAUSE_TOKENS and clause[0] != one.text
        ]
        pairs = [
            words(self.answer, one.start, following.end)
            for one, following in pairwise(self.sentences)
            if following.start - one.end < 10
        ]
        spare = max(0, MOST_EMBEDDED - len(self.sentences))
        return sorted(
            [*self.sentences, *self._most_telling([*clauses, *pairs], spare)], key=lambda one: len(one.text)
        )

    @property
    def texts(self) -> list[str]:
        """Those that need vectors."""
        given = [self.question.text, *(point.text for point in self.question.points)]
        cues = [point.cue for point in self.question.points if point.cue]
        return list(dict.fromkeys([*given, *cues, *(piece.text for piece in self.pieces)]))

    def _most_telling(self, pieces: list[AnswerWords], most: int) -> list[AnswerWords]:
        if len(pieces) <= most:
            return pieces
        wanted = Likeness(self.question.text)
        kept = sorted(pieces, key=lambda one: -wanted.wording(one.text, self.question.reference))[:most]
        return sorted(kept, key=lambda one: one.start)


def unmarked(question: PracticeQuestion, answer: str, void: Void) -> Marks:
    return Marks(
        answer=answer,
        points=[MarkedPoint(**dict(point), label="MISSED", credit=0) for point in question.points],
        claims=[],
        aspects=[MarkedAspect(aspect=aspect, is_met=False) for aspect in question.aspects],
        void=void,
    )


def marks_of(attempt: Attempt, notes: Notes, likeness: Likeness) -> Marks:
    question = attempt.question
    if not attempt.sentences:
        return unmarked(question, attempt.answer, "REPEATS")
    said = [claims.marked(sentence, notes, likeness) for sentence in attempt.sentences]
    points = _points(attempt, said, likeness)
    if all(point.label == "MISSED" for point in points) and not is_on_topic(attempt, notes, likeness):
        return unmarked(question, attempt.answer, "IRRELEVANT")
    coverage = fmean([point.credit for point in points], [point.weight for point in points])
    earning = [point.earned_by for point in points if point.earned_by]
    telling = [
        sentence
        for sentence, claim in zip(attempt.sentences, said, strict=True)
        if claim.label in ("SUPPORTED", "INFERRED")
        or (claim.label == "UNVERIFIED" and any(claim.start <= one.start < claim.end for one in earning))
    ]
    aspects = [depth.marked(aspect, telling, coverage) for aspect in question.aspects]
    return Marks(answer=attempt.answer, points=points, claims=said, aspects=aspects)


def is_on_topic(attempt: Attempt, notes: Notes, likeness: Likeness) -> bool:
    """A wrong answer is on the topic too."""
    given = [attempt.question.text, *(point.text for point in attempt.question.points)]
    for sentence in attempt.sentences:
        closeness = [likeness.closeness(sentence.text, text) or 0 for text in given]
        wording = shared_wording(sentence.text, notes.text if not likeness.vectors else "\n".join(given))
        if wording >= ON_TOPIC_WORDING or max(closeness) >= ON_TOPIC_CLOSENESS:
            return True
    return False


def _points(attempt: Attempt, said: Sequence[MarkedClaim], likeness: Likeness) -> list[MarkedPoint]:
    by_point = [_credits(point, attempt, said, likeness) for point in attempt.question.points]
    best_uses = [max(of_piece) for of_piece in zip(*by_point, strict=True)]
    points = []
    for point, own in zip(attempt.question.points, by_point, strict=True):
        # The points of one answer resemble each other, so words that plainly say one lend little to another.
        fair = [
            credit * credit / best if credit < SHOWN_AS_HIT <= best else credit
            for credit, best in zip(own, best_uses, strict=True)
        ]
        credit = max(fair)
        label = _shown_as(credit)
        shortest = next(place for place, earned in enumerate(fair) if earned >= credit * AS_GOOD)
        earned_by = None if label == "MISSED" else attempt.pieces[shortest]
        points.append(MarkedPoint(**dict(point), label=label, credit=round(credit, 3), earned_by=earned_by))
    return points


def _shown_as(credit: float) -> PointLabel:
    return "HIT" if credit >= SHOWN_AS_HIT else "PARTIAL" if credit >= SHOWN_AS_PARTIAL else "MISSED"


def _credits(
    point: ScoringPoint, attempt: Attempt, said: Sequence[MarkedClaim], likeness: Likeness
) -> list[float]:
    """What each piece of the answer would earn."""
    # An invented aside costs fidelity. Only a wrong statement of the point itself costs the point.
    wrong = [
        claim
        for claim in said
        if claim.label == "FABRICATED"
        and any(
            errs(claim.text, point.text) for errs in (claims.contradicts, claims.replaces_a_fact, reverses)
        )
    ]
    has_own_name = bool(point.cue) and shared_wording(point.cue, attempt.question.text) < 1
    for_naming = SHOWN_AS_HIT if _WANTS_NAMES.search(attempt.question.text) else SHOWN_AS_PARTIAL

    def credit_of(piece: AnswerWords) -> float:
        is_wrong = any(claim.start < piece.end and piece.start < claim.end for claim in wrong)
        is_named = has_own_name and likeness.credit(point.cue, piece.text) >= NAMED
        credit = max(likeness.credit(point.text, piece.text), for_naming * is_named)
        return credit * (KEPT_IF_WRONG if is_wrong else 1)

    return list(map(credit_of, attempt.pieces))
