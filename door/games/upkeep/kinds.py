"""Every kind of table. A new game adds its own here, and is then audited and restored with the rest."""

from collections.abc import Iterator

from door.games.daily import DailyTable
from door.games.duels.table import DuelTable
from door.games.handheld import Handheld
from door.games.knockout.table import KnockoutTable
from door.games.practice import PracticeTable
from door.games.shared.table import SharedTable
from door.games.solo import SoloTable
from door.games.table import Table
from door.games.upstairs.table import MatchTable
from door.store.transaction import Transaction

KINDS: tuple[type[Table], ...] = (
    SoloTable,
    SharedTable,
    DailyTable,
    Handheld,
    KnockoutTable,
    MatchTable,
    PracticeTable,
    DuelTable,
)


def every_table(tx: Transaction, *, mend: bool = True) -> Iterator[Table]:
    for kind in KINDS:
        yield from kind.find(tx, mend=mend)
