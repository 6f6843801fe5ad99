"""From the requirement maps of the coming interviews to a plan."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

import numpy as np

from xueji.readiness.plan import spreading
from xueji.readiness.plan.schemas import (
    ComingInterview,
    InterviewPlan,
    PlannedDay,
    PlannedInterview,
    PlannedTopic,
    RecallPoint,
    Urgency,
)
from xueji.readiness.requirements.schemas import Standing
from xueji.readiness.requirements.service import alternatives
from xueji.readiness.topics.gaps import gap_for
from xueji.readiness.topics.holdings import Holding
from xueji.reviews.study.forecast import Floats, Memories

WEIGHTS: dict[Urgency, int] = {"CLAIMED": 9, "REQUIRED": 3, "OTHER": 1}
HORIZON_DAYS = 60


@dataclass(frozen=True)
class Target:
    interview: ComingInterview
    # Counted from today. An interview today still has today to study in, so it is at least 1.
    day: int
    rows: Sequence[Standing]

    @property
    def studied(self) -> list[Standing]:
        """Of alternatives only the best is studied, and any that the user claims."""
        rows = [row for row in self.rows if not row.is_ticked_by_user and row.level != "MISSING"]
        rows = [row for row in rows if row.counts_for_group or row.level == "DONE"]
        return sorted(rows, key=lambda row: -WEIGHTS[urgency_of(row)])

    @property
    def missing(self) -> list[list[Standing]]:
        groups = (group for group in alternatives(self.rows) if all(row.level == "MISSING" for row in group))
        unticked = (group for group in groups if not group[0].is_ticked_by_user)
        return sorted(unticked, key=lambda group: not group[0].is_required)


def urgency_of(row: Standing) -> Urgency:
    if row.recall.is_recalled:
        return "OTHER"
    return "CLAIMED" if row.level == "DONE" else "REQUIRED" if row.is_required else "OTHER"


class Drawing:
    def __init__(
        self,
        targets: Sequence[Target],
        holdings: Mapping[str, Holding],
        today: date,
        minutes: int,
        seconds: int,
    ) -> None:
        self._targets, self._today, self._minutes, self._seconds = targets, today, minutes, seconds
        names = [row.name for target in targets for row in target.studied]
        cards = {card.studied_id: card for name in names for card in holdings[name].cards}
        self._ids, places = list(cards), {card: place for place, card in enumerate(cards)}
        self._cards_of = {
            name: np.array([places[card.studied_id] for card in holdings[name].cards], np.intp)
            for name in names
        }
        memories = Memories(
            # A card that was left at Again has to be learnt anew.
            np.array([0 if card.is_failed else card.stability for card in cards.values()], float),
            np.array([card.difficulty for card in cards.values()], float),
            np.array([-card.days_since_review for card in cards.values()], np.int64),
        )
        self._is_new = np.array([card.is_new for card in cards.values()], bool)
        self._weights = self._weighed()
        self._done_today = int(np.count_nonzero((memories.stability > 0) & (memories.last_day == 0)))
        self._per_day = max(1, minutes * 60 // seconds)
        interviews = np.array([target.day for target in targets], np.int64)
        room = np.full(interviews.max(initial=1), self._per_day)
        room[0] = max(0, room[0] - self._done_today)
        self._planned = spreading.spread(memories, self._weights, interviews, room)
        days = np.arange(len(room) + 1)
        self._with = spreading.recall_with(memories, self._planned, days)
        self._without = spreading.recall_with(memories, np.zeros_like(self._planned), days)
        # The forecast starts from what the map shows.
        self._with[:, 0] = self._without[:, 0] = [card.retrievability for card in cards.values()]

    def todays_cards(self) -> list[UUID]:
        """The most urgent first."""
        order = np.argsort(-self._weights.max(axis=1, initial=0), kind="stable")
        return [self._ids[card] for card in order[self._planned[order, 0]]]

    def plan(self, *, is_saved: bool) -> InterviewPlan:
        is_first = self._planned & (self._planned.cumsum(axis=1) == 1) & self._is_new[:, None]
        left_out = {int(card) for place in range(len(self._targets)) for card in self._left_out(place)}
        return InterviewPlan(
            is_saved=is_saved,
            minutes_per_day=self._minutes,
            seconds_per_card=self._seconds,
            cards_per_day=self._per_day,
            done_today=self._done_today,
            interviews=[self._interview(place) for place in range(len(self._targets))],
            days=[
                PlannedDay(day=self._date(day), card_count=count, new_count=is_first[:, day].sum())
                for day, count in enumerate(self._planned.sum(axis=0).tolist())
            ],
            left_out_count=len(left_out),
            minutes_to_fit=self._minutes_to_fit() if left_out else None,
            new_actions=[
                gap_for(
                    [row.name for row in group],
                    group[0].quote,
                    is_soft=group[0].kind == "SOFT",
                    due=self._date(target.day - 1),
                    application=target.interview.application_id,
                )
                for target in self._targets
                for group in target.missing
            ],
        )

    def _weighed(self) -> Floats:
        weights = np.zeros((len(self._ids), len(self._targets)))
        for place, target in enumerate(self._targets):
            for row in reversed(target.studied):  # So a card that serves two rows has the greater weight.
                weights[self._cards_of[row.name], place] = WEIGHTS[urgency_of(row)]
        return weights

    def _weak(self, place: int) -> spreading.Cards:
        is_weak = self._without[:, self._targets[place].day] < spreading.WEAK_BELOW
        return np.flatnonzero(is_weak & (self._weights[:, place] > 0))

    def _left_out(self, place: int) -> spreading.Cards:
        weak = self._weak(place)
        return weak[~self._planned[weak, : self._targets[place].day].any(axis=1)]

    def _minutes_to_fit(self) -> int:
        """By each interview, its own weak cards and those of the earlier ones must have been seen."""
        weak: set[int] = set()
        most = self._per_day + 1
        for place, target in enumerate(self._targets):
            weak.update(self._weak(place).tolist())
            most = max(most, math.ceil((len(weak) + self._done_today) / target.day))
        return math.ceil(most * self._seconds / 60)

    def _interview(self, place: int) -> PlannedInterview:
        target, cards, left_out = self._targets[place], self._weights[:, place] > 0, self._left_out(place)
        return PlannedInterview(
            **dict(target.interview),
            is_analysed=bool(target.rows),
            card_count=cards.sum(),
            left_out_count=len(left_out),
            forecast=[
                RecallPoint(
                    day=self._date(day),
                    with_plan=self._with[cards, day].mean(),
                    without_plan=self._without[cards, day].mean(),
                )
                for day in range(target.day + 1 if cards.any() else 0)
            ],
            topics=[self._topic(row, target.day, left_out) for row in target.studied],
            missing=[" / ".join(row.name for row in group) for group in target.missing],
        )

    def _topic(self, row: Standing, day: int, left_out: spreading.Cards) -> PlannedTopic:
        cards = self._cards_of[row.name]
        return PlannedTopic(
            name=row.name,
            urgency=urgency_of(row),
            card_count=len(cards),
            left_out_count=np.isin(cards, left_out).sum(),
            with_plan=self._with[cards, day].mean() if len(cards) else None,
            without_plan=self._without[cards, day].mean() if len(cards) else None,
        )

    def _date(self, day: int) -> date:
        return self._today + timedelta(days=day)
