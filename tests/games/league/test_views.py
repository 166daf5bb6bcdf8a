"""What callers are shown of a league, and whom the sysop hides from them."""

from contextlib import closing
from datetime import date

import pytest

from door.errors import Refusal
from door.games.league import exchange, hiding, ranking, views
from door.games.league.state import Packet
from door.games.upkeep import calls
from door.players import news
from tests.games.league.boards import HUB, Boards
from tests.games.league.crowd import crowded_boards


@pytest.fixture
def boards(tmp_path):
    with closing(Boards(tmp_path, moment="2026-03-30 12:00")) as league:
        yield league


def rename(casino, player, name):
    casino.sql("UPDATE players SET name = ? WHERE id = ?", name, player)


def all_shown(casino):
    ladder = casino.do(views.ladder, 100, casino.player("Ann"))
    others = [casino.do(view) for view in (views.table_of_boards, views.champions, views.open_result)]
    return repr([ladder, others, casino.do(views.stories, date.min)])


def test_outside_a_league_there_is_nothing(casino):
    casino.earn(ann := casino.player(), 10)
    for view, *args in ((views.heading,), (views.glance, ann), (views.ladder, 9, ann), (views.open_result,)):
        assert casino.do(view, *args) is None
    for view, *args in ((views.table_of_boards,), (views.champions,), (views.quiet_boards,), (views.stories, date.min)):
        assert casino.do(view, *args) == []


def test_level_points_go_to_the_earlier_day_and_then_by_tag_and_age(boards):
    boards.earn("OWL", "Early", 6), boards.earn("FOX", "Slow", 3)
    boards.pass_days_until("2026-03-31 12:00")
    boards.earn(HUB, "Zed", 6), boards.earn(HUB, "Abe", 6), boards.earn("FOX", "Slow", 3)
    boards.sync_all()
    for tag in boards:
        assert [name for name, *_ in boards.ladder(tag)] == ["Early", "Slow", "Zed", "Abe"]


def test_boards_stand_by_their_best_three(boards):
    for name in "ABCD":
        boards.earn("OWL", name, 6)
    boards.earn(HUB, "Ann", 12, 6), boards.sync("OWL")
    for tag in (HUB, "OWL"):
        table = boards[tag].do(views.table_of_boards)
        assert [(row.place, row.tag, row.points, row.players, row.is_heard) for row in table] == [
            (1, HUB, 18, 1, True),
            (2, "OWL", 18, 4, True),
            (3, "FOX", 0, 0, False),
        ]


def test_a_board_sends_its_best_hundred(boards):
    for number in range(102):
        boards.earn("OWL", f"Player {number}", number + 1)
    boards.sync("OWL")
    assert [points for *_, points in boards.ladder(HUB)] == list(range(102, 2, -1))


def test_a_players_place_and_neighbours_in_a_large_league(boards):
    today = date(2026, 3, 30).toordinal()
    for state in crowded_boards(20, 100, today, [today - 29]):
        boards.hub_keys = boards.hub_keys.with_member(state.tag)
        boards.follow(HUB)
        rows = state.seasons[0]._replace(entrants=tuple(sorted(state.seasons[0].entrants, key=ranking.order_on_board)))
        boards[HUB].do(exchange.take, Packet(state._replace(seasons=(rows,)), 0))
    players = [boards.earn("OWL", f"Player {points}", points) for points in (1, 2, 450, 451, 899, 1000)]
    boards.sync("OWL")
    whole = boards["OWL"].do(views.ladder, 9999).top
    assert [row.points for row in whole] == sorted((row.points for row in whole), reverse=True) and len(whole) == 2006
    for player in players:
        at = next(index for index, row in enumerate(whole) if row.player == player)
        assert boards["OWL"].do(views.ladder, 3, player).around == whole[max(at - 2, 0) : at + 3]
        assert boards["OWL"].do(views.glance, player).place == at + 1


def test_a_remote_name_carries_its_tag_and_cannot_forge_another(boards):
    owl = boards["OWL"]
    boards.earn("OWL", "Zed (HUB)", 10), boards.earn("OWL", "Ace", 7)
    for name, points in (("Ace", 6), ("Solo", 3)):
        arrival = owl.arrive(name, "net")
        owl.earn(arrival.player, points), owl.do(calls.leave, arrival.call)
    boards.sync("OWL")
    names = [str(row.name) for row in boards[HUB].do(views.ladder, 9).top]
    assert names == ["Zed [HUB] (OWL)", "Ace (OWL)", "Ace [net] (OWL)", "Solo (OWL)"]


def test_other_boards_tell_their_weightiest_stories_one_for_each_player(boards):
    owl = boards["OWL"]
    bob, cy = owl.player("Bob"), owl.player("Cy")
    for player, kind in ((bob, "win"), (bob, "floor 9"), (cy, "broke"), (cy, "league 1"), (cy, "streak 5")):
        owl.do(news.report, player, kind, f"has a {kind}.")
    boards.sync_all()
    told = [(str(story.name), story.text) for story in boards["FOX"].do(views.stories, date(2026, 3, 30))]
    assert told == [("Bob (OWL)", "has a floor 9."), ("Cy (OWL)", "has a streak 5.")]
    assert owl.do(views.stories, date.min) == boards["FOX"].do(views.stories, date(2026, 3, 31)) == []


def test_a_hidden_player_is_nowhere_whatever_they_are_called(boards):
    fox = boards["FOX"]
    rude = boards.earn("OWL", "Rude", 10)
    boards["OWL"].do(news.report, rude, "win", "wins.")
    boards.earn("FOX", "Ann", 3), boards.sync_all()
    assert str(fox.do(hiding.hide, "rude (owl)")) == "Rude (OWL)"
    assert [(row.place, row.name.text) for row in fox.do(views.ladder, 1).top] == [(2, "Ann")]
    rename(boards["OWL"], rude, "Ruder")
    for moment in ("2026-03-31 12:00", "2026-04-01 12:00", "2026-04-04 12:00"):
        boards.pass_days_until(moment), boards.sync_all()
        assert "Rude" not in all_shown(fox) and "Ruder" in all_shown(boards[HUB])
    assert [str(name) for name in fox.do(hiding.hidden)] == ["Rude (OWL)"]
    fox.do(hiding.show, "Ruder")
    assert boards.champions("FOX") == [("Ruder", "OWL", 10)]


def test_hiding_needs_one_clear_name_and_has_a_bound(boards, monkeypatch):
    hub = boards[HUB]
    boards.earn(HUB, "Ann", 1), boards.earn("OWL", "Ace", 1), boards.earn("FOX", "Ace", 1), boards.sync_all()
    monkeypatch.setattr(hiding, "MOST_HIDDEN", 1)
    owls = hub.do(hiding.find, "owl", 9)[0]
    hub.do(hiding.set_hidden, owls, True)
    assert [(one.board, one.is_hidden) for one in hub.do(hiding.find, "ac", 9)] == [("OWL", True), ("FOX", False)]
    for action, who, words in (
        (hiding.hide, "Ace", r"say which: Ace \(FOX\), Ace \(OWL\)"),
        (hiding.hide, "Ann", "no other board"),
        (hiding.hide, "Ace (FOX)", "at most 1"),
        (hiding.show, "Ace (FOX)", "no hidden player"),
    ):
        with pytest.raises(Refusal, match=words):
            hub.do(action, who)
    hub.do(hiding.set_hidden, owls, False)
    assert hub.do(hiding.hidden) == []
