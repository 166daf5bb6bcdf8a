"""A shared table's course: seats, the betting countdown and the turn clock. Deadlines are stored with it.

A clock runs only while it keeps another caller from waiting, and always starts full.
"""

from typing import Any

from door.engine import Round, Rules
from door.engine.round import stand_pat
from door.engine.rules import MAX_SEATS
from door.games.regulars import cast, rivalries
from door.games.regulars.cast import regular_for
from door.games.regulars.company import Company, chairs_for_regulars
from door.games.shared import seating
from door.games.shared.seating import LONG_CLOCK_TIMES, Sitter
from door.games.stakes import Bankrolls
from door.games.table import Table
from door.games.tablenotices import NoticeKind, TableNotice
from door.games.view import Stamp
from door.store.transaction import Transaction

_MISSES_ALLOWED = 1  # rounds that a seated player may let go by, and still be waited for
_RESULT_SECONDS = 3  # between a round's end and a deal whose bets were all in by then


class SharedStakes(Bankrolls):
    def __init__(self, tx: Transaction, place: str, company: Company) -> None:
        super().__init__(tx, place)
        self._company = company

    def refund(self, holder: int, amount: int) -> None:
        if not regular_for(holder):
            super().refund(holder, amount)

    def settle(self, round: Round, holders: list[int]) -> None:
        seats = round.felt.seats
        callers = {holder: at for at, holder in enumerate(holders) if not regular_for(holder)}
        self._pay(round, callers)
        self._company.settle(round, holders)
        for holder, seat in zip(holders, seats, strict=True):
            if regular := regular_for(holder):
                for player, at in callers.items():
                    rivalries.enter_round(self._tx, player, seats[at], regular.key, seat)

    def dump(self) -> str:
        return self._company.dump()


