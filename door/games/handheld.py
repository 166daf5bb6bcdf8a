"""The Super Deluxe 2-Player handheld: a table for one or two, worked by buttons. Its points are its own."""

import json
from enum import Enum
from typing import Any, NamedTuple

from door.engine import Action, Event, Move, Rules
from door.games import fairness
from door.games.stakes import Stacks
from door.games.table import Table
from door.games.view import Stamp, TableView
from door.players import ledger
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.store.transaction import Transaction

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


class HandheldStage(Enum):
    NEW = "new"  # waiting for the first shuffle
    BETTING = "betting"
    PLAYING = "playing"
    PAID = "paid"
    OVER = "over"


_ACTIONS = {
    Button.HIT: Action.HIT,
    Button.STAND: Action.STAND,
    Button.DOUBLE: Action.DOUBLE,
    Button.SPLIT: Action.SPLIT,
    Button.SURRENDER: Action.SURRENDER,
    Button.INSURANCE: Action.INSURE,
    Button.DEAL: Action.DECLINE,
}


class HandheldView(NamedTuple):
    table: TableView
    on: bool
    stage: HandheldStage
    points: tuple[int, ...]
    bets: tuple[int, ...]
    bettor: int
    seats: tuple[int, ...]  # the player in each seat of the latest round
    buttons: tuple[Button, ...]
    game_in_progress: bool

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def events(self) -> tuple[Event, ...]:
        """Of the round on the display, which is cleared for betting."""
        if self.stage is HandheldStage.BETTING:
            return ()
        return self.table.events


