"""Whether the evidence has the user doing what a claim's verbs say, to the same thing, and as much of it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from xueji.resumes.claims import reasons
from xueji.resumes.claims.acts import Act
from xueji.resumes.claims.frames import Frame, direction
from xueji.resumes.claims.lexicon import CHANGES, ROLES, word_set
from xueji.resumes.claims.pieces import Piece
from xueji.resumes.claims.terms import Term
from xueji.runtime.messages import Message
from xueji.text.terms import is_cjk

# To have been responsible for one of these is to have built it.
_BUILT_THINGS = ("module", "api", "feature", "page", "script")
_PASSIVE = word_set("was were been is are already 已经 早已 被")
_HAS_A_POST = word_set("responsible own owned 负责")
_DOES_IT = word_set("i 我 把 将 使 让")
_GIVES_A_CAUSE = word_set("by after because when once since 通过 因为 方法 办法 靠")


def objections(
    claim: Frame, words: Sequence[Term], frames: Sequence[Frame], piece: Piece
) -> Iterator[Message]:
    for act in claim.acts:
        if act.name in CHANGES and not _just_happened(act, claim) and _is_nobodys_doing(frames):
            yield reasons.uncaused(act.verb)
        if act.name in ("use", "assist") or _is_implied(act, claim, frames):
            continue
        if act.verb.kind == "word" and any(
            noun.accounts_for(act.verb)
            for frame in frames
            if claim.is_shared or not frame.is_shared
            for noun in frame.nouns
            if is_cjk(noun.written) or (noun.folded.endswith("ing") and frame.is_deed)
        ):
            continue  # An unlisted verb is known only by a 了 or an -ed, which the evidence may lack.
        found = [
            _objection(act, claim, words, known, frame) or _not_meant(act, claim, known, frames)
            for frame in frames
            for known in frame.acts
            if _entails(known, act, words, frame)
            and (_has_a_doer(known, frame, frames) or not _has_a_doer(act, claim, [claim]))
        ]
        if not found:
            yield _unfounded(act, piece)
        elif all(found) and found[0]:
            yield found[0]


def _has_a_doer(act: Act, frame: Frame, frames: Sequence[Frame]) -> bool:
    """ "It was deployed" is the user's only after a deed of theirs, and "it had already been" never."""
    said = [term.folded for term in frame.terms]
    earlier = said[: frame.terms.index(act.verb)] if act.verb in frame.terms else []
    if (
        not act.is_deed
        or len(earlier) < 2
        or earlier[-1] not in _PASSIVE
        or {"i", "我", "me"} & {*earlier[-3:], said[-1]}
    ):
        return True
    was_there = not {"already", "had", "before", "已经", "早已"}.isdisjoint(said)
    return not was_there and any(one.is_deed for one in frames[: frames.index(frame)])


def _just_happened(act: Act, frame: Frame) -> bool:
    """As in "revenue rose", where "raised revenue" and 把收入提高 have somebody doing it."""
    earlier = frame.terms[: frame.terms.index(act.verb)] if act.verb in frame.terms else []
    return any(term.is_noun for term in earlier) and not any(term.folded in _DOES_IT for term in earlier)


def _is_nobodys_doing(frames: Sequence[Frame]) -> bool:
    """The evidence opens with a change, and never says what brought it about."""
    first = next(
        (frame for frame in frames if any(act.verb.folded not in _HAS_A_POST for act in frame.acts)), None
    )
    if first is None or first.acts[0].name not in CHANGES or not _just_happened(first.acts[0], first):
        return False
    terms = [term for frame in frames for term in frame.terms]
    return not any(
        term.folded in _GIVES_A_CAUSE
        and any(one.kind == "verb" or one.acts for one in terms[at + 1 : at + 4])
        for at, term in enumerate(terms)
    )


def _is_implied(act: Act, claim: Frame, frames: Sequence[Frame]) -> bool:
    """By figures, which are checked by themselves: "from 9 to 2" is a reduction, and 95% was reached."""
    if claim.amounts and (
        act.name == "reach" or (act.name in ("do", "process", "serve") and claim.acts[0] is not act)
    ):
        return True
    if act.verb.written == "实现" and (last := claim.terms[-1].figure) and last.unit in ("yuan", "percent"):
        return True
    if act.name == "do" and any(other.is_outcome for other in claim.acts) and is_cjk(act.verb.written):
        return act.verb.written != "负责"
    own = [frame for frame in frames if claim.is_shared or not frame.is_shared]
    implied = {name for frame in own for name in frame.implied}
    ends = [term.figure for term in claim.amounts if term.figure and term.figure.part in ("from", "to")]
    if len(ends) == 2 and _in_order(claim, own):
        start, end = sorted(ends, key=lambda figure: figure.part == "to")
        implied |= direction(start.value, end.value, claim)
    return act.name in implied and bool(
        claim.amounts or _is_in_any(act.head, [frame for frame in own if frame.implied])
    )


