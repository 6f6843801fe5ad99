"""Finds where a note's content lies. Whatever is outside these leaves is markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it.token import Token

from xueji.parsing.markdown.rules import block_parser
from xueji.text.blocks import MASK, BlockKind

# Fences that are drawn or run rather than read.
_DRAWN = re.compile(
    r"\s*(?:mermaid|dataview|dataviewjs|tasks|query|base|plantuml|puml|graphviz|dot|flow|sequence|echarts"
    r"|chart|tikz|excalidraw|compressed-json|meta-bind|button|toc|table-of-contents)(?![\w-])",
    re.IGNORECASE,
)
_ITEM_STEP = {"list_item_open": 1, "list_item_close": -1}


@dataclass(frozen=True, slots=True)
class Leaf:
    kind: BlockKind
    level: int
    start: int
    text: str  # The source from `start`, with MASK over the indents and `>` of its later lines.


def find_leaves(text: str, start: int) -> tuple[list[Leaf], set[str]]:
    """The leaves of the text from `start` on, and the labels that it defines for links."""
    labels: set[str] = set()
    tokens = block_parser().parse(text[start:], {"labels": labels})
    line_ends = [match.start() for match in re.compile(r"\n|\Z").finditer(text, start)]
    leaves = []
    for token, kind, level in _classified(tokens):
        first_line = (token.map or [0])[0] + (token.type == "fence")
        if spans := list(_spans(text, line_ends, first_line, token.content, keep_indent=kind == "code")):
            leaves.append(Leaf(kind, level, spans[0][0], _masked_between(text, spans)))
    return leaves, labels


def mask_gap(gap: str) -> str:
    """Masks all but the line ends."""
    return "\n".join(MASK * len(line) for line in gap.split("\n"))


def _classified(tokens: list[Token]) -> Iterator[tuple[Token, BlockKind, int]]:
    depth, item_is_new = 0, False
    for index, token in enumerate(tokens):
        if step := _ITEM_STEP.get(token.type):
            depth, item_is_new = depth + step, step > 0
        elif token.type in ("header_row", "row"):
            yield token, "row", int(token.type == "header_row")
        elif token.type in ("fence", "code_block") and not _DRAWN.match(token.info):
            yield token, "code", 0
        elif token.type == "inline":
            if tokens[index - 1].type == "heading_open":
                yield token, "heading", int(tokens[index - 1].tag[1])
            else:
                yield (token, "item", depth) if item_is_new else (token, "paragraph", 0)
            item_is_new = False


def _spans(
    text: str, line_ends: list[int], first_line: int, content: str, *, keep_indent: bool
) -> Iterator[tuple[int, int]]:
    """Tokens carry line numbers but no columns, so each line of content is looked for from its line's end."""
    for number, line in enumerate(content.split("\n"), first_line):
        if words := line.strip():
            start = text.rfind(words, 0, line_ends[number])
            end = start + len(words)
            # An indent that markdown-it made out of part of a tab is not in the source.
            if keep_indent and text.endswith(line.rstrip(), 0, end):
                start = end - len(line.rstrip())
            yield start, end


def _masked_between(text: str, spans: list[tuple[int, int]]) -> str:
    pieces: list[str] = []
    position = spans[0][0]
    for start, end in spans:
        pieces += mask_gap(text[position:start]), text[start:end]
        position = end
    return "".join(pieces)
