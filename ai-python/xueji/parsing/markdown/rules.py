"""The block grammar: markdown-it's CommonMark rules, and ours for what notes add to it."""

import re

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock

# markdown-it silently drops whatever lies deeper than its own limit, so containers stop opening before it.
_DEEPEST = 40

_CONTAINER = re.compile(r":{3,}+[ \t]*+[\w#-]*+(?:\{[^}]*\})?[ \t]*+(?:\[(.*)\]$|(.*))")
# The destination must start in ASCII: `[注意]: 先备份` is a sentence, whatever CommonMark makes of it.
_DEFINITION = re.compile(
    r"\[(?!\^)([^\[\]]{1,999})\]:[ \t]*+(?:<[^<>]*>|[!-~]\S*+)(?:[ \t]++[\"'(].*[\"')])?"
)


def block_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST + 10})
    # Inline tokens have no offsets, so `inline.py` does that half. It also reads HTML, as tags among prose.
    parser.disable(["inline", "text_join", "html_block", "reference"])
    ruler = parser.block.ruler
    interrupts = ["paragraph", "blockquote"]
    ruler.at("blockquote", _quote, {"alt": [*interrupts, "list"]})
    ruler.before("code", "too_deep", _too_deep)
    ruler.before("code", "rows", _table, {"alt": ["paragraph"]})
    for rule in (_container, _definition, _maths):
        ruler.before("heading", rule.__name__, rule, {"alt": interrupts})
    return parser


def normal_label(label: str) -> str:
    return " ".join(label.split()).casefold()


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _is_inside(state: StateBlock, number: int, end: int) -> bool:
    return number < end and not state.isEmpty(number) and state.sCount[number] >= state.blkIndent


def _emit(state: StateBlock, kind: str, first: int, lines: list[str]) -> None:
    token = state.push(kind, "", 0)
    token.content = "\n".join(lines)
    state.line = first + len(lines)
    token.map = [first, state.line]


def _too_deep(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    return state.level >= _DEEPEST and rules_block.paragraph(state, first, end, silent)


def _quote(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Stops markdown-it's rule at the last `>` line. Left to look further, it can take quadratic time."""
    opens = rules_block.blockquote(state, first, end, True)
    if silent or not opens:
        return opens
    last = first + 1
    while _is_inside(state, last, end) and state.src[state.bMarks[last] + state.tShift[last]] == ">":
        last += 1
    return rules_block.blockquote(state, first, last, False)


def _table(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A token for each row, where markdown-it's rule gives three for each cell and no offsets."""
    opens = rules_block.table(state, first, end, True)
    if silent or not opens:
        return opens
    _emit(state, "header_row", first, [_line(state, first)])
    state.line += 1  # The delimiter row.
    enders = state.md.block.ruler.getRules("blockquote")
    while _is_inside(state, state.line, end) and "|" in (row := _line(state, state.line)):
        if any(rule(state, state.line, end, True) for rule in enders):
            break
        _emit(state, "row", state.line, [row])
    return True


def _container(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """`::: tip Title` and `:::`. The lines between them are ordinary Markdown."""
    match = _CONTAINER.match(_line(state, first))
    if match and not silent:
        _emit(state, "inline", first, [match[1] or match[2] or ""])
    return match is not None


def _definition(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    match = _DEFINITION.fullmatch(_line(state, first))
    if match and not silent:
        state.env["labels"].add(normal_label(match[1]))
        state.line = first + 1
    return match is not None


def _maths(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Keeps `$$ … $$` in one piece, so that a line of it starting with `+` or `=` is no list or heading."""
    lines = [_line(state, first)]
    if not lines[0].startswith("$$") or "$$" in lines[0][2:]:
        return False
    while _is_inside(state, first + len(lines), end):
        lines.append(_line(state, first + len(lines)))
        if "$$" in lines[-1]:
            if not silent:
                _emit(state, "inline", first, lines)
            return True
    return False
