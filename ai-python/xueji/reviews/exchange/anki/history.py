"""What Anki knows of how a card has been studied."""

import sqlite3
from collections import defaultdict
from datetime import UTC, datetime, timedelta

from xueji.reviews.exchange.anki.cards import History, Review
from xueji.reviews.exchange.anki.collection import Setup

# Values of `revlog.type`, and of `cards.type`.
_LEARNING, _RELEARNING, _FILTERED, _MANUAL = 0, 2, 3, 4
_NEW_CARD, _REVIEW_CARD = 0, 2

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LONGEST_DAYS = 36_500
_LONGEST_ANSWER_MS = 3_600_000


class Log:
    def __init__(self, db: sqlite3.Connection, setup: Setup) -> None:
        self._setup = setup
        self._reviews: defaultdict[int, list[Review]] = defaultdict(list)
        self._resets: dict[int, datetime] = {}
        now = datetime.now(UTC)
        # An entry's id is its time. One from a clock that ran far ahead would block every later review.
        for row in db.execute(
            "SELECT id, cid, ease, factor, time, type FROM revlog WHERE id BETWEEN 0 AND ? ORDER BY id",
            [(now + timedelta(hours=1)).timestamp() * 1000],
        ):
            self._add(row)

    def of(self, card: sqlite3.Row) -> History:
        reviews, reset_at = self._reviews[card["id"]], self._resets.get(card["id"])
        if card["type"] == _NEW_CARD and reviews:  # Older versions did not log a reset.
            reset_at = max(reset_at or _EPOCH, reviews[-1].at + timedelta(milliseconds=1))
        day = card["odue"] if card["odid"] and card["odue"] else card["due"]
        if card["type"] != _REVIEW_CARD or abs(day) > _LONGEST_DAYS or not 0 < card["ivl"] <= _LONGEST_DAYS:
            return History(reviews, reset_at, None)
        return History(reviews, reset_at, (_EPOCH + timedelta(day, self._setup.created), card["ivl"]))

    def _add(self, row: sqlite3.Row) -> None:
        at = _EPOCH + timedelta(milliseconds=row["id"])
        is_cramming = row["type"] == _FILTERED and row["factor"] == 0
        if row["type"] == _MANUAL and row["factor"] == 0:
            self._resets[row["cid"]] = at
        elif row["ease"] in (1, 2, 3, 4) and not is_cramming:
            had_no_hard = self._setup.has_old_buttons and row["type"] in (_LEARNING, _RELEARNING)
            rating = row["ease"] + (had_no_hard and row["ease"] in (2, 3))
            duration = min(max(int(row["time"]), 0), _LONGEST_ANSWER_MS)
            self._reviews[row["cid"]].append(Review(at, rating, duration))
