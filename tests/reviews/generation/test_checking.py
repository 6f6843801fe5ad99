from uuid import uuid4

from xueji.library.schemas import Evidence
from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.generation import checking
from xueji.reviews.generation.work import Unit

SOURCE = """Redis writes a snapshot to disk every 60 seconds.
It is important to close a socket after use.
事务具有原子性、一致性、隔离性和持久性。
The phases are prepare, vote and commit."""
WRITES = "Redis writes a snapshot to disk every 60 seconds."


def card_of(question, answer, hint=""):
    place = {"document_title": "Notes", "section_name": "", "version": 1, "page": None, "score": 0}
    span = {"snippet": SOURCE, "quote": SOURCE, "start": 0, "end": len(SOURCE)}
    evidence = Evidence(evidence_id="1", material_id=uuid4(), **place, **span)
    return CardContent(question=question, answer=answer, hint=hint, evidences=[evidence])


GOOD = [
    ("事务的四个特性是什么？", "事务具有原子性、一致性、隔离性和持久性。"),
    ("What are the three phases?", "1. prepare\n2. vote\n3. commit"),
    ("When is it important to close a socket?", "It is important to close a socket after use."),
    ("Does Redis write to disk?", f"Yes. {WRITES}", "Think of a photograph"),
]
BAD = [
    ("事务的五个特性是什么？", "事务具有原子性、一致性、隔离性和持久性。"),
    ("根据上文，事务有什么特性？", "事务具有原子性、一致性、隔离性和持久性。"),
    ("What does Redis write?", f"{WRITES}\n```every 900 seconds by Oracle```"),
    ("What does Redis write?", f"Redis loses everything on a restart and is never to be trusted:\n{WRITES}"),
    ("Memcached writes what to disk?", WRITES),
    ("What does Redis write?", WRITES, "Oracle does so too"),
    ("How often does Redis write?", "15. Redis writes a snapshot to disk."),
]


async def test_ordinary_wording_passes_and_inventions_do_not(runtime):
    findings = [await checking.written_findings(runtime, card_of(*card)) for card in GOOD + BAD]
    assert findings[: len(GOOD)] == [[]] * len(GOOD)
    assert [card for card, found in zip(BAD, findings[len(GOOD) :], strict=True) if not found] == []


def test_a_list_is_covered_by_its_cards_together():
    cards = [card_of("Which?", line) for line in SOURCE.splitlines()]
    unit = Unit(evidences=cards[0].evidences)
    assert (checking.covers(cards[3:], unit), checking.covers(cards, unit)) == (False, True)
