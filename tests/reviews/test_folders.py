from uuid import UUID

import pytest

from tests.support.cards import Clock, due, every_page, grade, ids, new_deck, repeated_card
from xueji.reviews.decks import store as decks
from xueji.runtime.database import transaction
from xueji.runtime.messages import Message

FOLDERS, GROUPS = "/reviews/folders", "/reviews/due-groups"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


async def titles(user, **wanted):
    return [group["title"] for group in await every_page(user, GROUPS, **wanted)]


async def test_a_filed_deck_is_studied_in_its_folder_and_comes_back_unchanged(user):
    (deck, filed), (_, loose) = await new_deck(user, "A", 2), await new_deck(user, "B", 1)
    await user.put("/reviews/settings", timeZone="UTC")
    await grade(user, filed[0], 4)
    before = await user.items("/reviews/cards")
    folder = (await user.post(FOLDERS, name="Java"))["id"]
    await user.put("/reviews/materials/folder", materialIds=[deck], folderId=folder)

    assert (await titles(user), await due(user)) == (["B"], loose)
    assert (await titles(user, folderId=folder), await due(user, folderId=folder)) == (["A"], filed[1:])
    assert await due(user, materialId=deck) == filed[1:]
    assert await titles(user, includesFolders=True) == ["A", "B"]
    assert ids(await user.items("/reviews/cards", folderId=folder)) == filed
    overview = await user.get("/reviews/overview")
    assert (overview["deckCount"], overview["cardCount"], overview["dueCount"]) == (1, 1, 1)
    assert (await user.get("/today/review"))["dueCount"] == 2
    (listed,) = await user.items(FOLDERS)
    assert (listed["deckCount"], listed["cardCount"], listed["dueCount"]) == (1, 2, 1)

    await user.delete(f"{FOLDERS}/{folder}")
    assert (await titles(user), await user.items("/reviews/cards")) == (["A", "B"], before)


async def test_folder_names_are_unique(user):
    folders = [await user.post(FOLDERS, name=name) for name in ("c", "b", "a")]
    route = f"{FOLDERS}/{folders[0]['id']}"
    assert await user.refusal("POST", FOLDERS, json={"name": " a "}) == (409, "FOLDER_EXISTS")
    assert await user.refusal("PATCH", route, json={"name": "a"}) == (409, "FOLDER_EXISTS")
    assert await user.patch(route, name="d") == await user.patch(route, name="d")
    assert [folder["name"] for folder in await every_page(user, FOLDERS)] == ["a", "b", "d"]


async def test_chosen_decks_come_first(user, clock):
    (_, a), (second, b), (third, c) = [await new_deck(user, title, 2) for title in "ABC"]
    await user.put("/reviews/materials/order", materialIds=[second])
    await user.put("/reviews/materials/order", materialIds=[third])
    assert (await titles(user), await due(user)) == (["C", "B", "A"], c + b + a)

    for card in a[0], c[0]:
        await grade(user, card, 4)
        clock.advance(days=20)
    assert (await due(user))[:2] == [c[0], a[0]]
    await user.put("/reviews/materials/order", materialIds=[])
    assert await due(user) == [a[0], c[0], a[1], *b, c[1]]


async def test_every_count_is_what_a_session_gives(user, clock):
    _, cards = await new_deck(user, "A", 9)
    await repeated_card(user, "B", "C")
    for card in cards[:3]:
        await grade(user, card, 4)
    clock.advance(days=20)
    await grade(user, cards[3], 1)
    await user.post("/reviews/cards/suspend", cardIds=[cards[4]])
    await user.delete(f"/reviews/cards/{cards[5]}")
    await user.put("/reviews/settings", newCardsPerDay=3, reviewsPerDay=2)

    groups = await user.items(GROUPS)
    names = "card", "due", "suspended", "repeat"
    assert [[group[f"{name}Count"] for name in names] for group in groups] == [
        [8, 5, 1, 0],
        [1, 1, 0, 0],
        [1, 0, 0, 1],
    ]
    for counts in [*groups, await user.get("/reviews/overview")]:
        scope = {"materialId": counts["materialId"]} if "materialId" in counts else {}
        session = await user.get("/reviews/due", **scope)
        assert len(session["items"]) == counts["dueCount"]
        assert all(session[name] == counts[name] for name in ("learningCount", "reviewCount", "newCount"))


async def test_decks_with_no_cards_are_listed_with_their_reason(user, runtime):
    skipped, _ = await new_deck(user, "Shopping list")
    await new_deck(user, "Redis")
    async with transaction(runtime.db) as conn:
        await decks.set_status(conn, user.id, UUID(skipped), "SKIPPED", Message("No facts.", "没有知识点。"))
    assert await titles(user, q="LIST") == ["Shopping list"]
    assert await titles(user, status=["PENDING", "FAILED"]) == ["Redis"]
    user.http.headers["Accept-Language"] = "zh"
    assert [group["reason"] for group in await user.items(GROUPS, status="SKIPPED")] == ["没有知识点。"]
