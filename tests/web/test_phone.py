"""The page on a phone, by touch alone."""

import json
import re

import pytest

from tests.harness.chromium import SIDEWAYS, SMALL

HOSTILE = "<img src=x onerror=alert(1)>"
# Buttons that are too small, out of the window, or too narrow for their words.
MISFITS = """[...document.querySelectorAll(":is(#controls, #tools) :is(button, input)")].filter((one) => {
  const box = one.getBoundingClientRect();
  const isOutside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const isSmall = Math.min(box.width, box.height) < 44 || parseFloat(getComputedStyle(one).fontSize) < 14;
  const isCut = one.matches("button") && one.scrollWidth > one.clientWidth;
  return one.checkVisibility({opacityProperty: true}) && (isOutside || isSmall || isCut);
}).map((one) => one.outerHTML)"""
LIVE = """[...document.querySelectorAll("button:not([aria-disabled=true])")]
  .filter((one) => one.checkVisibility()).map((one) => one.textContent)"""


@pytest.fixture
def phone(serve, visitor):
    """Ann, in the lobby of a house that has those cards on top of its shoes."""

    def arrive(cards="", size=SMALL):
        return visitor(size, device_scale_factor=1).open(serve(cards).address).sign_up()

    return arrive


def misfits(visitor):
    return visitor.page.evaluate(MISFITS)


def box(visitor, selector):
    return visitor.page.locator(selector).bounding_box()


def bet_is(visitor, amount):
    return visitor.until(lambda: visitor.page.get_attribute("#amount", "placeholder") == amount)


def is_held(visitor, label):
    return visitor.button(label).evaluate("(button) => button.matches('.held')")


def told(visitor):
    """All that has been said, once the server has dealt with every tap so far."""
    sound = visitor.page.get_attribute("#sound", "aria-pressed")
    visitor.type("m").until(lambda: visitor.page.get_attribute("#sound", "aria-pressed") != sound)
    return visitor.page.text_content("#narration")


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS], ids=["upright", "sideways"])
def test_a_whole_visit_is_played_by_touch(phone, size):
    ann = phone("5H 9S 4C KD 9S", size)  # played by the chart, or leaving would wait for the indices to be worked out
    assert not misfits(ann)

    ann.tap("Play").until(ann.button("Deal").count)
    picture, controls = box(ann, "#screen"), box(ann, "#controls")
    assert ann.focus() == "game"  # so the phone's keyboard stays down
    assert controls["height"] <= 150 and not misfits(ann)
    ann.page.fill("#amount", "50")
    ann.tap("Deal").read("5 of hearts, 4 of clubs: 9", "#status")
    hit, stand = ann.middle_of("Hit"), ann.middle_of("Stand")
    ann.tap("Hit").read(": 18", "#status")
    assert not ann.button("Double").count()
    assert (ann.middle_of("Hit"), ann.middle_of("Stand")) == (hit, stand)
    assert (box(ann, "#screen"), box(ann, "#controls")) == (picture, controls) and not misfits(ann)
    ann.tap("Stand").read("Chips 950", "#standing").until(ann.button("Fair shoe?").count)

    ann.tap("Help").until(lambda: not ann.page.locator("#amount").is_visible())
    ann.tap("Back").until(ann.button("Deal").count)
    back = ann.middle_of("Back")
    ann.tap_at(*back).tap_at(*back).until(ann.button("Quit").count)  # one tap too many does not end the call
    ann.tap("Quit").read("You leave with 950").until(ann.button("Call again").count)
    assert not misfits(ann)


def test_a_double_tap_draws_one_card_and_a_steady_player_is_not_refused(phone):
    ann = phone("2H 9S 3C 8D 2S 2H 2C 2D").tap("Play").tap("Deal")
    hit, stand = ann.middle_of("Hit"), ann.middle_of("Stand")
    with ann.without_rest():
        ann.touch(*hit).read(": 7", "#status").until(ann.button("Hit").count)
        assert is_held(ann, "Hit") and not is_held(ann, "Stand")
        assert ": 9" not in told(ann.touch(*hit))
    assert not is_held(ann.settle(), "Hit")
    with ann.without_rest():
        ann.touch(*hit).read(": 9", "#status").until(ann.button("Stand").count)
        ann.touch(*stand).read("You stand on 9")  # a tap elsewhere counts at once


