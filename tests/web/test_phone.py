"""The page on a phone, by touch alone."""

import json
import re

import pytest

from tests.harness.caller import LOBBY
from tests.harness.chromium import SIDEWAYS, UPRIGHT

HOSTILE = "<img src=x onerror=alert(1)>"
MISFITS = """[...document.querySelectorAll("button, a, input, canvas")].filter((one) => {
  const box = one.getBoundingClientRect();
  const isOutside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  return one.checkVisibility({opacityProperty: true}) && (isOutside || Math.min(box.width, box.height) < 44);
}).map((one) => one.outerHTML)"""
LIVE = """[...document.querySelectorAll("button:not([aria-disabled=true])")]
  .filter((one) => one.checkVisibility()).map((one) => one.textContent)"""


def fits(phone):
    width = phone.page.viewport_size["width"]
    return phone.page.evaluate(MISFITS) == [] and phone.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_whole_visit_is_played_by_touch(serve, visitor, size):
    ann = visitor(size, device_scale_factor=1).open(serve("5H 9S 6C 8D 4S 6D").address)
    ann.page.get_by_label("Name").fill("Ann")
    ann.tap("OK").until(lambda: ann.focus() == "password")
    ann.page.fill("#password", "sesame")
    ann.page.fill("#again", "sesame")
    assert fits(ann)
    ann.tap("OK").see(LOBBY).until(ann.button("Knockout").count)
    assert fits(ann)

    ann.tap("Play").until(ann.button("Deal").count)
    assert ann.focus() == "game"  # so the phone's keyboard stays down
    ann.page.get_by_label("Bet").fill("50")
    ann.tap("Deal").read("5 of hearts, 6 of clubs: 11", "#status")
    hit, stand = ann.middle_of("Hit"), ann.middle_of("Stand")
    ann.settle().page.evaluate(  # a double tap, with no time for a busy machine to come between
        "([x, y]) => [1, 2].forEach((detail) => document.elementFromPoint(x, y).closest('button')"
        ".dispatchEvent(new MouseEvent('click', {detail})))",
        hit,
    )
    ann.read(": 15", "#status").settle()
    assert not ann.button("Double").count()
    assert (ann.middle_of("Hit"), ann.middle_of("Stand")) == (hit, stand)
    assert fits(ann)
    ann.tap("Stand").read("Chips 950")

    ann.tap("Help").read("dealer stands on all 17s", "#narration")
    ann.tap("Back").until(ann.button("Deal").count)
    back = ann.middle_of("Back")
    ann.tap_at(*back).see(LOBBY).until(ann.button("Quit").count)
    ann.tap_at(*back).tap("Play").tap("Back").see(LOBBY)  # one tap too many has not ended the call
    ann.tap("Quit").read("You leave with 950").until(ann.button("Call again").count)
    assert fits(ann)


def test_a_guest_comes_in_by_button_and_the_page_shows_the_bet_the_result_and_the_sound(serve, visitor):
    ann = visitor(UPRIGHT, device_scale_factor=1).open(serve("KH KS 7C 9D").address)
    ann.tap("OK").read("Type a name first")
    assert not ann.button("Sign out").count()
    ann.tap("Play as guest").until(ann.button("Sign out").count)
    assert ann.page.inner_text("#keys .first") == "Play" and not ann.button("Play as guest").count()

    ann.tap("Play").tap("Deal").tap("Stand").until(ann.button("Fair shoe?").count)
    before = ann.page.get_attribute("#number", "placeholder")
    ann.tap("More").tap("More").tap("Less").until(lambda: ann.page.get_attribute("#number", "placeholder") != before)
    assert before == "10" and ann.page.locator("#narration .stepped").count() == 1
    assert ann.page.locator("#narration .lost").is_visible() and "tray" not in ann.page.text_content("#status")

    assert ann.page.get_attribute("#sound", "aria-pressed") == "true"
    ann.tap("Sound").until(lambda: ann.page.get_attribute("#sound", "aria-pressed") == "false")
    ann.type("qq").until(ann.button("Call again").count)
    assert ann.words("#narration").startswith("Good night") and not ann.button("Sign out").count()


