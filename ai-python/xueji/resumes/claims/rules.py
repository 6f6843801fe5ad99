"""Holds one statement of a claim against one piece of evidence. What is not accounted for is refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from xueji.resumes.claims import employers, governors, limits, measures, ownership, reasons
from xueji.resumes.claims.frames import Frame
from xueji.resumes.claims.lexicon import word_set
from xueji.resumes.claims.pieces import Piece
from xueji.resumes.claims.terms import Term
from xueji.runtime.messages import Message
from xueji.text.terms import is_cjk

_DESCRIBES = word_set("is are was can seems looks lets offers provides 是 很 太 比 可以 能 能够 适合 提供")


@dataclass(frozen=True)
class Finding:
    objections: list[Message]
    # How many of the statement's words the piece has at all. The reasons shown are the nearest piece's.
    nearness: int


def hold(statement: Sequence[Frame], piece: Piece) -> Finding:
    words = [term for frame in statement for term in frame.terms if term.kind != "link"]
    words += [act.head for frame in statement for act in frame.acts if act.head]
    everything = [term for frame in (*piece.lead_in, *piece.frames) for term in frame.terms]
    nearness = sum(is_in(word, everything) for word in words if not word.figure)
    objections: list[Message] = []
    for claim in statement:
        frames = [frame for frame in (*piece.lead_in, *piece.frames) if _may_rest_on(claim, frame)]
        objections += _to_nouns(claim, statement, words, frames, piece)
        objections += ownership.objections(claim, words, frames, piece)
        objections += employers.objections(claim, piece)
        objections += filter(
            None, (measures.objection_to(term, claim, frames, piece.setting) for term in claim.figures)
        )
    said = [frame for frame in piece.frames if _may_rest_on(statement[0], frame)]
    objections += governors.objections(statement, words, said)
    objections += limits.objections(statement, words, piece)
    return Finding(list(dict.fromkeys(objections)), nearness)


def is_in(word: Term, terms: Sequence[Term]) -> bool:
    if any(term.accounts_for(word) for term in terms):
        return True
    if not is_cjk(word.written):
        return False
    # Another sentence may cut it otherwise, but one character inside a known word is another word.
    return word.written in "".join(
        term.written if len(word.written) > 1 or term.kind != "verb" else " " for term in terms
    )


def _may_rest_on(claim: Frame, frame: Frame) -> bool:
    return (
        frame.stance in ("DONE", "TEAM") if claim.stance in ("DONE", "TEAM") else frame.stance == claim.stance
    )


def _to_nouns(
    claim: Frame, statement: Sequence[Frame], words: Sequence[Term], frames: Sequence[Frame], piece: Piece
) -> Iterator[Message]:
    tells_a_deed = any(frame.is_deed for frame in statement)
    related = [
        frame
        for frame in frames
        if _bears_on(frame, claim, words, tells_a_deed) and not _has_other_figures(frame, statement, frames)
    ]
    known = [
        term
        for frame in related
        for term in frame.terms
        if claim.is_shared or frame.stance != "TEAM" or term.kind != "technology"
    ]
    known += [
        noun
        for before, frame in pairwise(frames)
        if frame in related and any(term.folded == "its" for term in frame.terms)
        for noun in before.nouns  # What "its" stands for.
        if noun.kind != "technology"
    ]
    tells_anything = any(act.name != "use" for frame in statement for act in frame.acts)
    setting = piece.setting if claim.stance in ("DONE", "TEAM") else []
    known += [term for term in setting if tells_anything or term.kind != "technology"]
    implied = {name for frame in related for name in frame.implied}
    absent = []
    for word in claim.nouns:
        is_padding = word.means("feature") and len(claim.nouns) > 1
        if is_in(word, known) or word.keys & implied or is_padding:
            sides = {term.side for term in known if term.accounts_for(word)}
            if word.side and sides - {None} and word.side not in sides:
                yield reasons.misattached(word)
        elif found := next((frame for frame in piece.frames if is_in(word, frame.terms)), None):
            if found.stance not in ("DONE", "TEAM"):
                yield reasons.not_a_deed(
                    found.stance, [one for one in claim.nouns if is_in(one, found.terms)]
                )
            else:
                yield reasons.shared(word) if found.is_shared else reasons.misattached(word)
        else:
            absent.append(word)
    if absent:
        yield reasons.missing(absent)


def _has_other_figures(frame: Frame, statement: Sequence[Frame], frames: Sequence[Frame]) -> bool:
    """In "91% on the training set and 84% on the test set", the test set goes with the 84% alone."""

    def values(*among: Frame) -> set[object]:
        return {term.figure.value for one in among for term in one.amounts if term.figure}

    claimed = values(*statement)
    is_a_later_result = frame.is_result and frame is not frames[0] and bool(frame.amounts)
    return (
        is_a_later_result
        and claimed <= values(*frames)
        and bool(claimed)
        and claimed.isdisjoint(values(frame))
    )


def _describes_a_tool(frame: Frame) -> bool:
    """To say what Kafka is, or can do, is not to have used it."""
    opening = list(takewhile(lambda term: not term.acts, frame.terms))
    subject = next((at for at, term in enumerate(opening) if term.is_noun), None)
    if subject is None or opening[subject].kind != "technology":
        return False
    return any(term.folded in _DESCRIBES for term in opening[subject:]) and not any(
        act.name == "use" for act in frame.acts
    )


def _bears_on(frame: Frame, claim: Frame, words: Sequence[Term], tells_a_deed: bool) -> bool:
    """The words of one deed cannot be lent to another: the Go of "search in Go and billing in Java"."""
    if _describes_a_tool(frame):
        return False
    looks = [act.verb for act in frame.acts if act.name in ("evaluate", "propose", "research")]
    if looks and not any(verb.is_akin_to(word) for verb in looks for word in words):
        return any(act.is_deed and act.verb not in looks for act in frame.acts)
    if not tells_a_deed:
        tools, claimed = ([term for term in one.terms if term.kind == "technology"] for one in (frame, claim))
        if tools and claimed and not frame.is_deed and not any(is_in(tool, tools) for tool in claimed):
            return False
        return frame.stance != "TEAM" or claim.is_shared
    only_improves = bool(claim.acts) and all(act.name == "improve" or act.is_outcome for act in claim.acts)
    if frame.is_shared or frame.is_result or (only_improves and any(word.figure for word in words)):
        return True
    if frame.is_deed:
        deeds = [act for act in frame.acts if act.head and act.is_deed]
        return not deeds or any(act.is_named_by(words, claim.acts) for act in deeds)
    heads = [noun for noun in frame.nouns if noun.kind != "technology"] if frame.acts else []
    return not heads or any(head.is_akin_to(word) for head in heads for word in words if not word.figure)
