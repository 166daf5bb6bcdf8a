"""python -m tests.installed PATH/TO/bjack: checks that an installed copy plays, away from the checkout."""

import sys
import tempfile
from pathlib import Path

from tests.harness.board import Board

with tempfile.TemporaryDirectory() as folder:
    board = Board(Path(folder), command=["env", "-u", "PYTHONPATH", sys.argv[1]])
    board.cwd = folder
    try:
        caller = board.door().sit()
        caller.play_round()
        assert "BLACKJACK PAYS 3 TO 2" in caller.text() and "█" in caller.text()
        caller.press("?f", "How Blackjack Is Played")
        assert board.report("rules", "reno")["decks"] == 2
        assert board.report("check")["ok"] and board.report("scores")[0]["rounds"] == 1
        board.dial(board.serve()).sign_up("Ace")
    finally:
        assert not board.close()
print("The installed copy plays.")