class Handheld(Table):
    """Its holders are 0 and 1, for P1 and P2. The buttons' own state is a row of `handhelds`."""

    game = "handheld"
    stakes: Stacks

    def __init__(self, tx: Transaction, row: tuple[Any, ...]) -> None:
        super().__init__(tx, row)
        least_bets = [self.rules.min_bet] * len(self.stakes.in_hand)
        self.on, self.stage, self.bettor, self.bets = self.read(
            self._read_panel, (True, HandheldStage.NEW, 0, least_bets)
        )

    @classmethod
    def of(cls, tx: Transaction, player: int) -> "Handheld":
        if not (found := cls.find(tx, "owner_id = ?", player)):
            ledger.refuse_barred(tx, player)
            table = cls.insert(tx, cls.game, player, "the handheld", tx.settings.handheld_rules, b"", "[[0, 0]]")
            tx.run("INSERT INTO handhelds VALUES (?, 1, 'new', 0, '[0]')", table)
            found = cls.find(tx, "id = ?", table)
        if not found[0].step:  # until it is first pressed, it follows the sysop's rules
            found[0].new_game(tx.settings.handheld_rules, players=1)
            found[0].save()
        return found[0]

    def open_stakes(self) -> Stacks:
        return self.read(lambda: Stacks.load(self.stored_stacks), Stacks([STARTING_POINTS]))

    def usual_rules(self) -> Rules:
        return self.tx.settings.handheld_rules

    def holder_of(self, player: int) -> int:
        if self.holder_to_move is None:
            return self.bettor
        return self.holder_to_move

    def seated_holders(self) -> list[int]:
        return list(range(len(self.stakes.in_hand)))

    def after_round(self) -> None:
        """The shuffle waits for DEAL, as on the real machine."""
        self.stage = HandheldStage.PAID if self._solvent() else HandheldStage.OVER
        if self.round and self.owner:
            deeds = [Deed.HANDHELD_ROUND]
            if any(seat.net > 0 for seat in self.round.felt.seats):
                deeds.append(Deed.HANDHELD_WIN)
            tallies.count(self.tx, self.owner, deeds)

    def after_call_off(self) -> None:
        if self.seed:
            self.shuffle()
        if self.round is None and self.stage is not HandheldStage.OVER:
            self.stage = HandheldStage.NEW  # so that DEAL opens the betting again

    def shoe_view(self, rules: Rules) -> None:
        return None

    def save(self) -> None:
        super().save()
        panel = self.on, self.stage.value, self.bettor, json.dumps(self.bets)
        self.tx.run("INSERT OR REPLACE INTO handhelds VALUES (?,?,?,?,?)", self.id, *panel)

    def display(self, table: TableView) -> HandheldView:
        return HandheldView(
            table=table,
            on=self.on,
            stage=self.stage,
            points=tuple(self.stakes.in_hand),
            bets=tuple(self.bets),
            bettor=self.bettor,
            seats=tuple(self.holders),
            buttons=self._buttons(),
            game_in_progress=self.round is not None and self.stage is not HandheldStage.OVER,
        )

    def press(self, button: Button) -> None:
        if button in self._buttons():
            self._obey(button)
        self.step += 1
        self.save()

    def new_game(self, rules: Rules, players: int) -> None:
        if self.seed:
            fairness.retire(self.tx, self.seed, self.decks, self.id)
        self.rules = rules
        self.seed = b""
        self.decks = rules.decks
        self.clear_round()
        self.stakes = Stacks([STARTING_POINTS] * players)
        self.bets = [rules.min_bet] * players
        self.bettor = 0
        self.stage = HandheldStage.NEW
        if not self._solvent():  # a sysop may set a least bet over 200
            self.stage = HandheldStage.OVER

    def _buttons(self) -> tuple[Button, ...]:
        """Those that do something now."""
        if not self.on:
            return (Button.POWER,)
        buttons = []
        if live := self.live_round:
            buttons = [button for button, action in _ACTIONS.items() if action in live.legal]
        elif self.stage is not HandheldStage.OVER:
            buttons = [Button.DEAL, Button.BET]
        if self.round is None:
            buttons.append(Button.DECK)
        return (*buttons, Button.PLAYER, Button.POWER)

    def _obey(self, button: Button) -> None:
        if button is Button.POWER:
            self.on = not self.on
        elif button is Button.PLAYER:  # a new game takes up the sysop's latest rules
            players = 2 if len(self.bets) == 1 else 1
            self.new_game(self.usual_rules()._replace(decks=self.rules.decks), players)
        elif button is Button.DECK:
            self.rules = self.rules._replace(decks=6 if self.rules.decks == 1 else 1)
            if self.seed:
                self.shuffle()
        elif self.round and (turn := self.round.felt.turn):
            seat = self.round.felt.seats[turn.seat]
            amount = None
            if button is Button.DOUBLE:  # where the profile allows a double for less, it stakes all that it can
                amount = min(seat.bet, self.rules.highest_bet(seat.chips))
            self.move(Move(_ACTIONS[button], amount))
        elif button is Button.BET:
            if self.stage is HandheldStage.PAID:
                self._open_betting()
            self._raise_bet()
        elif self.stage is HandheldStage.BETTING:
            self._confirm_bet()
        else:
            self._open_betting()

    def _solvent(self) -> list[int]:
        return [player for player, points in enumerate(self.stakes.in_hand) if points >= self.rules.min_bet]

    def _open_betting(self) -> None:
        self.shuffle_if_due()
        self.stage = HandheldStage.BETTING
        self.bettor = self._solvent()[0]
        highest = map(self.rules.highest_bet, self.stakes.in_hand)
        self.bets = list(map(min, self.bets, highest))

    def _raise_bet(self) -> None:
        bet = self.bets[self.bettor] + self.rules.bet_step
        if bet > self.rules.highest_bet(self.stakes.chips(self.bettor)):
            bet = self.rules.min_bet
        self.bets[self.bettor] = bet

    def _confirm_bet(self) -> None:
        players = self._solvent()
        if self.bettor != players[-1]:
            self.bettor = players[-1]
            return
        for player in players:
            self.take_bet(player, self.bets[player])
        self.stage = HandheldStage.PLAYING
        self.deal({player: self.bets[player] for player in players})

    def _read_panel(self) -> tuple[bool, HandheldStage, int, list[int]]:
        on, stage, bettor, bets = self.tx.row(
            "SELECT is_on, stage, bettor, bets FROM handhelds WHERE table_id = ?", self.id
        )
        amounts = list(map(int, json.loads(bets)))
        if len(amounts) != len(self.stakes.in_hand) or bettor not in range(len(amounts)):
            raise ValueError("the bets do not fit the players")
        return bool(on), HandheldStage(stage), bettor, amounts


def pick_up(tx: Transaction, player: int) -> HandheldView:
    handheld = Handheld.of(tx, player)
    return handheld.display(handheld.view(player))


def press(tx: Transaction, player: int, stamp: Stamp, button: Button) -> HandheldView:
    handheld = Handheld.of(tx, player)
    if stale := handheld.stale_view(player, stamp):
        return handheld.display(stale)
    handheld.press(button)
    return handheld.display(handheld.view(player))
