"""Questions about jobs and resumes, with no model and with one."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.agent_model import calls, step
from tests.support.candidates import POSTINGS, add_job, as_candidate
from tests.support.conversations import answer_to, final, reply, start, start_at
from tests.support.jobs import add_interview
from tests.support.resumes import ENGLISH, imported

READY = "How ready am I for this job?"
OTHER_JOB = "Data Analyst\nCompany: Contoso\n\nRequirements\n- Experience with Tableau\n"


def line_with(answer, opening):
    (line,) = [part["text"] for part in answer["parts"] if part["text"].startswith(opening)]
    return line


@pytest.mark.parametrize(
    ("language", "question", "done", "studied"),
    [
        ("en", READY, "You have done", "You have only notes"),
        ("zh", "这个职位我准备得怎么样？", "做过", "只有资料"),
    ],
)
async def test_readiness_is_the_requirement_map_in_words(user, language, question, done, studied):
    posting, _ = await as_candidate(user, language)
    answer = await answer_to(user, question)
    fit = (await user.get(f"/readiness/postings/{posting}"))["fit"]
    assert f"{round(100 * fit)}%" in answer["parts"][0]["text"]
    assert all(name in line_with(answer, done) for name in ("Redis", "Docker"))
    assert "Terraform" in line_with(answer, studied)
    assert [link["path"] for link in answer["links"]] == [f"/jobs/postings/{posting}"]
    await user.assert_verbatim(answer["evidences"])


async def test_this_job_is_the_one_on_screen_or_last_spoken_of_and_otherwise_it_asks(user, stranger):
    assert "no job yet" in (await answer_to(user, READY))["answer"]
    northwind, _ = await add_job(user), await add_job(user, OTHER_JOB)
    assert (
        "for “Northwind" in (await final(user, await start_at(user, READY, "posting", northwind)))["answer"]
    )

    task = await start(user, READY)
    assert "2. Northwind" in (await final(user, task))["answer"]
    assert "for “Northwind" in (await reply(user, task, "2"))["answer"]
    assert "Terraform" in (await reply(user, task, "What does this job require?"))["answer"]
    assert "no job like “Fabrikam”" in (await answer_to(user, "Am I ready for Fabrikam?"))["answer"]

    peeking = await start_at(stranger, READY, "posting", northwind)
    assert "no job yet" in (await final(stranger, peeking))["answer"]


async def test_a_pasted_posting_is_judged_and_not_saved(user):
    answer = await answer_to(user, f"How ready am I for this job:\n{POSTINGS['en']}")
    assert "Terraform" in line_with(answer, "You have nothing on")
    assert await user.items("/career/postings") == []


async def test_a_few_words_after_a_colon_name_the_job_and_no_other_stands_in(user):
    await as_candidate(user)
    for job, is_found in (("Northwind", True), ("Rust developer in Oslo", False)):
        answer = await answer_to(user, f"How ready am I for this job: {job}")
        assert ("% ready for “Northwind" in answer["answer"]) == is_found


async def test_with_no_salaries_there_is_nothing_to_compare(user):
    assert "No salary was found" in (await answer_to(user, "Compare salaries"))["answer"]


async def test_each_lookup_says_how_things_stand(user):
    posting, _ = await as_candidate(user)
    at = (datetime.now(UTC) + timedelta(days=3)).replace(hour=12, minute=0)
    await add_interview(user, posting, at, company="Northwind")
    await user.put("/career/profile", roles=["Backend engineer"], cities=["Berlin"])
    await user.post("/readiness/reports", postingIds=[posting])
    await user.stack.work()
    total = (await user.get("/today/score"))["total"]
    for question, expected in {
        "Show my postings": "Northwind · Backend Engineer",
        "What does this job require?": "A plus: Kafka",
        "What do my postings ask for most?": "Terraform (1)",
        "我的求职目标是什么": "意向城市：Berlin",
        "Show my applications": f"First round, interview at {at:%Y-%m-%d}",
        "What is the status of my application to Northwind?": "Stage: First round",
        "When is my next interview?": "No interview plan is saved",
        "我的求职进展": "投递：一面 1",
        "Compare salaries": "135,000",
        "Show my career report": f"Your readiness is {total} of 100",
        "Show my resumes": "(1 version)",
        "Show my resume": "Mentored two interns",
        "Diagnose my resume for Northwind": "Docker, Terraform",
        "Does my resume match this job?": "You have done, and it does not show: Docker",
    }.items():
        assert expected in (await answer_to(user, question))["answer"], question


async def test_with_nothing_saved_each_lookup_says_what_to_add(user):
    for question, page in {
        "Show my postings": "/jobs/postings",
        "Show my learning path": "/jobs/reports",
        "Show my applications": "/jobs",
        "Make me an interview plan": "/jobs",
        "Diagnose my resume": "/resumes",
        "Tailor my resume to this job": "/jobs/postings",
        "Quiz me": "/library",
        "What are my weak spots?": "/practice",
    }.items():
        assert [link["path"] for link in (await answer_to(user, question))["links"]] == [page], question


async def test_a_model_rewords_readiness_and_cannot_raise_it(reader, model):
    await as_candidate(reader)
    sentences = [{"text": text, "result": 0} for text in ("You have used Docker.", "You are 99% ready.")]
    model.will(
        route={"intent": "lookup", "areas": ["jobs"]},
        plan={"steps": [step("get_readiness")]},
        act=calls(("get_readiness", {"job": "Northwind"})),
        reply={"sentences": sentences},
    )
    answer = await answer_to(reader, "Be honest, have I got a shot at Northwind?")
    assert (answer["mode"], answer["answer"]) == ("model", "You have used Docker.")
    assert "- get_readiness:" in model.prompts["plan"][0]
    assert "- quote_cards:" not in model.prompts["plan"][0]


async def test_no_prompt_has_a_resumes_contact_details(reader, model):
    resume = await imported(
        reader, ENGLISH | {"basics": ENGLISH["basics"] | {"summary": "Call (555) 010-0199."}}
    )
    await reader.patch(f"/resumes/{resume['id']}", title="Alex Sample")
    model.will(
        route={"intent": "lookup"}, plan={"steps": [step("read_resume")]}, act=calls(("read_resume", {}))
    )
    task = await start_at(reader, "Show my resume", "resume", resume["id"])
    assert "Alex Sample" in (await final(reader, task))["answer"]
    await reply(reader, task, "Show my resume")
    sent = "\n".join(prompt for prompts in model.prompts.values() for prompt in prompts)
    assert "Mentored two interns" in sent
    assert not any(detail in sent for detail in ("Alex Sample", "010-0199", "alex@example.com"))
