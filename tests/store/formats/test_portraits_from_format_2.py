"""A player of 2.0 keeps the face that others know, whether or not they picked it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from door.games.upkeep import opening
from door.home.settings import load_settings
from door.players.options import Options, options_of


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        ("{}", Options(portrait="redhead")),
        ('{"portrait": "", "speed": "fast"}', Options(portrait="redhead", speed="fast")),
        ('{"portrait": "owl"}', Options(portrait="owl")),
        ("{", Options()),
        ("[]", Options()),
    ],
)
def test_the_first_player_keeps_their_portrait_and_other_options(home, stored, kept):
    shutil.copy(Path(__file__).parents[2] / "fixtures/format-2.db", home.database)
    with closing(sqlite3.connect(home.database)) as old, old:
        old.execute("UPDATE players SET options = ?", (stored,))
    with closing(opening.open_database(home, load_settings(home))) as database, database.reading() as tx:
        assert options_of(tx, 1) == kept
