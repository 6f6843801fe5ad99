"""Finds a quote again in a text that has changed."""

import re

from xueji.text.sentences import Span

# A quote this long that stands once, unchanged, is the one.
DISTINCTIVE_CHARACTERS = 30


def find_again(text: str, quote: str, was_at: int) -> Span | None:
    """The occurrence nearest to where it was. Rewrapping or reindenting the quote does not lose it."""
    if text.startswith(quote, was_at):
        return was_at, was_at + len(quote)
    # Far cheaper than compiling a pattern, for a deck with thousands of citations.
    if len(quote) >= DISTINCTIVE_CHARACTERS and text.count(quote) == 1:
        return (start := text.index(quote)), start + len(quote)
    pattern = r"\s+".join(map(re.escape, quote.split()))
    spans = (match.span() for match in re.finditer(pattern, text))
    return min(spans, key=lambda span: abs(span[0] - was_at), default=None)
