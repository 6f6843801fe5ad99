"""Checks a model's sentence against the passages that it cites, and finds the lines that bear it out."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from xueji.answers.lines import Line, statements
from xueji.answers.written.claims import Claim
from xueji.inference import local_embedder
from xueji.library.evidence.passages import Passage
from xueji.runtime.context import Runtime
from xueji.runtime.messages import Message
from xueji.text.facts import is_negated, missing_facts, shared_wording
from xueji.text.terms import is_chinese

ENOUGH_SHARED_WORDING = 0.5
# A paraphrase or a translation shares few words, and is judged by the local embedder.
ENOUGH_SIMILARITY = 0.65
PARAPHRASE_SHARED_WORDING = 0.25
# Only in a sentence this close to its source does one "not" more or less surely reverse it.
NEAR_COPY = 0.75
MOST_LINES_COMPARED = 24
# A line is added to the quote if it accounts for this much more of the sentence.
WORTH_ADDING = 0.12

NO_CITATION = Message("It cites nothing.", "没有标注出处。")
NO_SUCH_CITATION = Message("It cites a passage that it was not given.", "引用了不存在的段落。")
NOT_SAID = Message("The cited passage does not say this.", "所引段落没有这样的说法。")
REVERSED = Message(
    "It negates what the cited passage says, or drops a negation.", "与所引段落的肯定或否定相反。"
)
CODE_NOT_THERE = Message("This code is not in the passages.", "段落中没有这段代码。")


@dataclass(frozen=True)
class Support:
    passage: Passage
    span: tuple[int, int]


async def check(runtime: Runtime, claim: Claim, passages: Sequence[Passage]) -> list[Support] | Message:
    """What supports the claim, or why it is dropped."""
    if claim.kind == "code":
        return _verbatim(claim.text, passages) or CODE_NOT_THERE
    if not claim.cited:
        return NO_CITATION
    if not all(1 <= number <= len(passages) for number in claim.cited):
        return NO_SUCH_CITATION
    cited = [passages[number - 1] for number in claim.cited]
    source = "\n".join(passage.text for passage in cited)
    if missing := await asyncio.to_thread(missing_facts, claim.text, source):
        listed = ", ".join(dict.fromkeys(missing))
        return Message(f"The cited passage lacks: {listed}.", f"所引段落中没有：{listed}。")

    lines = [line for passage in cited for line in statements(passage)]
    best = await _best_line(runtime, claim.text, source, lines) if lines else None
    if best is None:
        return NOT_SAID
    quoted = await asyncio.to_thread(_enough_lines, claim.text, best, lines)
    if _is_reversed(claim.text, quoted):
        return REVERSED
    own = ([line for line in quoted if line.passage is passage] for passage in cited)
    return [Support(its[0].passage, (its[0].start, its[-1].end)) for its in own if its]


def _verbatim(code: str, passages: Sequence[Passage]) -> list[Support]:
    wanted = "".join(code.split())
    return [
        Support(passage, (block.start, block.end))
        for passage in passages
        for block in passage.blocks
        if wanted and wanted in "".join(passage.snippet[block.start : block.end].split())
    ][:1]


async def _best_line(runtime: Runtime, sentence: str, source: str, lines: Sequence[Line]) -> Line | None:
    ranked = sorted(lines, key=lambda line: -shared_wording(sentence, line.text))
    shared, is_translated = shared_wording(sentence, source), is_chinese(sentence) != is_chinese(source)
    # A Chinese note has English terms, and a line of only those is no translation.
    if shared == 1 or (shared >= ENOUGH_SHARED_WORDING and not is_translated):
        return ranked[0]
    if not local_embedder.is_ready(runtime) or (shared < PARAPHRASE_SHARED_WORDING and not is_translated):
        return None
    compared = ranked[:MOST_LINES_COMPARED]
    own, *others = await local_embedder.embed(runtime, [sentence, *(line.text for line in compared)])
    similarity, place = max((float(own @ other), place) for place, other in enumerate(others))
    return compared[place] if similarity >= ENOUGH_SIMILARITY else None


def _enough_lines(sentence: str, best: Line, lines: Sequence[Line]) -> list[Line]:
    """The best line, and whichever others hold the sentence's numbers, its names or much of its wording."""

    def standing(chosen: Sequence[Line]) -> tuple[int, float]:
        text = "\n".join([best.passage.title, *best.passage.headings, *(line.text for line in chosen)])
        return -len(missing_facts(sentence, text)), shared_wording(sentence, text)

    chosen = [best]
    while True:
        facts, wording = standing(chosen)
        addition = max(lines, key=lambda line: standing([*chosen, line]))
        more_facts, more_wording = standing([*chosen, addition])
        if more_facts <= facts and more_wording < wording + WORTH_ADDING:
            return [line for line in lines if line in chosen]
        chosen.append(addition)


def _is_reversed(sentence: str, quoted: Sequence[Line]) -> bool:
    source = " ".join(line.text for line in quoted)
    if is_negated(sentence):
        return not is_negated(source) and shared_wording(sentence, source) >= NEAR_COPY * 0.8
    # A sentence may rightly leave out a clause that has the negation, so it must be nearly all of the source.
    return (
        is_negated(source)
        and min(shared_wording(sentence, source), shared_wording(source, sentence)) >= NEAR_COPY
    )
