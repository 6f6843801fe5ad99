from datetime import datetime, timedelta

import pytest

from tests.support.anki import CLOZE, CREATED, FORMATS, REVERSED, Collection, cards_of, imported, send
from tests.support.cards import grade
from xueji.reviews.exchange.importing import jobs, replay
from xueji.runtime.errors import Unavailable

TCP = "What does TCP guarantee?"


def networks():
    return (
        Collection()
        .add("tcp", TCP, "<b>Ordered</b> delivery")
        .add("dns", "域名系统", "DNS", kind=REVERSED, ordinals=(0, 1), deck="Networks::词汇")
        .add("ports", "{{c1::HTTPS}} uses port {{c2::443::a number}}.", "", kind=CLOZE, ordinals=(0, 1))
    )


def counts(outcome):
    return outcome["addedCount"], outcome["updatedCount"], outcome["reviewCount"]


def left_out(outcome):
    return {one["reason"]: one["count"] for one in outcome["leftOut"]}


@pytest.mark.parametrize("name", FORMATS)
async def test_each_deck_becomes_a_material_that_its_cards_cite(user, name):
    outcome = await imported(user, networks().package(name))

    assert [(deck["title"], deck["cardCount"]) for deck in outcome["decks"]] == [
        ("Networks", 3),
        ("Networks / 词汇", 2),
    ]
    assert (outcome["cardCount"], outcome["doneCount"], outcome["leftOut"]) == (5, 5, [])
    cards = await cards_of(user)
    assert {question: (card["kind"], card["answer"], card["hint"]) for question, card in cards.items()} == {
        TCP: ("question", "**Ordered** delivery", ""),
        "域名系统": ("question", "DNS", ""),
        "DNS": ("question", "域名系统", ""),
        "[…] uses port 443.": ("cloze", "HTTPS uses port 443.", ""),
        "HTTPS uses port […].": ("cloze", "HTTPS uses port 443.", "a number"),
    }
    for card in cards.values():
        await user.assert_verbatim(card["evidences"])
        assert card["answer"] in card["evidences"][0]["snippet"]
    materials = await user.items("/rag/materials")
    assert {(one["kind"], one["origin"], one["status"]) for one in materials} == {
        ("STUDY", "IMPORTED", "READY")
    }
    assert (await user.search("TCP guarantee"))[0]["documentTitle"] == "Networks"


async def test_history_gives_the_schedule_and_a_second_import_changes_nothing(user, runtime):
    collection = (
        networks().add("idle", "Idle?", "Yes", queue=-1).add("old", "Old?", "Yes", type=2, due=40, ivl=9)
    )
    for day, ease in ((0, 3), (0.01, 3), (3, 3), (12, 1), (12.01, 3)):
        collection.review("tcp", day, ease)
    collection.review("tcp", 13, 4, kind=3, factor=0)  # Crammed.
    collection.review("dns", 1, 4).review("dns", 2, 0, kind=4, factor=0)  # Then reset.

    assert counts(await imported(user, collection.package())) == (7, 0, 6)
    cards = await cards_of(user)
    assert [cards[TCP][field] for field in ("state", "reviewCount", "lapseCount")] == ["REVIEW", 5, 1]
    assert 12 < (datetime.fromisoformat(cards[TCP]["dueAt"]) - CREATED) / timedelta(1) < 20
    assert (cards["域名系统"]["state"], cards["域名系统"]["reviewCount"]) == ("NEW", 1)
    assert cards["Idle?"]["isSuspended"]
    assert datetime.fromisoformat(cards["Old?"]["dueAt"]) == CREATED + timedelta(40)

    assert counts(await imported(user, collection.package("anki21"))) == (0, 0, 0)
    assert await cards_of(user) == cards
    assert [one["newestVersion"] for one in await user.items("/rag/materials")] == [1, 1]
    assert await runtime.db.fetchval("SELECT count(*) FROM reviews") == 6
    assert len(list(runtime.storage.path(str(user.id)).iterdir())) == 2, "the packages are removed"


async def test_reviews_here_and_there_are_merged_in_order_of_time(user):
    collection = networks().review("tcp", 0, 4)
    await imported(user, collection.package())
    await grade(user, (await cards_of(user))[TCP]["id"], 3)
    before = (await cards_of(user))[TCP]

    assert counts(await imported(user, collection.review("tcp", 30, 1).package())) == (0, 0, 1)

    after = (await cards_of(user))[TCP]
    assert (after["reviewCount"], after["lapseCount"]) == (3, 1)
    assert after["lastReviewedAt"] == before["lastReviewedAt"]
    assert after["dueAt"] < before["dueAt"]


