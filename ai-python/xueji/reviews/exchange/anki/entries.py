"""A note as the deck's material words it."""

import re
from collections.abc import Iterable, Sequence

from xueji.reviews.cards.schemas import CardContent

HEADING = "## "
HEADING_CHARACTERS = 150

_OPENS_A_BLOCK = re.compile(r"```|\$\$|[|>]|[-*+] |\d+[.)] ")


def entry_of(card: CardContent, of_siblings: Sequence[tuple[CardContent, str]]) -> str:
    """A reversed card shares the entry of the card that it reverses."""
    for sibling, entry in of_siblings:
        if (sibling.question, sibling.answer) == (card.answer, card.question):
            return entry
    if card.kind == "cloze":
        return card.answer
    first, _, rest = card.question.partition("\n")
    if _OPENS_A_BLOCK.match(first) or len(first) > HEADING_CHARACTERS:
        words = re.findall(r"[^\W_]+", re.sub("```.*", "", card.question))
        first, rest = f"{' '.join(words)[:40]}…", card.question
    return "\n\n".join(filter(None, (HEADING + first.strip(), rest.strip(), card.answer)))


def in_order(entries: Iterable[str]) -> list[str]:
    """Each once. Cloze sentences have no heading, so they go before the first."""
    return sorted(dict.fromkeys(entries), key=lambda entry: entry.startswith(HEADING))
