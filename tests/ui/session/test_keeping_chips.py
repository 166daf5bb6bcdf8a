"""A guest is told the truth about their chips, and may keep them by making an account."""

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.web import WebCaller

WIN = "KH 9S KC 8D"
PLAYERS = "SELECT name, realm, chips, staked, season_rounds FROM players"


def guest_of(board, server):
    guest = board.dial(server)
    guest.see("Name:")
    guest.press("guest\r", LOBBY)
    return guest


def win(guest, bet, times=1):
    guest.press("p", BETTING)
    for _ in range(times):
        guest.press(f"{bet}\r", DECIDING)
        guest.press("s", BETTING)
    guest.press("q", LOBBY)


def test_a_guest_who_quits_ahead_is_offered_an_account_that_keeps_the_chips(board):
    board.rig["cards"] = WIN
    server = board.serve()
    guest = guest_of(board, server)
    win(guest, 100)
    guest.press("q", "An account keeps your 1,100 chips")
    guest.press("s", LOBBY)
    guest.press("qa", "Name:")
    guest.press("Ann\rsesame\rsesame\r", "Your account is made")
    guest.press("l", "You leave with 1,100 chips")
    guest.wait_for_end()
    assert board.sql(PLAYERS) == [("Ann", "net", 1100, 0, 0)]
    assert board.run("check").returncode == 0
    back = board.dial(server)
    back.see("Name:")
    back.press("Ann\rsesame\r", LOBBY)
    assert back.chips() == 1100


@pytest.mark.parametrize(("is_won_by_chips", "kept"), [(0, 2000), (1, 1000)])
def test_a_lucky_guest_brings_only_so_much_and_is_told_first(board, is_won_by_chips, kept):
    board.rig["cards"] = f"{WIN} " * 3
    guest = guest_of(board, board.serve())
    board.sql(f"UPDATE seasons SET is_won_by_chips = {is_won_by_chips}")
    win(guest, 500, times=3)
    guest.press("a", f"keeps {kept:,} of your 2,500 chips")
    guest.press("Ann\rsesame\rsesame\r", r"\[D\]aily")
    assert guest.chips() == kept and board.run("check").returncode == 0


def test_a_taken_name_shows_no_password_and_the_hand_in_play_is_kept(board):
    board.rig["cards"] = WIN
    server = board.serve()
    board.dial(server).sign_up("Ann")
    guest = guest_of(board, server)
    guest.press("p", BETTING)
    guest.press("\r", DECIDING)
    guest.press("qy", LOBBY)
    guest.press("a", "the hand that you are playing")
    guest.press("ann\rzq9zq9", "That name is taken")
    assert "zq9" not in guest.text()
    guest.press("\r\r", "Name:")
    guest.press("Bob\rsesame\rsesame\r", "Your account is made")
    guest.press("p", DECIDING)
    guest.press("s", BETTING)
    assert guest.chips() == 1010 and board.run("check").returncode == 0


def test_a_hosts_shared_guest_is_offered_no_account_and_told_the_truth(board):
    guest = board.door("Guest")
    guest.enter_lobby()
    assert "Make [A]ccount" not in guest.text()
    guest.press("q", "A guest's chips are not kept")
    assert "Call under your own name" in guest.text()


def test_a_guest_whose_call_is_ended_is_not_told_that_everything_is_saved(board):
    server = board.serve("--web-port", 0)
    guest, page = guest_of(board, server), WebCaller(server.ports["web"])
    page.see("Name:")
    page.type_line("guest", LOBBY)
    for name in ("Guest 1", "Guest 2"):
        assert board.run("kick", name).returncode == 0
    guest.see(r"ended your call. A\s+guest's chips are not kept")
    assert "A guest's chips wait 15 minutes" in page.bye()["words"]
    page.hang_up()
