"""What boards tell each other, and what they will not be told."""

from contextlib import closing
from datetime import date

import pytest

from door.errors import Refusal
from door.games.league import exchange, views
from door.games.league.state import (
    MOST_BOARDS,
    MOST_SERIAL,
    BoardState,
    Entrant,
    LeagueTerms,
    Packet,
    SeasonRows,
    Story,
    Title,
)
from door.games.league.wire.keys import new_league
from tests.games.league.boards import HUB, Boards

MARCH, TODAY = date(2026, 3, 1).toordinal(), date(2026, 3, 10).toordinal()
TABLES = ("league", "league_boards", "league_states", "league_titles", "league_hidden", "league_points")
EVE = Entrant(1, "Eve", "", 5)


@pytest.fixture
def boards(tmp_path):
    with closing(Boards(tmp_path)) as league:
        yield league


def state(*entrants, tag="OWL", first_day=MARCH, **fields):
    return BoardState(tag, tag, 2**40, TODAY, (SeasonRows(first_day, entrants),))._replace(**fields)


def status_of(boards, tag, at=HUB):
    return next(board for board in boards[at].do(exchange.boards) if board.tag == tag)


def refused(casino, packet, words):
    """Caught inside the transaction, so that no rollback hides a change."""

    def attempt(tx):
        before = tx.connection.total_changes
        with pytest.raises(Refusal, match=words):
            exchange.take(tx, packet)
        return tx.connection.total_changes - before

    assert casino.do(attempt) == 0


def test_every_board_has_the_same_ladder(boards):
    boards.earn(HUB, "Ann", 6), boards.earn("OWL", "Bob", 10, 3), boards.earn("FOX", "Cy", 1)
    boards.sync_all()
    for tag in boards:
        assert boards.ladder(tag) == [("Bob", "OWL", 13), ("Ann", HUB, 6), ("Cy", "FOX", 1)]


def test_an_old_or_repeated_packet_is_no_news(boards):
    boards.earn("OWL", "Bob", 3)
    old = boards.write("OWL", HUB)
    boards.earn("OWL", "Bob", 6)
    new = boards.write("OWL", HUB)
    assert [boards.read(HUB, data) for data in (new, old, new)] == [True, False, False]
    assert boards.ladder(HUB) == [("Bob", "OWL", 9)]


@pytest.mark.parametrize(
    ("packet", "words"),
    [
        (Packet(state(EVE._replace(points=10 * 56 + 1)), 0), "more than the 560 points"),
        (Packet(state(EVE._replace(points=0)), 0), "no points"),
        (Packet(state(EVE._replace(days_taken=-1)), 0), "before their season"),
        (Packet(state(EVE, EVE), 0), "a player twice"),
        (Packet(state(EVE, Entrant(2, "Zed", "", 6)), 0), "out of order"),
        (Packet(state(*(EVE._replace(id=number + 1) for number in range(101))), 0), "more than 100 players"),
        (Packet(state(EVE._replace(name="x" * 31)), 0), "too long a name"),
        (Packet(state(EVE._replace(name=" ")), 0), "no name"),
        (Packet(state(EVE, first_day=MARCH + 1), 0), "has not had"),
        (Packet(state(EVE, first_day=MARCH + 31), 0), "has not had"),
        (Packet(state(EVE, first_day=-1), 0), "impossible date"),
        (Packet(state(day=10**9), 0), "impossible date"),
        (Packet(state(day=TODAY + 3), 0), "2026-03-13 at OWL, and 2026-03-10 at HUB: set the clock"),
        (Packet(state(serial=2**53), 0), "impossible serial"),
        (Packet(state(), 2**53), "impossible serial"),
        (Packet(state(stories=(Story(TODAY, 1, "Eve", "wins."),) * 6), 0), "too many stories"),
        (Packet(state(stories=(Story(TODAY + 9, 1, "Eve", "wins."),)), 0), "impossible date"),
        (Packet(state(stories=(Story(TODAY, 1, "Eve", "x" * 101),)), 0), "too long a story"),
        (Packet(state(), 0, (state(EVE, tag="FOX"),)), "only the hub"),
        (Packet(state(), 0, (), LeagueTerms("weekly", 100)), "only the hub"),
        (Packet(state(EVE, tag=HUB), 0), "not linked"),
        (Packet(state(EVE, tag="CAT"), 0), "not linked"),
    ],
)
def test_the_hub_refuses_a_member_that_says_more_than_it_may(boards, packet, words):
    refused(boards[HUB], packet, words)


