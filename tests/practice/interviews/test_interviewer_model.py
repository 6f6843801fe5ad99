"""A scripted model as the interviewer. It labels, asks and rewords, and may add nothing."""

import json

import pytest

from tests.support.interviews import STORY, Candidate, add_application, scores
from tests.support.models import assign, prompt_of

OWN_WORDS = "I replaced the polling with Kafka consumers."
OFF_THE_POINT = "My aunt grows tomatoes in her garden, and every autumn I help her to make them into soup."
FAIR = "How did you test the Kafka consumers?"


@pytest.fixture
async def provider(stand_in):
    return stand_in()


@pytest.fixture
async def candidate(user, admin, provider):
    candidate = await Candidate.start(user, applicationId=await add_application(user))
    await candidate.skip_to("RESUME")
    await assign(admin, "chat", provider)
    return candidate


def script(provider, **reply):
    """Returns the list that its prompts go into."""
    prompts = []

    def chat(body):
        prompts.append(prompt_of(body))
        return json.dumps({"fit": "ON", "fit_quote": "the order service"} | reply)

    provider.chat = chat
    return prompts


async def test_its_draft_keeps_only_what_the_candidate_said(candidate, provider):
    invented = [
        "I led a team of five engineers.",
        "I replaced the polling with Flink consumers.",
        "I cut the delay before dispatch from 40 s to 1 s.",
        "I wrote load tests for the consumers.",
    ]
    script(provider, tighter=[OWN_WORDS, *invented], follow_up=FAIR)
    assert (await candidate.say(STORY))["text"] == FAIR
    report = await candidate.end()
    assert (report["mode"], report["questions"][1]["draft"]) == ("model", [OWN_WORDS])


async def test_its_draft_does_not_make_the_teams_work_the_candidates(candidate, provider):
    script(provider, tighter=[OWN_WORDS])
    await candidate.say(STORY.replace("I replaced", "Our team replaced"))
    assert (await candidate.end())["questions"][1]["draft"] == []


async def test_a_label_with_no_quote_and_a_question_that_assumes_a_deed_are_dropped(candidate, provider):
    elements = [{"element": "ACTION", "quote": OWN_WORDS}, {"element": "RESULT", "quote": "Sales doubled."}]
    prompts = script(provider, elements=elements, follow_up="How did you run your 12 Kubernetes clusters?")
    follow_up = await candidate.say(f"{STORY} I am Alex Sample, at alex@example.com.")
    assert follow_up["text"] == "What was the situation, and why did it matter?"
    assert scores((await candidate.end())["questions"][1]["criteria"])["STRUCTURE"] == 33
    (prompt,) = prompts
    assert STORY in prompt and "Alex" not in prompt and "alex@" not in prompt


async def test_the_rules_labels_stand_when_it_quotes_nothing(candidate, provider):
    script(provider, elements=[{"element": "RESULT", "quote": "Sales doubled."}])
    await candidate.say(STORY)
    assert scores((await candidate.end())["questions"][1]["criteria"])["STRUCTURE"] == 100


@pytest.mark.parametrize(("answer", "relevance"), [(STORY, 50), (OFF_THE_POINT, 0)])
async def test_its_word_alone_does_not_put_an_answer_off_the_point(candidate, provider, answer, relevance):
    script(provider, fit="OFF")
    await candidate.say(answer)
    assert scores((await candidate.end())["questions"][1]["criteria"])["RELEVANCE"] == relevance


async def test_when_it_fails_the_rules_go_on_and_the_report_says_so(candidate, provider):
    provider.chat = lambda body: "Not JSON"
    assert "You mentioned Kafka" in (await candidate.say(STORY))["text"]
    report = await candidate.end()
    assert report["mode"] == "extractive"
    assert "by the rules instead" in report["questions"][1]["notice"]
