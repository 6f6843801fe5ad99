"""How well a piece of text answers a question, by its words and by its meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from xueji.inference.embedding import LOCAL
from xueji.runtime.context import Runtime
from xueji.search.ranking import SEARCHED_CHARACTERS
from xueji.text.terms import is_chinese, terms


@dataclass(frozen=True)
class Relevance:
    runtime: Runtime
    question: str
    rarities: Mapping[str, float]

    def coverage(self, text: str) -> float:
        """The share of the question's terms that the text has, a rare term counting for more."""
        present = self.rarities.keys() & terms(text)
        return sum(self.rarities[term] for term in present) / (sum(self.rarities.values()) or 1)

    def without(self, known: str) -> "Relevance":
        """For choosing between texts that all stand under `known`, whose words then count for less."""
        said = set(terms(known))
        rarities = {term: rarity * (0.3 if term in said else 1) for term, rarity in self.rarities.items()}
        return Relevance(self.runtime, self.question, rarities)

    def crosses_languages(self, text: str) -> bool:
        return is_chinese(self.question) != is_chinese(text)

    async def similarities(self, texts: Sequence[str]) -> list[float] | None:
        """Always by the local embedder, since the thresholds that they are held against are its own."""
        if not LOCAL.is_ready(self.runtime):
            return None
        asked, *others = await LOCAL.embed(self.runtime, [self.question[:SEARCHED_CHARACTERS], *texts])
        return [float(asked @ other) for other in others]
