import re

import pytest

from door.games.regulars.cast import CAST
from tests.harness.caller import BETTING, DECIDING
from tests.ui.table.test_shared import sit

NO_PAIRS = "K Q J T 7 9 9 9 9 K"  # every seat has 19, and every style stands on it
ANY_REGULAR = "|".join(regular.name for regular in CAST)


def unmarked(text):
    return re.findall(rf"(?:{ANY_REGULAR})(?! \(house\))", " ".join(text.split()))


@pytest.fixture
def board(board):
    board.configure(regulars=True)
    board.rig["cards"] = f"{NO_PAIRS} {NO_PAIRS}"
    return board


def test_plain_text_tells_their_play_and_always_marks_them(board):
    ann = board.door("Ann", kind="dumb").enter_lobby()
    ann.press("t", r"Seated: .* \(house\)")
    ann.press("1", BETTING)
    ann.press("\r", DECIDING)
    ann.press("s", r"\(house\) wins")
    ann.see(BETTING)
    ann.press(".", "In 1 round together, you did better in 0 and worse in 0")
    assert not unmarked(ann.text())
    assert [(one["name"], one["chips"]) for one in board.report("scores")] == [("Ann", 1010)]
    history = board.run("history", "Ann")
    assert history.returncode == 0 and not re.search(ANY_REGULAR, history.stdout)


def test_a_key_skips_them_and_neither_plays_the_hand_nor_bets_again(board):
    board.rig["speed"] = 1000  # nothing would end if it were not skipped
    ann = sit(board.door("Ann").enter_lobby())
    assert ann.text().count("(house)") >= 3
    ann.press("\rh", DECIDING)
    ann.press("s\r", BETTING)
    ann.settle()
    assert ann.chips() == 1010 and board.sql("SELECT round_number, in_play FROM tables WHERE id = 1") == [(1, 0)]
