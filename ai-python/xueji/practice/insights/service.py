from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from uuid import UUID

from xueji.library.evidence import citations
from xueji.practice.insights.schemas import MissedPoint, TrainingInsights, WeakTopic
from xueji.practice.quizzes import store
from xueji.practice.quizzes.reading import Asked, asked_of
from xueji.runtime.database import Queryable
from xueji.text.terms import fold

RECENT_QUIZZES = 10
WEAK_BELOW = 70


async def training_insights(conn: Queryable, owner: UUID, most: int = 5) -> TrainingInsights:
    """Call it in a snapshot."""
    rows = await store.lately_closed(conn, owner, RECENT_QUIZZES)
    cited = await citations.of_results(conn, owner, store.results_of(rows, ()))
    asked = [one for row in rows if (one := asked_of(row, cited)).counts]
    return TrainingInsights(
        question_count=len(asked), weak_topics=_weak_topics(asked)[:most], missed_points=_missed(asked)[:most]
    )


def _weak_topics(asked: Sequence[Asked]) -> list[WeakTopic]:
    by_topic: defaultdict[str, list[Asked]] = defaultdict(list)
    for one in asked:
        by_topic[fold(one.question.topic)].append(one)
    topics = [
        WeakTopic(
            topic=its[0].question.topic, score=round(fmean(one.score for one in its)), question_count=len(its)
        )
        for its in by_topic.values()
    ]
    return sorted((topic for topic in topics if topic.score < WEAK_BELOW), key=lambda topic: topic.score)


def _missed(newest_first: Sequence[Asked]) -> list[MissedPoint]:
    """A point that was said the last time it came up is no longer one to train."""
    missed: dict[str, MissedPoint] = {}
    learnt: set[str] = set()
    for one in newest_first:
        for label, point in one.labelled_points:
            if label == "HIT":
                learnt.add(point.text)
            elif point.text in missed:
                missed[point.text].miss_count += 1
            elif point.text not in learnt:
                missed[point.text] = MissedPoint(
                    text=point.text,
                    question=one.question.text,
                    topic=one.question.topic,
                    miss_count=1,
                    quiz_id=one.row["quiz_id"],
                    evidence=point.evidence,
                )
    return sorted(missed.values(), key=lambda point: -point.miss_count)
