"""Reloading a real server, with calls up."""

import os
import re
import signal
import ssl
import subprocess
import time
from pathlib import Path

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.web import WebCaller
from tests.line.server.test_web import fetch


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


BELOW_DOT = 10  # a row of the table that the game does not draw over


def reload(board, server):
    """The outcome, which the log and the server's output must agree on."""
    before = len(board.log())
    server.send_signal(signal.SIGHUP)
    outcome = re.compile("(?s)(Reloaded|Not reloaded).*")
    wait_for(lambda: outcome.search(board.log(), before))
    first, *rest = outcome.search(board.log(), before)[0].splitlines()
    lines = [first, *(line.strip() for line in rest if line.startswith(" "))]
    assert [server.stdout.readline().rstrip() for _ in lines] == lines
    return "\n".join(lines)


def write(board, name, data):
    (file := board.home / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def picture(words, row=2):
    return f"\x1b[{row};1H{words}".encode()


def guest(board, server, **options):
    caller = board.dial(server, **options)
    caller.see("Name:")
    caller.press("guest\r", LOBBY)
    return caller


def test_screens_that_are_up_get_new_art_and_choices_and_a_hand_keeps_its_rules(board):
    board.rig["cards"] = "5 9 6 7 T T T 9 T 7"
    server = board.serve()
    idler, reader, writer, player = (guest(board, server) for _ in range(4))
    idler.see(r"\[W\]all")
    reader.press("?", "Help")
    writer.press("w", r"\[W\]rite")
    player.press("p", BETTING)
    player.press("\r", r"\[D\]ouble.*\[C\]oach")
    stranger = board.dial(server)
    stranger.see("or play as guest")
    for name in ("title", "lobby", "page"):
        write(board, f"ansi/{name}.ans", picture(name.upper()))
    write(board, "ansi/table.ans", picture("TABLE", BELOW_DOT))
    write(board, "rules/strict.yaml", b"min_bet: 50\ndecks: 2\n")
    board.configure(profile="strict", talk=False, coach=False, starting_chips=7000, server={"guests": False})

    outcome = reload(board, server)
    assert outcome.startswith(
        "Reloaded. Changed: profile, rules, starting_chips, coach, talk, guests, rules/strict.yaml"
    )
    for caller, name in ((stranger, "TITLE"), (idler, "LOBBY"), (reader, "PAGE"), (player, "TABLE")):
        caller.see(f"\n{name}")
    stranger.see(r"Sign in, or pick a new name\.")
    wait_for(lambda: idler.read(0.01) is None or "[W]all" not in idler.text())
    writer.press("w", "The sysop has closed the wall")
    assert "Coach" not in player.text() and "bets 10-" in player.text()
    player.press("s", "The house rules have changed")
    player.see("Strict rules . 2 decks . bets 50-")
    assert player.chips() == 1010
    stranger.press("guest\r", "Guests cannot play here")
    assert stranger.sign_up("Ann").chips() == 7000
    assert "ERROR" not in board.log()


def test_bad_files_leave_the_old_ones_even_those_never_shown(board):
    good = {
        "bjack.yaml": b"starting_chips: 4321\n",
        "rules/odd.yaml": b"decks: 3\n",
        "ansi/table.ans": picture("MINE", BELOW_DOT),
        "BJACK.HLP": b"The old help.",
        "voices/dot.txt": b"[lobby hello]\nHowdy.\n",
    }
    bad = dict(zip(good, (b"coach: 7", b"decks: 99", b"x" * 200_000, b" ", b"[lobby helo]\nHi."), strict=True))
    for name, data in good.items():
        write(board, name, data)
    server = board.serve()
    for name, data in bad.items():
        write(board, name, data)
    write(board, "ansi/page.ans", picture("FRESH"))

    first, *refused = reload(board, server).splitlines()
    assert first == "Reloaded, but not all. Changed: ansi/page.ans."
    assert len(refused) == len(bad)
    for name, why in zip(bad, ("coach", "decks", "too large", "it is empty", "did you mean"), strict=True):
        assert any(line.startswith("Kept") and name in line and why in line for line in refused)
    caller = guest(board, server)
    caller.see("Howdy")
    assert caller.chips() == 4321
    caller.press("?", "FRESH")
    caller.press("f", "The old help")
    caller.press("q", LOBBY)
    caller.press("l", r"\[O\]ther rules")
    caller.press("o", r"Odd rules\s+3 decks")
    caller.press("qq", LOBBY)
    caller.press("p", "MINE")

    for name in good:
        (board.home / name).unlink()
    write(board, "BJACK.HLP", b"The new help.")
    write(board, "voices/dot.txt", b"[lobby]\nAhoy.\n")
    assert reload(board, server).startswith("Reloaded. Changed: starting_chips, BJACK.HLP, rules/odd.yaml, ansi/table")
    caller.see("Blackjack pays|BLACKJACK PAYS")
    caller.press("q", "Ahoy")
    caller.press("?", "FRESH")
    caller.press("f", "The new help")


def test_tables_that_close_or_change_lose_no_chips_and_no_callers(board):
    board.rig["cards"] = "T T T 7"
    tables = [{"name": f"Room {number}"} for number in range(1, 9)]
    board.configure(tables=tables, regulars=False)  # they would take the stacked cards
    server = board.serve()
    player, bettor, slow, walker, *waiters = (guest(board, server) for _ in range(7))
    for caller, table in ((player, "1"), (bettor, "2"), (slow, "2")):
        caller.press("t", "Sit down")
        caller.press(table, BETTING)
    player.press("\r", DECIDING)
    bettor.press("\r", "Waiting for other bets")
    walker.press("t", "Sit down")
    walker.press("  ", "Rooms 7-8")
    for waiter in waiters:
        waiter.press("k", "L.adder")
        waiter.press("w", "waiting for callers")
    tables = [{"name": "Room 2", "min_bet": 20}, *tables[2:5]]
    board.configure(tables=tables, regulars=False, talk=False, knockout={"seats": 2, "cuts": [], "hands": 4})

    assert "tables" in reload(board, server)
    bettor.see("changed this table, so your bet is back")
    bettor.see("bets 20-")
    assert bettor.chips() == 1000 and "Talk" not in bettor.text()
    walker.see("Rooms 1-3")
    player.press("s", "This table has closed")
    assert player.chips() == 1010
    for waiter in waiters:
        waiter.see("(?i)hand 1 of 4")
    board.configure(knockout={"hands": 30})
    reload(board, server)
    slow.see("This table has closed")
    waiters[0].press("\x0c")
    waiters[0].see("(?i)hand 1 of 4")
    assert "ERROR" not in board.log() and board.report("check")["ok"]


def make_certificate(board, name):
    board.home.mkdir(exist_ok=True)
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout web.key -out web.crt"
    subprocess.run([*command.split(), "-subj", f"/CN={name}"], cwd=board.home, check=True, capture_output=True)
    return (board.home / "web.crt").read_text()


def test_the_web_follows_its_settings_and_a_renewed_certificate(board):
    server = board.serve("--web-port", 0)
    port = server.ports["web"]
    page = WebCaller(port)
    page.see("Name:")
    assert fetch(port, "/scores")[0] == 200
    write(board, "ansi/title.ans", picture("FRESH"))
    board.configure(server={"web_scores": False})
    reload(board, server)
    page.see("FRESH")
    assert fetch(port, "/scores")[0] == 404 and b"scores" not in fetch(port)[2]

    board.configure(server={"web_certificate": "web.crt", "web_key": "web.key"})
    assert "Kept plain HTTP as before: web_certificate" in reload(board, server) and fetch(port, "/scores")[0] == 200
    for name, change in (("first", "web_certificate, web_key"), ("renewed", "certificate")):
        certificate = make_certificate(board, name)
        assert reload(board, server) == f"Reloaded. Changed: {change}."
        assert ssl.get_server_certificate(("127.0.0.1", port)) == certificate
    write(board, "web.crt", b"half written")
    assert "Kept the certificate as before" in reload(board, server)
    assert ssl.get_server_certificate(("127.0.0.1", port)) == certificate
    page.sign_up("Ann")
    page.hang_up()


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it finds the workers in /proc")
def test_a_hail_of_sighups_on_the_whole_group_is_harmless_with_nobody_to_read_the_output(board):
    board.rig["cards"] = "T 9 6 7"
    server = board.start("serve", "--port", 0, stdout=subprocess.PIPE, start_new_session=True)
    server.stdout.close()
    status = Path(f"/proc/{server.pid}/status")
    wait_for(lambda: "SigBlk:\t0000000000000001" in status.read_text())  # long before it listens

    def hail(is_over):
        wait_for(lambda: os.killpg(server.pid, signal.SIGHUP) or is_over())

    hail(lambda: (board.home / "bjack.log").exists() and "Reloaded" in board.log())
    server.ports = {"telnet": int(board.log().partition("telnet on 127.0.0.1:")[2].split()[0])}
    caller = guest(board, server)
    caller.press("p", BETTING)
    caller.press("\r", DECIDING)
    caller.send("c")
    hail(lambda: caller.read(0.01) is None or "COACH" in caller.text())
    assert len(Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()) == 2
    server.terminate()
    assert server.wait() == 0 and "ERROR" not in board.log()


def test_the_command_prints_each_servers_outcome_and_what_needs_a_restart(board):
    done = board.run("reload")
    assert done.returncode == 1 and "no server is running" in done.stderr and not board.home.exists()
    server = board.serve()
    board.serve("--host", "127.0.0.1")
    board.configure(server={"port": 1, "host": "0.0.0.0", "web_port": 2, "ssh_cbc_ciphers": True, "max_callers": 1})
    done = board.run("reload")
    assert done.returncode == 0 and done.stdout.count("Reloaded. Changed: max_callers.") == 2
    assert {line for line in done.stdout.splitlines() if "Restart" in line} == {
        "Restart the server to change: host, web_port.",
        "Restart the server to change: web_port.",
    }
    guest(board, server)
    board.dial(server, kind="dumb").see("The casino is full")


def test_an_expired_certificate_is_warned_of_at_the_start_at_a_reload_and_by_check(board):
    make_certificate(board, "issuer")
    for command in (
        "req -new -key web.key -subj /CN=old -out old.csr",
        "x509 -req -in old.csr -CA web.crt -CAkey web.key -days -1 -out old.crt",
    ):
        made = subprocess.run(["openssl", *command.split()], cwd=board.home, capture_output=True, check=False)
        if made.returncode:
            pytest.skip("this openssl will not make a certificate that has expired")
    board.configure(server={"web_certificate": "old.crt", "web_key": "web.key"})
    server, warning = board.serve("--web-port", 0), "old.crt has expired"
    assert warning in board.log() and warning in reload(board, server) and warning in board.report("check")["notes"][0]
    board.configure(server={"web_certificate": "web.crt", "web_key": "web.key"})
    assert "Warning" not in reload(board, server)
