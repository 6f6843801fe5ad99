"""Whether a piece of evidence has a claim's figure, and has it of the same thing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from xueji.resumes.claims import reasons
from xueji.resumes.claims.acts import PERIODS
from xueji.resumes.claims.figures import DATES, Figure, agrees, differences, plays_the_same_part
from xueji.resumes.claims.frames import Frame
from xueji.resumes.claims.lexicon import word_set
from xueji.resumes.claims.terms import Term, terms_of
from xueji.runtime.messages import Message
from xueji.text.terms import is_cjk

_JOINS = word_set(
    "of in the a an s 的 个 名 位 条 次 项 份 篇 家 张 台 套 场 件 款 种 门 笔 通 封 辆 例 道 了"
)


def objection_to(
    term: Term, claim: Frame, frames: Sequence[Frame], setting: Sequence[Term]
) -> Message | None:
    """`frames` are those of the piece that the claim may rest on."""
    assert term.figure
    if term.figure.unit in DATES:
        own = [
            one
            for frame in _dated(claim, frames)
            for one in frame.figures
            if one.figure and one.figure.unit == term.figure.unit
        ]
        is_there = any(one.figure and agrees(term.figure, one.figure) for one in own or setting)
        return None if is_there else reasons.missing([term])
    objection = reasons.missing([term])
    for frame in frames:
        for known, figure in _figures(frame):
            if figure.value != term.figure.value and not agrees(term.figure, figure):
                continue
            if (
                not agrees(term.figure, figure)
                or not plays_the_same_part(term.figure, figure)
                or _is_reversed(claim, frame)
            ):
                objection = reasons.misstated(term, known)
            elif (
                frame.is_shared and not claim.is_shared and (figure.part or frame.is_result or frame.is_deed)
            ):
                objection = reasons.shared(term)
            elif not _measures_the_same(term, claim, known, frame, frames):
                objection = reasons.misattached(term)
            else:
                return None
    return objection


def _is_reversed(claim: Frame, frame: Frame) -> bool:
    claimed, known = (
        {
            way
            for way in ("reduce", "increase")
            if way in one.implied or any(term.means(way) for term in one.terms)
        }
        for one in (claim, frame)
    )
    return bool(claimed and known) and claimed.isdisjoint(known)


def _dated(claim: Frame, frames: Sequence[Frame]) -> list[Frame]:
    """Where several frames have dates of their own, those that the claim says most of."""
    shared = {
        frame: sum(_among(word, frame.terms) for word in claim.terms if word.kind not in ("link", "figure"))
        for frame in frames
        if len(frame.figures) > len(frame.amounts)
    }
    return [frame for frame, count in shared.items() if count == max(shared.values())]


def _figures(frame: Frame) -> Iterator[tuple[Term, Figure]]:
    stated = [(term, term.figure) for term in frame.amounts if term.figure]
    yield from stated
    for change in differences([figure for _, figure in stated]):
        yield next(term for term, figure in stated if figure.start == change.start), change


def _measures_the_same(term: Term, claim: Frame, known: Term, frame: Frame, frames: Sequence[Frame]) -> bool:
    assert term.figure
    if _period(claim, term) - _period(frame, known, anywhere=True):
        return False
    counted, known_counted = _counted(claim, term), _counted(frame, known)
    if term.figure.part is None and not _is_of_the_same_deed(term, claim, frame):
        return False
    if _is_said_of_a_rival(term, claim, known, frame, frames):
        return False
    if term.figure.unit is None and counted and known_counted:
        # "12 services" and "12 payment services" count the same, and "12 service tests" do not.
        if counted[-1].keys == {"team"}:
            return known_counted[-1].keys == {"team"}
        if counted[-1].means("interview") and any(act.name == "interview" for act in frame.acts):
            counted = counted[:-1] or known_counted  # To interview 15 customers is to hold 15 interviews.
        if is_cjk(counted[0].written) and counted[0].is_akin_to(known_counted[0]):
            return True  # With no 的, the words after a count run on into the next phrase.
        return _among(counted[-1], known_counted) and (
            _among(known_counted[-1], claim.terms) or counted[0].is_akin_to(known_counted[0])
        )
    measure = (
        (counted if term.figure.unit is None or term.figure.part is None else [])
        or _before(claim, term)
        or counted
    )
    if not measure:
        return True
    rivals = [one for one in frame.amounts if one is not known and _are_rivals(one, known)]
    near = [*_before(frame, known), *known_counted]
    if rivals or (term.figure.unit is None and term.figure.part is None and near):
        return any(_among(word, near) for word in (measure[-1], *_before(claim, term)[-1:]))
    unclaimed = [noun for noun in near if not _among(noun, claim.terms)]
    for other in frames:
        is_rival = other is not frame and any(_are_rivals(one, known) for one in other.amounts)
        if (
            is_rival
            and unclaimed
            and any(_among(word, other.nouns) and not _among(word, frame.terms) for word in claim.nouns)
        ):
            return False
    is_implied = not measure[-1].keys.isdisjoint(frame.implied)
    return is_implied or not unclaimed or _among(measure[-1], frame.terms)


def _is_said_of_a_rival(term: Term, claim: Frame, known: Term, frame: Frame, frames: Sequence[Frame]) -> bool:
    """To have sent 4 patches, of which 2 were merged, is not to have had 4 merged."""
    rest = takewhile(lambda one: not one.figure, claim.terms[claim.terms.index(term) + 1 :])
    verb = claim.terms[: claim.terms.index(term)][-1:]
    strays = [word for word in (*verb, *rest) if word.kind != "link" and not _among(word, frame.terms)]
    return len(claim.amounts) == 1 and any(
        _among(word, other.terms[max(0, other.terms.index(rival) - 2) :])
        for other in frames[frames.index(frame) + 1 :]
        for rival in other.amounts
        if _are_rivals(rival, known)
        for word in strays
    )


def _is_of_the_same_deed(term: Term, claim: Frame, frame: Frame) -> bool:
    """To have visited 120 customers and signed 18 is not to have signed 120."""
    before = [one for one in claim.terms[: claim.terms.index(term)] if one.kind != "link"]
    if not before or not any(
        act.is_deed and act.verb is before[-1] and act.name != "do" for act in claim.acts
    ):
        return True
    verbs = [*(act.verb for act in frame.acts), *frame.terms]
    return any(
        one.accounts_for(before[-1])
        or (one.written == "带" and before[-1].means("mentor"))
        or (one.means("do", "build") and before[-1].keys & {"build", "add"})
        for one in verbs
    )


def _counted(frame: Frame, term: Term) -> list[Term]:
    """A "3-person team" counts people, and so does a "team of 3"."""
    at = frame.terms.index(term)
    words = _after(frame, term)
    if not words and at > 1 and frame.terms[at - 1].folded == "of" and frame.terms[at - 2].means("team"):
        return terms_of("people")
    # So "an 80-student workshop" counts students, but "a 20% cost cut" has a unit of its own.
    is_an_adjective = at > 0 and frame.terms[at - 1].folded in ("a", "an") and not _has_a_unit(term)
    if words and (words[0].keys == {"people"} or is_an_adjective):
        return words[:1]
    # In "4 students building a site", the count ends with the students.
    ends = (
        place
        for place, (noun, following) in enumerate(pairwise(words), 1)
        if noun.folded.endswith("s") and following is words[-1] and following.folded.endswith("ing")
    )
    return words[: next(ends, None)]


def _has_a_unit(term: Term) -> bool:
    return bool(term.figure and term.figure.unit)


def _are_rivals(one: Term, other: Term) -> bool:
    return bool(
        one.figure
        and other.figure
        and (one.figure.unit, one.figure.part) == (other.figure.unit, other.figure.part)
    )


def _among(word: Term, terms: Sequence[Term]) -> bool:
    return any(word.is_akin_to(term) for term in terms if term.kind not in ("link", "figure"))


def _period(frame: Frame, term: Term, *, anywhere: bool = False) -> set[str]:
    """As in "2,000 orders a day"."""
    at = frame.terms.index(term)
    near = frame.terms if anywhere else frame.terms[max(0, at - 3) : at + 4]
    return {period for period in PERIODS for one in near if one.means(period)}


def _run(terms: Sequence[Term]) -> list[Term]:
    return [one for one in takewhile(lambda one: one.is_noun, terms) if not one.means(*PERIODS)]


def _after(frame: Frame, term: Term) -> list[Term]:
    rest = frame.terms[frame.terms.index(term) + 1 :]
    while (
        rest
        and rest[0].folded in _JOINS
        and (rest[0].folded not in ("in", "a", "an", "the") or _has_a_unit(term))
    ):
        rest = rest[1:]
    return _run(rest)


def _before(frame: Frame, term: Term) -> list[Term]:
    """The nearest nouns before it. A count looks no further back than its verb."""
    earlier = frame.terms[: frame.terms.index(term)][::-1]
    is_a_count = bool(term.figure and term.figure.unit is None and term.figure.part is None)
    while earlier and (not earlier[0].is_noun or earlier[0].means(*PERIODS)):
        if is_a_count and earlier[0].acts and earlier[0].written.isascii():
            return []
        earlier = earlier[1:]
    return _run(earlier)[::-1]
