"""Writes a span of a source as a card's Markdown. Code and maths stay; links, pictures and emphasis go."""

import re
from collections.abc import Sequence

from xueji.library.evidence.source import Source
from xueji.text.blocks import MASK, Block, unmask
from xueji.text.fences import fenced
from xueji.text.sentences import readable

_MARKUP = re.compile(f"{MASK}+")
_KEPT_EDGES = re.compile(r"\A\**+([`$\\]++)|([`$\\]++)\**+\Z")
_WOULD_BE_MARKUP = re.compile(r"[*`$\\]|<(?=[A-Za-z/!])|(?<!\w)_|\](?=[(\[])|~(?=~)|=(?==\S)")
_FENCE_LANGUAGE = re.compile(r"(?:```|~~~)\s*([\w+#-]+)[^\n]*\n[\s>]*\Z")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def escaped(plain: str) -> str:
    return _WOULD_BE_MARKUP.sub(r"\\\g<0>", plain)


def inline(source: Source, start: int, end: int) -> str:
    if source.format not in ("markdown", "notebook"):
        return escaped(readable(source.masked[start:end]))
    # A sentence's span leaves out the markup at its ends.
    while start and source.masked[start - 1] == MASK and source.text[start - 1] in "`$\\":
        start -= 1
    while source.masked[end : end + 1] == MASK and source.text[end] in "`$":
        end += 1

    def kept(run: re.Match[str]) -> str:
        markup = source.text[start + run.start() : start + run.end()]
        return "".join(map("".join, _KEPT_EDGES.findall(markup)))

    text = readable(_MARKUP.sub(kept, source.masked[start:end]))
    return readable(source.masked[start:end]) if text.count("`") % 2 else text


def code(source: Source, block: Block) -> str:
    text = source.masked[block.start : block.end].replace(MASK, "").strip("\n")
    language = _FENCE_LANGUAGE.search(source.text, max(0, block.start - 80), block.start)
    return fenced(text, language[1] if language else "")


def cells(source: Source, row: Block) -> list[str]:
    text = inline(source, row.start, row.end).removeprefix("|").removesuffix("|")
    return [cell.strip() for cell in _CELL_BORDER.split(text)]


def table(source: Source, rows: Sequence[Block]) -> str:
    header, *body = (cells(source, row) for row in rows)
    return "\n".join(f"|{'|'.join(row)}|" for row in (header, ["-"] * len(header), *body))


def bold_opening(source: Source, start: int, end: int) -> int | None:
    """Where the bold words end that a span opens with."""
    if not source.text.endswith(("**", "**`", "**["), 0, start):
        return None
    closer = source.text.find("**", start, end + 4)
    return min(closer, end) if closer > start and unmask(source.masked[start:closer]) else None
