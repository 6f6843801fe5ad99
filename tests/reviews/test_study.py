import asyncio
from datetime import datetime
from uuid import UUID

import fsrs
import pytest

from tests.support.cards import Clock, due, every_page, grade, ids, new_deck, repeated_card
from xueji.reviews.study import recall

SETTINGS = "/reviews/settings"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


async def chances(user, cards, clock):
    found = await recall.remembered(user.stack.runtime.db, user.id, [], cards, clock.now)
    return [card.retrievability for card in found if card.id in cards]


async def undo(user, graded):
    return await user.post(f"/reviews/log/{graded['reviewId']}/undo")


async def test_each_rating_gives_the_interval_that_was_shown_and_can_be_undone(user, clock, runtime):
    _, (card,) = await new_deck(user, size=1)
    states = []
    for onward in 3, 3, 3, 3, 1, 3, 4:
        (shown,) = await user.items("/reviews/due")
        states.append(shown["state"])
        before = await runtime.db.fetchrow("SELECT * FROM cards")
        today = (await user.get("/reviews/overview"))["today"]
        clock.advance(minutes=45)
        for promised in shown["intervals"]:
            graded = await grade(user, card, promised["rating"], durationMs=900)
            wait = datetime.fromisoformat(graded["nextDueAt"]) - clock.now
            assert (
                graded["intervalDays"]
                == promised["intervalDays"]
                == pytest.approx(wait.total_seconds() / 86400)
            )
            await undo(user, graded)
            assert await runtime.db.fetchrow("SELECT * FROM cards") == before
        assert (await user.get("/reviews/overview"))["today"] == today
        graded = await grade(user, card, onward)
        clock.set(graded["nextDueAt"])
    assert states == ["NEW", "LEARNING", "REVIEW", "REVIEW", "REVIEW", "RELEARNING", "REVIEW"]
    assert (graded["card"]["reviewCount"], graded["card"]["lapseCount"]) == (7, 1)


async def test_memory_is_modelled_as_the_package_does(user, clock, runtime):
    first, repeat = ids(await repeated_card(user, "A", "B"))
    both = [UUID(first), UUID(repeat)]
    assert await chances(user, both, clock) == [0, 0]
    theirs, scheduler = fsrs.Card(card_id=1), fsrs.Scheduler()
    for rating, days in (3, 0), (3, 2), (2, 9), (1, 1), (3, 20):
        await grade(user, first, rating)
        theirs, _ = scheduler.review_card(theirs, fsrs.Rating(rating), clock.now)
        clock.advance(days=days)
    expected = scheduler.get_card_retrievability(theirs, clock.now)
    assert await chances(user, both, clock) == pytest.approx([expected, expected])


async def test_higher_retention_shortens_intervals_and_cards_learned_together_part(user):
    async def easy():
        return {card["intervals"][3]["intervalDays"] for card in await user.items("/reviews/due")}

    await new_deck(user, size=20)
    usual = await easy()
    await user.put(SETTINGS, desiredRetention=0.97)
    assert len(usual) > 1 and max(await easy()) < min(usual)


@pytest.mark.parametrize("key", [{}, {"idempotencyKey": "once"}])
async def test_a_repeated_request_grades_once(user, key):
    _, (card,) = await new_deck(user, size=1)
    replies = await asyncio.gather(
        *(user.post(f"/reviews/cards/{card}/grade", rating=4, **key) for _ in range(5))
    )
    assert replies == [replies[0]] * 5
    assert replies[0]["retrievability"] == pytest.approx(0.9, abs=0.02)
    assert len(await user.items("/reviews/log")) == 1


async def test_the_same_rating_a_step_later_is_a_new_one(user, clock):
    _, (card,) = await new_deck(user, size=1)
    await user.post(f"/reviews/cards/{card}/grade", rating=1)
    clock.advance(minutes=1)
    assert (await user.post(f"/reviews/cards/{card}/grade", rating=1))["card"]["reviewCount"] == 2


async def test_a_key_stays_with_its_rating(user, clock):
    _, (card, other) = await new_deck(user, size=2)
    first = await grade(user, card, 3, idempotencyKey="k")
    clock.advance(days=1)
    second = await grade(user, card, 3)
    assert await grade(user, card, 3, idempotencyKey="k") == first

    async def again(target, rating):
        request = {"rating": rating, "idempotencyKey": "k"}
        return await user.refusal("POST", f"/reviews/cards/{target}/grade", json=request)

    assert await again(card, 1) == await again(other, 3) == (409, "KEY_USED")
    await undo(user, second)
    await undo(user, first)
    assert await again(card, 3) == (409, "KEY_USED")


async def test_ratings_are_undone_from_the_last(user, clock):
    _, (card,) = await new_deck(user, size=1)
    first = await grade(user, card, 3)
    clock.advance(minutes=10)
    second = await grade(user, card, 3)
    assert await user.refusal("POST", f"/reviews/log/{first['reviewId']}/undo") == (409, "CANNOT_UNDO")
    assert (await user.get("/reviews/due"))["lastReviewId"] == second["reviewId"]
    assert await undo(user, second) == await undo(user, second) == first["card"]
    assert (await user.get("/reviews/due"))["lastReviewId"] == first["reviewId"]


