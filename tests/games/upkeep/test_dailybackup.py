"""A backup can be trusted."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

from door.games.upkeep import dailybackup
from door.players import notices
from tests.harness.casino import Casino

FLIP_A_BIT = "UPDATE ledger SET amount = amount | 4 WHERE id = 1"


def names(home):
    return sorted(file.stem for file in home.path.glob("backups/*.db"))


def back_up_on(casino, *days):
    return [dailybackup.make(casino.home, f"2026-03-{day:02}") for day in days]


def test_a_few_are_kept_and_a_day_has_one(casino):
    casino.change(daily_backups=3)
    assert back_up_on(casino, 1, 2, 3, 4, 4)[-1] is None
    assert names(casino.home) == ["daily-2026-03-02", "daily-2026-03-03", "daily-2026-03-04"]


def spoil_the_ledger(casino):
    casino.sql(FLIP_A_BIT)


def spoil_a_record(casino):
    casino.sql("UPDATE players SET options = 'rubbish'")


def spoil_the_file(casino):
    casino.sql("PRAGMA writable_schema = ON")
    casino.sql("UPDATE sqlite_master SET sql = replace(sql, 'chips >= 0', 'chips < 0') WHERE name = 'players'")


@pytest.mark.parametrize("spoil", [spoil_the_ledger, spoil_a_record, spoil_the_file])
def test_the_last_sound_copy_stays_and_the_sysop_is_told_that_day(tmp_path, caplog, spoil):
    with closing(Casino(tmp_path)) as casino:
        casino.change(daily_backups=1)
        casino.player()
        (sound,) = back_up_on(casino, 1)
        spoil(casino)
        back_up_on(casino, 2)
        (notice,) = casino.do(notices.waiting)
        assert "found damaged on 2026-03-02" in notice.text and str(sound) in notice.text and notice.text in caplog.text
        back_up_on(casino, *range(3, 12))
        assert names(casino.home) == ["daily-2026-03-01", *(f"damaged-2026-03-{day:02}" for day in range(7, 12))]


def test_copies_dated_in_the_future_go_first(casino):
    for day in range(1, 6):
        (future := casino.home.subfolder("backups") / f"daily-2099-01-0{day}.db").touch()
        os.utime(future, (time.time() + 10**7 + day,) * 2)
    back_up_on(casino, 1, 2, 3)
    assert names(casino.home)[:3] == ["daily-2026-03-01", "daily-2026-03-02", "daily-2026-03-03"]
    assert len(names(casino.home)) == 5


def test_the_first_call_of_the_day_makes_one_even_if_the_line_drops_at_once(board):
    board.rig["backups"] = True
    board.door().sit().hang_up()
    deadline = time.monotonic() + 20
    while not (copies := list(board.home.glob("backups/daily-*.db"))):
        assert time.monotonic() < deadline, board.log()
        time.sleep(0.02)
    assert board.run("backup", "--restore", copies[0], "--yes").returncode == 0


def test_a_restore_says_what_is_wrong_with_a_copy_and_takes_it_only_if_told_to(board):
    board.door("Ann").enter_lobby().hang_up()
    copy = board.run("backup").stdout.strip()
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(FLIP_A_BIT)
    refused = board.run("backup", "--restore", copy, "--yes")
    assert refused.returncode == 1 and "Ann has 1,000 chips, but the ledger explains 1,004" in refused.stderr
    assert board.report("check")["ok"] and not list(board.home.glob("re*.db"))
    assert board.run("backup", "--restore", copy, "--yes", "--even-if-damaged").returncode == 0
