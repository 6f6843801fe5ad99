"""The HTML of an Anki card as Markdown."""

import re
import warnings

from bs4 import BeautifulSoup, MarkupResemblesLocatorWarning, Tag
from markdownify import MarkdownConverter

from xueji.text.cleaning import canonical
from xueji.text.fences import fenced

warnings.filterwarnings("ignore", category=MarkupResemblesLocatorWarning)  # A field may be just a URL.

_MEDIA = re.compile(r"<(?:img|audio|video|object|embed|svg)\b|\[sound:", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]|\[anki:tts[^\[\]]*\][^\[]*\[/anki:tts\]")
_TAG = re.compile(r"<[^<>]*>")
_HIDDEN = re.compile(r"display\s*:\s*none")
_DROPPED = ("img", "audio", "video", "object", "embed", "svg", "iframe", "button", "rp")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# Code comes first, so that `\(` in a regular expression is left alone.
_FORMULA = re.compile(
    r"<(pre|code)\b.*?(?:</\1>|\Z)|\\\((?P<inline>.{1,5000}?)\\\)|\[\$\](?P<old_inline>.{1,5000}?)\[/\$\]"
    r"|\\\[(?P<block>.{1,5000}?)\\\]|\[\$\$\](?P<old_block>.{1,5000}?)\[/\$\$\]"
    r"|(?i:\[latex\](?P<latex>.{1,5000}?)\[/latex\])",
    re.DOTALL,
)
_ONE_FORMULA = re.compile(
    r"\$(?P<inline>[^$]+)\$|\$\$(?P<block>[^$]+)\$\$|\\\[(?P<bracketed_block>(?:(?!\\\]).)+)\\\]", re.DOTALL
)
_LINE_BREAK = re.compile(r"<br ?/?>|<div>", re.IGNORECASE)
# Only what would be taken for markup. markdownify's own escaping makes `a\+b \= snake\_case` of plain text.
_MARKUP = re.compile(
    r"[\\`*$]|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!?])|&(?=#?\w+;)|(?<=\])[(:]|~(?=~)|(?<=%)%|(?<=\[)\["
    r"|(?:^|(?<=^ ))(?:#(?=#*(?: |$))|>|[-=](?=[-=]* *$))",
    re.MULTILINE,
)


def has_media(html: str) -> bool:
    return _MEDIA.search(html) is not None


def has_words(html: str) -> bool:
    return bool(without_tags(_SOUND.sub("", html)).replace("&nbsp;", "").strip())


def without_tags(html: str) -> str:
    return _TAG.sub("", html)


def to_markdown(html: str) -> str:
    soup = BeautifulSoup(_FORMULA.sub(_as_element, _SOUND.sub("", html)), "html.parser")
    for tag in soup.find_all():
        if tag.name in _DROPPED or _HIDDEN.search(str(tag.get("style", ""))):
            tag.extract()
        elif tag.name in _HEADINGS:  # In the material, a heading starts another note.
            tag.wrap(soup.new_tag("p"))
            tag.name = "b"
    markdown = _CONVERTER.convert_soup(soup)
    return re.sub(r"(?<! ) +\n(?: *\n)+", "\n\n", canonical(markdown.replace("\xa0", " "))).strip()


def _as_element(match: re.Match[str]) -> str:
    if match.lastgroup is None:
        return match[0]
    if match.lastgroup == "latex":
        return _latex_element(without_tags(_LINE_BREAK.sub("\n", match["latex"])).strip())
    formula = _TAG.sub(" ", match[match.lastgroup])
    return f"<anki-mathjax{' block' if 'block' in match.lastgroup else ''}>{formula}</anki-mathjax>"


def _latex_element(source: str) -> str:
    """Anki typesets `[latex]` as a document. We can show one formula, and anything else only as code."""
    formula = _ONE_FORMULA.fullmatch(source)
    return _as_element(formula) if formula else f'<pre><code class="language-latex">{source}</code></pre>'


def _language(pre: Tag) -> str:
    named = pre.code and re.search(r"language-([\w+#-]+)", str(pre.code.get("class")))
    return named[1] if named else ""


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        text = _MARKUP.sub(r"\\\g<0>", text)
        return text.replace("|", r"\|") if "table" in parent_tags else text

    def convert_anki_mathjax(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        formula = " ".join(el.get_text().split())
        is_block = el.has_attr("block") and "_inline" not in parent_tags
        return f"\n\n$$\n{formula}\n$$\n\n" if is_block else f"${formula}$"

    def convert_rt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f" ({text})"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Or 10 to the 3 would read 103."""
        return f"^{text}" if text.isalnum() else text and f"^({text})"

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        code = text.strip("\n").replace("  \n", "\n")
        return f"\n\n{fenced(code, _language(el))}\n\n" if code.strip() else ""


_CONVERTER = _Converter(bullets="-", table_infer_header=True)
