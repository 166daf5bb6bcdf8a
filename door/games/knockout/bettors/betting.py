"""How the regulars bet in a knockout, at three strengths. They know only their own view.

- A novice bets about what the table bets, and lunges when a deciding hand finds it in danger.
- A seasoned player stays with the leader when ahead. When behind it bets little, and gains when the
  table loses, until a cut or the end is near. Then it bets just enough to pass the leader.
- An expert works out what each bet does for its chance of winning. So it goes for a lead that will last,
  guards it with smaller bets, and keeps half of its stack back until a cut or the end is near.

Each names the bets that it would be content with, its first choice first, and chance picks among them.
"""

import random
from collections.abc import Sequence
from enum import Enum

from door.engine.moves import IllegalMove
from door.games.knockout.bettors.chances import likely_bets, rivals_of
from door.games.knockout.bettors.showdown import NEAR, bet_values, legal_bet
from door.games.knockout.tournament import KnockoutBet
from door.games.knockout.view import KnockoutView


class Strength(Enum):
    NOVICE = "novice"
    SEASONED = "seasoned"
    EXPERT = "expert"


_HUNCHES = (1, 0.5, 0.75, 1, 1.25, 1.5)  # times the bet that a novice first thought of
_NOVICES_LEAST = 1 / 20  # of its stack, however little the table bets

# How much of its chance of winning an expert will give up so as not to be read. A secret that is always
# the best bet is no secret, so it gives up more there.
_AS_GOOD, _AS_GOOD_IN_SECRET = 0.002, 0.01
_SHADES = (0.9, 1.1, 1.2)
_MUCH_THE_SAME = 1.5  # times larger or smaller
_SETTLED = 0.97  # a chance at which there is nothing left to hide


def choose_bet(view: KnockoutView, strength: Strength, rng: random.Random | None = None) -> KnockoutBet:
    """A legal bet for the seat whose view this is. Without an `rng`, one view always gets the same bet."""
    seat = view.seat
    if seat is None or seat != view.to_bet:
        raise IllegalMove("it is not this seat's turn to bet")
    is_secret = _keeps_secret(view, seat, strength)
    if strength is Strength.EXPERT:
        choices = _expert(view, seat, is_secret)
    elif strength is Strength.SEASONED:
        choices = _seasoned(view, seat)
    else:
        choices = _novice(view, seat)
    chips = rng.choice(choices) if rng else choices[0]
    return KnockoutBet(legal_bet(view.rules, view.entrants[seat].stack, chips), is_secret)


def _novice(view: KnockoutView, seat: int) -> Sequence[float]:
    stack = view.entrants[seat].stack
    if view.deciding and seat in view.in_danger:
        if view.hands_left == 1 and _lead(view, seat, _leader(view)) < -stack / 3:
            return stack / 2, stack
        return stack / 3, stack / 4, stack / 2
    bets = [_bet_of(view, rival) for rival in rivals_of(view)]
    usual = max(sum(bets) / len(bets), stack * _NOVICES_LEAST)
    choices = []
    for hunch in _HUNCHES:
        chips = min(usual * hunch, stack / 5)
        if hunch != 1:
            chips += view.rules.bet_step / 2  # so that it is rounded to the nearest step, and not down
        choices.append(chips)
    return choices


def _seasoned(view: KnockoutView, seat: int) -> Sequence[float]:
    leader = _leader(view)
    least = view.rules.min_bet
    step = view.rules.bet_step
    lead = _lead(view, seat, leader)
    theirs = _bet_of(view, leader)
    if lead > 2 * theirs * view.hands_left:
        return (least,)
    if lead > 0:
        leeway = min(lead / 3, theirs / 4) // step * step
        return theirs, theirs - leeway, theirs + leeway  # still ahead if both win, and if both lose
    if view.hands_left <= NEAR or (seat in view.in_danger and (view.hands_to_cut or view.hands_left) <= NEAR):
        needed: float = theirs - lead + step  # ahead if both win
        if view.deciding:
            return needed, needed + step, needed + 2 * step
        needed = min(needed, view.entrants[seat].stack / 2)  # a loss leaves it another try
        return needed, needed, needed
    return least, least, least + step, least + 2 * step


def _expert(view: KnockoutView, seat: int, is_secret: bool) -> Sequence[float]:
    values = bet_values(view, seat)
    best = max(values, key=lambda bet: round(values[bet], 9))  # the smallest of equals
    enough = values[best]
    if enough < _SETTLED:
        enough -= _AS_GOOD_IN_SECRET if is_secret else _AS_GOOD
    others: list[float] = [bet for bet, value in values.items() if value >= enough and bet != best]
    if not is_secret:
        others = [bet for bet in others if best / _MUCH_THE_SAME <= bet <= best * _MUCH_THE_SAME]
    if not view.deciding:  # no figure is exact yet, so one near it does as well
        others += [min(best * shade + view.rules.bet_step / 2, max(values)) for shade in _SHADES]
    return best, *others


def _keeps_secret(view: KnockoutView, seat: int, strength: Strength) -> bool:
    """A secret counts on a deciding hand, and most when a rival has yet to bet."""
    left = view.entrants[seat].secret_bets
    if left >= view.hands_left:  # there is none to save
        return True
    if not left or not view.deciding:
        return False
    if strength is Strength.NOVICE:
        return seat in view.in_danger
    answered = seat != view.order[-1]
    return answered and (left > 1 or seat in view.in_danger)


def _bet_of(view: KnockoutView, rival: int) -> int:
    return likely_bets(view, rival)[0]


def _lead(view: KnockoutView, seat: int, rival: int) -> int:
    return view.entrants[seat].stack - view.entrants[rival].stack


def _leader(view: KnockoutView) -> int:
    return max(rivals_of(view), key=lambda rival: view.entrants[rival].stack)
