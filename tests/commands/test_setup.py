"""Each recipe is read as its BBS would read it, and what it names is then really run."""

import configparser
import io
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tomllib
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from door.commands import main
from door.commands.recipes import doors, rlogin, trials
from door.commands.recipes.files import write_files
from door.commands.recipes.installation import Installation
from door.errors import Refusal
from door.home.folder import Home
from tests.commands.recipes.reading import value
from tests.harness import dropfiles
from tests.harness.board import ROOT
from tests.harness.caller import LOBBY, Caller

pytestmark = pytest.mark.unix
AWKWARD = 'José\'s "5%R" $x & `y`'


def chains(text):
    return json.loads(re.search(r"(?ms)^\{$.*?^\}$", text)[0])


def fill_in(command, **codes):
    """As the BBS does: one pass, in which an unknown code is lost."""
    return re.sub("%(.)", lambda found: str((codes | {"%": "%"}).get(found[1], "")), command)


def call(board, home, command_for, cwd):
    """Starts a command with an inherited socket, and plays as far as the lobby."""
    near, far = socket.socketpair()
    board.cwd = cwd
    with far:
        command = command_for(board.drop_file(line1=2, line2=far.fileno()), far.fileno())
        wiring = {"pass_fds": [far.fileno()], "stdin": subprocess.DEVNULL}
        process = board.spawn(command, {"PYTHONPATH": str(ROOT)}, **wiring)
    caller = board.keep(Caller(near.detach(), process=process))
    caller.enter_lobby().see(LOBBY)
    assert caller.hang_up() == 0 and (home / "bjack.db").exists() and not board.home.exists()


@pytest.mark.parametrize("is_far", [False, True])
def test_wwivs_chain_fits_its_editor_and_starts_the_door(board, setup, tmp_path_factory, is_far):
    home = board.folder / (AWKWARD * 3) if is_far else tmp_path_factory.mktemp("w") / "é '%R"
    text = setup(home, "wwiv", "--write")
    (chain,) = chains(text)["chains"]
    assert chains(text)["version"] == 1 and chain["multi_user"] and chain["exec_mode"] == "none"
    assert chain["filename"] == value("Filename", text) and len(chain["filename"].encode()) <= 78
    assert (value("Exec Mode", text), value("Multi user", text)) == ("DOOR32 (Socket)", "Yes")
    if "Even the launcher's path is too long for WWIV" in text:
        shutil.copy(home / "bjack.sh", board.folder)
    else:
        assert not is_far
    call(board, home, lambda drop, handle: ["sh", "-c", fill_in(chain["filename"], R=drop, H=handle)], board.folder)


@pytest.mark.parametrize("letter", ["a", "é", "%", "'", " "])
def test_wwivs_command_fits_at_every_length(letter):
    for length in range(80):
        site = Installation(PurePosixPath("/bin/python"), PurePosixPath("/b" + letter * length))
        recipe = doors.RECIPES["wwiv"](site)
        command = chains(recipe.text)["chains"][0]["filename"]
        *words, drop, _, handle = shlex.split(fill_in(command, R="DROP", H=7))
        assert len(command.encode()) <= 78 and (drop, handle) == ("DROP", "7")
        if words == ["./bjack.sh"]:
            assert recipe.files and "copy bjack.sh into WWIV's root folder" in recipe.text
        else:
            assert words == ([f"{site.folder}/bjack.sh"] if recipe.files else site.words("door"))


def test_synchronets_launcher_starts_the_door_on_a_socket(board, setup):
    setup(home := board.folder / AWKWARD, "synchronet", "--write")
    command = re.search("cmd = (.*)", (home / "install-xtrn.ini").read_text())[1]
    call(board, home, lambda drop, _: fill_in(command, f=drop).split(" "), home)


@pytest.mark.parametrize("name", ["100%", "dosgames"])
def test_mystic_is_given_nothing_that_it_would_take_for_its_own(setup, tmp_path, name):
    text = setup(tmp_path / name, "mystic")
    assert value("Data", text) == "./bjack.sh %Pdoor32.sys --user-id %#" and "would misread" in text


def test_talismans_launcher_finds_its_nodes_drop_file(board, setup):
    text = setup(home := board.folder / f"{AWKWARD} 🂡", "talisman", "--write")
    (item,) = tomllib.loads(re.search(r"(?s)\[\[menuitem.*?\n\n", text)[0])["menuitem"]
    dropfiles.write(board.folder / "temp/3/door32.sys", dropfiles.door32("Ace"))
    board.cwd = board.folder
    board.on_pty(3, program=item["data"], env={"PYTHONPATH": str(ROOT)}).enter_lobby().see(LOBBY)
    assert (home / "bjack.db").exists()


