"""How well a piece of text answers a question, by its words and by its meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from xueji.inference import local_embedder
from xueji.runtime.context import Runtime
from xueji.search.wordings import SEARCHED_CHARACTERS
from xueji.text.questions import implied_terms
from xueji.text.terms import is_chinese, is_cjk, terms

# A Chinese word makes three terms or more, which would drown an English name beside it.
CHINESE_TERM_WEIGHT = 0.5


@dataclass(frozen=True)
class Relevance:
    runtime: Runtime
    question: str
    rarities: Mapping[str, float]

    def coverage(self, text: str) -> float:
        """The share of the question's terms that the text has, a rare term counting for more."""
        present = self.rarities.keys() & terms(text)
        if present:  # The drawbacks of something else are no part of an answer.
            present |= self.rarities.keys() & implied_terms(self.question, text)
        return sum(map(self._weight, present)) / (sum(map(self._weight, self.rarities)) or 1)

    def misses_the_names(self, text: str) -> bool:
        """An English word in a Chinese question is a name, and no amount of likeness makes up for it."""
        names = {term for term in self.rarities if term.isascii() and term[0].isalpha()}
        return bool(names) and is_chinese(self.question) and names.isdisjoint(terms(text))

    def _weight(self, term: str) -> float:
        return self.rarities[term] * (CHINESE_TERM_WEIGHT if is_cjk(term) else 1)

    def without(self, known: str) -> "Relevance":
        """For choosing between texts that all stand under `known`, whose words then count for less."""
        said = set(terms(known))
        rarities = {term: rarity * (0.3 if term in said else 1) for term, rarity in self.rarities.items()}
        return Relevance(self.runtime, self.question, rarities)

    def crosses_languages(self, text: str) -> bool:
        return is_chinese(self.question) != is_chinese(text)

    async def similarities(self, texts: Sequence[str]) -> list[float] | None:
        """Always by the local embedder, since the thresholds that they are held against are its own."""
        if not local_embedder.is_ready(self.runtime):
            return None
        asked, *others = await local_embedder.embed(
            self.runtime, [self.question[:SEARCHED_CHARACTERS], *texts]
        )
        return [float(asked @ other) for other in others]
