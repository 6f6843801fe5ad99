import pytest

from tests.support.decks import BANK, add_deck

ASIDE = "Zanzibar keeps them for 900 hours."


async def preview(deck, **request):
    await deck.act("rewrite", instruction="Shorter, please", **request)
    return (await deck.user.get(f"{deck.route}/rewrite"))["proposals"]


async def test_nothing_changes_until_the_preview_is_applied_and_a_newer_edit_wins(user, use_model):
    deck = await add_deck(user, BANK)
    assert await user.refusal("POST", f"{deck.route}/rewrite", json={"instruction": "x"}) == (409, "NO_MODEL")
    await use_model()
    first, second = await deck.cards()
    due = (await user.post(f"/reviews/cards/{first['id']}/grade", rating=3))["nextDueAt"]
    assert len(await preview(deck)) == 2
    assert (await deck.cards())[0]["question"] == first["question"]
    await user.patch(f"/reviews/cards/{second['id']}", hint="Mine")
    assert await user.post(f"{deck.route}/rewrite/apply") == {"count": 1, "changedSinceCount": 1}
    await deck.act("generate", mode="extractive")
    rewritten, edited = await deck.cards()
    assert (rewritten["question"], rewritten["dueAt"]) == (f"In short: {first['question']}", due)
    assert (rewritten["evidences"], edited["question"]) == (first["evidences"], second["question"])
    assert await user.refusal("POST", f"{deck.route}/rewrite/apply", json={}) == (409, "NO_PREVIEW")


@pytest.mark.parametrize(
    ("freedom", "keeps_source", "marked"),
    [
        ("source", True, None),
        ("explained", True, [ASIDE]),
        ("explained", False, None),
        ("free", False, [ASIDE]),
    ],
)
async def test_text_beyond_the_source_is_refused_or_marked(user, use_model, freedom, keeps_source, marked):
    deck = await add_deck(user, BANK)
    await use_model(reworded=lambda answer: f"{answer * keeps_source} {ASIDE}")
    [proposal] = await preview(deck, freedom=freedom, cardIds=[(await deck.cards())[1]["id"]])
    assert (proposal["after"] and proposal["after"]["beyondSource"], bool(proposal["findings"])) == (
        marked,
        not marked,
    )
    await user.post(f"{deck.route}/rewrite/apply")
    assert (await deck.cards())[1]["beyondSource"] == (marked or [])
