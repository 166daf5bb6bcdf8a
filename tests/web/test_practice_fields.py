"""At the practice table, a bet and an answer to the quiz are typed in one box."""

from tests.harness.chromium import UPRIGHT


def keypad_of(ann, label):
    box = ann.page.get_by_label(label, exact=True)
    ann.until(lambda: box.count() and box.is_visible() and box.is_enabled())
    return box.get_attribute("inputmode")


def test_a_count_and_a_bet_each_have_their_own_label_and_keypad(serve, visitor):
    ann = visitor(UPRIGHT)
    ann.page.goto(serve().address)
    ann.tap("Play as guest").until(ann.button("Play").count)
    ann.type("lt", "Running count").type("t", "hidden")
    assert keypad_of(ann, "Bet") == "numeric"

    ann.type("bbb", "What is the running")
    assert keypad_of(ann, "Count") == "text"  # a phone's number pad has no minus
    ann.page.get_by_label("Count", exact=True).fill("-99")
    ann.tap("Answer").see("Not minus 99")
    assert keypad_of(ann, "Bet") == "numeric"

    ann.type("bbbbb", "How many decks").tap("Skip")
    assert keypad_of(ann, "Bet") == "numeric"
    assert ann.page.get_by_label("Bet", exact=True).input_value() == ""
