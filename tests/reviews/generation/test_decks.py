"""Decks with no model."""

import pytest

from tests.support.decks import BANK, FACTS, Deck, add_deck
from xueji.reviews.decks.events import SKIPS
from xueji.runtime.messages import Message

MORE = "\n## What is an offset?\n\nAn offset is the place of a message in its partition.\n"
DIARY = "I walked to the `harbour` today with my dog, and we stayed there until late."


async def test_an_upload_is_pending_and_then_has_cards_that_cite_it(user, stranger):
    deck = Deck(user, (await user.upload("Broker.md", BANK))["id"])
    assert (await deck.get())["status"] == "PENDING"
    await user.stack.work()
    expected = {
        "status": "GENERATED",
        "cardCount": 2,
        "mode": "extractive",
        "genre": "question_bank",
        "run": None,
    }
    assert expected.items() <= (await deck.get()).items()
    first, _ = await deck.cards()
    assert first["sourceQuestions"] == ["What is a partition?"]
    assert first["answer"] == first["evidences"][0]["snippet"]
    await user.assert_verbatim(first["evidences"])
    for method, path in (
        ("GET", ""),
        ("POST", "/generate"),
        ("GET", "/held"),
        ("DELETE", "/run"),
        ("GET", "/rewrite"),
    ):
        assert (await stranger.refusal(method, deck.route + path))[0] == 404


async def test_generation_starts_once_a_version_and_leaves_no_checkpoint(runtime, user):
    deck = await add_deck(user, BANK)
    await user.post(f"{deck.material}/reindex")
    await user.patch(deck.material, title="Renamed")
    await user.stack.work()
    assert (await deck.get())["title"] == "Renamed"
    assert await runtime.db.fetchval("SELECT count(*) FROM jobs WHERE kind = 'reviews.generate'") == 1
    assert await runtime.db.fetchval("SELECT count(*) FROM checkpoints") == 0


async def test_work_is_skipped_until_the_user_overrules_it(user):
    deck = await add_deck(user, BANK, kind="WORK")
    assert "your own work" in (await deck.get())["reason"]
    assert (await deck.act("generate"))["cardCount"] == 2
    await deck.edit(BANK + MORE)
    assert (await deck.get())["cardCount"] == 3


@pytest.mark.parametrize("auto_cards", [False])
async def test_automatic_cards_can_be_turned_off(user):
    deck = await add_deck(user, BANK)
    assert (await deck.get())["status"] == "SKIPPED"
    assert (await deck.act("generate"))["status"] == "GENERATED"


async def test_a_material_that_cannot_be_read_fails_its_deck(user):
    deck = Deck(user, (await user.upload("broken.pdf", b"not a PDF"))["id"])
    await user.stack.work()
    assert (await deck.get())["status"] == "FAILED"
    assert await user.refusal("POST", f"{deck.route}/generate") == (409, "NO_TEXT")


async def test_a_write_up_is_answered_from_other_notes_and_such_a_card_is_studied_once(user):
    bank = await add_deck(user, BANK)
    write_up = (
        "Round 1\n\n1. Tell me about yourself\n2. What is a partition?\n3. How does a bloom filter work?"
    )
    deck = await add_deck(user, write_up, title="Interview experience")
    assert (await deck.get())["unanswered"] == ["How does a bloom filter work?"]
    [card] = await deck.cards()
    assert (card["evidences"][0]["materialId"], card["sameAs"]) == (bank.id, (await bank.cards())[0]["id"])


