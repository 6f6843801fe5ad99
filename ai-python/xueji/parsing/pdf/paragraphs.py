"""Gathers lines into paragraphs, and undoes the breaks that printing put in them."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from xueji.parsing import prose
from xueji.parsing.pdf.layout import Line, Row
from xueji.parsing.pdf.page import Run, Style
from xueji.text.blocks import BlockKind

_HYPHENATED = re.compile(r"(?<![^\W\d_])([^\W\d_]{1,40})[-\u2010]$")
_LETTERS = re.compile(r"[^\W\d_]+")
_WORDS = re.compile(r"[a-z]++(?>-[a-z]++)*+")
_ADDRESS_BREAK = re.compile(r"(?:://|www\.)\S*[/_=?&-]$")
_LEADER = re.compile(r"(?>[.·…] ?){5,}+(?= ?\w{1,5}$)")
# From baseline to baseline, in ems.
_USUAL_PITCH, _WIDEST_PITCH = 1.5, 3.0


@dataclass(frozen=True, slots=True)
class Paragraph:
    kind: BlockKind
    text: str
    style: Style
    left: float
    line_count: int


def vocabulary(runs: Iterable[Run]) -> set[str]:
    """The document's words, and its hyphenated pairs, to settle which line-end hyphens belong."""
    words: set[str] = set()
    is_broken = False
    for run in runs:
        found = _WORDS.findall(run.text.lower())
        starts_broken, is_broken = is_broken, run.text.endswith("-")
        words.update(found[starts_broken : len(found) - is_broken])  # Half a word is no evidence.
    return words | {f"{a}-{b}" for word in words if "-" in word for a, b in pairwise(word.split("-"))}


def paragraphs(items: Sequence[Line | Row], words: Container[str]) -> Iterator[Paragraph]:
    pitch = _usual_pitch([item for item in items if isinstance(item, Line)])
    gathered: list[Line] = []
    for item in items:
        is_prose = isinstance(item, Line) and not item.run.style.row
        if gathered and not (is_prose and isinstance(item, Line) and _continues(gathered, item, pitch)):
            yield _paragraph([line.run for line in gathered], words)
            gathered = []
        if isinstance(item, Line) and is_prose:
            gathered.append(item)
        elif isinstance(item, Line):
            yield Paragraph("row", item.run.text, item.run.style, item.run.left, 1)
        else:
            first = item.cells[0][0]
            text = " | ".join(rejoined(cell, words) for cell in item.cells)
            yield Paragraph("row", _LEADER.sub("… ", text), first.style, first.left, 1)
    if gathered:
        yield _paragraph([line.run for line in gathered], words)


def _paragraph(runs: list[Run], words: Container[str]) -> Paragraph:
    first = runs[0]
    kind: BlockKind = "item" if prose.LIST_MARKER.match(first.text) else "paragraph"
    if all(run.style.fixed_width for run in runs) and not _is_typewritten(runs):
        kind, text = "code", _indented(runs)
    else:
        text = _LEADER.sub("… ", rejoined(runs, words))
    style = first.style._replace(bold=all(run.style.bold for run in runs))
    return Paragraph(kind, text, style, first.left, len(runs))


def _is_typewritten(runs: list[Run]) -> bool:
    """Prose in a fixed-width font, as against code."""
    text = " ".join(run.text for run in runs)
    return text[-1] in ".。" and not any(mark in text for mark in "{}=_#")


def _indented(runs: list[Run]) -> str:
    left = min(run.left for run in runs)
    return "\n".join(
        " " * min(80, round((run.left - left) / (0.6 * run.style.size))) + run.text for run in runs
    )


def _pitch(above: Run, below: Run) -> float:
    return (below.baseline - above.baseline) / above.style.size