def test_deal_twice_neither_bets_again_over_a_blackjack_nor_plays_a_move(phone):
    ann = phone("AH 9S KC 8D  8H 9S 8C 8D").tap("Play")
    deal = ann.middle_of("Deal")
    with ann.without_rest():
        ann.touch(*deal).read("Chips 1,015", "#status").until(ann.button("Deal").count)
        assert is_held(ann, "Deal") and told(ann.touch(*deal)).count("You bet") == 1
    ann.tap_at(*deal).until(ann.button("Split").count)
    assert not ann.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('.spends')", deal)


def test_a_finger_that_is_still_tapping_does_not_deal_at_the_table_that_it_has_opened(phone):
    ann = phone("2H 9S 3C 8D").tap("Play")
    deal = ann.middle_of("Deal")
    ann.tap("Fair shoe?").until(ann.button("Done").count)
    with ann.without_rest():
        ann.touch(*deal).until(ann.button("Deal").count)
        assert is_held(ann, "Deal") and "You bet" not in told(ann.touch(*deal))


def test_a_finger_that_is_still_tapping_does_not_end_the_call(phone):
    ann = phone()
    place = ann.middle_of("Quit")
    ann.type("s").until(ann.button("Back").count)
    with ann.without_rest():
        ann.touch(*place).type("q").until(ann.button("Quit").count)
        assert is_held(ann, "Quit") and "Good night" not in told(ann.touch(*place))


def test_only_hurry_and_talk_are_live_while_others_play_and_no_move_comes_up_under_hurry(board, phone):
    board.rig |= {"speed": 1000}  # the cards fall only when they are hurried
    ann = phone("5H 5S 5C 5D " * 5).tap("Tables").tap("The Front Room")
    talk = ann.middle_of("Talk")
    hurry = ann.tap("Deal").middle_of("Hurry")
    assert sorted(ann.page.evaluate(LIVE)) == ["", "Hurry", "Talk"] and ann.middle_of("Talk") == talk

    ann.until(lambda: ann.tap_at(*hurry).button("Stand").count())
    for _ in range(4):
        ann.tap_at(*hurry)
    assert "does nothing" not in told(ann) and not misfits(ann)
    assert re.search(r"5 of \w+, 5 of \w+: 10", ann.words("#status")) and ann.button("Double").count()
    assert ann.words("#status").count("(house)") >= 2  # a screen reader can look round the table


def test_every_quick_tap_counts_on_the_handhelds_bet(phone):
    ann = phone().tap("Handheld").tap("Deal").read(r"BET 10\b", "#status")
    bet = ann.middle_of("Bet")
    with ann.without_rest():
        for _ in range(9):
            ann.touch(*bet)
        ann.read(r"BET 100\b", "#status")


def test_every_quick_tap_counts_in_the_countdown(phone):
    ann = phone().type("lk2").tap("In ones")
    turn = ann.middle_of("Next")
    with ann.without_rest():
        for _ in range(20):
            ann.touch(*turn)
        ann.until(lambda: "21 of 46" in ann.words("body") + ann.screen())


def test_a_double_tap_gives_one_tag(phone):
    ann = phone().type("lk1").tap("Start")
    places = {label: ann.middle_of(label) for label in ("Plus 1", "Zero", "Minus 1")}
    card = ann.read("What is its tag", "#status").words("#status")
    answer = "Minus 1"
    if re.search(r"(?m)^[2-6]\.", card):
        answer = "Plus 1"
    elif re.search(r"(?m)^[7-9]\.", card):
        answer = "Zero"
    with ann.without_rest():
        ann.touch(*places[answer]).read("Right").until(lambda: is_held(ann, answer))
        assert told(ann.touch(*places[answer])).count("What is its tag") == 2 and ann.button(answer).count()


