"""A knockout's table: whose turn it is, the clock, and placings.

- A caller who is away is played for only while another, who is still in, is waiting. Otherwise nothing moves.
- An entry is spent at the start and a place is entered as soon as it is decided, so a hang-up changes neither.
"""

from door.engine.round import stand_pat
from door.games.knockout import placings, seating
from door.games.knockout.lineup import KnockoutLineup
from door.games.knockout.tournament import KnockoutBet
from door.games.regulars.cast import CAST
from door.games.shared.seating import LONG_CLOCK_TIMES
from door.games.tablenotices import TIMED_OUT, NoticeKind, TableNotice
from door.players.options import options_of
from door.store.transaction import Transaction

_SEASON_ENDED = TableNotice(NoticeKind.KNOCKOUT_SEASON_ENDED)


class KnockoutTable(KnockoutLineup):
    restart_notice = TableNotice(NoticeKind.KNOCKOUT_RESTARTED)

    def restart(self) -> None:
        self._start([regular.key for regular in CAST])

    def advance(self) -> None:
        """Do whatever is overdue, and whatever needs no caller, until one is awaited."""
        if self.is_waiting:
            self._keep_waiting()
        if self.is_waiting:
            return
        was = self.deadline
        while self.present_callers():
            seat = self.awaited()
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

    def play_hand_without_callers(self) -> None:
        hand = self.tournament.hand
        while not self.tournament.over and self.tournament.hand == hand:
            self._act_for(self.awaited())

    def close_season(self) -> None:
        """A ranked caller who is still in gets the place that they are sure of, in the season that they entered."""
        for entry in self.callers_in():
            if entry.league is not None and entry.points is None:
                self.place(entry.seat, len(self.tournament.order))
                self.leave_note(entry.seat, _SEASON_ENDED)
        self.save()

    def place(self, seat: int, place: int) -> None:
        entry = self.entries.get(seat)
        if entry and entry.player and entry.points is None:
            assert self.stored
            points = placings.enter(self.tx, self.stored, self.entries, seat, place)
            self.entries[seat] = entry._replace(points=points)

    def _act_for(self, seat: int) -> None:
        """As a regular would, or as little as can be for a caller who is away."""
        assert self.stored
        if seat in self.stored.field:
            self.act_for_regular(seat)
        elif live := self.live_round:
            self.move(stand_pat(live))
        else:
            self.place_bet(seat, KnockoutBet(self.rules.min_bet))

    def _turn_deadline(self) -> float | None:
        """There is a clock only while it keeps somebody from waiting."""
        if len(self.present_callers()) < 2 or (player := self.player_at(self.awaited())) is None:
            return None
        seconds = self.tx.settings.turn_seconds
        if options_of(self.tx, player).long_clock:
            seconds *= LONG_CLOCK_TIMES
        latest = self.tx.now + seconds
        return min(self.deadline or latest, latest)  # a later one means that the clock was set back


def advance_all(tx: Transaction) -> None:
    for timed in seating.timed_tables(tx):
        for table in KnockoutTable.find(tx, "id = ?", timed):
            table.advance()


def close_season(tx: Transaction) -> None:
    unplaced = "SELECT table_id FROM knockout_seats WHERE league IS NOT NULL AND points IS NULL"
    for table in KnockoutTable.find(tx, f"id IN ({unplaced})"):
        table.close_season()
