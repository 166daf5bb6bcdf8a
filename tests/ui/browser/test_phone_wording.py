"""What a phone's tables say in their bars, and that they say it once."""

import re

import pytest

from tests.ui.browser.test_live_phone import status
from tests.ui.browser.test_school_on_a_phone import arrive, parts_of
from tests.ui.browser.test_upright_tables import hand, lay, to_a_duel


def status_lines(visitor):
    return [line.strip() for line in status(visitor).splitlines()]


@pytest.mark.parametrize(
    ("labels", "figures", "remark"),
    [
        (["Play"], "Chips 1,000", "New? For a lesson"),
        (["Daily shoe"], "Stack 1,000", "Everyone gets the same"),
        (["Learn", "First steps"], "Hand 1 of 11: Totals", "You bet 10 pretend chips."),
    ],
)
def test_a_remark_has_a_line_of_its_own(open_house, labels, figures, remark):
    first, second = status_lines(arrive(open_house, *labels))
    assert first == figures and second.startswith(remark)


def test_a_duels_chips_are_a_stack(open_house):
    assert status_lines(to_a_duel(arrive(open_house)))[0] == "Stack 1,000"


@pytest.mark.parametrize(("cards", "has_bet"), [("8H 3S", False), ("2H 2S 2D 2C 3H 3S 3D AH AS AD AC", True)])
def test_the_status_has_the_bet_only_when_cards_cover_its_chip(open_house, cards, has_bet):
    screen = arrive(open_house, "Play").screen
    lay(screen, "6S", hand(cards))
    assert ("Bet 500" in "".join(span.text for span in screen.for_phone().status)) == has_bet


def test_the_daily_shoe_and_the_drill_are_named_in_their_headings(open_house):
    daily = arrive(open_house, "Daily shoe", "Deal")
    assert re.fullmatch(r"Daily shoe · deal [12] of 20", daily.latest["bars"]["heading"])
    daily.hang_up("")
    assert arrive(open_house, "Learn", "Drill all").latest["bars"]["heading"].startswith("Drill · ")


def test_the_drills_follow_the_classes_and_the_chart_points_below(open_house):
    visitor = arrive(open_house, "Learn")
    assert parts_of(visitor).index("Practice table") < parts_of(visitor).index("Drill pairs")
    assert "soft hands and pairs" in parts_of(visitor.tap("Chart and drills"))


def test_the_handheld_has_a_lone_total_only_in_large_figures(open_house, stack):
    stack("K 5 6 9 K")
    visitor = arrive(open_house, "Handheld", "Deal", "Deal")
    assert "Stand" in visitor.labels and not re.search(r"» \d", visitor.text)


def test_two_players_at_the_handheld_get_ranks_in_large_figures(open_house, stack):
    stack("7 7 7 7 7 7")
    visitor = arrive(open_house, "Handheld", "Player", "Deal", "Deal", "Deal")
    assert "Stand" in visitor.labels and "PLAYER 2" in visitor.text
    assert len(re.findall("[♠♥♦♣]", visitor.text)) == 5 and not re.search(r" 7 +\S* +7 ", visitor.text)


def test_both_answers_to_an_index_play_get_the_same_button(open_house):
    visitor = arrive(open_house, "Learn", "Keeping count", "7.", "All")
    assert not any(choice.is_minor for item in visitor.screen._items for choice in item.question.choices)
