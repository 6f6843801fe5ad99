"""Every edge of the graph, with a scripted model."""

import json

import pytest

from tests.support.card_model import CardModel, fenced
from tests.support.decks import BANK, FACTS, add_deck
from xueji.reviews.generation import store

START = ["filter", "plan", "curate", "act", "observe_cards"]
SENTENCES = FACTS.split("\n\n")[1:]


@pytest.fixture
def path(monkeypatch):
    """The nodes that finish, in order."""
    visited, save = [], store.save_work

    async def spy(conn, owner, run, step, stage, work):
        visited.append(stage)
        await save(conn, owner, run, step, stage, work)

    monkeypatch.setattr(store, "save_work", spy)
    return visited


def inventing(field="answer", until="never"):
    def card(card, prompt):
        is_wrong = "512" in card["answer"] and until not in fenced(prompt)[-1]
        return card | {field: f"{card[field].replace('512', '900')} Segments [900]"} if is_wrong else card

    return card


async def test_a_sound_deck_goes_straight_through(user, use_model, path):
    model = await use_model()
    deck = await add_deck(user, BANK + "\n" + FACTS)
    assert path == [*START, "observe_deck"]
    assert (await deck.get())["mode"] == "model"
    assert (await deck.get())["summary"] == "A partition is an ordered log that one leader writes to."
    cards = await deck.cards()
    assert [card["sourceQuestions"] for card in cards] == [
        ["What is a partition?"],
        ["How long are messages kept?"],
        [],
        [],
        [],
    ]
    await user.assert_verbatim([evidence for card in cards for evidence in card["evidences"]])
    assert ["second reading" in prompt for prompt in model.prompts["curate"]] == [False, True]


async def test_what_the_filter_skips_costs_no_call_and_can_be_overruled(user, use_model, path):
    model = await use_model()
    deck = await add_deck(user, "I fed my neighbour's cat today. My keys turned up in the garden.")
    assert (path, (await deck.get())["status"], model.provider.calls("chat")) == (["filter"], "SKIPPED", [])
    assert (await deck.act("generate"))["status"] == "GENERATED"


async def test_the_graph_ends_early_when_there_is_nothing_to_cover_or_to_learn(user, use_model, path):
    await use_model(curate=lambda prompt: {"units": []})
    deck = await add_deck(user, FACTS)
    assert (path, (await deck.get())["reason"]) == (START[:3], "The model found nothing in it to learn.")
    await deck.act("generate", missing="volcanic rock")
    assert path[3:] == START[:2]


async def test_only_true_quotes_become_units_and_the_second_pass_adds_to_them(user, use_model):
    def curate(prompt):
        quotes = (
            ["压缩只保留每个键的最新值。"]
            if "second reading" in prompt
            else ["日志段达到 900 兆时就会被关闭。"]
        )
        return {"units": [{"kind": "statement", "quote": quote} for quote in quotes]}

    await use_model(curate=curate)
    deck = await add_deck(
        user, "压缩只保留每个键的最新值。\n\n日志段达到 512 兆时就会被关闭，用于控制文件大小。"
    )
    assert await deck.answers() == ["压缩只保留每个键的最新值。"]


async def test_the_second_pass_may_correct_a_quote_of_the_first(user, use_model):
    true = "日志段达到 512 兆时就会被关闭，用于控制文件大小。"

    def curate(prompt):
        quote = f"{true}\u241f" if "second reading" in prompt else true.replace("512", "900")
        other = "压缩只保留每个键的最新值。"
        return {"units": [{"kind": "statement", "quote": one} for one in (other, quote)]}

    await use_model(curate=curate)
    deck = await add_deck(user, f"压缩只保留每个键的最新值。\n\n{true}")
    assert true in await deck.answers()


async def test_a_repeated_sentence_is_one_unit_with_both_places(user, use_model):
    await use_model()
    deck = await add_deck(user, f"{FACTS}\n## Recap\n\n{SENTENCES[0]}")
    assert [len(card["evidences"]) for card in await deck.cards()] == [2, 1, 1]


