import re
import shutil

import pytest

from door.errors import Refusal
from door.games import scoreboards
from door.players import news
from door.term.art import STOCK_ART, Gallery
from door.ui.scoreboards import bulletins


def written(casino, name):
    """The rows of one bulletin, without its colours."""
    bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), casino.home.path / "out")
    return re.sub(r"\x1b\[[0-9;]+m", "", (casino.home.path / "out" / name).read_text("cp437")).splitlines()


def blank_rows(rows):
    return sum(not row[21:76].strip() for row in rows[2:20])


@pytest.mark.parametrize("name", bulletins.FILE_NAMES)
def test_each_names_the_game_in_its_first_row(casino, name):
    assert "BJACK: " in written(casino, name)[0]


@pytest.mark.parametrize("players", range(15))
def test_a_sysops_emblem_fills_a_short_page_and_covers_no_name(casino, players):
    (casino.home.path / "ansi").mkdir()
    shutil.copy(STOCK_ART / "bulletin.ans", casino.home.path / "ansi")
    names = [f"Caller {number:02}" for number in range(players)]
    for name in names:
        casino.sql("UPDATE players SET season_rounds = 30 WHERE id = ?", casino.player(name))
    rows = written(casino, "SCORES.ANS")
    assert re.findall(r"Caller \d+", "".join(rows)) == names
    assert len(rows) == 21 and blank_rows(rows) <= 8


def test_our_picture_stays_off_a_sysops_frame_unless_they_supply_that_too(casino):
    (casino.home.path / "ansi").mkdir()
    shutil.copy(STOCK_ART / "scores.ans", casino.home.path / "ansi")
    rows = written(casino, "FAME.ANS")
    assert "BJACK: THE HALL OF FAME" in rows[0] and blank_rows(rows) == 15
    shutil.copy(STOCK_ART / "bulletin.ans", casino.home.path / "ansi")
    assert blank_rows(written(casino, "FAME.ANS")) == 2


def test_the_news_is_the_paper_with_nothing_personal_in_it(casino):
    casino.earn(casino.player("Ann"), 40)
    casino.do(news.report, casino.player("Bob"), "win", "wins 1,840 chips in one round.")
    casino.set_clock("2026-03-11 09:00")
    for name in ("NEWS.ANS", "NEWS.ASC"):
        text = " ".join(written(casino, name))
        assert all(words in text for words in ("Wednesday 11 March 2026", "Ann", "40 points", "1,840 chips"))
        assert not re.search(r"You are|LADDER YET|Versus", text)


def test_a_sysops_own_frame_still_has_the_news(casino):
    (casino.home.path / "ansi").mkdir()
    shutil.copy(STOCK_ART / "news.ans", casino.home.path / "ansi")
    rows = written(casino, "NEWS.ANS")
    assert "BJACK: THE NEWS" in rows[0] and "The Upcard, Tuesday 10 March 2026" in rows[2]


def test_names_come_out_inert_in_every_bulletin(casino, stack):
    stack("K 9 K 9")
    for name in ("|07@HANGUP@\x01R\x1b[2J", "\uff20X\uff5c ^1 %UN `2 ♥☺"):
        casino.play(casino.player(name), 500, "S")
        casino.earn(casino.player(name), 6)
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