async def test_regenerating_keeps_schedules_and_edits_and_brings_nothing_back(user):
    deck = await add_deck(
        user, BANK + MORE + "\n## What is a topic?\n\nA topic is a named set of partitions.\n"
    )
    studied, edited, deleted, untouched = await deck.cards()
    due = (await user.post(f"/reviews/cards/{studied['id']}/grade", rating=4))["nextDueAt"]
    await user.patch(f"/reviews/cards/{edited['id']}", question="Retention?", answer="One week by default.")
    await user.delete(f"/reviews/cards/{deleted['id']}")
    await deck.edit(BANK.replace("one leader", "a single leader") + MORE.replace("place", "position"))
    first, second = await deck.cards()
    assert (first["id"], first["dueAt"], "single leader" in first["answer"]) == (studied["id"], due, True)
    assert (second["id"], second["answer"]) == (edited["id"], "One week by default.")
    assert (await user.refusal("GET", f"/reviews/cards/{untouched['id']}"))[0] == 404


async def test_a_reworded_heading_and_a_removed_section_lose_no_history(user):
    deck = await add_deck(user, BANK + MORE)
    for card in (before := await deck.cards()):
        await user.post(f"/reviews/cards/{card['id']}/grade", rating=3)
    await deck.edit(BANK.replace("What is a partition?", "Define a log partition"))
    after = await deck.cards()
    assert [(card["id"], card["reviewCount"]) for card in after] == [(card["id"], 1) for card in before]
    assert [card["evidences"][0]["stale"] for card in after] == [False, False, True]


async def test_cards_outlive_their_material_and_an_empty_deck_does_not(user):
    deck, empty = await add_deck(user, BANK), await add_deck(user, DIARY)
    await user.post(f"/reviews/cards/{(await deck.cards())[0]['id']}/grade", rating=3)
    for one in (deck, empty):
        await user.delete(one.material)
    assert (await deck.get())["materialIsGone"]
    cards = await deck.cards()
    assert [(card["isSuspended"], card["evidences"][0]["stale"]) for card in cards] == [
        (False, True),
        (True, True),
    ]
    assert (await user.refusal("GET", empty.route))[0] == 404


async def test_chosen_sections_and_what_is_missing_add_cards_that_regenerating_keeps(user):
    deck = await add_deck(user, BANK + "\n" + FACTS.replace("# Storage", "## Other"))
    before = await deck.answers()
    section = (await user.get(f"{deck.material}/preview"))["sections"][1]
    again = await deck.act("generate", ranges=[{"start": section["start"], "end": section["end"]}])
    assert (again["cardCount"], again["reason"]) == (len(before), "The deck already has cards for that.")
    assert "not seem to cover" in (await deck.act("generate", missing="volcanic rock"))["reason"]
    await deck.act("generate", missing="when segments are closed")
    await deck.act("generate")
    added = [card for card in await deck.cards() if card["answer"] not in before]
    assert "Segments are closed when they reach […] megabytes." in added[0]["question"]


async def test_the_same_question_twice_is_one_card_with_both_answers(user):
    deck = await add_deck(
        user, BANK + "\n## What is a partition?\n\nIt is also the unit of parallel reading.\n"
    )
    first, _ = await deck.cards()
    assert ("ordered log" in first["answer"], "parallel" in first["answer"], len(first["evidences"])) == (
        True,
        True,
        2,
    )


async def test_marking_work_as_study_makes_its_deck_however_the_skip_was_worded(user, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setitem(SKIPS, "WORK", Message.verbatim("Other words."))
        deck = await add_deck(user, BANK, kind="WORK")
    assert (await deck.get())["reason"] == "Other words."
    await user.patch(deck.material, kind="STUDY")
    await user.stack.work()
    assert (await deck.get())["cardCount"] == 2


async def test_cards_that_differ_by_a_number_or_a_word_stay_apart(user):
    codes = "## 301 状态码表示什么？\n\n请求的资源已经永久移动。\n\n"
    codes += "## 404 状态码表示什么？\n\n服务器找不到请求的资源。"
    level = "\n\n## What is the default level?\n\nThe default isolation level of the database engine is {}."
    await add_deck(user, codes + level.format("repeatable read"))
    deck = await add_deck(user, codes + level.format("read committed"))
    assert [card["sameAs"] is None for card in await deck.cards()] == [False, False, True]
