"""Synchronet's installer file, and the script that shows the bulletins there."""

import configparser
import json
import os
import shutil
import subprocess
from pathlib import PurePosixPath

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
# Stands in for the few objects of Synchronet's that the script uses, and lists what a caller would be shown.
STAND_IN = """
const fs = require("fs"), [script, call] = [process.argv[1], JSON.parse(process.argv[2])], shown = [];
const bytes = (name) => Buffer.from(name, "latin1");
require("vm").runInNewContext(fs.readFileSync(script, "ascii"), {
    load() {}, USER_ANSI: 2, LIGHTGRAY: 7, P_NOATCODES: 4, argv: call.words, bbs: {online: true},
    js: {exec_dir: Buffer.from(require("path").dirname(script) + "/").toString("latin1")},
    file_exists: (name) => fs.existsSync(bytes(name)),
    console: {
        charset: call.charset, screen_columns: call.columns, term_supports: (flag) => call.ansi && flag == 2,
        clear() {}, pause() {}, print: (text) => shown.push(text),
        printfile: (name) => shown.push(bytes(name).toString()),
        uselect: (number, title) => title ? 0 : (call.enters-- > 0 ? number : -1),
    },
});
process.stdout.write(JSON.stringify(shown));
"""


def installer(text):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string("[about]\n" + text)
    return parser


def shown(home, *words, **changes):
    call = {"words": words, "ansi": True, "charset": "CP437", "columns": 80, "enters": 0} | changes
    command = ["node", "-e", STAND_IN, home / "bjack_bulletins.js", json.dumps(call)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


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


def test_it_says_whether_xtrn_setup_will_list_the_game(setup, tmp_path):
    assert "choose BJACK in xtrn-setup" in setup(tmp_path / "xtrn/bjack", "synchronet")
    assert "xtrn-setup will not list" in setup(tmp_path / "xtrn/games/bjack", "synchronet")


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
