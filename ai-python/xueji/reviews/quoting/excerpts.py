"""Chooses the words of a section that answer its heading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from xueji.library.evidence.source import Source
from xueji.reviews.cards.schemas import LONGEST_ANSWER, SHORTEST_ANSWER
from xueji.reviews.quoting.parts import DETAILS, LABEL_TOKENS, NUMBERING, Part, leads_on, outline_of, parts_of
from xueji.reviews.quoting.sections import Section
from xueji.text.questions import phrases
from xueji.text.sentences import Span
from xueji.text.terms import size

# What can be recalled in one go. An answer passes it only to keep a list, a table or code whole.
COMFORTABLE_TOKENS = 260
PROSE_TOKENS = 110
MOST_STRUCTURES = 3

_WANTS_SEVERAL = re.compile(
    r"哪些|哪几|几种|区别|异同|对比|比较|特点|特性|优点|缺点|优势|步骤|流程|过程|场景|类型|分类|组成"
    r"|原因|方[式法案]|策略"
    r"|\b(?:which|differences?|vs|versus|compar\w+|(?:dis)?advantage|benefits|drawbacks|pros|steps|types"
    r"|kinds)",
    re.IGNORECASE,
)
_WANTS_NAMES = re.compile(r"(?:哪些|哪几|几种)(?!.*(?:区别|不同))|\b(?:types|kinds)\b", re.IGNORECASE)
_SUMS_UP = re.compile(
    r"(?:最后，?|这里)?(?:我们)?(?:简单|再来?)*(?:总结|结论|一句话|答案|综上|in short|in summary|tl;dr)",
    re.IGNORECASE,
)
_LEANS_BACK = re.compile(r"其中|从?上[面述]|可以看[到出]|由此")
_ALSO_DEFINES = re.compile(r"什么是|是什么|了解|\bwhat is\b", re.IGNORECASE)
_ILLUSTRATES = re.compile(
    r"^(?:.{0,6}举一?个|举例|假设|例如|比如|示例|输出|运行结果|for example|example|e\.g|output)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Excerpt:
    text: str
    span: Span
    point_count: int = 0


def excerpt_of(source: Source, section: Section) -> Excerpt | None:
    parts = _from_definition(section, parts_of(source, section))
    said = sum(size(part.written()) for part in _without_loose_ends(parts))
    is_only_prose = all(part.kind == "prose" for part in parts)
    if is_only_prose and (_wants_several(section) or (section.is_question and said < LABEL_TOKENS * 2)):
        topics = replace(section, children=[child for child in section.children if not child.is_question])
        parts += outline_of(source, topics if len(topics.children) > 1 or said else section)
    for chosen, detail, most_tokens in _choices(section, parts):
        chosen = _without_loose_ends(chosen)
        text = "\n\n".join(part.written(detail) for part in chosen)
        if SHORTEST_ANSWER <= len(text) <= LONGEST_ANSWER and size(text) <= most_tokens:
            lists = [part for part in chosen if part.entries]
            count = len(lists[0].entries) if len(lists) == 1 else 0
            return Excerpt(text, (chosen[0].span[0], _end(chosen, parts)), count)
    is_restated = section.is_question and section.children and section.children[0].is_question
    return excerpt_of(source, section.children[0]) if is_restated else None


def _from_definition(section: Section, parts: list[Part]) -> list[Part]:
    """Leaves out a warm-up that does not even name the subject."""
    subject = " ".join(phrases(NUMBERING.sub("", section.title))[:1]).strip("?？").casefold()
    for place, part in enumerate(parts[:3] if subject else ()):
        for number, text in enumerate(part.texts if part.kind == "prose" else ()):
            if re.match(rf"(?:an? |the )?`?{re.escape(subject)}`?\s*(?:就?是|指|is |are )", text.casefold()):
                return [replace(part, texts=part.texts[number:]), *parts[place + 1 :]]
            if subject in text.casefold():
                return parts
    return parts


def _wants_several(section: Section) -> bool:
    return _WANTS_SEVERAL.search(section.title) is not None


def _choices(section: Section, parts: list[Part]) -> Iterator[tuple[list[Part], int, float]]:
    """Best first, each with the detail of its lists and the most tokens that it may have."""
    yield parts, 0, COMFORTABLE_TOKENS * 0.7
    yield from _summaries(parts)
    places = [place for place, part in enumerate(parts) if part.kind in ("list", "table")]
    if _WANTS_NAMES.search(section.title) and not places:
        places = [place for place, part in enumerate(parts) if part.kind == "code"]
    before = sum(size(part.written()) for part in parts[: places[0]]) if places else 0
    if places and (before <= PROSE_TOKENS * 0.7 or _wants_several(section)):
        defines = before <= PROSE_TOKENS * 0.7 or _ALSO_DEFINES.search(section.title)
        finished = [part for part in parts[: places[0]] if part.written()[-1] in "。.!！:：）)"]
        opening = _prose(finished, PROSE_TOKENS / 2) if defines else []
        tried = [places] if _wants_several(section) and len(places) <= MOST_STRUCTURES else []
        for wanted in [*tried, *([place] for place in places[:2])]:
            for most_tokens, details in ((COMFORTABLE_TOKENS, DETAILS[:-1]), (LONGEST_ANSWER, DETAILS[2:-1])):
                for detail in details:
                    yield _around(parts, wanted, opening), detail, most_tokens
        for wanted in [*tried, places[:1]]:
            if all(_labels_will_do(section, parts[place]) for place in wanted):
                yield _around(parts, wanted, opening), DETAILS[-1], COMFORTABLE_TOKENS
    yield _prose(parts, PROSE_TOKENS), 0, LONGEST_ANSWER
    for place, part in enumerate(parts):
        if part.kind != "prose":
            for detail in DETAILS[2 : None if _labels_will_do(section, part) else -1]:
                yield _around(parts, [place], []), detail, LONGEST_ANSWER


def _summaries(parts: Sequence[Part]) -> Iterator[tuple[list[Part], int, float]]:
    """Where a long section sums itself up, that is the answer."""
    for place, part in enumerate(parts):
        if part.kind == "prose" and _SUMS_UP.match(part.texts[0]):
            if leads_on(part.texts[-1]):
                yield list(parts[place : place + 2]), 1, COMFORTABLE_TOKENS
            elif size(part.written()) > LABEL_TOKENS * 1.5:
                yield [part], 0, COMFORTABLE_TOKENS


def _labels_will_do(section: Section, part: Part) -> bool:
    """A table's first column answers "which are there", and never "how do they differ"."""
    return part.kind != "table" or bool(_WANTS_NAMES.search(section.title))


