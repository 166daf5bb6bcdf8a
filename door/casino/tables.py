"""A table that plays for chips, solo or shared: its shoe, its round, and the chips that a step moves."""

import json
from collections.abc import Sequence
from typing import Any

from door.casino import fairness, ledger, players, records
from door.casino.bank import Books
from door.casino.saved import dump_round, dump_rules, load_round, load_rules, new_seed, open_shoe
from door.casino.view import ShoeView, Stamp, TableView, affordable_actions
from door.engine import IllegalMove, Move, Record, Round, Rules, deal, play, resume
from door.engine.legal import check_bet
from door.engine.round import stand_pat


class Table:
    """A row of `tables`. Each method that changes it also saves it."""

    def __init__(self, books: Books, row: Any) -> None:
        self._books = books
        self.id: int = row["id"]
        self.name: str = row["name"]
        self.number: int | None = row["number"]
        self.profile: str = row["profile"]
        self.rules = load_rules(row["rules"])
        self.deadline: float | None = row["deadline"]
        self.round: Round | None = load_round(row["round"]) if row["round"] else None
        self.players: list[int] = json.loads(row["round_players"])
        self._round_number: int = row["round_number"]
        self._decks: int = row["decks"]
        self._shoe = open_shoe(row["seed"], row["decks"], row["dealt"])

    @classmethod
    def load(cls, books: Books, table: int) -> "Table":
        return cls(books, books.row("SELECT * FROM tables WHERE id = ?", table))

    @classmethod
    def create(cls, books: Books, name: str, profile: str, rules: Rules, owner: int | None = None) -> "Table":
        return cls.load(
            books,
            books.insert(
                "INSERT INTO tables (owner_id, name, profile, rules, seed, decks, dealt) VALUES (?,?,?,?,?,?,0)",
                *(owner, name, profile, dump_rules(rules), new_seed(), rules.decks),
            ),
        )

    @property
    def live_round(self) -> Round | None:
        return self.round if self.round and not self.round.over else None

    @property
    def stamp(self) -> Stamp:
        return Stamp(self._round_number, len(self.round.moves) if self.round else 0)

    @property
    def player_to_move(self) -> int | None:
        return self.players[turn.seat] if self.round and (turn := self.round.felt.turn) else None

    def view(self, player: int) -> TableView:
        chips, _, last_bet = players.purse(self._books, player)
        seat = self.players.index(player) if player in self.players else None
        live = self.live_round
        rules = live.rules if live else self.rules
        return TableView(
            stamp=self.stamp,
            rules=rules,
            shoe=ShoeView.of(live.shoe if live else self._shoe, rules),
            events=self.round.events if self.round else (),
            in_play=bool(live),
            seat=seat,
            legal=affordable_actions(live, seat, chips),
            chips=chips,
            last_bet=last_bet,
        )

    def adopt(self, profile: str, rules: Rules) -> None:
        """Use these rules from the next round on."""
        self.profile, self.rules = profile, rules
        if not self.live_round:
            self._shuffle_if_due()
        self.save()

    def take_bet(self, player: int, bet: int) -> None:
        check_bet(self.rules, bet, players.purse(self._books, player).chips)
        ledger.stake(self._books, player, bet)
        self._books.run("UPDATE players SET last_bet = ? WHERE id = ?", bet, player)

    def deal(self, bettors: Sequence[int], bets: Sequence[int]) -> None:
        """Start a round with bets that `take_bet` has taken."""
        chips = [self._chips(player) + bet for player, bet in zip(bettors, bets, strict=True)]
        self.players, self._round_number = list(bettors), self._round_number + 1
        self._continue_with(deal(self.rules, self._shoe, bets, chips).round)

    def move(self, move: Move) -> None:
        """Make a move for the player whose turn it is."""
        if self.round is None or (turn := self.round.felt.turn) is None:
            raise IllegalMove("no round is in play")
        after = play(self.round, move).round
        if extra := after.felt.seats[turn.seat].staked - self.round.felt.seats[turn.seat].staked:
            if extra > (chips := self._chips(self.players[turn.seat])):
                raise IllegalMove(f"that takes {extra:,} chips, and you have {chips:,} in hand")
            ledger.stake(self._books, self.players[turn.seat], extra)
        self._continue_with(after)

    def stand_all(self) -> None:
        while live := self.live_round:
            self.move(stand_pat(live))

    def count_new_chips(self, player: int) -> None:
        """Let chips that arrived since the deal be used, unless having them would have changed the round."""
        if not (live := self.live_round):
            return
        at, record = self.players.index(player), Record.of(live)
        if (gained := self._chips(player) - live.felt.seats[at].chips) > 0:
            chips = [bankroll + gained * (seat == at) for seat, bankroll in enumerate(record.chips)]
            try:
                richer = resume(live.rules, live.opening_shoe, record._replace(chips=chips))
            except IllegalMove:
                return
            if richer.events[len(chips) :] == live.events[len(chips) :]:
                self._continue_with(richer)

    def save(self) -> None:
        self._books.run(
            "UPDATE tables SET number = ?, profile = ?, rules = ?, seed = ?, decks = ?, dealt = ?, round_number = ?,"
            " round = ?, round_players = ?, in_play = ?, deadline = ?, changes = changes + 1 WHERE id = ?",
            *(self.number, self.profile, dump_rules(self.rules), self._shoe.seed, self._decks, self._shoe.dealt),
            *(self._round_number, self.round and dump_round(self.round), json.dumps(self.players)),
            *(bool(self.live_round), self.deadline, self.id),
        )

    def _chips(self, player: int) -> int:
        return int(self._books.value("SELECT chips FROM players WHERE id = ?", player))

    def _continue_with(self, round: Round) -> None:
        self.round = round
        if round.over:
            for at, (player, seat) in enumerate(zip(self.players, round.felt.seats, strict=True)):
                ledger.pay_out(self._books, player, seat.staked, seat.returned)
                records.enter_round(self._books, player, self.name, round, at)
            records.note_leader(self._books)
            self._shoe = round.shoe
            self._shuffle_if_due()
        self.save()

    def _shuffle_if_due(self) -> None:
        """The next shoe is made early, so that its hash shows before anyone bets on it."""
        if self._decks != self.rules.decks or self._shoe.needs_shuffle(self.rules):
            fairness.retire(self._books, self._shoe.seed, self._decks, table=self.id)
            self._shoe, self._decks = open_shoe(new_seed(), self.rules.decks), self.rules.decks
