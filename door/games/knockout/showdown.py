"""The best bet for a deciding hand, found by trying each bet that just clears or just covers a rival."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from door.engine.rules import Rules
from door.games.knockout.chances import Spread, final_stacks, likely_bets, rivals_of, worth
from door.games.knockout.view import KnockoutView


class Ending(NamedTuple):
    """One way for the dealer to finish, and how many bets a seat then wins or loses."""

    chance: float
    by_the_book: Spread
    doubling_anything: Spread


# Measured over 20,000 five-seat rounds of the default rules. Other rules are close enough to choose a bet by.
ENDINGS = (
    Ending(0.28, {-1: 0.13, 1: 0.69, 1.5: 0.05, 2: 0.13}, {-2: 0.38, 1.5: 0.05, 2: 0.57}),  # bust
    Ending(0.29, {-2: 0.05, -1: 0.38, 0: 0.12, 1: 0.36, 1.5: 0.05, 2: 0.04}, {-2: 0.64, 0: 0.06, 1.5: 0.05, 2: 0.25}),
    Ending(0.43, {-2: 0.06, -1: 0.68, 0: 0.12, 1: 0.09, 1.5: 0.04, 2: 0.01}, {-2: 0.81, 0: 0.07, 1.5: 0.04, 2: 0.08}),
)  # the second is 17 or 18, and the third is 19 to 21

_MOST_TRIED = 24


def best_bet(view: KnockoutView, seat: int) -> int:
    stack = view.entrants[seat].stack
    fields = [{rival: final_stacks(view, rival, each.by_the_book) for rival in rivals_of(view)} for each in ENDINGS]

    @cache
    def worths(final: float) -> list[float]:
        return [each.chance * worth(view, final, field) for each, field in zip(ENDINGS, fields, strict=True)]

    def expected(bet: int, plan: Iterable[Spread], most: int) -> float:
        return sum(
            chance * worths(stack + bet * (result if abs(result) < 2 else result / 2 * most))[ending]
            for ending, results in enumerate(plan)
            for result, chance in results.items()
        )

    def value(bet: int) -> float:
        by_the_book = [each.by_the_book for each in ENDINGS]
        if 2 * bet > stack:
            return expected(bet, by_the_book, most=1)  # nothing is left to double or split with
        return max(expected(bet, plan, most=2) for plan in (by_the_book, [each.doubling_anything for each in ENDINGS]))

    return max(_bets_to_try(view, stack), key=value)


def legal_bet(rules: Rules, stack: int, chips: float) -> int:
    """`chips` rounded down to a bet that this stack may place."""
    return max(rules.min_bet, min(rules.highest_bet(stack), int(chips // rules.bet_step) * rules.bet_step))


def _bets_to_try(view: KnockoutView, stack: int) -> list[int]:
    rules, step = view.rules, view.rules.bet_step
    by_stack = sorted(rivals_of(view), key=lambda rival: view.entrants[rival].stack, reverse=view.hands_left == 1)
    wanted: list[float] = [rules.min_bet, stack, stack / 2]
    for rival in by_stack[:2]:  # the two that matter most
        for bet in likely_bets(view, rival):
            for result in (1, 0, -1, 2):
                gap = view.entrants[rival].stack + result * bet - stack
                wanted += [gap + step, gap / 2 + step] if gap >= 0 else [-gap - 1]
    bets = dict.fromkeys(legal_bet(rules, stack, chips) for chips in wanted)
    return sorted(list(bets)[:_MOST_TRIED])