def _around(parts: Sequence[Part], places: Sequence[int], opening: Sequence[Part]) -> list[Part]:
    """The opening, then those parts, each with the sentence that leads to it."""
    chosen = {part.span[0]: part for part in opening}
    for place in places:
        before = parts[place - 1] if place else None
        if before and before.kind == "prose" and not parts[place].follows_gap:
            is_label = size(before.written()) < LABEL_TOKENS / 2
            if leads_on(before.texts[-1]) or is_label:
                said = chosen[before.span[0]].texts if before.span[0] in chosen else []
                chosen[before.span[0]] = replace(before, texts=list(dict.fromkeys([*said, before.texts[-1]])))
        chosen[parts[place].span[0]] = parts[place]
    return [chosen[start] for start in sorted(chosen)]


def _prose(parts: Sequence[Part], enough_tokens: float) -> list[Part]:
    """The first sentences. They stop before an example, which would need all that follows it."""
    chosen: list[Part] = []
    tokens = characters = 0.0
    for part in parts:
        if part.kind != "prose":
            if tokens > LABEL_TOKENS * 2:
                break
            continue
        texts = []
        for text in part.texts:
            is_enough = tokens >= enough_tokens or (tokens > LABEL_TOKENS and _ILLUSTRATES.match(text))
            if is_enough or characters + len(text) + 2 > LONGEST_ANSWER:
                enough_tokens = 0
                break
            if not (leads_on(text) or _is_caption(part) or (not tokens and _LEANS_BACK.match(text))):
                texts.append(text)
                tokens, characters = tokens + size(text), characters + len(text) + 2
        chosen += [replace(part, texts=texts)] if texts else []
    return chosen


def _is_caption(part: Part) -> bool:
    return size(text := part.written()) < LABEL_TOKENS / 2 and text[-1] not in "。.!！"


def _without_loose_ends(parts: Sequence[Part]) -> list[Part]:
    """Drops each lead-in that the next part is not the sequel of."""
    kept: list[Part] = []
    for part in reversed(parts):
        if part.kind == "prose" and not (kept and _is_sequel(part, kept[-1])):
            texts = list(part.texts)
            while texts and leads_on(texts[-1]):
                texts.pop()
            part = replace(part, texts=texts)
        if part.texts or part.entries:
            kept.append(part)
    return kept[::-1]


def _is_sequel(part: Part, following: Part) -> bool:
    return not following.follows_gap and not leads_on(following.written()[-1:]) and bool(part.texts)


def _end(chosen: Sequence[Part], parts: Sequence[Part]) -> int:
    """A table or code that comes next and was too long for the answer is still in its evidence."""
    following = next((part for part in parts if part.span[0] >= chosen[-1].span[1]), None)
    return (following if following and following.kind in ("table", "code") else chosen[-1]).span[1]
