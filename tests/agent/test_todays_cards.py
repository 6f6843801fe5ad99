from datetime import timedelta

from tests.support.cards import Clock
from tests.support.jobs import add_deck, add_interview, add_posting
from xueji.agent.context.standing import standing


async def test_every_place_gives_one_count_of_the_days_cards(runtime, user, monkeypatch):
    clock = Clock(monkeypatch)
    await add_deck(user, "Photoshop", 2)
    await add_deck(user, "Redis", 3)
    await user.put("/reviews/settings", newCardsPerDay=1)
    await add_interview(user, await add_posting(user, "熟悉 Redis"), clock.now + timedelta(days=1))
    await user.put("/readiness/plan", minutesPerDay=5)

    assert (await user.get("/today/review"))["dueCount"] == 3
    assert (await standing(runtime, user.id, None))["cardsDueToday"] == 3
    task = await user.post("/agent/tasks", input={"goal": "What should I do today?"})
    await user.stack.work()
    said = str(await user.get(f"/agent/tasks/{task['id']}"))
    assert "You have 3 cards to study today" in said and "Redis: 3" in said
    assert "Photoshop" not in said
