"""What each regular remembers of each player: their rounds at the shared tables, and their contests.

Whoever wins more for each chip that they bet is ahead in a round, so the size of a bet decides nothing.
"""

from enum import StrEnum
from typing import NamedTuple

from door.engine import Seat
from door.store.faults import whole_number
from door.store.transaction import Transaction

_ADD_ROUNDS = (
    "ON CONFLICT (player_id, regular) DO UPDATE SET rounds = rounds + excluded.rounds,"
    " player_ahead = player_ahead + excluded.player_ahead, regular_ahead = regular_ahead + excluded.regular_ahead"
)
_ADD_MEETINGS = (
    "ON CONFLICT (player_id, regular, game) DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost,"
    " tied = tied + excluded.tied, last_lead = iif(excluded.at >= at, excluded.last_lead, last_lead),"
    " at = max(at, excluded.at)"
)


class Game(StrEnum):
    """The values are stored, and name the fields of a `Rivalry`."""

    KNOCKOUT = "knockouts"
    DUEL = "duels"
    MATCH = "matches"


class Meetings(NamedTuple):
    """From the player's side."""

    won: int = 0
    lost: int = 0
    tied: int = 0

    @property
    def met(self) -> int:
        return self.won + self.lost + self.tied


class LastMeeting(NamedTuple):
    game: Game
    lead: int  # above 0 if the player won it, and below if they lost


class Rivalry(NamedTuple):
    rounds: int = 0  # played together
    player_ahead: int = 0  # in so many of them
    regular_ahead: int = 0
    knockouts: Meetings = Meetings()
    duels: Meetings = Meetings()
    matches: Meetings = Meetings()
    last: LastMeeting | None = None


def enter_round(tx: Transaction, player: int, players_seat: Seat, regular: str, regulars_seat: Seat) -> None:
    lead = players_seat.net * regulars_seat.bet - regulars_seat.net * players_seat.bet
    tx.run(f"INSERT INTO rivalries VALUES (?,?,1,?,?) {_ADD_ROUNDS}", player, regular, lead > 0, lead < 0)


def enter_meeting(tx: Transaction, player: int, regular: str, game: Game, lead: int) -> None:
    """`lead` is above 0 if the player won, and below if they lost."""
    result = lead > 0, lead < 0, lead == 0
    add = f"INSERT INTO meetings VALUES (?,?,?,?,?,?,?,?) {_ADD_MEETINGS}"
    tx.run(add, player, regular, str(game), *result, lead, tx.now)


def of_player(tx: Transaction, player: int) -> dict[str, Rivalry]:
    """By the regular's key."""
    rounds = ", ".join(map(whole_number, ("rounds", "player_ahead", "regular_ahead")))
    rows = tx.rows(f"SELECT CAST(regular AS TEXT), {rounds} FROM rivalries WHERE player_id = ?", player)
    found = {regular: Rivalry(*counts) for regular, *counts in rows}
    results = ", ".join(map(whole_number, Meetings._fields))
    for regular, game, lead, *counts in tx.rows(
        f"SELECT CAST(regular AS TEXT), game, CAST(last_lead AS INTEGER), {results} FROM meetings"
        " WHERE player_id = ? AND game IN (?,?,?) ORDER BY at",
        player,
        *map(str, Game),
    ):
        changes = {game: Meetings(*counts), "last": LastMeeting(Game(game), lead)}
        found[regular] = found.get(regular, Rivalry())._replace(**changes)  # type: ignore[arg-type]
    return found


def merge_rounds(tx: Transaction, player: int, into: int) -> None:
    theirs = "SELECT ?, regular, rounds, player_ahead, regular_ahead FROM rivalries WHERE player_id = ?"
    tx.run(f"INSERT INTO rivalries {theirs} {_ADD_ROUNDS}", into, player)


def merge_meetings(tx: Transaction, player: int, into: int) -> None:
    theirs = "SELECT ?, regular, game, won, lost, tied, last_lead, at FROM meetings WHERE player_id = ?"
    tx.run(f"INSERT INTO meetings {theirs} {_ADD_MEETINGS}", into, player)
