"""The ranks of a career. A player's is stored as an index of RANKS, so a new one goes at the end."""

from typing import NamedTuple


class Rank(NamedTuple):
    """A rank needs all four figures. Skill is the one that neither luck nor long hours can give."""

    title: str
    skill: int
    drill_answers: int
    daily_shoes: int
    badges: int
    portrait: str = ""  # the place in portraits.ans that it unlocks


RANKS = (
    Rank("Newcomer", 0, 0, 0, 0),
    Rank("Apprentice", 15, 5, 0, 2, "frog"),
    Rank("Contender", 50, 20, 1, 5, "pirate"),
    Rank("Sharp", 150, 50, 3, 9, "fox"),
    Rank("Shark", 400, 100, 7, 13, "shark"),
    Rank("Ace", 1000, 200, 15, 17, "jester"),
    Rank("Master", 2000, 350, 30, 21, "bull"),
    Rank("Legend", 4000, 500, 60, 25, "lion"),
)
PORTRAIT_RANKS = {rank.portrait: at for at, rank in enumerate(RANKS) if rank.portrait}

# SQL for the rank that a row of `players` has been given. A damaged one counts as none, until the next review.
RANK_HELD = (
    "ifnull((SELECT rank FROM careers WHERE player_id = players.id"
    f" AND typeof(rank) = 'integer' AND rank BETWEEN 0 AND {len(RANKS) - 1}), 0)"
)
