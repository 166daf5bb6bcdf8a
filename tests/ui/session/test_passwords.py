"""No password is shown, logged or taken for keys, whatever went wrong before it was typed."""

import json

import pytest

from tests.harness.caller import LOBBY
from tests.harness.clients import needs
from tests.harness.web import WebCaller

SECRET = "zq9zq9"


@pytest.fixture
def dial(board):
    """Calls a server on which Ace has an account. A test fails if any caller was sent part of the password."""
    callers = []

    def dial(kind="dumb", **settings):
        if not callers:
            board.server = board.serve("--web-port", 0)
            callers.append(board.dial(board.server).sign_up("Ace", SECRET))
        if settings:
            board.configure(server=settings)
            assert board.run("reload").returncode == 0
        callers.append(board.dial(board.server, kind=kind))
        callers[-1].see("Name:")
        return callers[-1]

    yield dial
    assert not any(b"zq" in caller.received for caller in callers) and "zq" not in board.log()


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_wrong_password_is_asked_for_again_and_an_empty_line_goes_back(dial, kind):
    caller = dial(kind)
    caller.press("Ace\rzq-wrong\r", r"(?s)Wrong password\. Try again, or Enter goes back\..*Password:")
    caller.press("\r", r"(?s)Sign in, or.*Name:")
    caller.press("Ace\rzq-wrong\r", "Wrong password")
    caller.press(f"{SECRET}\r", LOBBY)


@pytest.mark.parametrize(
    "typed",
    [
        "Ace\rzq-wrong\r{0}\r",
        "Ace\r\nzq-wrong\r\n{0}\r\n",
        "Ace\r\r{0}\r",
        "Ace\t{0}\r",
        "Bob\t{0}\r{0}\r",
        "Bob\t\r{0}\r{0}\r",
        "Bob\rzq\r{0}\r{0}\r",
        "Bob\r{0}\rzq-other\r{0}\r{0}\r",
        "Bob\r\r{0}\r{0}\r\rBob\r{0}\r{0}\r",
        "!!\r{0}\r{0}\r\rBob\r{0}\r{0}\r",
        "Bob (net)\r{0}\rAce\r{0}\r",
        "Ace\rzq-wrong\r\r{0}\rAce\r{0}\r",
    ],
)
def test_a_password_that_is_typed_ahead_is_never_shown(dial, typed):
    dial().press(typed.format(SECRET), LOBBY)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
@pytest.mark.parametrize(("name", "refusal"), [("Acr", "sign-up is closed"), ("!!", "needs a letter")])
def test_nor_is_one_that_follows_a_refused_name(dial, kind, name, refusal):
    caller = dial(kind, sign_up=False)
    caller.press(f"{name}\r", rf"(?s){refusal}.*Press Enter to continue")
    caller.press(f"{SECRET}\r\r", "Name:")
    caller.press("Ace", "Ace")
    caller.press(f"\r{SECRET}\r", LOBBY)


def test_nor_one_for_a_name_that_somebody_else_has_just_taken(dial):
    slow, quick = dial(), dial()
    slow.press(f"Bob\r{SECRET}\r", "again:")
    quick.sign_up("Bob")
    slow.press(f"{SECRET}\r", "just taken")
    slow.press(f"{SECRET}\r\r", "Name:")


def test_wrong_passwords_use_up_the_tries_and_empty_lines_do_not(board, dial):
    caller = dial()
    for _ in range(4):
        caller.press("Ace\r\r\r", r"(?s)No password was typed.*Name:")
    assert "wrong password" not in board.log()
    caller.press("Ace\rzq-1\rzq-2\rzq-3\r", "Wrong password. Too many tries")
    caller.wait_for_end()


def test_a_password_typed_once_too_often_is_not_keys_in_the_lobby(board, dial):
    dial().sign_up("Bob", "wwzq9")
    caller = dial()
    caller.press("Bob\rwwzq9\rwwzq9\ro", "OPTIONS")
    assert not board.sql("SELECT 1 FROM talk")


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_options_asks_again_after_each_kind_of_mistake(board, dial, kind):
    caller = dial(kind)
    caller.press(f"Ace\r{SECRET}\rop\r", "No password was typed")
    caller.press("qwwzq\r", r"(?s)Wrong password.*Present password:")
    caller.press(f"{SECRET}\rzq\r", r"(?s)4 characters or more\. Try again.*New password:")
    caller.press("qwwzq1\rqwwzq2\r", r"(?s)differ.*New password:")
    caller.press("qwwzq1\rqwwzq1\r", "Your password is changed")
    dial().press("Ace\rqwwzq1\r", LOBBY)


def test_a_change_ends_the_players_other_calls_and_not_this_one(dial):
    changing, other = dial(), dial()
    other.press(f"Ace\r{SECRET}\r", LOBBY)
    changing.press(f"Ace\r{SECRET}\rop{SECRET}\rzq-new\rzq-new\r", "Your password is changed")
    other.see("signed out, because your password was changed")
    changing.press("q", LOBBY)


def test_options_takes_no_password_for_keys_after_giving_up_or_going_back(board, dial):
    caller = dial()
    caller.press(f"Ace\r{SECRET}\rop" + "qwwzq\r" * 5, "Nothing was changed. Press Enter to continue")
    caller.press("\r", r"\[P\]assword")
    caller.press(f"p{SECRET}\r\rqwwzq\r", "Nothing was changed")
    caller.press("q", LOBBY)
    assert not board.sql("SELECT 1 FROM talk")


@needs("telnet")
def test_telnet_in_line_mode_stops_its_own_echo_for_passwords_alone(board, dial):
    dial()
    caller = board.on_pty("127.0.0.1", board.server.ports["telnet"], program="telnet", kind="dumb")
    caller.see("Name:")
    caller.press("\x1d", "telnet>")
    caller.send("mode line\r")
    caller.settle()
    caller.press("Ace\r", "Password:")
    caller.press("zq-wrong\r", "Wrong password.*Password:")
    caller.press(f"{SECRET}\r", LOBBY)
    caller.press("options", "options")
    caller.press("\r", r"\[P\]assword")
    caller.press("p\r", "Present password:")
    caller.press(f"{SECRET}\r", "New password:")
    caller.press("\r", "Nothing was changed")
    caller.press("quit", "quit")
    assert b"zq" not in caller.received


def test_a_page_is_asked_again_too_and_has_a_button_to_go_back(board, dial):
    dial()
    page = WebCaller(board.server.ports["web"])
    page.see("Name:")
    page.type_line("Ace", "Password:")
    page.type_line("zq-wrong")
    page.until(lambda: page.latest["prompt"]["field"]["error"] == "Wrong password.")
    (button,) = page.latest["prompt"]["buttons"]
    assert button["label"] == "Cancel" and page.latest["prompt"]["field"]["kind"] == "password"
    page.press(button["key"], "Name:")
    page.type_line("Bob", "Password:")
    page.send(type="form", texts=["Bob", SECRET, SECRET])
    page.see(LOBBY)
    page.hang_up()
    assert "zq" not in json.dumps(page.messages)
