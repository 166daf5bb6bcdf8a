import re

import pytest

from door.errors import Refusal
from door.games import scoreboards
from door.players import ladder
from door.term.art import Gallery
from door.ui.scoreboards import bulletins


def test_names_come_out_inert_in_every_bulletin(casino, stack):
    stack("K 9 K 9")
    for name in ("|07@HANGUP@\x01R\x1b[2J", "\uff20X\uff5c ^1 %UN `2 ♥☺"):
        casino.play(casino.player(name), 500, "S")
        casino.do(ladder.enter_finish, casino.player(name), 2, 0, callers=1)
    bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), casino.home.path / "out")
    files = {file.name: file.read_bytes() for file in (casino.home.path / "out").iterdir()}
    boards = ("SCORES", "DAILY", "LADDER", "FAME", "NEWS")
    assert set(files) == {f"{name}.{kind}" for name in boards for kind in ("ANS", "ASC")}
    for name, data in files.items():
        text = re.sub(rb"\x1b\[[0-9;]+m|\r\n", b"", data) if name.endswith("ANS") else data.replace(b"\r\n", b"")
        assert not re.search(rb"[\x00-\x1f\xff|@%^`]", text), name
    assert all(b"_07_HANGUP_R[2J" in files[name] for name in files if name.startswith(("SCORES", "LADDER", "NEWS")))


def test_they_are_replaced_after_a_call_where_the_sysop_says(board):
    board.configure(bulletin_folder=str(board.folder / "text"), season_min_rounds=1)
    (board.folder / "text").mkdir()
    (board.folder / "text/SCORES.ASC").write_text("old")
    with (board.folder / "text/SCORES.ASC").open() as being_shown:
        caller = board.door().sit()
        caller.play_round()
        caller.press("qq")
        caller.wait_for_end()
        assert being_shown.read() == "old"
    assert "1. Night Owl" in (board.folder / "text/SCORES.ASC").read_text()


def test_one_that_cannot_be_replaced_is_named_and_stops_no_other(casino):
    (out := casino.home.path / "out").joinpath("SCORES.ANS").mkdir(parents=True)
    with pytest.raises(Refusal, match=r"cannot write SCORES\.ANS in "):
        bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), out)
    assert sorted(file.name for file in out.iterdir()) == sorted(bulletins.FILE_NAMES)
