"""A small model often falls into a loop, and would then go on until its token limit."""

LEAST_CHARACTERS = 500
LEAST_REPEATS = 4
_LONGEST_PERIOD = 1000


def is_looping(text: str) -> bool:
    """Whether it ends in one stretch, word for word, over and over."""
    ending = text[-LEAST_CHARACTERS:]
    start = len(text) - len(ending)
    before = text.rfind(ending, max(0, start - _LONGEST_PERIOD), len(text) - 1)
    return 0 <= before < start and text.endswith(text[before - start :] * LEAST_REPEATS)
