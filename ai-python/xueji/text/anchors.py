"""Finds a quote again in a text that has changed."""

import re

from xueji.text.sentences import Span


def find_again(text: str, quote: str, was_at: int) -> Span | None:
    """The occurrence nearest to where it was. Rewrapping or reindenting the quote does not lose it."""
    if text.startswith(quote, was_at):
        return was_at, was_at + len(quote)
    nearby = [text.find(quote, was_at), text.rfind(quote, 0, was_at + len(quote))]
    if exact := [start for start in nearby if start >= 0]:  # Far cheaper than compiling a pattern.
        start = min(exact, key=lambda start: abs(start - was_at))
        return start, start + len(quote)
    pattern = r"\s+".join(map(re.escape, quote.split()))
    spans = (match.span() for match in re.finditer(pattern, text))
    return min(spans, key=lambda span: abs(span[0] - was_at), default=None)
