"""What each move is worth for a hand, and for every hand that it can become.

Each figure has "and the dealer has no blackjack" as a factor, which `questions` divides out. A `return` counts what
comes back for each chip staked: 2 for a win, 1 for a push and nothing for a bust, so busts drop out of every sum.
"""

import numpy as np

from door.engine import Action, Rules
from door.odds.analyser import sets
from door.odds.analyser.dealer import DealerChances
from door.odds.analyser.sets import PLUS, Floats
from door.odds.shoes import best_total


class Hands:
    """A hand is the one that this began with, plus a set of cards: 0 is that hand itself."""

    def __init__(self, prospects: DealerChances, hard: int, has_ace: bool) -> None:
        count = min(sets.fitting(21 - hard), len(prospects.draws))
        self._room = int(sets.TOTALS[count - 1])
        self._hard, self._has_ace = hard, has_ace
        self.draws, self.no_blackjack, ends = (part[:count] for part in prospects)
        self._next = np.minimum(PLUS[:count], count)  # every array of returns ends with a row of zeros for a bust

        totals, _ = sets.best_totals(hard + sets.TOTALS[:count], has_ace | sets.HAS_ACE[:count])
        dealers = np.arange(17, 22)
        mine = totals[:, None, None]
        self._pushes = ((dealers == mine).astype(float) @ ends)[:, 0]
        self._wins = self.no_blackjack - ((dealers >= mine).astype(float) @ ends)[:, 0]
        self._stood = _with_busts(2 * self._wins + self._pushes)
        self._best = self._stood.copy()
        for layer in self._layers():
            may_hit = totals[layer, None] < 21
            better = np.maximum(self._stood[layer], self._after_card(self._best, layer))
            self._best[layer] = np.where(may_hit, better, self._stood[layer])

    def value(self, action: Action, hand: int = 0) -> Floats:
        """By up card. A split is the business of `splits`."""
        stake: Floats = self.no_blackjack[hand]
        if action is Action.SURRENDER:
            return -stake / 2
        if action is Action.STAND:
            return self._stood[hand] - stake  # type: ignore[no-any-return]
        this_hand = slice(hand, hand + 1)
        if action is Action.HIT:
            return self._after_card(self._best, this_hand)[0] - stake  # type: ignore[no-any-return]
        return 2 * (self._after_card(self._stood, this_hand)[0] - stake)  # type: ignore[no-any-return]

    def after_split(self, rules: Rules, second: int) -> Floats:
        """The value of the card that this began with, once it has a second and is not split again."""
        hand = PLUS[0, second - 1]
        total, soft = best_total(self._hard + second, self._has_ace or second == 1)
        actions = [Action.STAND]
        if total < 21 and (rules.hit_split_aces or not self._has_ace):
            actions.append(Action.HIT)
            if rules.double_after_split and rules.may_double_on(total, soft):
                actions.append(Action.DOUBLE)
        return np.maximum.reduce([self.value(action, hand) for action in actions])  # type: ignore[no-any-return]

    def wins_and_pushes(self, action: Action) -> tuple[Floats, Floats]:
        """Their chances for the first hand, by up card. After a hit it is played on at best."""
        hits = self._best > self._stood

        def chance(on_standing: Floats) -> Floats:
            chances = _with_busts(on_standing)
            if action is Action.HIT:
                for layer in self._layers():
                    chances[layer] = np.where(hits[layer], self._after_card(chances, layer), chances[layer])
            if action is not Action.STAND:
                chances = self._after_card(chances, slice(0, 1))
            first: Floats = chances[0]
            return first

        return chance(self._wins), chance(self._pushes)

    def _layers(self) -> list[slice]:
        """The hands that have each total, from the highest that may draw."""
        return [slice(*sets.STARTS[drawn : drawn + 2]) for drawn in reversed(range(self._room))]

    def _after_card(self, figures: Floats, hands: slice) -> Floats:
        return (self.draws[hands, None] @ figures[self._next[hands]])[:, 0]


def _with_busts(figures: Floats) -> Floats:
    return np.vstack([figures, np.zeros(10)])
