"""`who`, `say`, `kick` and `wall`, against real doors and a real server."""

import re
import signal
import time

import pytest

from door.commands import main
from door.home.folder import Home
from door.ui.sysop import controls
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.casino import write_lock
from tests.harness.web import WebCaller

OPEN_HAND = "9 7 8 T"


def eventually(ask):
    deadline = time.monotonic() + 20
    while not (answer := ask()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return answer


@pytest.fixture
def web(board):
    """Browsers have no terminal for the board to look at."""
    pages = []

    def call(server, **options):
        pages.append(WebCaller(server.ports["web"], **options))
        return pages[-1]

    yield call
    for page in pages:
        page.hang_up()


def test_who_lists_doors_and_the_server_but_not_the_dead(board, web):
    board.rig["settled"] = 0.05
    server = board.serve("--web-port", 0)
    owl = board.door("Night Owl", line11=7).sit()
    ann = board.dial(server).sign_up("Ann")
    ann.press("t", "The Front Room")
    ann.press("\r", "Talk")
    web(server).sign_up("Bea")
    gone = board.door("Gone").enter_lobby()
    gone.process.kill()
    gone.process.wait()

    eventually(lambda: len(board.sql("SELECT 1 FROM calls WHERE room != 'lobby'")) == 2)
    calls = board.report("who")
    assert [(one["name"], one["realm"], one["via"], one["node"], one["address"]) for one in calls] == [
        ("Night Owl", "bbs", "door", 7, None),
        ("Ann", "net", "telnet", None, "127.0.0.1"),
        ("Bea", "net", "web", None, "127.0.0.1"),
    ]
    assert [(one["room"], one["table"]) for one in calls] == [
        ("solo", None),
        ("tables", "The Front Room"),
        ("lobby", None),
    ]
    assert [one["pid"] for one in calls] == [owl.process.pid, server.pid, server.pid]
    assert all(one["chips"] == 1000 and one["connected"] and one["since"] <= time.time() for one in calls)
    assert re.search(r"Ann \(net\) +telnet 127.0.0.1 +The Front Room +0:\d\d:\d\d +1,000", board.run("who").stdout)


def test_with_nobody_on_each_command_says_so_and_leaves_nothing_for_the_next_caller(board):
    for words in (["who"], ["say", "hello"], ["kick", "Ann"], ["wall"]):
        assert "there is no database" in board.run(*words).stderr and not board.home.exists()
    caller = board.door("Ann").enter_lobby()
    assert board.run("say", "Stale news").stdout == "Said to 1 caller.\n"
    caller.hang_up()
    assert board.run("who").stdout == "Nobody is on.\n" and board.report("who") == []
    assert board.run("say", "Unheard").stdout.startswith("Nobody is on.")
    assert "nobody called 'ann' is on; `bjack who`" in board.run("kick", "ann").stderr
    assert "nobody called 'Bob' is on" in board.run("kick", "Bob").stderr

    caller = board.door("Ann").enter_lobby()
    board.run("say", "Fresh")
    caller.see("Fresh")
    assert b"Stale" not in caller.received and b"Unheard" not in caller.received


def test_say_reaches_every_kind_of_caller_with_no_key_pressed(board, web):
    board.rig |= {"cards": OPEN_HAND, "reading": 60}
    server = board.serve("--web-port", 0)
    playing, plain, at_title = board.door("Ann").sit(), board.door("Bob", "dumb").enter_lobby(), board.door("Cy")
    playing.press("\r", DECIDING)
    page, signing_in = web(server).sign_up("Di"), board.dial(server, kind="xterm")
    signing_in.see("Name:")
    signing_in.press("Ed", "Ed")
    at_title.see("Press any key")

    assert board.run("say", "Closing", "at ten\x1b[2J, café |04").stdout == "Said to 4 callers.\n"
    for caller in (playing, signing_in, at_title, page):
        caller.see(r"SYSOP +Closing at ten, café \|04")
    plain.see(r"The sysop says: Closing at ten, cafe \|04 \x07>$")
    page.until(lambda: "The sysop says: Closing" in page.latest["status"]["lines"][0])
    assert "The sysop says: Closing" in page.heard()
    signing_in.press("na", "Name: +Edna")
    playing.press("s", BETTING)
    assert "Closing at ten" in playing.text()  # a fast player's keys do not wipe it unread


def test_a_key_puts_a_message_away_and_still_does_its_work(board):
    board.rig["reading"] = -60
    caller = board.door().enter_lobby()
    board.run("say", "First " + "word " * 38 + "last")
    board.run("say", "Second")
    caller.see(r"(?s)SYSOP +First.*last.*SYSOP +Second")
    caller.press("p", BETTING)
    assert "SYSOP" not in caller.text()


def test_the_controls_work_while_the_database_is_locked_or_the_settings_are_bad(board):
    caller = board.door().enter_lobby()
    with write_lock(Home(board.home)):
        assert board.run("say", "Locked").returncode == 0
        caller.see("SYSOP +Locked")
    board.configure(idle_minutes="soon")
    assert "idle_minutes" in board.run("say", "Mending").stderr
    caller.see("SYSOP +Mending")
    assert [call["name"] for call in board.report("who")] == ["Night Owl"]
    assert board.run("kick", "Night Owl").returncode == 0 and caller.wait_for_end() == 0


@pytest.mark.parametrize(("text", "why"), [(" \x07 ", "is blank"), ("x" * 201, "201 characters, and the limit is 200")])
def test_a_message_that_cannot_be_shown_whole_is_refused(tmp_path, capsys, text, why):
    for words in (["say", text], ["kick", "Ann", "--why", text]):
        assert main([*words, "--home", str(tmp_path)]) == 1 and why in capsys.readouterr().err


def test_a_file_that_is_no_order_harms_no_call(board):
    caller = board.door().enter_lobby()
    (board.home / "orders").mkdir()
    for number, junk in enumerate([b"", b"[]", b"\xff", b'{"kind": "kick", "text": "", "calls": 1}', b"[" * 9000]):
        (board.home / "orders" / str(number)).write_bytes(junk)
    board.run("say", "Still here")
    caller.see("Still here")
    assert board.log().count("is not an order") == 5 and "Traceback" not in board.log()


def test_kick_ends_every_call_of_one_player_and_keeps_the_hand(board):
    board.rig["cards"] = OPEN_HAND
    owl, twin, other = board.door().sit(), board.door(kind="dumb").enter_lobby(), board.door("Ann").enter_lobby()
    owl.press("\r", DECIDING)
    assert board.run("kick", "night", "owl", "--why", "Past", "Bedtime.").stdout == "Night Owl is off.\n"
    assert [call["name"] for call in board.report("who")] == ["Ann"]
    for caller in (owl, twin):
        assert caller.wait_for_end() == 0
        assert re.search(r"(?s)The sysop has ended your call.*Bedtime\.", caller.text())
    other.press("p", BETTING)
    assert board.door().sit().see(DECIDING) and board.report("check")["ok"]
    assert board.log().count("'Night Owl' was kicked by the sysop after 0:") == 2


def test_kick_frees_a_seat_on_the_server_and_prefers_the_namesake_who_is_on(board):
    board.door("Ann").enter_lobby().hang_up()
    server = board.serve()
    ann, bob = board.dial(server).sign_up("Ann"), board.dial(server).sign_up("Bob")
    ann.press("t", "The Front Room")
    ann.press("\r", "Talk")
    assert board.run("kick", "Ann").stdout == "Ann (net) is off.\n"
    ann.wait_for_end()
    assert not board.sql("SELECT 1 FROM seats")
    board.door("Bob").enter_lobby()
    assert board.run("kick", "Bob").stdout == "Bob is off.\n"  # as `who` shows the door's Bob
    bob.press("p", BETTING)


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_kicked_browser_is_not_brought_back_and_has_no_seat_held(board, web, is_cut_off):
    page = web(board.serve("--web-port", 0)).sign_up("Di")
    page.press("t", "The Front Room")
    page.press("Enter", "Talk")
    if is_cut_off:
        page.hang_up()
        eventually(lambda: board.sql("SELECT 1 FROM calls WHERE held_until"))
        assert "The Front Room (cut off)" in board.run("who").stdout
    assert board.run("kick", "Di (net)").returncode == 0
    assert board.report("who") == [] and not board.sql("SELECT 1 FROM seats")
    assert is_cut_off or (page.bye()["retry"], page.bye()["words"][:9]) == (False, "The sysop")


def test_kick_says_when_a_stopped_door_does_not_obey(board, monkeypatch, capsys):
    monkeypatch.setattr(controls, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr("door.commands.common.tool.start_log", lambda *_: None)
    caller = board.door().enter_lobby()
    caller.settle()
    caller.process.send_signal(signal.SIGSTOP)
    assert main(["kick", "Night Owl", "--home", str(board.home)]) == 1
    assert "Night Owl is still on" in capsys.readouterr().err
    caller.process.send_signal(signal.SIGCONT)
    assert caller.wait_for_end() == 0


def test_the_sysop_removes_a_line_from_the_wall(board):
    board.configure(regulars=False)  # they write on a bare wall
    caller = board.door().enter_lobby()
    caller.press("w", "The wall is bare")
    for line in ("Rude words", "Kind words"):
        caller.press("w", "Enter writes it")
        caller.press(line + "\r", f"Night Owl: {line}")
    rude, kind = board.report("wall")
    assert (rude["name"], rude["realm"], rude["text"]) == ("Night Owl", "bbs", "Rude words")
    assert re.search(rf"{rude['id']} .* Night Owl: Rude words", board.run("wall").stdout)

    assert "no line 99, so nothing" in board.run("wall", "--remove", rude["id"], 99, "--yes").stderr
    assert "nothing was changed" in board.run("wall", "--remove", rude["id"], stdin="n\n").stderr
    assert board.run("wall", "--remove", rude["id"], stdin="y\n").returncode == 0
    assert board.report("wall") == [kind]
    caller.press("q", LOBBY)
    caller.press("w", "Kind words")
    assert "Rude" not in caller.text()
