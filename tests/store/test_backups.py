import os
import shutil
import subprocess
from contextlib import suppress

import pytest

from door.engine import seed_hash
from door.games import daily, fairness, handheld, solo
from door.games.handheld import Button
from door.games.shared import actions
from door.games.tablenotices import notice_words
from door.store import backups, replacing
from door.store.database import usual_deadline


@pytest.fixture
def small_disk(tmp_path):
    """A real file system of 1 MB. `fill()` leaves no room on it."""
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "none", disk], capture_output=True).returncode:
        pytest.skip("only root can mount a small file system")

    def fill():
        with pytest.raises(OSError, match="No space"):
            (disk / "filler").write_bytes(bytes(2**21))

    yield disk, fill
    subprocess.run(["umount", "--lazy", disk], check=True)


def restore(casino, copy):
    casino.restore(copy)


def copy_by_hand(casino, copy):
    casino.close()
    shutil.copy(copy, casino.home.database)
    casino.open()


def restore_and_undo(casino, copy):
    casino.close()
    replacing.restore(casino.home, copy, usual_deadline(), lambda incoming: None).replace(casino.home.database)
    casino.open()


@pytest.mark.parametrize("bring_back", [restore, copy_by_hand, restore_and_undo])
def test_no_seed_of_a_backup_deals_again_and_its_open_hands_are_called_off(casino, stack, tmp_path, bring_back):
    casino.change(regulars=False)  # they would take the stacked cards
    stack("K 9 6 9 K 9 6 9")
    ann, bob, cy = casino.player("Ann"), casino.join("Bob"), casino.player("Cy")
    casino.play(ann, 100), casino.bet_shared(bob, 50)
    casino.play(ann, 10, "S", game=daily), casino.play(ann, 20, game=daily)
    for _ in range(2):
        casino.do(handheld.press, ann, casino.do(handheld.pick_up, ann).table.stamp, Button.DEAL)

    def views():
        private = [casino.do(game.sit, player) for player in (ann, cy) for game in (solo, daily)]
        return [casino.do(actions.nudge, bob).table, casino.do(handheld.pick_up, ann).table, *private]

    before = views()
    backups.back_up(casino.home, tmp_path / "copy.db")
    bring_back(casino, tmp_path / "copy.db")
    after = views()
    assert [view.in_play for view in before] == [True] * 4 + [False] * 2
    assert [(view.in_play, view.chips) for view in after] == [
        (False, chips) for chips in (1000, 200, 1000, 990, 1000, 1000)
    ]
    assert ["backup was restored" in notice_words(view.notice) for view in after] == [True] * 4 + [False] * 2
    assert not {view.shoe_hash for view in before} & {view.shoe_hash for view in after}
    assert after[3].shoe_hash == after[5].shoe_hash == casino.do(daily.sit, casino.player("Di")).shoe_hash
    assert after[3].round_number == 1
    assert all(seed_hash(casino.do(fairness.find, view.shoe_hash).seed) == view.shoe_hash for view in before)
    casino.close(), casino.open()
    assert [view.shoe_hash for view in views()] == [view.shoe_hash for view in after]


def test_the_sysop_is_told_what_a_restore_did(board):
    board.rig["cards"] = "K 9 6 9"
    caller = board.door().sit()
    caller.press("\r", "Chips 990"), caller.hang_up()
    done = board.run("backup", "--restore", board.run("backup").stdout.strip(), "--yes")
    assert "new shoe" in done.stdout and "stakes returned: 1 round" in done.stdout
    assert "A backup was restored. Your stake is back." in board.door().sit().text()


def test_a_backup_to_a_full_disk_blames_that_disk(board, small_disk):
    disk, fill = small_disk
    board.door().enter_lobby(), fill()
    done = board.run("backup", disk / "copy.db")
    assert done.returncode == 1 and f"cannot write {disk}/copy.db: its disk is full" in done.stderr
    assert "bjack.db" not in done.stderr and os.listdir(disk) == ["filler"]


def test_check_and_a_restore_on_a_full_disk_blame_it_and_change_nothing(board, small_disk):
    disk, fill = small_disk
    board.home, copy = disk / "home", board.folder / "copy.db"
    board.configure(daily_backups=0)
    caller = board.door().enter_lobby()
    board.run("backup", copy), fill()
    assert "no room" in board.run("check").stdout or "disk is full" in board.run("check").stdout
    caller.hang_up()
    done = board.run("backup", "--restore", copy, "--yes")
    assert (
        f"cannot write {board.home}" in done.stderr and "disk is full" in done.stderr and "copy.db" not in done.stderr
    )
    with suppress(OSError):  # take the room that the closed database gave back
        (disk / "more").write_bytes(bytes(2**21))
    assert board.run("backup", board.folder / "escape.db").returncode == 0
    (disk / "filler").unlink()
    assert board.report("check")["ok"]
