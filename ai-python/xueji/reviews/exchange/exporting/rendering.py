"""A card's Markdown as HTML that runs nothing and fetches nothing."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from xueji.text.sentences import Span

# Private-use characters, which carry a mark through the Markdown parser.
_OPEN, _CLOSE = "\U000f0000", "\U000f0001"
_NO_MARKS = {ord(_OPEN): None, ord(_CLOSE): None}
# Anki would look for a sound file, or run LaTeX.
_ANKI_TAG = re.compile(r"\[(?=sound:|anki:|latex\]|\$\$?\])", re.IGNORECASE)
# CommonMark leaves `**注意：**先备份` as it is, for want of a space. The web app makes it bold.
_CHINESE_BOLD = re.compile(r"\*\*(?=[^*]*[\u3000-\u9fff\uff00-\uffef])([^*]+)\*\*")
_LINE_BREAK = re.compile(r"&lt;br ?/?&gt;", re.IGNORECASE)


def to_html(markdown: str) -> str:
    return plain(_MARKDOWN.render(markdown).strip(), is_escaped=True)


def plain(text: str, *, is_escaped: bool = False) -> str:
    # The unit separator is what Anki puts between a note's fields.
    return _ANKI_TAG.sub("&#91;", text if is_escaped else escape(text)).replace("\x1f", "")


def marked(markdown: str, spans: Sequence[Span], tag: str) -> str | None:
    """With each span inside the tag. None if that would break the markup or a formula."""
    pieces: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if end > position:
            start = max(start, position)
            pieces += markdown[position:start], _OPEN, markdown[start:end], _CLOSE
            position = end
    html = to_html("".join(pieces) + markdown[position:])
    is_whole = html.count(_OPEN) == html.count(_CLOSE) == len(pieces) // 4
    if not is_whole or html.translate(_NO_MARKS) != to_html(markdown):
        return None
    return html.replace(_OPEN, f"<{tag}>").replace(_CLOSE, f"</{tag}>")


def _maths(content: str, options: dict[str, Any]) -> str:
    """In the brackets that Anki's MathJax looks for."""
    formula = escape(content.translate(_NO_MARKS))
    return rf"\[{formula}\]" if options["display_mode"] else rf"\({formula}\)"


def _text(renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    html = _LINE_BREAK.sub("<br>", escape(tokens[index].content, quote=False))
    return _CHINESE_BOLD.sub(r"<strong>\1</strong>", html)


_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).use(
    dollarmath_plugin,
    allow_labels=False,
    allow_space=False,
    allow_digits=False,
    double_inline=True,
    renderer=_maths,
)
_MARKDOWN.add_render_rule("text", _text)
_MARKDOWN.add_render_rule("image", _text)  # Its description, since the picture stays behind.
