"""The gate itself, as a pure function from a claim and accounts of the user's work to a verdict."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from xueji.career.skills import vocabulary
from xueji.career.skills.vocabulary import Skill
from xueji.resumes.claims import reasons, rules, stances
from xueji.resumes.claims.deeds import shows_doing, spans_of
from xueji.resumes.claims.frames import Frame, frames_of
from xueji.resumes.claims.pieces import Account, Piece, is_a_means, pieces_of, stance_above
from xueji.resumes.claims.terms import Term, terms_of
from xueji.runtime.messages import Message
from xueji.text.terms import fold, is_cjk

MOST_REASONS = 4
# Each is held against every piece of the evidence.
MOST_CLAUSES = 40

_SENTENCE_END = re.compile(r"(?<=[。！？\n])|(?<=[a-z\d%)]{2}[.!?])\s+(?=[A-Z])")
_STUDY = re.compile(
    r"\W*(?:I )?(?:have )?(?:(?:self-)?studied|studying|learn(?:ed|t|ing)|read (?:about|up on))\b"
    r"|\W*我?(?:正在|曾)?(?:学习|自学|学过|学了|了解|阅读)",
    re.IGNORECASE,
)
_GOES_BEYOND_STUDY = re.compile(
    r"(?:\band|[,;]) (?:then |I )?(?:\w+ed|built|wrote|ran|led)\b|并|[，；]|后|落地", re.IGNORECASE
)
_HOW = re.compile(r"\bhow\b|如何|怎样|怎么")
_OF_STUDY = ("study", "basic", "fundament", "concept", "principl", "原理", "基础", "基本", "知识", "概念")


@dataclass(frozen=True)
class Verdict:
    supported: bool
    reasons: list[Message] = field(default_factory=list)
    # The account and the sentence of each support or, after a refusal, of what came nearest.
    places: list[tuple[int, int]] = field(default_factory=list)


@dataclass(frozen=True)
class _Match:
    account: int
    piece: Piece
    finding: rules.Finding


def judge(claim: str, accounts: Sequence[Account]) -> Verdict:
    """`accounts` are of the user's own work."""
    if len(frames_of(claim)) > MOST_CLAUSES:
        return Verdict(False, [reasons.too_long(MOST_CLAUSES)])
    if is_of_study(claim):
        return judge_study(claim, accounts)
    pieces = [(number, piece) for number, account in enumerate(accounts) for piece in pieces_of(account)]
    verdicts = [
        _judge_sentence(text, accounts, pieces) for text in _SENTENCE_END.split(claim) if text.strip()
    ]
    refusals = [verdict for verdict in verdicts if not verdict.supported]
    if refusals and (skill := vocabulary.known(claim)) and (place := _where_used(skill, accounts)):
        return Verdict(True, [], [place])
    return Verdict(
        bool(verdicts) and not refusals,
        list(dict.fromkeys(reason for verdict in refusals for reason in verdict.reasons))[:MOST_REASONS],
        list(dict.fromkeys(place for verdict in refusals or verdicts for place in verdict.places)),
    )


def _where_used(skill: Skill, accounts: Sequence[Account]) -> tuple[int, int] | None:
    """A skill's bare name, as in a list, claims only that it was used, by whatever name."""
    for number, account in enumerate(accounts):
        if stance_above(account) == "DONE":
            lines = [" ".join(sentence.text.split()) for sentence in account.sentences]
            text = "\n".join(lines)
            for start, end in spans_of(skill, text):
                if shows_doing(text, (start, end)):
                    return number, text.count("\n", 0, start)
    return None


def is_of_study(claim: str) -> bool:
    """Whether it says "studied X" and no more."""
    sentences = [text for text in _SENTENCE_END.split(claim) if text.strip()]
    if len(sentences) != 1 or not _STUDY.match(claim) or _GOES_BEYOND_STUDY.search(claim):
        return False
    frames = frames_of(claim)
    is_of_a_method = _HOW.search(claim) is not None
    return not any(frame.amounts for frame in frames) and (
        is_of_a_method or not any(map(_tells_a_deed, frames))
    )


def _tells_a_deed(frame: Frame) -> bool:
    """As "by building a queue" does, and 学习数据库设计 does not."""
    return any(
        term.acts
        and not term.means("study")
        and any(one.is_noun and not one.means(*_OF_STUDY) for one in frame.terms[at + 1 :])
        for at, term in enumerate(frame.terms)
    )


