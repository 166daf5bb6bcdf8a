"""What a Hi-Lo counter would do at this table, and how that compares with the exact cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from door.engine import Action, Rules
from door.odds.adviser import Adviser
from door.odds.chart import ALL_CELLS, Cell, Values, best_action, cell_for
from door.odds.counting import Index, Indices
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
    """It has nothing to say until `learn` has finished, so nothing ever waits for it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._chart: Mapping[Cell, Values] = {}
        self._indices: Indices | None = None
        self._without_surrender: Indices | None = None  # for a hand that has lost the right to it

    async def learn(self, adviser: Adviser) -> None:
        try:
            # The chart is first because the coach needs it too, and would otherwise queue behind the indices.
            self._chart = await adviser.chart(self.rules, ALL_CELLS, _unwatched)
            self._indices = indices = await adviser.indices(self.rules, _unwatched)
            if self.rules.surrender != "none":
                indices = await adviser.indices(self.rules._replace(surrender="none"), _unwatched)
            self._without_surrender = indices
        except NoAdvice:
            pass  # nobody asked, and the coach says what is wrong when somebody does

    def bet(self, true: int, chips: int) -> int | None:
        if self._indices is None:
            return None
        return min(ramp.bet_at(self.rules, self._indices, true), self.rules.highest_bet(chips))

    def ruling(self, situation: Situation, true: int) -> Ruling | None:
        """None where Hi-Lo's move is not open to this hand, as with a double after a hit."""
        indices = self._without_surrender
        if situation.is_insurance or Action.SURRENDER in situation.legal:
            indices = self._indices
        if indices is None or situation.rules != self.rules:
            return None
        if situation.is_insurance:
            return Ruling(Action.INSURE if true >= indices.insurance else Action.DECLINE, true, indices.insurance)
        cell = cell_for(situation.points, situation.up.points, situation.legal)
        if cell not in self._chart or len(situation.legal) == 1:
            return None
        ruling = _by_index(indices.plays, cell, true) or Ruling(best_action(self._chart[cell], situation.legal), true)
        if ruling.action is not Action.SPLIT:  # a pair that stays whole is played by its total
            by_total = _by_index(indices.plays, cell_for(situation.points, situation.up.points, ()), true)
            if by_total and (ruling.turns_at is None or by_total.action is not ruling.action):
                ruling = by_total
        if ruling.action not in situation.legal:
            return None
        return ruling


def is_far(bet: int, from_ramp: int) -> bool:
    return bet > _FAR * from_ramp or _FAR * bet < from_ramp


def _by_index(plays: Sequence[Index], cell: Cell, true: int) -> Ruling | None:
    """A square may change more than once, and two of its changes may round to the same index."""
    changes = [play for play in plays if (play.row, play.up) == cell]
    in_order = sorted(changes, key=lambda one: (one.index, any(other.play is one.otherwise for other in changes)))
    if reached := [change for change in in_order if change.index <= true]:
        return Ruling(reached[-1].play, true, reached[-1].index)
    if in_order:
        return Ruling(in_order[0].otherwise, true, in_order[0].index)
    return None


def _unwatched(done: int, total: int) -> None:
    pass
