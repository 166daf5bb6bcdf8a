"""The season's ranking, and a player's own record. Stakes in play count towards a rank."""

from typing import NamedTuple

from door.players.names import Name, name_of
from door.store.transaction import Transaction

# SQLite uses the partial indexes of store/formats/format1.py only if these are spelled as they are there.
_LISTED = "realm != 'guest' AND NOT banned"
_RANKED = f"{_LISTED} AND season_rounds > 0"
_BY_WORTH = "ORDER BY chips + staked DESC, id LIMIT ?"
RANKS_SHOWN = 100
# Everyone who has played this season, with their rank if they have one, and how many have.
ALL_WHO_PLAYED = f"""
    SELECT id, chips + staked AS worth, sum({_LISTED}) OVER () AS ranked,
        iif({_LISTED}, row_number() OVER (PARTITION BY {_LISTED} ORDER BY chips + staked DESC, id), NULL) AS rank
    FROM players WHERE season_rounds > 0
"""


class Standing(NamedTuple):
    player: int
    name: Name
    chips: int
    in_play: int
    rounds: int
    lifetime_rounds: int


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


def top(tx: Transaction, most: int) -> list[tuple[int, int]]:
    """Player and worth, of those who have played this season."""
    return tx.rows(f"SELECT id, chips + staked FROM players WHERE {_RANKED} {_BY_WORTH}", most)


def leaders(tx: Transaction, most: int, *, even_unplayed: bool = False) -> list[Standing]:
    rows = tx.rows(
        "SELECT id, chips + 0, staked + 0, season_rounds + 0, rounds + 0 FROM players"  # a damaged value counts as 0
        f" WHERE {_LISTED if even_unplayed else _RANKED} {_BY_WORTH}",
        most,
    )
    return [Standing(row[0], name_of(tx, row[0]), *row[1:]) for row in rows]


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
    return PlayerRecord._make((rank, *row, bankroll))
