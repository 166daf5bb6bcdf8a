"""Splits a player's result at the tables for chips: result = the house's edge + mistakes + luck.

A finished round is added to all the sums at once, and marked in the same transaction, so the three parts always cover
the same rounds. The sums are kept for each set of rules, whose edge is only needed when they are shown.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from door.engine import Rules
from door.games.review import past, stored
from door.games.review.choices import ChosenMove, MoveVerdict
from door.games.review.past import PlayedRound
from door.store.rules import dump_rules, load_rules
from door.store.transaction import Transaction

SWING_PER_ROUND = 1.15  # the standard deviation of a round played by the chart, in first bets
COLUMNS = "rules, rounds, bets, squared_bets, net, cost"
_UNSUMMED = "FROM rounds WHERE player_id = ? AND NOT is_summed"


class RoundSums(NamedTuple):
    rules: Rules
    rounds: int = 0
    bets: int = 0  # first bets only, which is what an edge is a share of
    squared_bets: float = 0
    net: int = 0
    cost: float = 0


class ResultBreakdown(NamedTuple):
    """In whole chips, each with its sign."""

    rounds: int
    bets: int
    result: int
    edge: int
    mistakes: int
    usual_luck: float  # one standard deviation

    @property
    def luck(self) -> int:
        return self.result - self.edge - self.mistakes


def decode(rules: str, rounds: int, bets: int, squared_bets: float, net: int, cost: float) -> RoundSums:
    if not isinstance(net, int) or not 0 < rounds <= min(bets, squared_bets):
        raise ValueError("not the sums of any rounds")
    figures = stored.count(rounds), stored.count(bets), stored.amount(squared_bets), net, stored.amount(cost)
    return RoundSums(load_rules(rules), *figures)


def count_unsummed(tx: Transaction, player: int) -> int:
    return int(tx.value(f"SELECT count(*) {_UNSUMMED}", player))


def unsummed(tx: Transaction, player: int, most: int) -> dict[int, PlayedRound | None]:
    """The newest, by id. None is one that cannot be read."""
    rows = tx.rows(f"SELECT {past.COLUMNS} {_UNSUMMED} ORDER BY id DESC LIMIT ?", player, most)
    return {row[0]: next(stored.readable([row], past.decode), None) for row in rows}


def sums_of(round: PlayedRound, verdicts: Mapping[ChosenMove, MoveVerdict]) -> RoundSums:
    cost = 0.0
    for choice in round.choices:
        verdict = verdicts[choice]
        # A move is valued given no dealer blackjack, and against one that she had not checked for, none costs a chip.
        was_futile = round.dealer_blackjack and not choice.is_insurance
        was_all_they_had = verdict.is_right and choice in round.short_of_chips
        if not (was_futile or was_all_they_had):
            cost += verdict.cost
    return RoundSums(round.rules, 1, round.seat.bet, round.seat.bet**2, round.seat.net, cost)


def add_rounds(tx: Transaction, player: int, rounds: Mapping[int, RoundSums | None]) -> None:
    """Each counts once, even if another call has brought it too. None leaves a round out of every sum."""
    mark = "UPDATE rounds SET is_summed = 1 WHERE id = ? AND player_id = ? AND NOT is_summed"
    _add(tx, player, [sums for number, sums in rounds.items() if tx.run(mark, number, player).rowcount and sums])


def totals(tx: Transaction, player: int) -> list[RoundSums]:
    return list(stored.readable(tx.rows(f"SELECT {COLUMNS} FROM result_sums WHERE player_id = ?", player), decode))


def split(sums: Sequence[RoundSums], edges: Mapping[Rules, float]) -> ResultBreakdown:
    """`edges` has the player's expectation per chip bet."""
    return ResultBreakdown(
        rounds=sum(one.rounds for one in sums),
        bets=sum(one.bets for one in sums),
        result=sum(one.net for one in sums),
        edge=round(sum(one.bets * edges[one.rules] for one in sums)),
        mistakes=-round(sum(one.cost for one in sums)),
        usual_luck=SWING_PER_ROUND * math.sqrt(sum(one.squared_bets for one in sums)),
    )


def merge(tx: Transaction, player: int, into: int) -> None:
    _add(tx, into, totals(tx, player))


def _add(tx: Transaction, player: int, more: Iterable[RoundSums]) -> None:
    """A damaged row goes, and takes its rounds out of all three parts."""
    by_rules: dict[Rules, RoundSums] = {}
    for one in (*totals(tx, player), *more):
        old = by_rules.get(one.rules, RoundSums(one.rules))
        by_rules[one.rules] = RoundSums._make([one.rules, *map(sum, zip(old[1:], one[1:], strict=True))])
    tx.run("DELETE FROM result_sums WHERE player_id = ?", player)
    for rules, *figures in by_rules.values():
        tx.run("INSERT INTO result_sums VALUES (?,?,?,?,?,?,?)", player, dump_rules(rules), *figures)
