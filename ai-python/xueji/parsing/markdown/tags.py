"""Tells the HTML in a note from text that merely has angle brackets, such as `List<String>`."""

import re

# These part the words on either side of them; the others sit within a line.
_SEPARATING = (
    "address|article|aside|blockquote|br|caption|center|dd|details|div|dl|dt|figcaption|figure|footer"
    "|h[1-6]|header|hr|li|nav|ol|p|pre|section|summary|table|tbody|td|tfoot|th|thead|tr|ul"
)
_INLINE = (
    "a|abbr|audio|b|big|cite|code|col|colgroup|del|em|embed|font|i|iframe|img|ins|kbd|mark|picture|q|rp|rt"
    "|ruby|s|samp|small|source|span|strike|strong|sub|sup|tt|u|var|video|wbr"
)
_OPAQUE = "script|style|svg"
# An attribute needs a value unless it is a known switch, or `a<b and c>d` would be a tag.
_ATTRIBUTE = (
    r"""[\w:.@-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|“[^”<]{0,999}+”|[^\s"'<>]++)"""
    "|(?:allowfullscreen|async|autoplay|controls|defer|hidden|loop|markdown|muted|nowrap|open|scoped|setup)"
)
_TAG = re.compile(
    rf"</?(?P<name>(?P<separating>{_SEPARATING})|(?P<opaque>{_OPAQUE})|{_INLINE})\b"
    rf"(?>[\s\x01]*+(?:{_ATTRIBUTE}))*+[\s\x01]*+/?>",
    re.IGNORECASE,
)
_HEADING = re.compile(r"<h([1-6])\b[^<>]*+>.*</h\1>")


def match_tag(text: str, position: int) -> re.Match[str] | None:
    tag = _TAG.match(text, position)
    # `Pair<A>` and `List<Address>` are types, while `<BR>` is only old-fashioned.
    return None if tag and tag["name"].istitle() and not tag["name"][-1].isdigit() else tag


def heading_level(paragraph: str) -> int | None:
    heading = _HEADING.fullmatch(paragraph)
    return int(heading[1]) if heading else None
