"""The daily shoe: the same deals and the same stack for everyone, once. It moves no chips.

Each attempt is a table, which goes when its day is over. Its result stays in `daily_entries`.
"""

import datetime
from typing import NamedTuple

from door.engine import Move
from door.games import fairness
from door.games.deals import DealsTable, starting_stack
from door.games.stakes import Stacks
from door.games.tablenotices import MOVED_ON, NoticeKind, TableNotice
from door.games.view import Stamp, TableView
from door.players import days, ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed, deeds_in
from door.players.days import Day
from door.players.names import Name, name_of
from door.store.shoes import new_seed
from door.store.transaction import Transaction

DEALS = 20
PARKED = "parked daily"  # the game of the tables of a day that a leap of the clock may have ended too soon
_IN_RANK_ORDER = (
    "FROM daily_entries CROSS JOIN players ON players.id = player_id"
    " WHERE day_id = ? AND finished IS NOT NULL AND NOT banned ORDER BY stack DESC, finished"
)


class Result(NamedTuple):
    player: int
    name: Name
    stack: int


class Attempt(NamedTuple):
    deals: int
    stack: int
    is_finished: bool


class Placing(NamedTuple):
    rank: int
    finishers: int


class DailyTable(DealsTable):
    """Its seed is the day's."""

    game = "daily"
    round_limit = DEALS

    @classmethod
    def of(cls, tx: Transaction, player: int) -> "DailyTable":
        for table in cls.find(tx, "owner_id = ?", player):
            return table
        ledger.refuse_barred(tx, player)
        day = days.today(tx)
        stacks = Stacks([starting_stack(day.rules)])
        cls.insert(tx, cls.game, player, "the daily shoe", day.rules, day.seed, stacks.dump())
        return cls.of(tx, player)

    def open_stakes(self) -> Stacks:
        return self.read(lambda: Stacks.load(self.stored_stacks), None) or Stacks([self._entry()[1]])

    def after_bet(self, holder: int, amount: int) -> None:
        """The bet is kept for the chart to replay. That of a deal which was called off is replaced."""
        number = self.round_number + 1
        self.tx.run(
            "INSERT OR REPLACE INTO daily_bets VALUES (?,?,?,?,?)",
            self.id,
            number,
            self.next_seed(),
            self.chips_before(holder, amount),
            amount,
        )
        super().after_bet(holder, amount)

    def after_round(self) -> None:
        if self.round and self.owner:
            deeds = list(deeds_in(self.round.felt, 0))
            if self.is_finished():
                deeds.append(Deed.DAILY_SHOE)
            tallies.count(self.tx, self.owner, deeds)

    def after_call_off(self) -> None:
        day = days.today(self.tx)
        self.rules = day.rules
        self.seed = day.seed
        self.decks = day.rules.decks
        if self.is_damaged:
            deals, _ = self._entry()
            if self.was_in_play:
                deals -= 1
            self.round_number = max(deals, 0)

    def stale_notice(self, stamp: Stamp) -> TableNotice:
        if stamp.table != self.id:
            return TableNotice(NoticeKind.NEW_DAY)
        return MOVED_ON

    def save(self) -> None:
        super().save()
        self.tx.run(
            "INSERT INTO daily_entries VALUES (:day, :player, :deals, :stack, :finished)"
            " ON CONFLICT (day_id, player_id) DO UPDATE"
            " SET deals = :deals, stack = :stack, finished = iif(:finished IS NULL, NULL, ifnull(finished, :finished))",
            day=days.today_id(self.tx),
            player=self.owner,
            deals=self.round_number,
            stack=self.stakes.chips(0),
            finished=self.tx.now if self.is_finished() else None,
        )

    def _entry(self) -> tuple[int, int]:
        """The deals and the stack as the ranking has them, for a table whose own cannot be trusted."""
        found = "SELECT CAST(deals AS INTEGER), CAST(stack AS INTEGER) FROM daily_entries"
        entry = self.tx.row(f"{found} WHERE day_id = ? AND player_id = ?", days.today_id(self.tx), self.owner)
        return entry or (0, starting_stack(self.rules))


