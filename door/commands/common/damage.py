"""A command whose own code will not load. Little else can be relied on, so this imports next to nothing."""

import sys
import time
from contextlib import suppress
from itertools import pairwise

from door.commands.common.arguments import without_equals
from door.home.folder import Home
from door.home.log import log, start_log

_HOLD_SECONDS = 4.0  # as for any apology: many a BBS clears the screen as a door exits
_ADVICE = "This installation of BJACK or of Python is damaged. Install it again."


def report_damage(error: Exception, words: list[str], *, is_door: bool) -> None:
    """A caller on stdio may see all of it, so only the log names a path."""
    following = dict(pairwise(without_equals(words)))
    start_log(Home(following.get("--home")))
    log.error("BJACK's code would not load", exc_info=error)
    why = type(error).__name__
    if isinstance(error, ImportError) and error.name:
        why = f"{error.name} cannot be imported"
    with suppress(OSError, KeyboardInterrupt):
        if is_door:
            print("\r\nSorry, BJACK cannot start.\r", flush=True)
        print(f"bjack: {why}.", _ADVICE, sep="\n", file=sys.stderr, flush=True)
        if is_door:
            time.sleep(_HOLD_SECONDS)