def test_writing_again_replaces_our_own_files_and_those_of_1_0(setup, tmp_path):
    (tmp_path / "bjack.sh").write_text(
        "#!/bin/sh\nexec '/old env/python' -P -m door door --home '/o'\"'\"'ld' \"$@\"\n"
    )
    home = tmp_path.rename(tmp_path.with_name(f"{tmp_path.name} x"))
    for bbs in ("synchronet", "wwiv", "synchronet"):
        assert f"Wrote {home}/bjack.sh" in setup(home, bbs, "--write")
    assert sys.executable in (home / "bjack.sh").read_text()


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("bjack.sh", lambda text: text.replace(' "$@"', ' --board OWL "$@"')),
        ("bjack.sh", lambda text: text.replace('"$@"', '"$@" --plain')),
        ("bjack.sh", lambda text: text.replace("exec", "exec nice")),
        ("bjack.sh", lambda text: text.replace("exec", "umask 2\nexec")),
        ("bjack.sh", lambda _: "echo mine"),
        ("maint.sh", lambda text: text.replace('"$@"', "--end-season")),
        ("install-xtrn.ini", lambda text: text.replace("BJACK Blackjack", "Pontoon")),
        ("install-xtrn.ini", lambda text: text.replace("time = 5", "time = 240")),
        ("bjack_bulletins.js", lambda text: text.replace("console.pause();", "")),
    ],
)
def test_a_file_that_is_not_ours_is_kept_and_nothing_is_written(setup, tmp_path, name, change):
    setup(home := tmp_path / "my game", "synchronet", "--write")
    mine = change((home / name).read_text())
    for path in home.iterdir():
        path.unlink()
    (home / name).write_text(mine)
    assert f"{home / name} has been edited" in setup(home, "synchronet", "--write", code=1)
    assert os.listdir(home) == [name] and (home / name).read_text() == mine


def test_a_link_in_the_launchers_place_is_kept(setup, tmp_path):
    (tmp_path / "talisman.sh").symlink_to("elsewhere")
    assert "is not ours" in setup(tmp_path, "talisman", "--write", code=1) and (tmp_path / "talisman.sh").is_symlink()


@pytest.mark.parametrize("bbs", doors.RECIPES)
@pytest.mark.parametrize("name", ["José", "Игры 100% & ^!"])
def test_what_is_written_for_windows_is_ascii_with_crlf(tmp_path, bbs, name):
    site = Installation(PureWindowsPath(rf"C:\{name}\env\python.exe"), PureWindowsPath(rf"C:\{name}\game"))
    recipe = doors.RECIPES[bbs](site)
    for _ in range(2):
        written = write_files(Home(tmp_path), recipe.files, for_windows=True)
    assert bool(written) == (bbs != "enigma")
    for data in map(Path.read_bytes, written):
        assert data.count(b"\n") == data.count(b"\r\n") == data.count(b"\r")
        assert data.isascii() or data.partition(b"chcp 65001")[0].isascii()
    if bbs == "synchronet":
        assert rb'@"%~dp0..\env\python.exe" -P -m door door --home "%~dp0." %*' in written[1].read_bytes()


def test_the_batch_file_of_1_0_is_replaced_unless_it_was_edited(tmp_path):
    files = doors.RECIPES["synchronet"](Installation(PureWindowsPath(r"C:\p.exe"), PureWindowsPath(r"C:\José"))).files
    (tmp_path / "bjack.bat").write_text('@"C:\\My Env\\python.exe" -P -m door door --home C:\\José %*\n')
    assert write_files(Home(tmp_path), files, for_windows=True)[1].read_bytes().isascii()
    (tmp_path / "bjack.bat").write_text("@C:\\p.exe -P -m door door --home C:\\José --plain %*\n")
    with pytest.raises(Refusal, match="has been edited"):
        write_files(Home(tmp_path), files, for_windows=True)


def test_a_path_is_printed_whole_where_the_encoding_lacks_its_letters(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["setup", "mystic", "--home", str(tmp_path / "Игры")]) == 0
    assert "Игры" in out.buffer.getvalue().decode()


def fields_sent(bbs, text, alias):
    """The two fields that the BBS opens with, and where it sends them."""
    if bbs == "synchronet":
        target, secret = re.fullmatch(r"\?rlogin (\S+) -s (\S+)", value("Command Line", text)).groups()
        return alias, secret, target
    if bbs == "mystic":
        data = dict(re.findall(r"/(\w+)=(\S+)", value("Data", text)))
        return data["pass"], data["user"].replace("@USER@", alias), data["addr"]
    host, port, secret = re.search(r'ip4\("(.*?)", "(.*?)", "(.*?)", bbs_get_username\(\), ', text).groups()
    return secret, alias, f"{host}:{port}"


