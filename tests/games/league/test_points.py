"""A player's points in the league's season, on the hub's terms."""

from contextlib import closing

import pytest

from door.games import daily_score
from door.games.league import exchange, views
from door.games.upkeep import removals
from tests.games.league.boards import HUB, Boards
from tests.games.test_days import attempt


@pytest.fixture
def boards(tmp_path):
    with closing(Boards(tmp_path)) as league:
        yield league


def own_status(casino):
    return next(board for board in casino.do(exchange.boards) if board.is_own)


def test_a_daily_shoe_counts_as_it_is_marked(boards):
    owl = boards["OWL"]
    attempt(owl, bob := owl.player("Bob"))
    owl.mark(bob)
    boards.sync("OWL")
    assert boards.ladder(HUB) == [("Bob", "OWL", owl.do(daily_score.score_of, bob).points)]


def test_points_outlast_shorter_local_seasons_and_count_from_before_joining(boards):
    owl = boards["OWL"]
    owl.do(exchange.follow, None)
    boards.configure("OWL", "season: weekly")
    boards.earn("OWL", "Bob", 6)
    boards.pass_days_until("2026-03-17 12:00")
    bob = boards.earn("OWL", "Bob", 3)
    boards.pass_days_until("2026-03-24 12:00")
    chips = owl.chips(bob)
    boards.follow("OWL"), boards.sync_all()
    assert boards.ladder("FOX") == [("Bob", "OWL", 9)]
    assert owl.sql("SELECT count(*) FROM seasons") == [(3,)] and owl.chips(bob) == chips


def test_a_longer_local_season_brings_only_this_ones_points(boards):
    boards.configure("OWL", "season: never")
    boards.earn("OWL", "Bob", 6)
    boards.pass_days_until("2026-04-01 12:00")
    boards.earn("OWL", "Bob", 3), boards.sync("OWL")
    assert boards.ladder(HUB) == [("Bob", "OWL", 3)]


def test_only_the_best_two_thirds_of_the_days_count(boards):
    boards.configure(HUB, "season: weekly")
    boards.sync_all()
    for day, points in zip(range(16, 23), (1, 10, 3, 6, 1, 3, 7), strict=True):
        boards.pass_days_until(f"2026-03-{day} 12:00"), boards.earn("OWL", "Bob", points)
    assert boards.ladder("OWL") == [("Bob", "OWL", 29)]


def test_entries_beyond_the_hubs_do_not_count(boards):
    boards.configure("OWL", "knockout: {entries_a_day: 5}")
    boards.earn("OWL", "Bob", 1, 0, 3, 10, 10)
    boards.sync("OWL")
    assert boards.ladder(HUB) == boards.ladder("OWL") == [("Bob", "OWL", 4)]
    boards.configure(HUB, "knockout: {entries_a_day: 4}")
    boards.sync("OWL")
    assert boards.ladder(HUB) == []
    boards.sync_all()
    assert boards.ladder("FOX") == [("Bob", "OWL", 14)]


@pytest.mark.parametrize(
    ("hubs", "members", "lines"),
    [
        ("", "knockout: {seats: 3, cuts: [6]}", ("knockout:", "  seats: 5", "  cuts: [6, 9, 12]")),
        ("", "regulars: false", ("knockout:", "  regulars: true")),
        ("regulars: false", "", ("regulars: false",)),
        ("knockout: {regulars: false, hands: 20}", "", ("knockout:", "  hands: 20", "  regulars: false")),
    ],
)
def test_a_board_is_unranked_until_its_sysop_writes_the_lines_that_it_gives(boards, hubs, members, lines):
    boards.configure(HUB, hubs), boards.configure("OWL", members)
    boards.earn("OWL", "Bob", 6), boards.sync_all()
    assert own_status(boards["OWL"]).lines_to_change == lines and lines[-1] in own_status(boards["OWL"]).trouble
    for tag in boards:
        assert boards.ladder(tag) == []
        assert not next(row for row in boards[tag].do(views.table_of_boards) if row.tag == "OWL").is_ranked
    boards.configure("OWL", "\n".join(lines)), boards.sync_all()
    assert boards.ladder("FOX") == [("Bob", "OWL", 6)]


@pytest.mark.parametrize(
    "text", ["profile: reno", "knockout: {entries_a_day: 0, hands: 30}", "regulars: false\nknockout: {regulars: true}"]
)
def test_settings_that_give_no_more_leave_a_board_ranked(boards, text):
    boards.configure("OWL", text), boards.sync("OWL")
    assert own_status(boards["OWL"]).is_ranked


def test_a_hub_whose_season_never_ends_gives_the_league_months(boards):
    boards.configure(HUB, "season: never"), boards.sync("OWL")
    heading = boards["OWL"].do(views.heading)
    assert (str(heading.first_day), str(heading.last_day), heading.best_days) == ("2026-03-01", "2026-03-31", 21)


def test_the_banned_the_deleted_and_guests_are_not_in_it(boards):
    owl = boards["OWL"]
    bob, cy = boards.earn("OWL", "Bob", 6), boards.earn("OWL", "Cy", 3)
    attempt(owl, owl.arrive("guest", "guest").player)
    owl.do(removals.ban, bob, True), owl.do(removals.delete, cy), boards.sync("OWL")
    assert boards.ladder(HUB) == []
    owl.do(removals.ban, bob, False), boards.sync("OWL")
    assert boards.ladder(HUB) == [("Bob", "OWL", 6)]


def test_a_merge_keeps_one_ration_a_day_even_from_a_local_season_that_has_ended(boards):
    boards.configure("OWL", "season: weekly"), boards.sync("OWL")
    first = boards.earn("OWL", "Bob", 1)
    boards["OWL"].now += 60
    second = boards.earn("OWL", "Rob", 10)
    boards.pass_days_until("2026-03-17 12:00"), boards.earn("OWL", "Bob", 3)
    boards["OWL"].do(removals.merge, first, second)
    assert boards.ladder("OWL") == [("Rob", "OWL", 4)]


def test_points_won_under_a_clock_that_leapt_come_back_with_it(boards):
    boards.earn("OWL", "Bob", 3)
    boards["OWL"].set_clock("2027-03-10 12:00")
    boards.earn("OWL", "Bob", 6, 1)
    boards["OWL"].set_clock("2026-03-10 13:00")
    assert boards.ladder("OWL") == [("Bob", "OWL", 7)]


def test_a_board_never_sends_more_than_the_hub_would_take(boards):
    boards.earn("OWL", "Bob", 9000), boards.sync("OWL")
    assert boards.ladder(HUB) == boards.ladder("OWL") == [("Bob", "OWL", 560)]


def test_days_go_once_no_season_can_need_them(boards):
    owl = boards["OWL"]
    boards.earn("OWL", "Bob", 3)
    owl.set_clock("2027-06-01 12:00"), owl.do(views.heading), owl.pass_days_until("2027-06-02 12:00")
    assert owl.sql("SELECT 1 FROM league_days UNION ALL SELECT 1 FROM league_points") == []
