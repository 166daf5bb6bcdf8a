"""A shared table's course: seats, the betting countdown and the turn clock. Deadlines are stored with it."""

from door.engine import Rules
from door.engine.round import stand_pat
from door.engine.rules import MAX_SEATS
from door.games.shared import seating
from door.games.shared.seating import Sitter
from door.games.stakes import Bankrolls
from door.games.table import Table
from door.store.transaction import Transaction

_MISSES_ALLOWED = 1  # rounds that a seated player may let go by


class SharedTable(Table):
    game = "shared"

    def open_stakes(self) -> Bankrolls:
        return Bankrolls(self.tx, self.name)

    def usual_rules(self) -> Rules:
        return next((one.rules for one in self.tx.settings.tables if one.name == self.name), super().usual_rules())

    def awaits_bet(self, holder: int) -> bool:
        is_betting = self.number is not None and not self.live_round
        return is_betting and any(sitter.player == holder and not sitter.bet for sitter in self.sitters())

    def after_bet(self, holder: int, amount: int) -> None:
        self.tx.run(
            "UPDATE seats SET bet = ?, missed = 0 WHERE table_id = ? AND player_id = ?", amount, self.id, holder
        )
        self.deadline = self.deadline or self.tx.now + self.tx.settings.bet_seconds
        self.save()
        self.advance()

    def after_move(self) -> None:
        self._start_turn_clock()
        self.save()
        self.advance()

    def after_round(self) -> None:
        seating.restart_idle_clocks(self.tx, self.id)
        super().after_round()

    def after_call_off(self) -> None:
        seating.restart_idle_clocks(self.tx, self.id)
        super().after_call_off()

    def has_idled(self, sitter: Sitter) -> bool:
        is_betting = not self.live_round and not sitter.bet
        return is_betting and sitter.idle_since + self.tx.settings.seat_seconds <= self.tx.now

    def next_due(self) -> float | None:
        """When `advance` will next have something to do, if nobody does anything."""
        idle = [] if self.live_round else [sitter for sitter in self.sitters() if not sitter.bet]
        moments = [sitter.idle_since + self.tx.settings.seat_seconds for sitter in idle]
        return min([*moments, self.deadline] if self.deadline else moments, default=None)

    def seated_holders(self) -> list[int]:
        return [sitter.player for sitter in self.sitters()]

    def sitters(self) -> list[Sitter]:
        return seating.sitters(self.tx, self.id)

    def seat(self, player: int, call: int) -> None:
        """Give the player a free seat, or back their own if they had left it in mid-hand."""
        seated = self.sitters()
        free = sorted(set(range(MAX_SEATS)) - {sitter.position for sitter in seated})
        if mine := next((sitter for sitter in seated if sitter.player == player), None):
            seating.hold(self.tx, self.id, player, mine.call or call)
        elif free and self.number:
            seating.take(self.tx, self.id, free[0], player, call)
        if not self.live_round:
            self.top_up_if_broke(player)
        self.save()
        self.advance()

    def advance(self) -> None:
        """Do whatever is overdue."""
        longest = self.tx.settings.turn_seconds if self.live_round else self.tx.settings.bet_seconds
        if self.deadline and self.deadline > self.tx.now + longest:  # the clock was set back
            self.deadline = self.tx.now + longest
            self.save()
        while True:
            if not self.live_round:
                seating.give_up_idle(self.tx, self.id)
            if seating.free_seats(self.tx, self.id, self.holders if self.live_round else []):
                self.save()
            if not (self._stand_absentee() if self.live_round else self._close_betting()):
                return

    def _is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= self.tx.now

    def _start_turn_clock(self) -> None:
        self.deadline = self.tx.now + self.tx.settings.turn_seconds

    def _stand_absentee(self) -> bool:
        player = self.holder_to_move
        present = any(sitter.player == player and sitter.call for sitter in self.sitters())
        if self.round is None or player is None or (present and not self._is_overdue()):
            return False
        seating.hold(self.tx, self.id, player, None)
        self._start_turn_clock()
        self.move(stand_pat(self.round))
        return True

    def _close_betting(self) -> bool:
        seated = self.sitters()
        bets = {sitter.player: sitter.bet for sitter in seated if sitter.bet}
        if not bets and self.deadline:
            self.deadline = None
            self.save()
        awaited = any(not sitter.bet and sitter.chips >= self.rules.min_bet for sitter in seated)
        if not bets or (awaited and not self._is_overdue()):
            return False
        self.tx.run("UPDATE seats SET missed = missed + (bet = 0), bet = 0 WHERE table_id = ?", self.id)
        self.tx.run("UPDATE seats SET call_id = NULL WHERE table_id = ? AND missed > ?", self.id, _MISSES_ALLOWED)
        self._start_turn_clock()
        self.deal(bets)
        return True


def open_tables(tx: Transaction) -> None:
    """Bring the tables into line with the settings. One that is no longer listed finishes its round."""
    unlisted = SharedTable.find(tx, "owner_id IS NULL")
    for number, wanted in enumerate(tx.settings.tables, 1):
        if table := next((table for table in unlisted if table.name == wanted.name), None):
            unlisted.remove(table)
        else:
            added = SharedTable.insert(tx, SharedTable.game, None, wanted.name, wanted.rules)
            (table,) = SharedTable.find(tx, "id = ?", added)
        if (table.number, table.profile, table.rules) != (number, wanted.profile, wanted.rules):
            seating.refund_bets(tx, table.id)
            table.number = number
            table.adopt(wanted.profile, wanted.rules)
    for table in unlisted:
        if table.number:
            seating.refund_bets(tx, table.id)
            table.number = None
            table.save()


def advance_all(tx: Transaction) -> None:
    for table in SharedTable.find(tx, "id IN (SELECT table_id FROM seats)"):
        table.advance()
