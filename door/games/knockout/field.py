"""Which regulars a caller meets, and how well they bet."""

import random
from collections.abc import Sequence

from door.games.knockout.bettors.betting import Strength
from door.games.knockout.sights import Opponent
from door.games.regulars.cast import CAST
from door.players.ladder import League

# The strongest places in a field go to those whom a caller would expect to be good.
_SHREWDEST_FIRST = ("ivy", "prof", "vera", "baron", "duke", "gus", "mae", "skip")


def draw_regulars(count: int) -> tuple[str, ...]:
    return tuple(regular.key for regular in random.sample(CAST, count))


def field_of(keys: Sequence[str], league: League) -> tuple[Opponent, ...]:
    """Strongest first."""
    strengths = [list(Strength)[number] for number in sorted(league.strengths, reverse=True)]
    return tuple(map(Opponent, sorted(keys, key=_SHREWDEST_FIRST.index), strengths))
