"""The rich list, and a player's own record. Stakes in play count towards a rank.

A rank needs a place on the ladder, or enough rounds for chips. A season that is won by chips needs the rounds.
"""

from typing import NamedTuple

from door.players.names import Name, name_of
from door.players.rankings import calendar
from door.store.transaction import Transaction

RANKS_SHOWN = 100
_LISTED = "realm != 'guest' AND NOT banned"
_BY_WORTH = "ORDER BY chips + staked DESC, id LIMIT ?"
_ON_THE_LADDER = "id IN (SELECT player_id FROM ladder)"
_HAS_PLAYED = f"(season_rounds > 0 OR {_ON_THE_LADDER})"
_IS_WON_BY_CHIPS = "(SELECT is_won_by_chips FROM seasons ORDER BY id DESC LIMIT 1)"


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
    does_ladder_qualify: bool  # a place on it does instead of the rounds, unless the chips win a title

    @property
    def has_unqualified(self) -> bool:
        return not all(one.qualified for one in self.contenders)


def rich_list(tx: Transaction, most: int) -> RichList:
    is_won_by_chips = tx.value(f"SELECT {_IS_WON_BY_CHIPS}")
    return RichList(calendar.current(tx), contenders(tx, most), rounds_needed(tx), not is_won_by_chips)


def rounds_needed(tx: Transaction) -> int:
    """To qualify for a rank."""
    return max(tx.settings.season_min_rounds, 1)


def rounds_to_qualify(tx: Transaction, player: int) -> int:
    """How many more this player needs. It is 0 for a guest, whom no number would rank."""
    unranked = f"{_LISTED} AND NOT {_has_rank(rounds_needed(tx))}"
    played = tx.value(f"SELECT CAST(season_rounds AS INTEGER) FROM players WHERE id = ? AND {unranked}", player)
    if played is None:
        return 0
    return max(rounds_needed(tx) - int(played), 0)


def top(tx: Transaction, most: int) -> list[tuple[int, int]]:
    """Player and worth, of those who have qualified."""
    return tx.rows(f"SELECT id, chips + staked FROM players WHERE {_has_rank(rounds_needed(tx))} {_BY_WORTH}", most)


def leaders(tx: Transaction, most: int) -> list[Standing]:
    """Everyone, by worth alone. Here only their rounds make them `qualified`."""
    return _standings(tx, _LISTED, most)


def contenders(tx: Transaction, most: int) -> list[Standing]:
    """Those who have qualified, in rank order, and then the others who have played."""
    has_rank = _has_rank(rounds_needed(tx))
    qualified = [one._replace(qualified=True) for one in _standings(tx, has_rank, most)]
    return qualified + _standings(tx, f"{_LISTED} AND {_HAS_PLAYED} AND NOT {has_rank}", most - len(qualified))


def all_who_played(min_rounds: int) -> str:
    """SQL for each one's `id`, `worth`, `season_rounds` and `rank`, if they have one, and how many are `ranked`."""
    has_rank = _has_rank(max(min_rounds, 1))
    in_order = f"row_number() OVER (PARTITION BY {has_rank} ORDER BY chips + staked DESC, id)"
    return (
        f"SELECT id, chips + staked AS worth, season_rounds, sum({has_rank}) OVER () AS ranked,"
        f" iif({has_rank}, {in_order}, NULL) AS rank FROM players WHERE {_HAS_PLAYED}"
    )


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


def _has_rank(needed: int) -> str:
    return f"({_LISTED} AND (season_rounds >= {needed} OR NOT {_IS_WON_BY_CHIPS} AND {_ON_THE_LADDER}))"


def _standings(tx: Transaction, condition: str, most: int) -> list[Standing]:
    figures = "chips + 0, staked + 0, season_rounds + 0, rounds + 0"  # a damaged value counts as 0
    rows = tx.rows(f"SELECT id, {figures} FROM players WHERE {condition} {_BY_WORTH}", most)
    needed = rounds_needed(tx)
    return [
        Standing(player, name_of(tx, player), chips, staked, rounds, lifetime, rounds >= needed)
        for player, chips, staked, rounds, lifetime in rows
    ]