async def test_changes_in_anki_arrive_and_changes_here_stay(user):
    collection = networks().add("mine", "Mine?", "Theirs").add("gone", "Gone?", "Yes")
    await imported(user, collection.add("idle", "Idle?", "Yes", queue=-1).package())
    before = await cards_of(user)
    await user.patch(f"/reviews/cards/{before['Mine?']['id']}", answer="Mine")
    await user.delete(f"/reviews/cards/{before['Gone?']['id']}")
    await user.post("/reviews/cards/suspend", cardIds=[before["Idle?"]["id"]], isSuspended=False)

    collection.add("tcp", TCP, "Ordered, reliable delivery", queue=-1).add("udp", "And UDP?", "Nothing")
    collection.add("dns", "域名系统", "DNS", kind=REVERSED, ordinals=(0, 1), deck="Networks")
    outcome = await imported(user, collection.package())

    assert (counts(outcome), left_out(outcome)) == ((1, 1, 0), {"EDITED_HERE": 1, "DELETED_HERE": 1})
    cards = await cards_of(user)
    assert (cards[TCP]["id"], cards[TCP]["answer"]) == (before[TCP]["id"], "Ordered, reliable delivery")
    assert (cards[TCP]["isSuspended"], cards["Idle?"]["isSuspended"]) == (True, False)
    assert (cards["Mine?"]["answer"], "Gone?" in cards) == ("Mine", False)
    for card in cards.values():
        assert card["materialId"] == card["evidences"][0]["materialId"] == before[TCP]["materialId"]
        await user.assert_verbatim(card["evidences"])


async def test_part_of_a_renamed_deck_leaves_the_rest_cited(user):
    collection = networks()
    await imported(user, collection.package())
    collection.cards.clear()
    collection.decks["Nets"] = collection.decks.pop("Networks")

    await imported(user, collection.add("udp", "And UDP?", "Nothing", deck="Nets").package())

    cards = await cards_of(user)
    assert cards["And UDP?"]["materialId"] == cards[TCP]["materialId"]
    await user.assert_verbatim(cards[TCP]["evidences"] + cards["And UDP?"]["evidences"])


async def test_a_deleted_material_comes_back_with_the_same_cards(user):
    await imported(user, networks().package())
    before = (await cards_of(user))[TCP]
    await user.delete(f"/rag/materials/{before['materialId']}")

    assert counts(await imported(user, networks().package())) == (0, 0, 0)

    after = (await cards_of(user))[TCP]
    assert (after["id"], after["isSuspended"]) == (before["id"], False)
    assert (await user.get(f"/reviews/materials/{after['materialId']}"))["status"] == "GENERATED"
    await user.assert_verbatim(after["evidences"])


async def test_what_was_left_out_is_told_in_the_readers_language(user):
    collection = networks().add("a", "Flag?", '<img src="a.png">').add("b", "Blank?", "<br>")
    collection.add("c", "Say it [sound:a.mp3]", "Hello")
    user.http.headers["Accept-Language"] = "zh"

    outcome = await imported(user, collection.package())

    assert left_out(outcome) == {"MEDIA": 1, "MEDIA_ONLY": 1, "EMPTY": 1}
    assert all("1 张卡片" in one["message"] for one in outcome["leftOut"])


async def test_two_imports_at_once_make_one_deck(user, stack):
    routes = [await send(user, networks().package()) for _ in range(2)]
    await stack.work()

    assert [counts(await user.get(route)) for route in routes] == [(5, 0, 0), (0, 0, 0)]
    assert len(await user.items("/rag/materials")) == 2


async def test_an_attempt_that_breaks_off_is_finished_by_the_next(user, monkeypatch):
    merge, calls = replay.merge, []

    async def fails_once(*args):
        calls.append(args)
        if len(calls) == 2:
            raise Unavailable("AWAY", "Away.", "不可用。")
        return await merge(*args)

    monkeypatch.setattr(jobs, "BATCH_CARDS", 2)
    monkeypatch.setattr(replay, "merge", fails_once)
    outcome = await imported(user, networks().review("tcp", 0, 3).package())

    assert (counts(outcome), outcome["doneCount"], len(await cards_of(user))) == ((5, 0, 1), 5, 5)
    assert [one["newestVersion"] for one in await user.items("/rag/materials")] == [1, 1]


async def test_a_bad_file_fails_with_its_reason_and_blocks_nothing(user, stack):
    route = await send(user, networks().package()[:-200])
    await imported(user, networks().package())

    failed = await user.get(route)
    assert failed["status"] == "FAILED"
    assert "cut short" in failed["error"]
    assert [one["status"] for one in await user.items("/reviews/imports")] == ["DONE", "FAILED"]


async def test_users_share_nothing(user, stranger):
    outcome = await imported(user, networks().package())

    assert await stranger.refusal("GET", f"/reviews/imports/{outcome['id']}") == (404, "IMPORT_NOT_FOUND")
    assert await stranger.items("/reviews/imports") == []
    assert counts(await imported(stranger, networks().package())) == (5, 0, 0)
