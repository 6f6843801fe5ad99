"""The block model that every format is parsed into."""

from dataclasses import dataclass
from typing import Literal

# Stands in for each character of markup in a masked text. Canonical text never contains it.
MASK = "\x01"

BlockKind = Literal["heading", "paragraph", "item", "row", "code"]


@dataclass(frozen=True, slots=True)
class Block:
    """A span of the canonical text. Blocks are in order, do not overlap, and never cross a page."""

    kind: BlockKind
    start: int
    end: int
    level: int = 0  # A heading's rank or an item's depth, from 1; 1 for a table's header row.
    page: int | None = None


def unmask(masked: str) -> str:
    """What a reader sees of a piece of masked text."""
    return masked.replace(MASK, "").strip()