def test_the_most_that_the_terms_allow_is_taken(boards):
    assert boards[HUB].do(exchange.take, Packet(state(EVE._replace(points=560)), 0))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"others": (state(EVE),)}, "this board's own"),
        ({"others": (state(tag="FOX"),) * 2}, "a board twice"),
        ({"others": (state(tag="(net)"),)}, "a tag"),
        ({"others": tuple(state(tag=f"B{number}") for number in range(MOST_BOARDS))}, "more than 120 boards"),
        ({"others": (state(EVE, tag="CAT"), state(EVE._replace(points=999), tag="FOX"))}, "FOX has sent a player"),
        ({"terms": None}, "no terms"),
        ({"terms": LeagueTerms("never", 3)}, "impossible ones"),
        ({"own": state(EVE, tag="FOX")}, "not linked"),
    ],
)
def test_a_member_checks_the_hub_too(boards, change, words):
    boards.sync_all()
    refused(boards["OWL"], boards[HUB].do(exchange.packet_for, "OWL")._replace(**change), words)


def test_a_member_cannot_give_itself_a_title(boards):
    title = Title(MARCH - 28, "OWL", EVE, MARCH - 1, "0" * 24)
    boards[HUB].do(exchange.take, Packet(state(titles=(title,)), 0))
    boards.sync("FOX")
    assert boards.champions(HUB) == boards.champions("FOX") == []


def test_a_member_that_runs_up_the_serial_harms_no_other_link(boards):
    boards[HUB].do(exchange.take, Packet(state(), MOST_SERIAL))
    boards.write(HUB, "OWL")
    for _ in range(2):
        assert boards.read("FOX", boards.write(HUB, "FOX"))


def test_rows_that_have_not_changed_are_not_written_again(boards):
    boards.earn(HUB, "Ann", 10), boards.earn("FOX", "Cy", 10)
    boards.sync_all()
    boards["OWL"].sql("CREATE TEMP TABLE written (tag)")
    boards["OWL"].sql(
        "CREATE TEMP TRIGGER noted AFTER INSERT ON league_states BEGIN INSERT INTO written VALUES (new.tag); END"
    )
    boards.earn("FOX", "Cy", 1)
    boards.sync_all()
    assert boards["OWL"].sql("SELECT tag FROM written") == [("FOX",)]


def test_two_restored_boards_whose_serials_ran_ahead_believe_each_other_again(boards):
    boards.back_up(HUB), boards.back_up("OWL")
    for tag in boards:
        boards[tag].sql("UPDATE league_boards SET sent = ?", 2**40)
    late = [boards.write("OWL", HUB), boards.write(HUB, "OWL")]
    boards.restore(HUB), boards.restore("OWL")
    boards.read(HUB, late[0]), boards.read("OWL", late[1])
    boards.earn(HUB, "Ann", 6), boards.earn("OWL", "Bob", 3)
    boards.sync("OWL", "OWL")
    assert boards.ladder(HUB) == boards.ladder("OWL") == [("Ann", HUB, 6), ("Bob", "OWL", 3)]


@pytest.mark.parametrize("wrong", ["2027-03-10 12:00", "2001-01-01 12:00"])
def test_a_member_with_a_wrong_clock_loses_nothing(boards, wrong):
    boards.earn("OWL", "Bob", 6)
    boards.sync_all()
    boards["OWL"].set_clock(wrong)
    boards["OWL"].do(exchange.boards)
    boards["OWL"].now += 86400
    with pytest.raises(Refusal, match="set the clock that is wrong"):
        boards.sync("OWL")
    assert boards.ladder(HUB) == [("Bob", "OWL", 6)]
    boards["OWL"].set_clock("2026-03-10 13:00")
    boards.sync("OWL")
    assert boards.ladder(HUB) == [("Bob", "OWL", 6)]
    boards.pass_days_until("2026-03-11 13:00")
    boards.earn("OWL", "Bob", 3)
    boards.sync_all()
    assert boards.ladder("FOX") == [("Bob", "OWL", 9)]


