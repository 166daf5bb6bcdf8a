import sys
import time

import pytest

from door.home.template import settings_template
from tests.harness.board import Board

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it watches what is written to a pty")

# A door that lists each module as it is imported, and the title as it is sent.
WATCHED = """
import os, sys
notes, write = open(os.environ["BJACK_HOME"] + ".imports", "w", buffering=1), os.write
class Watcher:
    def find_spec(name, *_):
        print(name, file=notes)
def write_and_note(descriptor, data):
    if b"any key" in bytes(data):
        print("TITLE", file=notes)
    return write(descriptor, data)
sys.meta_path.insert(0, Watcher)
os.write = write_and_note
from door.commands import main
sys.exit(main())
"""
NEVER = {"ssl", "yaml", "pickle", "shutil", "numpy", "telnetlib3", "asyncssh", "websockets"}
AFTER_THE_TITLE = {
    "random", "door.odds", "door.store.snapshots",
    "door.games.table", "door.games.daily", "door.games.regulars", "door.games.review", "door.players.career",
    "door.players.seasons", "door.ui.rooms", "door.ui.table", "door.ui.help",
}  # fmt: skip


def test_the_title_waits_for_no_game_and_a_round_after_it_for_no_import(tmp_path):
    board = Board(tmp_path, command=(sys.executable, "-c", WATCHED))
    board.home.mkdir()
    (board.home / "bjack.yaml").write_text(settings_template() + "starting_chips: 2000  # a sysop's own\n")

    def imported():
        return (tmp_path / "home.imports").read_text().split()

    try:
        board.door().enter_lobby().hang_up()  # the day's first call has more to do
        caller = board.door()
        caller.see("Press any key")
        too_soon = (NEVER | AFTER_THE_TITLE) & set(imported()[: imported().index("TITLE")])
        assert not too_soon
        deadline = time.monotonic() + 20
        while "door.ui.rooms.solo" not in imported():
            assert time.monotonic() < deadline
            time.sleep(0.02)
        caller.enter_lobby()
        while_idle = imported()
        caller.press("p", r"\[Enter\]")
        caller.play_round()
        assert imported() == while_idle
        assert not NEVER & set(while_idle)
    finally:
        board.close()
