"""What a Hi-Lo counter would do at this table, and how that compares with the exact cards."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from door.engine import Action, Rules
from door.odds.adviser import Adviser
from door.odds.chart import ALL_CELLS, Cell, Values, cell_for
from door.odds.counting import Indices
from door.odds.outlook import NoAdvice
from door.ui.school.counting import ramp
from door.ui.school.counting.hilo import count_words
from door.ui.school.practice import wording
from door.ui.school.practice.seen import Situation

_FAR = 2  # a bet is far from the ramp at over twice its size, or under half


class Ruling(NamedTuple):
    """Hi-Lo's move. With no index, it is the chart's."""

    action: Action
    true: int
    turns_at: int | None = None  # the index

    def words(self, verb: str) -> str:
        move = "no insurance" if self.action is Action.DECLINE else self.action.word
        if self.turns_at is None:
            return f"Hi-Lo has no index here, so {move}, as the chart does."
        return (
            f"Hi-Lo says {move}: the index is {count_words(self.turns_at)} and you {verb} at {count_words(self.true)}."
        )

    def beside_advice(self, values: Values) -> str:
        if wording.is_worse(values, self.action):
            return f"{self.words('are')} The exact cards differ, and favor {wording.best_words(values)}."
        return f"{self.words('are')} The exact cards agree."

    def after_move(self, situation: Situation, values: Values, chosen: Action) -> str:
        if chosen is self.action:
            if not wording.is_worse(values, chosen):
                return ""
            return f"Right by Hi-Lo. Only the exact cards favored {wording.best_words(values)}, an oddity of this shoe."
        exact = wording.better_move(situation, values, chosen) or "The exact cards happened to favor your move."
        return f"{self.words('were')} {exact}"


class HiLoCounter:
    """It has nothing to say until `learn` has finished, so no key ever waits for it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._chart: Mapping[Cell, Values] = {}
        self._indices: Indices | None = None
        self._has_tried = asyncio.Event()

    async def learn(self, adviser: Adviser) -> None:
        with suppress(NoAdvice):  # nobody asked, and the coach says what is wrong when somebody does
            # The chart is first because the coach needs it too, and would otherwise queue behind the indices.
            self._chart = await adviser.chart(self.rules, ALL_CELLS, _unwatched)
            self._indices = await adviser.indices(self.rules, _unwatched)
        self._has_tried.set()

    async def wait_until_ready(self) -> None:
        await self._has_tried.wait()

    def bet(self, true: int, chips: int) -> int | None:
        if self._indices is None:
            return None
        return min(ramp.bet_at(self.rules, self._indices, true), self.rules.highest_bet(chips))

    def ruling(self, situation: Situation, true: int) -> Ruling | None:
        """None where Hi-Lo's move is not open to this hand, as with a double after a hit."""
        if self._indices is None or situation.rules != self.rules or len(situation.legal) == 1:
            return None
        cards, up, legal = situation.points, situation.up.points, situation.legal
        if situation.is_insurance:
            move = self._indices.on_insurance(true)
        elif square := self._chart.get(cell_for(cards, up, legal)):
            move = self._indices.on_hand(cards, up, legal, square, true)
        else:
            return None
        if move.action not in legal:
            return None
        return Ruling(move.action, true, move.turns_at)


def is_far(bet: int, from_ramp: int) -> bool:
    return bet > _FAR * from_ramp or _FAR * bet < from_ramp


def _unwatched(done: int, total: int) -> None:
    pass
