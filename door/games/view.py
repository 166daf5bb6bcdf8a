"""What a screen is told about a table. It never holds the hole card or a live seed."""

from typing import NamedTuple

from door.engine import Action, Event, Rules
from door.games.tablenotices import TableNotice


class Stamp(NamedTuple):
    """A state of a table. A bet or move names the one that it answers, so a repeated or stale one does nothing."""

    table: int
    step: int


class ShoeView(NamedTuple):
    size: int
    dealt: int
    cut: int  # a shuffle is due once this many are dealt


class TableView(NamedTuple):
    stamp: Stamp
    rules: Rules
    shoe: ShoeView | None  # None where every round has a shoe of its own
    shoe_hash: str
    round_number: int  # of the latest round, from 1
    round_limit: int | None  # for a game of so many rounds
    events: tuple[Event, ...]  # of the latest round
    in_play: bool
    seat: int | None  # this player's, in the latest round
    legal: tuple[Action, ...]  # for this player, now
    may_bet: bool
    chips: int
    last_bet: int
    notice: TableNotice | None = None
    went_broke: bool = False  # the latest round took the last of this player's bankroll
    gift: int = 0  # the top-up that followed it. It is counted in `chips`, and is never in the notice
    house_seats: tuple[int, ...] = ()  # the regulars', in the latest round
