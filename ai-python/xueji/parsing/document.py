"""What a parser gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from xueji.text.blocks import Block

# Told how many pages are done, and how many there are.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Document:
    # The canonical text, which every offset refers to. For Markdown it is the source itself.
    text: str
    # The same text at the same length, with MASK in place of markup. Search and answers read this one,
    # so they see no markup and their offsets still hold.
    masked: str
    blocks: list[Block]
    title: str | None = None
    # Other names that `[[links]]` may call this document by.
    aliases: list[str] = field(default_factory=list)
    page_count: int | None = None
    # Pages that are pictures with no text layer. They make the material PARTIAL.
    unread_pages: list[int] = field(default_factory=list)
