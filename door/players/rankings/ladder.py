"""The knockout's ladder: leagues, each day's ranked entries, and the season's points."""

from typing import NamedTuple

from door.call import GUEST_REALM
from door.engine.words import counted
from door.players import days, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.names import Name, name_of
from door.store.faults import whole_number
from door.store.transaction import Transaction


class League(NamedTuple):
    number: int
    name: str
    strengths: tuple[int, ...]  # of the four regulars met there: 0 is a novice, 1 seasoned and 2 an expert
    points: tuple[int, ...]  # for each place
    from_points: int


LEAGUES = (
    League(0, "Bronze", (0, 0, 0, 1), (10, 6, 4, 2, 1), 0),
    League(1, "Silver", (0, 1, 1, 1), (15, 9, 6, 3, 2), 40),
    League(2, "Gold", (1, 1, 2, 2), (22, 13, 8, 5, 3), 140),
    League(3, "Diamond", (2, 2, 2, 2), (32, 19, 12, 7, 4), 340),
)
RANKS_SHOWN = 100
_PROMOTIONS = (Deed.SILVER_LEAGUE, Deed.GOLD_LEAGUE, Deed.DIAMOND_LEAGUE)
_FIGURES = ", ".join(map(whole_number, ("points", "played", "ladder.wins")))
# The order is that of the index. A row whose points are damaged has no rank until its next placing mends it.
_RANKED = (
    "ladder CROSS JOIN players ON players.id = player_id WHERE points BETWEEN 0 AND 1e9 AND NOT banned"
    " ORDER BY points DESC, ladder.wins DESC, turn LIMIT ?"
)


class LadderPlace(NamedTuple):
    league: League = LEAGUES[0]
    points: int = 0
    rank: int | None = None  # None if unranked, or below RANKS_SHOWN
    played: int = 0
    wins: int = 0

    @property
    def to_next_league(self) -> int | None:
        """In points. None in the top league."""
        return next((league.from_points - self.points for league in LEAGUES[self.league.number + 1 :]), None)


class LadderPlayer(NamedTuple):
    player: int
    name: Name
    rung: LadderPlace


class Ladder(NamedTuple):
    season: int
    climbers: list[LadderPlayer]
    own: LadderPlace | None  # None for a guest, and in a bulletin


def league_at(points: int) -> League:
    return LEAGUES[sum(points >= league.from_points for league in LEAGUES[1:])]


def ranking(tx: Transaction, most: int = RANKS_SHOWN) -> list[int]:
    """Level points go to whoever has more wins, and then to whoever got there first."""
    return tx.column(f"SELECT player_id FROM {_RANKED}", most)


def climbers(tx: Transaction, most: int) -> list[LadderPlayer]:
    rows = tx.rows(f"SELECT player_id, {_FIGURES} FROM {_RANKED}", most)
    return [
        LadderPlayer(player, name_of(tx, player), LadderPlace(league_at(points), points, rank, played, wins))
        for rank, (player, points, played, wins) in enumerate(rows, 1)
    ]


def survey(tx: Transaction, most: int, player: int | None = None) -> Ladder:
    own = standing(tx, player) if player and _is_member(tx, player) else None
    return Ladder(tx.value("SELECT max(id) FROM seasons"), climbers(tx, most), own)


def standing(tx: Transaction, player: int) -> LadderPlace:
    if (row := tx.row(f"SELECT {_FIGURES} FROM ladder WHERE player_id = ?", player)) is None:
        return LadderPlace()
    points, played, wins = row
    rank = next((at for at, other in enumerate(ranking(tx), 1) if other == player), None)
    return LadderPlace(league_at(points), points, rank, played, wins)


