"""Table talk on a phone whose keyboard is up."""

from tests.harness.caller import BETTING, DECIDING
from tests.harness.chromium import UPRIGHT
from tests.ui.shared.test_shared import sit

ABOVE_THE_KEYBOARD = {"width": 390, "height": 400}


def is_in_view(visitor, selector):
    box = visitor.page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= visitor.page.viewport_size["height"]


def test_the_history_and_the_turn_stay_in_view_while_a_caller_types(board, serve, visitor):
    board.configure(regulars=False)
    server = serve("K 9 6 K 9 K K")
    bob = sit(board.door("Bob").enter_lobby())
    ann = visitor(UPRIGHT).open(server.address).tap("Play as guest")
    ann.until(ann.button("Play").count).type("t").read("Front Room", "body").type("1")
    ann.until(ann.button("Deal").count)
    for line in ("Evening", "Nice hat"):
        bob.press(f"/{line}\r", f"Bob: {line}")
        bob.see(BETTING)
    ann.read("Bob: Nice hat", "#standing")
    assert not ann.page.is_visible("#talk")
    bob.press("\r")
    ann.tap("Deal").see("» Bob").tap("Talk")
    ann.page.set_viewport_size(ABOVE_THE_KEYBOARD)
    ann.read("(?s)Bob: Evening.*Bob: Nice hat", "#talk").type("Thank y")
    bob.see(DECIDING)
    bob.press("s")
    ann.read("Your turn ends in", "#standing")
    assert all(is_in_view(ann, part) for part in ("#talk", "#talk p:last-child", "#standing", "input:focus"))
    assert ann.page.locator("#talk").bounding_box()["height"] >= 100
    assert ann.page.input_value("input:focus") == "Thank y"
