"""Postings as they are stored, and BM25 over them. One row holds one term's postings in one group."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from xueji.text.terms import terms

K1 = 1.2
B = 0.75

# A stored format. The entry's length is repeated in each posting so that scoring needs no other table.
POSTING = np.dtype([("key", ">i8"), ("count", ">u2"), ("length", ">u2")])
_MOST = 2**16 - 1

Keys = NDArray[np.int64]
Scores = NDArray[np.float64]


def key_of(group: int, ordinal: int) -> int:
    return group << 32 | ordinal


def split_key(key: int) -> tuple[int, int]:
    return key >> 32, key & 0xFFFFFFFF


@dataclass(frozen=True)
class Prepared:
    """A group's entries with their postings. Making it is the slow part, and needs no database."""

    texts: Sequence[str]
    total_length: int
    postings_per_term: dict[str, int]
    postings: NDArray[np.void]

    def rows(self, group: int) -> Iterator[tuple[str, bytes]]:
        postings = self.postings.copy()
        postings["key"] += key_of(group, 0)
        packed, start = postings.tobytes(), 0
        for term, count in self.postings_per_term.items():
            yield term, packed[start : (start := start + count * POSTING.itemsize)]


def prepare(texts: Sequence[str]) -> Prepared:
    by_term: defaultdict[str, bytearray] = defaultdict(bytearray)
    total_length = 0
    for ordinal, text in enumerate(texts):
        counts = Counter(terms(text))
        total_length += counts.total()
        key, length = ordinal.to_bytes(8), min(counts.total(), _MOST).to_bytes(2)
        for term, count in counts.items():
            by_term[term] += key + min(count, _MOST).to_bytes(2) + length
    ordered = sorted(by_term)  # The index then takes its rows in order.
    return Prepared(
        texts,
        total_length,
        {term: len(by_term[term]) // POSTING.itemsize for term in ordered},
        np.frombuffer(b"".join(by_term[term] for term in ordered), POSTING),
    )


def rarity(packed: bytes, entry_count: int) -> float:
    """The inverse document frequency of a term with these postings."""
    found_in = len(packed) // POSTING.itemsize
    return math.log(1 + (entry_count - found_in + 0.5) / (found_in + 0.5))


def bm25(
    query: Sequence[str], postings: Mapping[str, bytes], entry_count: int, total_length: int
) -> tuple[Keys, Scores]:
    """Every entry that has one of the query's terms, by key, with its score."""
    present = [postings[term] for term in dict.fromkeys(query) if term in postings]
    if not present:
        return np.empty(0, np.int64), np.empty(0)
    found = np.frombuffer(b"".join(present), POSTING)
    weights = np.repeat(
        [rarity(packed, entry_count) for packed in present],
        [len(packed) // POSTING.itemsize for packed in present],
    )
    counts = found["count"].astype(np.float64)
    damping = K1 * (1 - B + B * found["length"] * (entry_count / total_length))
    keys, places = np.unique(found["key"].astype(np.int64), return_inverse=True)
    return keys, np.bincount(places, weights * counts * (K1 + 1) / (counts + damping)).astype(np.float64)