def _usual_pitch(lines: list[Line]) -> float:
    pitches = [
        pitch
        for above, below in pairwise(lines)
        if _is_full(above, below.run) and not prose.ends_sentence(above.run.text)
        if 0 < (pitch := _pitch(above.run, below.run)) < _WIDEST_PITCH
    ]
    return median_low(pitches) if pitches else _USUAL_PITCH


def _is_full(line: Line, below: Run) -> bool:
    """Whether the line ended for want of room. Chinese breaks anywhere, and English may be ragged."""
    run = line.run
    slack = 1.5 if prose.WIDE.match(run.text[-1]) or prose.ends_sentence(run.text) else run.ems / 8
    room = (line.margin - run.right) / run.style.size
    return run.ems >= 9 and room < slack + prose.first_word_width(below.text) / 2


def _continues(gathered: list[Line], line: Line, usual_pitch: float) -> bool:
    first, above, run = gathered[0].run, gathered[-1].run, line.run
    size, pitch = above.style.size, _pitch(above, run)
    if abs(run.style.size - size) > 0.1 * size:
        return False
    if first.style.fixed_width and above.style.fixed_width and run.style.fixed_width:
        return 0 < pitch < (1.2 * usual_pitch if _is_typewritten([above]) else _WIDEST_PITCH)
    if _LEADER.search(above.text[-40:]) or prose.heading_rank(run.text):
        return False
    is_full, is_finished = _is_full(gathered[-1], run), prose.ends_sentence(above.text)
    in_mid_sentence = not is_finished and (run.text[0].islower() or above.text[-1] in ",，、")
    if prose.LIST_MARKER.match(run.text):
        return False
    if run.style.bold != above.style.bold and not (is_full and not is_finished and above.ems > 20):
        return in_mid_sentence and is_full
    if pitch <= 0:  # At the top of the next column.
        is_prose = in_mid_sentence or prose.ends_sentence(run.text) or run.ems > 0.7 * above.ems
        return run.left > above.right and is_full and is_prose and not is_finished
    if pitch > 1.25 * usual_pitch or run.left > above.right or run.right < above.left:
        return is_full and in_mid_sentence and pitch < _WIDEST_PITCH
    if in_mid_sentence and above.ems >= 9 and not prose.WIDE.match(above.text[-1]):
        return True
    shift = (run.left - above.left) / size
    hangs = len(gathered) == 1 and prose.LIST_MARKER.match(first.text) is not None
    if is_finished and ((shift > 0.7 and not hangs) or (shift < -0.7 and len(gathered) > 1)):
        return False
    # A passage set narrower than its column, such as an abstract, shows by lines that end level.
    ends_level = abs(above.right - (first if len(gathered) > 1 else run).right) < 0.3 * size
    return is_full or (ends_level and above.ems >= 18 and not is_finished)


def rejoined(lines: list[Run], words: Container[str]) -> str:
    pieces = [_line_before(above.text, below.text, words) for above, below in pairwise(lines)]
    return "".join(pieces) + lines[-1].text


def _line_before(line: str, following: str, words: Container[str]) -> str:
    """The line with what should join it to the next: a space, nothing, or the loss of its hyphen."""
    if prose.WIDE.match(line[-1]) or prose.WIDE.match(following[0]) or _ADDRESS_BREAK.search(line[-200:]):
        return line
    if line[-1] in "“‘" or following[0] in "”’" or (line[-1] in "-–—" and line[-2:-1] not in ("", " ")):
        head, tail = _HYPHENATED.search(line[-41:]), _LETTERS.match(following)
        return line[:-1] if head and tail and _is_one_word(head[1], tail[0], words) else line
    return line + " "


def _is_one_word(head: str, tail: str, words: Container[str]) -> bool:
    is_same_case = head[-1].islower() == tail[0].islower()
    head, tail = head.lower(), tail.lower()
    if head + tail in words:
        return True
    # Short words are also syllables, as in for-mat.
    are_words = min(len(head), len(tail)) > 3 and head in words and tail in words
    return is_same_case and len(head) > 1 and not are_words and f"{head}-{tail}" not in words
