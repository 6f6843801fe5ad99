"""How nearly one text says what another does, apart from what the question has already said."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from xueji.inference.local_embedder import Vector
from xueji.text.questions import subject_terms
from xueji.text.terms import is_chinese, is_cjk

# Fitted on marked short answers. `docs/benchmarks.md` has the method and the figures.
WORDING_SHARE = 0.6
NOTHING_ALIKE, ALL_ALIKE = 0.2, 0.92
# Chinese texts on one topic share many characters by chance, so they start from higher.
NOTHING_ALIKE_IN_CHINESE = 0.4
# A text that adds little to the question has a short remainder, whose direction is mostly noise.
SHORTEST_REMAINDER = 0.7
# In one language, what meaning alone can earn, and how much more each share of the wording allows.
BY_MEANING_ALONE, PER_WORDING = 0.4, 2
# Across languages no words are shared, so meaning has to make up for them.
ACROSS_LANGUAGES = 1.4
# The share of a point's terms that any answer has by chance, and that which is enough with no embedder.
STRAY_WORDING, ENOUGH_WORDING = 0.05, 0.75
# The embedder reads only so much of a text here, since someone is waiting.
EMBEDDED_CHARACTERS = 1200


@lru_cache(maxsize=256)
def _terms(text: str) -> frozenset[str]:
    return frozenset(subject_terms(text))


def _weight(term: str) -> float:
    return 0.5 if is_cjk(term) and len(term) == 1 else 1


@dataclass(frozen=True)
class Likeness:
    question: str
    # Empty while there is no local embedder.
    vectors: Mapping[str, Vector] = field(default_factory=dict)

    def wording(self, text: str, within: str) -> float:
        """The share of the terms that the text adds to the question, which the other has too."""
        added = _terms(text) - _terms(self.question) or _terms(text)
        if not added:
            return float(text.strip(" .。").casefold() in within.casefold())
        return sum(map(_weight, added & _terms(within))) / sum(map(_weight, added))

    def closeness(self, one: str, other: str) -> float | None:
        if one not in self.vectors or other not in self.vectors:
            return None
        return float(self.vectors[one] @ self.vectors[other])

    def meaning(self, one: str, other: str) -> float | None:
        """With the question's direction taken out of both, or any two texts on its topic would be close."""
        if one not in self.vectors or other not in self.vectors:
            return None
        asked = self.vectors[self.question]
        first, second = (
            vector - (vector @ asked) * asked for vector in map(self.vectors.__getitem__, (one, other))
        )
        lengths = (max(SHORTEST_REMAINDER, float(np.linalg.norm(left))) for left in (first, second))
        return float(first @ second) / math.prod(lengths)

    def credit(self, point: str, said: str) -> float:
        """From 0 to 1."""
        wording, meaning = self.wording(point, said), self.meaning(point, said)
        if meaning is None or wording == 1:
            return _between(wording, STRAY_WORDING, ENOUGH_WORDING)
        alike = meaning + WORDING_SHARE * math.sqrt(max(0, wording - STRAY_WORDING))
        if is_chinese(point) != is_chinese(said):
            return _between(max(alike, meaning * ACROSS_LANGUAGES), NOTHING_ALIKE, ALL_ALIKE)
        nothing = NOTHING_ALIKE_IN_CHINESE if is_chinese(point) else NOTHING_ALIKE
        return min(_between(alike, nothing, ALL_ALIKE), BY_MEANING_ALONE + PER_WORDING * wording)


def _between(value: float, none: float, full: float) -> float:
    return min(1, max(0, (value - none) / (full - none)))
