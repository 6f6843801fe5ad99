"""Finds knowledge units with LangExtract, through our gateway, and believes only true quotes."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import takewhile
from typing import Literal

from pydantic import BaseModel

from xueji.inference.gateway.caller import Caller
from xueji.inference.prompts import Prompt, render
from xueji.reviews.generation.model.batches import batched, each, room, usable
from xueji.reviews.generation.work import Unit
from xueji.reviews.quoting.reading import Reading
from xueji.runtime.schemas import Text
from xueji.text.blocks import unmask
from xueji.text.likeness import Gist
from xueji.text.sentences import Span
from xueji.text.terms import size, terms

SMALLEST_UNIT_TOKENS = 5
# Near-duplicates are looked for among units that share one of their rarest terms.
_TELLING_TERMS = 3


class _Found(BaseModel):
    kind: Literal["statement", "question_answer"]
    quote: Text


class _Reply(BaseModel):
    units: list[_Found]


@dataclass(frozen=True)
class _Line:
    """A sentence, or a heading, a row or code whole. A unit is made of whole lines."""

    span: Span
    text: str
    is_heading: bool


async def extract(caller: Caller, reading: Reading, spans: Sequence[Span]) -> tuple[list[Unit], list[Span]]:
    """The units, and the stretches of which the model gave no true quote in either pass."""
    lines = list(_lines(reading, spans))
    most_tokens = await room(caller, _prompt("", reading, []))

    async def read(chunk: list[_Line]) -> list[Span] | None:
        return await _read(caller, reading, chunk)

    chunks = batched(lines, lambda line: line.text, most_tokens)
    results = list(zip(chunks, await each(read, chunks), strict=True))
    units = [Unit(evidences=reading.source.evidences(span)) for _, found in results for span in found or ()]
    return units, [(chunk[0].span[0], chunk[-1].span[1]) for chunk, found in results if found is None]


def distinct(found: Sequence[Unit], known: Sequence[Unit]) -> list[Unit]:
    """Without those inside a known unit. A near-duplicate adds its evidence to the first."""
    inside = [evidence for unit in known for evidence in unit.evidences]
    kept: list[Unit] = []
    by_term: dict[str, list[tuple[Gist, Unit]]] = {}
    for unit in found:
        first, last = unit.evidences[0], unit.evidences[-1]
        if any(
            one.material_id == first.material_id and one.start <= first.start and last.end <= one.end
            for one in inside
        ):
            continue
        gist, keys = (
            Gist(unit.text),
            sorted(set(terms(unit.text)), key=lambda term: (-len(term), term))[:_TELLING_TERMS],
        )
        if same := next(
            (other for key in keys for seen, other in by_term.get(key, ()) if gist.repeats(seen)), None
        ):
            same.evidences += unit.evidences
            continue
        kept.append(unit)
        for key in keys:
            by_term.setdefault(key, []).append((gist, unit))
    return kept


def _lines(reading: Reading, spans: Sequence[Span]) -> Iterator[_Line]:
    for piece in reading.pieces:
        for line in piece.lines:
            if any(start < line.end and line.start < end for start, end in spans):
                text = (
                    line.text
                    if piece.block.kind != "code"
                    else unmask(line.passage.masked[line.start : line.end])
                )
                yield _Line((line.start, line.end), text, piece.block.kind == "heading")


def _prompt(text: str, reading: Reading, found: Sequence[str], *, is_second: bool = False) -> Prompt:
    return render("cards/curate", title=reading.source.title, text=text, found=found, is_second=is_second)


async def _read(caller: Caller, reading: Reading, chunk: Sequence[_Line]) -> list[Span] | None:
    extraction = await asyncio.to_thread(import_module, "xueji.reviews.generation.model.extraction")
    text = "\n".join(line.text for line in chunk)
    replies: list[_Reply | None] = []

    async def ask() -> list[tuple[str, str]]:
        found = [unit.quote[:30] for reply in replies if reply for unit in reply.units]
        reply = await usable(caller, _prompt(text, reading, found, is_second=bool(replies)), _Reply)
        replies.append(reply)
        return [(unit.kind, unit.quote) for unit in (reply.units if reply else ()) if terms(unit.quote)]

    spans = await extraction.quoted_spans(text, ask)
    has_failed = not spans and not any(reply and not reply.units for reply in replies)
    return None if has_failed else _whole_lines(chunk, spans)


def _whole_lines(chunk: Sequence[_Line], found: Sequence[Span]) -> list[Span]:
    """From offsets in the chunk to offsets in the source. Units that then overlap are one."""
    starts = [0]
    for line in chunk:
        starts.append(starts[-1] + len(line.text) + 1)
    spans: list[Span] = []
    for start, end in sorted(found):
        touched = [line for at, line in enumerate(chunk) if starts[at] < end and start < starts[at + 1] - 1]
        first = len(list(takewhile(lambda line: line.is_heading, touched)))
        if size("".join(line.text for line in touched[first:])) >= SMALLEST_UNIT_TOKENS:
            span = touched[first].span[0], touched[-1].span[1]
            spans.append((spans.pop()[0], span[1]) if spans and span[0] < spans[-1][1] else span)
    return spans
