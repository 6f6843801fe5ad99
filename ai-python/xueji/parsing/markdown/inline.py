"""Masks the markup within a leaf, in one pass from left to right.

No pattern here may be tried at many places and read far at each: that is what keeps the cost linear.
"""

import html
import re
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property
from html.entities import html5
from string import ascii_letters, digits

from xueji.parsing.markdown.emphasis import Emphasis
from xueji.parsing.markdown.links import Links
from xueji.parsing.markdown.stencil import Stencil
from xueji.parsing.markdown.structure import Leaf
from xueji.parsing.markdown.tags import match_tag
from xueji.text.cleaning import canonical

_TOKEN = re.compile(
    r"""(?=[\\`$%<&!\[\]^*_~=|:{])(?:
      (?P<escape>    \\[!-/:-@\[-`{-~\n] )
    | (?P<code>      `++ )
    | (?P<display>   \$\$(?>[^$]|\$(?!\$))++\$\$ )
    | (?P<maths>     (?<![A-Za-z\d])\$(?![\s$])(?>\\.|[^$`\n])++(?<!\s)\$(?![A-Za-z\d]) )
    | (?P<comment>   %%|<!-- )
    | (?P<autolink>  <(?:[a-z]{2,12}://|mailto:|[\w.+-]++@)[^\s<>]++> )
    | (?P<address>   ://(?>[\w./?\#:+@-]|[=~%]++(?=\w))++(?<!_) )       # Stepped over.
    | (?P<tag>       <(?=/?[A-Za-z]) )
    | (?P<entity>    &(?:\#[0-9]{1,7}|\#[xX][0-9a-fA-F]{1,6}|\w{2,31}); )
    | (?P<hidden>    (?<![^\n\x01])(?i:\[toc\]|\[\[_?toc_?\]\])(?=\x01*+$)        # A table of contents.
                   | (?<![^\n\x01])\[\^[^\s\[\]]++\]:[ \t]*+                      # A footnote's text.
                   | \[\^(?![^\W_]-[^\W_](?:\]|\w-))[^\s\[\]\\]++\]               # Its mark; not [^a-z].
                   | (?<![^\s\x01])\^[A-Za-z\d-]++(?=\x01*+$)                     # A block id.
                   | \{\#[\w-]++\}\Z )                                            # A heading id.
    | (?P<wikilink>  !?\[\[[^\[\]\n]++\]\](?!\([^\s()]*[/.\#]) )
    | (?P<open>      !?\[|(?<=[\w.,。，])\^\[ )
    | (?P<close>     \] )
    | (?P<run>       \*++|_++|~~++|==++ )
    | (?P<pipe>      \| )
    )""",
    re.VERBOSE | re.MULTILINE,
)
_TICKS = re.compile("`+")
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
_ALPHANUMERIC = frozenset(ascii_letters + digits)


class InlineMasker:
    """Takes the leaves of one note in order, since a comment may run on through several."""

    def __init__(self, source: str, labels: set[str]) -> None:
        self.labels = labels
        self.hidden_until = 0
        self._source = source
        self._absent: set[str] = set()

    def mask(self, leaf: Leaf) -> str:
        return _Scan(self, leaf).run() if _TOKEN.search(leaf.text) else leaf.text

    def end_of(self, closer: str, position: int) -> int | None:
        """Where the next `closer` ends. A failed search is remembered, so the note is read through once."""
        if closer not in self._absent:
            if found := re.compile(re.escape(closer), re.IGNORECASE).search(self._source, position):
                return found.end()
            self._absent.add(closer)
        return None


class _Scan:
    def __init__(self, note: InlineMasker, leaf: Leaf) -> None:
        self._note = note
        self._leaf = leaf
        self._text = leaf.text
        self._stencil = Stencil(leaf.text)
        self._emphasis = Emphasis(leaf.text, self._stencil)
        self._links = Links(leaf.text, self._stencil, note.labels)
        self._last_break = 0

    def run(self) -> str:
        position = 0
        while token := _TOKEN.search(self._text, position):
            position = self._handle(token.lastgroup, *token.span()) or token.end()
        return self._stencil.apply()

    def _handle(self, kind: str | None, start: int, end: int) -> int | None:
        """Masks one token, and returns where reading goes on if that is not the token's end."""
        match kind:
            case "run":
                self._emphasis.add_run(start, end)
            case "pipe" if self._leaf.kind == "row":
                self._emphasis.forget()
            case "open":
                self._links.open(start, end)
            case "close":
                return self._links.close(start)
            case "wikilink":
                self._links.wikilink(start, end)
            case "code":
                return self._code(start, end)
            case "comment":
                return self._comment(start, end)
            case "tag":
                return self._tag(start)
            case "entity":
                self._entity(start, end)
            case "escape":
                self._stencil.hide(start, start + 1)
            case "hidden":
                self._stencil.hide(start, end)
            case "maths" | "autolink":
                self._unwrap(start, end, 1)
            case "display":
                self._unwrap(start, end, 2)
        return None

    @cached_property
    def _tick_runs(self) -> dict[int, list[int]]:
        """Where the runs of backticks start, by their length."""
        runs = defaultdict(list)
        for run in _TICKS.finditer(self._text):
            runs[len(run[0])].append(run.start())
        return runs

    def _unwrap(self, start: int, end: int, width: int) -> None:
        self._stencil.hide(start, start + width)
        self._stencil.hide(end - width, end)

    def _code(self, start: int, end: int) -> int | None:
        ticks = end - start
        runs = self._tick_runs[ticks]
        index = bisect_left(runs, end)
        if index == len(runs):
            return None
        closer = runs[index]
        content = self._text[end:closer]
        is_padded = content[0] == content[-1] == " " and not content.isspace()
        self._unwrap(start, closer + ticks, ticks + is_padded)
        if self._leaf.kind == "row":  # A table needs its pipes escaped even in code.
            for escape in re.finditer(r"\\(?=\|)", content):
                self._stencil.hide(end + escape.start(), end + escape.end())
        return closer + ticks

    def _comment(self, start: int, end: int) -> int | None:
        opener = self._text[start:end]
        if (
            opener == "%%"
            and self._text[start - 1 : start] in _ALPHANUMERIC
            and self._text.find("%%", end) < 0
        ):
            return None  # The `%d%%` of a format string must not hide all that follows.
        return self._hide_through(_COMMENT_ENDS[opener], start, end)

    def _hide_through(self, closer: str, start: int, end: int) -> int | None:
        closed = self._note.end_of(closer, self._leaf.start + end)
        if closed is None:
            return None
        self._note.hidden_until = closed
        end = min(closed - self._leaf.start, len(self._text))
        self._stencil.hide(start, end)
        return end

    def _tag(self, start: int) -> int | None:
        tag = match_tag(self._text, start)
        if not tag:
            return None
        if tag["opaque"]:
            is_opening = not tag[0].startswith("</")
            return self._hide_through(f"</{tag['name'].lower()}>", *tag.span()) if is_opening else None
        # One space does for a run of such tags, and none is needed at the start of the leaf.
        self._stencil.replace(*tag.span(), " " if tag["separating"] and start != self._last_break else "")
        if tag["separating"]:
            self._last_break = tag.end()
        return tag.end()

    def _entity(self, start: int, end: int) -> None:
        entity = self._text[start:end]
        if entity[1] == "#" or entity[1:] in html5:
            self._stencil.replace(start, end, canonical(html.unescape(entity)))
