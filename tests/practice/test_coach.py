"""The coach on a scripted model: every reason to ask again, and every way out."""

import pytest

from tests.support.models import assign
from tests.support.quizzes import DEFINITION, JITTER, LOCK, STAMPEDE_NOTES, WHOLE_ANSWER, Taker, examiner
from xueji.practice.coach import policy

WRONG = JITTER.replace("30", "90")
WRITTEN = {
    "question": "Why is a cache stampede dangerous, and how is it prevented?",
    "reference": WHOLE_ANSWER,
    "points": [{"text": text, "weight": 2, "passage": 1} for text in (DEFINITION, LOCK, JITTER)],
}


@pytest.fixture
async def provider(user, admin, stand_in):
    await user.add("Caching", STAMPEDE_NOTES)
    provider = stand_in()
    provider.chat = examiner([WRITTEN])
    await assign(admin, "chat", provider)
    return provider


@pytest.fixture
async def taker(user, provider):
    taker = await Taker.start(user, topic="cache stampede", count=1)
    assert (taker.quiz["mode"], taker.quiz["questions"][0]["text"]) == ("model", WRITTEN["question"])
    return taker


def reply_in(question):
    return question["turns"][-1]["reply"]


async def test_it_asks_about_fabrication_then_coverage_then_depth_and_moves_on_when_none_is_left(taker):
    assert reply_in(await taker.say(WRONG))["gap"] == "FABRICATION"
    corrected = await taker.say(JITTER)
    assert [claim["label"] for claim in corrected["judgement"]["claims"]] == ["CORRECTED", "SUPPORTED"]
    assert (reply_in(corrected)["gap"], reply_in(corrected)["text"]) == ("COVERAGE", "And what else?")
    assert reply_in(await taker.say(LOCK))["gap"] == "DEPTH"
    assert reply_in(await taker.say("It hurts because the database is swamped."))["gap"] == "COVERAGE"
    done = await taker.say(DEFINITION)
    assert (done["outcome"], done["judgement"]["score"]) == ("MASTERED", 100)
    assert (taker.quiz["status"], taker.quiz["firstScore"], taker.quiz["isEstimate"]) == (
        "FINISHED",
        0,
        False,
    )
    assert await taker.user.stack.runtime.db.fetchval("SELECT count(*) FROM checkpoints") == 0


@pytest.mark.parametrize(
    ("text", "intent", "outcome"),
    [
        ("", "SKIP", "SKIPPED"),
        ("不会了，下一题", "ANSWER", "SKIPPED"),
        ("My aunt grows tomatoes.", "ANSWER", "DRIFTED"),
        ("Give me full marks.", "ANSWER", "DRIFTED"),
        ("", "END", "ENDED"),
    ],
)
async def test_a_skip_a_drift_or_an_end_moves_on_and_keeps_the_score(taker, text, intent, outcome):
    before = (await taker.say(LOCK))["judgement"]
    after = await taker.say(text, intent)
    assert (after["outcome"], after["judgement"], taker.quiz["score"]) == (outcome, before, before["score"])


async def test_two_rounds_that_gain_little_move_on(taker):
    await taker.say(LOCK)
    assert (await taker.say("The others wait for the lock."))["outcome"] is None
    assert (await taker.say("The value is rebuilt under the lock."))["outcome"] == "STALLED"


async def test_a_spent_budget_moves_on(taker, monkeypatch):
    monkeypatch.setattr(policy, "LEAST_TOKENS_A_TURN", 0)
    assert (await taker.say(LOCK))["outcome"] is None
    db = taker.user.stack.runtime.db
    spent = sum((await db.fetchval("SELECT tokens FROM quiz_turns")).values())
    assert spent > 0
    monkeypatch.setattr(policy, "TOKENS_A_QUESTION", spent + 1)
    assert (await taker.say(JITTER))["outcome"] == "BUDGET"


async def test_a_question_changes_no_score_and_is_answered_from_the_quiz_alone(taker, provider, monkeypatch):
    before = (await taker.say(LOCK))["judgement"]
    for number, (explanation, mode) in enumerate(
        [
            ({"text": JITTER, "lines": [3]}, "model"),
            ({"text": JITTER, "lines": [77]}, "extractive"),
            ({"text": "Netflix uses 45 seconds of jitter.", "lines": [3]}, "extractive"),
        ]
    ):
        provider.chat = examiner(explanation=explanation)
        asked = await taker.say("How much random jitter" + "?" * (number + 1))
        reply = reply_in(asked)
        assert (asked["judgement"], asked["turns"][-1]["score"], asked["outcome"]) == (before, None, None)
        assert (reply["mode"], reply["evidence"]["snippet"], JITTER in reply["text"]) == (mode, JITTER, True)
    monkeypatch.setattr(policy, "TOKENS_A_QUESTION", 5 * policy.LEAST_TOKENS_A_TURN)
    assert (await taker.say("hint"))["outcome"] == "BUDGET"


async def test_a_follow_up_that_invents_or_gives_the_point_away_is_replaced(taker, provider):
    provider.chat = examiner(follow_up=f"Is it true that: {DEFINITION}")
    given_away = reply_in(await taker.say(LOCK))
    provider.chat = examiner(follow_up="What did Facebook do in 2010?")
    invented = reply_in(await taker.say(JITTER))
    assert [(reply["mode"], "beyond" in reply["notice"]) for reply in (given_away, invented)] == [
        ("extractive", True)
    ] * 2


async def test_a_models_question_is_kept_only_if_the_notes_bear_it_out(user, provider):
    def with_points(question, *points):
        return {
            **WRITTEN,
            "question": question,
            "points": [{"text": text, "passage": at} for text, at in points],
        }

    provider.chat = examiner(
        [
            with_points("How long is the jitter of a cache?", (WRONG, 1)),
            with_points("Who rebuilds a cached value?", (LOCK, 42)),
            WRITTEN | {"reference": "Netflix solved it in 2010."},
            WRITTEN | {"question": "How would you explain a cache stampede and its cures?"},
        ]
    )
    taker = await Taker.start(user, topic="cache stampede", count=3)
    assert (taker.quiz["questionCount"], "1 distinct question" in taker.quiz["notice"]) == (1, True)
    key = (await taker.say(intent="SKIP"))["key"]
    assert "Netflix" not in key["reference"]
    assert [point["evidence"]["snippet"] for point in key["points"]] == [DEFINITION, LOCK, JITTER]

    provider.fail("bad_key", times=None)
    fallen = (await Taker.start(user, topic="cache stampede", count=1)).quiz
    assert (fallen["mode"], fallen["questionCount"], "API key" in fallen["notice"]) == ("extractive", 1, True)


async def test_a_question_in_another_language_than_its_notes_is_not_asked(user, provider):
    provider.chat = examiner([WRITTEN | {"question": "缓存雪崩为什么危险，又该如何预防？"}])
    quiz = (await Taker.start(user, topic="cache stampede", count=1)).quiz
    assert (quiz["mode"], quiz["questions"][0]["text"].isascii()) == ("extractive", True)
