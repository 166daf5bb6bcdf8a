"""Doors, wired as the BBS packages of Windows wire them."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys
from subprocess import DEVNULL, PIPE

import pytest

from tests.harness.board import ROOT
from tests.harness.caller import BETTING, DECIDING, LOBBY, Caller

IS_WINE = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
TWELVE_AGAINST_NINE = "T 9 2 T T"

# Takes a shared socket, writes its handle into the drop file, and becomes the door.
SHARING_DOOR = """
import runpy, socket, sys
from pathlib import Path
line, drop = socket.fromshare(sys.stdin.buffer.read()), Path(sys.argv[2])
line.setblocking(sys.argv.pop() == "True")
drop.write_bytes(drop.read_bytes().replace(b"HANDLE", b"%d" % line.detach()))
runpy.run_module("tests.harness.rigged", run_name="__main__")
"""


def on_shared_socket(board, far, blocking):
    script = "import os; print(os.getpid(), flush=True)" + SHARING_DOOR  # a venv's python.exe starts another process
    drop = board.drop_file(line1=2, line2="HANDLE")
    door = board.spawn([sys.executable, "-c", script, "door", drop, blocking], stdin=PIPE, stdout=PIPE, stderr=PIPE)
    door.stdin.write(far.share(int(door.stdout.readline())))
    door.stdin.close()
    return door


def on_inherited_socket(board, far, blocking):
    if IS_WINE:
        pytest.skip("Wine's Winsock refuses an inherited handle")
    far.setblocking(blocking)
    far.set_inheritable(True)
    drop = board.drop_file(line1=2, line2=far.fileno())
    return board.start("door", drop, close_fds=False, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)


def test_on_pipes_a_door_plays_coaches_and_exits_at_q_with_no_further_key(board):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    caller = board.door().sit()
    caller.press("\r", DECIDING)
    caller.press("c", "COACH: 12 against 9")  # NumPy, in the odds worker
    caller.press("\x1as", BETTING)  # to a pipe in text mode, Ctrl-Z is its end
    caller.press("qq", "Mind how you go")
    assert (caller.wait_for_end(), caller.process.stderr.read()) == (0, b"")
    assert b"\r\r\n" not in caller.received and board.report("scores")[0]["chips"] == 990


def test_on_pipes_a_door_exits_at_the_idle_limit_with_no_further_key(board):
    board.configure(idle_minutes=0.05)
    caller = board.door(kind="dumb")
    caller.see("You were idle too long")
    assert caller.wait_for_end() == 0 and b"\r\r\n" not in caller.received


def test_a_door_exits_though_its_host_has_stopped_reading(board):
    caller = board.door().enter_lobby()
    for _ in range(60):
        caller.send("?q")  # far more screens than a pipe holds
    os.close(caller.writes)
    caller.writes = caller.reads
    assert caller.process.wait(20) == 0


@pytest.mark.parametrize("ending", ["hang-up", "kill"])
def test_a_hand_waits_after_a_lost_call(board, ending):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    caller = board.door().sit()
    caller.press("\r", DECIDING)
    if ending == "kill":
        caller.process.kill()
        caller.wait_for_end()
    else:
        assert caller.hang_up() == 0
    board.door().sit().press("h", "22 BUST")
    assert len(list((board.home / "running").iterdir())) == 1


@pytest.mark.parametrize("blocking", [True, False])
@pytest.mark.parametrize("launch", [on_shared_socket, on_inherited_socket])
def test_a_socket_is_found_in_door32_and_handed_back_open(board, launch, blocking):
    near, far = socket.socketpair()
    with far:
        caller = board.keep(Caller(near))
        door = launch(board, far, blocking)
        caller.sit().play_round()
        caller.press("qq", "Mind how you go")
        assert (door.wait(20), door.stdout.read(), door.stderr.read()) == (0, b"", b"")
        far.send(b"Back at the BBS")
        caller.see("Back at the BBS")


def test_connecting_back(board):
    with socket.create_server(("127.0.0.1", 0)) as host:
        host.settimeout(20)
        door = board.start("door", board.drop_file(), "--connect", host.getsockname()[1], stdout=PIPE, stderr=PIPE)
        caller = board.keep(Caller(host.accept()[0], process=door))
    caller.sit().play_round()
    assert (caller.hang_up(), door.communicate()) == (0, (b"", b""))


def test_two_doors_share_a_round(board):
    board.configure(regulars=False)  # they would take the stacked cards
    board.rig["cards"] = "K 9 8 K 8 K"
    callers = [board.door("Ann"), board.door("Bob")]
    for caller in callers:
        caller.enter_lobby().press("t", "Front Room")
        caller.press("1", BETTING)
    callers[0].press("\r", "Waiting for other bets")
    callers[1].press("\r")
    for caller in callers:
        caller.see(DECIDING)
        caller.press("s")
    for caller in callers:
        caller.see(BETTING)
    assert [caller.chips() for caller in callers] == [1010, 990]


def test_a_door_upgrades_a_database_of_1_0_and_its_backup_can_be_restored(board):
    board.home.mkdir()
    shutil.copy(ROOT / "tests/fixtures/format-1.db", board.home / "bjack.db")
    caller = board.door("Newcomer")
    caller.see("Press any key")
    caller.press(" ", LOBBY)
    assert caller.hang_up() == 0
    assert board.sql("PRAGMA user_version")[0][0] > 1 and len(board.sql("SELECT 1 FROM players")) == 4
    (backup,) = (board.home / "backups").glob("format-1-*.db")
    for words in (["check"], ["backup", "--restore", backup, "--yes"]):
        done = board.run(*words)
        assert done.returncode == 0, done.stdout + done.stderr
    assert len(board.sql("SELECT 1 FROM players")) == 3


def test_the_installed_command_runs(tmp_path):
    command = shutil.which("bjack", path=os.path.dirname(sys.executable))
    done = subprocess.run([command, "--help"], capture_output=True, text=True, timeout=60, cwd=tmp_path)
    assert done.returncode == 0 and "serve" in done.stdout


def test_who_say_and_kick_reach_a_door(board):
    caller = board.door("Renée Ω").sit()  # a pipe's code page has no omega
    assert [(one["name"], one["via"]) for one in board.report("who")] == [("Renée Ω", "door")]
    assert "Renée" in board.run("who").stdout
    assert board.run("say", "Closing at nine").stdout == "Said to 1 caller.\n"
    caller.see("Closing at nine")
    kicked = board.run("kick", "Renée Ω")
    assert kicked.returncode == 0, kicked.stderr
    caller.wait_for_end()
    assert board.report("who") == []
