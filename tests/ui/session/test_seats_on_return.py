"""A page that comes back to somewhere other than the table where it sat."""

from contextlib import ExitStack

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.web import WebCaller

TABLES = [{"name": "The Front Room", "profile": "brainex"}, {"name": "The Annexe", "profile": "brainex"}]


@pytest.fixture
def call():
    def call(server, before=None, room=""):
        token = ""
        if before:
            token = before.latest["token"]["token"]
        page = WebCaller(server.ports["web"], token, room)
        pages.callback(page.hang_up)
        return page

    with ExitStack() as pages:
        yield call


def seated(board, call, regulars=True):
    board.configure(tables=TABLES, turn_seconds=120, regulars=regulars)
    server = board.serve("--web-port", 0)
    page = call(server).sign_up("Ann")
    page.press("t", "Front Room")
    page.press("1", BETTING)
    return server, page


def restarted(board, server):
    server.kill()
    server.wait()
    return board.serve("--web-port", 0)


@pytest.mark.parametrize(
    ("room", "shows", "seats"),
    [("", LOBBY, []), ("lobby", LOBBY, []), ("solo", BETTING, []), ("table:2", BETTING, [(2,)])],
)
def test_its_seat_is_freed_after_the_server_is_killed(board, call, room, shows, seats):
    server, page = seated(board, call)
    call(restarted(board, server), page, room).see(shows)
    assert board.sql("SELECT table_id FROM seats") == seats


def test_its_hand_is_stood_and_paid_if_the_table_has_closed_meanwhile(board, call):
    board.rig["cards"] = "K 9 K 9"
    server, page = seated(board, call, regulars=False)  # they would take the stacked cards
    page.press("Enter", DECIDING)
    board.configure(tables=TABLES[1:], turn_seconds=120)
    call(restarted(board, server), page, "table:1").see(LOBBY)
    assert not board.sql("SELECT 1 FROM seats")
    assert board.sql("SELECT chips, staked FROM players") == [(1010, 0)]


def test_a_second_tab_in_the_lobby_keeps_nobody_waiting_in_a_knockout(board, call):
    server = board.serve("--web-port", 0)
    page = call(server).sign_up("Ann")
    page.press("k", "(?i)ladder")
    page.press("Enter", "(?i)hand 1 of")
    call(server, page).see(LOBBY)
    assert board.sql("SELECT call_id, has_left FROM knockout_seats") == [(None, 0)]
