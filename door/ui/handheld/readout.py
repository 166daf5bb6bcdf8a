"""What the handheld has to show at one moment, for its display to draw and for plain text to say."""

from typing import NamedTuple

from door.engine import Action, Felt, Phase, Seat
from door.engine.legal import least_stake
from door.games.handheld import HandheldStage, HandheldView


class Readout(NamedTuple):
    view: HandheldView
    felt: Felt  # the round, as far as it has been shown
    paying: int | None = None  # the seat
    shuffled: bool = False  # for this round
    shuffle_step: int = 0

    @property
    def players(self) -> range:
        return range(len(self.view.points))

    @property
    def player_up(self) -> int | None:
        """Who is betting, playing or being paid."""
        if self.view.stage is HandheldStage.BETTING:
            return self.view.bettor
        if self.felt.turn:
            return self.view.seats[self.felt.turn.seat]
        if self.paying is not None:
            return self.view.seats[self.paying]
        return None

    @property
    def is_between_rounds(self) -> bool:
        return self.felt.phase is Phase.OVER or not self.felt.seats

    @property
    def insurance_price(self) -> int:
        """0 unless it is on offer."""
        felt = self.felt
        if felt.turn is None or felt.phase is not Phase.INSURANCE:
            return 0
        return least_stake(self.view.rules, felt.seats[felt.turn.seat].bet, Action.INSURE)

    def seat_of(self, player: int) -> Seat | None:
        return dict(zip(self.view.seats, self.felt.seats, strict=False)).get(player)

    def hand_in_play(self, player: int) -> int | None:
        if self.felt.turn and self.player_up == player:
            return self.felt.turn.hand
        return None

    def points(self, player: int) -> int:
        if seat := self.seat_of(player):
            return seat.chips
        return self.view.points[player]

    def is_out(self, player: int) -> bool:
        in_round = not self.is_between_rounds and player in self.view.seats
        return not in_round and self.view.points[player] < self.view.rules.min_bet

    def insurance_result(self, seat: Seat) -> int | None:
        """What a seat's insurance won or lost, once that has been shown."""
        felt = self.felt
        is_lost = felt.phase is Phase.PLAYING or not (felt.hole_down or felt.dealer_blackjack)
        if seat.insurance and (is_lost or seat.insurance_returned):
            return seat.insurance_returned - seat.insurance
        return None
