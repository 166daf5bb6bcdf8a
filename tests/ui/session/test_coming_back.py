"""A page that has lost its connection, through a real server."""

import json
import re
import time

import pytest

from door.players.signin import tokens
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.web import WebCaller


@pytest.fixture
def call(board):
    """Calls the board's server, which is started at the first call and whenever it has stopped."""
    pages = []

    def call(before=None, **hello):
        if not getattr(board, "server", None) or board.server.poll() is not None:
            board.server = board.serve("--web-port", 0)
        kept = {kind: before.latest[kind][kind] for kind in ("token", "room")} if before else {}
        pages.append(WebCaller(board.server.ports["web"], **kept | hello))
        pages[-1].latest |= {kind: before.latest[kind] for kind in kept}  # as a page keeps them
        return pages[-1]

    yield call
    for page in pages:
        page.hang_up()


def wait_for_row(board, query):
    deadline = time.monotonic() + 20
    while not board.sql(query):
        assert time.monotonic() < deadline, query
        time.sleep(0.01)


def token_of(page):
    return page.latest["token"]["token"]


def is_turned_away(page):
    page.see("Name:")
    return token_of(page) == "" and all("too long. Sign in" in words for words in (page.text(), page.heard()))


def test_each_room_is_come_back_to_and_any_other_name_is_the_lobby(board, call):
    board.rig["cards"] = "K 9 6 9"
    page = call().sign_up("Ann")
    for keys, room, shows in (
        ("p\r", "solo", r"(?s)16.*\[S\]tand"),
        ("d\r", "daily", r"(?s)Daily shoe.*\[S\]tand"),
        ("k\r", "knockout", r"(?i)hand 1 of"),
        ("u\r\rb", "upstairs", r"Boiler Room · hand 1 of"),
        ("h", "handheld", r"Dec\[K\]"),
        ("lt", "practice", "(?i)practice table.*\n(?s:.*)Deal"),
    ):
        for key in keys:
            page.press("Enter" if key == "\r" else key, ".")
        page.see(shows)
        assert page.latest["room"]["room"] == room
        page.hang_up()
        back = call(page)
        back.see(shows)
        assert "Name:" not in json.dumps(back.messages) and token_of(back) == token_of(page)
        back.hang_up()
        page = call(page, room="rooms.wall")
        page.see(LOBBY)
    for room in ("table:99", "table:1 OR 1", "__import__", ""):
        call(page, room=room).see(LOBBY)
    assert board.sql("SELECT hash FROM tokens") == [(tokens.hash_token(token_of(page)),)]
    assert not any(token_of(page).encode() in file.read_bytes() for file in board.home.glob("bjack.*"))


def test_a_shared_hand_outlives_a_second_tab_a_lost_line_and_a_restart(board, call):
    board.configure(turn_seconds=120, regulars=False)
    (board.home / "voices").mkdir()
    (board.home / "voices/dot.txt").write_text("[resume]\nBack to your hand.\n")
    board.rig["cards"] = "K 9 6 9"
    first = call()
    first.see("Name:")
    first.type_line("guest", LOBBY)
    first.press("t", "Front Room")
    first.press("1", BETTING)
    first.press("Enter", DECIDING)
    second = call(first)
    second.see(DECIDING)
    assert "Back to your hand." in second.text()
    assert first.bye() == {"type": "bye", "words": "Your game has moved to another tab or window.", "retry": False}
    assert token_of(first)
    second.hang_up()
    wait_for_row(board, "SELECT 1 FROM calls WHERE held_until")
    third = call(first)
    third.see(DECIDING)
    board.server.terminate()
    assert third.bye()["retry"] and board.server.wait(20) == 0
    last = call(first)
    last.see(DECIDING)
    last.press("s", BETTING)
    assert "Chips 990" in last.text()
    call(first, room="daily").see(LOBBY)  # which is closed to guests


def test_signing_out_a_new_password_and_a_ban_each_end_it(board, call):
    def sign_in(password):
        page = call()
        page.see("Name:")
        page.type_line("Ann", "Password:")
        page.type_line(password, LOBBY)
        return page

    def ended(page, end):
        token = token_of(page)
        end()
        bye = page.bye()
        assert token and token_of(page) == "" and not bye["retry"] and is_turned_away(call(token=token))
        return bye["words"]

    page = call().sign_up("Ann")
    ended(page, lambda: page.press("q"))
    hasty = call(hello=False)
    hello = {"type": "hello", "token": token_of(sign_in("sesame"))}
    with hasty.socket.send_context():  # in one packet
        for message in (hello, {"type": "signout"}):
            hasty.socket.protocol.send_text(json.dumps(message).encode())
    assert hasty.bye()["words"] == "You have signed out." and not board.sql("SELECT 1 FROM tokens")
    page = sign_in("sesame")
    assert ended(page, lambda: page.send(type="signout")) == "You have signed out."

    page, other = sign_in("sesame"), sign_in("sesame")
    old = token_of(page)
    page.press("o", "assword")
    page.press("p", "Present password:")
    for line, then in (("sesame", "New password:"), ("barley", "Password again:"), ("barley", "is changed")):
        page.type_line(line, then)
    assert is_turned_away(call(token=old))
    assert "password was changed" in ended(other, lambda: other.press("p"))
    assert not re.search(BETTING, other.text())

    page = call(page)
    page.see(LOBBY)
    assert board.run("player", "ban", "Ann", stdin="y\n").returncode == 0
    assert "barred" in ended(page, lambda: page.press("?"))


def test_reconnecting_gains_no_time_but_a_tap_comes_back(board, call):
    board.configure(idle_minutes=5, server={"call_minutes": 5})
    page = call().sign_up("Ann")
    for clock, words in (("seconds_idle", "idle too long"), ("seconds_on", "time is up")):
        page.hang_up()
        wait_for_row(board, f"SELECT 1 FROM tokens WHERE {clock} > 0 AND call_id IS NULL")
        board.sql(f"UPDATE tokens SET {clock} = 299.7")
        last = call(page)
        assert words in last.bye()["words"] and not last.bye()["retry"] and token_of(last)
        page = call(page)
        page.see(r"(?s)5 min.*\[P\]lay")
    page.hang_up()
    wait_for_row(board, "SELECT 1 FROM tokens WHERE call_id IS NULL")
    board.sql("UPDATE tokens SET seconds_on = 130")
    call(page).see("3 min")
    board.sql("UPDATE tokens SET seconds_on = 0")
    call(page).see("3 min")  # taken over from the call that is still open
