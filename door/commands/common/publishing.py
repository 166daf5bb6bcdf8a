"""Writing the bulletins from a tool."""

from functools import partial
from pathlib import Path

from door.games import scoreboards
from door.store.database import Database
from door.term.art import Gallery
from door.ui.scoreboards import bulletins
from door.ui.voices.voicefile import load_lines


def write_bulletins(database: Database) -> Path:
    """Gives their folder. Raises Refusal."""
    home = database.home
    with database.reading() as tx:
        scores = scoreboards.gather(tx, *bulletins.SIZES)
    folder = bulletins.folder(home, database.settings)
    bulletins.write(scores, Gallery(home), folder, voices=partial(load_lines, home))
    return folder
