"""Synchronet's installer file, and the script that shows the bulletins there."""

import configparser
import json
import os
import re
import shutil
import subprocess
from pathlib import Path, PurePosixPath

import pytest

from door.commands.recipes import synchronet
from door.commands.recipes.installation import Installation
from door.ui.scoreboards.bulletins import TITLES
from tests.commands.recipes.reading import value
from tests.harness.board import ROOT

pytestmark = pytest.mark.unix
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")

INSTALLER_OF_2_0 = """\
Name: BJACK
Desc: Blackjack, with shared tables, a daily shoe and a handheld
Cats: Games
Subs: Cards, Casino

[prog:BJACK]
name = BJACK Blackjack
cmd = ./bjack.sh %f
type = XTRN_DOOR32
settings = XTRN_MULTIUSER | XTRN_NATIVE
required = true
"""
STAND_IN = Path(__file__).with_name("synchronet_stand_in.cjs")
DAY = 24 * 60 * 60
NOON = 20_000 * DAY + DAY // 2  # of 2024-10-04, in UTC


def installer(text):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string("[about]\n" + text)
    return parser


def run_script(script, *words, **changes):
    call = {"words": words, "ansi": True, "charset": "CP437", "columns": 80, "enters": 0, "logons": 1, "now": NOON}
    command = ["node", STAND_IN, script, json.dumps(call | changes)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def shown(home, *words, **changes):
    return run_script(home / "bjack_bulletins.js", *words, **changes)["shown"]


def post(home, *words, **changes):
    return run_script(home / "bjack_post.js", *words, **changes)


@pytest.fixture
def played(setup, tmp_path):
    """A game folder that has had a call, with a paper written at NOON."""
    home = tmp_path / "José's 100% game"
    setup(home, "synchronet", "--write")
    (home / "bjack.db").touch()
    os.utime(home / "NEWS.ASC", (NOON, NOON))
    return home


@pytest.mark.parametrize("letter", ["a", "é", " "])
def test_a_command_goes_by_a_launcher_only_when_synchronet_cannot_take_it(letter):
    for length in range(1, 110):
        site = Installation(PurePosixPath("/bin/python"), PurePosixPath("/" + letter * length))
        recipe = synchronet.door_recipe(site)
        entries, names = installer(recipe.files[0].text), [file.name for file in recipe.files]
        for entry, whole, launched in (
            ("prog:BJACK", [*site.words("door"), "%f"], "./bjack.sh %f"),
            ("event:BJMAINT", site.words("maint"), "./maint.sh"),
        ):
            command = " ".join(whole)
            if len(command.encode()) <= 100 and letter != " ":
                assert entries[entry]["cmd"] == command
            else:
                assert entries[entry]["cmd"] == launched and launched.split()[0][2:] in names
        assert value("Command Line", recipe.text) == entries["prog:BJACK"]["cmd"]
        assert ("Use a shorter game folder" in recipe.text) == (len(f"{site.folder}/".encode()) > 100)


def test_one_install_offers_the_door_the_bulletins_and_the_upkeep(setup, tmp_path):
    setup(tmp_path, "synchronet", "--write")
    entries = installer((tmp_path / "install-xtrn.ini").read_text())
    assert entries.sections()[1:] == ["prog:BJACK", "prog:BJBULLS", "prog:BJLOGON", "event:BJMAINT"]
    assert entries["about"]["By"] and not any("required" in entry for entry in entries.values())
    assert (tmp_path / f"{entries['prog:BJBULLS']['cmd'].removeprefix('?')}.js").is_file()
    assert entries["prog:BJLOGON"]["event"] == "EVENT_LOGON" and "EVENTONLY" in entries["prog:BJLOGON"]["settings"]
    upkeep = entries["event:BJMAINT"]
    assert (upkeep["days"], upkeep["time"], upkeep["settings"]) == ("127", "5", "XTRN_NATIVE")


def test_the_nightly_event_runs_before_the_first_call_and_after_it(board, setup):
    board.home = board.folder / "José's game"
    setup(board.home, "synchronet", "--write")
    words = installer((board.home / "install-xtrn.ini").read_text())["event:BJMAINT"]["cmd"].split(" ")

    def run_event():
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.run(words, cwd=board.home, env=environment, capture_output=True, text=True, check=True).stdout

    assert "Nobody has called yet" in run_event() and not (board.home / "bjack.db").exists()
    board.door().enter_lobby().hang_up()
    assert "already open" in run_event()


def test_xtrn_setup_finds_the_game_in_its_own_folder_or_by_the_printed_link(setup, tmp_path, monkeypatch):
    assert "ln -s" not in setup(tmp_path / "xtrn/bjack", "synchronet")
    (tmp_path / "my bbs/xtrn").mkdir(parents=True)
    monkeypatch.setenv("SBBSCTRL", f"{tmp_path}/my bbs/ctrl/")
    text = setup(tmp_path / "José's game", "synchronet", "--write")
    subprocess.run(re.search("ln -sn .*", text)[0], shell=True, check=True)
    assert list(tmp_path.glob("my bbs/xtrn/*/install-xtrn.ini"))


def test_the_installer_that_2_0_wrote_is_replaced_unless_it_was_edited(setup, tmp_path):
    file = tmp_path / "install-xtrn.ini"
    file.write_text(INSTALLER_OF_2_0 + "ars = NOT GUEST\n")
    assert "has been edited" in setup(tmp_path, "synchronet", "--write", code=1)
    file.write_text(INSTALLER_OF_2_0)
    setup(tmp_path, "synchronet", "--write")
    assert "[event:BJMAINT]" in file.read_text()


@needs_node
@pytest.mark.parametrize(
    ("terminal", "file"),
    [
        ({}, "NEWS.ANS"),
        ({"charset": "UTF-8"}, "NEWS.ANS"),
        ({"ansi": False}, "NEWS.ASC"),
        ({"charset": "US-ASCII"}, "NEWS.ASC"),
        ({"columns": 40}, "NEWS.ASC"),
    ],
)
def test_only_a_terminal_that_can_draw_the_picture_gets_it(setup, tmp_path, terminal, file):
    setup(tmp_path, "synchronet", "--write")
    assert shown(tmp_path, "news", **terminal) == [str(tmp_path / file)]


@needs_node
def test_enter_goes_through_the_menu_of_bulletins_and_a_missing_one_is_explained(setup, tmp_path):
    setup(tmp_path, "synchronet", "--bulletins", "--write")
    assert shown(tmp_path, enters=6) == [str(tmp_path / f"{name}.ANS") for name in (*TITLES, "SCORES")]
    (tmp_path / "FAME.ANS").unlink()
    assert shown(tmp_path, "FAME") == ["BJACK has no such bulletin yet.\r\n"]


@needs_node
def test_the_script_follows_the_bulletins_to_another_folder(setup, tmp_path):
    setup(tmp_path, "synchronet", "--write")
    assert "--write" not in setup(tmp_path, "synchronet", "--bulletins")
    (tmp_path / "bjack.yaml").write_text("""bulletin_folder: 'José "遊" 5%'""")
    assert "--write, which writes bjack_bulletins.js" in setup(tmp_path, "synchronet", "--bulletins")
    setup(tmp_path, "synchronet", "--write")
    assert shown(tmp_path, "DAILY") == [str(tmp_path / 'José "遊" 5%/DAILY.ANS')]


@needs_node
def test_the_menu_has_the_league_only_while_there_is_one(played):
    league = played / "LEAGUE.ANS"
    assert str(league) not in shown(played, enters=6)
    league.touch()
    assert shown(played, enters=6)[-1] == str(league)


@needs_node
def test_the_logon_screen_is_one_page_once_a_day(played):
    words = installer((played / "install-xtrn.ini").read_text())["prog:BJLOGON"]["cmd"].split()[1:]
    assert shown(played, *words) == [str(played / "NEWS.ANS")]
    assert shown(played, *words, logons=2) == []
    [plain] = shown(played, *words, ansi=False)
    assert len(plain.split("\r\n\r\n")) == 3
    assert plain.startswith("BJACK: The news") and len(plain.splitlines()) < 15


@needs_node
@pytest.mark.parametrize("missing", ["bjack.db", "NEWS.ANS"])
def test_with_no_news_a_logon_is_not_held_up(played, missing):
    (played / missing).unlink()
    done = run_script(played / "bjack_bulletins.js", "LOGON")
    assert (done["shown"], done["pauses"]) == ([], 0)


@needs_node
def test_each_sub_board_gets_each_days_paper_once(setup, played):
    event = setup(played, "synchronet").partition("BJPOST")[2]
    assert value("Command Line", event) == "?bjack_post SUB"
    [message] = post(played, "LOCAL-GENERAL")["posted"]
    assert message.pop("body").encode() == (played / "NEWS.ASC").read_bytes()
    assert message == {"to": "All", "from": "BJACK", "subject": "The Upcard, 2024-10-04", "code": "local-general"}
    assert post(played, "local-games")["posted"] and not post(played, "local-general")["posted"]
    os.utime(played / "NEWS.ASC", (NOON + DAY, NOON + DAY))
    assert post(played, "local-general", now=NOON + DAY)["posted"]
    assert (played / "posted.txt").read_text() == "2024-10-05 local-general\n"


@needs_node
@pytest.mark.parametrize(
    ("words", "changes", "reason"),
    [
        (["SUB"], {}, "Use one of: local-general local-games"),
        ([], {}, "is not a sub-board's internal code"),
        (["local-general"], {"now": NOON + DAY}, "is not today's"),
        (["local-general"], {"base_error": "the base is locked"}, "the base is locked"),
    ],
)
def test_a_failure_to_post_is_explained_and_can_be_tried_again(played, words, changes, reason):
    done = post(played, *words, **changes)
    assert done["code"] == 1 and reason in done["logged"][0] and not done["posted"]
    assert post(played, "local-general")["posted"]


@needs_node
def test_nothing_is_posted_before_the_first_call(played):
    (played / "bjack.db").unlink()
    done = post(played, "local-general")
    assert done["code"] == 0 and not done["posted"]
