"""Our note type, and a card as its fields.

Cloze cards share it: an edit can change a card's kind, and Anki does not update a note whose type changed.
"""

import re

import genanki

from xueji.reviews.cards.schemas import BLANK
from xueji.reviews.exchange.exporting.rendering import marked, plain, to_html
from xueji.reviews.exchange.exporting.rows import Exported
from xueji.reviews.exchange.identity import ID_FIELD, SUSPENDED_TAG
from xueji.runtime.messages import Message
from xueji.text.sentences import Span

# With another id or other fields, Anki would no longer update the notes that it has.
MODEL_ID = 1_739_204_861
FIELDS = ("Question", "Answer", "Hint", "Source", "Beyond", "Cloze", ID_FIELD)

FRONT = """<div class="question">{{Question}}</div>
{{#Hint}}<details><summary>Hint · 提示</summary>{{Hint}}</details>{{/Hint}}"""
BACK = """{{^Cloze}}<div class="question">{{Question}}</div><hr id="answer">{{/Cloze}}
{{Answer}}
{{#Beyond}}<div class="aside">{{Beyond}}</div>{{/Beyond}}
{{#Source}}<div class="aside">{{Source}}</div>{{/Source}}"""
STYLE = """.card { font: 18px/1.6 system-ui, sans-serif; text-align: left; max-width: 44em; margin: 1em auto;
  padding: 0 1em; }
.question, u { font-weight: 600; }
pre, code { background: #8882; border-radius: 4px; font-size: 0.9em; }
pre { padding: 0.6em; overflow-x: auto; }
pre code { background: none; }
table { border-collapse: collapse; }
th, td { border: 1px solid #8886; padding: 0.2em 0.6em; }
mark { background: #fc04; color: inherit; }
details, .aside { margin-top: 1em; font-size: 0.85em; }
.aside { opacity: 0.75; }
.aside blockquote { white-space: pre-wrap; }"""

MODEL = genanki.Model(
    MODEL_ID,
    "Xueji",
    fields=[{"name": name} for name in FIELDS],
    templates=[{"name": "Card", "qfmt": FRONT, "afmt": BACK}],
    css=STYLE,
)

_LINE_PREFIX = re.compile(r"^\s*(?:[-*+>]|#+|\d+[.)])\s+")


def note_of(card: Exported, position: int) -> genanki.Note:
    answer, beyond = _answer(card)
    sources = "".join(
        f"<details><summary>{plain(place)}</summary><blockquote>{plain(quote)}</blockquote></details>"
        for place, quote in card.sources
    )
    is_cloze = "y" if card.kind == "cloze" else ""
    question = to_html(card.question) or "…"  # Anki makes no card of an empty front.
    note = genanki.Note(
        MODEL,
        [question, answer, to_html(card.hint), sources, beyond, is_cloze, str(card.id)],
        guid=card.guid,
        tags=["xueji", SUSPENDED_TAG] if card.is_suspended else ["xueji"],
        due=position,
    )
    note.cards[0].suspend = card.is_suspended
    return note


def _answer(card: Exported) -> tuple[str, str]:
    """Its HTML, and what to say of the sentences that the source lacks."""
    if not card.beyond_source:
        spans = _hidden(card) if card.kind == "cloze" else []
        return (spans and marked(card.answer, spans, "u")) or to_html(card.answer), ""
    sentences = [_LINE_PREFIX.sub("", sentence) for sentence in card.beyond_source]
    spans = [(start := card.answer.find(sentence), start + len(sentence)) for sentence in sentences]
    if min(spans)[0] >= 0 and (html := marked(card.answer, spans, "mark")):
        return html, str(Message("Highlighted text is not in the source.", "高亮部分不是原文内容。"))
    label = Message("Not in the source:", "以下内容不是原文：")
    return to_html(card.answer), f"{label}{''.join(map(to_html, card.beyond_source))}"


def _hidden(card: Exported) -> list[Span]:
    """Where the answer has what the question blanks out. Nowhere, if an edit has set the two apart."""
    first, *others = card.question.split(BLANK)
    if not card.answer.startswith(first):
        return []
    spans, start = [], len(first)
    for following in others:
        end = f"{card.answer}\n".find(following or "\n", start + 1)
        if end < 0:
            return []
        spans.append((start, end))
        start = end + len(following)
    return spans
