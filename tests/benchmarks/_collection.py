"""A large collection of cards with a year of history, written straight into the database."""

from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from xueji.reviews.study.scheduling import Schedule, Scheduler
from xueji.reviews.study.schemas import ReviewSettings
from xueji.runtime.database import connect

STUDIED_SHARE = 0.7
# Cards share these, since simulating each card's own would take minutes.
HISTORIES = 1000
# Past a note's first heading. Offset 0 is in no passage, and a card that cites it is about no topic.
CITED_AT = 10
RATING_WEIGHTS = (10, 10, 72, 8)
WORDS = ["线程", "缓存", "索引", "事务", "lock", "queue", "replica", "heap", "socket", "page", "的", "是"]

_CARD = """id owner_id material_id position kind origin question answer hint source_questions beyond_source
           question_key answer_key is_pinned is_suspended"""
_REVIEW = "id owner_id card_id rating state_before duration_ms reviewed_at"
_GRADING = """id owner_id card_id rating idempotency_key schedule_before schedule_after interval_days
              retrievability graded_at"""
_CITATION = """owner_id result_id position material_id version document_title section_name snippet quote start
               score generated location"""


def _unseen(now):
    blank = dict.fromkeys(Schedule.model_fields)
    return Schedule(**blank | {"state": "NEW", "due_at": now, "review_count": 0, "lapse_count": 0})


def _history(random, now):
    """Reviewed when due, until a break of three days that leaves a backlog."""
    scheduler, card, steps = Scheduler(ReviewSettings()), uuid4(), []
    schedule = _unseen(now - timedelta(days=random.uniform(4, 365)))
    while schedule.due_at < now - timedelta(days=3) or schedule.state != "REVIEW":
        (rating,) = random.choices((1, 2, 3, 4), RATING_WEIGHTS)
        outcome = scheduler.rate(card, schedule, rating, schedule.due_at)
        steps.append((rating, schedule, outcome))
        schedule = outcome.schedule
    return steps


async def fill(url, owner, decks, size):
    """Returns the number of reviews."""
    random, now = Random(1), datetime.now(UTC)
    histories = [_history(random, now) for _ in range(HISTORIES)]
    cards, citations, log = [], [], []
    for number in range(size):
        card, deck = uuid4(), decks[number * len(decks) // size]
        question, answer = (" ".join(random.choices(WORDS, k=words)) for words in (10, 60))
        steps = random.choice(histories) if random.random() < STUDIED_SHARE else []
        schedule = steps[-1][2].schedule if steps else _unseen(now)
        content = ("question", "extractive", question, answer, "", [question], [], number, number)
        cards.append((card, owner, deck, number, *content, False, number % 50 == 0, *dict(schedule).values()))
        citations.append((owner, card, 0, deck, 1, "Notes", question, answer, answer, CITED_AT, 0, False, {}))
        log += [(uuid4(), card, *step) for step in steps]
    log.sort(key=lambda entry: entry[3].due_at)
    reviews = (
        (review, owner, card, rating, before.state, 8000, before.due_at)
        for review, card, rating, before, _ in log
    )
    gradings = (
        (
            review,
            owner,
            card,
            rating,
            review.hex,
            before,
            after.schedule,
            after.interval_days,
            0.9,
            before.due_at,
        )
        for review, card, rating, before, after in log
    )
    async with connect(url) as db:
        for table, columns, records in [
            ("cards", [*_CARD.split(), *Schedule.model_fields], cards),
            ("citations", _CITATION.split(), citations),
            ("reviews", _REVIEW.split(), reviews),
            ("gradings", _GRADING.split(), gradings),
        ]:
            await db.copy_records_to_table(table, columns=columns, records=records)
        await db.execute("VACUUM ANALYZE")  # As autovacuum would have, over that year.
    return len(log)
