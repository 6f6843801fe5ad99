import json
from uuid import uuid4

from tests.support.models import assign, new_admin, prompt_of

NOTES = "# Orders\n\nI added a **Redis** cache to the order API. This cut latency by 40%."
CLAIM = "Introduced a Redis cache, reducing latency by 40%"


async def check(user, claim, **fields):
    return await user.post("/resumes/check", claim=claim, **fields)


def id_of(route):
    return route.rsplit("/", 1)[1]


async def test_own_work_supports_a_claim_and_is_cited(user):
    await user.add("Work log", NOTES, kind="WORK")
    other = await user.add("Garden", "I planted tomatoes.", kind="WORK")

    verdict = await check(user, CLAIM)
    assert (verdict["supported"], verdict["mode"], len(verdict["evidences"])) == (True, "extractive", 2)
    await user.assert_verbatim(verdict["evidences"])
    assert not (await check(user, CLAIM, materialIds=[id_of(other)]))["supported"]
    assert not (await check(user, CLAIM, materialIds=[]))["supported"]


async def test_a_study_material_supports_study_until_it_is_marked_as_own_work(user):
    material = await user.add("Course", NOTES)

    assert (await check(user, "Studied Redis caching"))["supported"]
    assert not (await check(user, "Studied Kafka"))["supported"]
    assert not (await check(user, "Studied and added a Redis cache"))["supported"]
    refusal = await check(user, CLAIM)
    assert (refusal["supported"], refusal["markable"]) == (
        False,
        [{"id": id_of(material), "title": "Course"}],
    )
    assert "mark it" in refusal["wayForward"]

    await user.patch(material, kind="WORK")
    assert (await check(user, CLAIM))["supported"]


async def test_a_confirmed_fact_lifts_a_refusal(user, stack):
    user.http.headers["Accept-Language"] = "zh"
    refusal = await check(user, "带领三人重构订单服务")
    assert not refusal["supported"] and "确认为事实" in refusal["wayForward"]

    await user.post("/career/facts", about="订单服务", text="我带领3人重构了订单服务。")
    await stack.work()
    assert (await check(user, "带领三人重构订单服务"))["supported"]
    assert not (await check(user, "带领三十人重构订单服务"))["supported"]


async def test_a_confirmed_fact_lifts_a_models_refusal_too(stack, stand_in):
    user, provider = await new_admin(stack), stand_in()
    await user.add("Work log", NOTES, kind="WORK")
    provider.chat = lambda body: json.dumps({"overstates": True})
    await assign(user, "chat", provider)
    assert not (await check(user, CLAIM))["supported"]

    await user.post("/career/facts", about="Orders", text=f"{CLAIM}.")
    await stack.work()
    assert (await check(user, CLAIM))["supported"]


async def test_generated_text_is_no_evidence(user, stack):
    await user.add("Written by a model", NOTES, kind="WORK")
    await stack.runtime.db.execute("UPDATE materials SET origin = 'GENERATED'")
    refusal = await check(user, CLAIM)
    assert (refusal["supported"], refusal["markable"]) == (False, [])
    assert "generated" in refusal["reasons"][0]


async def test_another_users_work_is_out_of_reach(user, stack):
    material = await (await stack.new_user()).add("Theirs", NOTES, kind="WORK")
    assert not (await check(user, CLAIM))["supported"]
    for unknown in (id_of(material), str(uuid4())):
        reply = await user.http.post("/resumes/check", json={"claim": CLAIM, "materialIds": [unknown]})
        assert reply.status_code == 404


async def test_a_model_blocks_more_and_never_less_and_sees_no_contacts(stack, stand_in):
    user, provider, prompts, opinion = await new_admin(stack), stand_in(), [], {"overstates": False}

    def chat(body):
        prompts.append(prompt_of(body))
        return json.dumps(opinion)

    await user.add("Work log", NOTES + " Ask sample@example.com.", kind="WORK")
    provider.chat = chat
    await assign(user, "chat", provider)

    assert [(await check(user, CLAIM))[key] for key in ("supported", "mode")] == [True, "model"]
    assert not (await check(user, "Cut latency by 90%"))["supported"]
    opinion.update(overstates=True, reason="Too much.")
    assert "Too much." in (await check(user, "Cut latency by 40%"))["reasons"][0]
    assert "[EMAIL_1]" in prompts[-1] and "example.com" not in prompts[-1]

    provider.chat = lambda body: "no JSON"
    verdict = await check(user, "Added a Redis cache")
    assert verdict["supported"] and "rules alone" in verdict["notice"]