def judge_study(claim: str, accounts: Sequence[Account]) -> Verdict:
    """Any account that covers the subject will do, unless it says that the user has not studied it."""
    subject = [term for term in terms_of(claim) if term.kind != "link" and not term.means(*_OF_STUDY)]
    for number, account in enumerate(accounts):
        read = [frames_of(sentence.text) for sentence in account.sentences]
        said = [
            [term for frame in frames if not _is_unstudied(frame) for term in frame.terms] for frames in read
        ]
        known = [term for text in (account.title, *account.headings) for term in terms_of(text)]
        known += [term for terms in said for term in terms]
        if subject and said and all(_is_mentioned(term, known) for term in subject):
            best = max(
                range(len(said)), key=lambda at: sum(_is_mentioned(term, said[at]) for term in subject)
            )
            return Verdict(True, [], [(number, best)])
    return Verdict(False, [reasons.missing(subject) if subject else reasons.NOTHING_SAID])


def _is_unstudied(frame: Frame) -> bool:
    return frame.stance in ("NEGATED", "PLANNED") and (
        stances.speaks_of_self(frame.clause) or any(term.means("study") for term in frame.terms)
    )


def _is_mentioned(word: Term, known: Sequence[Term]) -> bool:
    return any(word.folded == term.folded for term in known) or (not word.figure and rules.is_in(word, known))


def _judge_sentence(text: str, accounts: Sequence[Account], pieces: Sequence[tuple[int, Piece]]) -> Verdict:
    if place := _verbatim(text, accounts, pieces):
        return Verdict(True, [], [place])
    statements = list(_statements(frames_of(text)))
    if not any(frame.nouns for statement in statements for frame in statement):
        return Verdict(False, [reasons.NOTHING_SAID])
    held = [
        [_Match(number, piece, rules.hold(statement, piece)) for number, piece in pieces]
        for statement in statements
    ]
    passed = [
        {(one.account, one.piece.scene): one for one in matches if not one.finding.objections}
        for matches in held
    ]
    if all(passed):
        scene = next((scene for scene in passed[0] if all(scene in others for others in passed)), None)
        chosen = [matches[scene] if scene else next(iter(matches.values())) for matches in passed]
        return Verdict(scene is not None, [] if scene else [reasons.STITCHED], _places(chosen))
    nearest = [
        max(matches, key=lambda one: (one.finding.nearness, -len(one.finding.objections)))
        for matches, supports in zip(held, passed, strict=True)
        if matches and not supports
    ]
    if not (nearest := [one for one in nearest if one.finding.nearness]):
        return Verdict(False, [reasons.NO_EVIDENCE])
    return Verdict(False, [reason for one in nearest for reason in one.finding.objections], _places(nearest))


def _verbatim(
    text: str, accounts: Sequence[Account], pieces: Sequence[tuple[int, Piece]]
) -> tuple[int, int] | None:
    """A whole sentence says what it says, unless what stands around it changes that."""
    alone = None
    for number, piece in pieces:
        at = piece.sentences[0]
        if _squashed(accounts[number].sentences[at].text) == _squashed(text) and len(piece.sentences) == 1:
            alone = alone or frames_of(text)
            first = piece.frames[0]
            is_unchanged = bool(alone) and (alone[0].stance, alone[0].is_shared) == (
                first.stance,
                first.is_shared,
            )
            if is_unchanged and stance_above(accounts[number]) == "DONE" and first.stance != "QUOTED":
                return number, at
    return None


def is_a_paragraph_of(claim: str, account: Account) -> bool:
    paragraphs = "".join(("\n" if one.opens else "") + one.text for one in account.sentences)
    return _squashed(claim) in map(_squashed, paragraphs.split("\n"))


def _squashed(text: str) -> str:
    return "".join(fold(text).split()).strip(".。;-•")


def _statements(frames: Sequence[Frame]) -> Iterator[list[Frame]]:
    """Each deed with its setting and its results."""
    statement: list[Frame] = []
    for frame in frames:
        # A cue deep in a claim must not let it rest on a plan: "Built X for a target of Y" claims a deed.
        opening = (
            frame.clause.strip()[:3] if is_cjk(frame.clause.strip()) else " ".join(frame.clause.split()[:2])
        )
        if frame.stance not in ("DONE", "TEAM") and stances.stance_of(opening) != frame.stance:
            frame.stance = "DONE"
        if frame.is_deed and not is_a_means(frame) and any(one.is_deed for one in statement):
            yield statement
            statement = []
        statement.append(frame)
    if statement:
        yield statement


def _places(matches: Sequence[_Match]) -> list[tuple[int, int]]:
    return [(one.account, at) for one in matches for at in one.piece.sentences]