async def test_a_session_keeps_to_the_limits_and_ends_with_the_learning_cards(user, clock):
    _, cards = await new_deck(user, size=8)
    for card in cards[:3]:
        await grade(user, card, 4)
        clock.advance(days=3)
    clock.advance(days=30)
    await user.put(SETTINGS, reviewsPerDay=2, newCardsPerDay=2)
    assert await due(user) == ids(await every_page(user, "/reviews/due")) == [*cards[:2], *cards[3:5]]
    overview = await user.get("/reviews/overview")
    assert [overview[f"{name}Count"] for name in ("due", "review", "new", "backlog", "unseen")] == [
        4,
        2,
        2,
        1,
        5,
    ]

    await grade(user, cards[0], 1)
    listed = await user.items("/reviews/due")
    assert [(card["id"], card["isEarly"]) for card in listed[-2:]] == [(cards[4], False), (cards[0], True)]
    clock.advance(minutes=10)
    assert (await due(user))[0] == cards[0]

    while left := await due(user):
        assert (await user.get("/reviews/overview"))["dueCount"] == len(left)
        await grade(user, left[0], 3)
    today = (await user.get("/reviews/overview"))["today"]
    assert (today["reviewsDone"], today["newCardsDone"]) == (2, 2)
    clock.advance(days=1)
    assert {cards[2], cards[5], cards[6]} <= set(await due(user))


async def test_last_nights_card_is_due_in_the_morning(user, clock, runtime):
    _, (card, other) = await new_deck(user, size=2)
    await user.put(SETTINGS, timeZone="Asia/Shanghai", newCardsPerDay=1)
    clock.set("2027-03-01T22:00+08:00")
    for rating in 1, 3, 3:
        graded = await grade(user, card, rating)
    assert graded["intervalDays"] == 1
    clock.set("2027-03-02T03:59+08:00")
    assert await due(user) == []
    clock.set("2027-03-02T04:00+08:00")
    assert await due(user) == [card, other]
    assert 0 < (await chances(user, [UUID(card)], clock))[0] < 1


async def test_settings_change_one_at_a_time(user):
    defaults = await user.get(SETTINGS)
    assert defaults["timeZone"] is None
    await user.put(SETTINGS, timeZone="Europe/Berlin")
    await user.put(SETTINGS, reminderTime=None, newCardsPerDay=0)
    changed = {"timeZone": "Europe/Berlin", "reminderTime": None, "newCardsPerDay": 0}
    for bad, error in [
        ({"timeZone": "Europe"}, "UNKNOWN_TIME_ZONE"),
        ({"reminderTime": "08:00+08:00"}, "BAD_REMINDER_TIME"),
        ({"desiredRetention": 1}, "INVALID_REQUEST"),
        ({"dayStartsAt": 24}, "INVALID_REQUEST"),
        ({"newPerDay": 5}, "INVALID_REQUEST"),
    ]:
        assert (await user.refusal("PUT", SETTINGS, json=bad))[1] == error
    assert await user.get(SETTINGS) == defaults | changed


async def test_the_reminder_comes_at_its_time_while_cards_are_due(user, clock):
    async def reminder():
        return (await user.get("/today/review"))["reminder"]

    _, (card,) = await new_deck(user, size=1)
    assert await reminder() is None
    await user.put(SETTINGS, timeZone="Asia/Shanghai", reminderTime="20:30")
    early = await reminder()
    assert (early["isDue"], early["nextAt"]) == (False, "2027-03-01T12:30:00Z")
    clock.advance(minutes=30)
    timely = await reminder()
    assert (timely["isDue"], timely["nextAt"]) == (True, "2027-03-02T12:30:00Z")
    await grade(user, card, 4)
    assert not (await reminder())["isDue"]


async def test_the_next_review_is_announced_for_when_it_is_offered(user, clock):
    _, (card,) = await new_deck(user, size=1)
    graded = await user.post(f"/reviews/cards/{card}/grade", rating=4)
    announced = (await user.get("/reviews/overview"))["nextDueAt"]
    assert announced < graded["nextDueAt"]
    clock.set(announced)
    assert (await user.get("/reviews/overview"))["dueCount"] == 1
    clock.advance(minutes=-1)
    assert (await user.get("/reviews/overview"))["dueCount"] == 0


async def test_the_log_and_the_charts(user, clock):
    (deck, (a, b)), (_, (c,)) = await new_deck(user, "A", 2), await new_deck(user, "B", 1)
    await user.put(SETTINGS, timeZone="Asia/Shanghai")
    for moment, card, rating in [
        ("02-27T10:00", a, 4),
        ("02-27T11:00", b, 4),
        ("02-27T12:00", c, 1),
        ("03-01T03:00", a, 1),  # Before the day starts, so still on Sunday.
        ("03-01T05:00", b, 3),
    ]:
        clock.set(f"2027-{moment}+08:00")
        await grade(user, card, rating, durationMs=10**12 if card == c else 1000)
    assert [review["cardId"] for review in await every_page(user, "/reviews/log")] == [b, a, c, b, a]
    assert [review["canUndo"] for review in await user.items("/reviews/log", cardId=a)] == [True, False]

    charts = await user.get("/reviews/statistics", days=4, period="week")
    assert [(day["ratingCount"], day["durationMs"]) for day in charts["reviews"]] == [
        (0, 0),
        (3, 602_000),
        (1, 1000),
        (1, 1000),
    ]
    assert [(week["day"], week["retention"]) for week in charts["retention"]] == [
        ("2027-02-22", 0),
        ("2027-03-01", 1),
    ]
    load = [day["dueCount"] for day in charts["load"]]
    assert (charts["overallRetention"], charts["overdueCount"], load[0], sum(load)) == (0.5, 2, 2, 3)
    of_deck = await user.get("/reviews/statistics", days=3, materialId=deck)
    assert [day["newCount"] for day in of_deck["reviews"]] == [2, 0, 0]
    assert [day["retention"] for day in of_deck["retention"]] == [None, 0, 1]
