"""Who is in a knockout: its callers' seats, the wait for company, and the start."""

from collections.abc import Sequence
from typing import Any

from door.games.knockout import fields, seating
from door.games.knockout import tournament as course
from door.games.knockout.hands import TournamentTable
from door.games.knockout.seating import KnockoutSeat
from door.games.knockout.stored import StoredKnockout
from door.games.knockout.twists import Twist
from door.games.tablenotices import TIMED_OUT
from door.players import days
from door.players.rankings import ladder
from door.players.rankings.leagues import LEAGUES
from door.store.transaction import Transaction

_SEATS_FROM_THE_MIDDLE = (2, 1, 3, 0, 4)


class KnockoutLineup(TournamentTable):
    game = "knockout"

    def __init__(self, tx: Transaction, row: tuple[Any, ...]) -> None:
        self.entries = seating.entries(tx, row[0])
        self._stored_entries = dict(self.entries)
        super().__init__(tx, row)

    def load(self) -> StoredKnockout:
        loaded = super().load()
        if not self.entries.keys() <= set(range(loaded.now.terms.seats)) - loaded.field.keys():
            raise ValueError("a caller has no seat of their own")
        return loaded

    def holder_of(self, player: int) -> int:
        return next(seat for seat, entry in self.entries.items() if entry.player == player and not entry.has_left)

    def player_at(self, holder: int) -> int | None:
        entry = self.entries.get(holder)
        if entry is None or entry.has_left:
            return None
        return entry.player

    def is_present(self, seat: int) -> bool:
        return bool(self.entries[seat].call)

    def save(self) -> None:
        super().save()
        if self.entries != self._stored_entries:
            seating.store(self.tx, self.id, self.entries)
            self._stored_entries = dict(self.entries)

    def callers_in(self) -> list[KnockoutSeat]:
        return [self.entries[seat] for seat in self.seated_holders() if self.player_at(seat)]

    def present_callers(self) -> list[KnockoutSeat]:
        return [entry for entry in self.callers_in() if entry.call]

    def hold(self, player: int, call: int | None) -> None:
        """Say which call has the player's seat. With None, the player is away."""
        seat = self.holder_of(player)
        if self.entries[seat].call != call:
            self.entries[seat] = self.entries[seat]._replace(call=call)
            if self.notes.get(player) == TIMED_OUT:
                del self.notes[player]
            self.save()

    def release(self, player: int) -> None:
        """For a player who has been placed, and has seen it."""
        seat = self.holder_of(player)
        self.entries[seat] = self.entries[seat]._replace(call=None, has_left=True)
        self.save()
        seating.drop_if_empty(self.tx, self.id)

    def admit(self, player: int, call: int, ranked: bool) -> None:
        seat = next(seat for seat in _SEATS_FROM_THE_MIDDLE if seat not in self.entries)
        self.entries[seat] = KnockoutSeat(seat, player, call, 0 if ranked else None, None, False)
        self.deadline = self.deadline or self.tx.now + self.tx.settings.knockout.wait_seconds
        self.save()

    def can_begin(self) -> bool:
        fewest_callers = 1 if self.tx.settings.has_knockout_regulars else 2
        return len(self.entries) >= fewest_callers

    def begin(self) -> None:
        """Spend the entries, and seat the regulars whom the first caller was shown. A special is for one caller."""
        tx = self.tx
        callers = [entry.player for entry in self.entries.values() if entry.player]
        regulars = fields.next_regulars(tx, callers[0])
        special = fields.next_special(tx, callers[0]) if len(callers) == 1 else None
        is_contest = self._is_contest()
        for seat, entry in self.entries.items():
            if entry.player and entry.league is not None:
                league = None
                if is_contest and ladder.spend_entry(tx, entry.player):
                    league = ladder.rung_of(tx, entry.player).league.number
                self.entries[seat] = entry._replace(league=league, day=days.today_date(tx).toordinal())
        self._start(regulars, special)
        self.step += 1
        self.deadline = None
        self.save()

    def _is_contest(self) -> bool:
        """With the regulars off, points take two who play for them. Otherwise a guest would be a well of points."""
        if self.tx.settings.has_knockout_regulars:
            return True
        willing = [entry.player for entry in self.entries.values() if entry.player and entry.league is not None]
        return sum(ladder.entries_left(self.tx, player) > 0 for player in willing) >= 2

    def _start(self, regulars: Sequence[str], special: Twist | None = None) -> None:
        settings = self.tx.settings
        callers = [entry for entry in self.entries.values() if not entry.has_left]
        house = regulars[: max(settings.knockout.seats - len(callers), 0)]
        count = len(callers) + len(house)
        seats = [seat for seat in _SEATS_FROM_THE_MIDDLE if seat < count]
        self.entries = {seat: entry._replace(seat=seat) for seat, entry in zip(seats, callers, strict=False)}
        leagues = [ladder.rung_of(self.tx, entry.player).league for entry in callers if entry.player]
        rng = self.seeded_rng("seats")
        free = seats[len(callers) :]
        rng.shuffle(free)
        field = dict(zip(free, fields.field_of(house, max(leagues, default=LEAGUES[0])), strict=True))
        tournament = course.start(*fields.terms_and_rules(settings, count, special), rng.randrange(count))
        self.open_tournament(
            StoredKnockout(tournament, field, special=special.name if special else ""), settings.profile
        )

    def _keep_waiting(self) -> None:
        present = {seat: entry for seat, entry in self.entries.items() if entry.call and not entry.has_left}
        longest = self.tx.now + self.tx.settings.knockout.wait_seconds
        if len(present) < len(self.entries):
            self.entries = present
            self.save()
        if not present:
            seating.drop_if_empty(self.tx, self.id)
        elif self.can_begin() and (len(present) >= self.tx.settings.knockout.seats or self._is_overdue()):
            self.begin()
        elif self._is_overdue() or self.deadline is None or self.deadline > longest:
            self.deadline = longest
            self.save()

    def _is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= self.tx.now
