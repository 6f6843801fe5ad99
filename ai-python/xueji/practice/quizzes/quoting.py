"""Questions that a material puts itself: its headings and its cards, each point tied to its own lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from xueji.answers.lines import Line, statements
from xueji.library.evidence.passages import Passage
from xueji.library.evidence.source import Source
from xueji.library.schemas import Evidence
from xueji.practice.judge import depth, references
from xueji.practice.judge.schemas import PracticeQuestion, ScoringPoint
from xueji.practice.judge.utterances import sentences_of
from xueji.reviews.cards.schemas import BLANK, CardContent
from xueji.reviews.quoting.clozes import clozes_in
from xueji.reviews.quoting.reading import Reading, quoted_card, read
from xueji.reviews.quoting.wording import asking_for, subject_of
from xueji.text.facts import shared_wording
from xueji.text.questions import subject_terms
from xueji.text.terms import fold, size

# How far to each side of an answer its section is kept as context, in characters.
CONTEXT_CHARACTERS = 1500
MOST_POINTS = 8
# A line is part of a point's evidence if this much of it is in the point.
PART_OF_A_POINT = 0.7
GROUNDED = 0.4
LONGEST_POINT_TOKENS = 110
# An item's later sentences are left out of its point once it is this long.
ENOUGH_POINT_TOKENS = 16
MOST_MINOR_POINTS = 3
RESTATED = 0.7
SHORTEST_MINOR_POINT_TOKENS = 7
# Between one sentence and the next there is no more than some markup.
NEXT_SENTENCE_CHARACTERS = 10

# Advice on being interviewed, which notes often have among their subject.
_ABOUT_INTERVIEWS = re.compile(r"面试|\binterview", re.IGNORECASE)
# A heading of this kind is about getting ready for one.
_ABOUT_PREPARING = re.compile(
    r"(?:复习|学习|备考)(?:建议|指引|路线|计划)|答题(?:框架|技巧|思路|模板)|扣分点"
    r"|\bstudy (?:guide|plan|tips)",
    re.IGNORECASE,
)
# The author talks to the reader, or about the text, or acts out a dialogue.
_CHATTER = re.compile(
    r"^(?:你[在的是对]|我们(?:现在|也会?)?经常|我们?这里|要想|一定不要|先不要|下面|接下来"
    r"|这里(?:还|顺|先|再|简单)|let['’]?s\b)"
    r"|如下|^[A-Z] ?[^：]{0,14}(?:说|回答|问)：“",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"(?:^|(?<=：))(?:我们都?知道，?|需要注意的是，|(?:最后，)?简单总结一下："
    r"|(?:不过|但是|所以|并且|因此)，) ?"
)
_EXAMPLE = re.compile(r"(?<=\.) +For (?:example|instance)\b|(?<=。)(?:例如|比如|举个?例)")
_REFERS_BACK = re.compile(
    r"这样|因为|否则|(?:because|otherwise|(?:this|that) (?:is|would|way))\b", re.IGNORECASE
)
_CONTEXT = re.compile(r"(?:【.*?】|\[(?!…).*?\] )?")
_DEFINES = re.compile(rf"{re.escape(BLANK)}\s*(?:[-–—]+ |[:：]|是指|指的是|refers to )\s*(.+)")
_LEAD_IN = re.compile(r"^(?:那么?|所以|so)[，,] ?", re.IGNORECASE)
_ENDS_AS_A_QUESTION = re.compile(r"[?？]”? ?(?:[(（][^()（）]{1,12}[)）])?$")
_LEADS_UP = re.compile(r"下面|以下|\b(?:following|below)\b", re.IGNORECASE)
_ASKS_FOR_CODE = re.compile(r"代码|手写|\b(?:code|snippet)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Lead:
    """A card or a heading that may become a question."""

    source: Source
    card: CardContent

    @property
    def span(self) -> tuple[int, int]:
        return self.card.evidences[0].start, self.card.evidences[-1].end

    @property
    def headings(self) -> list[str]:
        return [self.source.title, *self.source.headings_at(self.span[0])]

    @property
    def own_question(self) -> str:
        """Without the heading that is put before it for context."""
        return _CONTEXT.sub("", self.card.question, count=1)

    @property
    def merit(self) -> int:
        """A question that the notes ask comes before a heading made into one, and a blank to fill last."""
        return 0 if self.card.kind == "cloze" else 2 if _ENDS_AS_A_QUESTION.search(self.card.question) else 1

    def section(self) -> list[Passage]:
        start, end = self.span
        before = self.source.blocks_in((max(0, start - CONTEXT_CHARACTERS), start))
        after = self.source.blocks_in((end, end + CONTEXT_CHARACTERS))
        first = max(
            (one.start for one in before if one.kind == "heading"),
            default=before[0].start if before else start,
        )
        last = min(
            (one.start for one in after if one.kind == "heading"), default=after[-1].end if after else end
        )
        return self.source.passages((first, last))


def leads_in(source: Source, deck: Sequence[CardContent], topic: str = "") -> list[Lead]:
    """The deck's cards come first, since the user may have corrected them."""
    reading = read(source)
    cited = [
        card
        for card in deck
        # One whose front lists half of its answer, as a card of missed points does, is no whole question.
        if card.evidences
        and "\n- " not in card.question
        and all(
            (one.material_id, one.version, one.stale) == (source.material_id, source.version, False)
            for one in card.evidences
        )
    ]
    carded = {card.evidences[0].start for card in cited}
    own = [*(one.card for one in reading.asked if one.card), *reading.other_cards]
    own += [card for card in _on_the_topic(reading, topic) if card not in own]
    cards = [*cited, *(card for card in own if card.evidences and card.evidences[0].start not in carded)]
    return [_turned_round(Lead(source, card)) for card in cards]


