"""What a screen is told about a knockout. It never holds another seat's secret bet."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Rules
from door.games.knockout.bettors.betting import Strength
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.twists import Twist
from door.games.knockout.view import KnockoutView
from door.games.regulars.rivalries import Rivalry
from door.games.season.race import OwnPlace
from door.games.shared.talk import Remark
from door.games.view import TableView
from door.players.names import Name


class Opponent(NamedTuple):
    regular: str  # their key
    strength: Strength


class Entrance(NamedTuple):
    """For a player who is in no knockout."""

    terms: KnockoutTerms
    rules: Rules
    own: OwnPlace
    entries_left: int
    field: tuple[Opponent, ...]  # strongest first, and empty if the regulars are off
    waiting: list[Name]  # callers who are waiting for company
    special: Twist | None = None  # which the terms and rules already have


class Competitor(NamedTuple):
    seat: int
    name: Name
    player: int | None  # None for a regular, and for a player who has been deleted
    is_present: bool  # a caller who is not, and is still in, bets the least and stands
    portrait: str = ""  # a caller's, as chosen
    regular: str = ""  # their key, if they are one
    strength: Strength | None = None
    rivalry: Rivalry = Rivalry()  # a regular's record with the caller who is looking


class KnockoutTableView(NamedTuple):
    """A knockout as one of its callers sees it.

    When a hand is settled, the regulars who come before the first caller bet on the next one at once. So `table`
    may hold a finished round, which `settled` describes, while `now` already has bets for the hand after it.
    """

    table: TableView  # the latest round. Its seats are those of `round_seats`
    seat: int  # this caller's
    competitors: tuple[Competitor, ...]  # by seat; only the callers so far, while they wait
    now: KnockoutView | None  # None while they wait. Its `order` is empty once there is a winner
    settled: KnockoutView | None  # as things stood during the latest round, if that is over, with every bet shown
    round_seats: tuple[int, ...]
    deadline: float | None = None  # of the wait, or of a turn while two callers are in and present; `nudge` then
    is_ranked: bool = False
    points: int | None = None  # on the ladder, once this caller is placed
    special: str = ""  # the name of its twist, if it has one
    has_company: bool = False  # another caller has a seat, so the table may change by itself
    callers_in: int = 1  # still in, present or not. With none, `watch_hand` and `skip` play the rest
    remarks: Sequence[Remark] = ()
