"""Stands in for the ways in which BBS packages wire a door and end it."""

import os
import pty
import signal
import socket
import subprocess
import sys
import termios

import pytest

from door.home.folder import Home
from door.line.door.iac import TelnetStripper
from tests.harness import dropfiles
from tests.harness.caller import BETTING, DECIDING, LOBBY, Caller
from tests.harness.casino import write_lock

PIPE = subprocess.PIPE
TWELVE_AGAINST_NINE = "T 9 2 T T"


def on_pipes(board, *words):
    (door_reads, we_write), (we_read, door_writes) = os.pipe(), os.pipe()
    process = board.start(*words, stdin=door_reads, stdout=door_writes, stderr=PIPE)
    os.close(door_reads), os.close(door_writes)
    return board.keep(Caller(we_read, we_write, process=process))


def on_socket(board, words, blocking=True):
    """Returns the caller and the BBS's own copy of the door's socket."""
    near, far = socket.socketpair()
    far.setblocking(blocking)
    process = board.start(
        *words(far.fileno()), pass_fds=[far.fileno()], stdin=subprocess.DEVNULL, stdout=PIPE, stderr=PIPE
    )
    return board.keep(Caller(near.detach(), process=process)), far


def test_one_alias_is_one_player_by_every_drop_file(board):
    files = {"DOOR.SYS": dropfiles.door_sys(), "dorinfo1.def": dropfiles.dorinfo(), "chain.txt": dropfiles.chain()}
    chips = 1000
    for name, lines in files.items():
        caller = board.on_pty("-D", dropfiles.write(board.folder / name, lines), "-N", 3).sit()
        assert caller.chips() == chips and "42 min left" in caller.text()
        caller.play_round()
        chips = caller.chips()
        assert caller.hang_up() == 0
    assert [(one["name"], one["chips"], one["rounds"]) for one in board.report("scores")] == [("Night Owl", chips, 3)]
    assert dropfiles.PASSWORD not in board.log()


def test_pipes_and_an_end_of_file_with_no_signal(board):
    caller = on_pipes(board, "door", board.drop_file()).sit()
    caller.play_round()
    assert (caller.hang_up(), caller.process.stderr.read()) == (0, b"")


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_after_a_signal_with_no_end_of_file_the_same_hand_is_waiting(board, ending):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    caller = on_pipes(board, "door", board.drop_file()).sit()
    caller.press("\r", DECIDING)
    table = [row[24:68] for row in caller.terminal.cells()[8:21]]
    caller.process.send_signal(ending)
    assert caller.process.wait(10) == (-9 if ending == signal.SIGKILL else 0)
    again = board.door().sit()
    assert ([row[24:68] for row in again.terminal.cells()[8:21]], again.chips()) == (table, 990)
    again.press("h", "22 BUST")


def test_a_hang_up_is_not_held_up_by_a_locked_database(board):
    caller = board.door().sit()
    with write_lock(Home(board.home)):
        caller.press("\r")
        caller.settle()
        assert caller.hang_up() == 0
    assert "locked" not in board.log()  # it went before the wait for the lock could run out


@pytest.mark.parametrize("blocking", [True, False])
def test_a_passthru_socket_is_found_in_door32_and_handed_back_as_it_was(board, blocking):
    caller, hosts_copy = on_socket(board, lambda handle: ("door", board.drop_file(line1=2, line2=handle)), blocking)
    caller.sit().play_round()
    caller.press("qq", "Mind how you go")
    assert (caller.process.communicate(timeout=10), caller.process.returncode) == ((b"", b""), 0)
    assert os.get_blocking(hosts_copy.fileno()) == blocking and b"\xff" not in caller.received
    hosts_copy.send(b"Back at the BBS")
    caller.see("Back at the BBS")
    hosts_copy.close()


def test_raw_telnet_on_a_socket_and_a_wwiv_resize_play_no_card(board):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    caller, hosts_copy = on_socket(board, lambda handle: ("door", board.drop_file(), "--socket", handle))
    hosts_copy.close()
    caller.sit().press("\r\0", DECIDING)
    caller.resize(ord("h"), ord("S"))
    caller.send(b"\xff\xfa\x1f\0h\0S\xff\xf0\xff\xfdd\xff\xf1" + b"\0d\0h")
    caller.press("c", "COACH: 12 against 9")
    assert (caller.chips(), caller.hang_up()) == (990, 0)


def test_telnet_commands_are_stripped_however_they_are_split():
    stripper = TelnetStripper()
    data = b"a\xff\xfb\x01b\xff\xfa\x18\0x\xff\xffy\xff\xf0c\xff\xffd"
    assert b"".join(stripper.feed(bytes([byte])) for byte in data) == b"abcd"


