"""How the regulars bet in a knockout, at three strengths. They know only their own view, and use no chance.

- A novice bets what the table bets, and lunges when a deciding hand finds it in danger.
- A seasoned player stays with the leader when ahead. When behind it bets the least, and gains when the
  table loses, until a cut or the end is near. Then it bets just enough to pass the leader.
- An expert goes for a lead that will last, guards it with smaller bets, and works out the deciding hands.
"""

from enum import Enum
from math import sqrt
from statistics import median_low

from door.engine.moves import IllegalMove
from door.games.knockout.chances import likely_bets, rivals_of
from door.games.knockout.showdown import best_bet, legal_bet
from door.games.knockout.tournament import Bet
from door.games.knockout.view import KnockoutView


class Strength(Enum):
    NOVICE = "novice"
    SEASONED = "seasoned"
    EXPERT = "expert"


# An expert's margins, tuned by simulation. Each is a number of swings: see `_swing`.
_SAFE_LEAD = 0.4
_CLEAR_OF_THE_CUT = 1.2
_CUSHION = 1.2

_TOGETHER = 0.4  # two seats' results agree about this much, so this share of a rival's bet keeps a gap steadiest
_OVERSHOOT = 1.3  # a win often comes with the leader's, so a gap takes more than its size to close
_NEAR = 3  # hands


def choose_bet(view: KnockoutView, strength: Strength) -> Bet:
    """A legal bet for the seat whose view this is."""
    seat = view.seat
    if seat is None or seat != view.to_bet:
        raise IllegalMove("it is not this seat's turn to bet")
    style = {Strength.NOVICE: _novice, Strength.SEASONED: _seasoned, Strength.EXPERT: _expert}[strength]
    chips = legal_bet(view.rules, view.entrants[seat].stack, style(view, seat))
    return Bet(chips, _keeps_secret(view, seat, strength))


def _novice(view: KnockoutView, seat: int) -> float:
    if view.deciding and seat in view.in_danger:
        return view.entrants[seat].stack / 3
    bets = [_bet_of(view, rival) for rival in rivals_of(view)]
    return min(sum(bets) / len(bets), view.entrants[seat].stack / 5)


def _seasoned(view: KnockoutView, seat: int) -> float:
    leader = _leader(view)
    lead, theirs = _lead(view, seat, leader), _bet_of(view, leader)
    if lead > 2 * theirs * view.hands_left:
        return view.rules.min_bet
    if lead > 0:
        return theirs  # still ahead if both win, and if both lose
    if view.hands_left <= _NEAR or (seat in view.in_danger and (view.hands_to_cut or view.hands_left) <= _NEAR):
        return theirs - lead + view.rules.bet_step  # ahead if both win
    return view.rules.min_bet


def _expert(view: KnockoutView, seat: int) -> float:
    if view.deciding:
        return best_bet(view, seat)
    leader, stack = _leader(view), view.entrants[seat].stack
    lead, theirs = _lead(view, seat, leader), _bet_of(view, leader)
    if lead > _SAFE_LEAD * _swing(view, view.hands_left - 1):
        return _TOGETHER * min(theirs, stack / 2)
    if _can_wait(view, seat):
        return view.rules.min_bet
    needed = _swing(view, 1) + _CUSHION * _swing(view, view.hands_left - 1) - _OVERSHOOT * lead
    return stack if needed > stack * 2 / 3 else needed  # what a loss would leave is too little to come back with


def _can_wait(view: KnockoutView, seat: int) -> bool:
    """Whether to bet the least, and let the others' losses do the work."""
    if view.hands_to_cut is None:
        return False
    if view.hands_to_cut > 2 and any(_bet_of(view, rival) > view.terms.stack / 4 for rival in rivals_of(view)):
        return True  # a plunger may go broke, which spares everyone the cut
    return _lead(view, seat, _trailer(view)) > _CLEAR_OF_THE_CUT * _swing(view, view.hands_to_cut)


def _swing(view: KnockoutView, hands: int) -> float:
    """About how far a rival's stack wanders in that many hands, at the table's usual bet."""
    return median_low(_bet_of(view, rival) for rival in rivals_of(view)) * sqrt(hands)


def _keeps_secret(view: KnockoutView, seat: int, strength: Strength) -> bool:
    """A secret counts on a deciding hand, and most when a rival has yet to bet."""
    left = view.entrants[seat].secret_bets
    if not left or not view.deciding:
        return False
    if view.hands_left == 1:
        return True
    if strength is Strength.NOVICE:
        return seat in view.in_danger
    answered = seat != view.order[-1]
    desperate = strength is Strength.EXPERT and seat in view.in_danger
    return answered and (left > 1 or desperate)


def _bet_of(view: KnockoutView, rival: int) -> int:
    return likely_bets(view, rival)[0]


def _lead(view: KnockoutView, seat: int, rival: int) -> int:
    return view.entrants[seat].stack - view.entrants[rival].stack


def _leader(view: KnockoutView) -> int:
    return max(rivals_of(view), key=lambda rival: view.entrants[rival].stack)


def _trailer(view: KnockoutView) -> int:
    return min(rivals_of(view), key=lambda rival: view.entrants[rival].stack)
