"""A knockout's table: whose turn it is, the clock, and placings.

- Regulars act in the transaction that makes it their turn, so a stored knockout always waits for a caller.
- A caller who is away is played for only while another, who is still in, is waiting. Otherwise nothing moves.
- An entry is spent at the start and a place is entered as soon as it is decided, so a hang-up changes neither.
"""

from door.engine.round import stand_pat
from door.games.knockout import placings, seating
from door.games.knockout import tournament as course
from door.games.knockout.bettors.betting import choose_bet
from door.games.knockout.bettors.playing import choose_move
from door.games.knockout.lineup import KnockoutLineup
from door.games.knockout.tournament import KnockoutBet
from door.games.knockout.view import view_for
from door.games.regulars.cast import CAST
from door.games.shared.seating import LONG_CLOCK_TIMES
from door.games.tablenotices import HAND_DAMAGED, TIMED_OUT, NoticeKind, TableNotice
from door.players.career import tallies
from door.players.career.deeds import deeds_in
from door.players.options import options_of
from door.store.transaction import Transaction

_RESTARTED = TableNotice(NoticeKind.KNOCKOUT_RESTARTED)
_SEASON_ENDED = TableNotice(NoticeKind.KNOCKOUT_SEASON_ENDED)


class KnockoutTable(KnockoutLineup):
    def awaits_bet(self, holder: int) -> bool:
        return self.stored is not None and self.tournament.to_bet == holder

    def after_move(self) -> None:
        self.deadline = None
        self.advance()

    def after_round(self) -> None:
        assert self.stored and self.round
        for at, seat in enumerate(self.holders):
            if (player := self.player_at(seat)) and self.entries[seat].call:  # one who is away earns nothing
                tallies.count(self.tx, player, deeds_in(self.round.felt, at))
        self.stored = self.stored._replace(now=course.settle(self.tournament, self.round), settled=self.tournament)
        for seat, entrant in enumerate(self.tournament.entrants):
            if entrant.finish:
                self._place(seat, entrant.finish.place)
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
            self._start([regular.key for regular in CAST])
        elif self.tournament.to_bet is None:
            self.stored = self.stored._replace(now=course.take_back_bets(self.tournament))
        self.stakes = self._stacks()
        if self.is_damaged:
            notice = HAND_DAMAGED if self.tournament.hand > 1 else _RESTARTED
            for seat in self.entries:
                self.leave_note(seat, notice)

    def advance(self) -> None:
        """Do whatever is overdue, and whatever needs no caller, until one is awaited."""
        if self.is_waiting:
            self._keep_waiting()
        if self.is_waiting:
            return
        was = self.deadline
        while self.present_callers():
            seat = self._awaited()
            entry = self.entries.get(seat)
            if entry and entry.call and not entry.has_left:
                if len(self.present_callers()) < 2 or not self._is_overdue():
                    break
                self.entries[seat] = entry._replace(call=None)
                self._act_for(seat)
                self.leave_note(seat, TIMED_OUT)
                self.save()
            else:
                self._act_for(seat)
            self.deadline = None
        self.deadline = self._turn_deadline()
        if self.deadline != was:
            self.save()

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

    def play_hand_without_callers(self) -> None:
        hand = self.tournament.hand
        while not self.tournament.over and self.tournament.hand == hand:
            self._act_for(self._awaited())

    def close_season(self) -> None:
        """A ranked caller who is still in gets the place that they are sure of, in the season that they entered."""
        for entry in self.callers_in():
            if entry.league is not None and entry.points is None:
                self._place(entry.seat, len(self.tournament.order))
                self.leave_note(entry.seat, _SEASON_ENDED)
        self.save()

    def _awaited(self) -> int:
        seat = self.holder_to_move if self.live_round else self.tournament.to_bet
        assert seat is not None
        return seat

    def _act_for(self, seat: int) -> None:
        """As a regular would from what their seat can see, or as little as can be for a caller who is away."""
        assert self.stored
        regular = self.stored.field.get(seat)
        live = self.live_round
        if live and regular:
            self.move(choose_move(view_for(self.tournament, seat, live), regular.strength))
        elif live:
            self.move(stand_pat(live))
        elif regular:
            rng = self.seeded_rng("bet")
            self.place_bet(seat, choose_bet(view_for(self.tournament, seat), regular.strength, rng))
        else:
            self.place_bet(seat, KnockoutBet(self.rules.min_bet))

    def _turn_deadline(self) -> float | None:
        """There is a clock only while it keeps somebody from waiting."""
        if len(self.present_callers()) < 2 or (player := self.player_at(self._awaited())) is None:
            return None
        seconds = self.tx.settings.turn_seconds
        if options_of(self.tx, player).long_clock:
            seconds *= LONG_CLOCK_TIMES
        latest = self.tx.now + seconds
        return min(self.deadline or latest, latest)  # a later one means that the clock was set back

    def _place(self, seat: int, place: int) -> None:
        entry = self.entries.get(seat)
        if entry and entry.player and entry.points is None:
            assert self.stored
            points = placings.enter(self.tx, self.stored, self.entries, seat, place)
            self.entries[seat] = entry._replace(points=points)


def advance_all(tx: Transaction) -> None:
    for timed in seating.timed_tables(tx):
        for table in KnockoutTable.find(tx, "id = ?", timed):
            table.advance()


def close_season(tx: Transaction) -> None:
    unplaced = "SELECT table_id FROM knockout_seats WHERE league IS NOT NULL AND points IS NULL"
    for table in KnockoutTable.find(tx, f"id IN ({unplaced})"):
        table.close_season()
