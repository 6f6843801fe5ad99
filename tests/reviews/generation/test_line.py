"""Bulk generation with a model."""

from tests.support.decks import BANK, add_deck
from xueji.reviews.generation import runs


async def titles(user, route):
    return [item["title"] for item in await user.items(f"/reviews/generation/{route}")]


async def test_quoted_decks_are_offered_and_go_in_the_user_s_order_when_not_paused(user, use_model):
    decks = [
        await add_deck(user, BANK.replace("Broker", title), title=title)
        for title in ("Ash", "Birch", "Cedar")
    ]
    studied = (await decks[0].cards())[0]["id"]
    await user.post(f"/reviews/cards/{studied}/grade", rating=3)
    assert await user.refusal("POST", "/reviews/generation/queue", json={}) == (409, "NO_MODEL")
    model = await use_model()
    line = await user.get("/reviews/generation")
    assert (line["hasModel"], line["offerCount"], line["offerTokens"] > 0) == (True, 3, True)

    await user.post("/reviews/generation/queue", materialIds=[decks[0].id, decks[2].id])
    await user.put("/reviews/generation/pause", isPaused=True)
    await user.stack.work()
    model.prompts["curate"].clear()
    await user.put("/reviews/generation/order", materialIds=[decks[2].id])
    await decks[2].edit(BANK.replace("Broker", "Cedar") + "\nMore words.")
    assert (await titles(user, "queue"), await titles(user, "offers")) == (["Cedar", "Ash"], ["Birch"])
    await user.put("/reviews/generation/pause", isPaused=False)
    await user.stack.work()
    assert ["Cedar" in prompt for prompt in model.prompts["curate"]] == [True, True, False, False]
    assert [(await deck.get())["mode"] for deck in decks] == ["model", "extractive", "model"]
    assert ((await decks[0].cards())[0]["id"], await titles(user, "queue")) == (studied, [])


async def test_past_the_allowance_no_token_is_spent_unasked(user, use_model, monkeypatch):
    model = await use_model()
    written = await add_deck(user, BANK)
    calls = len(model.provider.calls("chat"))
    monkeypatch.setattr(runs, "UNASKED_TOKENS_A_DAY", runs.TOKENS_A_RUN * 2)
    quoted = await add_deck(user, BANK, title="Second")
    await written.edit(f"{BANK}\nMore words.")
    assert len(model.provider.calls("chat")) == calls
    assert [(state["mode"], state["isOutdated"]) for state in (await written.get(), await quoted.get())] == [
        ("model", True),
        ("extractive", False),
    ]
    assert await titles(user, "offers") == ["Broker", "Second"]


async def test_a_spent_budget_holds_a_run_and_stopping_it_keeps_the_deck(user, admin, use_model):
    await use_model()
    deck = await add_deck(user, BANK)
    await admin.put("/models/limits", dailyTokens=1, writesSummaries=False)
    await deck.edit(f"{BANK}\nMore words are here.")
    assert (await deck.get())["status"] == "GENERATING"
    assert (await user.refusal("POST", f"{deck.route}/generate", json={"missing": "offsets"}))[0] == 409
    stopped = await user.delete(f"{deck.route}/run")
    assert (stopped["status"], stopped["cardCount"], stopped["run"]) == ("GENERATED", 2, None)
