"""The rich list, and a player's own record. Stakes in play count towards a rank."""

from typing import NamedTuple

from door.players.names import Name, name_of
from door.players.rankings import calendar
from door.store.transaction import Transaction

# SQLite uses the partial indexes of store/formats/ only if these are spelled as they are there.
_LISTED = "realm != 'guest' AND NOT banned"
_RANKED = f"{_LISTED} AND season_rounds > 0"
_BY_WORTH = "ORDER BY chips + staked DESC, id LIMIT ?"
RANKS_SHOWN = 100
_INDEXED_ROUNDS = 25  # `players_qualified` holds those who have played this many
# Everyone who has played this season, with their rank if they have one, and how many have.
_HAS_RANK = f"({_LISTED} AND season_rounds >= :needed)"
ALL_WHO_PLAYED = f"""
    SELECT id, chips + staked AS worth, season_rounds, sum({_HAS_RANK}) OVER () AS ranked,
        iif({_HAS_RANK}, row_number() OVER (PARTITION BY {_HAS_RANK} ORDER BY chips + staked DESC, id), NULL) AS rank
    FROM players WHERE season_rounds > 0 OR id IN (SELECT player_id FROM ladder)
"""


class Standing(NamedTuple):
    player: int
    name: Name
    chips: int
    in_play: int
    rounds: int
    lifetime_rounds: int
    qualified: bool


class PlayerRecord(NamedTuple):
    rank: int | None  # None if unranked, or below RANKS_SHOWN
    worth: int
    season_rounds: int
    rounds: int
    wins: int
    blackjacks: int
    net: int
    best_win: int
    best_streak: int
    peak: int
    bankroll: list[int]  # around each of the latest rounds
    rounds_to_qualify: int


class RichList(NamedTuple):
    season: calendar.Season
    contenders: list[Standing]
    rounds_needed: int


def rich_list(tx: Transaction, most: int) -> RichList:
    return RichList(calendar.current(tx), contenders(tx, most), rounds_needed(tx))


def rounds_needed(tx: Transaction) -> int:
    """To qualify for a rank."""
    return max(tx.settings.season_min_rounds, 1)


def rounds_to_qualify(tx: Transaction, player: int) -> int:
    """How many more this player needs. It is 0 for a guest, whom no number would rank."""
    played = tx.value(f"SELECT CAST(season_rounds AS INTEGER) FROM players WHERE id = ? AND {_LISTED}", player)
    if played is None:
        return 0
    return max(rounds_needed(tx) - int(played), 0)


def top(tx: Transaction, most: int) -> list[tuple[int, int]]:
    """Player and worth, of those who have qualified."""
    return tx.rows(f"SELECT id, chips + staked FROM {_qualified(tx)} {_BY_WORTH}", most)


def leaders(tx: Transaction, most: int, *, even_unplayed: bool = False) -> list[Standing]:
    """By worth alone, whether or not they have qualified."""
    return _standings(tx, f"players WHERE {_LISTED if even_unplayed else _RANKED}", most)


def contenders(tx: Transaction, most: int) -> list[Standing]:
    """Those who have qualified, in rank order, and then the others who have played."""
    qualified = _standings(tx, _qualified(tx), most)
    others = f"players WHERE {_RANKED} AND season_rounds < {rounds_needed(tx)}"
    return qualified + _standings(tx, others, most - len(qualified))


def record_of(tx: Transaction, player: int, graph_points: int) -> PlayerRecord:
    row = tx.row(
        "SELECT chips + staked, season_rounds, rounds, wins, blackjacks, net, best_win, best_streak, peak"
        " FROM players WHERE id = ?",
        player,
    )
    rank = next((at for at, (other, _) in enumerate(top(tx, RANKS_SHOWN), 1) if other == player), None)
    latest = tx.rows(
        "SELECT worth, net FROM rounds WHERE player_id = ? ORDER BY id DESC LIMIT ?", player, graph_points - 1
    )[::-1]
    bankroll = [worth - net for worth, net in latest[:1]] + [worth for worth, _ in latest]
    return PlayerRecord._make((rank, *row, bankroll, rounds_to_qualify(tx, player)))


def _qualified(tx: Transaction) -> str:
    """Every round asks who leads, so the search must not wade through thousands who have played only a few."""
    needed = rounds_needed(tx)
    indexed = f"{_LISTED} AND season_rounds >= {_INDEXED_ROUNDS}" if needed >= _INDEXED_ROUNDS else _RANKED
    return f"players WHERE {indexed} AND season_rounds >= {needed}"


def _standings(tx: Transaction, source: str, most: int) -> list[Standing]:
    rows = tx.rows(  # a damaged value counts as 0
        f"SELECT id, chips + 0, staked + 0, season_rounds + 0, rounds + 0 FROM {source} {_BY_WORTH}", most
    )
    needed = rounds_needed(tx)
    return [
        Standing(player, name_of(tx, player), chips, staked, rounds, lifetime, rounds >= needed)
        for player, chips, staked, rounds, lifetime in rows
    ]