@pytest.mark.parametrize("field", ["answer", "question", "hint"])
async def test_an_invented_number_is_repaired_and_only_its_card_is_written_again(
    user, use_model, path, field
):
    model = await use_model(card=inventing(field, until="lacks: 900"))
    deck = await add_deck(user, FACTS)
    assert path == [*START, "repair", "observe_cards", "observe_deck"]
    assert await deck.answers() == [sentence.strip() for sentence in SENTENCES]
    assert "900" not in json.dumps([[card["question"], card["hint"]] for card in await deck.cards()])
    assert "Compaction" not in model.prompts["write"][1]


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ({"question": "What does it do?"}, "cannot be understood"),
        ({"hint": "keeps the newest value of each key"}, "gives the answer away"),
        ({"answer": "Compaction keeps the following:"}, "leads to something"),
        ({"answer": "Compaction was designed by Zanzibar."}, "lacks: Zanzibar"),
    ],
)
async def test_the_observer_s_findings_reach_the_actor(user, use_model, change, finding):
    def card(card, prompt):
        return card | change if card["units"] == [0] and "This is repair" not in prompt else card

    model = await use_model(card=card)
    assert (await (await add_deck(user, FACTS)).get())["cardCount"] == 3
    assert finding in model.prompts["write"][1]


@pytest.mark.parametrize("first_reply", ["names all on one card", "is not JSON"])
async def test_lost_units_and_a_false_summary_are_repaired(user, use_model, first_reply):
    honest = CardModel()

    def write(prompt):
        reply = honest.write(prompt)
        if "This is repair" in prompt:
            return reply
        return (
            "Sorry."
            if first_reply == "is not JSON"
            else {"cards": [reply["cards"][0] | {"units": [0, 1, 2]}]}
        )

    def summary(prompt):
        return honest.summary(prompt) if "lacks: 12" in prompt else {"summary": "Compaction keeps 12 values."}

    await use_model(write=write, summary=summary)
    deck = await add_deck(user, FACTS)
    assert ((await deck.get())["cardCount"], (await deck.get())["summary"]) == (3, SENTENCES[0])


async def test_after_eight_repairs_it_waits_with_the_old_cards_and_takes_feedback(user, use_model, path):
    deck = await add_deck(user, BANK + "\n" + FACTS)
    old = await deck.cards()
    model = await use_model(card=inventing(until="Copy the figure"))
    path.clear()
    assert (await deck.act("generate"))["status"] == "NEEDS_REVIEW"
    assert (path.count("repair"), len(model.prompts["write"]), await deck.cards()) == (8, 9, old)
    held = await user.get(f"{deck.route}/held")
    assert ["lacks: 900" in "".join(card["findings"]) for card in held["cards"]] == [
        False,
        False,
        False,
        True,
        False,
    ]

    assert (await deck.act("held/decide", action="FEEDBACK", feedback="Try harder"))[
        "status"
    ] == "NEEDS_REVIEW"
    path.clear()
    assert (await deck.act("held/decide", action="FEEDBACK", feedback="Copy the figure"))[
        "status"
    ] == "GENERATED"
    assert path == ["wait", "repair", "observe_cards", "observe_deck"]
    assert len(model.prompts["curate"]) == 2
    assert await user.refusal("POST", f"{deck.route}/held/decide", json={"action": "ACCEPT"}) == (
        409,
        "NOT_HELD",
    )


async def test_accepting_saves_only_the_cards_that_passed(user, use_model, path):
    await use_model(card=inventing())
    deck = await add_deck(user, FACTS)
    assert (await deck.act("held/decide", action="ACCEPT"))["status"] == "GENERATED"
    assert (path[-1], await deck.answers()) == ("wait", [SENTENCES[0], SENTENCES[2].strip()])


async def test_a_merge_changes_only_its_group_and_keeps_the_union(user, use_model, path):
    await use_model(plan=lambda prompt: {"groups": [[0, 1, 99]] if "\n4: " in prompt else []})
    deck = await add_deck(user, BANK + "\n" + FACTS)
    assert path == [*START, "observe_deck", "merge", "observe_cards", "observe_deck"]
    merged, *others = await deck.cards()
    assert (len(merged["sourceQuestions"]), len(merged["evidences"]), "7 days" in merged["answer"]) == (
        2,
        2,
        True,
    )
    assert [card["answer"] for card in others] == [sentence.strip() for sentence in SENTENCES]


