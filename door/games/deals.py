"""A run of deals that several players meet apart, as in the daily shoe and a duel.

Each has a stack of their own, which is no bankroll. Every deal has its own shoe, so no choice changes a later card.
"""

import hashlib
from collections.abc import Collection, Iterator, Sequence

from door.engine import Round, Rules, Shoe, deal
from door.games.regulars.cast import Regular
from door.games.regulars.company import Companion, Company
from door.games.table import Table
from door.store.shoes import open_shoe

_STACK_IN_LEAST_BETS = 100
_RAISED_TIMES = 5


class DealsTable(Table):
    """A subclass gives `round_limit` and `open_stakes`, which has one stack."""

    counts_for_skill = True

    def deal_number(self, turn: int) -> int:
        """Which of the seed's deals this player meets in that turn. Both count from 1."""
        return turn

    def next_seed(self) -> bytes:
        return deal_seed(self.seed, self.deal_number(self.round_number + 1))

    def is_finished(self) -> bool:
        is_last = self.round_number >= (self.round_limit or 0)
        return not self.live_round and (is_last or self.stakes.chips(0) < self.rules.min_bet)

    def holder_of(self, player: int) -> int:
        return 0

    def awaits_bet(self, holder: int) -> bool:
        return not self.live_round and not self.is_finished()

    def after_round(self) -> None:
        """No shuffle: the next deal has its own shoe."""

    def next_shoe(self) -> Shoe:
        return open_shoe(self.next_seed(), self.decks)

    def shoe_view(self, rules: Rules) -> None:
        return None


def starting_stack(rules: Rules) -> int:
    return rules.min_bet * _STACK_IN_LEAST_BETS


def deal_seed(seed: bytes, number: int) -> bytes:
    """`number` counts from 1."""
    return hashlib.sha256(seed + b"deal" + bytes([number])).digest()


def play_alone(regular: Regular, rules: Rules, shoes: Sequence[Shoe], raised: Collection[int] = ()) -> Iterator[Round]:
    """A finished round from each shoe in the regular's own style, while their stack lasts.

    They bet five times as much as usual on the deals in `raised`, which counts from 0.
    """
    player = Companion(regular.key, 0, starting_stack(rules))
    company = Company([player])
    holder = player.holder
    for at, shoe in enumerate(shoes):
        chips = company.by_holder[holder].chips
        if chips < rules.min_bet:
            return
        company.see_shuffle()
        bet = company.bet(holder, rules, shoe.left)
        if at in raised:
            bet *= _RAISED_TIMES
        round = company.play_on(deal(rules, shoe, [min(bet, rules.highest_bet(chips))], [chips]).round, [holder])
        company.settle(round, [holder])
        yield round
