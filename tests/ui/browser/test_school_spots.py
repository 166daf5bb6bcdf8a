"""What a click on the school's pictures does."""

import pytest

from door.call import SERVER_REALM, Caller
from tests.ui.browser.test_touch import play_until


@pytest.mark.parametrize("display", ["auto", "lean"])
def test_each_class_profile_and_step_can_be_clicked_where_it_is_drawn(open_house, display):
    visitor = open_house().visitor(Caller("Ann", SERVER_REALM)).tap("Come in", "Options")
    play_until(visitor, f"Display: {display}", "Display: auto", "Display: plain text", "Display: ANSI").tap("Quit")

    visitor.tap("Learn")
    drawn = "[F]irst steps", "The best play for every hand", "Practice [T]able", "Count a real shoe"
    assert [visitor.key_under(words) for words in drawn] == ["f", "c", "t", "t"]
    visitor.tap("Other rules")
    assert [visitor.key_under(words) for words in ("[1] Brainex", "[3] Reno", "2 decks")] == ["1", "3", "3"]
    visitor.tap("Quit", "Keeping count")
    assert [visitor.key_under(words) for words in ("[1] Tags", "[7] Index plays", "11 of 12")] == ["1", "7", "7"]
