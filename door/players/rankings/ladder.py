"""The callers' points, which decide the season. Only the day's ration earns any: ranked knockouts and the daily shoe.

`ladder_days` has each day's points, and `ladder` the total of each player's best days. A day is a date's ordinal.
"""

from collections.abc import Iterable
from typing import NamedTuple

from door.call import GUEST_REALM
from door.players import days, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.names import Name, name_of
from door.players.rankings import calendar, interbbs
from door.players.rankings.leagues import LEAGUES, League, league_at, thresholds
from door.store.faults import whole_number
from door.store.transaction import Transaction

RANKS_SHOWN = 100
_PROMOTIONS = (Deed.SILVER_LEAGUE, Deed.GOLD_LEAGUE, Deed.DIAMOND_LEAGUE)
_FIGURES = ", ".join(map(whole_number, ("points", "played", "ladder.wins", "least_league")))
_DAYS_POINTS = f"{whole_number('knockouts')} + {whole_number('shoe')}"
# The points that an upgrade carried over were never begun, and are this season's whatever their day.
_IS_NEXT_SEASONS = "(typeof(day) = 'integer' AND day > :last AND began)"
_TOTAL = (
    f"(SELECT ifnull(sum(earned), 0) FROM (SELECT {_DAYS_POINTS} AS earned FROM ladder_days"
    f" WHERE player_id = ladder.player_id AND day >= :first AND NOT {_IS_NEXT_SEASONS} ORDER BY 1 DESC LIMIT :best))"
)
# The order is that of the index. A row whose points are damaged has no rank until its next points mend it.
_RANKED = (
    "ladder CROSS JOIN players ON players.id = player_id WHERE points BETWEEN 0 AND 1e9 AND NOT banned"
    " ORDER BY points DESC, ladder.wins DESC, turn LIMIT ?"
)


class Rung(NamedTuple):
    """A season so far."""

    league: League = LEAGUES[0]
    points: int = 0
    played: int = 0  # ranked knockouts
    wins: int = 0
    to_next_league: int | None = None  # in points. None in the top league

    @classmethod
    def at(cls, needed: tuple[int, ...], points: int, played: int, wins: int, least_league: int = 0) -> "Rung":
        number = max(league_at(points, needed).number, min(least_league, len(LEAGUES) - 1))
        short = next((least - points for least in needed[number + 1 :]), None)
        return cls(LEAGUES[number], points, played, wins, short)

    @property
    def next_league(self) -> League:
        return LEAGUES[self.league.number + 1]


class Climber(NamedTuple):
    player: int
    name: Name
    rung: Rung


def ranking(tx: Transaction, most: int = RANKS_SHOWN) -> list[tuple[int, int]]:
    """Player and points. Level points go to whoever has more wins, and then to whoever got there first."""
    return tx.rows(f"SELECT player_id, CAST(points AS INTEGER) FROM {_RANKED}", most)


def climbers(tx: Transaction, most: int) -> list[Climber]:
    needed = thresholds(tx)
    rows = tx.rows(f"SELECT player_id, {_FIGURES} FROM {_RANKED}", most)
    return [Climber(player, name_of(tx, player), Rung.at(needed, *figures)) for player, *figures in rows]


def rung_of(tx: Transaction, player: int) -> Rung:
    figures = tx.row(f"SELECT {_FIGURES} FROM ladder WHERE player_id = ?", player) or (0, 0, 0)
    return Rung.at(thresholds(tx), *figures)


def points_by_day(tx: Transaction, player: int) -> dict[int, int]:
    """Of the days that may count."""
    found = f"SELECT day, {_DAYS_POINTS} FROM ladder_days WHERE player_id = ? AND day >= ?"
    return dict(tx.rows(found, player, calendar.counted_days(tx).first))


