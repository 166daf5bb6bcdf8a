"""The end of a league's season."""

from contextlib import closing
from datetime import date

import pytest

from door.errors import Refusal
from door.games.league import exchange, titles, views
from tests.games.league.boards import HUB, Boards

ANN, BOB, CY = ("Ann", HUB, 3), ("Bob", "OWL", 6), ("Cy", "FOX", 10)


@pytest.fixture
def boards(tmp_path):
    """On the last day of March. The hub knows of Bob's lead, and has yet to hear that Cy has passed him."""
    with closing(Boards(tmp_path, moment="2026-03-31 12:00")) as league:
        league.earn(HUB, "Ann", 3), league.earn("OWL", "Bob", 6)
        league.sync_all()
        league.earn("FOX", "Cy", 10)
        yield league


def daily(boards, days, *members):
    for day in days:
        boards.pass_days_until(f"2026-04-{day:02} 12:00")
        boards.sync(*members, *members)


def everywhere(boards):
    first, *others = (boards.champions(tag) for tag in boards)
    assert others == [first] * len(others)
    return first


def test_it_closes_three_days_after_its_end(boards):
    daily(boards, (1, 2, 3), "OWL", "FOX")
    assert everywhere(boards) == boards.ladder("OWL") == []
    result = boards["OWL"].do(views.open_result)
    assert (str(result.leader.name), result.closes_on) == ("Cy (FOX)", date(2026, 4, 4))
    daily(boards, (4,), "OWL", "FOX")
    assert everywhere(boards) == [CY] and boards["OWL"].do(views.open_result) is None
    assert boards["OWL"].do(views.champions)[0].known_on == date(2026, 4, 4)
    boards.sync_all()
    assert [boards[tag].sql("SELECT 1 FROM league_states WHERE first_day") for tag in boards] == [[]] * 3


def test_a_board_in_another_time_zone_plays_out_its_own_last_day(boards):
    boards[HUB].pass_days_until("2026-04-01 20:00")
    boards.earn("OWL", "Bob", 6), boards.sync_all()
    assert boards.ladder("FOX") == [("Bob", "OWL", 12), CY, ANN] and boards.ladder(HUB) == []
    daily(boards, (2, 4), "OWL", "FOX")
    assert everywhere(boards) == [("Bob", "OWL", 12)]


def test_a_board_that_is_ahead_of_the_hub_starts_the_next_season(boards):
    boards["OWL"].pass_days_until("2026-04-01 01:00")
    boards.earn("OWL", "Bob", 7), boards.sync_all()
    assert boards.ladder(HUB) == [CY, BOB, ANN] and boards.ladder("OWL") == [("Bob", "OWL", 7)]


def test_a_board_that_is_too_late_changes_nothing(boards):
    daily(boards, (1, 2, 3, 4), "OWL")
    assert boards.champions("OWL") == [BOB]
    daily(boards, (5,), "FOX", "OWL")
    assert everywhere(boards) == [BOB]


def test_a_hub_that_was_down_does_not_close_on_the_first_board_that_it_hears(boards):
    daily(boards, (9,), "OWL")
    assert boards.champions(HUB) == []
    boards.sync("FOX", "OWL")
    assert everywhere(boards) == [CY]


def test_points_on_old_terms_are_not_a_boards_last_word(boards):
    boards.configure(HUB, "knockout: {entries_a_day: 2}"), boards.sync("OWL", "OWL")
    daily(boards, (5,), "OWL", "FOX"), boards.sync_all()
    assert everywhere(boards) == [CY]


def test_the_hubs_clock_alone_ends_nothing(boards):
    boards[HUB].pass_days_until("2026-04-03 12:00")
    for day in range(4, 10):
        boards[HUB].pass_days_until(f"2026-04-{day:02} 12:00")
        with pytest.raises(Refusal, match="set the clock"):
            boards.sync("OWL")
    assert everywhere(boards) == []


def test_a_leap_closes_nothing_until_it_is_believed(boards):
    for casino in boards.values():
        casino.set_clock("2026-04-10 12:00")
    boards.sync_all()
    assert everywhere(boards) == []
    daily(boards, (11,), "OWL", "FOX")
    assert everywhere(boards) == [CY]


def test_a_restored_hub_gets_its_decision_back_from_a_member(boards):
    daily(boards, (1,), "OWL"), boards.back_up(HUB), daily(boards, (2, 3, 4), "OWL")
    boards.restore(HUB)
    boards.sync("FOX")
    assert boards.champions(HUB) == []
    boards.sync_all()
    assert everywhere(boards) == [BOB]


def test_a_restored_hub_that_decides_afresh_is_followed_by_all(boards):
    boards.back_up(HUB), daily(boards, (1, 2, 3, 4), "OWL")
    boards.restore(HUB), daily(boards, (5, 6, 7, 8), "FOX")
    boards.sync_all()
    assert everywhere(boards) == [CY]


def test_a_board_that_is_invited_after_the_end_has_no_part_in_it(boards):
    boards.remove("FOX"), daily(boards, (1,), "OWL"), boards.invite("FOX")
    daily(boards, (2, 3, 4), "OWL", "FOX")
    assert everywhere(boards) == [BOB]


def test_a_title_outlasts_its_board(boards):
    daily(boards, (1, 4), "OWL", "FOX")
    boards.remove("FOX"), boards.sync("OWL")
    assert boards.champions("OWL") == [CY]


def test_a_new_length_waits_for_the_open_result_and_crowns_nobody_for_the_past(boards):
    daily(boards, (1,), "OWL", "FOX")
    boards.configure(HUB, "season: weekly")
    daily(boards, (2, 3), "OWL", "FOX")
    assert boards["OWL"].do(views.heading).last_day == date(2026, 4, 30)
    daily(boards, (4,), "OWL", "FOX")
    assert everywhere(boards) == [CY] and boards["OWL"].do(views.heading).last_day == date(2026, 4, 5)


def test_a_hub_with_no_members_has_champions_and_keeps_only_the_latest(tmp_path, monkeypatch):
    monkeypatch.setattr(titles, "MOST_TITLES", 2)
    with closing(Boards(tmp_path, members=())) as boards:
        boards.configure(HUB, "season: weekly"), boards[HUB].do(exchange.refresh)
        for points, friday in ((1, "03-20"), (3, "03-27"), (6, "04-03")):
            boards.earn(HUB, "Ann", points), boards.pass_days_until(f"2026-{friday} 12:00")
            boards[HUB].do(exchange.refresh)
        assert boards.champions(HUB) == [("Ann", HUB, 6), ("Ann", HUB, 3)]
