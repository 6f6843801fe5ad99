"""Cuts a sentence into frames: stretches that each say one thing, with whose deed it is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import takewhile

from xueji.resumes.claims import stances
from xueji.resumes.claims.acts import Act, act_on, acts_in, mark_verbs, object_at
from xueji.resumes.claims.cues import Stance
from xueji.resumes.claims.figures import DATES
from xueji.resumes.claims.lexicon import CHANGES, word_set
from xueji.resumes.claims.terms import Term, terms_of
from xueji.text.terms import is_cjk

_AND = word_set("and & 、 和 与 及 以及 并 并且 且 同时")
_PREPOSITIONS = word_set("at in on for with of to from by during as after via through 在 于 为 从 作为 通过")
_WHEN_OR_HOW = re.compile("[每年月周天日期假来初末先再独自从全近动面续步次]")
_EMPLOYED = re.compile("实习|工作|担任|任职|[做当任]$|负责$")
_SIDES = {
    "from": "from",
    "从": "from",
    "由": "from",
    "to": "to",
    "into": "to",
    "到": "to",
    "至": "to",
    "成": "to",
}


@dataclass(eq=False)
class Frame:
    terms: list[Term]
    stance: Stance
    # The clause that it is in.
    clause: str
    acts: list[Act] = field(default_factory=list)
    # The user had a hand in it, and no more.
    is_shared: bool = False
    # What its figures say without a word: that something fell, or that it is a time.
    implied: set[str] = field(default_factory=set)

    @property
    def nouns(self) -> list[Term]:
        return [term for term in self.terms if term.is_noun]

    @property
    def figures(self) -> list[Term]:
        return [term for term in self.terms if term.figure]

    @property
    def amounts(self) -> list[Term]:
        return [term for term in self.terms if term.figure and term.figure.unit not in DATES]

    @property
    def place(self) -> list[Term]:
        """The employer that it names, as in "at Acme", "joined Acme" and 在星河实习."""
        for at, term in enumerate(self.terms if self.stance == "DONE" else ()):
            name = list(takewhile(lambda one: one.is_noun, self.terms[at + 1 :]))
            following = "".join(one.written for one in self.terms[at + 1 : at + 2 + len(name)])
            is_english = term.folded in ("at", "joined") and following[:1].isupper()
            if name and (is_english or (term.written in ("在", "于") and _EMPLOYED.search(following))):
                return name
            if (name and term.written in ("入职", "跳槽")) or (term.written == "加入" and self.figures):
                return name
        return []

    @property
    def is_result(self) -> bool:
        is_change = any(term.figure and term.figure.part for term in self.terms)
        told = [act for act in self.acts if act.is_deed and not (is_change and act.name == "improve")]
        return not told and bool(self.amounts or any(act.is_outcome for act in self.acts))

    @property
    def is_deed(self) -> bool:
        return not self.is_result and any(act.is_deed for act in self.acts)


def frames_of(sentence: str, heading: Stance = "DONE") -> list[Frame]:
    found: list[Frame] = []
    for clause in stances.clauses(sentence, heading):
        text = sentence[clause.start : clause.end]
        for at, terms in enumerate(_stretches(terms_of(text))):
            before = found[-1] if found else None
            follows_a_bare_verb = before and any(
                not stances.is_past_deed(act.verb.folded.split()[0]) and act.is_deed for act in before.acts
            )
            # As in "I worked at a clinic, scheduling appointments", though "worked" names no deed.
            tells_of_work = before and terms[0].folded.endswith("ing") and "worked" in before.clause.split()
            follows_no_verb = before is None or not (before.acts or tells_of_work)
            mark_verbs(terms, may_be_bare=bool(follows_a_bare_verb) or follows_no_verb)
            frame = Frame(terms, clause.stance, text, acts_in(terms))
            if frame.stance == "DONE" and _has_another_subject(frame):
                frame.stance = "OTHERS"
            if before and not frame.acts and before.stance == frame.stance:
                frame.acts = _carried_over(before, frame)
            frame.is_shared = _is_shared(frame, before, is_new_clause=at == 0)
            _read_changes(frame)
            found.append(frame)
    return found


def _stretches(terms: Sequence[Term]) -> Iterator[list[Term]]:
    """Cut at "and" and before "I", but not inside "designed and built" or "Go and Rust"."""
    stretch: list[Term] = []
    for at, term in enumerate(terms):
        rest = terms[at + 1 :]
        if term.folded in _AND and stretch and rest:
            is_a_pair = stretch[-1].kind == rest[0].kind and rest[0].kind in ("technology", "figure")
            has_an_object = (
                any(one.kind not in ("verb", "link") for one in stretch)
                or len([one for one in stretch if one.kind == "verb"]) > 1
            )
            ends_in_verbs = stretch[-1].kind == "verb" and all(one.kind in ("verb", "link") for one in rest)
            if has_an_object and not is_a_pair and not ends_in_verbs:
                yield stretch
                stretch = []
                continue
        elif term.folded in ("i", "我") and stretch and stretch[0].folded in _PREPOSITIONS:
            yield stretch
            stretch = []
        stretch.append(term)
    if stretch:
        yield stretch


def _has_another_subject(frame: Frame) -> bool:
    """As in 教研组编写了教材. English is told by its cues."""
    act = next(iter(frame.acts), None)
    if act is None or not act.is_deed or act.name in ("improve", "release", "process"):
        return False
    at = frame.terms.index(act.verb)
    subject = [term for term in frame.terms[:at] if term.written not in ("还", "也", "又", "的")]
    is_finite = [term.written for term in frame.terms[at + 1 : at + 2]] == ["了"] or act.verb.means(
        "lead", "do"
    )
    is_a_name = all(term.kind == "word" and not _WHEN_OR_HOW.search(term.written) for term in subject)
    return bool(subject) and is_finite and is_a_name and is_cjk(act.verb.written)


def _carried_over(before: Frame, frame: Frame) -> list[Act]:
    """In "built A and B", B was built too. In "wrote tests for A and B", it was not."""
    first = frame.terms[0]
    is_a_new_thought = any(
        term.folded in ("is", "was", "are", "were", "has", "had", "went", "took", "takes", "是", "有")
        for term in frame.terms
    )
    if not before.acts or not frame.nouns or first.folded in _PREPOSITIONS or is_a_new_thought:
        return []
    act = next((act for act in reversed(before.acts) if act.name != "use"), before.acts[-1])
    if not act.is_outcome and any(term.figure and term.figure.part for term in frame.terms):
        return []
    if frame.terms[-1].figure and frame.clause != before.clause and not act.is_outcome:
        return []  # As in "trained a model, accuracy 93%".
    ends_on_its_object = (
        not act.target or act.target[-1] not in before.terms or before.nouns[-1] is act.target[-1]
    )
    if ends_on_its_object or frame.amounts or any(term.folded in _PREPOSITIONS for term in frame.terms):
        return [act_on(act.verb, object_at(frame.terms))]
    return [act]


def _is_shared(frame: Frame, before: Frame | None, *, is_new_clause: bool) -> bool:
    helps = any(
        act.name == "assist"
        for act in frame.acts[:2]
        if act is frame.acts[0] or frame.acts[0].name in ("do", "use")
    ) and not _counts_who_took_part(frame)
    if helps or frame.stance == "TEAM" or any(term.folded == "co" for term in frame.terms):
        return True
    if before is None or not before.is_shared:
        return False
    own = [act.verb for act in frame.acts if act.is_deed and act.verb in frame.terms]
    if not own or frame.is_result:
        return not any(term.folded in ("i", "我") for term in frame.terms)
    is_finite = stances.is_past_deed(own[0].folded.split()[0]) or own[0].means("do")
    return not (
        is_finite
        or (is_new_clause and not own[0].folded.endswith("ing"))
        or "了" in [term.written for term in frame.terms]
    )


def _counts_who_took_part(frame: Frame) -> bool:
    """As in 有32名选手参加, where it is not the user who took part."""
    return bool(frame.amounts) and frame.terms[-1].acts and frame.terms[-1].means("assist")


def _read_changes(frame: Frame) -> None:
    changes = any(act.name in (*CHANGES, "improve") for act in frame.acts) or any(
        term.means(*CHANGES) for term in frame.terms
    )
    if frame.stance == "TEAM":
        frame.implied.add("people")
    for term in frame.amounts:
        assert term.figure
        if changes and term.figure.part is None and _is_the_change(frame, term):
            term.figure = replace(term.figure, part="by")
        if any(one.means("team") for one in frame.terms):
            frame.implied.add("people")
        if term.figure.unit in ("seconds", "day", "week"):
            frame.implied.add("time")
        if term.folded.startswith(("halv", "doubl", "tripl", "翻")):
            frame.implied |= {"reduce" if term.folded.startswith("halv") else "increase", "improve"}
    ends = {term.figure.part: term.figure for term in frame.amounts if term.figure}
    if (start := ends.get("from")) and (end := ends.get("to")):
        frame.implied |= direction(start.value, end.value, frame)
    _mark_sides(frame)


def direction(start: Decimal | str, end: Decimal | str, frame: Frame) -> set[str]:
    if isinstance(start, str) or isinstance(end, str):
        return set()
    is_faster = end < start and "time" in frame.implied
    return {"improve", "reduce" if end < start else "increase", *(["speed"] if is_faster else [])}


def _is_the_change(frame: Frame, term: Term) -> bool:
    """As the 40% of "cut latency 40%" is, and the 12 of "cut the latency of 12 services" is not."""
    at = frame.terms.index(term)
    before = frame.terms[at - 1].folded if at else ""
    if before in ("for", "in", "across", "within", "at", "on", "在") or not term.figure:
        return False
    return term.figure.unit is not None or any(
        one.means(*CHANGES) for one in frame.terms[max(0, at - 2) : at] if before != "of"
    )


def _mark_sides(frame: Frame) -> None:
    if not any(term.means("migrate", "upgrade", "rewrite", "translate") for term in frame.terms):
        return
    side = None
    replaces = any(term.means("replace") for term in frame.terms)
    for before, term in zip([None, *frame.terms], frame.terms, strict=False):
        if before and before.means("replace"):
            side = "to" if before.written in ("改用",) else "from"
        elif before and replaces and before.folded in ("with", "用", "使用", "为"):
            side = "to"
        if term.kind == "link" and term.folded not in ("the", "a", "an", "了", "的"):
            side = _SIDES.get(term.folded)
        elif term.is_noun and side:
            term.side = "from" if side == "from" else "to"