class SharedTable(Table):
    game = "shared"
    counts_for_skill = True

    def __init__(self, tx: Transaction, row: tuple[Any, ...]) -> None:
        super().__init__(tx, row)
        self._unseated: dict[int, TableNotice] = {}  # kept until `advance` ends, since a deal clears the notes

    def open_stakes(self) -> SharedStakes:
        self.company = self.read(lambda: Company.load(self.stored_stacks), Company())
        return SharedStakes(self.tx, self.name, self.company)

    def chips_before(self, holder: int, bet: int) -> int:
        companion = self.company.by_holder.get(holder)
        if companion:
            return companion.chips
        return super().chips_before(holder, bet)

    def play_house_seats(self, round: Round) -> Round:
        return self.company.play_on(round, self.holders)

    def shuffle(self) -> None:
        super().shuffle()
        self.company.see_shuffle()

    def regulars_due(self) -> list[str]:
        if self.number:
            return cast.due_at(self.tx.settings, self.name, self.tx.now)
        return []

    def usual_rules(self) -> Rules:
        return next((one.rules for one in self.tx.settings.tables if one.name == self.name), super().usual_rules())

    def awaits_bet(self, holder: int) -> bool:
        """One who has no cards may bet on the next round while the others play."""
        if self.number is None or (self.live_round and holder in self.holders):
            return False
        return any(sitter.player == holder and not sitter.bet for sitter in self.sitters())

    def is_bet_in_time(self, player: int, stamp: Stamp) -> bool:
        """Cards that were dealt to others meanwhile do not make a bet late."""
        if not self.awaits_bet(player):
            return False
        return self.is_current(stamp) or (stamp.table == self.id and player not in self.holders)

    def top_up_if_broke(self, holder: int) -> None:
        """One whose last chips wait for the deal has yet to lose them."""
        if not any(sitter.player == holder and sitter.bet for sitter in self.sitters()):
            super().top_up_if_broke(holder)

    def after_bet(self, holder: int, amount: int) -> None:
        self.tx.run(
            "UPDATE seats SET bet = ?, missed = 0 WHERE table_id = ? AND player_id = ?", amount, self.id, holder
        )
        if not self.live_round:
            self.deadline = self.deadline or self.tx.now + self._time_allowed()
            if not self._awaits_bets():
                self.deadline = self.tx.now
        self.save()
        self.advance()

    def after_move(self) -> None:
        self._start_turn_clock()
        self.advance()

    def after_round(self) -> None:
        seating.restart_idle_clocks(self.tx, self.id)
        super().after_round()

    def after_call_off(self) -> None:
        seating.restart_idle_clocks(self.tx, self.id)
        super().after_call_off()

    def seat_ends_at(self, sitter: Sitter) -> float | None:
        """When this seat will be given up for want of a bet."""
        if self.live_round or sitter.bet or not self.waiting():
            return None
        return sitter.idle_since + sitter.time_for(self.tx.settings.seat_seconds)

    def shown_deadline(self) -> float | None:
        """Of a clock that somebody must beat."""
        if self.deadline and (self.live_round or self._awaits_bets()):
            return self.deadline
        return None

    def next_due(self) -> float | None:
        """When `advance` will next have something to do, if nobody does anything."""
        seat_ends = () if self.live_round else map(self.seat_ends_at, self.sitters())
        return min(filter(None, (self.deadline, *seat_ends)), default=None)

    def seated_holders(self) -> list[int]:
        return [*(sitter.player for sitter in self.sitters()), *self.company.by_holder]

    def sitters(self) -> list[Sitter]:
        return seating.sitters(self.tx, self.id)

    def waiting(self) -> list[int]:
        if self.number:
            return seating.waiting(self.tx, self.id)
        return []

    def regulars_may_play(self) -> bool:
        """Whether they could have a round to themselves now."""
        if self.live_round or not self.regulars_due():
            return False
        seated = self.sitters()
        return chairs_for_regulars(len(seated)) > 0 and not any(sitter.bet for sitter in seated)

    def deal_to_regulars(self) -> None:
        """A round with no caller in it. It is over at once, so it holds up nobody's bet."""
        untold = self.notes
        self.deal(self._with_regulars([]))
        if untold:
            self.notes = untold | self.notes
            self.save()

    def seat(self, player: int, call: int) -> None:
        """Give the player a free seat, or back their own if they had left it in mid-hand, or else a place in line.

        A regular's chair counts as free. If they have cards, they finish that round first.
        """
        if player in self.notes and self.notes[player].is_lost_seat:  # on an earlier visit
            del self.notes[player]
        seated = self.sitters()
        if not seated:
            self._arrange_regulars()
        free = self._free_positions()
        if mine := next((sitter for sitter in seated if sitter.player == player), None):
            seating.hold(self.tx, self.id, player, mine.call or call)
        elif free and self.number:
            seating.take(self.tx, self.id, free[0], player, call)
        elif self.number and player not in self.waiting():
            seating.join_line(self.tx, self.id, player, call)
        if not self.live_round:
            self.top_up_if_broke(player)
            self._arrange_regulars()
        self.save()
        self.advance()

    def return_bets(self, why: TableNotice) -> None:
        """Those that wait for a deal. Not saved by itself."""
        for sitter in self.sitters():
            if sitter.bet:
                self.leave_note(sitter.player, why)
        seating.refund_bets(self.tx, self.id)

    def advance(self) -> None:
        """Do whatever is overdue."""
        usual = self.tx.settings.turn_seconds if self.live_round else self.tx.settings.bet_seconds
        if self.deadline and self.deadline > self.tx.now + usual * LONG_CLOCK_TIMES:  # the clock was set back
            self.deadline = self.tx.now + self._time_allowed()
            self.save()
        while True:
            if not self.live_round:
                self._give_up_idle_seats()
            if seating.free_seats(self.tx, self.id, self.holders if self.live_round else []):
                self.save()
            self._seat_those_waiting()
            has_moved_on = self._stand_absentee() if self.live_round else self._close_betting()
            if not has_moved_on:
                break
        if self._unseated:
            for player, why in self._unseated.items():
                self.notes[player] = why._replace(then=self.notes.get(player))
            self._unseated = {}
            self.save()

    def _free_positions(self) -> list[int]:
        """The empty chairs, and then the regulars'."""
        free = sorted(set(range(MAX_SEATS)) - {sitter.position for sitter in self.sitters()})
        return sorted(free, key=lambda position: position in self.company.positions())

    def _seat_those_waiting(self) -> None:
        if waiting := self.waiting():
            for player, position in zip(waiting, self._free_positions(), strict=False):
                seating.move_to(self.tx, self.id, position, player)
                self.save()

    def _arrange_regulars(self) -> None:
        """Not when a round ends, since its cards are still to be shown at their chairs."""
        self.company.arrange(self.regulars_due(), [sitter.position for sitter in self.sitters()], self.rules)

    def _with_regulars(self, seated: list[Sitter]) -> dict[int, int]:
        """The callers' bets and the regulars', in the order of their chairs."""
        self._arrange_regulars()
        bets = [(sitter.position, sitter.player, sitter.bet) for sitter in seated if sitter.bet]
        for holder, companion in self.company.by_holder.items():
            bets.append((companion.position, holder, self.company.bet(holder, self.rules, self.next_shoe().left)))
        return {holder: bet for _, holder, bet in sorted(bets)}

    def _is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= self.tx.now

    def _time_allowed(self) -> int:
        """For the turn, or for the slowest of those who have yet to bet. A clock that has started is never cut."""
        if self.live_round:
            usual = self.tx.settings.turn_seconds
            awaited = [sitter for sitter in self.sitters() if sitter.player == self.holder_to_move]
        else:
            usual = self.tx.settings.bet_seconds
            awaited = list(filter(self._is_waited_for, self.sitters()))
        return max((sitter.time_for(usual) for sitter in awaited), default=usual)

    def _is_waited_for(self, sitter: Sitter) -> bool:
        return not sitter.bet and sitter.chips >= self.rules.min_bet and sitter.missed <= _MISSES_ALLOWED

    def _awaits_bets(self) -> bool:
        return any(map(self._is_waited_for, self.sitters()))

    def _needs_turn_clock(self) -> bool:
        if not self.live_round:
            return False
        has_company = any(sitter.call and sitter.player != self.holder_to_move for sitter in self.sitters())
        return has_company or bool(self.waiting())

    def _start_turn_clock(self) -> None:
        self.deadline = None
        if self._needs_turn_clock():
            self.deadline = self.tx.now + self._time_allowed()
        self.save()

    def _unseat(self, sitter: Sitter, why: TableNotice) -> None:
        if sitter.call:
            seating.hold(self.tx, self.id, sitter.player, None)
            self._unseated[sitter.player] = why

    def _give_up_idle_seats(self) -> None:
        """No more of them than are wanted."""
        if not (waiting := self.waiting()):
            return
        seating.mend_idle_clocks(self.tx, self.id)
        seated = self.sitters()
        idle = [sitter for sitter in seated if sitter.call and self._has_idled(sitter)]
        coming_free = sum(not sitter.call for sitter in seated)
        for sitter in idle[: max(len(waiting) - coming_free, 0)]:
            waited = sitter.time_for(self.tx.settings.seat_seconds)
            self._unseat(sitter, TableNotice(NoticeKind.UNSEATED_FOR_IDLING, (waited,)))

    def _has_idled(self, sitter: Sitter) -> bool:
        return (end := self.seat_ends_at(sitter)) is not None and end <= self.tx.now

    def _stand_absentee(self) -> bool:
        if self._needs_turn_clock() != (self.deadline is not None):  # another caller has come, or the last has gone
            self._start_turn_clock()
        sitter = next((sitter for sitter in self.sitters() if sitter.player == self.holder_to_move), None)
        if self.round is None or sitter is None or (sitter.call and not self._is_overdue()):
            return False
        self._unseat(sitter, TableNotice(NoticeKind.UNSEATED_FOR_MISSED_TURN))
        self.move(stand_pat(self.round))
        self._start_turn_clock()
        return True

    def _close_betting(self) -> bool:
        seated = self.sitters()
        if not any(sitter.bet for sitter in seated):
            if self.deadline:
                self.deadline = None
                self.save()
            return False
        if not self._is_time_to_deal():
            return False
        self.tx.run("UPDATE seats SET missed = missed + (bet = 0), bet = 0 WHERE table_id = ?", self.id)
        absent = [sitter for sitter in seated if not sitter.bet and sitter.missed >= _MISSES_ALLOWED]
        for sitter in absent[: len(self.waiting())]:
            self._unseat(sitter, TableNotice(NoticeKind.UNSEATED_FOR_MISSED_ROUNDS, (sitter.missed + 1,)))
        self.deal(self._with_regulars(seated))
        self._start_turn_clock()
        return True

    def _is_time_to_deal(self) -> bool:
        """Given that there is a bet."""
        if self.deadline is None:  # it was placed during a round, whose end is yet to be seen
            seconds = self._time_allowed() if self._awaits_bets() else _RESULT_SECONDS
            self.deadline = self.tx.now + seconds
            self.save()
        if self.deadline <= self.tx.now + _RESULT_SECONDS:
            return self._is_overdue()
        return not self._awaits_bets()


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
            table.return_bets(TableNotice(NoticeKind.TABLE_CHANGED))
            table.number = number
            table.adopt(wanted.profile, wanted.rules)
    for table in unlisted:
        if table.number:
            table.return_bets(TableNotice(NoticeKind.TABLE_CLOSED))
            table.number = None
            table.save()


def advance_all(tx: Transaction) -> None:
    for table in SharedTable.find(tx, "id IN (SELECT table_id FROM seats)"):
        table.advance()
