"""Finds the verbs among a frame's terms, and what each is done to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from xueji.resumes.claims.lexicon import OUTCOMES, ROLES, word_set
from xueji.resumes.claims.stances import is_past_deed
from xueji.resumes.claims.terms import Term
from xueji.text.terms import is_cjk

PERIODS = ("hourly", "daily", "weekly", "monthly", "quarterly", "yearly")
# "The refund module" is told from other modules by the word before.
_GENERIC = ("system", "service", "module", "feature", "tool", "platform", "app", "page", "job")
_ADVERBS = ("alone", "routine", "from_scratch", "last", "year", "summer", "semest", *PERIODS)
_BEFORE_A_PAST_VERB = word_set("""i we it this that which who they also then later just only once so but
    have has had was were is are be been not never t successfully personally eventually finally afterwards
    already instead mainly mostly still now thereby thus both together project work""")
_BEFORE_A_VERB = word_set("i we to that which it this also then now")
_ENDS_AN_OBJECT = word_set("到 至 从 由 为 给 在 把 将 使 让 来 以 用于 用来 通过 成 期间 时 后")
_INSIDE_AN_OBJECT = word_set("s and rate process work level count number project suite layer role based")
_BEFORE_A_BASIS = word_set("按 按照 根据 依据 依照 参照 参考 照着")
_OF_THINGS = (*OUTCOMES, "use", "process", "do")


@dataclass(frozen=True)
class Act:
    verb: Term
    # The words of its object, and the one of them that says what the object is.
    target: Sequence[Term]
    head: Term | None

    def is_named_by(self, words: Sequence[Term], acts: Sequence["Act"]) -> bool:
        """Whether a claim of these words and acts keeps what this was done to."""
        if self.head is None or any(self.head.is_akin_to(word) for word in words if not word.figure):
            return True
        # "A Go service" is "a service", but neither "a service in Java" nor "the payment service".
        return (
            self.head.kind == "technology"
            and not any(word.kind == "technology" for word in words)
            and any(act.head and act.head.is_akin_to(self.target[-1]) for act in acts)
        )

    @property
    def name(self) -> str:
        return min(self.verb.keys)

    @property
    def is_outcome(self) -> bool:
        return self.name in OUTCOMES

    @property
    def is_deed(self) -> bool:
        return not self.is_outcome and self.name != "use"


def mark_verbs(terms: Sequence[Term], *, may_be_bare: bool) -> None:
    """`may_be_bare` where a plain English verb may come first: not after the "and" of "docs and tests"."""
    for at, term in enumerate(terms):
        if term.kind == "verb" and is_cjk(term.written):
            term.acts = _acts_in_chinese(terms, at)
        elif term.kind == "word" and is_cjk(term.written):
            term.acts = at + 1 < len(terms) and terms[at + 1].written == "了"
        elif term.folded == "supported" and at < 2 and not any(one.figure for one in terms):
            term.keys = term.meanings = frozenset({"assist"})
            term.acts = True
        elif term.folded == "made" and [one.folded for one in terms[at + 1 : at + 2]] in (["a"], ["an"]):
            term.kind, term.acts = "verb", True  # Unlike the "made" of "made the page faster".
            term.keys = term.meanings = frozenset({"build"})
        elif term.kind == "word" and term.folded.endswith("ing") and len(term.folded) > 6:
            term.acts = terms[at - 1].folded == "by" if at else not may_be_bare
        elif term.kind == "verb" or (term.kind == "word" and is_past_deed(term.folded)):
            term.acts = _acts_in_english(terms, at, may_be_bare)


def _acts_in_english(terms: Sequence[Term], at: int, may_be_bare: bool) -> bool:
    term, word = terms[at], terms[at].folded.split()[0]
    earlier = [one for one in terms[:at] if not is_adverb(one) and one.folded not in ("and", "co")]
    before = earlier[-1] if earlier else None
    if word in ("responsible", "in", "involved"):
        return True
    if before is None:
        if any(one.means("deputy") for one in terms[at + 1 : at + 2]):  # As in "teaching assistant".
            return False
        return may_be_bare or is_past_deed(word) or word.endswith("ing")
    if before.acts:
        return before.verb_follows or terms[at - 1].folded == "and"
    if is_past_deed(word):
        is_first = not any(one.acts for one in earlier)
        return (
            before.folded in _BEFORE_A_PAST_VERB
            if before.kind == "link"
            else is_first or term.means(*_OF_THINGS)
        )
    if word.endswith("ing"):
        return before.folded in ("by", "for", "in", "on", "after", "while", "with") or term.means(*_OF_THINGS)
    is_said_of_a_thing = word.endswith("s") and before.is_noun and term.means(*OUTCOMES, "use", "do")
    return before.folded in _BEFORE_A_VERB or is_said_of_a_thing


def _acts_in_chinese(terms: Sequence[Term], at: int) -> bool:
    before, after = terms[at - 1] if at else None, terms[at + 1] if at + 1 < len(terms) else None
    if before and before.written in _BEFORE_A_BASIS and not terms[at].means("use"):  # As in 按照设计实现.
        return False
    if after and after.written == "的" and before and before.written != "我":
        return False
    is_half_a_word = before and before.kind == "word" and len(before.written + terms[at].written) == 2
    if (
        is_half_a_word
        and terms[at].means("sell", "teach", "edit", "fix", "test")
        and not (after and after.written == "了")
    ):
        return False  # As in 超卖.
    if after is None and at > 1 and terms[at - 2].figure and before and before.written in ("条", "份"):
        return False  # As in 三十万条记录.
    said = [term.written for term in terms]
    if "在" in said[:at] and "下" in said[at + 1 :]:  # As in 在老师指导下.
        return False
    if terms[at].means(*OUTCOMES, *ROLES) and not (
        before and before.kind != "link" and terms[at].means("manage")
    ):
        return True
    if terms[at].means("cache", "automate") and (before or (after and after.is_noun)):
        return False
    in_an_object = before is not None and (
        before.written in ("的", "了", "个", "一个", "一套")
        or (before.acts and not before.verb_follows and not before.means("design"))
    )
    return not (in_an_object and after is not None and after.is_noun) and not (
        before and before.written == "了"
    )


def acts_in(terms: Sequence[Term]) -> list[Act]:
    return [act_on(term, _target(terms, at)) for at, term in enumerate(terms) if term.acts]


def act_on(verb: Term, target: Sequence[Term]) -> Act:
    words = [term for term in target if term.kind not in ("link", "figure") and not is_adverb(term)]
    head = words[-1] if words else None
    is_generic = head and (head.means(*_GENERIC) or head.written in ("端", "部", "区", "侧"))
    if head and is_generic and (at := target.index(head)) and target[at - 1].is_noun:
        head = target[at - 1]
    return Act(verb, words, head)


def object_at(terms: Sequence[Term]) -> list[Term]:
    """The object that these terms begin with."""
    rest = list(dropwhile(lambda term: not term.is_noun or is_adverb(term), terms))
    if any(is_cjk(term.written) for term in terms):
        return list(takewhile(lambda term: not term.acts and term.written not in _ENDS_AN_OBJECT, rest))
    run = list(takewhile(lambda term: term.is_noun or term.folded in _INSIDE_AN_OBJECT, rest))
    # In "a library developed at Google", the object ends with the library.
    return (
        run[:-1]
        if len(run) > 1 and is_past_deed(run[-1].folded) and run[-1].folded.endswith(("ed", "en", "lt"))
        else run
    )


def _target(terms: Sequence[Term], at: int) -> list[Term]:
    verb, after = terms[at], terms[at + 1 :]
    if [term.folded for term in after[:1]] in (["it"], ["them"]) or [term.folded for term in terms[:at]] == [
        "which",
        "i",
    ]:
        return []
    if is_cjk(verb.written):
        if verb.means(*ROLES) and (work := _work_named(after)):
            return work
        fronted = next((place for place in range(at) if terms[place].written in ("把", "将", "对")), None)
        if fronted is not None and not any(term.acts for term in terms[fronted:at]):
            return object_at(terms[fronted + 1 : at])
    elif verb.means("do") and (work := [one for one in after[:2] if one.acts and not one.means("build")]):
        return work[:1]  # As in "responsible for testing it".
    start = max(
        (place + 1 for place in range(at) if terms[place].acts and terms[place + 1].is_noun), default=0
    )
    return object_at(after) or [term for term in terms[start:at] if term.is_noun]


def _work_named(after: Sequence[Term]) -> list[Term]:
    """In 负责订单系统的测试, what one was responsible for is the testing."""
    last = next((at for at, term in enumerate(after) if term.acts), None)
    if last is None or after[last].means(*OUTCOMES, *ROLES, "use") or object_at(after[last + 1 :]):
        return []
    return list(after[:last] if after[last].means("build") else after[: last + 1])


def is_adverb(term: Term) -> bool:
    return term.means(*_ADVERBS) or (term.folded.endswith("ly") and len(term.folded) > 6)
