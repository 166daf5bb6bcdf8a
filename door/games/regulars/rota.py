"""Which regulars are due in which room. It follows from the time alone, so empty rooms need no upkeep."""

import hashlib

from door.games.regulars.cast import REGULARS
from door.home.settings import Settings

SHIFT_SECONDS = 600  # then one regular in each room moves on to another
_PARTIES = (range(3), range(3, 6), range(6, 8))  # nobody is due in two rooms, unless there are more than three


def due_at(settings: Settings, table: str, now: float) -> list[str]:
    """Their keys, with the one who will stay longest first."""
    rooms = [one.name for one in settings.tables if (settings.regulars if one.regulars is None else one.regulars)]
    if table not in rooms:
        return []
    day, shift = int(now // 86400), int(now // SHIFT_SECONDS)
    ring = sorted(REGULARS, key=lambda key: hashlib.sha256(f"{key} {day}".encode()).digest())
    return [ring[(place - shift) % len(ring)] for place in _PARTIES[rooms.index(table) % len(_PARTIES)]]
