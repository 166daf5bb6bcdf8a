"""A seat's chance of getting through a deciding hand: surviving its cut, or finishing first.

Everyone plays the same dealer, so seats tend to win and lose together. Once the dealer's result is
fixed they are nearly independent, and so each chance is worked out for one such result at a time.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import prod

from door.games.knockout.view import KnockoutView

Spread = Mapping[float, float]  # the chance of each amount

_STEADY_AFTER = 3  # equal bets in a row


def rivals_of(view: KnockoutView) -> list[int]:
    return [seat for seat in view.order if seat != view.seat]


def likely_bets(view: KnockoutView, seat: int) -> tuple[int, ...]:
    """The seat's bet if it can be seen, or else equally likely guesses, the plainest first."""
    seen = view.bets.get(seat)
    entrant = view.entrants[seat]
    if seen and seen.chips is not None:
        return (seen.chips,)
    least = view.rules.min_bet
    most = view.rules.highest_bet(entrant.stack)
    recent = entrant.past_bets[-_STEADY_AFTER:] or (least,)
    again = min(recent[-1], most)
    if len(set(recent)) == 1 and not seen:  # a steady bettor
        return (again,)
    return again, least, most


def final_stacks(view: KnockoutView, seat: int, results: Spread) -> Spread:
    """Where a rival's stack may end, given its `results` in bets won or lost."""
    stacks: dict[float, float] = defaultdict(float)
    bets = likely_bets(view, seat)
    for bet in bets:
        for result, chance in results.items():
            stacks[max(0, view.entrants[seat].stack + result * bet)] += chance / len(bets)
    return stacks


def getting_through(view: KnockoutView, stack: float, rivals: Mapping[int, Spread]) -> float:
    """The chance that ending on `stack` is enough, against the rivals' final stacks."""
    if stack < view.rules.min_bet:
        return 0.0
    beats = []
    for seat, stacks in rivals.items():
        below = sum([chance for theirs, chance in stacks.items() if theirs < stack])
        if stack in stacks:
            below += stacks[stack] * _tie_worth(view, seat)
        beats.append(below)
    if view.hands_left == 1:  # it must beat them all
        return prod(beats)
    return 1 - prod([1 - chance for chance in beats])


def _tie_worth(view: KnockoutView, rival: int) -> float:
    if view.hands_left == 1:
        return 0.5  # one more hand
    return float(view.order.index(rival) < view.order.index(view.seat))
