"""A knockout as a function: a tournament and a bet or a finished round go in, and a tournament comes out.

- A Tournament is immutable plain data, so whatever is refused changes nothing.
- It holds the secret bets. Players get a view of it (view.py), never the thing itself.
- A seat keeps its number throughout. The engine numbers a round's seats from the button, so the
  engine's seat `n` is `order[n]`.
- Stacks change only when a hand is settled.
- Seats that go out together are placed by their chips, and a tie goes against whoever bet first.
"""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from door.engine.legal import check_bet
from door.engine.moves import IllegalMove
from door.engine.round import Round, Step, deal
from door.engine.rules import Rules
from door.engine.shoe import Shoe
from door.games.knockout.terms import BadTerms, KnockoutTerms, table_rules


class Fate(Enum):
    BROKE = "broke"
    CUT = "cut"
    BEATEN = "beaten"  # on the last hand, or an extra one
    WON = "won"


class Finish(NamedTuple):
    place: int
    hand: int
    fate: Fate


class KnockoutBet(NamedTuple):
    chips: int
    secret: bool = False


class Entrant(NamedTuple):
    stack: int
    secret_bets: int  # those it has left
    past_bets: tuple[int, ...] = ()  # settled, and so known to all
    finish: Finish | None = None


class Tournament(NamedTuple):
    terms: KnockoutTerms
    rules: Rules
    entrants: tuple[Entrant, ...]  # by seat
    order: tuple[int, ...]  # the seats still in, from the button; empty once it is over
    hand: int = 1  # the one being bet or played; the last one played once it is over
    bets: tuple[KnockoutBet, ...] = ()  # this hand's so far, in `order`
    cut_waived: bool = False  # a seat has gone broke since the last cut

    @property
    def over(self) -> bool:
        return not self.order

    @property
    def button(self) -> int | None:
        return self.order[0] if self.order else None

    @property
    def to_bet(self) -> int | None:
        """The seat whose bet is awaited."""
        if len(self.bets) < len(self.order):
            return self.order[len(self.bets)]
        return None

    @property
    def hands_left(self) -> int:
        """Counting this one. An extra hand is always the last, unless it ties again."""
        if self.over:
            return 0
        return max(1, self.terms.hands - self.hand + 1)

    @property
    def hands_to_cut(self) -> int | None:
        """Hands until a smallest stack is next put out, counting this one; None if no such cut remains."""
        coming = [cut for cut in self.terms.cuts if cut >= self.hand]
        if self.cut_waived:
            coming = coming[1:]
        if self.over or not coming:
            return None
        return coming[0] - self.hand + 1

    @property
    def in_danger(self) -> tuple[int, ...]:
        """The seats with the smallest stack while a cut is to come, and after that all who trail the leader."""
        stacks = {seat: self.entrants[seat].stack for seat in sorted(self.order)}
        if len(set(stacks.values())) <= 1:
            return ()
        if self.hands_to_cut is None:
            return tuple(seat for seat, stack in stacks.items() if stack < max(stacks.values()))
        return tuple(seat for seat, stack in stacks.items() if stack == min(stacks.values()))

    @property
    def placings(self) -> dict[int, int]:
        """The seat in each place that has been decided, best first."""
        return dict(sorted((each.finish.place, seat) for seat, each in enumerate(self.entrants) if each.finish))

    def __repr__(self) -> str:
        return f"<Tournament, hand {self.hand}, seats {self.order}>"  # a secret bet must not reach a log


def start(terms: KnockoutTerms, house: Rules, button: int = 0) -> Tournament:
    """Equal stacks, and the first bet awaited from the button."""
    rules = table_rules(terms, house)
    if not 0 <= button < terms.seats:
        raise BadTerms(f"button: {button} is not a seat; use 0 to {terms.seats - 1}")
    order = (*range(button, terms.seats), *range(button))
    return Tournament(terms, rules, (Entrant(terms.stack, terms.secret_bets),) * terms.seats, order)


