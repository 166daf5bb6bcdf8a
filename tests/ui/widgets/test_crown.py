"""The crown beside a name, on every kind of terminal and in the bulletins."""

import pytest

from tests.harness import crowd
from tests.ui.scoreboards.test_bulletins import written


@pytest.mark.parametrize(
    ("kind", "charset", "crown"),
    [("putty", "cp437", "▐▄█▄▌"), ("xterm", "utf8", "▐▄█▄▌"), ("xterm", "ascii", r"\^^^/")],
)
def test_each_character_set_has_a_crown(board, kind, charset, crown):
    crowd.fill(board)
    caller = board.on_pty("door", board.drop_file(crowd.NAMES[0]), "--charset", charset, kind=kind).enter_lobby()
    assert f"{crown}Augustus" in caller.text()


def test_a_bulletin_keeps_the_crown_whole_and_gives_none_to_an_imitation(casino):
    ann = casino.player("Ann")
    casino.player("▐▄█▄▌Zed")
    casino.sql("UPDATE players SET season_rounds = 30")
    casino.sql("UPDATE days SET crowned_id = ?", ann)
    drawn = "".join(written(casino, "SCORES.ANS"))
    assert "▐▄█▄▌Ann" in drawn and "?????Zed" in drawn
    assert "Ann (crowned)" in "".join(written(casino, "SCORES.ASC"))