def has_played(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM ladder WHERE player_id = ?", player))


def entries_left(tx: Transaction, player: int) -> int:
    """Today's ranked entries. A guest has none."""
    if not _is_member(tx, player):
        return 0
    return max(tx.settings.knockout.entries_a_day - _spent_today(tx, player), 0)


def spend_entry(tx: Transaction, player: int) -> bool:
    """Says whether there was one to spend."""
    if not entries_left(tx, player):
        return False
    _note_spent(tx, player, _spent_today(tx, player) + 1)
    return True


def enter_finish(tx: Transaction, player: int, place: int, league: int | None, *, callers: int) -> int:
    """A placing against that league's field, or in a friendly if it is None. Returns the points won.

    `callers` is how many of the seats were callers', counting this one.
    """
    tallies.count(tx, player, [Deed.KNOCKOUT])
    if place <= 3:
        tallies.count(tx, player, [Deed.KNOCKOUT_TOP_THREE])
    if league is None or not _is_member(tx, player):
        return 0
    field = LEAGUES[league]
    won = field.points[min(place, len(field.points)) - 1]
    if place <= 2:
        tallies.count(tx, player, [Deed.KNOCKOUT_FINAL])
    if place == 1:
        tallies.count(tx, player, [Deed.KNOCKOUT_WIN])
    before, after = _add(tx, player, won, 1, int(place == 1))
    _report(tx, player, before, after, field if place == 1 else None, callers - 1)
    return won


def close_season(tx: Transaction, season: int) -> None:
    """Honour the top rung, add each climber's finish to their ending of the season, and clear the ladder."""
    for rank, (player, points, _, wins) in enumerate(tx.rows(f"SELECT player_id, {_FIGURES} FROM {_RANKED}", -1), 1):
        tx.run(
            "UPDATE season_endings SET ladder_rank = ?, ladder_points = ? WHERE player_id = ? AND season_id = ?",
            rank,
            points,
            player,
            season,
        )
        if rank == 1:
            tx.run("INSERT OR REPLACE INTO ladder_champions VALUES (?,?,?,?)", season, player, points, wins)
            tallies.count(tx, player, [Deed.LADDER_TITLE])
            news.report(tx, player, f"ladder {season}", f"is season {season}'s knockout champion.")
    tx.run("DELETE FROM ladder")


def merge_entries(tx: Transaction, player: int, into: int) -> None:
    """Those spent today add up."""
    if spent := _spent_today(tx, player):
        _note_spent(tx, into, spent + _spent_today(tx, into))


def merge_points(tx: Transaction, player: int, into: int) -> None:
    if (theirs := standing(tx, player)).played:
        _add(tx, into, theirs.points, theirs.played, theirs.wins)


def check_figures(points: int, played: int, wins: int) -> None:
    """Raises ValueError or TypeError unless placings could have led to them."""
    if not (0 <= wins <= played <= 1e9 and 0 <= points <= 1e9):
        raise ValueError("no placings give these figures")


def _is_member(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM players WHERE id = ? AND realm != ?", player, GUEST_REALM))


def _spent_today(tx: Transaction, player: int) -> int:
    spent = f"SELECT {whole_number('spent')} FROM ladder_entries WHERE player_id = ? AND day_id = ?"
    return tx.value(spent, player, days.today_id(tx)) or 0


def _note_spent(tx: Transaction, player: int, spent: int) -> None:
    tx.run("INSERT OR REPLACE INTO ladder_entries VALUES (?,?,?)", player, days.today_id(tx), spent)


def _add(tx: Transaction, player: int, points: int, played: int, wins: int) -> tuple[LadderPlace, LadderPlace]:
    """Returns the player's rung before and after."""
    before = standing(tx, player)
    turn = tx.value("SELECT turn + 1 FROM ladder WHERE turn < 1e9 ORDER BY turn DESC LIMIT 1") or 1
    played += before.played
    tx.run(
        "INSERT OR REPLACE INTO ladder VALUES (?,?,?,?,?)",
        player,
        before.points + points,
        played,
        min(before.wins + wins, played),
        turn,
    )
    after = standing(tx, player)
    tallies.count(tx, player, _PROMOTIONS[before.league.number : after.league.number])
    return before, after


def _report(
    tx: Transaction, player: int, before: LadderPlace, after: LadderPlace, beaten: League | None, rivals: int
) -> None:
    """A placing makes at most one headline, and only a promotion makes a player's second in a day."""
    if after.league != before.league:
        news.report(
            tx, player, f"league {after.league.number}", f"climbs to the knockout's {after.league.name} league."
        )
        return
    kind = f"knockout {days.today_id(tx)}"
    if beaten and not tx.value("SELECT 1 FROM news WHERE player_id = ? AND kind = ?", player, kind):
        against = ""
        if rivals > 0:
            against = f" against {counted(rivals, 'other caller')}"
        news.report(tx, player, kind, f"wins a {beaten.name} knockout{against}.")
