"""A quiz as it stands, with its citations and disputes applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from uuid import UUID

from xueji.library.evidence import citations
from xueji.library.schemas import Evidence
from xueji.practice import citing
from xueji.practice.judge.schemas import Dispute, Judgement, PointLabel, PracticeQuestion, ScoringPoint
from xueji.practice.judge.scoring import disputed
from xueji.practice.quizzes import store
from xueji.practice.quizzes.schemas import CoachReply, Quiz, QuizQuestion, QuizTurn
from xueji.runtime.database import Queryable, Row

Cited = Mapping[UUID, Sequence[Evidence]]


@dataclass(frozen=True)
class Asked:
    row: Row
    question: PracticeQuestion
    judgement: Judgement | None
    turns: list[Row]

    @property
    def score(self) -> int:
        return self.judgement.score if self.judgement else 0

    @property
    def answers(self) -> list[Row]:
        return [turn for turn in self.turns if turn["score"] is not None]

    @property
    def labelled_points(self) -> list[tuple[PointLabel, ScoringPoint]]:
        """Of a question that was skipped, every point is missed."""
        if self.judgement:
            return [(point.label, point) for point in self.judgement.points]
        return [("MISSED", point) for point in self.question.points]

    @property
    def counts(self) -> bool:
        """One that was open and unanswered when the quiz was ended does not."""
        return self.row["outcome"] is not None and bool(self.row["outcome"] != "ENDED" or self.judgement)


def disputes_of(row: Row) -> list[Dispute]:
    return [Dispute(**dispute) for dispute in row["disputes"]]


def asked_of(row: Row, cited: Cited, turns: Sequence[Row] = ()) -> Asked:
    judged = row["judgement"] and citing.restored(Judgement, row["judgement"], cited[row["judgement_id"]])
    return Asked(
        row,
        citing.restored(PracticeQuestion, row["question"], cited[row["id"]]),
        disputed(judged, disputes_of(row)) if judged else None,
        [turn for turn in turns if turn["position"] == row["position"]],
    )


async def questions(conn: Queryable, owner: UUID, quiz: UUID) -> list[Asked]:
    return (await _with_citations(conn, owner, quiz))[0]


async def _with_citations(conn: Queryable, owner: UUID, quiz: UUID) -> tuple[list[Asked], Cited]:
    rows, turns = await store.questions(conn, owner, quiz), await store.turns(conn, owner, quiz)
    cited = await citations.of_results(conn, owner, store.results_of(rows, turns))
    return [asked_of(row, cited, turns) for row in rows], cited


async def get(conn: Queryable, owner: UUID, quiz: UUID) -> Quiz:
    """Call it in a snapshot, or with the quiz held."""
    row = await store.get(conn, owner, quiz)
    asked, cited = await _with_citations(conn, owner, quiz)
    counted = [one for one in asked if one.counts]
    reached = counted if row["status"] == "FINISHED" else asked[: row["position"] + 1]
    firsts = [one.answers[0]["score"] if len(one.answers) > 1 else one.score for one in counted]
    return Quiz(
        **row,
        next_turn=sum(len(one.turns) for one in asked),
        questions=[_shown(one, cited) for one in reached],
        score=round(fmean(one.score for one in counted)) if counted else None,
        first_score=round(fmean(firsts)) if counted else None,
        is_estimate=any(one.judgement and one.judgement.mode != "model" and one.score for one in counted),
    )


def _shown(asked: Asked, cited: Cited) -> QuizQuestion:
    row, question = asked.row, asked.question
    return QuizQuestion(
        position=row["position"],
        text=question.text,
        topic=question.topic,
        point_count=len(question.points),
        key=question.model_copy(update={"context": []}) if row["outcome"] else None,
        turns=[
            QuizTurn(
                **{
                    **turn,
                    "reply": turn["reply"] and citing.restored(CoachReply, turn["reply"], cited[turn["id"]]),
                }
            )
            for turn in asked.turns
        ],
        judgement=asked.judgement,
        outcome=row["outcome"],
        card_id=row["card_id"],
    )