def _on_the_topic(reading: Reading, topic: str) -> Iterator[CardContent]:
    """A heading or a definition of the very topic is worth a question, though it was not worth a card."""
    wanted = set(subject_terms(topic))
    carded = {card.answer for card in reading.other_cards}
    for section in reading.root.walk() if wanted else ():
        name = subject_of(section.title)
        if section.level and not section.is_question and set(subject_terms(name)) == wanted:
            card = quoted_card(reading.source, section, asking_for(name, topic))
            yield from [card] if card and card.answer not in carded else []
        elif any(fold(topic) in fold(line.text) for piece in section.pieces for line in piece.lines[:1]):
            defined = clozes_in(reading.source, section)
            yield from (card for card in defined if fold(card.answer).startswith(fold(topic)))


def _turned_round(lead: Lead) -> Lead:
    """A card that asks for a term by its definition becomes a request to explain the term."""
    card, own = lead.card, lead.own_question
    found = _DEFINES.fullmatch(own) if card.kind == "cloze" else None
    term = card.answer.removesuffix(own.removeprefix(BLANK))
    if not found or term == card.answer:
        return lead
    asked = asking_for(term, card.answer)
    turned = {"kind": "question", "question": card.question.removesuffix(own) + asked, "answer": found[1]}
    return Lead(lead.source, card.model_copy(update=turned))


def question_of(lead: Lead, topic: str) -> PracticeQuestion | None:
    """None if its answer cannot be said in words, or the notes do not bear it out."""
    card = lead.card
    skips_advice = not _ABOUT_INTERVIEWS.search(topic)
    if skips_advice and _is_advice(card):
        return None
    offered = [one for one in _points(card) if not (skips_advice and _ABOUT_INTERVIEWS.search(one.text))]
    lines = [line for passage in lead.source.passages(lead.span) for line in statements(passage)]
    lines = [line for line in lines if not (line.block.kind == "row" and line.block.level)]
    points = [
        point.model_copy(update={"evidence": evidence})
        for point in offered[:MOST_POINTS]
        if (evidence := evidence_for(card.answer if card.kind == "cloze" else point.text, lines))
    ]
    points = [point for at, point in enumerate(points) if not (at and _dangles(point, points[at - 1]))]
    if not points or _needs_code(card, points):
        return None
    is_cut_short = sum(map(card.question.count, "(（")) != sum(map(card.question.count, ")）"))
    if is_cut_short or any(size(point.text) > LONGEST_POINT_TOKENS for point in points):
        return None
    return PracticeQuestion(
        text=_LEAD_IN.sub("", card.question),
        reference=card.answer,
        points=points,
        aspects=depth.called_for(card.question),
        topic=topic,
        context=[passage.evidence() for passage in lead.section()],
    )