@pytest.mark.parametrize("bbs", rlogin.RECIPES)
def test_an_rlogin_recipe_gets_its_caller_into_a_server_with_its_entry(board, setup, bbs):
    text = setup(board.home, bbs, "--rlogin", "--board", "007")
    board.home.mkdir()
    (board.home / "bjack.yaml").write_text(re.search(r"(?ms)^server:.*?\n\n", text)[0])
    first, second, target = fields_sent(bbs, text, "Card Shark")
    assert target == "127.0.0.1:5130" and "rlogin_port: 5130" in text
    caller = board.dial(board.serve("--rlogin-port", 0), "RLogin")
    caller.send(f"\0{first}\0{second}\0ansi/38400\0".encode())
    caller.enter_lobby()
    assert board.sql("SELECT name, realm FROM players") == [("Card Shark", "board:007")]


def test_link_recipes_use_the_servers_ports_and_a_new_secret(setup, tmp_path):
    (tmp_path / "bjack.yaml").write_text("server: {port: 2300, rlogin_port: 513}")
    words = ("synchronet", "--rlogin", "--server", "casino.example.org", "--address", "192.0.2.7")
    text = setup(tmp_path, *words)
    assert "?rlogin casino.example.org:513 -s" in text and "address: '192.0.2.7'" in text and "tunnel" in text
    assert text != setup(tmp_path, *words)
    assert re.search(
        r'telnet_bridge\s+config: \{\s+host: "127.0.0.1"\s+port: 2300', setup(tmp_path, "enigma", "--rlogin")
    )


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("wwiv --rlogin", 1, "no RLogin recipe for wwiv"),
        ("mystic --board OWL", 1, "only for --rlogin"),
        ("mystic --rlogin --server example.org", 1, "give --address too"),
        ("mystic --rlogin --address 192.0.2.7", 1, "give --server too"),
        (f"synchronet --rlogin --address 192.0.2.7 --server {'a' * 68}", 1, "100 characters"),
        ("mystic --rlogin --address owl", 2, "not an IP address"),
        ("mystic --rlogin --server a:513", 2, "not a host name"),
        ("mystic --rlogin --board net", 2, "marks other players"),
        ("mystic --rlogin --bulletins", 2, "not allowed with"),
        ("mystic --rlogin --write", 1, "not allowed with"),
    ],
)
def test_mistakes_are_named(setup, tmp_path, words, code, message):
    assert message in setup(tmp_path / "home", *words.split(), code=code) and not os.listdir(tmp_path)


@pytest.mark.parametrize("bbs", rlogin.RECIPES)
def test_every_rlogin_entry_says_which_field_is_the_name(setup, tmp_path, bbs):
    text = setup(tmp_path, bbs, "--rlogin")
    field = re.search(r"(?m)^      name_field: (\w+)$", text)[1]
    assert fields_sent(bbs, text, "Ace")[("first", "second").index(field)] == "Ace"


@pytest.mark.parametrize("job", [(), ("--bulletins",)])
@pytest.mark.parametrize("bbs", doors.RECIPES)
def test_after_writing_it_does_not_ask_for_that_again(setup, tmp_path, bbs, job):
    home = tmp_path / "100% far away"
    assert "--write" in setup(home, bbs, *job) or (bbs, job) in (("enigma", ()), ("gamesrv", ()))
    assert not home.exists()
    text = setup(home, bbs, *job, "--write")
    assert "--write" not in text and "Save this launcher" not in text


def test_setup_and_the_manual_make_the_same_claims(setup, tmp_path):
    manual = " ".join((ROOT / "docs/door.md").read_text().split())
    for job, claims in (((), trials.DOORS), (("--bulletins",), trials.BULLETINS), (("--rlogin",), trials.RLOGIN)):
        for bbs, trial in claims.items():
            assert " ".join(trial.split()) in manual and trial in setup(tmp_path, bbs, *job)
    assert trials.WINDOWS in manual
    assert "never set idle_minutes: 0" in setup(tmp_path, "enigma") and "only on Windows" in setup(tmp_path, "gamesrv")


def test_the_manual_installs_where_its_unit_points():
    section = (ROOT / "docs/server.md").read_text().partition("## As a service")[2]
    commands, unit = (re.search(f"(?s)```{kind}\n(.*?)```", section)[1] for kind in ("sh", "ini"))
    (parser := configparser.ConfigParser()).read_string(unit)
    program, _, _, home, *_ = parser["Service"]["ExecStart"].split()
    user = parser["Service"]["User"]
    assert f"venv {Path(program).parents[1]}\n" in commands and re.search(f"(?m)^useradd .* {user}$", commands)
    assert re.search(f"(?m)^install -d -o {user} .* {home}$", commands) and "-HUP" in parser["Service"]["ExecReload"]


def test_a_command_cut_inside_the_game_folders_name_makes_no_folder(board, setup):
    command = value("Data", setup(board.folder / "games" / "bjack", "mystic"))
    _, _, _, _, *words = shlex.split(command[: command.rindex("jack")])
    assert board.run(*words).returncode == 1 and not (board.folder / "games").exists()
