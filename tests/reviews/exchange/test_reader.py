import pytest
import zstandard

from tests.support.anki import BASIC, CLOZE, Collection, zipped
from xueji.reviews.exchange.anki import reader
from xueji.reviews.exchange.anki.markup import to_markdown
from xueji.runtime import limits
from xueji.runtime.errors import XuejiError

ONE = Collection().add("one", "Question?", "Answer")


@pytest.fixture
def read(tmp_path):
    def read(package):
        (tmp_path / "deck.apkg").write_bytes(package)
        return reader.read(tmp_path / "deck.apkg", tmp_path)

    return read


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("a&nbsp;+ b = snake_case &lt; 3", "a + b = snake_case < 3"),
        ("List&lt;T&gt; *p __init__ $5", r"List\<T> \*p \_\_init\_\_ \$5"),
        ("one<br>two<div>three</div>", "one  \ntwo\n\nthree"),
        ("one<br># two<br>---", "one  \n\\# two  \n\\---"),
        ("<h1>Big</h1><ul><li>a</li><li>b</li></ul>", "**Big**\n\n- a\n- b"),
        ('<pre><code class="language-c">a = *p;<br>\\(x\\)</code></pre>', "```c\na = *p;\n\\(x\\)\n```"),
        (r"\(a_1 &lt; b\) and [$]c[/$]", "$a_1 < b$ and $c$"),
        (r"\[a<br>+ b\]", "$$\na + b\n$$"),
        ("is [latex]$a_1 &lt; b$[/latex].", "is $a_1 < b$."),
        (r"[LaTeX]\[a<br>+ b\][/LaTeX]", "$$\na + b\n$$"),
        (r"[latex]\textbf{If} $a$<br>then $b$[/latex]", "```latex\n\\textbf{If} $a$\nthen $b$\n```"),
        ("<table><tr><td>a|b</td></tr><tr><td>1</td></tr></table>", "| a\\|b |\n| --- |\n| 1 |"),
        ("10<sup>3</sup>", "10^3"),
        ('a<script>x()</script><img src="b.png"><i style="display: none">c</i>[sound:d.mp3]', "a"),
    ],
)
def test_html_becomes_markdown(html, markdown):
    assert to_markdown(html) == markdown


VOCABULARY = (
    False,
    ("Word", "Meaning", "Example", "Clue"),
    (
        (
            "<script>'{{#Example}}'</script>{{kanji:Word}} {{hint:Clue}} {{type:Meaning}} {{tts ja_JP:Word}}",
            "{{kanji:Word}}<hr>{{furigana:Word}}: {{type:Meaning}}"
            "{{#Example}}<p>Example: {{Example}}</p>{{/Example}}{{^Example}}.{{/Example}}",
        ),
    ),
)
_EACH_BACK = "{{#c1}}{{Text}}<hr id=answer>{{One}}{{/c1}}{{#c2}}{{Text}}<hr id=answer>{{Two}}{{/c2}}"
BY_NUMBER = (True, ("Text", "One", "Two"), (("{{cloze:Text}}{{^c1}}?{{/c1}}", _EACH_BACK),))
OTHER_BRACES = (False, ("Front", "Back"), (("{{=<% %>=}}\n<%Front%>", " {{=<% %>=}}<%Back%>"),))


