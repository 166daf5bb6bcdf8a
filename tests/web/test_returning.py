"""Losing the line, and signing out."""

import re

from tests.harness.caller import DECIDING, LOBBY

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});"""
STOP_SENDING = "() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }"
SEND_AGAIN = "() => { WebSocket.prototype.send = window.send; }"


def test_a_killed_server_and_a_silent_line_are_mended_at_the_same_hand(serve, visitor):
    cards = "5H 9S 6C 8D 4S 6D"
    server, ann = serve(cards), visitor()
    ann.context.add_init_script(NO_STORAGE)
    ann.open(server.address).sign_up().type("p\n", DECIDING)

    server.kill()
    ann.read("Calling back", "#notice").type("h")
    assert not ann.button("Hit").count()
    serve(cards, server.ports["web"])
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    ann.until(ann.button("Double").count)
    assert "6 of clubs: 11" in ann.page.text_content("#status")
    # A dead server refuses new requests, and leaves unanswered any that it had accepted.
    ann.faults[:] = [fault for fault in ann.faults if not re.search("ERR_(CONNECTION_|EMPTY_RESPONSE)", fault)]

    ann.page.evaluate(STOP_SENDING)
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.page.clock.fast_forward(5000)
    ann.read("Calling back", "#notice").page.evaluate(SEND_AGAIN)
    ann.page.clock.fast_forward(11_000)  # in case a call was tried while nothing could be sent
    ann.until(ann.button("Double").count).type("h").until(lambda: ": 15" in ann.page.text_content("#status"))


def test_signing_out_ends_the_token_and_a_password_manager_signs_in_again(serve, visitor):
    ann = visitor().open(serve().address).sign_up()
    ann.page.reload()
    ann.see(LOBBY)
    kept = ann.page.evaluate("Object.entries(localStorage)")
    ann.tap("Sign out").read("signed out", "#notice")
    assert kept
    assert ann.page.evaluate("localStorage.length") == 0

    ann.page.evaluate("(kept) => kept.forEach((entry) => localStorage.setItem(...entry))", kept)
    ann.tap("Sign in or play").tap("Sign in").read("Password", "#form")
    ann.page.fill("[autocomplete=username]", "Ann")
    ann.page.fill("[autocomplete=current-password]", "wrong")
    ann.tap("Sign in").read("Wrong password", "#form")
    ann.until(lambda: ann.focus() == "password" and not ann.page.input_value("#password"))
    ann.page.fill("[autocomplete=current-password]", "sesame")
    ann.tap("Sign in").see(LOBBY)
