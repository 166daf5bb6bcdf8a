"""The regulars' lines on the wall. They follow from the date, so nothing is stored and every caller sees the same."""

import random
from datetime import date, datetime, timedelta

from door.games.regulars.cast import CAST
from door.games.shared.talk import Remark
from door.players.names import Name
from door.ui.session.session import Session
from door.ui.voices.remarks import is_muted
from door.ui.voices.voice import lines_under

WRITERS = {-number: regular for number, regular in enumerate(CAST, 1)}  # by an id that no player has
_EACH_DAY, _DAYS_SHOWN = 2, 3
_NO_ID = 0  # since these lines are not stored


def name_of(writer: int) -> Name:
    return Name(WRITERS[writer].name, "house")


def house_lines(session: Session, now: float) -> list[Remark]:
    """The newest first. The regulars take turns, each going through their lines in order."""
    if not (session.settings.regulars and session.settings.talk):
        return []
    tomorrow = date.fromtimestamp(now).toordinal() + 1
    remarks = []
    for turn in reversed(range((tomorrow - _DAYS_SHOWN) * _EACH_DAY, tomorrow * _EACH_DAY)):
        lap, place = divmod(turn, len(WRITERS))
        writer = list(WRITERS)[place]
        at = _written_at(turn)
        key = WRITERS[writer].key
        if at <= now and not is_muted(session, key) and (lines := lines_under(session, key, "wall")):
            remarks.append(Remark(_NO_ID, writer, name_of(writer), lines[lap % len(lines)], at))
    return remarks


def _written_at(turn: int) -> float:
    day, part = divmod(turn, _EACH_DAY)
    return (datetime.fromordinal(day) + timedelta(days=(part + random.Random(turn).random()) / _EACH_DAY)).timestamp()
