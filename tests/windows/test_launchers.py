"""The batch files that `setup` writes, run by cmd."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from door.commands.recipes.installation import Installation
from door.commands.recipes.launchers import launcher
from tests.harness import dropfiles
from tests.harness.board import ROOT

PUNCTUATED = "a %PATH% 5% & ^ !OS! (b)"
NAMES = ["José", "Игры 遊 & ^ !OS! (b)", f"é {PUNCTUATED}", PUNCTUATED]


def run(board, cwd, command):
    """Delayed expansion is on, as the registry can have it for every cmd. The caller hangs up at the title."""
    dropfiles.write(cwd / "temp/1/door32.sys", dropfiles.door32("Ace", line1=0, line10=0))
    environment = board.environment(PYTHONPATH=str(ROOT))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(f"cmd /v:on /c {command}", cwd=cwd, env=environment, bufsize=0, **pipes) as door:
        shown = b""
        while b"Press any key" not in shown and (more := door.stdout.read(1024)):
            shown += more
        rest, errors = door.communicate(timeout=60)
    return subprocess.CompletedProcess(command, door.returncode, shown + rest, errors)


def call(board, cwd, command):
    done = run(board, cwd, command)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", NAMES)
def test_synchronets_launcher_reaches_the_game_folder_whatever_its_name(board, name):
    board.home = (parent := board.folder / "games") / name
    setup = subprocess.run(
        [sys.executable, "-m", "door", "setup", "synchronet", "--write", "--home", board.home],
        cwd=ROOT,
        capture_output=True,
    )
    assert setup.returncode == 0
    assert not re.search(rb"\?(?!bjack_)", setup.stdout)  # Synchronet's mark for a script is no lost letter
    command = re.search("cmd = (.*)", (board.home / "install-xtrn.ini").read_text("ascii"))[1]
    call(board, board.home, command.replace("%f", r"temp\1\door32.sys"))
    assert os.listdir(parent) == [name] and board.sql("SELECT name FROM players") == [("Ace",)]


@pytest.mark.parametrize("name", NAMES)
def test_a_launcher_copied_into_the_bbss_folder_still_reaches_it(board, name):
    board.home = (parent := board.folder / "games") / name
    board.home.mkdir(parents=True)
    text = launcher(Installation(Path(sys.executable), board.home), r"temp\%1\door32.sys", movable=True)
    (board.folder / "talisman.bat").write_text(text + "\n", "utf-8")
    call(board, board.folder, "talisman.bat 1")
    assert os.listdir(parent) == [name] and board.sql("SELECT name FROM players") == [("Ace",)]


def test_python_may_be_in_such_a_folder_too(board):
    venv = board.folder / NAMES[2]
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True, capture_output=True)
    (venv / "Lib/site-packages/ours.pth").write_text(str(Path(pytest.__file__).parents[1]))
    board.home.mkdir()
    (board.home / "bjack.bat").write_text(
        launcher(Installation(venv / "Scripts/python.exe", board.home)) + "\n", "utf-8"
    )
    call(board, board.home, r"bjack.bat temp\1\door32.sys")
    assert board.sql("SELECT name FROM players") == [("Ace",)]


def test_without_an_8_3_name_it_reaches_the_right_folder_or_none(board, monkeypatch):
    """Windows should do the first. Wine ignores chcp, and does the second."""
    monkeypatch.setattr("door.commands.recipes.launchers.ascii_name", lambda path: path)
    (home := board.folder / "games" / "Игры").mkdir(parents=True)
    text = launcher(Installation(Path(sys.executable), home), movable=True)
    (board.folder / "bjack.bat").write_text(text + "\n", "utf-8")
    done = run(board, board.folder, r"bjack.bat temp\1\door32.sys")
    assert os.listdir(home.parent) == ["Игры"]
    assert (home / "bjack.db").exists() or (done.returncode == 1 and b"cannot find its game folder" in done.stdout)
