"""What a door says of its channel, and how its last words stay on a screen that the BBS is about to clear."""

import os
import select
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from door.line.door.channel import channel_of_handle
from tests.line.door.test_hosts import on_pipes, on_socket

APOLOGY = "Sorry, BJACK cannot start. The sysop's log says why."
FOR_EVER = 600


def is_held(caller):
    """More keys than the line can buffer are all taken after the last words, so the door has outlived them."""
    os.set_blocking(caller.writes, False)
    sent = 0
    while sent < 300_000 and caller.process.poll() is None:
        if select.select([], [caller.writes], [], 0.05)[1]:
            with suppress(OSError):
                sent += os.write(caller.writes, b"\r" * 1024 if sent else b"q \x03")
    return caller.process.poll() is None


def break_launch(board, how, **drop):
    """The door's words, and its exit code."""
    path = board.drop_file(**drop)
    board.configure(**{"profile": "vegas"} if how == "settings" else {})
    board.rig |= {"hold": FOR_EVER, "broken_start": how == "bug"}
    if how == "drop file":
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:3]))
    if how == "database":
        (board.home / "bjack.db").write_bytes(b"not a database" * 100)
    more = {"command": ["--nod3", path], "handle": ["--socket", 4]}.get(how, [])
    return ("door", path, *more), {"command": 2, "bug": 3}.get(how, 1)


@pytest.mark.parametrize("how", ["drop file", "command", "settings", "database", "bug", "handle"])
def test_an_apology_on_a_pty_names_no_path_and_is_held_until_a_signal(board, how):
    words, code = break_launch(board, how)
    caller = board.on_pty(*words)
    caller.see("Sorry")
    assert is_held(caller)
    caller.process.send_signal(signal.SIGHUP if code == 1 else signal.SIGTERM)
    assert caller.wait_for_end() == code and b"/" not in caller.received
    assert how == "database" or caller.received.decode().strip() == APOLOGY
    assert board.log().count(" ERROR ") == 1


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_a_door_heeds_a_signal_that_its_host_had_blocked(board, ending):
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [ending])
    try:
        caller = board.door()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    caller.enter_lobby().process.send_signal(ending)
    assert caller.wait_for_end() == 0 and "dropped" in board.log()


@pytest.mark.parametrize("how", ["drop file", "command"])
def test_an_apology_finds_the_drop_files_socket_and_is_held_until_the_caller_goes(board, how):
    caller, hosts_copy = on_socket(board, lambda handle: break_launch(board, how, line1=2, line2=handle)[0])
    hosts_copy.close()
    caller.see(APOLOGY)
    assert is_held(caller)
    assert caller.hang_up() in (1, 2) and caller.process.communicate() == (b"", b"")


def test_a_hold_ends_by_itself_and_a_cut_command_makes_no_folder(board):
    board.rig["hold"] = 0.05
    caller = on_pipes(board, "door")
    assert caller.wait_for_end() == 1 and "command for it is wrong" in caller.text() and not board.home.exists()
    assert b"give the path" in caller.process.stderr.read()


def test_a_ban_is_held_but_a_quit_and_the_end_of_the_time_are_not_drawn_out(board):
    board.rig |= {"hold": FOR_EVER, "overrun": 0}
    caller = board.door().enter_lobby()
    caller.press("q")
    assert caller.wait_for_end() == 0
    late = board.door(line9=0)
    assert late.wait_for_end() == 0 and "Your time is up" in late.text()
    assert board.run("player", "ban", "Night Owl", "--yes").returncode == 0
    banned = board.door()
    banned.see("barred")
    assert is_held(banned) and banned.hang_up() == 0


def test_a_kick_is_held(board):
    board.rig["hold"] = FOR_EVER
    caller = board.door().enter_lobby()
    assert board.run("kick", "Night Owl").returncode == 0
    caller.see("sysop")
    assert is_held(caller) and caller.hang_up() == 0


def test_a_sysop_at_a_shell_gets_the_reason_at_once(board):
    board.rig["hold"] = FOR_EVER
    command = shlex.join([sys.executable, "-m", "tests.harness.rigged", "door", "nowhere"])
    caller = board.on_pty("-mc", f"{command}; exit $?", program="sh")
    assert caller.wait_for_end() == 1 and "no such drop file" in caller.text() and "Sorry" not in caller.text()


def test_the_log_and_dropfile_give_the_same_reason_for_falling_back(board):
    drop = board.drop_file(line1=2, line2=77)
    reason = board.report("dropfile", drop)["channel_reason"]
    assert reason == "the drop file's handle 77 is closed, or was not inherited"
    board.start("door", drop, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).wait(20)
    assert f"WARNING channel: stdio, because {reason}" in board.log() and "Real Name" not in board.log()


def test_each_kind_of_handle_has_its_reason(monkeypatch):
    with socket.socket() as real, open(os.devnull) as file:
        monkeypatch.setattr(os, "isatty", lambda descriptor: False)
        assert channel_of_handle(real.fileno()).kind == "socket"
        monkeypatch.setattr(os, "isatty", lambda descriptor: True)
        faults = {real.fileno(): "stdin is a terminal", file.fileno(): "not a socket", 1: "standard", 2**70: "large"}
        for handle, fault in faults.items():
            channel = channel_of_handle(handle)
            assert channel.kind == "stdio" and channel.is_fallback and fault in channel.reason
    assert not channel_of_handle(-1).is_fallback