def sit(tx: Transaction, player: int) -> TableView:
    return DailyTable.of(tx, player).view(player)


def bet(tx: Transaction, player: int, stamp: Stamp, amount: int) -> TableView:
    return DailyTable.of(tx, player).answer_bet(player, stamp, amount)


def move(tx: Transaction, player: int, stamp: Stamp, choice: Move) -> TableView:
    return DailyTable.of(tx, player).answer_move(player, stamp, choice)


def attempt_of(tx: Transaction, player: int) -> Attempt | None:
    """Today's, once a card has been dealt."""
    row = tx.row(
        "SELECT CAST(deals AS INTEGER), CAST(stack AS INTEGER), finished IS NOT NULL FROM daily_entries"
        " WHERE day_id = ? AND player_id = ? AND deals",
        days.today_id(tx),
        player,
    )
    if row is None:
        return None
    deals, stack, is_finished = row
    return Attempt(deals, stack, bool(is_finished))


def place_of(tx: Transaction, player: int) -> Placing | None:
    """Among those who have finished today, if the player is one of them."""
    finishers = tx.column(f"SELECT player_id {_IN_RANK_ORDER}", days.today_id(tx))
    if player not in finishers:
        return None
    return Placing(finishers.index(player) + 1, len(finishers))


def ranking(tx: Transaction, most: int) -> list[Result]:
    """Today's finished attempts. Of two equal stacks, the earlier is ahead."""
    rows = tx.rows(f"SELECT player_id, CAST(stack AS INTEGER) {_IN_RANK_ORDER} LIMIT ?", days.today_id(tx), most)
    return [Result(player, name_of(tx, player), stack) for player, stack in rows]


def dated_ranking(tx: Transaction, most: int) -> tuple[datetime.date, list[Result]]:
    day = days.today_if_readable(tx)
    date = day.date if day else datetime.date.fromtimestamp(tx.now)
    return date, ranking(tx, most)


def close(tx: Transaction, day: Day) -> int | None:
    """Before the next day opens: stand any last deal that was left open, and name the winner."""
    for table in DailyTable.find(tx, "in_play AND round_number = ?", DEALS):
        table.stand_all()
    for winner in ranking(tx, 1):
        story = f"wins the daily shoe of {day.date:%b} {day.date.day} with {winner.stack:,}."
        news.report(tx, winner.player, f"daily {day.id}", story)
        tallies.count(tx, winner.player, [Deed.CROWN])
        return winner.player
    return None


def take_back_win(tx: Transaction, day: int) -> None:
    """For a day that was closed too soon."""
    for winner in tx.column("SELECT player_id FROM news WHERE kind = ?", f"daily {day}"):
        tx.run("UPDATE tallies SET total = total - 1 WHERE player_id = ? AND deed = ?", winner, str(Deed.CROWN))
        tx.run("DELETE FROM tallies WHERE player_id = ? AND deed = ? AND NOT total", winner, str(Deed.CROWN))
    tx.run("DELETE FROM news WHERE kind = ?", f"daily {day}")


def park_tables(tx: Transaction) -> None:
    drop_parked_tables(tx)
    tx.run("UPDATE tables SET game = ? WHERE game = ?", PARKED, DailyTable.game)


def unpark_tables(tx: Transaction) -> None:
    clear_tables(tx)
    tx.run("UPDATE tables SET game = ? WHERE game = ?", DailyTable.game, PARKED)


def drop_parked_tables(tx: Transaction) -> None:
    tx.run("DELETE FROM tables WHERE game = ?", PARKED)


def clear_tables(tx: Transaction) -> None:
    tx.run("DELETE FROM tables WHERE game = ?", DailyTable.game)
    tx.run("DELETE FROM daily_marks")


def reseed(tx: Transaction) -> None:
    """Reveal today's seed and take another, for the deals that are still to come. The regulars play afresh."""
    day = days.today(tx)
    fairness.retire(tx, day.seed, day.rules.decks)
    tx.run("UPDATE days SET seed = ? WHERE id = ?", new_seed(), day.id)
    tx.run("DELETE FROM daily_marks")
