import csv
import io
import time
from contextlib import closing
from dataclasses import replace
from uuid import uuid4

import pytest

from tests.support.anki import REVERSED, Collection, cards_of, exported, imported, notes_in, opened, zipped
from tests.support.cards import new_deck, repeated_card
from xueji.reviews.exchange.exporting import package, spreadsheet
from xueji.reviews.exchange.exporting.rendering import to_html
from xueji.reviews.exchange.exporting.rows import Exported

CARD = Exported(uuid4(), "guid", "Deck", None, None, "question", "Why?", "So.", "", [], [], False, None, 0)


def note(**changes):
    return notes_in(package.write([replace(CARD, **changes)]))[0]


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("```c\na < b\n```", '<pre><code class="language-c">a &lt; b\n</code></pre>'),
        ("| a |\n|---|\n| 1<br>2 |", "<td>1<br>2</td>"),
        ("$a_1<b_1$", r"\(a_1&lt;b_1\)"),
        ("$$\nx^2\n$$", r"\[x^2\]"),
        ("$5 or $6", "$5 or $6"),
        ("**注意：**先备份", "<strong>注意：</strong>先备份"),
        ("<script>go()</script>", "&lt;script&gt;go()"),
        ("[a](javascript:go())", "<p>[a](javascript:go())</p>"),
        ("![a <b> plot](plot.png)", "<p>a &lt;b&gt; plot</p>"),
        ("[sound:a.mp3]", "&#91;sound:a.mp3]"),
    ],
)
def test_markdown_becomes_safe_html(markdown, html):
    assert html in to_html(markdown)


def test_a_cloze_shows_what_was_hidden():
    cloze = note(kind="cloze", question="[…] uses port […]", answer="HTTPS uses port **443**")

    assert (cloze["Cloze"], cloze["Answer"]) == (
        "y",
        "<p><u>HTTPS</u> uses port <u><strong>443</strong></u></p>",
    )


def test_sentences_beyond_the_source_are_marked_or_else_listed():
    marked = note(answer="- Quoted.\n- Added.", beyond_source=["- Added."])
    listed = note(answer="$a + b$", beyond_source=["b"])

    assert "<li>Quoted.</li>\n<li><mark>Added.</mark></li>" in marked["Answer"]
    assert listed["Beyond"] == "Not in the source:<p>b</p>"


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", " =", "＝"])
def test_no_cell_is_a_formula(start):
    text = f"{start}1+1"
    content = spreadsheet.write([replace(CARD, deck_title=text, question=text, answer=text, hint=text)])

    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[1].count(f"'{text}") == 4


async def test_csv_opens_in_a_chinese_excel(user):
    deck, _ = await new_deck(user, "计算机/网络")
    await user.post("/reviews/cards", materialId=deck, question="什么是 TCP？", answer='一种"可靠"的,\n协议')

    reply = await user.http.post(
        "/reviews/export", json={"format": "csv", "materialIds": [deck]}, headers={"Accept-Language": "zh"}
    )

    assert reply.content.startswith(b"\xef\xbb\xbf")
    assert reply.headers["content-disposition"].endswith("%E6%9C%BA%20%E7%BD%91%E7%BB%9C.csv")
    (row,) = csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))
    assert (row["卡组"], row["问题"], row["答案"]) == ("计算机/网络", "什么是 TCP？", '一种"可靠"的,\n协议')


async def test_an_edited_card_keeps_its_identity(user):
    deck = (await user.add("std::mutex", "# Locks\n\nIt has one owner.")).rpartition("/")[2]
    card = await user.post(
        "/reviews/cards", materialId=deck, question="Owners?", answer="One", span={"start": 9, "end": 26}
    )
    before = notes_in(await exported(user))[-1]
    await user.patch(f"/reviews/cards/{card['id']}", question="It has […] owner.", hint="Few")
    await user.post("/reviews/cards/suspend", cardIds=[card["id"]], isSuspended=True)

    after = notes_in(await exported(user))[-1]

    assert [after[key] for key in ("guid", "mid", "did")] == [before[key] for key in ("guid", "mid", "did")]
    assert (after["deck"], after["Hint"], after["queue"]) == ("Xueji::std∷mutex", "<p>Few</p>", -1)
    assert "std::mutex › Locks</summary><blockquote>It has one owner." in after["Source"]


async def test_a_repeat_is_one_note_whichever_deck_is_exported(user):
    first, second = await repeated_card(user, "First", "Second")
    folder = await user.post("/reviews/folders", name="Later")
    await user.put("/reviews/materials/folder", materialIds=[second["materialId"]], folderId=folder["id"])

    (of_all,) = notes_in(await exported(user))
    (of_folder,) = notes_in(await exported(user, folderId=folder["id"]))

    assert of_all["XuejiId"] == first["id"]
    assert (of_folder["guid"], of_folder["deck"]) == (of_all["guid"], "Xueji::Later::Second")


async def test_only_a_notes_one_card_keeps_its_guid(user):
    collection = Collection().add("one", "Why?", "So").add("two", "a", "b", kind=REVERSED, ordinals=(0, 1))
    await imported(user, collection.package())

    content = await exported(user)

    guids = [one["guid"] for one in notes_in(content)]
    assert (guids[0], len(set(guids)), "two" in guids) == ("one", 3, False)
    assert {one["deck"] for one in notes_in(content)} == {"Networks"}
    assert (await imported(user, content))["addedCount"] == 0


async def test_our_export_comes_back_with_its_reviews_and_is_new_to_another_user(user, stranger):
    deck, _ = await new_deck(user, size=1)
    await user.post(
        "/reviews/cards", materialId=deck, question="[…] is `x`", answer="It is `x`", hint="Short"
    )
    with closing(opened(await exported(user))) as db:
        studied = "UPDATE cards SET type = 2, queue = -1 WHERE due = 0"
        db.execute(studied)
        db.execute(
            "INSERT INTO revlog SELECT ?, id, 0, 4, 4, 0, 2500, 900, 1 FROM cards WHERE due = 0",
            [int(time.time() * 1000)],
        )
        db.commit()
        content = zipped({"collection.anki2": db.serialize()})

    outcome = await imported(user, content)
    await imported(stranger, content)

    assert (outcome["addedCount"], outcome["reviewCount"], outcome["decks"]) == (0, 1, [])
    for cards in (await cards_of(user), await cards_of(stranger)):
        assert (cards["Notes 0?"]["state"], cards["Notes 0?"]["isSuspended"]) == ("REVIEW", True)
        assert [cards["[…] is `x`"][key] for key in ("kind", "answer", "hint")] == [
            "cloze",
            "It is `x`",
            "Short",
        ]


async def test_refusals(user, stranger, stack):
    deck, _ = await new_deck(user, size=1)
    folder = (await user.post("/reviews/folders", name="Mine"))["id"]

    async def refusal(client, **scope):
        return await client.refusal("POST", "/reviews/export", json={"format": "csv", **scope})

    assert await refusal(stranger) == (409, "NO_CARDS")
    assert (await refusal(stranger, materialIds=[deck]))[0] == 404
    assert (await refusal(stranger, folderId=folder))[0] == 404
    assert (await refusal(user, materialId=deck))[0] == 422
    assert (await refusal(stack.visitor()))[0] == 401
