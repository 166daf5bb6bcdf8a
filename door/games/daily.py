"""The daily shoe: the same deals and the same stack for everyone, once. It moves no chips.

Each attempt is a table, which goes when its day is over. Its result stays in `daily_entries`.
"""

import datetime
import hashlib
from typing import NamedTuple

from door.engine import Move
from door.engine.words import counted
from door.games import daily_marks, daily_score, fairness
from door.games.daily_score import DEALS
from door.games.deals import DealsTable, starting_stack
from door.games.season import crown, race
from door.games.stakes import Stacks
from door.games.tablenotices import MOVED_ON, NoticeKind, TableNotice
from door.games.view import Stamp, TableView
from door.players import days, ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed, deeds_in
from door.players.days import Day
from door.players.names import Name, name_of
from door.players.rankings import ladder
from door.store.shoes import new_seed
from door.store.transaction import Transaction

PARKED = "parked daily"  # the game of the tables of a day that a leap of the clock may have ended too soon
_IN_RANK_ORDER = (
    "FROM daily_entries CROSS JOIN players ON players.id = player_id"
    " WHERE day_id = ? AND finished IS NOT NULL AND stack >= ? AND NOT banned"
    " ORDER BY points DESC, stack DESC, finished"
)


class Result(NamedTuple):
    player: int
    name: Name
    stack: int
    points: int


class Attempt(NamedTuple):
    deals: int
    stack: int
    is_finished: bool
    points: int = 0  # once it is finished


class OwnResult(NamedTuple):
    score: daily_score.ShoeScore
    own: race.OwnPlace
    has_crown: bool  # tomorrow, as things stand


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

    def deal_number(self, turn: int) -> int:
        """Each attempt has its own order, so that a look at the deals from a second account tells little."""
        if self.tx.value("SELECT has_own_orders FROM days ORDER BY id DESC LIMIT 1"):
            return order_of_deals(self.seed, self.id)[turn - 1]
        return turn

    def answer_move(self, player: int, stamp: Stamp, move: Move) -> TableView:
        if self.is_current(stamp) and self.live_round and len(self.live_round.legal) > 1:
            daily_score.count_move(self.tx, player)
        return super().answer_move(player, stamp, move)

    def after_bet(self, holder: int, amount: int) -> None:
        """The bet is kept for the chart to replay. That of a deal which was called off is replaced."""
        number = self.round_number + 1
        if self.owner:
            ladder.begin_today(self.tx, self.owner)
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
        day, stack = days.today_id(self.tx), self.stakes.chips(0)
        finished = beaten = None
        if self.is_finished():
            finished, beaten = self.tx.now, daily_marks.beaten(daily_marks.post(self.tx), stack)
        self.tx.run(
            "INSERT INTO daily_entries (day_id, player_id, table_id, deals, stack, finished, beaten)"
            " VALUES (:day, :player, :table, :deals, :stack, :finished, :beaten) ON CONFLICT (day_id, player_id)"
            " DO UPDATE SET table_id = :table, deals = :deals, stack = :stack,"
            " finished = iif(:finished IS NULL, NULL, ifnull(finished, :finished)),"
            " beaten = iif(:beaten IS NULL, NULL, ifnull(beaten, :beaten))",
            day=day,
            player=self.owner,
            table=self.id,
            deals=self.round_number,
            stack=stack,
            finished=finished,
            beaten=beaten,
        )
        if finished and self.owner:
            daily_score.enter(self.tx, self.owner, day)

    def _entry(self) -> tuple[int, int]:
        """The deals and the stack as the ranking has them, for a table whose own cannot be trusted."""
        found = "SELECT CAST(deals AS INTEGER), CAST(stack AS INTEGER) FROM daily_entries"
        entry = self.tx.row(f"{found} WHERE day_id = ? AND player_id = ?", days.today_id(self.tx), self.owner)
        return entry or (0, starting_stack(self.rules))


def order_of_deals(seed: bytes, attempt: int) -> list[int]:
    """docs/fairness.md fixes it for ever."""
    start = seed + b"order" + attempt.to_bytes(8)
    return sorted(range(1, DEALS + 1), key=lambda number: hashlib.sha256(start + bytes([number])).digest())


def sit(tx: Transaction, player: int) -> TableView:
    return DailyTable.of(tx, player).view(player)


def bet(tx: Transaction, player: int, stamp: Stamp, amount: int) -> TableView:
    return DailyTable.of(tx, player).answer_bet(player, stamp, amount)


def move(tx: Transaction, player: int, stamp: Stamp, choice: Move) -> TableView:
    return DailyTable.of(tx, player).answer_move(player, stamp, choice)


def attempt_of(tx: Transaction, player: int) -> Attempt | None:
    """Today's, once a card has been dealt."""
    row = tx.row(
        "SELECT CAST(deals AS INTEGER), CAST(stack AS INTEGER), finished IS NOT NULL, CAST(points AS INTEGER)"
        " FROM daily_entries WHERE day_id = ? AND player_id = ? AND deals",
        days.today_id(tx),
        player,
    )
    if row is None:
        return None
    deals, stack, is_finished, points = row
    return Attempt(deals, stack, bool(is_finished), points)


def result_of(tx: Transaction, player: int) -> OwnResult:
    """For one who has finished today."""
    leader = crown_goes_to(tx, days.today(tx))
    has_crown = leader is not None and leader.player == player
    return OwnResult(daily_score.score_of(tx, player), race.own_place(tx, player), has_crown)


def ranking(tx: Transaction, most: int, least_stack: int = 0) -> list[Result]:
    """Today's finished attempts, by points, then by stack, and then the earlier first."""
    found = f"SELECT player_id, CAST(stack AS INTEGER), CAST(points AS INTEGER) {_IN_RANK_ORDER} LIMIT ?"
    rows = tx.rows(found, days.today_id(tx), least_stack, most)
    return [Result(player, name_of(tx, player), *rest) for player, *rest in rows]


def dated_ranking(tx: Transaction, most: int) -> tuple[datetime.date, list[Result]]:
    day = days.today_if_readable(tx)
    date = day.date if day else datetime.date.fromtimestamp(tx.now)
    return date, ranking(tx, most)


def close(tx: Transaction, day: Day) -> int | None:
    """Before the next day opens: stand any last deal that was left open, and name the winner."""
    for table in DailyTable.find(tx, "in_play AND round_number = ?", DEALS):
        table.stand_all()
    winner = crown_goes_to(tx, day)
    if winner is None:
        return None
    story = f"takes the crown with {counted(winner.points, 'point')} in the daily shoe."
    news.report(tx, winner.player, f"daily {day.id}", story)
    tallies.count(tx, winner.player, [Deed.CROWN])
    return winner.player


def crown_goes_to(tx: Transaction, day: Day) -> Result | None:
    """As today stands. Nobody wins it with no chips left, or with less than the best of the regulars."""
    house = crown.best_of_the_house(tx, day.date)
    for best in ranking(tx, 1, least_stack=day.rules.min_bet):
        if house is None or (best.points, best.stack) >= (house.points, house.stack):
            return best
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
