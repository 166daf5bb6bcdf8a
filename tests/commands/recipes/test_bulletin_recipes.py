"""Each bulletin recipe is followed before the first call, and its files are looked for as its BBS would look."""

import json
import re
import shlex
import subprocess
from pathlib import Path, PureWindowsPath

import pytest

from door.commands import main
from door.commands.recipes import bulletins, doors
from door.commands.recipes.installation import Installation
from door.ui.scoreboards.bulletins import FILE_NAMES
from tests.commands.recipes.reading import value

pytestmark = pytest.mark.unix


def maint(home, *words):
    return main(["maint", *words, "--home", str(home)])


@pytest.mark.parametrize(
    ("bbs", "name_is_in", "plain"),
    [
        ("mystic", r"Data +(.*)", "asc"),
        ("wwiv", r"Data +(.*)", "msg"),
        ("talisman", r'gfile\("(.*)"', "asc"),
        ("gamesrv", r"Parameters=(.*)", "asc"),
    ],
)
def test_a_bbs_that_adds_the_extension_finds_both_forms(setup, tmp_path, bbs, name_is_in, plain):
    (home := tmp_path / "José's $game").mkdir()
    (home / "bjack.yaml").write_text("bulletin_folder: text")
    text = setup(home, bbs, "--bulletins", "--write")
    for command in re.findall(r"(?m)^  ln .*", text):
        subprocess.run(command, shell=True, cwd=tmp_path, check=True)
    name = re.search(name_is_in, text)[1]
    assert b"\x1b[" in (tmp_path / f"{name}.ans").read_bytes()
    assert (tmp_path / f"{name}.{plain}").read_text("ascii").startswith("BJACK: The rich list\n")


def test_on_windows_the_extension_is_left_to_the_bbs_too():
    site = Installation(PureWindowsPath(r"C:\p.exe"), PureWindowsPath(r"C:\bjack"))
    assert value("Data", bulletins.recipe("mystic", site).text) == r"C:\bjack\SCORES"
    assert value("Parameters", bulletins.recipe("gamesrv", site).text) == r"C:\bjack\SCORES"
    assert r"mklink bjack_scores.msg C:\bjack\SCORES.ASC" in bulletins.recipe("wwiv", site).text
    assert "Set bulletin_folder" in bulletins.recipe("mystic", site._replace(bulletin_folder="a b")).text


def test_enigmas_art_is_there(setup, tmp_path):
    text = setup(tmp_path / "José's $game", "enigma", "--bulletins", "--write")
    assert Path(json.loads(re.search("art: (.*)", text)[1])).is_file()


def test_synchronet_posts_the_plain_news(setup, tmp_path):
    text = setup(home := tmp_path / "José's $game", "synchronet", "--bulletins", "--write")
    assert shlex.split(re.search("jsexec postmsg (.*)", text)[1])[0] == f"-i{home}/NEWS.ASC"


@pytest.mark.parametrize("bbs", doors.RECIPES)
def test_writing_a_door_recipe_makes_the_first_bulletins_and_no_database(setup, tmp_path, bbs):
    (tmp_path / "NEWS.ANS").write_text("the sysop's")
    setup(tmp_path, bbs, "--write")
    assert all((tmp_path / name).is_file() for name in FILE_NAMES) and not list(tmp_path.glob("bjack.db*"))
    assert "Nobody has played yet" in (tmp_path / "SCORES.ASC").read_text()
    assert (tmp_path / "NEWS.ANS").read_text() == "the sysop's"


def test_a_game_that_has_been_played_is_never_given_empty_bulletins(setup, casino):
    text = setup(casino.home.path, "mystic", "--bulletins", "--write")
    assert "Some bulletins are missing" in text and not (casino.home.path / "SCORES.ASC").exists()


def test_maint_refreshes_the_first_bulletins_but_does_not_hide_a_wrong_folder(setup, tmp_path, capsys):
    assert maint(tmp_path) == 1 and "no database" in capsys.readouterr().err and not list(tmp_path.iterdir())
    setup(tmp_path, "mystic", "--write")
    main(["check", "--home", str(tmp_path)])
    (tmp_path / "DAILY.ASC").write_text("yesterday's")
    assert maint(tmp_path) == 0 and (tmp_path / "DAILY.ASC").read_text().startswith("BJACK: The daily shoe")
    assert maint(tmp_path, "--end-season", "--yes") == 1


def test_maint_does_not_take_a_lost_database_for_an_unplayed_game(board):
    board.configure(daily_backups=0, season_min_rounds=1)
    caller = board.door().sit()
    caller.play_round()
    caller.press("qq")
    caller.wait_for_end()
    for file in board.home.glob("bjack.db*"):
        file.unlink()
    assert board.run("maint").returncode == 1 and "Night Owl" in (board.home / "SCORES.ASC").read_text()
