from uuid import UUID, uuid4

from tests.support.cards import due, every_page, grade, ids, new_deck, repeated_card
from xueji.reviews.cards import writing
from xueji.reviews.cards.schemas import CardContent
from xueji.runtime.database import transaction

CARDS = "/reviews/cards"


async def test_a_card_cites_a_span_of_its_material(user):
    deck = (await user.add("Diary", "😀 Went out. Came home late.")).rpartition("/")[2]
    new = {"materialId": deck, "question": "Came home […].", "answer": "Came home late."}
    card = await user.post(CARDS, **new, span={"start": 12, "end": 27})
    assert (card["kind"], card["origin"], card["isPinned"], card["state"]) == ("cloze", "user", True, "NEW")
    assert card["evidences"][0]["snippet"] == "Came home late."
    await user.assert_verbatim(card["evidences"])

    moved = await user.patch(f"{CARDS}/{card['id']}", span={"start": 2, "end": 11})
    assert [evidence["snippet"] for evidence in moved["evidences"]] == ["Went out."]
    for start, end in (5, 5), (9, 3), (0, 999):
        bad = new | {"span": {"start": start, "end": end}}
        assert await user.refusal("POST", CARDS, json=bad) == (400, "BAD_SPAN")

    await user.delete(f"/rag/materials/{deck}")
    (evidence,) = (await user.patch(f"{CARDS}/{card['id']}", hint="When?"))["evidences"]
    assert (evidence["snippet"], evidence["stale"]) == ("Went out.", True)
    late = new | {"span": {"start": 0, "end": 5}}
    assert await user.refusal("POST", CARDS, json=late) == (409, "NOTHING_TO_CITE")


async def test_an_edit_pins_the_card_and_keeps_its_schedule(user, runtime):
    deck, _ = await new_deck(user)
    content = CardContent(
        question="Why?", answer="One. Two. Three.", hint="Count", beyond_source=["Two.", "Three."]
    )
    written = writing.Written(content, "model", 0)
    async with transaction(runtime.db) as conn:
        await writing.write(conn, user.id, UUID(deck), [written])
    before = (await grade(user, written.id, 4))["card"]

    after = await user.patch(f"{CARDS}/{written.id}", answer="One. Three.", hint="")
    assert after == before | {
        "answer": "One. Three.",
        "hint": "",
        "beyondSource": ["Three."],
        "isPinned": True,
    }


async def test_a_batch_lands_whole_or_not_at_all(user):
    (first, (a, b)), (_, (c,)) = await new_deck(user, "A", 2), await new_deck(user, "B", 1)
    edited = await user.patch(CARDS, cards=[{"id": c, "hint": "c"}, {"id": a, "hint": "a"}])
    assert [(card["id"], card["hint"]) for card in edited] == [(c, "c"), (a, "a")]

    unknown, good = str(uuid4()), {"materialId": first, "question": "Q", "answer": "A"}
    for method, route, body, refusal in [
        ("PATCH", "", {"cards": [{"id": b, "hint": "b"}, {"id": unknown}]}, (404, "CARD_NOT_FOUND")),
        ("PATCH", "", {"cards": [{"id": b, "hint": "b"}, {"id": b}]}, (400, "CARD_NAMED_TWICE")),
        ("POST", "/batch", {"cards": [good, good | {"materialId": unknown}]}, (404, "DECK_NOT_FOUND")),
        ("POST", "/batch", {"cards": [good, good | {"answer": " \n"}]}, (422, "INVALID_REQUEST")),
        ("POST", "/delete", {"cardIds": [a, unknown]}, (404, "CARD_NOT_FOUND")),
    ]:
        assert await user.refusal(method, CARDS + route, json=body) == refusal
    assert [card["hint"] for card in await user.items(CARDS)] == ["a", "", "c"]


async def test_the_library_is_searched_filtered_and_paged(user):
    (_, redis), (java, (a, b, c)) = await new_deck(user, "Redis", 2), await new_deck(user, "Java", 3)
    await user.patch(f"{CARDS}/{a}", answer="线程池 uses 100% of a_b")
    await grade(user, b, 4)
    await user.post(f"{CARDS}/suspend", cardIds=[c])

    assert ids(await every_page(user, CARDS)) == [a, b, c, *redis]
    for wanted, found in [
        ({"materialId": java}, [a, b, c]),
        ({"q": "JAVA 线程"}, [a]),
        ({"q": "%"}, [a]),
        ({"q": "_"}, [a]),
        ({"q": "\\"}, []),
        ({"state": "REVIEW"}, [b]),
        ({"isSuspended": True}, [c]),
    ]:
        assert ids(await user.items(CARDS, **wanted)) == found, wanted


