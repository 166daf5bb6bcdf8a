"""A tournament at a table: loading and saving it, and the course of each hand. Knockouts and matches build on it.

A holder is a seat's number. The tournament has the true stacks, and `stakes` is worked out from it.
Regulars act in the transaction that makes it their turn, so a stored tournament always waits for a caller.
"""

import hashlib
import random
from abc import abstractmethod
from typing import ClassVar

from door.engine import Move
from door.engine.rules import MAX_SEATS
from door.games.knockout import stored
from door.games.knockout import tournament as course
from door.games.knockout.bettors.betting import choose_bet
from door.games.knockout.bettors.playing import choose_move
from door.games.knockout.stored import NOT_STARTED, StoredKnockout
from door.games.knockout.tableview import Competitor, KnockoutTableView, Opponent
from door.games.knockout.tournament import KnockoutBet, Tournament
from door.games.knockout.view import KnockoutView, view_for
from door.games.stakes import Stacks
from door.games.table import Table
from door.games.tablenotices import HAND_DAMAGED, TableNotice
from door.games.view import TableView
from door.players.career import tallies
from door.players.career.deeds import deeds_in


class TournamentTable(Table):
    restart_notice: ClassVar[TableNotice]

    # What a game says.

    @abstractmethod
    def advance(self) -> None:
        """Do whatever is overdue, and whatever needs no caller, until one is awaited."""

    @abstractmethod
    def restart(self) -> None:
        """Put a new tournament in the place of one that cannot be read."""

    @abstractmethod
    def place(self, seat: int, place: int) -> None:
        """Enter a result. It is called after every hand from the one that decided it."""

    def is_present(self, seat: int) -> bool:
        """For a caller's seat. One who is away earns nothing."""
        return True

    def regulars_bet(self, regular: Opponent, view: KnockoutView) -> KnockoutBet:
        return choose_bet(view, regular.strength, self.seeded_rng("bet"))

    def regulars_move(self, regular: Opponent, view: KnockoutView) -> Move:
        return choose_move(view, regular.strength)

    # Loading and saving.

    def open_stakes(self) -> Stacks:
        self.is_waiting = self.stored_stacks == NOT_STARTED and not self.round_number
        self.stored: StoredKnockout | None = None
        if not self.is_waiting:
            self.stored = self.read(self.load, None)
        if self.stored:
            self.rules = self.tournament.rules
        if not self.read(self._has_this_hands_round, False):
            self.clear_round()
        return self._stacks()

    def load(self) -> StoredKnockout:
        return stored.load(self.stored_stacks)

    def save(self) -> None:
        self.write(stored.dump(self.stored) if self.stored else self.stored_stacks)

    def open_tournament(self, opening: StoredKnockout, profile: str) -> None:
        self.stored = opening
        self.is_waiting = False
        self.stakes = self._stacks()
        self.adopt(profile, opening.now.rules)

    @property
    def tournament(self) -> Tournament:
        assert self.stored
        return self.stored.now

    def seated_holders(self) -> list[int]:
        return list(self.tournament.order) if self.stored else []

    def seeded_rng(self, purpose: str) -> random.Random:
        """It gives the same draws if the transaction is tried again."""
        return random.Random(hashlib.sha256(self.seed + f"{purpose} {self.step}".encode()).digest())

    # The hands.

    def awaits_bet(self, holder: int) -> bool:
        return self.stored is not None and self.tournament.to_bet == holder

    def awaited(self) -> int:
        seat = self.holder_to_move if self.live_round else self.tournament.to_bet
        assert seat is not None
        return seat

    def place_bet(self, seat: int, bet: KnockoutBet) -> None:
        assert self.stored
        self.stored = self.stored._replace(now=course.place_bet(self.tournament, seat, bet))
        self.stakes.take(seat, bet.chips, is_bet=True)
        self.step += 1
        self.deadline = None
        if self.tournament.to_bet is None:
            unread = self.notes
            self.deal({seat: bet.chips for seat, bet in zip(self.tournament.order, self.tournament.bets, strict=True)})
            self.notes |= unread
        self.save()

    def act_for_regular(self, seat: int) -> None:
        """From what their seat can see."""
        assert self.stored
        regular = self.stored.field[seat]
        view = view_for(self.tournament, seat, self.live_round)
        if self.live_round:
            self.move(self.regulars_move(regular, view))
        else:
            self.place_bet(seat, self.regulars_bet(regular, view))

    def after_move(self) -> None:
        self.deadline = None
        self.advance()

    def after_round(self) -> None:
        assert self.stored and self.round
        for at, seat in enumerate(self.holders):
            if (player := self.player_at(seat)) and self.is_present(seat):
                tallies.count(self.tx, player, deeds_in(self.round.felt, at))
        self.stored = self.stored._replace(now=course.settle(self.tournament, self.round), settled=self.tournament)
        for seat, entrant in enumerate(self.tournament.entrants):
            if entrant.finish:
                self.place(seat, entrant.finish.place)
        if self.tournament.over:
            self.shuffle()  # which reveals the last shoe's seed
        else:
            self.shuffle_if_due()

    def after_call_off(self) -> None:
        """The hand is bet again, with any secret bet given back."""
        super().after_call_off()
        if self.is_waiting:
            return
        if not self.stored:
            self.clear_round()
            self.round_number = 0
            self.restart()
        elif self.tournament.to_bet is None:
            self.stored = self.stored._replace(now=course.take_back_bets(self.tournament))
        self.stakes = self._stacks()
        if self.is_damaged:
            notice = HAND_DAMAGED if self.tournament.hand > 1 else self.restart_notice
            for seat in range(self.tournament.terms.seats):
                self.leave_note(seat, notice)

    def tournament_view(
        self, player: int, competitors: tuple[Competitor, ...], answer: TableView | None
    ) -> KnockoutTableView:
        """As for a caller who is alone with regulars. `answer` is the table's, to a bet or a move."""
        seat = self.holder_of(player)
        view = answer or self.view(player)
        now = settled = None
        if kept := self.stored:
            now = view_for(kept.now, seat, self.live_round)
            if self.round and self.round.over and kept.settled:
                settled = view_for(kept.settled, seat, self.round)
            view = view._replace(
                events=(settled or now).events,
                last_bet=(kept.now.entrants[seat].past_bets or (0,))[-1],
                house_seats=tuple(at for at, holder in enumerate(self.holders) if holder in kept.field),
            )
        return KnockoutTableView(view, seat, competitors, now, settled, tuple(self.holders))

    def _has_this_hands_round(self) -> bool:
        """Raises ValueError or IllegalMove if it has not."""
        if self.stored and self.live_round:
            course.check_round(self.tournament, self.live_round)
        elif self.live_round or (self.stored and self.tournament.order and self.tournament.to_bet is None):
            raise ValueError("the round and the tournament disagree")
        return True

    def _stacks(self) -> Stacks:
        if not self.stored:
            return Stacks([0] * MAX_SEATS)
        stacks = Stacks(entrant.stack for entrant in self.tournament.entrants)
        if live := self.live_round:
            staked = [seat.staked for seat in live.felt.seats]
        else:
            staked = [bet.chips for bet in self.tournament.bets]
        for seat, chips in zip(self.tournament.order, staked, strict=False):
            stacks.take(seat, chips)
        return stacks
