"""What a stack is worth to a seat once this hand is over: about its chance of winning the knockout.

A seat wins either by holding a lead while its rivals' stacks wander, or by betting its way back, which
succeeds about as often as its stack is a share of the one that it needs. A cut is survived in the same two ways.
"""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from door.games.knockout.bettors.chances import Spread, getting_through, likely_bets
from door.games.knockout.view import KnockoutView


class _Race(NamedTuple):
    """How to judge a stack against a rival's. The distances are in swings of the rival's stack."""

    blur: float  # within so many, being ahead or behind is far from sure
    margin: float  # how far past the rival a comeback must go
    comeback: float  # the best chance of one, given hands enough


# Tuned by simulation, against flat bettors and against the other strengths.
_TO_WIN = _Race(blur=0.95, margin=1.2, comeback=0.65)
_TO_SURVIVE = _Race(blur=1.4, margin=0.7, comeback=0.85)
_HANDS_TO_COME_BACK = 0.5  # with so few left, a comeback is half as likely
_DOUBT_OF_THIS_HAND = 1.9
_A_BETTER_PLACE = 0.06  # what it is worth just to be still in

_RECENT = 3  # hands


class _Rival(NamedTuple):
    stack: float  # expected, after this hand
    variance: float  # of that
    usual_bet: float

    def swing(self, hands: int) -> float:
        """About how far the stack wanders in this hand and so many more."""
        return sqrt(_DOUBT_OF_THIS_HAND * self.variance + self.usual_bet**2 * hands)


class Prospects:
    """For one way that the dealer may finish, which gives the rivals' final stacks."""

    def __init__(self, view: KnockoutView, finals: Mapping[int, Spread]) -> None:
        self._view, self._finals = view, finals
        rivals = [_rival(view, seat, stacks) for seat, stacks in finals.items()] if view.hands_left > 1 else []
        self._hands = view.hands_left - 1
        self._hands_to_cut = (view.hands_to_cut or 1) - 1
        self._at_the_end = [(one.stack, one.swing(self._hands)) for one in rivals]
        self._at_the_cut = [(one.stack, one.swing(self._hands_to_cut)) for one in rivals if self._hands_to_cut]
        self._to_win = max((stack + _TO_WIN.margin * swing for stack, swing in self._at_the_end), default=0)
        self._to_survive = min((stack + _TO_SURVIVE.margin * swing for stack, swing in self._at_the_cut), default=0)

    def worth(self, stack: float) -> float:
        if stack < self._view.rules.min_bet:
            return 0.0
        if not self._hands:
            return getting_through(self._view, stack, self._finals)
        return self._surviving(stack) * (self._winning(stack) + _A_BETTER_PLACE)

    def _winning(self, stack: float) -> float:
        holds = 1.0
        for theirs, swing in self._at_the_end:
            holds *= _ahead((stack - theirs) / (_TO_WIN.blur * swing))
        return holds + (1 - holds) * min(stack / self._to_win, 1) * _comeback(_TO_WIN, self._hands)

    def _surviving(self, stack: float) -> float:
        if self._view.hands_to_cut is None:
            return 1.0
        if not self._hands_to_cut:
            return getting_through(self._view, stack, self._finals)
        last = 1.0
        for theirs, swing in self._at_the_cut:
            last *= 1 - _ahead((stack - theirs) / (_TO_SURVIVE.blur * swing))
        return 1 - last * (1 - min(stack / self._to_survive, 1) * _comeback(_TO_SURVIVE, self._hands_to_cut))


def _rival(view: KnockoutView, seat: int, stacks: Spread) -> _Rival:
    mean = sum(stack * chance for stack, chance in stacks.items())
    variance = sum((stack - mean) ** 2 * chance for stack, chance in stacks.items())
    bets = (*view.entrants[seat].past_bets[-_RECENT:], likely_bets(view, seat)[0])
    return _Rival(mean, variance, sum(bets) / len(bets) + view.rules.min_bet / 2)


def _ahead(lead: float) -> float:
    """The chance that a lead of so many blurs lasts. Its tails are long, since a rival may change their bet."""
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


def _comeback(race: _Race, hands: int) -> float:
    return race.comeback * hands / (hands + _HANDS_TO_COME_BACK)
