"""python -m tests.installed PATH/TO/bjack: checks that an installed copy plays, away from the checkout."""

import shutil
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from tests.harness.board import ROOT, Board
from tests.harness.caller import BETTING, DECIDING

with tempfile.TemporaryDirectory() as folder:
    board = Board(Path(folder), command=["env", "-u", "PYTHONPATH", sys.argv[1]])
    board.cwd = folder
    try:
        assert board.run("config").returncode == 0 and "#profile: brainex" in (board.home / "bjack.yaml").read_text()
        caller = board.door().sit()
        caller.play_round()
        assert "BLACKJACK PAYS 3 TO 2" in caller.text() and "█" in caller.text()
        caller.press("?f", "How Blackjack Is Played")
        assert board.report("rules", "reno")["decks"] == 2
        assert board.report("rules", "resort")["surrender"] == "late"
        assert board.report("rules", "tourist")["blackjack_pays"] == "6:5"
        assert board.report("check")["ok"] and board.report("scores")[0]["rounds"] == 1
        server = board.serve("--web-port", 0)
        board.dial(server).sign_up("Ace")
        for path in (ROOT / "web").iterdir():
            with urlopen(f"http://127.0.0.1:{server.ports['web']}/{path.name}") as served:
                assert served.read() == path.read_bytes()
    finally:
        assert not board.close()

with tempfile.TemporaryDirectory() as folder:
    board = Board(Path(folder), command=["env", "-u", "PYTHONPATH", sys.argv[1]])
    board.cwd = folder
    try:
        board.home.mkdir()
        shutil.copy(ROOT / "tests/fixtures/format-2.db", board.home / "bjack.db").chmod(0o660)
        (number, *_) = board.report("player", "show", "Ann (bbs)")["user_ids"]
        caller = board.door("Ann", line5=number)
        caller.see("Welcome back, Ann")
        caller.press(" p", f"{BETTING}|{DECIDING}")
        caller.play_round()
        assert board.report("check")["ok"] and board.report("player", "show", "Ann (bbs)")["rounds"] > 62
    finally:
        assert not board.close()
print("The installed copy plays, on a new game folder and on one from 2.0.")
