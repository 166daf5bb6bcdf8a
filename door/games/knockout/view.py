"""What one seat may know of a knockout. Callers' screens and the regulars both work from this alone.

Until its hand is settled, another seat's secret bet is missing, and so is all that would give it
away: the stake of a double or a split, the chips left in hand, and whether it could afford insurance.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from door.engine import events
from door.engine.events import Event
from door.engine.felt import Felt
from door.engine.round import Round
from door.engine.rules import Rules
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.tournament import Entrant, Tournament, check_round


class SeenBet(NamedTuple):
    chips: int | None  # None for another seat's secret
    secret: bool


class KnockoutView(NamedTuple):
    seat: int | None  # None for an onlooker
    terms: KnockoutTerms
    rules: Rules
    entrants: tuple[Entrant, ...]  # by seat, with the stacks as they were before this hand's bets
    order: tuple[int, ...]
    hand: int
    bets: dict[int, SeenBet]  # by seat, for those that have bet
    to_bet: int | None
    hands_left: int
    hands_to_cut: int | None
    in_danger: tuple[int, ...]
    felt: Felt = Felt()  # its seats are in `order`, and a hidden stake is 0
    events: tuple[Event, ...] = ()

    @property
    def deciding(self) -> bool:
        """Whether this hand ends in a cut, or is the last."""
        return self.hands_left == 1 or self.hands_to_cut == 1


def view_for(tournament: Tournament, seat: int | None, round: Round | None = None) -> KnockoutView:
    """The tournament as `seat` sees it, with the round if this hand has been dealt."""
    felt = Felt()
    happenings = tuple[Event, ...]()
    hidden = [at for at, bet in enumerate(tournament.bets) if bet.secret and tournament.order[at] != seat]
    if round is not None:
        check_round(tournament, round)
        felt, happenings = round.felt, round.events
        if round.over:
            hidden = []
        elif hidden:
            happenings = tuple(_masked(happenings, hidden))
            felt = Felt().after_all(happenings)
    bets = {
        tournament.order[at]: SeenBet(None if at in hidden else bet.chips, bet.secret)
        for at, bet in enumerate(tournament.bets)
    }
    return KnockoutView(
        seat=seat,
        terms=tournament.terms,
        rules=tournament.rules,
        entrants=tournament.entrants,
        order=tournament.order,
        hand=tournament.hand,
        bets=bets,
        to_bet=tournament.to_bet,
        hands_left=tournament.hands_left,
        hands_to_cut=tournament.hands_to_cut,
        in_danger=tournament.in_danger,
        felt=felt,
        events=happenings,
    )


def before_settlement(settled: KnockoutView) -> KnockoutView:
    """A finished hand as its seat saw it just before it was paid, so that a screen can keep the secrets until then."""
    hidden = [at for at, seat in enumerate(settled.order) if settled.bets[seat].secret and seat != settled.seat]
    happenings = tuple(_masked(until_paid(settled.events), hidden))
    bets = settled.bets | {settled.order[at]: SeenBet(None, True) for at in hidden}
    return settled._replace(bets=bets, felt=Felt().after_all(happenings), events=happenings)


def until_paid(happenings: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(takewhile(lambda event: not isinstance(event, events.InsurancePaid | events.Settled), happenings))


def _masked(happenings: Iterable[Event], hidden: Collection[int]) -> Iterator[Event]:
    for event in happenings:
        match event:
            case events.Bet(seat) | events.Doubled(seat) | events.Split(seat) if seat in hidden:
                yield event._replace(stake=0)
            case events.InsuranceOffer(seat) | events.InsuranceAnswer(seat) if seat in hidden:
                pass  # only a seat that can afford it is asked
            case _:
                yield event
