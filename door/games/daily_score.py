"""What a daily shoe earns on the ladder.

A move counts as off the chart until it has been marked as right, so hanging up before the marking never pays.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from door.players import days
from door.players.rankings import ladder
from door.store.faults import UNREADABLE, whole_number
from door.store.transaction import Transaction

DEALS = 20
FOR_THE_CHART = 12
FOR_A_SLIP = 2
_FIGURES = f"{whole_number('deals')}, max({whole_number('moves')} - {whole_number('matched')}, 0)"


class ShoeScore(NamedTuple):
    deals: int
    slips: int  # moves off the chart
    beaten: int  # regulars, once it is finished

    @property
    def for_the_chart(self) -> int:
        return max(FOR_THE_CHART - FOR_A_SLIP * self.slips, 0) * min(self.deals, DEALS) // DEALS

    @property
    def points(self) -> int:
        return self.for_the_chart + self.beaten


def score_of(tx: Transaction, player: int, day: int | None = None) -> ShoeScore:
    """Today's, unless another day's id is given."""
    found = f"SELECT {_FIGURES}, {whole_number('beaten')} FROM daily_entries WHERE day_id = ? AND player_id = ?"
    return ShoeScore(*tx.row(found, day or days.today_id(tx), player) or (0, 0, 0))


def count_move(tx: Transaction, player: int) -> None:
    count = "UPDATE daily_entries SET moves = moves + 1 WHERE day_id = ? AND player_id = ?"
    tx.run(count, days.today_id(tx), player)


def count_right_moves(tx: Transaction, player: int, tables: Iterable[int]) -> None:
    """`tables` has the table of each, whatever its game."""
    for table, right in Counter(tables).items():
        if day := tx.value("SELECT day_id FROM daily_entries WHERE player_id = ? AND table_id = ?", player, table):
            add = "UPDATE daily_entries SET matched = matched + ? WHERE day_id = ? AND player_id = ?"
            tx.run(add, right, day, player)
            enter(tx, player, day)


def enter(tx: Transaction, player: int, day: int) -> None:
    """As the attempt stands. `day` is an id."""
    points = score_of(tx, player, day).points
    tx.run("UPDATE daily_entries SET points = ? WHERE day_id = ? AND player_id = ?", points, day, player)
    with suppress(*UNREADABLE):  # a day whose date is damaged has no place on the ladder
        played_on = date.fromisoformat(tx.value("SELECT date FROM days WHERE id = ?", day))
        ladder.enter_shoe(tx, player, played_on.toordinal(), points)
