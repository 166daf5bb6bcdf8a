import os
import re
import signal
import socket
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from door.home.folder import Home
from tests.harness.board import ROOMY_SERVER, child_of
from tests.harness.caller import BETTING, LOBBY
from tests.harness.casino import write_lock
from tests.harness.clients import needs

IAC_SB, IAC_SE = b"\xff\xfa", b"\xff\xf0"
WILL, WONT, DO, DONT = b"\xff\xfb", b"\xff\xfc", b"\xff\xfd", b"\xff\xfe"


def guest(board, server, **options):
    caller = board.dial(server, **options)
    caller.see("Name:")
    caller.press("guest\r", LOBBY)
    return caller


def eventually(condition):
    deadline = time.monotonic() + 15
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def test_an_account_keeps_its_chips_and_its_password_is_never_shown_or_stored(board):
    server = board.serve()
    first = board.dial(server).sign_up("Ace", "open sesame")
    first.press("p", BETTING)
    first.play_round()
    chips = first.chips()
    first.hang_up()
    again = board.dial(server, kind="xterm")
    again.press("ACE\r", "Password:")
    again.press("wrong\r", "Wrong password. Try again")
    again.press("open sesamx\x7fe\r", LOBBY)
    assert again.chips() == chips
    stored = b"".join(file.read_bytes() for file in board.home.glob("bjack.*"))
    assert b"scrypt$" in stored and b"sesam" not in stored + first.received + again.received


def test_a_player_changes_a_password_and_the_sysop_resets_it(board):
    server = board.serve()
    caller = board.dial(server).sign_up("Ace")
    caller.press("o", "ace of spades")
    caller.press("psesame\rsecond\rsecond\r", "Your password is changed")
    board.dial(server).press("Ace\rsecond\r", LOBBY)
    assert board.run("player", "password", "Ace", stdin="third\n").returncode == 0
    board.dial(server).press("Ace\rsecond\r", "Wrong password")
    board.dial(server).press("Ace\rthird\r", LOBBY)


def test_a_stranger_with_a_bbs_callers_alias_is_someone_else(board):
    board.door("Night Owl").enter_lobby()
    board.run("player", "grant", "Night Owl", 500)
    stranger = board.dial(board.serve()).sign_up("night owl")
    assert stranger.chips() == 1000 and "night owl (net)" in stranger.text()
    assert board.door("Night Owl").enter_lobby().chips() == 1500


def test_it_asks_for_character_mode_and_does_not_wait_for_an_answer(board):
    server = board.serve()
    caller = guest(board, server)
    assert caller.received.startswith(b"\xff\xfb\x01\xff\xfb\x03\xff\xfb\0\xff\xfd\0\xff\xfd\x1f\xff\xfd\x18")
    assert "127.0.0.1" in server.banner


def test_a_silent_terminal_is_known_by_its_type(board):
    caller = board.dial(board.serve())
    caller.answers = False
    caller.send(b"\xff\xfb\x18" + IAC_SB + b"\x18\0ANSI-BBS" + IAC_SE)
    caller.see("Name:")
    assert "█" in caller.text()


@needs("telnet", "plink")
def test_debians_telnet_and_plink_play(board):
    port = board.serve().ports["telnet"]
    for program, words in (("telnet", ["127.0.0.1", port]), ("plink", ["-telnet", "-P", port, "127.0.0.1"])):
        caller = board.on_pty(*words, program=program, kind="xterm").sign_up(program)
        caller.press("p", BETTING)
        caller.play_round()
        caller.press("qq")
        caller.wait_for_end()
    assert [one["rounds"] for one in board.report("scores")] == [1, 1]


def test_guests_and_those_who_never_sign_in_leave_nothing(board):
    server = board.serve()
    board.dial(server).see("Name:")
    caller = guest(board, server)
    assert board.sql("SELECT count(*) FROM calls") == [(1,)] and "[D]aily" not in caller.text()
    caller.press("p", BETTING)
    caller.play_round()
    assert board.report("scores") == []
    caller.hang_up()
    assert eventually(lambda: "no player" in board.run("player", "show", "Guest 1").stderr)


