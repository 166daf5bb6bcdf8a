"""What the sysop does to a player who is on holds at that player's next key."""

import pytest

from tests.harness.caller import BETTING, LOBBY


@pytest.fixture
def board(board):
    board.rig["orders"] = 600  # so that only a key makes a call look
    return board


def test_a_ban(board):
    caller = board.door("Ace").enter_lobby()
    assert board.run("player", "ban", "Ace", "--yes").returncode == 0
    caller.press("s", "barred")
    assert caller.wait_for_end() == 0


def test_a_rename(board):
    caller = board.door("Rude").enter_lobby()
    assert board.run("player", "rename", "Rude", "Polite").returncode == 0
    caller.press(".", "You are Polite")
    board.door("Rude").see("Welcome back, Polite")


def test_a_new_password_ends_the_calls_that_used_the_old_one(board):
    server = board.serve()
    ann, bob = (board.dial(server).sign_up(name) for name in ("Ann", "Bob"))
    assert board.run("player", "password", "Ann", stdin="another\n").returncode == 0
    ann.press("p", r"password\s+was\s+changed")
    ann.wait_for_end()
    bob.press("p", BETTING)


def test_a_merge_ends_the_call_of_the_player_who_goes(board):
    board.rig["orders"] = 0.2
    old, new = (board.door("Ace", line5=number, line6=f"Name {number}").enter_lobby() for number in (7, 42))
    done = board.run("player", "merge", "Ace (#2)", "Ace", "--yes")
    assert "who has 1,000 chips" in done.stdout, done.stderr
    new.see(r"moving\s+to\s+Ace")
    old.press("p", BETTING)
    again = board.door("Ace", line5=42, line6="Name 42")
    again.see("Welcome back, Ace")
    again.press(" ", LOBBY)
    assert [one["user_ids"] for one in board.report("player", "list")] == [["42", "7"]]
