"""What each move is worth for the exact cards in a hand.

Inside, every value carries "and the dealer has no blackjack" as a factor, so that the player's
draws can use the shoe's plain odds. The public methods divide it out.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from door.engine import Action, Rules
from door.errors import Refusal
from door.odds.dealer import ONE, POINTS, Dealer, best_total, card_set, count_in, full_shoe


class _Hand(NamedTuple):
    hard: int
    has_ace: bool
    removed: int  # its own cards, and any others known to be out of the shoe
    left: int

    def plus(self, points: int) -> "_Hand":
        return _Hand(self.hard + points, self.has_ace or points == 1, self.removed + ONE[points], self.left - 1)

    @property
    def total(self) -> tuple[int, bool]:
        return best_total(self.hard, self.has_ace)


class UpCard:
    """Values against one up card. It remembers its work, so later hands come faster."""

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules = rules
        self._dealer = Dealer(rules, up)
        self._always_stand = 15 if 2 <= up <= 6 else 18  # hard totals that no shoe makes worth hitting
        self._stood: dict[tuple[int, int], float] = {}
        self._played: dict[_Hand, float] = {}

    def values(self, cards: Sequence[int], actions: Iterable[Action], hands: int = 1) -> dict[Action, float]:
        """The value of each action. `hands` is how many the seat has, which limits resplits."""
        hand = self._hand(cards)
        ways: dict[Action, Callable[[_Hand], float]] = {
            Action.STAND: self._stand,
            Action.HIT: self._hit,
            Action.DOUBLE: self._double,
            Action.SURRENDER: lambda hand: -self._no_blackjack(hand) / 2,
            Action.SPLIT: lambda hand: self._split(hand, cards[0], hands),
        }
        return {action: ways[action](hand) / self._no_blackjack(hand) for action in actions}

    def blackjack_chance(self, cards: Sequence[int]) -> float:
        return 1 - self._no_blackjack(self._hand(cards))

    def _hand(self, cards: Sequence[int]) -> _Hand:
        if any(cards.count(points) > self._dealer.shoe[points] for points in POINTS):
            raise Refusal(f"a shoe of {self._rules.decks * 52} cards does not hold all of those")
        return _Hand(sum(cards), 1 in cards, card_set(cards), sum(self._dealer.shoe) - len(cards))

    def _no_blackjack(self, hand: _Hand) -> float:
        return self._dealer.no_blackjack(hand.removed, hand.left)

    def _draws(self, hand: _Hand) -> list[tuple[int, float]]:
        counts = ((points, self._dealer.shoe[points] - count_in(hand.removed, points)) for points in POINTS)
        return [(points, count / hand.left) for points, count in counts if count]

    def _stand(self, hand: _Hand) -> float:
        if hand.hard > 21:
            return -self._no_blackjack(hand)
        key = max(hand.total[0], 16), hand.removed
        if key not in self._stood:
            self._stood[key] = self._dealer.stand(*key, hand.left)
        return self._stood[key]

    def _best(self, hand: _Hand) -> float:
        """Of hitting and standing, leaving out whichever cannot be the better."""
        if (value := self._played.get(hand)) is None:
            total, soft = hand.total
            if total <= (16 if soft else 11):
                value = self._hit(hand)
            elif total >= (20 if soft else self._always_stand):
                value = self._stand(hand)
            else:
                value = max(self._stand(hand), self._hit(hand))
            self._played[hand] = value
        return value

    def _hit(self, hand: _Hand) -> float:
        value = -self._no_blackjack(hand)  # as if every card were a bust; now correct for those that are not
        for points, chance in self._draws(hand):
            if hand.hard + points > 21:
                break
            drawn = hand.plus(points)
            value += chance * (self._best(drawn) + self._no_blackjack(drawn))
        return value

    def _double(self, hand: _Hand) -> float:
        return 2 * sum(chance * self._stand(hand.plus(points)) for points, chance in self._draws(hand))

    def _split_hand(self, hand: _Hand, pair: int) -> float:
        """Two cards after a split, played without splitting again."""
        if pair == 1 and not self._rules.hit_split_aces:
            return self._stand(hand)
        total, soft = hand.total
        if self._rules.double_after_split and total < 21 and self._rules.may_double_on(total, soft):
            return max(self._best(hand), self._double(hand))
        return self._best(hand)

    def _split(self, both: _Hand, pair: int, hands: int) -> float:
        """Value one split hand with both pair cards removed, then run that through the resplits."""
        start = both._replace(hard=pair)
        draws = dict(self._draws(start))
        values = {points: self._split_hand(start.plus(points), pair) for points in draws}
        once = 2 * sum(chance * values[points] for points, chance in draws.items())
        spare = self._rules.resplits + 1 - hands if pair != 1 or self._rules.resplit_aces else 0
        if not spare or pair not in draws:
            return once
        paired = values[pair]
        unpaired = (once / 2 - draws[pair] * paired) / (1 - draws[pair])
        # Only one card in four of the ten-counts makes a pair by rank, but tens are never resplit with gain.
        pairs_left = self._dealer.shoe[pair] - 2

        def resplitting(waiting: int, spare: int, pairs: int, left: int) -> float:
            if not waiting:
                return 0.0
            chance = pairs / left
            value = (1 - chance) * (unpaired + resplitting(waiting - 1, spare, pairs, left - 1))
            if pairs and spare:
                value += chance * resplitting(waiting + 1, spare - 1, pairs - 1, left - 1)
            elif pairs:
                value += chance * (paired + resplitting(waiting - 1, 0, pairs - 1, left - 1))
            return value

        return max(once, resplitting(2, spare, pairs_left, start.left))


@lru_cache(maxsize=2)
def against(rules: Rules, up: int) -> UpCard:
    """Only the latest are kept: a whole column's work takes tens of megabytes."""
    return UpCard(rules, up)


def hand_values(
    rules: Rules, cards: Sequence[int], up: int, actions: Iterable[Action], hands: int = 1
) -> dict[Action, float]:
    return against(rules, up).values(cards, actions, hands)


def insurance_value(decks: int, cards: Sequence[int]) -> float:
    """What insurance returns for each chip staked on it, holding `cards` against an ace."""
    tens = (full_shoe(decks)[10] - cards.count(10)) / (52 * decks - 1 - len(cards))
    return 2 * tens - (1 - tens)
