"""The Super Deluxe 2-Player handheld: a state, and what each button makes of it. No database."""

from enum import Enum
from typing import NamedTuple

from door.casino.saved import new_seed, open_shoe
from door.engine import Action, Move, Round, Rules, deal, play

STARTING_POINTS = 200


class Button(Enum):
    PLAYER = "player"
    DECK = "deck"
    BET = "bet"
    DEAL = "deal"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURANCE = "insurance"
    POWER = "power"


class Stage(Enum):
    NEW = "new"  # waiting for the first shuffle
    BETTING = "betting"
    PLAYING = "playing"
    PAID = "paid"
    OVER = "over"


ACTIONS = {
    Button.HIT: Action.HIT,
    Button.STAND: Action.STAND,
    Button.DOUBLE: Action.DOUBLE,
    Button.SPLIT: Action.SPLIT,
    Button.SURRENDER: Action.SURRENDER,
    Button.INSURANCE: Action.INSURE,
    Button.DEAL: Action.DECLINE,
}


class Machine(NamedTuple):
    rules: Rules
    points: tuple[int, ...]  # in hand, for one player or two
    bets: tuple[int, ...]
    on: bool = True
    stage: Stage = Stage.NEW
    bettor: int = 0
    seed: bytes = b""
    dealt: int = 0
    round: Round | None = None  # the latest of this game
    seats: tuple[int, ...] = ()  # the player in each of its seats

    @classmethod
    def new_game(cls, rules: Rules, players: int = 1) -> "Machine":
        stage = Stage.NEW if rules.min_bet <= STARTING_POINTS else Stage.OVER  # a sysop may change the profile
        return cls(rules, (STARTING_POINTS,) * players, (rules.min_bet,) * players, stage=stage)

    @property
    def solvent(self) -> tuple[int, ...]:
        return tuple(player for player, points in enumerate(self.points) if points >= self.rules.min_bet)

    @property
    def buttons(self) -> tuple[Button, ...]:
        """Those that do something now."""
        if not self.on:
            return (Button.POWER,)
        if self.stage is Stage.PLAYING and self.round:
            chosen = [button for button, action in ACTIONS.items() if action in self.round.legal]
        else:
            chosen = [] if self.stage is Stage.OVER else [Button.DEAL, Button.BET]
        return (*chosen, *([] if self.round else [Button.DECK]), Button.PLAYER, Button.POWER)

    def pressed(self, button: Button) -> "Machine":
        if button not in self.buttons:
            return self
        if button is Button.POWER:
            return self._replace(on=not self.on)
        if button is Button.PLAYER:
            return Machine.new_game(self.rules, 3 - len(self.points))
        if button is Button.DECK:
            switched = self._replace(rules=self.rules._replace(decks=6 if self.rules.decks == 1 else 1))
            return switched._shuffled() if self.seed else switched
        if self.round and (turn := self.round.felt.turn):
            seat = self.round.felt.seats[turn.seat]
            # Where the profile allows a double for less, DOUBLE stakes all that it can.
            amount = min(seat.bet, self.rules.highest_bet(seat.chips)) if button is Button.DOUBLE else None
            return self._continued(play(self.round, Move(ACTIONS[button], amount)).round)
        if button is Button.BET:
            return (self._betting() if self.stage is Stage.PAID else self)._raised()
        return self._confirmed() if self.stage is Stage.BETTING else self._betting()

    def _shuffled(self) -> "Machine":
        return self._replace(seed=new_seed(), dealt=0)

    def _betting(self) -> "Machine":
        bets = tuple(
            min(bet, self.rules.highest_bet(points)) for bet, points in zip(self.bets, self.points, strict=True)
        )
        due = not self.seed or (self.round and self.round.shoe.needs_shuffle(self.rules))
        return (self._shuffled() if due else self)._replace(stage=Stage.BETTING, bettor=self.solvent[0], bets=bets)

    def _raised(self) -> "Machine":
        bet = self.bets[self.bettor] + self.rules.bet_step
        if bet > self.rules.highest_bet(self.points[self.bettor]):
            bet = self.rules.min_bet
        return self._replace(bets=(*self.bets[: self.bettor], bet, *self.bets[self.bettor + 1 :]))

    def _confirmed(self) -> "Machine":
        seats = self.solvent
        if self.bettor != seats[-1]:
            return self._replace(bettor=seats[-1])
        shoe = open_shoe(self.seed, self.rules.decks, self.dealt)
        step = deal(
            self.rules, shoe, [self.bets[player] for player in seats], [self.points[player] for player in seats]
        )
        return self._replace(seats=seats)._continued(step.round)

    def _continued(self, round: Round) -> "Machine":
        points = list(self.points)
        for player, seat in zip(self.seats, round.felt.seats, strict=True):
            points[player] = seat.chips
        after = self._replace(round=round, points=tuple(points), dealt=round.shoe.dealt, stage=Stage.PLAYING)
        return after._replace(stage=Stage.PAID if after.solvent else Stage.OVER) if round.over else after
