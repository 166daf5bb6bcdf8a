"""`python -m door.commands.leagues.background HOME`: makes the syncs that a member owes, and then ends."""

import sys
import time
from contextlib import closing

from door.commands.common.publishing import write_bulletins
from door.errors import Refusal
from door.games.league.link import member, pacing
from door.games.upkeep.opening import open_database
from door.home.folder import Home, open_private
from door.home.log import log, start_log
from door.home.settings import Settings, load_settings
from door.store import locks

_LOOK_SECONDS = 2  # the sysop may leave the league meanwhile, or sync by hand
_MOST_FAILURES = 30  # about a day. After that, the next call starts another process


def run(home: Home) -> None:
    while pacing.due_path(home).exists():
        lock = open_private(pacing.lock_path(home))
        try:
            if not locks.try_lock(lock) or not _sync_while_due(home):
                return
        finally:
            locks.release(lock)


def _sync_while_due(home: Home) -> bool:
    """False if it gave up."""
    failures = 0
    due = pacing.due_path(home)
    while due.exists():
        last = pacing.last_try(home)
        if not pacing.links_directly(home):
            due.unlink(missing_ok=True)
        elif last.was_within(last.gap):
            time.sleep(_LOOK_SECONDS)
        else:
            due.unlink(missing_ok=True)  # first, so that a call which ends during this sync gets another
            try:
                _sync(home, last)
                failures = 0
            except member.RemovedFromLeague:
                return False
            except Refusal:
                pacing.mark_due(home)
                failures += 1
                if failures == _MOST_FAILURES:
                    return False
                time.sleep(_LOOK_SECONDS)  # on a full disk, no try can be noted
    return True


def _sync(home: Home, last: pacing.LastTry) -> None:
    """The try is noted first as a failure, so that whatever goes wrong, the next one waits."""
    pacing.note_try(home, last.failures + 1)
    try:
        settings = load_settings(home)
        start_log(home, settings.log_kilobytes)
        member.sync(home, settings)
    except member.RemovedFromLeague:
        _publish(home, settings)
        raise
    except member.LinkFault:  # which has been logged, if it is new
        raise
    except Refusal as refusal:
        if not last.failures:
            log.error("league: cannot sync: %s", refusal)
        raise
    if last.failures:
        log.info("league: synced with the hub again")
    _publish(home, settings)


def _publish(home: Home, settings: Settings) -> None:
    """The call that asked for this sync wrote them before the news had come."""
    try:
        with closing(open_database(home, settings)) as database:
            write_bulletins(database)
    except Refusal as refusal:
        log.error("bulletins: %s", refusal)


if __name__ == "__main__":
    try:
        start_log(Home(sys.argv[1]))
        run(Home(sys.argv[1]))
    except Refusal as refusal:
        log.error("league: cannot sync: %s", refusal)
    except Exception:
        log.exception("the league's sync failed")