@pytest.mark.parametrize(
    ("kind", "fields", "ordinal", "card"),
    [
        (VOCABULARY, ("猫[ねこ]", "cat", "", "pet"), 0, ("猫", "猫 (ねこ): cat.", "pet")),
        (VOCABULARY, ("犬", "dog", "犬だ", ""), 0, ("犬", "犬: dog\n\nExample: 犬だ", "")),
        (VOCABULARY, ("お&nbsp;茶[ちゃ]", "tea", "", ""), 0, ("お茶", "お茶 (ちゃ): tea.", "")),
        (BY_NUMBER, ("{{c1::a}} {{c2::b}}", "first", "second"), 0, ("[…] b", "first", "")),
        (BY_NUMBER, ("{{c1::a}} {{c2::b}}", "first", "second"), 1, ("a […]?", "second", "")),
        (OTHER_BRACES, ("a", "b"), 0, ("a", "b", "")),
        (CLOZE, ("{{c1::a {{c2::b}} c}} d", ""), 0, ("[…] d", "a b c d", "")),
        (CLOZE, ("{{c1::a {{c2::b::hint}} c}} d", "More"), 1, ("a […] c d", "a b c d  \nMore", "hint")),
        (CLOZE, ("{{c1,2::f}}(x) {y}}", ""), 1, (r"[…]\(x) {y}}", "f(x) {y}}", "")),
        (CLOZE, ("{{c1::a}}", "More"), 4, "EMPTY"),
        (CLOZE, ("{{c1::image-occlusion:rect:left=.1}}", ""), 0, "MEDIA_ONLY"),
        (BASIC, ("a", "b"), 7, "UNREADABLE"),
        (BASIC, ("a", "<b>" * 5000 + "b"), 0, "UNREADABLE"),
    ],
)
def test_templates_are_filled_in(read, kind, fields, ordinal, card):
    package = read(Collection().add("one", *fields, kind=kind, ordinals=(ordinal,)).package())

    made = [one.content for deck in package.decks for one in deck.cards]
    assert [*((one.question, one.answer, one.hint) for one in made), *+package.left_out] == [card]


def test_a_card_in_a_filtered_deck_goes_home(read):
    collection = Collection()
    collection.add("one", "a", "b", deck="Cram", odid=collection.deck("Home"))

    assert [deck.name for deck in read(collection.package()).decks] == ["Home"]


@pytest.mark.parametrize(("name", "ratings"), [("anki2", [3, 2]), ("anki21", [2, 2])])
def test_the_first_scheduler_had_no_hard_button_in_learning(read, name, ratings):
    collection = Collection().add("one", "a", "b").review("one", 0, 2, kind=0).review("one", 1, 2)

    (card,) = read(collection.package(name)).decks[0].cards
    assert [review.rating for review in card.history.reviews] == ratings


BAD_FILES = {
    "empty": (b"", "EMPTY_FILE"),
    "text": (b"front,back", "NOT_ANKI"),
    "another archive": (zipped({"word/document.xml": ""}), "NOT_ANKI"),
    "cut archive": (ONE.package()[:300], "DAMAGED_FILE"),
    "cut database": (zipped({"collection.anki2": ONE.database("anki2")[:5000]}), "DAMAGED_FILE"),
    "cut stream": (
        zipped({"collection.anki21b": zstandard.compress(ONE.database("anki21b"))[:-50]}),
        "DAMAGED_FILE",
    ),
    "not zstd": (zipped({"collection.anki21b": "words"}), "DAMAGED_FILE"),
    "newer": (zipped({"collection.anki22": "", "collection.anki2": ONE.database("anki2")}), "NEWER_ANKI"),
    "newer by its meta": (
        zipped({"meta": b"\x08\x04", "collection.anki2": ONE.database("anki2")}),
        "NEWER_ANKI",
    ),
    "cut meta": (zipped({"meta": b"\x08", "collection.anki2": ONE.database("anki2")}), "DAMAGED_FILE"),
    "no cards": (Collection().package(), "NO_CARDS"),
    "many cards": (Collection().add("one", "a", "b", ordinals=range(4)).package(), "TOO_MANY_CARDS"),
    "large": (zipped({"collection.anki2": bytes(3_000_000)}), "UNPACKS_TOO_LARGE"),
    "large stream": (
        zipped({"collection.anki21b": zstandard.compress(bytes(3_000_000))}),
        "UNPACKS_TOO_LARGE",
    ),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_by_name(read, monkeypatch, case):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_000_000)
    monkeypatch.setattr(limits, "IMPORTED_CARDS", 3)
    package, code = BAD_FILES[case]

    with pytest.raises(XuejiError) as refusal:
        read(package)
    assert refusal.value.code == code