def test_talk_is_typed_above_a_phones_keyboard_and_stays_text_at_the_other_end(serve, visitor):
    address = serve("5H 9S 6C 8D").address
    bob = visitor().open(address).sign_up("Bob").type("t1", "Bob")
    ann = visitor(UPRIGHT, device_scale_factor=1).open(address).sign_up()
    ann.tap("Tables").tap("The Front Room").read(r"Bob \(net\)", "#status")

    ann.tap("Talk").until(lambda: ann.focus() == "words")
    assert ann.page.get_attribute("#words", "enterkeyhint") == "send" and ann.page.input_value("#words") == ""
    ann.page.set_viewport_size({"width": 390, "height": 400})
    ann.until(lambda: ann.page.locator("#stage").bounding_box()["height"] == 0)
    ann.page.keyboard.insert_text(HOSTILE)
    assert ann.page.locator("#form").bounding_box()["y"] < 400 - 44
    ann.tap("OK").until(lambda: ann.focus() == "game")
    bob.until(lambda: HOSTILE in bob.page.text_content("#narration"))
    assert bob.page.locator("main img").count() == 0

    bob.type("/quit? me?\n")
    ann.read(r"Bob.*quit\? me\?", "#narration")


def test_only_hurry_is_live_while_the_regulars_play_and_then_the_table_can_be_read(board, serve, visitor):
    ann = visitor(UPRIGHT, device_scale_factor=1).open(serve("5H 5S 5C 5D " * 5).address).sign_up()
    ann.tap("Options").until(ann.button("Animation: normal").count).type("aaa").until(
        ann.button("Animation: slow").count
    )
    talk = ann.tap("Back").tap("Tables").tap("The Front Room").middle_of("Talk")

    ann.tap("Deal").until(ann.button("Hurry").count)
    assert ann.page.evaluate(LIVE) == ["Hurry", "Talk", "Sound", "Sign out"] and ann.middle_of("Talk") == talk
    ann.tap("Hurry").until(ann.button("Stand").count)

    assert not ann.button("Hurry").count() and ann.button("Back").count() and fits(ann)
    assert re.search(r"Your hand: 5 of \w+, 5 of \w+: 10", ann.words("#status"))
    assert ann.page.locator("#status .rival").count() >= 2 and "does nothing" not in ann.words()
    assert (
        ann.page.evaluate(
            "(({scrollHeight, clientHeight}) => scrollHeight - clientHeight)(document.querySelector('#status'))"
        )
        == 0
    )


def test_a_new_screen_keeps_no_dead_buttons_from_the_one_before(serve, visitor):
    sockets = []

    def answer(socket):
        sockets.append(socket)
        ask(socket, "School", "Chart", "Drill")

    def ask(socket, screen, *labels):
        buttons = [{"key": label[0].lower(), "label": label} for label in labels]
        prompt = {"lead": "", "buttons": buttons, "spots": [], "anyKey": False, "field": None, "screen": screen}
        socket.send(json.dumps({"type": "prompt", **prompt}))

    ann = visitor(UPRIGHT, device_scale_factor=1)
    ann.page.route_web_socket("**/play", answer)
    ann.page.goto(serve().address)
    ann.until(ann.button("Chart").count)
    ask(sockets[0], "ChartPage", "Drill")
    ann.until(lambda: ann.words("#keys") == "Drill")


def test_a_tap_on_the_picture_goes_on_at_any_key(serve, visitor):
    """Only a season's end asks for any key, so the server's side of the socket is played here."""
    heard = []

    def answer(socket):
        prompt = {"lead": "", "buttons": [{"key": " ", "label": "Lobby"}], "spots": [], "anyKey": True, "field": None}
        socket.on_message(lambda text: heard.append(json.loads(text)))
        socket.send(json.dumps({"type": "prompt", **prompt}))

    ann = visitor(UPRIGHT, device_scale_factor=1)
    ann.page.route_web_socket("**/play", answer)
    ann.page.goto(serve().address)
    ann.until(ann.button("Lobby").count).tap_at(195, 150).until(lambda: {"type": "key", "key": " "} in heard)
