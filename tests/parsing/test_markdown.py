import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parsing.reading import assert_well_formed, structure, texts
from xueji.parsing.markdown.reader import parse_markdown
from xueji.text.blocks import MASK
from xueji.text.cleaning import canonical


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("**bold**, *slanted*, ~~gone~~ and ==marked==", "bold, slanted, gone and marked"),
        ("**注意：**先备份", "注意：先备份"),
        ("call `a[*]` or ``x`y``", "call a[*] or x`y"),
        ('see [the guide](https://example.com/a_(b) "Title")', "see the guide"),
        ("see [the guide](my notes/guide.md)", "see the guide"),
        ("see [the guide][1]\n\n[1]: https://example.com", "see the guide"),
        ("at <https://example.com>", "at https://example.com"),
        ("a heap![diagram](heap.png)", "a heap"),
        ("it costs $O(n_1 * n_2)$", "it costs O(n_1 * n_2)"),
        (r"a literal \* star", "a literal * star"),
        ("a &lt; b &amp;&amp; c", "a < b && c"),
        ('<font color="red">red</font> one<br>two', "red one two"),
        ('a heap<img src="heap.png" alt=“堆” />', "a heap"),
        ("kept<!-- not this -->", "kept"),
        ("a claim[^1]", "a claim"),
        ("> quoted\n> words", "quoted\nwords"),
        ("- [x] revise", "revise"),
    ],
)
def test_markup_is_masked(source, shown):
    assert texts(parse_markdown(source)) == [shown]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("see [[Heaps]]", ["see Heaps"]),
        ("see [[Heaps|this note]]", ["see this note"]),
        ("see [[Heaps#Sifting]]", ["see Heaps > Sifting"]),
        ("![[heap.png|300]]\n\nA heap. ^a1b2", ["A heap."]),
        ("> [!warning]- Careful\n> It blocks.", ["Careful\nIt blocks."]),
        ("Shown.\n\n%%\nA private\n\nremark.\n%%\n\nShown too.", ["Shown.", "Shown too."]),
        ("```mermaid\ngraph TD; A-->B\n```\n\nA graph.", ["A graph."]),
        ("::: tip Remember\nClose the file.\n:::", ["Remember", "Close the file."]),
        ("[[toc]]\n\n## Heaps {#heaps}", ["Heaps"]),
        ("<script setup>\nimport a from 'a'\n\nrun(a)\n</script>\n\nA page.", ["A page."]),
    ],
)
def test_obsidian_and_vuepress_leave_no_markup(source, shown):
    assert texts(parse_markdown(source)) == shown


@pytest.mark.parametrize(
    "source",
    [
        "2*3*4 and x**2 + y**2",
        "select count(*) from snake_case_name",
        "a List<String> where a<b and c>d",
        "it costs $5 or $6",
        "call handlers[i](a, b)",
        "match [^a-z] if a==b or c==d",
        "[注意]: 先备份",
    ],
)
def test_what_only_looks_like_markup_is_kept(source):
    assert parse_markdown(source).masked == source


def test_blocks_carry_their_kind_and_level():
    source = (
        "# Trees\n\nBalanced.\n\n1. AVL\n   - strict\n\n```py\nif a:\n    b(**c)\n```\n\n|a|b|\n|-|-|\n|1|2|"
    )
    assert structure(parse_markdown(source)) == [
        ("heading", 1, "Trees"),
        ("paragraph", 0, "Balanced."),
        ("item", 1, "AVL"),
        ("item", 2, "strict"),
        ("code", 0, "if a:\n    b(**c)"),
        ("row", 1, "a|b"),
        ("row", 0, "1|2"),
    ]


def test_front_matter_gives_the_title_and_aliases_and_no_text():
    document = parse_markdown("---\ntitle: TCP: a primer\naliases:\n  - 传输控制协议\n---\nIt is reliable.")
    assert (document.title, document.aliases) == ("TCP: a primer", ["传输控制协议"])
    assert texts(document) == ["It is reliable."]


def test_an_opening_rule_is_not_front_matter():
    assert texts(parse_markdown("---\nThe first part.\n\n---\nThe second.")) == [
        "The first part.",
        "The second.",
    ]


@pytest.mark.parametrize(
    ("source", "title"),
    [("# **Heaps**\n\nText.", "Heaps"), ("# One\n\n# Two", None), ("Text.\n\n# Late", None)],
)
def test_a_lone_opening_heading_is_the_title(source, title):
    assert parse_markdown(source).title == title


@pytest.mark.parametrize("opener", ["> ", "- ", "[", "![", "*a ", "<div>", "[a]("])
def test_endless_nesting_loses_no_words(opener):
    assert texts(parse_markdown(opener * 3_000 + "bottom"))[-1].endswith("bottom")


MARKUP = st.sampled_from(
    [
        *(
            "\n",
            "\n\n",
            " ",
            "    ",
            "\t",
            "# ",
            "> ",
            "- ",
            "1. ",
            "---",
            "```",
            ":::",
            "|",
            "|-|",
            "$$",
            "$",
        ),
        *("*", "**", "_", "~~", "==", "`", "\\", "[", "]", "](", ")", "![", "[[", "]]", "[^1]", "%%", "<!--"),
        *("-->", "<b>", "[!note]", "[ ] ", "word", "堆", "\u3000", "\xa0"),
    ]
)
# These show as other characters than their source has.
REWRITTEN = st.sampled_from(["&amp;", "&#1;", "&#10;", "<br>", "[[a#b#c]]", "a^[", "#"])


@settings(max_examples=300, deadline=None)
@given(st.lists(MARKUP | REWRITTEN | st.text(max_size=3), max_size=30))
def test_any_note_keeps_its_offsets_and_gives_ordered_blocks(pieces):
    text = canonical("".join(pieces))
    document = parse_markdown(text)
    assert document.text == text
    assert_well_formed(document)


@settings(max_examples=300, deadline=None)
@given(st.lists(MARKUP.filter(lambda piece: "#" not in piece), max_size=30))
def test_masking_changes_nothing_but_markup_and_leaves_nothing_outside_blocks(pieces):
    document = parse_markdown("".join(pieces))
    assert all(shown in (source, MASK) for source, shown in zip(document.text, document.masked, strict=True))
    covered = {offset for block in document.blocks for offset in range(block.start, block.end)}
    assert {shown for offset, shown in enumerate(document.masked) if offset not in covered} <= {MASK, "\n"}
