"""Code as a block of Markdown."""

import re


def fenced(code: str, language: str = "") -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
    return f"{fence}{language}\n{code}\n{fence}"
