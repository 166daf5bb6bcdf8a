"""The ranks of a career. A player's is stored as an index of RANKS, so a new one goes at the end."""

from typing import NamedTuple


class Rank(NamedTuple):
    """A rank needs all three figures. Skill is right play at the tables, which neither luck nor long hours can give.

    A rank is stored only once it is announced. To raise a figure, first store the ranks that the old one gave.
    """

    title: str
    skill: int
    daily_shoes: int
    badges: int
    portrait: str = ""  # the place in portraits.ans that it unlocks


RANKS = (
    Rank("Newcomer", 0, 0, 0),
    Rank("Apprentice", 15, 0, 2, "frog"),
    Rank("Contender", 90, 1, 5, "pirate"),
    Rank("Sharp", 250, 3, 8, "fox"),
    Rank("Shark", 550, 7, 11, "shark"),
    Rank("Ace", 1200, 15, 14, "jester"),
    Rank("Master", 2300, 30, 17, "bull"),
    Rank("Legend", 4000, 60, 20, "lion"),
)
PORTRAIT_RANKS = {rank.portrait: at for at, rank in enumerate(RANKS) if rank.portrait}

# SQL for the rank that a row of `players` has been given. A damaged one counts as none, until the next review.
RANK_HELD = (
    "ifnull((SELECT rank FROM careers WHERE player_id = players.id"
    f" AND typeof(rank) = 'integer' AND rank BETWEEN 0 AND {len(RANKS) - 1}), 0)"
)
