"""The keys of the last few leagues that this board has left, by which leaving can be undone."""

from contextlib import suppress
from pathlib import Path

from door.errors import Refusal, cause
from door.games.league.wire.keys import KEYS_FILE, LeagueKeys, keys_path, read_keys
from door.home.folder import Home

LEFT_KEPT = 10
_PREFIX = f"{KEYS_FILE}.left-"


def put_away(home: Home) -> Path:
    """The file is only renamed, so it stays private, and is kept even if it is damaged."""
    numbers = _numbers(home)
    path = _path(home, max(numbers, default=0) + 1)
    try:
        keys_path(home).rename(path)
    except OSError as error:
        raise Refusal(f"cannot rename {keys_path(home)}: {cause(error)}") from None
    for number in numbers[LEFT_KEPT - 1 :]:
        with suppress(OSError):
            _path(home, number).unlink()
    return path


def left_keys(home: Home) -> list[LeagueKeys]:
    """Those that can be read, the latest first."""
    found = []
    for number in _numbers(home):
        with suppress(Refusal):
            found.append(read_keys(_path(home, number)))
    return found


def _numbers(home: Home) -> list[int]:
    endings = [path.name.removeprefix(_PREFIX) for path in home.path.glob(f"{_PREFIX}*")]
    return sorted((int(ending) for ending in endings if ending.isdecimal()), reverse=True)


def _path(home: Home, number: int) -> Path:
    return home.path / f"{_PREFIX}{number}"
