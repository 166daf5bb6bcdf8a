"""Where a phone's buttons are, how large they are, and what Back can do."""

import json

import pytest

from tests.harness.chromium import SMALL
from tests.web.test_phone import ask, misfits, with_played_server

BOXES = """Object.fromEntries([...document.querySelectorAll("#keys button")].map((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return [one.textContent, [x, y, width, height].map(Math.round)];
}))"""


@pytest.fixture
def guest(serve, visitor):
    def arrive(cards=""):
        ann = visitor(SMALL, device_scale_factor=1).open(serve(cards).address).tap("Play as guest")
        return ann.until(ann.button("Play").count)

    return arrive


def boxes(ann, once):
    return ann.until(ann.button(once).count).page.evaluate(BOXES)


def is_largest(ann, label):
    areas = {name: width * height for name, (_, _, width, height) in boxes(ann, label).items()}
    return areas.pop(label) > max(areas.values()) and not misfits(ann)


def test_the_main_button_is_the_largest_and_no_letter_is_marked(guest):
    ann = guest()
    assert is_largest(ann, "Play")
    assert ann.button("Play").locator("b").evaluate("(b) => getComputedStyle(b).color") == "rgb(255, 255, 255)"
    assert is_largest(ann.tap("Knockout"), "Start")
    assert is_largest(ann.tap("Back").tap("Play"), "Deal")


def test_a_hands_buttons_keep_their_places_through_insurance_and_the_coach(guest):
    ann = guest("8H AS 8C 8D  5H 9S 4C KD").tap("Play")
    deal = boxes(ann, "Deal")["Deal"]
    insurance = boxes(ann.tap("Deal"), "No")
    pair = boxes(ann.tap("No"), "Split")
    assert pair["Deal"] == deal and pair["Hit"] == insurance["Hit"]
    assert insurance["Yes"][1] == insurance["No"][1] > pair["Hit"][1]
    before = ann.words("body") + ann.screen()
    ann.tap("Coach").until(lambda: ann.words("body") + ann.screen() != before)
    assert boxes(ann, "Split") == pair
    assert boxes(ann.tap("Stand").tap("Deal"), "Double") == pair and not ann.button("Split").count()


def test_the_handhelds_switch_stays_where_it_is(guest):
    ann = guest("5H 9S 4C KD").tap("Handheld")
    switch = boxes(ann, "Deal")["On/off"]
    assert boxes(ann.tap("Deal"), "Bet")["On/off"] == switch
    assert boxes(ann.tap("Deal"), "Hit")["On/off"] == switch and not misfits(ann)


def test_the_browsers_back_waits_for_the_cards_and_then_asks(board, guest):
    board.rig |= {"speed": 1000}  # the cards fall only when they are hurried
    ann = guest("5H 9S 4C KD").tap("Play").tap("Deal")
    ann.until(lambda: not ann.button("Back").count() and ann.page.evaluate("history.state") == "inside")
    ann.page.evaluate("history.back()")
    ann.until(lambda: ann.page.evaluate("history.state") == "outside").tap_at(180, 200)
    ann.read("Leave\\? Your hand will wait", "#lead").tap("Yes").until(ann.button("Quit").count)


def test_backs_after_a_visit_to_another_site_stop_at_the_lobby(guest):
    ann = guest().tap("Play")
    back = ann.until(ann.button("Deal").count).middle_of("Back")
    ann.page.goto(f"{ann.page.url}scores")
    assert ann.page.get_by_role("link", name="News").bounding_box()["width"] >= 44
    ann.page.go_back()
    ann.until(ann.button("Deal").count)
    for _ in range(3):
        ann.touch(*back)
    ann.until(ann.button("Quit").count).tap("Play").until(ann.button("Deal").count)


def test_a_new_accounts_boxes_all_fit_above_a_small_phones_keyboard(guest):
    ann = guest().tap("Keep my chips")
    ann.until(ann.button("Create account").count).page.set_viewport_size({"width": 360, "height": 340})
    ann.page.get_by_label("Name", exact=True).fill("Ann")
    ann.page.get_by_label("Password", exact=True).fill("abc")
    ann.tap("Create account").until(ann.page.locator(".faulty").count)
    assert ann.page.evaluate("fields.scrollHeight <= fields.clientHeight") and not misfits(ann)


def test_six_answers_are_one_size(serve, visitor):
    ann, socket = with_played_server(serve, visitor)
    socket.send(json.dumps({"type": "bars", "heading": "", "status": [], "alerts": [], "isTable": True}))
    ask(socket, "1", "2.5", "3", "4.5", "5", "6", spending=list("123456"))
    assert len({(width, height) for _, _, width, height in boxes(ann, "6").values()}) == 1