def is_member(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM players WHERE id = ? AND realm != ?", player, GUEST_REALM))


def entries_left(tx: Transaction, player: int) -> int:
    """Today's ranked entries. A guest has none."""
    if not is_member(tx, player):
        return 0
    return max(tx.settings.knockout.entries_a_day - _spent_today(tx, player), 0)


def spend_entry(tx: Transaction, player: int) -> bool:
    """Says whether there was one to spend."""
    if not entries_left(tx, player):
        return False
    _note_spent(tx, player, _spent_today(tx, player) + 1)
    begin_today(tx, player)
    return True


def begin_today(tx: Transaction, player: int) -> None:
    """With the first card or entry of a ration."""
    _begin_day(tx, player, days.today_date(tx).toordinal())


def enter_knockout(tx: Transaction, player: int, day: int, points: int, has_won: bool) -> None:
    """`day` is that of its entry, so that nobody can save knockouts up for one great day."""
    _begin_day(tx, player, day)
    add = f"UPDATE ladder_days SET knockouts = {whole_number('knockouts')} + ? WHERE player_id = ? AND day = ?"
    tx.run(add, points, player, day)
    _add_up(tx, player, 1, int(has_won))
    interbbs.enter_knockout(tx, player, day, points)


def enter_shoe(tx: Transaction, player: int, day: int, points: int) -> None:
    """It may be entered again, as more of its moves are marked. A day of a season that has ended is left out."""
    if tx.run("UPDATE ladder_days SET shoe = ? WHERE player_id = ? AND day = ?", points, player, day).rowcount:
        _add_up(tx, player)
    interbbs.enter_shoe(tx, player, day, points)


def recount(tx: Transaction, players: Iterable[int] | None = None) -> None:
    """Everyone's totals, unless some are named."""
    counted = {**calendar.counted_days(tx)._asdict(), "last": calendar.last_counted_day(tx)}
    if players is None:
        tx.run(f"UPDATE ladder SET least_league = 0 WHERE least_league AND points > {_TOTAL}", **counted)
        tx.run(f"UPDATE ladder SET points = {_TOTAL}", **counted)
        has_days = "EXISTS (SELECT 1 FROM ladder_days WHERE player_id = ladder.player_id)"
        tx.run(f"DELETE FROM ladder WHERE NOT {has_days}")
    for player in players or ():
        tx.run(f"UPDATE ladder SET points = {_TOTAL} WHERE player_id = :player", player=player, **counted)


def move_day(tx: Transaction, day: int, onto: int) -> None:
    """For a day that a wrong clock opened. The better part of each ration stands."""
    moved = tx.column("SELECT player_id FROM ladder_days WHERE day = ?", day)
    tx.run(
        "INSERT INTO ladder_days SELECT player_id, ?, began, knockouts, shoe FROM ladder_days WHERE day = ?"
        " ON CONFLICT (player_id, day) DO UPDATE"
        " SET knockouts = max(knockouts, excluded.knockouts), shoe = max(shoe, excluded.shoe)",
        onto,
        day,
    )
    tx.run("DELETE FROM ladder_days WHERE day = ?", day)
    tx.run("UPDATE knockout_seats SET day = ? WHERE day = ?", onto, day)
    recount(tx, moved)
    interbbs.move_day(tx, day, onto)


def clear(tx: Transaction) -> None:
    """As a season ends. Any days that were played after its last are kept, for `open_season`."""
    tx.run("DELETE FROM ladder")
    tx.run(f"DELETE FROM ladder_days WHERE NOT {_IS_NEXT_SEASONS}", last=calendar.last_counted_day(tx))


def open_season(tx: Transaction) -> None:
    for player in tx.column("SELECT player_id FROM ladder_days GROUP BY player_id ORDER BY min(began)"):
        _add_up(tx, player)


def merge_entries(tx: Transaction, player: int, into: int) -> None:
    """Those spent today add up."""
    if spent := _spent_today(tx, player):
        _note_spent(tx, into, spent + _spent_today(tx, into))


def later_rations(tx: Transaction, player: int, other: int) -> dict[int, int]:
    """For each day on which both of them began a ration, whose was the later."""
    return dict(
        tx.rows(
            "SELECT day, iif(one.began < other.began, other.player_id, one.player_id)"
            " FROM ladder_days AS one JOIN ladder_days AS other USING (day)"
            " WHERE one.player_id = ? AND other.player_id = ?",
            player,
            other,
        )
    )


def merge_days(tx: Transaction, player: int, into: int) -> None:
    """Of two rations on one day, that which was begun first counts. So a second account is no second try.

    The points that an upgrade carried over were never begun, and of those the higher stand.
    """
    tx.run(
        "INSERT INTO ladder_days SELECT ?, day, began, knockouts, shoe FROM ladder_days WHERE player_id = ?"
        " ON CONFLICT (player_id, day) DO UPDATE SET (began, knockouts, shoe) ="
        " (excluded.began, excluded.knockouts, excluded.shoe)"
        " WHERE (excluded.began, knockouts) < (began, excluded.knockouts)",
        into,
        player,
    )


def merge_totals(tx: Transaction, player: int, into: int) -> None:
    """After `merge_days`."""
    if theirs := tx.row(f"SELECT {_FIGURES} FROM ladder WHERE player_id = ?", player):
        _, played, wins, least_league = theirs
        _add_up(tx, into, played, wins)
        tx.run("UPDATE ladder SET least_league = max(least_league, ?) WHERE player_id = ?", least_league, into)


def check_figures(points: int, played: int, wins: int) -> None:
    """Raises ValueError or TypeError unless placings could have led to them."""
    if not (0 <= wins <= played <= 1e9 and 0 <= points <= 1e9):
        raise ValueError("no placings give these figures")


def _spent_today(tx: Transaction, player: int) -> int:
    spent = f"SELECT {whole_number('spent')} FROM ladder_entries WHERE player_id = ? AND day_id = ?"
    return tx.value(spent, player, days.today_id(tx)) or 0


def _note_spent(tx: Transaction, player: int, spent: int) -> None:
    tx.run("INSERT OR REPLACE INTO ladder_entries VALUES (?,?,?)", player, days.today_id(tx), spent)


def _begin_day(tx: Transaction, player: int, day: int) -> None:
    tx.run("INSERT OR IGNORE INTO ladder_days (player_id, day, began) VALUES (?,?,?)", player, day, tx.now)
    interbbs.begin_day(tx, player, day)


def _add_up(tx: Transaction, player: int, played: int = 0, wins: int = 0) -> None:
    """Bring the player's total up to date with their days, and honour any promotion."""
    before = rung_of(tx, player)
    played += before.played
    tx.run(
        "INSERT INTO ladder (player_id, points, played, wins, turn) VALUES (?1, 0, ?2, ?3, ?4)"
        " ON CONFLICT (player_id) DO UPDATE SET played = ?2, wins = ?3",
        player,
        played,
        min(before.wins + wins, played),
        _next_turn(tx),
    )
    recount(tx, [player])
    after = rung_of(tx, player)
    if after.points != before.points:
        tx.run("UPDATE ladder SET turn = ? WHERE player_id = ?", _next_turn(tx), player)
    if promotions := _PROMOTIONS[before.league.number : after.league.number]:
        tallies.count(tx, player, promotions)
        news.report(tx, player, f"league {after.league.number}", f"climbs to the {after.league.name} league.")


def _next_turn(tx: Transaction) -> int:
    return int(tx.value("SELECT turn + 1 FROM ladder WHERE turn < 1e9 ORDER BY turn DESC LIMIT 1") or 1)
