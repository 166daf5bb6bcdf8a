"""The office, by real calls."""

import os
import sqlite3
import sys
from contextlib import closing
from datetime import datetime

import pytest

from door.games.league import exchange
from tests.games.league.boards import Boards
from tests.harness.caller import BETTING, LOBBY

OFFICE, ITS_KEY, SURE = "BACK OFFICE|THE OFFICE", r"O\[F\]fice", "Are you sure"
on_a_pty = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")


def let_in(board, name="Boss", **options):
    first = board.door(name).enter_lobby()
    first.hang_up()
    done = board.run("player", "office", name)
    assert done.returncode == 0, done.stderr
    caller = board.door(name, **options).enter_lobby()
    caller.press("f", OFFICE)
    return caller


def show(boss, name):
    boss.press(f"pf{name}\r", f'with "{name}"')
    boss.press("1", "Realm")


def assert_no_sign(caller):
    assert "fice" not in caller.text()
    caller.press("fp", BETTING)


@on_a_pty
def test_the_owner_has_it_on_the_console(board):
    caller = board.on_pty("play").enter_lobby()
    caller.see(ITS_KEY)
    caller.press("f", OFFICE)
    caller.press("?", "OFFICE'S HELP")


@on_a_pty
@pytest.mark.parametrize(
    ("words", "env"), [(["--name", "Ace"], {}), ([], {"SBBSNNUM": "1"}), ([], {"LOGNAME": "Guest"})]
)
def test_a_console_that_may_be_a_callers_does_not(board, words, env):
    assert_no_sign(board.on_pty("play", *words, env=env).enter_lobby())


def test_nor_does_one_on_pipes(board):
    assert_no_sign(board.on_pipes("play", kind="dumb").enter_lobby())


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give a folder away")
def test_nor_does_somebody_who_does_not_own_the_folder(board):
    board.configure()
    os.chown(board.home, 12345, -1)
    assert_no_sign(board.on_pty("play").enter_lobby())


def test_a_door_has_no_sign_of_it_even_in_the_help(board):
    caller = board.door("Sysop", line1=0, line8=255).enter_lobby()
    caller.press("?", "THE ROOMS")
    assert "ffice" not in caller.text()
    caller.press("q", LOBBY)
    assert_no_sign(caller)


def test_taking_it_away_holds_at_the_next_key(board):
    board.door("Ace").enter_lobby()
    boss = let_in(board)
    assert "Boss, calling from the BBS as 'Boss'" in board.run("player", "office").stdout
    show(boss, "Ace")
    boss.press("b", SURE)
    assert board.run("player", "office", "Boss", "--remove").returncode == 0
    boss.press("y", "no longer open to you")
    assert "[F]" not in boss.text() and board.sql("SELECT sum(banned) FROM players") == [(0,)]


def test_a_server_account_kicks_and_backs_up(board):
    server = board.serve()
    ann, bob = (board.dial(server).sign_up(name) for name in ("Ann", "Bob"))
    assert "on the server with their password" in board.run("player", "office", "Ann").stdout
    ann.press("p", BETTING)
    ann.press("qf", OFFICE)
    ann.press("w", r"\[2\] Bob \(net\)")
    ann.press("2kTime for bed.\r", SURE)
    ann.press("y", r"Bob \(net\) is off")
    bob.see(r"Time\s+for\s+bed")
    ann.press("qqby", r"The backup is backups.office-")
    (copy,) = (board.home / "backups").glob("office-*.db")
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT count(*) FROM players").fetchall() == [(2,)]
    assert "'Ann (net)' in the office: kicked 'Bob (net)'. Time for bed." in board.log()


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_changing_a_player(board, kind):
    ace = board.door("Ace").enter_lobby()
    boss = let_in(board, kind=kind)
    show(boss, "Ace")
    boss.press("g1,500\r", "Ace now has 2,500 chips")
    boss.press("g-9000\ry", "Not done: Ace has only 2,500 chips")
    boss.press("gten\r", "not a whole number")
    boss.press("rBoss\r", "already a player called 'Boss'")
    boss.press("r%s {0}\r", r"Ace is now %s \{0\}")
    boss.press("bn", "Realm")
    assert board.sql("SELECT sum(banned) FROM players") == [(0,)]
    boss.press("by", "is banned")
    ace.see("barred")
    boss.press("u", "may play again")
    assert "'Boss' in the office: renamed 'Ace' to '%s {0}'" in board.log()


def test_a_merge_asks_first_and_never_passes_the_office_on(board):
    ace, _ = (board.door(name).enter_lobby() for name in ("Ace", "Deuce"))
    boss = let_in(board)
    show(boss, "Ace")
    boss.press("efBoss\r1", "Boss may enter the office")
    boss.press("efDeuce\r1", SURE)
    boss.press("y", "Ace is merged into Deuce")
    ace.see(r"moving\s+to\s+Deuce")
    assert [one["name"] for one in board.report("player", "list")] == ["Boss", "Deuce"]


def test_messages_the_wall_and_notices(board):
    ace = board.door("Ace", line5=1).enter_lobby()
    ace.press("wwRude words\r", "Ace: ")
    board.door("Ace", line5=2, line6="Other").enter_lobby()
    boss = let_in(board)
    boss.press("dwKnockout on Friday\r", "is now: Knockout on Friday")
    assert board.run("motd").stdout == "Knockout on Friday\n"
    boss.press("dcy", "now no message")
    boss.press("a", "Rude words")
    boss.press("1y", "by Ace is removed")
    assert board.report("wall") == []
    boss.press("qn", "another user number")
    boss.press("cy", "forgotten")
    assert board.report("player", "notices") == []
    boss.press("l", "in no league")
    boss.press("s" + "All is well. " * 14 + "The end.\r", "Said to 3 callers")
    ace.see(r"The\s+end")


def test_the_league_and_hiding_one_of_its_players(board):
    with closing(Boards(board.folder, moment=datetime.now().isoformat())) as league:
        league.earn("OWL", "Rude", 10)
        league.sync("OWL", "OWL")
        league["HUB"].do(exchange.note_fault, "FOX", "its packet was altered")
    board.home = board.folder / "HUB"
    boss = let_in(board)
    boss.see("1 in trouble")
    boss.press("l", r"(?s)FOX: never heard from.*its packet was altered.*OWL: last heard from")
    boss.press("h1y", r"Rude \(OWL\) is hidden")
    assert board.sql("SELECT tag, name FROM league_hidden") == [("OWL", "Rude")]
    boss.press("1", "is shown again")
    assert board.sql("SELECT 1 FROM league_hidden") == []


def test_a_fault_in_reaching_the_hub_comes_with_its_remedy(board):
    with closing(Boards(board.folder, moment=datetime.now().isoformat())) as league:
        league["OWL"].do(exchange.note_fault, "HUB", "the hub did not answer")
    board.home = board.folder / "OWL"
    let_in(board).press("l", r"(?s)did not answer.*`bjack league sync` tries again")


def test_a_line_that_is_being_typed_says_how_to_cancel_it(board):
    boss = let_in(board)
    boss.press("sOops", "To cancel, press the up arrow")
    boss.press("\x1b[A", OFFICE)
    assert "Oops" not in boss.text()


def test_its_key_is_set_into_the_rule_of_the_lobbys_board(board):
    let_in(board).press("q", f"─ {ITS_KEY}")
