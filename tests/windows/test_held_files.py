"""Windows will not replace, rename or delete a file that any program has open."""

import logging
import os

import pytest

from door.errors import Refusal
from door.games.upkeep import dailybackup
from door.home.log import log, start_log
from door.store import backups, replacing
from door.store.database import usual_deadline
from door.ui.scoreboards.bulletins import FILE_NAMES


def test_a_held_bulletin_is_logged_and_written_next_time_and_stops_no_other(board):
    board.configure(bulletin_folder="text")
    (folder := board.home / "text").mkdir()
    (held := folder / "SCORES.ANS").write_text("old")
    with held.open():
        caller = board.door().enter_lobby()
        caller.press("q")
        assert caller.wait_for_end() == 0
    assert sorted(os.listdir(folder)) == sorted(FILE_NAMES) and held.read_text() == "old"
    assert f"cannot write SCORES.ANS in {folder}" in board.log() and "another program" in board.log()
    assert board.run("maint").returncode == 0 and held.read_bytes() != b"old"


@pytest.mark.parametrize("held", ["bjack.log", "bjack.log.1"])
def test_a_held_log_loses_no_record_and_is_rotated_later(home, monkeypatch, held):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_log(home, kilobytes=1)
    with (home.path / held).open("a"):
        for number in range(100):
            log.error("record %d", number)
    assert home.log.read_text().count("record") == 100
    log.error("free again")
    assert len(home.log.read_text().splitlines()) == 1


def test_held_old_backups_and_drafts_stop_neither_the_new_backup_nor_the_clearing(casino, caplog):
    casino.change(daily_backups=1)
    folder = casino.home.subfolder(backups.FOLDER)
    held, free, draft = (folder / name for name in ("daily-2001-01-01.db", "daily-2001-01-02.db", "..unchecked.draft7"))
    for age, file in enumerate((held, free, draft)):
        file.write_text("old")
        os.utime(file, (1e9 + age, 1e9 + age))
    with held.open(), draft.open():
        made = dailybackup.make(casino.home, "2026-03-10")
    assert set(folder.glob("*.db")) == {held, made} and held.name in caplog.text


@pytest.mark.parametrize("held", ["bjack.db", "bjack.db-wal", "bjack.db-shm"])
def test_a_restore_that_finds_the_database_held_changes_nothing(casino, held):
    home = casino.home
    backups.back_up(home, copy := home.path.parent / "copy.db")
    casino.close()
    for companion in ("bjack.db-wal", "bjack.db-shm"):  # as a crash leaves them
        (home.path / companion).touch()
    before = sorted(os.listdir(home.path)), home.database.read_bytes()
    with (home.path / held).open(), pytest.raises(Refusal, match=r"another program.*nothing was changed"):
        replacing.restore(home, copy, usual_deadline(), lambda incoming: None)
    assert (sorted(os.listdir(home.path)), home.database.read_bytes()) == before
    casino.open()
