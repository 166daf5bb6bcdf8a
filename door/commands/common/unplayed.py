"""The bulletins of a game that nobody has called, so that the BBS has something to show from the start."""

import os
from collections.abc import Collection
from contextlib import closing
from tempfile import TemporaryDirectory

from door.games import scoreboards
from door.games.upkeep import opening
from door.home.folder import Home
from door.home.settings import Settings
from door.store import backups
from door.term.art import Gallery
from door.ui.scoreboards import bulletins


def is_unplayed(home: Home) -> bool:
    return not (home.database.exists() or backups.has_had_database(home))


def missing_bulletins(home: Home, settings: Settings) -> list[str]:
    folder = bulletins.folder(home, settings)
    return [name for name in bulletins.FILE_NAMES if not os.path.exists(folder / name)]


def write_empty_bulletins(home: Home, settings: Settings, names: Collection[str] = bulletins.FILE_NAMES) -> None:
    """They come from a scratch database, since only a call may start the real one."""
    with (
        TemporaryDirectory() as scratch,
        closing(opening.open_database(Home(scratch), settings, create=True)) as database,
        database.writing() as tx,
    ):
        opening.open_for_play(tx)
        scores = scoreboards.gather(tx, *bulletins.SIZES)
    bulletins.write(scores, Gallery(home), bulletins.folder(home, settings), names)