def test_a_typed_bet_stays_through_every_other_choice(phone):
    ann = phone().tap("Knockout").tap("Start")
    ann.until(ann.button("Secret").count)
    assert not misfits(ann)
    ann.page.fill("#amount", "300")
    bet_is(ann.tap("Secret").read("This bet will be secret"), "300")
    ann.page.fill("#amount", "200")
    bet_is(ann.tap("More"), "210")
    ann.page.fill("#amount", "150")
    ann.tap("Help").until(lambda: not ann.page.locator("#amount").is_visible())
    bet_is(ann.tap("Back"), "150")
    ann.page.fill("#amount", "300")
    bet_is(ann.tap("Menu").tap("Sound").read("Sound is off"), "300")
    ann.page.fill("#amount", "10.50")
    ann.tap("Deal").read("Type a whole number", "#lead")
    assert "You bet" not in told(ann)


def test_talk_keeps_a_typed_bet_and_stays_text_at_the_other_end(serve, visitor):
    address = serve("5H 9S 6C 8D").address
    bob = visitor().open(address).sign_up("Bob").type("t1", "Bob")
    ann = visitor(SMALL, device_scale_factor=1).open(address).sign_up()
    ann.tap("Tables").tap("The Front Room").read(r"Bob \(net\)", "#status")

    ann.page.fill("#amount", "300")
    ann.tap("Talk").until(ann.page.locator("#form input:focus").count)
    ann.page.set_viewport_size({"width": 360, "height": 340})  # as the phone's keyboard would
    ann.page.keyboard.insert_text(HOSTILE)
    ann.until(lambda: not misfits(ann))
    bet_is(ann.tap("OK"), "300")
    bob.until(lambda: HOSTILE in bob.page.text_content("#narration"))
    assert bob.page.locator("main img").count() == 0


def test_each_number_has_its_own_label_and_keyboard(serve, visitor):
    """One follows another at the practice table, but only by chance, so the server's side is played here."""
    ann, socket = with_played_server(serve, visitor)
    for kind, label, keyboard in (("number", "Bet", "numeric"), ("signed", "True count", "text")):
        ask(socket, field={"kind": kind, "label": f"{label}:", "limit": 4, "placeholder": ""})
        ann.until(ann.page.get_by_label(label).count)
        assert ann.page.get_attribute("#amount", "inputmode") == keyboard and not ann.page.input_value("#amount")
        ann.page.fill("#amount", "20")


def test_a_new_screen_keeps_no_dead_buttons_from_the_one_before(serve, visitor):
    ann, socket = with_played_server(serve, visitor)
    ask(socket, "Chart", "Drill", screen="School")
    ann.until(ann.button("Chart").count)
    ask(socket, "Drill", screen="ChartPage")
    ann.until(lambda: ann.words("#keys") == "Drill")


def test_a_tap_on_the_picture_goes_on_at_any_key(serve, visitor):
    ann, socket = with_played_server(serve, visitor)
    heard = []
    socket.on_message(lambda text: heard.append(json.loads(text)))
    ask(socket, "Lobby", anyKey=True, number=7)
    ann.until(ann.button("Lobby").count).tap_at(180, 80)
    ann.until(lambda: {"type": "tap", "key": " ", "prompt": 7} in heard)


def with_played_server(serve, visitor):
    sockets = []
    ann = visitor(SMALL, device_scale_factor=1)
    ann.page.route_web_socket("**/play", lambda socket: sockets.append(socket))
    ann.page.goto(serve().address)
    return ann.until(lambda: sockets), sockets[0]


def ask(socket, *labels, **fields):
    buttons = [{"key": label[0].lower(), "label": label, "role": "", "isMinor": False} for label in labels]
    prompt = {"number": 1, "lead": "", "buttons": buttons, "spots": [], "spending": [], "field": None, "form": None}
    socket.send(json.dumps({"type": "prompt", "anyKey": False, "backLabel": "Back"} | prompt | fields))