async def test_a_deleted_card_leaves_every_list_but_the_log(user):
    _, (gone, kept) = await new_deck(user, size=2)
    await grade(user, gone, 1)
    await user.delete(f"{CARDS}/{gone}")
    assert ids(await user.items(CARDS)) == await due(user) == ids(await user.items("/reviews/cram")) == [kept]
    assert await user.refusal("GET", f"{CARDS}/{gone}") == (404, "CARD_NOT_FOUND")
    assert await user.post(f"{CARDS}/delete", cardIds=[gone]) == {"count": 0}
    (review,) = await user.items("/reviews/log")
    assert (review["cardIsDeleted"], review["canUndo"]) == (True, False)


async def test_a_repeat_takes_over_the_schedule_of_a_deleted_card(user):
    first, second, third = ids(await repeated_card(user, "A", "B", "C"))
    assert await due(user) == [first]
    graded = (await grade(user, third, 4))["card"]
    assert graded["id"] == first

    await user.delete(f"{CARDS}/{first}")
    heir, other = await user.items(CARDS)
    assert (heir["sameAs"], other["sameAs"]) == (None, second)
    assert all(heir[field] == graded[field] for field in ("state", "dueAt", "reviewCount"))


async def test_a_card_and_its_repeats_are_suspended_together(user):
    first, second = ids(await repeated_card(user, "A", "B"))
    assert await user.post(f"{CARDS}/suspend", cardIds=[second]) == {"count": 2}
    assert await due(user) == []
    assert await user.refusal("POST", f"{CARDS}/{first}/grade", json={"rating": 3}) == (409, "CARD_SUSPENDED")

    (later,) = ids(await repeated_card(user, "C"))
    assert await due(user) == [later]
    await user.post(f"{CARDS}/suspend", cardIds=[first], isSuspended=False)
    assert len(await due(user)) == 1


async def test_cramming_lists_each_card_once_whether_due_or_not(user):
    deck, cards = await new_deck(user, "A", 12)
    await grade(user, cards[0], 4)
    await user.post(f"{CARDS}/suspend", cardIds=[cards.pop()])
    leader, repeat = await repeated_card(user, "B", "C")

    assert ids(await every_page(user, "/reviews/cram")) == [*cards, leader["id"]]
    assert ids(await user.items("/reviews/cram", materialId=repeat["materialId"])) == [repeat["id"]]
    shuffled = ids(await every_page(user, "/reviews/cram", materialId=deck, shuffle="x"))
    assert shuffled != cards and sorted(shuffled) == sorted(cards)


async def test_another_users_ids_are_not_found(user, stranger):
    deck, (card,) = await new_deck(user, size=1)
    review = (await grade(user, card, 3))["reviewId"]
    folder = (await user.post("/reviews/folders", name="Mine"))["id"]
    own, _ = await new_deck(stranger)
    lists = "cards", "due", "cram", "log", "overview", "due-groups", "statistics"
    for method, route, body in [
        *(
            ("GET", f"{name}?{scope}", None)
            for name in lists
            for scope in (f"materialId={deck}", f"folderId={folder}")
        ),
        ("GET", f"log?cardId={card}", None),
        ("GET", f"cards/{card}", None),
        ("PATCH", f"cards/{card}", {"hint": "x"}),
        ("DELETE", f"cards/{card}", None),
        ("POST", "cards", {"materialId": deck, "question": "Q", "answer": "A"}),
        ("POST", "cards/suspend", {"cardIds": [card]}),
        ("POST", f"cards/{card}/grade", {"rating": 3}),
        ("POST", f"log/{review}/undo", None),
        ("PATCH", f"folders/{folder}", {"name": "x"}),
        ("DELETE", f"folders/{folder}", None),
        ("PUT", "materials/folder", {"materialIds": [deck], "folderId": None}),
        ("PUT", "materials/folder", {"materialIds": [own], "folderId": folder}),
        ("PUT", "materials/order", {"materialIds": [deck]}),
    ]:
        assert (await stranger.refusal(method, f"/reviews/{route}", json=body))[0] == 404, route
    for name in "cards", "due", "cram", "log", "folders":
        assert await stranger.items(f"/reviews/{name}") == []