def place_bet(tournament: Tournament, seat: int, bet: KnockoutBet) -> Tournament:
    """Take the bet of the seat whose turn it is."""
    _check_not_over(tournament)
    if tournament.to_bet is None:
        raise IllegalMove("every bet for this hand has been placed")
    if seat != tournament.to_bet:
        raise IllegalMove(f"it is seat {tournament.to_bet + 1}'s turn to bet, not seat {seat + 1}'s")
    entrants = tournament.entrants
    check_bet(tournament.rules, bet.chips, entrants[seat].stack)
    if bet.secret:
        if not entrants[seat].secret_bets:
            raise IllegalMove(f"seat {seat + 1} has no secret bet left")
        spent = entrants[seat]._replace(secret_bets=entrants[seat].secret_bets - 1)
        entrants = (*entrants[:seat], spent, *entrants[seat + 1 :])
    return tournament._replace(entrants=entrants, bets=(*tournament.bets, bet))


def take_back_bets(tournament: Tournament) -> Tournament:
    """For a hand that is called off. Whoever bet in secret may do so again."""
    entrants = list(tournament.entrants)
    for seat, bet in zip(tournament.order, tournament.bets, strict=False):
        entrants[seat] = entrants[seat]._replace(secret_bets=entrants[seat].secret_bets + bet.secret)
    return tournament._replace(entrants=tuple(entrants), bets=())


def deal_hand(tournament: Tournament, shoe: Shoe) -> Step:
    """Start the engine's round, once every bet is in."""
    _check_all_have_bet(tournament)
    stacks = [tournament.entrants[seat].stack for seat in tournament.order]
    return deal(tournament.rules, shoe, [bet.chips for bet in tournament.bets], stacks)


def check_round(tournament: Tournament, round: Round) -> None:
    """Raise IllegalMove unless `round` was dealt from this hand's rules, bets and stacks."""
    _check_all_have_bet(tournament)
    stakes = [
        (bet.chips, tournament.entrants[seat].stack)
        for seat, bet in zip(tournament.order, tournament.bets, strict=True)
    ]
    if round.rules != tournament.rules or [(seat.bet, seat.bankroll) for seat in round.felt.seats] != stakes:
        raise IllegalMove(f"that round is not hand {tournament.hand} of this tournament")


def settle(tournament: Tournament, round: Round) -> Tournament:
    """Pay a finished round, put out whoever it puts out, and move the button for the next."""
    check_round(tournament, round)
    if not round.over:
        raise IllegalMove(f"hand {tournament.hand} is still being played")
    entrants = list(tournament.entrants)
    for seat, played in zip(tournament.order, round.felt.seats, strict=True):
        before = entrants[seat]
        entrants[seat] = Entrant(played.chips, before.secret_bets, (*before.past_bets, played.bet))
    fates = _fates(tournament, {seat: entrants[seat].stack for seat in tournament.order})
    for gone, (seat, fate) in enumerate(fates.items()):
        entrants[seat] = entrants[seat]._replace(finish=Finish(len(tournament.order) - gone, tournament.hand, fate))
    order = tournament.order
    if tournament.terms.button_moves:
        order = (*order[1:], order[0])
    order = tuple(seat for seat in order if seat not in fates)
    waived = tournament.hand not in tournament.terms.cuts and (tournament.cut_waived or Fate.BROKE in fates.values())
    hand = tournament.hand + 1 if order else tournament.hand
    return Tournament(tournament.terms, tournament.rules, tuple(entrants), order, hand, cut_waived=waived)


def _fates(tournament: Tournament, stacks: dict[int, int]) -> dict[int, Fate]:
    """The seats whose tournament ends with this hand, from the worst place to the best."""
    ranked = sorted(tournament.order, key=stacks.__getitem__)  # stable, so the earlier bettor of a tie is lower
    fates = {seat: Fate.BROKE for seat in ranked if stacks[seat] < tournament.rules.min_bet}
    if tournament.hands_left == 1:
        fates |= {seat: Fate.BEATEN for seat in _without(ranked, fates) if stacks[seat] < stacks[ranked[-1]]}
    elif tournament.hands_to_cut == 1 and not fates:
        fates[ranked[0]] = Fate.CUT
    if len(_without(ranked, fates)) <= 1:  # if all went broke at once, the best placed of them still wins
        fates[ranked[-1]] = Fate.WON
    return fates


def _without(seats: Iterable[int], fates: dict[int, Fate]) -> list[int]:
    return [seat for seat in seats if seat not in fates]


def _check_not_over(tournament: Tournament) -> None:
    if tournament.over:
        raise IllegalMove("the tournament is over")


def _check_all_have_bet(tournament: Tournament) -> None:
    _check_not_over(tournament)
    if tournament.to_bet is not None:
        raise IllegalMove(f"seat {tournament.to_bet + 1} has yet to bet")
