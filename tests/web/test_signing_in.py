"""The page never shows a password, tells the server of typing, and signs out in every tab."""

import copy
import json
import re

import pytest

from tests.harness.caller import LOBBY

SECRET = "zq9zq9"
VISIBLE_TEXT = """document.body.textContent
  + [...document.querySelectorAll("input:not([type=password])")].map((input) => input.value)"""


def shows_no_password(tab):
    return "zq" not in tab.screen() + tab.page.evaluate(VISIBLE_TEXT)


def with_account(board, serve):
    server = serve()
    board.dial(server).sign_up("Ann", SECRET).hang_up()
    return server


def at_password(tab):
    return tab.type("Ann\n").until(lambda: tab.focus() == "password")


def restart(server, serve, tab):
    server.terminate()
    server.wait(20)
    tab.read("Calling back", "#notice")
    serve("", server.ports["web"])
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.until(lambda: tab.page.get_attribute("body", "data-line") == "open")
    tab.faults[:] = [fault for fault in tab.faults if not re.search("ERR_(CONNECTION_|EMPTY_RESPONSE)", fault)]


def second_tab(first, address):
    tab = copy.copy(first)
    tab.page = first.context.new_page()
    tab.page.on("pageerror", lambda error: first.faults.append(str(error)))
    tab.page.goto(address)
    return tab


def test_a_wrong_password_is_asked_for_again_and_a_button_goes_back(board, serve, visitor):
    ann = visitor().open(with_account(board, serve).address)
    ann.type("Ann\nzq-wrong\n", "Wrong password").tap("Another name").until(lambda: ann.focus() == "name")
    ann.type("Ann\nzq-wrong\n", "Wrong password").type(SECRET)
    assert shows_no_password(ann)
    ann.type("\n", LOBBY)


def test_a_short_or_differing_password_empties_both_boxes_and_is_asked_for_again(serve, visitor):
    ann = at_password(visitor().open(serve().address))
    for password, again, complaint in (("zq", "zq", "4 characters"), (SECRET, "zq-other", "differ")):
        ann.page.fill("#password", password)
        ann.page.fill("#again", again)
        ann.tap("OK").see(complaint).until(lambda: ann.focus() == "password" and not ann.page.input_value("#again"))
        assert not ann.page.input_value("#password")
    ann.type(f"{SECRET}\n{SECRET}\n", LOBBY)


def test_a_password_that_follows_a_refused_name_is_not_shown(board, serve, visitor):
    board.configure(server={"sign_up": False})
    ann = visitor().open(serve().address).type("Acr\n", "sign-up is closed")
    ann.type(SECRET)
    assert shows_no_password(ann)
    ann.tap("Continue").until(lambda: ann.focus() == "name").type("guest\n", LOBBY)


@pytest.mark.parametrize("mishap", ["restart", "reload"])
def test_a_new_call_goes_on_at_the_password(board, serve, visitor, mishap):
    server = with_account(board, serve)
    ann = at_password(visitor().open(server.address)).type("zq9")
    if mishap == "restart":
        restart(server, serve, ann)
    else:
        ann.page.reload()
    ann.see("Name:").until(lambda: ann.focus() == "password").type(SECRET)
    assert shows_no_password(ann)
    ann.type("\n", LOBBY).until(lambda: "signing in" not in ann.page.evaluate("JSON.stringify(sessionStorage)"))


def test_after_a_warning_and_the_end_enter_calls_again_and_the_password_stays_hidden(board, serve, visitor):
    server = with_account(board, serve)
    ann = at_password(visitor().open(server.address))

    def allow(seconds):
        board.configure(server={"sign_in_seconds": seconds})
        assert board.run("reload").returncode == 0

    allow(3)
    ann.page.reload()
    ann.read("too long to sign in", "#notice")
    assert "Still there?" in ann.screen() and "Still there?" in ann.page.text_content("#narration")
    allow(60)
    ann.type(f"{SECRET}\n").until(lambda: ann.focus() == "password").type(SECRET)
    assert shows_no_password(ann)
    ann.type("\n", LOBBY)


def test_the_rest_of_a_new_password_is_not_keys_in_the_lobby_after_a_restart(board, serve, visitor):
    server = serve()
    ann = visitor().open(server.address).sign_up().type("op", "Present password:")
    ann.until(lambda: ann.focus() == "password")
    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 1"))  # so that no pause in typing is seen
    restart(server, serve, ann)
    ann.see(LOBBY).type("wwzq9\n").type("o", "OPTIONS")
    assert not board.sql("SELECT 1 FROM talk")


def test_typing_in_a_box_that_was_not_asked_for_tells_the_server_nothing_but_that(serve, visitor):
    ann, sent = visitor(), []
    ann.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    ann.open(serve().address).until(lambda: ann.focus() == "name")
    ann.page.focus("#password")
    ann.type("zq9").until(lambda: [message.get("key") for message in sent].count("Tab") == 3)
    assert {message["key"] for message in sent if message["type"] in ("key", "line")} == {"Tab"}


@pytest.mark.parametrize("signing_out", ["older", "newer"])
def test_signing_out_in_either_of_two_tabs_ends_both(board, serve, visitor, signing_out):
    address = serve().address
    older = visitor().open(address).sign_up()
    newer = second_tab(older, address).see(LOBBY)
    older.read("moved to another tab", "#notice")
    {"older": older, "newer": newer}[signing_out].tap("Sign out")
    for tab in (older, newer):
        tab.read("You have signed out", "#notice")
    older.until(lambda: not board.sql("SELECT 1 FROM tokens UNION SELECT 1 FROM calls"))


@pytest.mark.parametrize("how", ["Sign out", "Quit"])
def test_two_tabs_that_each_gave_the_password_end_together_too(board, serve, visitor, how):
    address = with_account(board, serve).address
    first = visitor().open(address)
    second = second_tab(first, address).see("Name:")
    for tab in (first, second):
        tab.type(f"Ann\n{SECRET}\n", LOBBY)
    first.tap(how)
    second.read("You have signed out", "#notice")
    first.until(lambda: not board.sql("SELECT 1 FROM tokens UNION SELECT 1 FROM calls"))


def test_a_tab_that_has_no_line_still_ends_its_token(board, serve, visitor):
    address = serve().address
    older = visitor().open(address).sign_up()
    second_tab(older, address).see(LOBBY).page.close()
    older.read("moved to another tab", "#notice").tap("Sign out")
    older.until(lambda: not board.sql("SELECT 1 FROM tokens"))
