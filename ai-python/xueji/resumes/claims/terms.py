"""Cuts a clause into terms: figures, technologies, verbs, other words, and the links between them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from xueji.career.skills.mentions import Mention, mentions
from xueji.career.skills.vocabulary import known
from xueji.resumes.claims.figures import Figure, figures
from xueji.resumes.claims.lexicon import concept_of, is_filler, stem
from xueji.text.terms import CJK, is_cjk

Kind = Literal["figure", "technology", "verb", "word", "link"]

# "Drag-and-drop" is one word, and not two deeds.
_TOKEN = re.compile(rf"([{CJK}]+)|[A-Za-z]+-and-[A-Za-z]+|[^\W_{CJK}]+(?:\+\+|#)?|[、&]")
_LONGEST_PHRASE = 4


@dataclass(eq=False)
class Term:
    written: str
    kind: Kind
    # It is accounted for by a term that has any of these among its meanings.
    keys: frozenset[str] = frozenset()
    meanings: frozenset[str] = frozenset()
    figure: Figure | None = None
    # Which end of a move it stands at, as in "from MySQL to PostgreSQL".
    side: Literal["from", "to"] | None = None
    # Whether it is a verb here, as "tests" is not in "wrote tests".
    acts: bool = False

    @property
    def folded(self) -> str:
        return self.written.casefold()

    @property
    def is_noun(self) -> bool:
        return self.kind in ("technology", "verb", "word") and not self.acts

    @property
    def verb_follows(self) -> bool:
        """As in "helped build" and 负责开发."""
        return self.means("assist") or (is_cjk(self.written) and self.means("do"))

    def means(self, *names: str) -> bool:
        return not self.meanings.isdisjoint(names)

    def accounts_for(self, claimed: "Term") -> bool:
        return not self.meanings.isdisjoint(claimed.keys)

    def is_akin_to(self, other: "Term") -> bool:
        """A Chinese word may be cut otherwise in another sentence, so a part of it will do."""
        if self.accounts_for(other) or other.accounts_for(self):
            return True
        shorter, longer = sorted((self.folded, other.folded), key=len)
        return is_cjk(shorter) and longer.endswith(shorter)


def terms_of(clause: str) -> list[Term]:
    text = unicodedata.normalize("NFKC", clause)
    folded = text.casefold()
    text = text if len(text) == len(folded) else folded
    tools = [one for one in mentions(text) if one.skill.is_technology]
    placed = [(one.start, one.end, _technology(text, one)) for one in tools]
    placed += [
        (one.start, one.end, Term(text[one.start : one.end].strip(), "figure", figure=one))
        for one in figures(folded)
        if not any(tool.start < one.end and one.start < tool.end for tool in tools)
    ]
    found: list[Term] = []
    done = 0
    for start, end, term in sorted(placed, key=lambda one: one[0]):
        found += [*_words(text[done:start]), term]
        done = end
    return [*found, *_words(text[done:])]


def _technology(text: str, mention: Mention) -> Term:
    written, skill = text[mention.start : mention.end], mention.skill
    keys = frozenset({skill.name, stem(written.casefold())})
    kinds = [concept_of(name.casefold()) for name in skill.broader]
    # PostgreSQL is a database, but to have used TypeScript is not to have used JavaScript.
    fields = [name for name in skill.broader if not (wider := known(name)) or not wider.is_technology]
    return Term(written, "technology", keys, keys.union(fields, (one.name for one in kinds if one)))


def _words(text: str) -> Iterator[Term]:
    pieces = [
        piece for token in _TOKEN.finditer(text) for piece in (_cut(token[0]) if token[1] else [token[0]])
    ]
    at = 0
    while at < len(pieces):
        for size in range(min(_LONGEST_PHRASE, len(pieces) - at), 0, -1):
            phrase = pieces[at : at + size]
            phrase = ["".join(phrase)] if all(map(is_cjk, phrase)) else phrase
            if size == 1 or concept_of(*map(str.casefold, phrase)):
                says_something = size == 1 and _is_no_filler_here(phrase[0], "".join(pieces[at + 1 : at + 2]))
                yield _term(phrase, may_be_a_filler=not says_something)
                at += size
                break


def _is_no_filler_here(word: str, following: str) -> bool:
    """As in "A 项目", and in "total costs", which are more than the evidence's "labour costs"."""
    if word == "A":
        return is_cjk(following)
    return word.casefold() in ("total", "overall") and following != "" and not is_filler(following)


def _term(phrase: list[str], *, may_be_a_filler: bool) -> Term:
    written, folded = " ".join(phrase), [word.casefold() for word in phrase]
    if may_be_a_filler and len(phrase) == 1 and (is_filler(folded[0]) or written in "、&"):
        return Term(written, "link")
    stems = frozenset(map(stem, folded))
    if concept := concept_of(*folded):
        kind: Kind = "verb" if concept.is_verb else "word"
        # "Response time" has a time in it, but "test environment" is no test.
        return Term(
            written,
            kind,
            frozenset({concept.name}),
            concept.meanings | (stems if len(phrase) == 1 else set()),
        )
    return Term(written, "word", stems, stems)


def _cut(run: str) -> Iterator[str]:
    """A compound is cut again around a word that is known, so that 降低到 and 性能优化 show their verbs."""
    import rjieba

    words = rjieba.cut(run, False)
    for at, word in enumerate(words):
        following = "".join(words[at + 1 : at + 2])
        if (
            len(word) == 3
            and _is_known(word[:2])
            and following
            and len(rjieba.cut(word[2] + following, False)) == 1
        ):
            word, words[at + 1] = word[:2], word[2] + following  # 开发商家 has no 开发商 in it.
        cuts = [] if _is_known(word) else [(word[:at], word[at:]) for at in range(1, len(word))]
        parts = next((parts for parts in cuts if _stand_apart(*parts)), (word,))
        yield from parts


def _is_known(word: str) -> bool:
    return is_filler(word) or concept_of(word) is not None


def _stand_apart(first: str, second: str) -> bool:
    if min(len(first), len(second)) > 1:
        return _is_known(first) or _is_known(second)
    return (
        _is_known(first)
        and _is_known(second)
        and (len(first + second) > 2 or second in "了过到至为成" or first in "我并了")
    )