def test_a_socket_that_the_host_reads_itself_is_left_alone_when_there_is_a_pty(board):
    (near, far), (ours, theirs) = pty.openpty(), socket.socketpair()
    drop = board.drop_file(line1=2, line2=theirs.fileno())
    process = board.start("door", drop, stdin=far, stdout=far, pass_fds=[theirs.fileno()])
    assert board.keep(Caller(near, process=process)).enter_lobby().chips() == 1000
    os.close(far), ours.close(), theirs.close()


def test_connecting_back(board):
    with socket.create_server(("127.0.0.1", 0)) as host:
        host.settimeout(20)
        process = board.start("door", board.drop_file(), "--connect", host.getsockname()[1], stdout=PIPE, stderr=PIPE)
        caller = board.keep(Caller(host.accept()[0].detach(), process=process))
    caller.sit().play_round()
    assert (caller.hang_up(), process.communicate()) == (0, (b"", b""))


@pytest.mark.parametrize("handle", [0, 77, -1, 2**70])
def test_a_handle_that_is_no_socket(board, handle):
    done = board.run("door", board.drop_file(), "--socket", handle)
    assert done.returncode == 1 and f"handle {handle} is not a socket" in done.stderr and "not a socket" in board.log()


def test_bad_settings_give_a_caller_on_a_socket_one_polite_line(board):
    board.configure(profile="vegas")
    caller, hosts_copy = on_socket(board, lambda handle: ("door", board.drop_file(), "--socket", handle))
    hosts_copy.close()
    assert (caller.wait_for_end(), caller.process.communicate()) == (1, (b"", b""))
    assert caller.text().strip() == "Sorry, BJACK cannot start. The sysop's log says why." and "vegas" in board.log()


@pytest.mark.parametrize(("keys", "code"), [("qq", 0), ("\x03", 0), ("qs", 3)])
def test_the_console_is_left_as_it_was_found(board, keys, code):
    board.rig["broken_scores"] = True
    near, far = pty.openpty()
    before = termios.tcgetattr(far)
    caller = board.keep(Caller(near, kind="xterm", process=board.start("-L", stdin=far, stdout=far, stderr=far)))
    caller.sit().play_round()
    caller.press(keys)
    assert caller.process.wait(20) == code
    caller.settle()
    assert termios.tcgetattr(far) == before and os.get_blocking(far)
    caller.terminal.faults.discard("wrote in column 80")  # a message that names the log, once the game is gone
    assert b"\x1b[0m\x1b[?25h\x1b[?1049l" in caller.received and b"Traceback" not in caller.received
    os.close(far)


def test_a_fault_is_one_polite_line_for_the_caller_and_a_traceback_for_the_log(board):
    board.rig["broken_scores"] = True
    caller = board.door().enter_lobby()
    caller.press("s", "Sorry, something went wrong")
    assert caller.wait_for_end() == 3 and b"Traceback" not in caller.received and "Traceback" in board.log()


def test_late_replies_to_the_probe_are_not_keys(board):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    board.configure(profile="handheld")  # where R would surrender
    caller = board.door()
    caller.answers = False
    caller.sit().press("\r", DECIDING)
    caller.send("\x1b[?6c\x1b[1;4R\x1b[1;2R\x1b[24;80R")
    caller.press("s", BETTING)
    assert "12 LOSE -10" in caller.text()
    caller.press("q", LOBBY)


def test_a_door_imports_no_network_library_and_on_windows_no_unix_module():
    script = """
import asyncio, ctypes, ctypes.wintypes, sqlite3, sys, types, yaml
ctypes.WinDLL, sys.platform = str, "win32"
sys.modules.update(msvcrt=types.ModuleType("msvcrt"), fcntl=None, termios=None, tty=None, pwd=None, resource=None)
import door.commands.door, door.commands.play, door.commands.check, door.ui.table.solo
print(sorted({"telnetlib3", "asyncssh", "door.line.door.windows"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "['door.line.door.windows']\n", done.stderr


def test_input_that_the_loop_cannot_watch_is_read_by_a_thread(board):
    (board.folder / "keys").write_bytes(b"x")
    with (board.folder / "keys").open() as keys:
        door = board.start("door", board.drop_file(line10=0), stdin=keys, stdout=PIPE, stderr=PIPE)
    # Only reading to the file's end can end this call. That is a hang-up, so it may come before the caller is let in.
    assert (door.communicate(timeout=20)[1], door.returncode) == (b"", 0)
    assert "ERROR" not in board.log()
