import sys

import pytest

from tests.harness.board import Board

# A door that lists its modules once the call has ended.
LISTING_DOOR = """
import os, pathlib, sys
from door.commands import main
code = main()
pathlib.Path(os.environ["BJACK_HOME"], "modules").write_text(" ".join(sys.modules))
sys.exit(code)
"""


@pytest.mark.unix
def test_a_door_loads_neither_numpy_nor_the_servers_libraries(tmp_path):
    board = Board(tmp_path, command=(sys.executable, "-c", LISTING_DOOR))
    try:
        caller = board.door(kind="dumb").sit()
        caller.play_round()
        caller.hang_up()
        assert caller.process.wait(20) == 0
    finally:
        board.close()
    modules = set((board.home / "modules").read_text().split())
    assert "door.games.solo" in modules
    assert not modules & {"numpy", "telnetlib3", "asyncssh", "websockets"}