def test_sign_up_and_guests_can_be_closed_and_tries_run_out(board):
    board.configure(server={"sign_up": False, "guests": False})
    caller = board.dial(board.serve())
    caller.press("guest\r", "Guests cannot play here")
    caller.press("Ace\r", "sign-up is closed")
    caller.press("Ace\r", "Too many tries")
    caller.wait_for_end()


def test_limits_for_each_address(board):
    board.configure(
        server={"connections_per_address": 2, "new_accounts_per_address": 1, "failed_sign_ins_per_address": 1}
    )
    server = board.serve()
    board.dial(server).sign_up("Ace")
    second = board.dial(server)
    second.see("Name:")
    board.dial(server).see("Too many connections")
    second.press("Deuce\r", "Too many new accounts")
    guesser = board.dial(server, source="127.0.0.2")
    guesser.press("Ace\rguess\r", "Wrong password")
    guesser.press("sesame\r", "Too many wrong passwords")
    board.dial(server, source="127.0.0.3").press("Ace\rsesame\r", LOBBY)


def test_a_full_house_and_a_slow_sign_in_are_refused(board):
    board.configure(server={"max_callers": 1, "sign_in_seconds": 3})
    server = board.serve()
    slow, late = board.dial(server), board.dial(server)
    slow.see("Name:"), late.see("Name:")
    seated = guest(board, server)
    late.press("guest\r", "casino is full")
    board.dial(server).see("casino is full")
    slow.see("too long to sign in")
    seated.press("p", BETTING)


def test_connections_that_never_sign_in_cannot_crowd_out_a_caller(board):
    board.configure(server=ROOMY_SERVER | {"max_signing_in": 3, "max_callers": 1})
    server = board.serve()
    real = board.dial(server)
    real.see("Name:")
    bots = [board.dial(server, source="127.0.0.9") for _ in range(8)]
    bots[0].see("Too many people")
    real.press("guest\r", LOBBY)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"x" * 20_000, "Too much input"),
        (IAC_SB + b"\x18" + b"x" * 500, "too long"),
        (IAC_SB + b"\x27" * 500 + IAC_SE, "too long"),
    ],
    ids=["flood", "unfinished", "oversized"],
)
def test_too_much_input_ends_that_call_alone(board, data, reason):
    server = board.serve()
    bystander, noisy = guest(board, server), guest(board, server)
    noisy.press(data, reason)
    noisy.wait_for_end()
    bystander.press("p", BETTING)


def test_unrequested_compression_mxp_and_environment_are_ignored(board):
    caller = board.dial(board.serve())
    caller.see("Name:")
    caller.send(b"\xff\xfd\x57\xff\xfb\x57\xff\xfd\x56\xff\xfb\x27" + IAC_SB + b"\x27\0\0LANG\1x" + IAC_SE)
    caller.send(
        IAC_SB + b"\x5bmxp" + IAC_SE + IAC_SB + IAC_SE + IAC_SB + b"\x1f\0" + IAC_SE + IAC_SB + b"\x57" + IAC_SE
    )
    caller.press("guest\r", LOBBY)  # which a server that had started inflating could not read


def test_a_client_that_stops_reading_is_dropped(board):
    board.configure(server={"output_queue_bytes": 16384})
    server = board.serve()
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.ports["telnet"]))
        deaf.send(IAC_SB + b"\x18\0ansi" + IAC_SE + b"guest\r" + b"sq" * 100)
        assert eventually(lambda: "stopped reading" in board.log())
    guest(board, server)


def test_a_hang_up_at_any_prompt_leaves_no_seat_or_descriptor(board):
    board.configure(regulars=False, server=ROOMY_SERVER)  # so that the tables end up empty
    server = board.serve()
    watcher = guest(board, server)
    watcher.press("t", "Front Room")
    descriptors = Path(f"/proc/{server.pid}/fd")
    before = len(os.listdir(descriptors))
    prompts = {
        "": "Name:",
        "Ace\r": "Password",
        "guest\r?f": "How Black",
        "guest\rp\r": "Chips",
        "guest\rh\r": "BET 10",
    }
    for at, (keys, prompt) in enumerate((prompts | {"guest\rt1": "Talk", "guest\rt1/hi": "Say"}).items()):
        caller = board.dial(server)
        caller.see("Name:")
        caller.send(keys)
        caller.see(prompt)
        if at % 2:  # a reset, not a clean close
            with socket.socket(fileno=os.dup(caller.reads)) as twin:
                twin.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, b"\1\0\0\0\0\0\0\0")
        caller.hang_up()
    assert eventually(lambda: len(os.listdir(descriptors)) <= before)
    watcher.see(r"(?s)(Nobody yet.*){3}")
    assert eventually(lambda: board.sql("SELECT count(*) FROM calls") == [(1,)])
    assert "ERROR" not in board.log()


