"""The page never shows a password, tells the server of typing, and signs out in every tab."""

import copy
import json
import re

import pytest

from tests.harness.caller import DECIDING, LOBBY
from tests.harness.chromium import UPRIGHT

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


def box(tab, label):
    return tab.page.get_by_label(label, exact=True)


def fill(tab, **texts):
    for label, text in texts.items():
        box(tab, label.replace("_", " ").capitalize()).fill(text)
    return tab


def test_a_wrong_password_is_asked_for_again_and_a_button_goes_back(board, serve, visitor):
    ann = visitor().open(with_account(board, serve).address)
    ann.type("Ann\nzq-wrong\n").read("Wrong password", "#form").tap("Cancel").until(lambda: ann.focus() == "name")
    ann.type(f"Ann\nzq-wrong\n{SECRET}").read("Wrong password", "#form")
    assert shows_no_password(ann)
    ann.type("\n", LOBBY)


def test_a_mistyped_name_is_told_so_and_an_empty_password_costs_no_try(board, serve, visitor):
    ann = visitor(UPRIGHT).open(with_account(board, serve).address)
    assert box(ann, "Name").bounding_box() and ann.focus() != "name"  # so no keyboard covers the ways in
    fill(ann.tap("Sign in"), password=SECRET, name="Anm").tap("Sign in").read("No account has that name", "#form")
    assert (box(ann, "Name").input_value(), box(ann, "Password").input_value()) == ("Anm", SECRET)
    for _ in range(4):
        fill(ann, password="x", name="Ann")
        fill(ann, password="").tap("Sign in").read("Type your password", "#form")
    fill(ann, password=SECRET).tap("Sign in").until(ann.button("Play").count)
    assert "wrong password" not in board.log()


def test_the_rules_come_first_and_each_error_keeps_what_was_typed(board, serve, visitor):
    bob = visitor(UPRIGHT).open(with_account(board, serve).address).tap("Create account")
    bob.read("(?s)Up to 30 characters.*4 characters or more", "#form")
    fill(bob, name="ann", password="zq", password_again=SECRET).tap("Create account")
    bob.read("(?s)That name is taken.*A password needs 4 characters", "#form")
    assert [box(bob, label).input_value() for label in ("Name", "Password")] == ["ann", "zq"]
    fill(bob, name="Bob", password=f"{SECRET}x").tap("Create account").read("differ", "#form")
    fill(bob, password=SECRET).tap("Create account").until(bob.button("Play").count)


def test_correcting_the_first_of_two_new_passwords_is_accepted(serve, visitor):
    ann = visitor().open(serve().address).sign_up().type("op").read("Present password", "#form")
    ann.type(f"sesame\n{SECRET}x\n")
    fill(ann, password_again=SECRET, new_password=SECRET).type("\n", "Your password is changed")


def test_a_password_that_follows_a_refused_name_is_not_shown(board, serve, visitor):
    board.configure(server={"sign_up": False})
    ann = visitor().open(serve().address).type(f"Acr\n{SECRET}\n").read("sign-up is closed", "#form")
    ann.type(SECRET)
    assert shows_no_password(ann)
    ann.tap("Cancel").until(lambda: ann.focus() == "name").type("guest\n", LOBBY)


def test_talk_write_and_password_can_each_be_cancelled(board, serve, visitor):
    ann = visitor(UPRIGHT).open(serve().address).sign_up()
    for room, opener, way_back in (("w", "Write", "q"), ("o", "Password", "q"), ("t1", "Talk", "")):
        ann.type(room).tap(opener).until(ann.button("Cancel").count)
        ann.type("quiet").tap("Cancel").until(ann.button(opener).count).type(way_back)
    assert not board.sql("SELECT 1 FROM talk")


def test_talk_keeps_its_text_and_focus_while_the_table_moves_on(board, serve, visitor):
    server = serve()
    ann = visitor().open(server.address).sign_up().type("t1").tap("Talk")
    ann.until(lambda: ann.focus() == "say").type("good ev")
    bob = board.dial(server).sign_up("Bob")
    bob.press("t1", "Ann")
    bob.press("\r")
    ann.see("Bob").type("ening\n").until(lambda: board.sql("SELECT text FROM talk") == [("good evening",)])


def test_a_guest_who_signs_out_in_a_hand_is_offered_an_account_and_keeps_the_hand(board, serve, visitor):
    ann = visitor().open(serve("5H 9S 6C 8D").address).tap("Play as guest").see(LOBBY).type("p\n", DECIDING)
    ann.tap("Sign out").tap("Stay").see(DECIDING).tap("Sign out").tap("Keep my chips").read("Password again", "#form")
    ann.type(f"Ann\n{SECRET}\n{SECRET}\n", "Your account is made").page.reload()
    ann.see(DECIDING)
    assert board.sql("SELECT name, realm, chips + staked FROM players") == [("Ann", "net", 1000)]


def test_a_guest_who_signs_out_is_told_the_truth(board, serve, visitor):
    ann = visitor().open(serve("5H 9S 6C 8D").address).tap("Play as guest").see(LOBBY).type("p\n", DECIDING)
    ann.tap("Sign out").tap("Leave without them").read("A guest's chips are not kept", "#notice")
    ann.until(lambda: not board.sql("SELECT 1 FROM players") and not ann.page.evaluate("localStorage.length"))


@pytest.mark.parametrize("mishap", ["restart", "reload"])
def test_a_new_call_goes_on_at_the_password(board, serve, visitor, mishap):
    server = with_account(board, serve)
    ann = at_password(visitor().open(server.address)).type("zq9")
    if mishap == "restart":
        restart(server, serve, ann)
    else:
        ann.page.reload()
    ann.until(lambda: ann.focus() == "password").type(SECRET)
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
    ann.until(lambda: ann.focus() == "present-password")
    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 1"))  # so that no pause in typing is seen
    restart(server, serve, ann)
    ann.see(LOBBY).type("wwzq9\n").type("o", "OPTIONS")
    assert not board.sql("SELECT 1 FROM talk")


def test_typing_a_password_tells_the_server_nothing_but_that(serve, visitor):
    ann, sent = visitor(), []
    ann.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    ann.open(serve().address).tap("Sign in").read("Password", "#form")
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
