"""The nine floors, and what a match on each costs and pays."""

from typing import NamedTuple

from door.games.regulars.cast import CHARACTERS, Regular
from door.home.settings import Settings

_USUAL_STARTING_CHIPS = 1000


class Floor(NamedTuple):
    number: int
    key: str  # its host's
    room: str
    buy_in: int
    purse: int  # all that a win pays, since the buy-in is spent

    @property
    def host(self) -> Regular:
        return CHARACTERS[self.key]

    @property
    def is_top(self) -> bool:
        return self.number == TOP


# The sums are for the usual starting chips.
FLOORS = (
    Floor(1, "skip", "The Boiler Room", 100, 140),
    Floor(2, "gus", "The Smoking Room", 200, 280),
    Floor(3, "mae", "The Fortune Parlour", 250, 350),
    Floor(4, "baron", "The Hall of Mirrors", 300, 420),
    Floor(5, "duke", "The Turf Club", 400, 560),
    Floor(6, "vera", "The Velvet Lounge", 500, 700),
    Floor(7, "prof", "The Library", 600, 840),
    Floor(8, "ivy", "The Counting House", 700, 980),
    Floor(9, "owner", "The Roof", 900, 1260),
)
TOP = len(FLOORS)


def floor_at(number: int, settings: Settings) -> Floor:
    """With its sums in proportion to this casino's starting chips."""
    floor = FLOORS[number - 1]
    buy_in = max(floor.buy_in * settings.starting_chips // _USUAL_STARTING_CHIPS, 1)
    purse = max(floor.purse * settings.starting_chips // _USUAL_STARTING_CHIPS, buy_in)
    return floor._replace(buy_in=buy_in, purse=purse)