def test_one_calls_fault_ends_only_that_call_and_sigterm_tells_the_rest(board):
    board.rig["broken_scores"] = True
    server = board.serve()
    unlucky, playing, signing_in = guest(board, server), guest(board, server), board.dial(server)
    unlucky.press("s", "something went wrong")
    playing.press("p", BETTING)
    signing_in.see("Name:")
    server.terminate()
    playing.see("closing for now"), signing_in.see("closing for now")
    assert server.wait(20) == 0


def test_the_server_and_its_database_process_never_outlive_each_other(board):
    server = board.serve()
    caller = guest(board, server)
    os.kill(child_of(server), signal.SIGKILL)
    caller.see("closing for now")
    assert server.wait(20) == 1 and "database process has died" in board.log()
    server = board.serve()
    guest(board, server)
    server.kill()
    assert eventually(lambda: not list((board.home / "running").iterdir()))


def test_a_locked_database_holds_up_no_screen_that_does_not_need_it(board):
    server = board.serve()
    waiting, reading = guest(board, server), guest(board, server)
    with write_lock(Home(board.home)):
        waiting.press("p")
        reading.press("?f", "How Blackjack")
    waiting.see(BETTING)


def test_a_port_in_use_is_named(board):
    port = board.serve().ports["telnet"]
    done = board.run("serve", "--port", port)
    assert done.returncode == 1 and f"port {port}: address already in use" in done.stderr


def test_a_crowd_can_connect_while_the_server_is_too_busy_to_accept_it(board):
    server = board.serve()
    server.send_signal(signal.SIGSTOP)
    with ExitStack() as lines:
        crowd = [socket.create_connection(("127.0.0.1", server.ports["telnet"]), 5) for _ in range(60)]
        for line in crowd:
            lines.enter_context(line)
        server.send_signal(signal.SIGCONT)
        assert all(line.recv(1) for line in crowd)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_failed_new_password_is_asked_for_again_and_logged_without_its_words(board, kind):
    board.configure(server={"sign_in_attempts": 4})
    caller = board.dial(board.serve(), kind=kind)
    caller.see("Name:")
    caller.press("Acr\r\r", r"(?s)4 characters.*Name:")
    caller.press("Ace\rxyz\r", r"(?s)or more. Try again.*Password:")
    caller.press("sesame\rsesamy\r", r"(?s)passwords differ.*Password:")
    caller.press("sesame\r", r"(?s)type it once more.*Password again:")
    assert kind == "dumb" or "differ" not in caller.text()
    caller.press("sesame\r", r"Ace \(net\)")
    failures = [line.partition("failed sign-up from 127.0.0.1: ")[2] for line in board.log().splitlines()]
    assert [why[:14] for why in failures if why] == ["A password nee", "A password nee", "The two passwo"]
    assert b"sesam" not in caller.received and not any(word in board.log() for word in ("Acr", "xyz", "sesam"))


@pytest.mark.parametrize(
    ("request_verb", "refusal_verb", "served"),
    [(DO, WONT, {0, 1, 3}), (WILL, DONT, {0, 3, 24, 31})],
    ids=["DO", "WILL"],
)
def test_every_option_that_is_not_served_is_declined_each_time(board, request_verb, refusal_verb, served):
    caller = board.dial(board.serve())
    caller.see("Name:")
    caller.received.clear()
    others = [bytes([option]) for option in range(255) if option not in served]
    caller.send(b"".join(request_verb + option for option in others) * 2)
    caller.press("guest\r", LOBBY)
    assert re.findall(rb"(?s)\xff..", caller.received) == [refusal_verb + option for option in others] * 2
