"""A round of blackjack as a function: state and move in, new state and events out.

- A Round is immutable, so an illegal move changes nothing.
- After every call it either waits for one seat's decision or is over.
- Its rules, shoe, bets, bankrolls and moves decide everything.
"""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import events
from door.engine.cards import Card, total
from door.engine.events import Event
from door.engine.felt import Felt, Phase
from door.engine.legal import check_bet, double_stake, hand_actions, least_stake, legal_actions
from door.engine.moves import Action, IllegalMove, Move
from door.engine.payout import settle_hand
from door.engine.rules import MAX_SEATS, Rules, check_rules
from door.engine.shoe import Shoe


class Round(NamedTuple):
    """A round so far. The shoes and `drawn` are secret; `felt` and `events` are public."""

    rules: Rules
    opening_shoe: Shoe
    shoe: Shoe
    drawn: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()
    felt: Felt = Felt()
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.felt.phase is Phase.OVER

    @property
    def legal(self) -> tuple[Action, ...]:
        return legal_actions(self.rules, self.felt)

    def __repr__(self) -> str:
        return f"<Round, {self.felt!r}>"


class Step(NamedTuple):
    round: Round
    events: tuple[Event, ...]  # those that this step added


def deal(rules: Rules, shoe: Shoe, bets: Sequence[int], chips: Sequence[int]) -> Step:
    """Take a bet from each seat, which holds `chips` before it, and deal up to the first decision."""
    check_rules(rules)
    if not 1 <= len(bets) <= MAX_SEATS:
        raise IllegalMove(f"a round has 1 to {MAX_SEATS} bets, not {len(bets)}")
    if len(chips) != len(bets):
        raise IllegalMove(f"there are {len(bets)} bets but chips for {len(chips)}")
    dealer = _Dealer(Round(rules, shoe, shoe))
    for seat, (bet, bankroll) in enumerate(zip(bets, chips, strict=True)):
        check_bet(rules, bet, bankroll)
        dealer.announce(events.Bet(seat, bet, bankroll))
    dealer.open()
    return dealer.step()


def play(round: Round, move: Move) -> Step:
    """Make a move for the seat whose turn it is, and carry on to the next decision."""
    turn = round.felt.turn
    if turn is None:
        raise IllegalMove("the round is over")
    if move.action not in (legal := round.legal):
        held = " ".join(map(str, round.felt.hand(*turn).cards))
        choices = ", ".join(action.word for action in legal)
        raise IllegalMove(f"seat {turn.seat + 1} cannot {move.action.word} with {held}; it may {choices}")
    dealer = _Dealer(round)
    dealer.obey(move, *turn)
    return dealer.step(move)


def stand_pat(round: Round) -> Move:
    """The move made for a player who is not there."""
    if round.felt.phase is Phase.INSURANCE:
        return Move(Action.DECLINE)
    return Move(Action.STAND)


class _Dealer:
    """Works through one step, on its own copy of the round."""

    def __init__(self, before: Round) -> None:
        self._before = before
        self._rules = before.rules
        self._shoe = before.shoe
        self._felt = before.felt
        self._drawn = list(before.drawn)
        self._events: list[Event] = []

    def step(self, *move: Move) -> Step:
        new = tuple(self._events)
        before = self._before
        drawn = tuple(self._drawn)
        moves = before.moves + move
        return Step(
            Round(self._rules, before.opening_shoe, self._shoe, drawn, moves, self._felt, before.events + new), new
        )

    def announce(self, event: Event) -> None:
        self._events.append(event)
        self._felt = self._felt.after(event)

    def open(self) -> None:
        for seat in range(len(self._felt.seats)):
            self._deal_to(seat, 0)
        self.announce(events.DealerDealt(self._draw()))
        for seat in range(len(self._felt.seats)):
            self._deal_to(seat, 0)
        self._draw()
        self.announce(events.HoleDealt())
        self._offer_insurance(0)

    def obey(self, move: Move, seat: int, at: int) -> None:
        bet = self._felt.seats[seat].bet
        match move.action:
            case Action.INSURE | Action.DECLINE:
                self.announce(events.InsuranceAnswer(seat, least_stake(self._rules, bet, move.action)))
                self._offer_insurance(seat + 1)
                return
            case Action.HIT:
                self._deal_to(seat, at)
            case Action.STAND:
                self.announce(events.Finished(seat, at))
            case Action.DOUBLE:
                self.announce(events.Doubled(seat, at, double_stake(self._rules, self._felt.seats[seat], move)))
                self._deal_to(seat, at)
            case Action.SPLIT:
                self.announce(events.Split(seat, at, bet))
            case Action.SURRENDER:
                self.announce(events.Surrendered(seat, at))
        self._find_next_decision()

    @property
    def _hole(self) -> Card:
        return self._drawn[2 * len(self._felt.seats) + 1]

    def _draw(self) -> Card:
        if not self._shoe.left:
            self._shoe = self._shoe.refilled(on_table=len(self._drawn))
            self.announce(events.Refill())
        seed, cards, dealt, refills = self._shoe
        self._shoe = Shoe(seed, cards, dealt + 1, refills)
        self._drawn.append(cards[dealt])
        return cards[dealt]

    def _deal_to(self, seat: int, at: int) -> None:
        self.announce(events.Dealt(seat, at, self._draw()))

    def _offer_insurance(self, first_seat: int) -> None:
        up = self._felt.dealer[0]
        if up.rank == "A" and self._rules.insurance:
            for number, seat in enumerate(self._felt.seats[first_seat:], first_seat):
                if seat.chips >= least_stake(self._rules, seat.bet, Action.INSURE):
                    self.announce(events.InsuranceOffer(number))
                    return
        if up.rank == "A" or (up.points == 10 and self._rules.peek == "ace_and_ten"):
            blackjack = total((up, self._hole)).points == 21
            self.announce(events.Peek(blackjack))
            if blackjack:
                self._finish()
                return
        self._find_next_decision()

    def _find_next_decision(self) -> None:
        for seat in range(len(self._felt.seats)):
            for at, hand in enumerate(self._felt.seats[seat].hands):
                if hand.finished:
                    continue
                if len(hand.cards) == 1:
                    self._deal_to(seat, at)
                if len(hand_actions(self._rules, self._felt.seats[seat], self._felt.hand(seat, at))) > 1:
                    self.announce(events.Turn(seat, at))
                    return
                self.announce(events.Finished(seat, at))
        self._finish()

    def _finish(self) -> None:
        self.announce(events.HoleTurned(self._hole))
        hands = [hand for seat in self._felt.seats for hand in seat.hands]
        if any(not (hand.bust or hand.surrendered or hand.blackjack) for hand in hands):
            while self._rules.dealer_draws_on(*total(self._felt.dealer)):
                self.announce(events.DealerDealt(self._draw()))
        for number, seat in enumerate(self._felt.seats):
            if seat.insurance and self._felt.dealer_blackjack:
                self.announce(events.InsurancePaid(number, 3 * seat.insurance))
            for at in range(len(seat.hands)):
                self.announce(events.Settled(number, at, *settle_hand(self._rules, self._felt, number, at)))
        self.announce(events.RoundOver())
