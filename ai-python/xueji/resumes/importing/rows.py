"""What every format is read into: lines of text, with the little styling that tells a head from a bullet."""

import re
import unicodedata
from dataclasses import dataclass, field

from xueji.parsing.pdf.characters import ordinary
from xueji.parsing.prose import ends_sentence
from xueji.resumes.document import ResumeDocument
from xueji.runtime.messages import Message

_MARKER = re.compile(
    r"[-*+–—] +|-(?=[\u4e00-\u9fff])|[•‣⁃·∙●○◦▪▫■□◆◇▶▸►➢➤✓✔√※①-⑳] *|[★⭐](?![★☆⭐]) *|o(?=\t)"
    r"|\d{1,2}[.)](?: +|\t|(?=[\u4e00-\u9fff]))|\d{1,2}[、）] *|[(（]\d{1,2}[)）] *"
)
_GAP = re.compile(r"[\t\u3000\u2003]|  +")
_EMOJI = "(?:[\U0001f300-\U0001faff☎☏✉✆\ufe0f]|[\u2600-\u27bf]\ufe0f?(?=\u200d)|\u200d[\u2600-\u27bf]?)"
_ICON = re.compile(f"[\ue000-\uf8ff]|{_EMOJI}")
# In a sentence, an emoji is one of the user's words, and labels nothing unless it comes first.
_ICON_IN_PROSE = re.compile(f"[\ue000-\uf8ff]|^{_EMOJI}+")
_CONTACT = re.compile(r"[@|｜]|\d[\d -]{8}")
_SPACE = re.compile("[\xa0\u2000-\u2002\u2004-\u200a\u202f]")
# 姓　名 and 教 育 背 景 are spread out to line up.
_SPREAD = re.compile(r"(?<![^\s|])[\u4e00-\u9fff](?:[ \u3000]{1,8}[\u4e00-\u9fff]){1,5}(?![^\s:：])")
_AT_COLON = re.compile(r"(?<=[:：])\s+")
_TWO_FACTS = re.compile(r"[男女]\s")
_ADDRESS_FIRST = re.compile(r"\S*[@/]|\S+\.\w")
_COMPOUNDING = frozenset(
    ("multi", "cross", "real", "self", "high", "low", "large", "open", "full", "end", "non", "long", "well")
)


@dataclass(frozen=True)
class Row:
    # Parts that stand apart on the line, such as a title and its dates.
    cells: tuple[str, ...]
    is_bullet: bool = False
    is_bold: bool = False
    # As a multiple of the body's.
    size: float = 1
    # Of a heading that the file marks as one, from 1.
    level: int = 0

    @property
    def text(self) -> str:
        return " ".join(self.cells)


@dataclass(frozen=True)
class Read:
    """What the rules made of a file."""

    document: ResumeDocument
    # Empty for a JSON Resume, which a model has nothing to add to.
    rows: list[Row] = field(default_factory=list)
    photo: bytes | None = None
    notice: Message | None = None


def marker_length(text: str) -> int:
    return marker.end() if (marker := _MARKER.match(text)) else 0


def rows_of(
    text: str, *, is_bullet: bool = False, is_bold: bool = False, size: float = 1, level: int = 0
) -> list[Row]:
    """A row for each line that has words. Tabs and wide gaps part its cells."""
    rows = []
    for line in unicodedata.normalize("NFC", text).split("\n"):
        line = _SPACE.sub(" ", line).strip()
        is_marked = marker_length(line) > 0 or "\uf000" < line[:1] < "\uf100"  # Word's bullets are in Symbol.
        is_prose = (is_bullet or is_marked or ends_sentence(line)) and not (level or _CONTACT.search(line))
        line = (_ICON_IN_PROSE if is_prose else _ICON).sub("\t", line[marker_length(line) :])
        line = _SPREAD.sub(
            lambda found: found[0] if _TWO_FACTS.match(found[0]) else "".join(found[0].split()), line
        )
        line = _AT_COLON.sub(lambda found: "" if found.string[found.start() - 1] == "：" else " ", line)
        cells = tuple(cell for cell in map(ordinary, _GAP.split(line)) if cell)
        if any(map(str.isalnum, line)):
            rows.append(Row(cells, (is_bullet or is_marked) and not level, is_bold, size, level))
        is_bullet = False
    return rows


def starts_mid_sentence(line: str) -> bool:
    """With a small letter that is not that of an email or web address."""
    return line[0].islower() and not _ADDRESS_FIRST.match(line)


def joined(before: str, after: str) -> str:
    """Two lines of one paragraph. A hyphen that only broke a word goes."""
    if re.search("[\u2e80-\u9fff\uff00-\uff60]", before[-1:] + after[:1]):
        return before + after
    if not re.search(r"\w-$", before[-2:]):
        return f"{before} {after}"
    word = before.rpartition(" ")[2][:-1].lower()
    is_compound = "-" in word or not after[:1].islower() or word in _COMPOUNDING
    return (before if is_compound else before[:-1]) + after