def _in_order(claim: Frame, frames: Sequence[Frame]) -> bool:
    """Where the evidence gives two levels with no "from" and "to", the earlier is the start."""
    values = [term.figure.value for frame in frames for term in frame.amounts if term.figure]
    ends = {term.figure.part: term.figure.value for term in claim.amounts if term.figure}
    start, end = ends.get("from"), ends.get("to")
    return start in values and end in values and values.index(start) < values.index(end)


def _entails(known: Act, act: Act, words: Sequence[Term], frame: Frame) -> bool:
    if known.verb.accounts_for(act.verb) or (act.verb.written == "增加" and known.name == "add"):
        return True
    if (known.verb.written, act.name) == ("带", "mentor"):
        return known.head is not None and known.head.means("intern", "newcomer")
    if (known.name, act.name) == ("reduce", "save"):
        return any(term.means("cost", "time") for term in frame.terms)
    # "Led the migration" and "added caching" say "migrated" and "cached".
    if known.verb.means(*ROLES, "build", "use", "run") and any(
        noun.accounts_for(act.verb) for noun in known.target[-2:]
    ):
        return act.name not in ROLES
    if act.name == "do":
        is_told = (known.is_deed or known.name == "serve") and any(map(known.verb.accounts_for, words))
        return is_told or known.verb.means("build")
    if act.name in ("build", "add", "adopt", "setup"):
        is_named = any(known.verb.accounts_for(noun) for noun in act.target)
        was_in_charge = known.name == "do" and any(noun.means(*_BUILT_THINGS) for noun in known.target)
        # To have used a thing is not to have brought it in, unless something was made with it.
        is_put_to_work = known.name == "use" and any(
            one.name == "build" or one.is_outcome for one in frame.acts
        )
        is_brought_in = known.verb.means("build") or known.name == "adopt" or is_put_to_work
        says_no_more = act.name != "build" or act.verb.folded.startswith(("implement", "实现"))
        return (
            is_named
            or was_in_charge
            or (is_brought_in and says_no_more)
            or (act.name == "add" and known.verb.means("adopt"))
        )
    return False


def _objection(act: Act, claim: Frame, words: Sequence[Term], known: Act, frame: Frame) -> Message | None:
    if frame.is_shared and not claim.is_shared:
        return reasons.shared(act.verb)
    if act.is_outcome or (act.name == "improve" and claim.amounts):
        return None if claim.amounts or _is_in_any(act.head, [frame]) else reasons.misattached(act.verb)
    leads_people = (
        known.verb.means("lead", "manage", "organise") and known.head is not None and known.head.means("team")
    )
    if known.head and not leads_people and not known.is_named_by(words, [act]):
        return reasons.widened(known.verb, known.head)
    if act.head is None or (leads_people and act.head.means("team")):
        return None
    # "Built the platform, with a login page" is not "built the login page of the platform".
    is_plain = not is_cjk(act.verb.written) and known.verb.accounts_for(act.verb) and not leads_people
    is_plain &= not known.verb.means(*ROLES) or act.name != "do"
    reach = (
        known.target if is_plain and known.target else [one for one in frame.terms if one not in frame.place]
    )
    # In "a dashboard showing sales", what was built is the dashboard.
    heads = [word for word, following in pairwise(act.target) if following.folded.endswith("ing")]
    is_reached = any(
        word.is_akin_to(term)
        for word in (act.head, act.target[-1], *heads)
        for term in reach
        if not term.figure
    )
    return None if is_reached or known.head is None else reasons.misattached(act.verb)


def _not_meant(act: Act, claim: Frame, known: Act, frames: Sequence[Frame]) -> Message | None:
    """The "it" of "I built it" may be what the piece names as the user's, and nothing of the team's."""
    own = [frame for frame in frames if claim.is_shared or not frame.is_shared]
    return None if known.head or act.is_outcome or _is_in_any(act.head, own) else reasons.shared(act.verb)


def _is_in_any(word: Term | None, frames: Sequence[Frame]) -> bool:
    return word is None or any(
        word.is_akin_to(term) for frame in frames for term in frame.terms if not term.figure
    )


def _unfounded(act: Act, piece: Piece) -> Message:
    for frame in piece.frames:
        if frame.stance not in ("DONE", "TEAM") and any(term.accounts_for(act.verb) for term in frame.terms):
            return reasons.not_a_deed(frame.stance, [act.verb])
    return reasons.raised(act.verb) if act.name in ROLES else reasons.missing([act.verb])
