"""How far each player has climbed. These are reads, and load no table, so the lobby and the paper can afford them."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from door.call import GUEST_REALM
from door.games.upstairs.floors import TOP, Floor, floor_at
from door.players import days, ledger
from door.players.names import Name, name_of
from door.players.rankings import calendar
from door.store.faults import whole_number
from door.store.transaction import Transaction

THIS_SEASON = "(SELECT max(id) FROM seasons)"
_WON = f"won_at IS NOT NULL AND floor BETWEEN 1 AND {TOP}"
_NOT_BANNED = "CROSS JOIN players ON players.id = player_id WHERE NOT banned"


class Outcome(StrEnum):
    """The values are stored, so they never change."""

    OPEN = "open"
    WON = "won"
    LOST = "lost"
    CALLED_OFF = "called off"  # and the buy-in went back


class Attempt(NamedTuple):
    """A player's latest match."""

    floor: Floor  # with the buy-in that was paid, and the purse that was promised
    day: int  # the id of the day that it began on
    outcome: Outcome
    is_seen: bool  # they have been told how it ended

    @property
    def is_at_table(self) -> bool:
        """It is still being played, or its last hand has yet to be seen."""
        return self.outcome is not Outcome.CALLED_OFF and not self.is_seen


class ClimbSummary(NamedTuple):
    floor: Floor  # of the open match, or else of the next; it has the host and the buy-in
    floors_won: int  # with all nine, the next match is a rematch
    is_spent: bool  # today's attempt
    is_open: bool  # there is a match to go back to
    chips_short: int  # of the buy-in

    @property
    def can_start(self) -> bool:
        return not (self.is_open or self.is_spent or self.chips_short)


class FloorWon(NamedTuple):
    at: float
    player: int
    name: Name
    floor: Floor
    tries: int


class Conqueror(NamedTuple):
    """One who has beaten the owner."""

    season: int
    started: date  # the season did
    player: int
    name: Name
    at: float  # of the first win that season
    tries: int  # the matches that all nine floors took
    wins: int  # against the owner that season, with the rematches


class Landing(NamedTuple):
    """The climbers who have a floor as their next."""

    names: list[Name]  # of the latest to get there
    climbers: int


def glance(tx: Transaction, player: int) -> ClimbSummary | None:
    """None if Upstairs is closed to them. A match that was open when the sysop closed it may still be finished."""
    attempt = latest_attempt(tx, player)
    won = floors_won(tx, player)
    is_spent = attempt is not None and attempt.day >= days.today_id(tx)
    if attempt and attempt.is_at_table:
        return ClimbSummary(attempt.floor, won, is_spent, is_open=True, chips_short=0)
    if not tx.settings.has_upstairs or tx.value("SELECT realm = ? FROM players WHERE id = ?", GUEST_REALM, player):
        return None
    floor = floor_at(min(won + 1, TOP), tx.settings)
    short = max(floor.buy_in - ledger.chips_in_hand(tx, player), 0)
    return ClimbSummary(floor, won, is_spent, is_open=False, chips_short=short)


def latest_attempt(tx: Transaction, player: int) -> Attempt | None:
    """One that is damaged counts as none, and the next takes its place."""
    figures = ", ".join(map(whole_number, ("floor", "buy_in", "purse", "day_id", "is_seen")))
    row = tx.row(
        f"SELECT {figures}, outcome FROM matches WHERE player_id = ? AND outcome IN (?,?,?,?)",
        player,
        *map(str, Outcome),
    )
    if row is None or not 1 <= row[0] <= TOP:
        return None
    number, buy_in, purse, day, is_seen, outcome = row
    floor = floor_at(number, tx.settings)._replace(buy_in=buy_in, purse=purse)
    return Attempt(floor, day, Outcome(outcome), bool(is_seen))


def floors_won(tx: Transaction, player: int) -> int:
    """This season."""
    return int(tx.value(f"SELECT max(floor) FROM floors WHERE player_id = ? AND {_WON}", player) or 0)


def tries(tx: Transaction, player: int) -> dict[int, int]:
    """The matches begun this season, by floor, without the rematches."""
    return dict(tx.rows(f"SELECT floor, {whole_number('tries')} FROM floors WHERE player_id = ?", player))


def climbed_since(tx: Transaction, moment: float, most: int = 20) -> list[FloorWon]:
    """The highest floor first."""
    rows = tx.rows(
        f"SELECT CAST(won_at AS REAL), player_id, CAST(floor AS INTEGER), {whole_number('tries')} FROM floors"
        f" {_NOT_BANNED} AND {_WON} AND won_at >= ? ORDER BY floor DESC, won_at LIMIT ?",
        moment,
        most,
    )
    return [
        FloorWon(at, player, name_of(tx, player), floor_at(floor, tx.settings), count)
        for at, player, floor, count in rows
    ]


def landings(tx: Transaction, but: int, most_names: int) -> dict[int, Landing]:
    """By floor, for all who have begun the climb and not finished it, but for one player."""
    waiting: dict[int, list[int]] = {}
    for player, won in tx.rows(
        f"SELECT player_id, max(iif({_WON}, floor, 0)) FROM floors {_NOT_BANNED} AND player_id != ?"
        " GROUP BY player_id ORDER BY max(won_at) DESC",
        but,
    ):
        if won < TOP:
            waiting.setdefault(won + 1, []).append(player)
    return {
        floor: Landing([name_of(tx, player) for player in players[:most_names]], len(players))
        for floor, players in waiting.items()
    }


def in_lights(tx: Transaction, most: int = 20) -> list[Conqueror]:
    """Those who have beaten the owner this season, in the order that they did."""
    return _conquerors(tx, f"season_id = {THIS_SEASON}", most)


def conquerors(tx: Transaction, most: int) -> list[Conqueror]:
    """For the hall of fame: the latest season first, and within a season in the order that they won."""
    return _conquerors(tx, "1", most)


def conquest_of(tx: Transaction, player: int) -> Conqueror | None:
    """This season's."""
    return next(iter(_conquerors(tx, f"season_id = {THIS_SEASON} AND player_id = ?", 1, player)), None)


def _conquerors(tx: Transaction, which: str, most: int, *values: object) -> list[Conqueror]:
    rows = tx.rows(
        "SELECT season_id, started, player_id, CAST(at AS REAL),"
        f" {whole_number('tries')}, {whole_number('conquests.wins')}"
        f" FROM conquests CROSS JOIN seasons ON seasons.id = season_id {_NOT_BANNED} AND {which}"
        " ORDER BY season_id DESC, at, conquests.rowid LIMIT ?",
        *values,
        most,
    )
    return [
        Conqueror(season, calendar.start_date(tx, started), player, name_of(tx, player), *figures)
        for season, started, player, *figures in rows
    ]