def _is_advice(card: CardContent) -> bool:
    """One remark, such as that interviews often ask this, does not make it so."""
    if _ABOUT_INTERVIEWS.search(card.question) or _ABOUT_PREPARING.search(card.question):
        return True
    return len(_ABOUT_INTERVIEWS.findall(card.answer)) > 1


def _needs_code(card: CardContent, points: Sequence[ScoringPoint]) -> bool:
    """One sentence will do if it is whole by itself, and the code after it is only an example."""
    if "```" not in card.question + card.answer:
        return False
    first = points[0].text
    is_whole = size(first) >= ENOUGH_POINT_TOKENS and not _LEADS_UP.search(first)
    is_explained = len(points) > 1 or (is_whole and not card.answer.startswith(("```", "$$")))
    return not is_explained or "```" in card.question or bool(_ASKS_FOR_CODE.search(card.question))


def _dangles(point: ScoringPoint, before: ScoringPoint) -> bool:
    """It refers back to a sentence that is not the point before it."""
    if not (point.evidence and before.evidence and _REFERS_BACK.match(point.text)):
        return False
    return point.evidence.start - before.evidence.end > NEXT_SENTENCE_CHARACTERS


def _points(card: CardContent) -> list[ScoringPoint]:
    if card.kind == "cloze":
        before, _, after = card.question.partition(BLANK)
        opening = before[before.find(card.answer[:3]) :] if card.answer[:3] in before else ""
        hidden = card.answer.removeprefix(opening).removesuffix(after)
        return [ScoringPoint(text=references.plain(hidden))] if 0 < len(hidden) < len(card.answer) else []
    kept: list[ScoringPoint] = []
    for point in references.points_of(card.answer):
        if not _CHATTER.search(point.text) and not (kept and _is_padding(point, kept)):
            kept.append(point.model_copy(update={"text": _FILLER.sub("", _opening(point.text))}))
    return kept


def _is_padding(point: ScoringPoint, earlier: Sequence[ScoringPoint]) -> bool:
    return point.weight == references.MINOR and (
        not SHORTEST_MINOR_POINT_TOKENS <= size(point.text) <= LONGEST_POINT_TOKENS
        or sum(one.weight == references.MINOR for one in earlier) >= MOST_MINOR_POINTS
        or shared_wording(point.text, " ".join(one.text for one in earlier)) >= RESTATED
    )


def _opening(text: str) -> str:
    text = _EXAMPLE.split(text)[0]
    ends = (sentence.end for sentence in sentences_of(text))
    return text[: next((end for end in ends if size(text[:end]) >= ENOUGH_POINT_TOKENS), None)]


def evidence_for(text: str, lines: Sequence[Line]) -> Evidence | None:
    """The line that has most of the text, with those next to it that are part of it too."""
    if not lines:
        return None
    fits = [shared_wording(text, line.text) + shared_wording(line.text, text) / 4 for line in lines]
    first = last = fits.index(max(fits))
    passage = lines[first].passage

    def belongs(place: int) -> bool:
        line = lines[place] if 0 <= place < len(lines) else None
        return bool(line and line.passage is passage and shared_wording(line.text, text) >= PART_OF_A_POINT)

    def said() -> float:
        return shared_wording(text, " ".join(line.text for line in lines[first : last + 1]))

    while said() < 1 and belongs(last + 1):
        last += 1
    while said() < 1 and belongs(first - 1):
        first -= 1
    # A row's point also has the names of its columns, which may outweigh its cells.
    is_grounded = said() >= GROUNDED or (lines[first].block.kind == "row" and belongs(first))
    return passage.evidence(span=(lines[first].start, lines[last].end)) if is_grounded else None
