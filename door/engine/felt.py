"""What lies on the table for all to see.

A Felt is the sum of a round's events and nothing else, so it never holds the hole card or the
shoe. The engine and the screens both build it with `after`.
"""

from collections.abc import Iterable
from enum import Enum
from operator import attrgetter
from typing import NamedTuple

from door.engine import events
from door.engine.cards import Card, Total, total
from door.engine.events import Event, Outcome

_STAKE = attrgetter("stake")
_RETURNED = attrgetter("returned")


class Phase(Enum):
    DEALING = "dealing"
    INSURANCE = "insurance"
    PLAYING = "playing"
    DEALER = "dealer"
    OVER = "over"


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    stake: int
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    finished: bool = False
    outcome: Outcome | None = None
    returned: int = 0

    @property
    def total(self) -> Total:
        return total(self.cards)

    @property
    def blackjack(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.total.points == 21

    @property
    def bust(self) -> bool:
        return self.total.points > 21


class Seat(NamedTuple):
    bet: int
    bankroll: int  # before the bet
    hands: tuple[Hand, ...]
    insurance: int = 0
    insurance_returned: int = 0

    @property
    def staked(self) -> int:
        return sum(map(_STAKE, self.hands), self.insurance)

    @property
    def returned(self) -> int:
        return sum(map(_RETURNED, self.hands), self.insurance_returned)

    @property
    def net(self) -> int:
        return self.returned - self.staked

    @property
    def chips(self) -> int:
        """Chips in hand."""
        return self.bankroll + self.net


class Felt(NamedTuple):
    seats: tuple[Seat, ...] = ()
    dealer: tuple[Card, ...] = ()  # face up
    hole_down: bool = False
    phase: Phase = Phase.DEALING
    turn: events.Turn | None = None

    @property
    def dealer_blackjack(self) -> bool:
        return len(self.dealer) == 2 and total(self.dealer).points == 21

    def hand(self, seat: int, hand: int) -> Hand:
        return self.seats[seat].hands[hand]

    def after_all(self, happenings: Iterable[Event]) -> "Felt":
        felt = self
        for event in happenings:
            felt = felt.after(event)
        return felt

    def after(self, event: Event) -> "Felt":
        """Every round has the first nine, so they avoid `_replace` and class patterns with fields, which are slow."""
        seats, dealer, hole_down, phase, turn = self
        match event:
            case events.Dealt():
                seat, at, card = event
                hand = seats[seat].hands[at]
                return self._with_hands(seat, at, Hand((*hand.cards, card), *hand[1:]))
            case events.DealerDealt():
                return Felt(seats, (*dealer, event.card), hole_down, phase, turn)
            case events.Bet():
                arrival = Seat(event.stake, event.chips, (Hand((), event.stake),))
                return Felt((*seats, arrival), dealer, hole_down, phase, turn)
            case events.HoleDealt():
                return Felt(seats, dealer, True, phase, turn)
            case events.Turn():
                return Felt(seats, dealer, hole_down, Phase.PLAYING, event)
            case events.Finished():
                seat, at = event
                cards, stake, split, doubled, surrendered = seats[seat].hands[at][:5]
                return self._with_hands(seat, at, Hand(cards, stake, split, doubled, surrendered, finished=True))
            case events.HoleTurned():
                return Felt(seats, (*dealer, event.card), False, Phase.DEALER, None)
            case events.Settled():
                seat, at, outcome, returned = event
                return self._with_hands(seat, at, Hand(*seats[seat].hands[at][:6], outcome, returned))
            case events.RoundOver():
                return Felt(seats, dealer, hole_down, Phase.OVER, turn)
            case events.Doubled(seat, at, stake):
                hand = self.hand(seat, at)
                return self._with_hands(seat, at, hand._replace(stake=hand.stake + stake, doubled=True))
            case events.Split(seat, at, stake):
                halves = (Hand((card,), stake, split=True) for card in self.hand(seat, at).cards)
                return self._with_hands(seat, at, *halves)
            case events.Surrendered(seat, at):
                return self._with_hands(seat, at, self.hand(seat, at)._replace(surrendered=True, finished=True))
            case events.InsuranceOffer(seat):
                return self._replace(phase=Phase.INSURANCE, turn=events.Turn(seat, 0))
            case events.InsuranceAnswer(seat, stake):
                answered = self._with_seat(seat, seats[seat]._replace(insurance=stake))
                return answered._replace(phase=Phase.DEALING, turn=None)
            case events.InsurancePaid(seat, returned):
                return self._with_seat(seat, seats[seat]._replace(insurance_returned=returned))
            case events.Peek() | events.Refill():
                return self

    def _with_seat(self, at: int, seat: Seat) -> "Felt":
        return Felt((*self.seats[:at], seat, *self.seats[at + 1 :]), *self[1:])

    def _with_hands(self, seat: int, at: int, *replacements: Hand) -> "Felt":
        bet, bankroll, hands, insurance, returned = self.seats[seat]  # spelled out, since _replace is slow
        return self._with_seat(
            seat, Seat(bet, bankroll, (*hands[:at], *replacements, *hands[at + 1 :]), insurance, returned)
        )
