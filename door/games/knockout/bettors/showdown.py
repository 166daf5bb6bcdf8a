"""What each bet is worth, found by trying it against every way that the hand may end."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from door.engine.rules import Rules
from door.games.knockout.bettors.chances import Spread, final_stacks, likely_bets, rivals_of
from door.games.knockout.bettors.prospects import Prospects
from door.games.knockout.view import KnockoutView


class DealerFinish(NamedTuple):
    """One way for the dealer to finish, and how many bets a seat then wins or loses."""

    chance: float
    by_the_book: Spread
    doubling_anything: Spread


# Measured over 20,000 five-seat rounds of the default rules. Other rules are close enough to choose a bet by.
ENDINGS = (
    DealerFinish(0.28, {-1: 0.13, 1: 0.69, 1.5: 0.05, 2: 0.13}, {-2: 0.38, 1.5: 0.05, 2: 0.57}),  # bust
    DealerFinish(
        0.29, {-2: 0.05, -1: 0.38, 0: 0.12, 1: 0.36, 1.5: 0.05, 2: 0.04}, {-2: 0.64, 0: 0.06, 1.5: 0.05, 2: 0.25}
    ),
    DealerFinish(
        0.43, {-2: 0.06, -1: 0.68, 0: 0.12, 1: 0.09, 1.5: 0.04, 2: 0.01}, {-2: 0.81, 0: 0.07, 1.5: 0.04, 2: 0.08}
    ),
)  # the second is 17 or 18, and the third is 19 to 21

_BY_THE_BOOK = [ending.by_the_book for ending in ENDINGS]
_DOUBLING_ANYTHING = [ending.doubling_anything for ending in ENDINGS]

NEAR = 3  # hands, to a cut or the end
_BOLDEST_EARLY = 0.35  # of the starting stack, so that even a lost double leaves something
_MOST_TRIED, _STEPS = 24, 11


def bet_values(view: KnockoutView, seat: int) -> dict[int, float]:
    """What each bet that is worth trying would be worth, from the smallest bet up."""
    stack = view.entrants[seat].stack
    fields = [
        Prospects(view, {rival: final_stacks(view, rival, each.by_the_book) for rival in rivals_of(view)})
        for each in ENDINGS
    ]

    def expected(bet: int, plan: Iterable[Spread], most: int) -> float:
        return sum(
            ending.chance * chance * worth(stack + bet * _capped(result, most))
            for ending, worth, results in zip(ENDINGS, worths, plan, strict=True)
            for result, chance in results.items()
        )

    def value(bet: int) -> float:
        if 2 * bet > stack:
            return expected(bet, _BY_THE_BOOK, most=1)  # nothing is left to double or split with
        by_the_book = expected(bet, _BY_THE_BOOK, most=2)
        if view.deciding:
            return max(by_the_book, expected(bet, _DOUBLING_ANYTHING, most=2))
        return by_the_book

    worths = [cache(field.worth) for field in fields]
    bets = _close_bets(view, stack) if view.deciding else _spaced_bets(view, stack)
    return {bet: value(bet) for bet in bets}


def _capped(result: float, most: int) -> float:
    """The bets won or lost by a seat that can stake at most so many."""
    if abs(result) < 2:
        return result
    return result / 2 * most


def legal_bet(rules: Rules, stack: int, chips: float) -> int:
    """`chips` rounded down to a bet that this stack may place."""
    return max(rules.min_bet, min(rules.highest_bet(stack), int(chips // rules.bet_step) * rules.bet_step))


def _spaced_bets(view: KnockoutView, stack: int) -> list[int]:
    """From the least to the most, closer together at the small end. While there is time, half the stack is kept."""
    rules = view.rules
    is_early = (view.hands_to_cut or view.hands_left) > NEAR
    most = min(stack / 2, _BOLDEST_EARLY * view.terms.stack) if is_early else stack
    span = legal_bet(rules, stack, most) - rules.min_bet
    wanted = [rules.min_bet + span * (step / _STEPS) ** 1.5 for step in range(_STEPS + 1)]
    return sorted({legal_bet(rules, stack, chips) for chips in (*wanted, min(most, stack / 2))})


def _close_bets(view: KnockoutView, stack: int) -> list[int]:
    """Each that just clears or just covers a rival."""
    rules, step = view.rules, view.rules.bet_step
    by_stack = sorted(rivals_of(view), key=lambda rival: view.entrants[rival].stack, reverse=view.hands_left == 1)
    wanted: list[float] = [rules.min_bet, stack, stack / 2]
    for rival in by_stack[:2]:  # the two that matter most
        for bet in likely_bets(view, rival):
            for result in (1, 0, -1, 2):
                gap = view.entrants[rival].stack + result * bet - stack
                if gap >= 0:
                    wanted += [gap + step, gap / 2 + step]
                else:
                    wanted.append(-gap - 1)
    bets = list(dict.fromkeys(legal_bet(rules, stack, chips) for chips in wanted))[:_MOST_TRIED]
    if view.hands_left > 1:
        bets += _spaced_bets(view, stack)
    return sorted(set(bets))
