"""What a caller can do Upstairs, each as one transaction."""

from typing import NamedTuple

from door.engine import Move, Rules
from door.engine.words import counted
from door.errors import Refusal
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.tournament import KnockoutBet
from door.games.regulars import rivalries
from door.games.regulars.rivalries import Meetings
from door.games.upstairs import attempts, progress
from door.games.upstairs.floors import Floor
from door.games.upstairs.hosts import CLIMBER
from door.games.upstairs.progress import Attempt, ClimbSummary, Conqueror, Landing, Outcome
from door.games.upstairs.table import MatchTable
from door.games.view import Stamp
from door.players import ledger
from door.store.transaction import Transaction

_NAMES_ON_A_FLOOR = 3
_OVER = "That match is over."


class NoMatch(Refusal):
    """There is none to start, or none to go on with. The message is for the caller."""


class TowerView(NamedTuple):
    climb: ClimbSummary | None  # None if Upstairs is closed to this player
    attempt: Attempt | None  # their latest
    chips: int
    tries: dict[int, int]  # theirs this season, by floor
    records: dict[str, Meetings]  # theirs in matches, in all seasons, by host
    landings: dict[int, Landing]  # the other climbers, by floor
    in_lights: list[Conqueror]
    conquest: Conqueror | None  # their own


def tower(tx: Transaction, player: int) -> TowerView:
    """A read."""
    ledger.refuse_barred(tx, player)
    return TowerView(
        climb=progress.glance(tx, player),
        attempt=progress.latest_attempt(tx, player),
        chips=ledger.chips_in_hand(tx, player),
        tries=progress.tries(tx, player),
        records={host: rivalry.matches for host, rivalry in rivalries.of_player(tx, player).items()},
        landings=progress.landings(tx, player, _NAMES_ON_A_FLOOR),
        in_lights=progress.in_lights(tx),
        conquest=progress.conquest_of(tx, player),
    )


def start(tx: Transaction, player: int, shown: Floor) -> KnockoutTableView:
    """Pay the buy-in, but only for the floor and the sums that the caller was shown."""
    ledger.refuse_barred(tx, player)
    climb = progress.glance(tx, player)
    if climb is None:
        raise NoMatch("Upstairs is closed.")
    if climb.is_open:
        raise NoMatch("You have begun a match in another call, so you paid nothing more.")
    if climb.is_spent:
        raise NoMatch("You have had today's match.")
    if climb.floor != shown:
        raise NoMatch("The floor or its price has changed, so you paid nothing.")
    if climb.chips_short:
        raise NoMatch(f"You are {counted(climb.chips_short, 'chip')} short of the buy-in.")
    attempts.begin(tx, player, climb.floor)
    return nudge(tx, player)


def bet(tx: Transaction, player: int, stamp: Stamp, amount: int, secret: bool = False) -> KnockoutTableView:
    table = _stamped_table(tx, player, stamp)
    if stale := table.stale_view(player, stamp, is_bet=True):
        return table.match_view(stale)
    table.place_bet(CLIMBER, KnockoutBet(amount, secret))
    table.advance()
    return table.match_view()


def move(tx: Transaction, player: int, stamp: Stamp, choice: Move) -> KnockoutTableView:
    table = _stamped_table(tx, player, stamp)
    return table.match_view(table.answer_move(player, stamp, choice))


def nudge(tx: Transaction, player: int) -> KnockoutTableView:
    """The match as it stands. It is how a caller comes back to one."""
    return _own_table(tx, player).match_view()


def look(tx: Transaction, player: int) -> None:
    """Nobody else changes a match, so its screen never follows it."""


def called_off_words(attempt: Attempt) -> str:
    return f"Your match with {attempt.floor.host.name} was called off, and its buy-in went back."


def _stamped_table(tx: Transaction, player: int, stamp: Stamp) -> MatchTable:
    """A key that was meant for one match does nothing in the next."""
    table = _own_table(tx, player)
    if table.id != stamp.table:
        raise NoMatch(_OVER)
    return table


def _own_table(tx: Transaction, player: int) -> MatchTable:
    ledger.refuse_barred(tx, player)
    attempt = progress.latest_attempt(tx, player)
    if attempt and attempt.outcome is Outcome.CALLED_OFF:
        raise NoMatch(called_off_words(attempt))
    if attempt is None or not attempt.is_at_table:
        raise NoMatch(_OVER)
    if not tx.value("SELECT 1 FROM tables WHERE owner_id = ? AND game = ?", player, MatchTable.game):
        MatchTable.insert(tx, MatchTable.game, player, attempt.floor.room, Rules())
    (table,) = MatchTable.find(tx, "owner_id = ?", player)
    table.advance()
    return table
