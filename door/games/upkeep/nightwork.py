"""`python -m door.games.upkeep.nightwork HOME DATE`: the day's slow work, in a process that no caller waits for."""

import sys
from contextlib import closing

from door.errors import Refusal
from door.games.season import pacesetters
from door.games.upkeep import dailybackup, overnight
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import Settings, load_settings, stock_settings
from door.store.database import Database

_REGULARS_SECONDS = 30  # so that the backup is not long held up


def run(home: Home, day: str) -> None:
    try:
        settings = load_settings(home)
    except Refusal:  # a server goes on with those that it has, and its backups must not stop
        settings = stock_settings()._replace(regulars=False)
    start_log(home, settings.log_kilobytes)
    try:
        _play_regulars(home, settings)
    finally:
        if settings.daily_backups:
            dailybackup.make(home, day)


def _play_regulars(home: Home, settings: Settings) -> None:
    """The database is closed while they play, since the sysop may restore or reset it once the doors have gone."""
    try:
        with closing(Database(home, settings)) as database, database.reading() as tx:
            unplayed = pacesetters.unplayed_days(tx)
        for day, rations in overnight.play_days(settings, unplayed, _REGULARS_SECONDS):
            with closing(Database(home, settings)) as database:
                overnight.keep_day(database, day, rations)
    except Refusal as refusal:
        log.error("the regulars could not play: %s", refusal)


if __name__ == "__main__":
    try:
        run(Home(sys.argv[1]), sys.argv[2])
    except Exception:
        log.exception("the day's upkeep failed")