def test_a_removed_board_goes_from_every_board_and_is_refused(boards):
    boards.earn("OWL", "Bob", 10)
    boards.sync_all()
    packet = boards["OWL"].do(exchange.packet_for, HUB)
    boards.remove("OWL")
    refused(boards[HUB], packet, "OWL is not linked")
    boards.sync("FOX")
    for tag in (HUB, "FOX"):
        assert [board.tag for board in boards[tag].do(exchange.boards)] == ["FOX", HUB]
        assert boards.ladder(tag) == boards[tag].do(views.stories, date.min) == []
        assert boards[tag].sql("SELECT 1 FROM league_states WHERE tag = 'OWL'") == []


def test_a_board_that_a_restored_hub_has_not_heard_is_still_in_the_league(boards):
    boards.back_up(HUB)
    boards.sync_all()
    boards.restore(HUB)
    boards.sync("FOX")
    assert status_of(boards, "OWL", at="FOX").heard_at is None


def test_leaving_keeps_nothing_but_the_players_own_days(boards):
    boards.earn("OWL", "Bob", 6), boards.earn(HUB, "Ann", 3)
    boards.sync_all()
    owl = boards["OWL"]
    owl.do(exchange.follow, None)
    assert [table for table in TABLES if owl.sql(f"SELECT 1 FROM {table}")] == []
    assert owl.do(views.ladder, 9) is None and owl.do(exchange.boards) == []
    boards.follow("OWL"), boards.sync("OWL")
    owl.do(exchange.follow, new_league("Another", "OWL").roster)
    assert boards.ladder("OWL") == [("Bob", "OWL", 6)]


def test_a_fault_is_new_once_and_a_sound_packet_clears_it(boards):
    assert [boards[HUB].do(exchange.note_fault, "OWL", "cut short") for _ in range(2)] == [True, False]
    assert status_of(boards, "OWL").trouble == "cut short"
    boards.sync("OWL")
    assert status_of(boards, "OWL").trouble == ""
    assert boards[HUB].do(exchange.note_fault, "CAT", "a stranger") and status_of(boards, HUB).fault == "a stranger"


def test_every_board_knows_of_one_that_has_gone_quiet(boards):
    boards.sync_all()
    for moment, quiet in (("2026-03-16 12:00", []), ("2026-03-17 12:00", [("OWL", 7)])):
        boards.pass_days_until(moment), boards.sync("FOX")
        for tag in (HUB, "FOX"):
            assert [(board.tag, board.days_quiet) for board in boards[tag].do(views.quiet_boards)] == quiet
    assert "quiet for 7 days" in status_of(boards, "OWL").trouble


@pytest.mark.parametrize("value", ["x'ff00'", "'[[1]]'", "-7", "1e300"])
@pytest.mark.parametrize("tag", [HUB, "OWL"])
def test_damage_stops_nothing_and_the_next_exchange_mends_it(boards, tag, value):
    boards.earn(HUB, "Ann", 6), boards.earn("OWL", "Bob", 10), boards.earn("FOX", "Cy", 1)
    boards.sync_all()
    sound = boards.ladder(tag)
    for damage in (
        "league_states SET json",
        "league SET terms",
        "league SET waiting_since",
        *(f"league_boards SET {column}" for column in ("serial", "day", "sent", "heard_at", "since", "name", "fault")),
    ):
        boards[tag].sql(f"UPDATE {damage} = {value}")
        boards.ladder(tag), boards[tag].do(views.table_of_boards), boards[tag].do(views.stories, date.min)
        for member in ("OWL", "FOX"):
            boards.follow(member), boards.follow(HUB)
        boards.sync_all(), boards.sync_all()
        assert [boards.ladder(one) for one in boards] == [sound] * 3, damage


def test_another_member_was_last_heard_from_when_the_hub_heard_it(boards):
    boards.sync("OWL")
    heard_at = status_of(boards, "OWL", at="HUB").heard_at
    boards.pass_days_until("2026-03-13 12:00")
    boards.sync("FOX")
    assert status_of(boards, "OWL", at="FOX").heard_at == int(heard_at) < status_of(boards, "HUB", at="FOX").heard_at
