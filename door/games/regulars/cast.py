"""The eight regulars and the owner, and which room each regular is due in.

Their keys are stored, and name their portraits and voices, so a key never changes.
"""

import hashlib
from typing import NamedTuple

from door.home.settings import Settings
from door.players.names import Name

HOUSE_MARK = "(house)"
SHIFT_SECONDS = 600  # then one regular in each room moves on to another
_PARTIES = (range(3), range(3, 6), range(6, 8))  # nobody is due in two rooms, unless there are more than three


class Regular(NamedTuple):
    key: str
    name: str
    style: str
    knack: str  # the style in a few words, to follow the name

    @property
    def marked_name(self) -> str:
        return f"{self.name} {HOUSE_MARK}"

    @property
    def seat_name(self) -> Name:
        return Name(self.name, HOUSE_MARK.strip("()"))

    @property
    def nickname(self) -> str:
        if self == OWNER:
            return "Sterling"
        return self.key.capitalize()


CAST = (
    Regular("prof", "Professor Quill", "Plays by the book, and never changes his bet.", "plays by the book"),
    Regular("mae", "Lucky Mae", "Bets and plays on hunches.", "plays hunches"),
    Regular("duke", "Duke Dunmore", "Chases his losses, doubling the bet after each.", "chases losses"),
    Regular("ivy", "Ivy Ledger", "Counts the cards, and bets more when they are rich.", "counts cards"),
    Regular("gus", "Old Gus", "Never takes a card that could bust him.", "never risks a bust"),
    Regular("vera", "Vera Velvet", "Bets high, lets her wins ride and doubles boldly.", "lets wins ride"),
    Regular("skip", "Skip Sparks", "Copies the dealer, and always takes insurance.", "copies the dealer"),
    Regular("baron", "The Baron", "Splits every pair, and will not stand on thirteen.", "splits every pair"),
)
REGULARS = {regular.key: regular for regular in CAST}
OWNER = Regular("owner", "Augusta Sterling", "Owns the house, and plays only on its roof.", "owns the house")
CHARACTERS = REGULARS | {OWNER.key: OWNER}
_BY_HOLDER = {-number: regular for number, regular in enumerate(CAST, 1)}  # stored, so add to CAST only at its end


def holder_for(key: str) -> int:
    """What stands for a regular where a table has a player's id. It is negative, so it is never a player's."""
    return -1 - CAST.index(REGULARS[key])


def regular_for(holder: int) -> Regular | None:
    return _BY_HOLDER.get(holder)


def due_at(settings: Settings, table: str, now: float) -> list[str]:
    """Their keys, with the one who will stay longest first. The time alone decides, so empty rooms need no upkeep."""
    rooms = [one.name for one in settings.tables if one.regulars or (one.regulars is None and settings.regulars)]
    if table not in rooms:
        return []
    day = int(now // 86400)
    shift = int(now // SHIFT_SECONDS)
    ring = sorted(REGULARS, key=lambda key: hashlib.sha256(f"{key} {day}".encode()).digest())
    return [ring[(place - shift) % len(ring)] for place in _PARTIES[rooms.index(table) % len(_PARTIES)]]
