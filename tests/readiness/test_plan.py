from datetime import timedelta

import pytest

from tests.support.cards import grade, ids
from tests.support.jobs import add_deck, add_interview, add_posting

PLAN = "/readiness/plan"


async def todays(user):
    return ids(await user.items("/today/due", limit=100))


async def test_claims_come_first_and_it_says_what_will_not_fit(user, clock):
    posting = await add_posting(user, "熟悉 Redis", "熟悉 MySQL", "熟悉 Terraform", "有 Kafka 经验者优先")
    decks = {name: await add_deck(user, name, 4) for name in ("Kafka", "Redis", "MySQL", "Photoshop")}
    await user.add("总结", "我用 MySQL 设计了订单表。", kind="WORK")
    application = await add_interview(user, posting, clock.now + timedelta(days=3))
    plan = await user.get(PLAN, minutes=1)
    (interview,) = plan["interviews"]
    assert [(one["name"], one["urgency"], one["leftOutCount"]) for one in interview["topics"]] == [
        ("MySQL", "CLAIMED", 0),
        ("Redis", "REQUIRED", 2),
        ("Kafka", "OTHER", 4),
    ]
    assert ([day["cardCount"] for day in plan["days"]], plan["leftOutCount"]) == ([2, 2, 2], 6)
    assert [point["withoutPlan"] for point in interview["forecast"]] == [0] * 4
    assert 0.4 < interview["forecast"][-1]["withPlan"] < 0.5
    assert (await user.get(PLAN, minutes=plan["minutesToFit"]))["leftOutCount"] == 0
    assert (plan["isSaved"], await user.items("/career/actions")) == (False, [])

    await user.put("/reviews/settings", newCardsPerDay=0)
    assert await todays(user) == []
    for _ in range(2):
        await user.put(PLAN, minutesPerDay=1)
    (action,) = await user.items("/career/actions")
    assert (action["title"], action["applicationId"]) == ("学习：Terraform", application["id"])
    first, second = await todays(user)
    assert {first, second} < {*decks["Redis"], *decks["MySQL"]}
    await grade(user, first, 4)
    assert (await user.get(PLAN))["days"][0]["cardCount"] == 1
    assert len(await todays(user)) == 1
    await user.delete(PLAN)
    assert await todays(user) == []


@pytest.mark.parametrize(("ratings", "planned_today"), [([4, 1], 1), ([4, 1, 3], 0)])
async def test_the_forecast_does_not_count_a_failed_card_as_recalled(user, clock, ratings, planned_today):
    await add_interview(user, await add_posting(user, "熟悉 Redis"), clock.now + timedelta(days=1))
    (card,) = await add_deck(user, "Redis", 1)
    for rating in ratings:
        clock.advance(minutes=5)
        await grade(user, card, rating)
    plan = await user.get(PLAN)
    today = plan["interviews"][0]["forecast"][0]
    assert (today["withPlan"], today["withoutPlan"]) == (0, 0)
    assert (plan["days"][0]["cardCount"], plan["days"][0]["newCount"]) == (planned_today, 0)


async def test_interviews_share_the_budget_and_a_missed_day_is_made_up(user, clock):
    for name, days in ("Redis", 2), ("MySQL", 4):
        await add_interview(user, await add_posting(user, f"熟悉 {name}"), clock.now + timedelta(days=days))
    redis, mysql = await add_deck(user, "Redis", 2), await add_deck(user, "MySQL", 4)
    folder = await user.post("/reviews/folders", name="Filed")
    deck = (await user.items("/readiness/topics/cards", topic="Redis"))[0]["materialId"]
    await user.put("/reviews/materials/folder", materialIds=[deck], folderId=folder["id"])
    await user.put("/reviews/settings", newCardsPerDay=0)
    plan = await user.put(PLAN, minutesPerDay=1)
    assert ([day["cardCount"] for day in plan["days"]], plan["leftOutCount"]) == ([2] * 4, 0)
    clock.advance(days=1)
    assert set(await todays(user)) == set(redis)
    clock.advance(days=2)
    assert set(await todays(user)) < set(mysql)
    assert (await user.get(PLAN))["leftOutCount"] == 2


@pytest.mark.parametrize("has_interview", [False, True])
async def test_with_nothing_to_plan_it_is_empty(user, clock, has_interview):
    if has_interview:
        await add_interview(user, None, clock.now + timedelta(hours=2))
    plan = await user.put(PLAN, minutesPerDay=20)
    assert [one["isAnalysed"] for one in plan["interviews"]] == [False] * has_interview
    assert await todays(user) == []


async def open_items(user):
    await user.stack.work()
    return {one["title"]: one["id"] for one in await user.items("/career/actions", isDone=False)}


async def test_an_item_is_ticked_off_once_its_requirement_is_met(user, clock):
    posting = await add_posting(user, "熟悉 Redis", "熟悉 Kafka 或 RabbitMQ", "熟悉 Terraform")
    await add_interview(user, posting, clock.now + timedelta(days=3))
    await user.put(PLAN, minutesPerDay=10)
    (card,) = await add_deck(user, "Redis", 1)
    items = await open_items(user)
    assert list(items) == ["学习：Redis", "学习：Kafka 或 RabbitMQ", "学习：Terraform"]
    await grade(user, card, 4)
    assert list(await open_items(user)) == ["学习：Kafka 或 RabbitMQ", "学习：Terraform"]
    await user.post("/career/facts", about="RabbitMQ", text="我用 RabbitMQ 把短信通知改成了异步。")
    assert list(await open_items(user)) == ["学习：Terraform"]
    await user.put(f"/career/actions/{items['学习：Redis']}/done", isDone=False)
    await grade(user, card, 3)
    assert list(await open_items(user)) == ["学习：Redis", "学习：Terraform"]


async def test_a_reports_item_on_something_done_stays_until_it_is_recalled(user):
    posting = await add_posting(user, "熟悉 MySQL")
    await user.add("总结", "我用 MySQL 设计了订单表。", kind="WORK")
    (card,) = await add_deck(user, "MySQL", 1)
    report = await user.post("/readiness/reports", postingIds=[posting])
    await user.stack.work()
    await user.post(f"/readiness/reports/{report['id']}/actions", names=["MySQL"])
    assert list(await open_items(user)) == ["学习：MySQL"]
    await grade(user, card, 4)
    assert await open_items(user) == {}


async def test_each_user_has_a_tracing_job_of_their_own(user, stranger):
    for one in user, stranger:
        await add_deck(one, "Redis", 1)
    queued = "SELECT count(DISTINCT owner_id) FROM jobs WHERE kind = 'readiness.trace'"
    assert await user.stack.runtime.db.fetchval(queued) == 2


async def test_a_line_of_the_resume_closes_a_gap(user, clock):
    await add_interview(user, await add_posting(user, "熟悉 Kafka"), clock.now + timedelta(days=3))
    await user.put(PLAN, minutesPerDay=10)
    assert list(await open_items(user)) == ["学习：Kafka"]
    resume = await user.post("/resumes", title="简历", language="zh")
    entry = {"name": "示例科技", "lines": [{"text": "使用 Kafka 把短信通知改成了异步。"}]}
    document = {"language": "zh", "sections": [{"kind": "work", "title": "工作经历", "entries": [entry]}]}
    await user.post(f"/resumes/{resume['id']}/versions", document=document, base=resume["versionId"])
    assert await open_items(user) == {}