@pytest.mark.parametrize(
    "answer", [SENTENCES[0], f"{SENTENCES[0]} {SENTENCES[1]} Segments close after 900 hours."]
)
async def test_a_merge_that_loses_or_adds_a_claim_is_dropped_and_the_fingerprint_ends_it(
    user, use_model, path, answer
):
    merged = {"question": "What about compaction?", "answer": answer}
    await use_model(plan=lambda prompt: {"groups": [[0, 1]]}, merge=lambda prompt: merged)
    deck = await add_deck(user, FACTS)
    assert (path.count("merge"), await deck.answers()) == (1, [sentence.strip() for sentence in SENTENCES])


async def test_merging_stops_after_four_rounds(user, use_model, path):
    await use_model(plan=lambda prompt: {"groups": [[0, 1]]})
    deck = await add_deck(
        user, "\n\n".join(f"Queue {name} is drained by worker {name}." for name in "BCDEFGH")
    )
    assert (path.count("merge"), (await deck.get())["cardCount"]) == (4, 3)


async def test_a_long_material_goes_in_pieces_that_fit_the_context(user, admin, use_model):
    model = await use_model()
    model.provider.context_tokens = 4096
    settings = (await admin.get("/models/settings"))["roles"][0]["provider"]
    await admin.put("/models/providers/chat", **settings | {"contextTokens": 4096})
    text = "\n\n".join(
        f"Pool {number} is drained by a worker that waits {number + 1000} seconds." for number in range(300)
    )
    deck = await add_deck(user, text)
    assert (await deck.get())["cardCount"] == 300
    assert len(model.prompts["write"]) > 3
    assert model.provider.most_at_once <= 3


async def test_a_failing_model_leaves_quoted_cards_and_says_why(user, use_model):
    model = await use_model()
    model.provider.fail("bad_key", times=None)
    deck = await add_deck(user, BANK)
    state = await deck.get()
    assert (state["mode"], state["cardCount"], "API key" in state["reason"]) == ("extractive", 2, True)
    state = await deck.act("generate")
    assert (state["status"], state["cardCount"]) == ("FAILED", 2)
    await deck.edit(BANK.replace("7 days", "9 days"))
    assert any("9 days" in answer for answer in await deck.answers())


async def test_a_model_that_never_gives_json_is_given_up_on_early(user, use_model):
    model = await use_model(**dict.fromkeys(("curate", "write", "summary"), lambda prompt: "Sorry."))
    state = await (await add_deck(user, BANK)).get()
    assert (state["mode"], state["cardCount"], "not in the form" in state["reason"]) == (
        "extractive",
        2,
        True,
    )
    assert len(model.prompts["write"]) == 4


async def test_a_run_that_makes_nothing_takes_nothing_away(user, use_model):
    deck = await add_deck(user, "A semaphore is a counter that limits how many threads may enter at once.")
    before = await deck.cards()
    await use_model(curate=lambda prompt: {"units": []})
    state = await deck.act("generate")
    assert (state["status"], state["mode"], await deck.cards()) == ("GENERATED", "extractive", before)


async def test_a_unit_may_be_split_and_a_deleted_card_does_not_return_in_halves(user, use_model, path):
    halves = ["A partition is an ordered log of messages.", "One leader accepts every write to a partition."]
    deck = await add_deck(user, BANK.replace(BANK.split("\n\n")[2], " ".join(halves)))
    await user.delete(f"/reviews/cards/{(await deck.cards())[0]['id']}")

    def write(prompt):
        first, second = CardModel().write(prompt)["cards"]
        questions = ("What is a partition?", "Who writes to a partition?")
        return {
            "cards": [
                *(first | {"question": q, "answer": a} for q, a in zip(questions, halves, strict=True)),
                second,
            ]
        }

    await use_model(write=write)
    await deck.act("generate")
    assert ("repair" in path, [card["question"] for card in await deck.cards()]) == (
        False,
        ["How long are messages kept?"],
    )
