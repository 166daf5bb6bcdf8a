"""Who gets the paper, when, and how they leave it."""

from contextlib import closing
from datetime import datetime, timedelta

import pytest

from door.call import GUEST_REALM
from door.home.folder import Home
from tests.harness import crowd
from tests.harness.caller import BETTING
from tests.harness.casino import Casino
from tests.harness.inprocess import LocalBoard
from tests.harness.touch import House, Visitor

PAPER, DESK = r"\[Space\] Lobby", r"\[K\]nockout"


@pytest.fixture
def board(tmp_path):
    """Night Owl called yesterday, and has since been passed by Bob."""
    home = Home(tmp_path / "home")
    with closing(Casino(home.path, (datetime.now() - timedelta(days=1)).isoformat())) as casino:
        casino.change(season="never")
        casino.earn(casino.player("Night Owl"), 10)
        casino.sql("INSERT INTO last_places VALUES (1, 1, '[]')")
        casino.earn(casino.player("Bob"), 12)
    board = LocalBoard(home)
    board.configure(season="never", regulars=False)
    yield board
    assert not board.close()


def past_the_title(board, keys=" ", expected=PAPER, **who):
    caller = board.door(**who)
    caller.see("Press any key")
    caller.press(keys, expected)
    return caller


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_only_a_days_first_call_opens_on_it_and_the_news_has_it_again(board, kind):
    caller = past_the_title(board, kind=kind)
    caller.see("Season 1, day 2")
    caller.press("x", DESK)
    assert "Bob passed you." not in caller.text()
    caller.hang_up()
    again = past_the_title(board, expected=DESK, kind=kind)
    again.press("n", "Season 1, day 2")
    again.press("q", DESK)


def test_it_is_the_same_page_in_the_news(board):
    caller = past_the_title(board)
    morning = caller.text().splitlines()[:22]
    caller.press("n", r"\[Space\] Done")
    assert caller.text().splitlines()[:22] == morning and "Bob" in "".join(morning)


def test_the_lobbys_keys_work_on_it(board):
    past_the_title(board).press("p", BETTING)


def test_one_who_types_ahead_gets_it_afterwards_with_nothing_lost(board):
    past_the_title(board, " p", BETTING).hang_up()
    past_the_title(board, " p", BETTING).press("q", PAPER)
    assert board.sql("SELECT ahead FROM paper_readers") == [("[]",)]


@pytest.mark.parametrize("who", [{"alias": "Newcomer"}, {"alias": "Guest 1", "realm": GUEST_REALM}])
def test_a_new_player_and_a_guest_go_straight_to_the_lobby_and_may_still_read_it(board, who):
    past_the_title(board, expected=DESK, **who).hang_up()
    past_the_title(board, expected=DESK, **who).press("n", "Season 1, day 2")


@pytest.mark.parametrize(("room", "screen"), [("", "PaperScreen"), ("lobby", "LobbyScreen")])
def test_a_browser_gets_it_unless_it_is_only_reconnecting(board, monkeypatch, room, screen):
    with closing(House(Home(board.home))) as house:
        visitor = house.visitor().fill("Ann").fill("correct horse", "correct horse")
        token = visitor.latest["token"]["token"]
        visitor.hang_up("")
        visitor.settle()
        board.sql("UPDATE players SET joined = joined - 86400")
        monkeypatch.setattr(Visitor, "token", token)
        monkeypatch.setattr(Visitor, "room", room)
        assert house.visitor().prompt["screen"] == screen


def test_plain_text_fits_one_screen_and_a_lean_page_its_bytes(board):
    board.sql("UPDATE players SET name = 'Ésprit Wolfeschlegelsteinhause' WHERE id = 2")
    board.sql("""UPDATE players SET options = '{"display": "lean"}' WHERE id = 1""")
    assert crowd.bytes_to_repaint(past_the_title(board, kind="xterm")) <= 1500
    assert "THE NEWS" in past_the_title(board, alias="Bob", kind="dumb").text()


def test_a_short_message_of_the_day_is_under_the_paper_and_a_long_one_comes_first(board):
    caller = past_the_title(board)
    (board.home / "motd.txt").write_text("Knockout night is Friday.")
    caller.press("n", r"(?s)Season 1, day 2.*Knockout night is Friday.")
    caller.press("q", DESK)
    (board.home / "motd.txt").write_text("More words. " * 30 + "The end.")
    caller.press("n", "The end.")
    caller.press(" ", "Season 1, day 2")
