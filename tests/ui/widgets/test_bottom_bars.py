from door.term.cells import Span
from door.ui.widgets.bars import rows_of_bottom_bars
from door.ui.widgets.screen import figure


def test_a_long_last_sentence_is_parted_at_a_comma_sooner_than_hide_the_hands_total():
    note = "Right by Hi-Lo. Only the exact cards favored doubling, an oddity of this shoe."
    assert rows_of_bottom_bars([*figure("Chips", 1015), *figure("Bet", 10), Span(note)]) == 3
