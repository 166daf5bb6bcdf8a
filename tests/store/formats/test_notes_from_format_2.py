"""A note that a table had yet to hand over in 2.0 is still shown, in the same words."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from door.games.solo import SoloTable
from door.games.tablenotices import notice_words
from door.games.upkeep import opening
from door.home.settings import load_settings

SENTENCES = [
    "Season 3 has ended, and bankrolls start again on 1,000. Your open hand was stood. You won 10.",
    "You have lost your seat: you placed no bet for 90 seconds.",
    "You have lost your seat: 2 rounds in a row were dealt without your bet.",
    "You have lost your seat: your turn ran out, so your hand stands as it is. The house gives you 200 chips.",
    "Your time ran out, so you bet the least and stand until you are back.",
]


def upgraded_table(home, notes):
    shutil.copy(Path(__file__).parents[2] / "fixtures/format-2.db", home.database)
    with closing(sqlite3.connect(home.database)) as old, old:
        old.execute("UPDATE tables SET notes = ?", (notes,))
    with closing(opening.open_database(home, load_settings(home))) as database, database.reading() as tx:
        return SoloTable.find(tx, mend=False)[0]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_stored_sentence_keeps_its_words_and_its_meaning(home, sentence):
    notice = upgraded_table(home, json.dumps({"1": sentence})).notes[1]
    assert notice_words(notice) == sentence
    assert notice.is_lost_seat == ("lost your seat" in sentence)


@pytest.mark.parametrize("notes", ["", "[1]", '{"1": '])
def test_damaged_notes_do_not_stop_the_upgrade(home, notes):
    assert upgraded_table(home, notes).is_damaged
