import math

import numpy as np
import pytest

from xueji.search.fusion import fuse, merge_rankings
from xueji.search.postings import K1, B, bm25, key_of, prepare


def test_bm25_agrees_with_its_formula():
    prepared = prepare(["cat cat dog", "dog", "bird fish"])
    keys, scores = bm25(["cat", "unknown"], dict(prepared.rows(7)), 3, prepared.total_length)
    expected = math.log(1 + 2.5 / 1.5) * 2 * (K1 + 1) / (2 + K1 * (1 - B + B * 3 / 2))
    assert (keys.tolist(), scores.tolist()) == ([key_of(7, 0)], [pytest.approx(expected)])


def test_fusion_standardises_over_entries_that_match_nothing_too():
    words, none = (np.array([1]), np.array([5.0])), (np.empty(0, np.int64), np.empty(0))
    column = np.array([5.0] + [0.0] * 99)
    assert fuse(words, none, 100, 5).scores[0] == pytest.approx((5 - column.mean()) / column.std())


def test_an_entry_with_no_vector_yet_can_still_come_first():
    words = np.array([0, 9]), np.array([3.0, 4.0])
    meaning = np.arange(9), np.array([0.9] + [0.1] * 8)
    fused = fuse(words, meaning, 10, 4)
    assert fused.keys[np.argmax(fused.scores)] == 9


def test_the_users_own_wording_weighs_most():
    assert list(merge_rankings([["own", "other"], ["other", "own"]], [1, 0.5])) == ["own", "other"]
