"""What the lobby says has changed since a last call."""

from contextlib import closing
from datetime import datetime

import pytest

from door.games import daily
from door.games.knockout import actions as knockout
from door.games.lobby import Knockouts, look_around
from door.games.upkeep import removals
from door.players.names import Name, name_of
from door.players.rankings import changes, ladder, standings
from door.players.sysop import roster
from door.ui.display.audience import Audience
from door.ui.lobby import waiting
from tests.harness.caller import BETTING, DECIDING
from tests.harness.casino import Casino


def call(casino, player, has_been_in=False):
    """The lobby's items, after which the player's bearings are noted."""
    view = casino.do(look_around, player, 4)
    if view.to_note:
        casino.do(changes.note, player, view.to_note)
    is_crowned = casino.do(name_of, player).crowned
    return waiting.items(view, is_crowned=is_crowned, has_daily=True, has_been_in=has_been_in)


def said(casino, player):
    return " ".join(Audience().sentences(item.words for item in call(casino, player)))


def qualified(casino, *names):
    """In rank order."""
    players = list(map(casino.player, names))
    casino.sql("UPDATE players SET season_rounds = 25")
    return players


def test_those_who_passed_you_are_named_once_and_those_already_ahead_are_not(casino):
    _, me, bob, cy = qualified(casino, "Top", "Me", "Bob", "Cy")
    assert "You are No. 2 this season." in said(casino, me)
    casino.do(roster.grant, bob, 5), casino.do(roster.grant, cy, 9)
    casino.do(roster.grant, casino.player("Unqualified"), 99)
    first = call(casino, me)[0]
    assert (first.line, first.words) == ("Bob and Cy passed you. You are No. 4.",) * 2
    assert "passed" not in said(casino, me)
    casino.do(removals.ban, bob, True), casino.do(removals.delete, cy)
    assert call(casino, me)[0].line == "You are up 2 places, to No. 2."


def test_a_new_season_is_not_compared_with_the_last(casino):
    me, bob = qualified(casino, "Me", "Bob")
    call(casino, me)
    casino.pass_days_until("2026-04-01 09:00")
    casino.sql("UPDATE players SET season_rounds = 25 WHERE id = ?", bob)
    words = said(casino, me)
    assert "passed" not in words and "Play 25 rounds more at Play or Tables to qualify" in words


def test_a_raised_minimum_takes_a_rank_away_without_anybody_passing(casino):
    me, bob = qualified(casino, "Me", "Bob")
    call(casino, me)
    casino.sql("UPDATE players SET season_rounds = 30 WHERE id = ?", bob)
    casino.change(season_min_rounds=30)
    assert "passed" not in said(casino, me)


def test_dropping_out_of_the_ranks_that_are_kept(casino, monkeypatch):
    monkeypatch.setattr(standings, "RANKS_SHOWN", 1)
    me, bob = qualified(casino, "Me", "Bob")
    call(casino, me)
    casino.do(roster.grant, bob, 5)
    assert call(casino, me)[0].words.startswith("Bob and perhaps others passed you. You are out of the top")


@pytest.mark.parametrize(("day", "line"), [(11, "You won the daily shoe, and a crown!"), (14, "You won your last")])
def test_a_win_of_the_daily_shoe_is_told_once(casino, stack, day, line):
    stack("K 9 K 9")
    me = casino.player()
    for _ in range(daily.DEALS):
        casino.play(me, 10, "S", game=daily)
    casino.set_clock(f"2026-03-{day} 09:00")
    assert call(casino, me)[0].line.startswith(line)
    assert "won" not in said(casino, me)


@pytest.mark.parametrize("ahead", ["", "{", "7", '["x"]', "[1e999]", "[[1]]"])
def test_damaged_bearings_count_as_none_and_are_replaced(casino, ahead):
    _, me = qualified(casino, "Top", "Me")
    call(casino, me)
    casino.sql("UPDATE bearings SET ahead = ?", ahead)
    assert "the last standing of player 2 cannot be read" in casino.faults()[0]
    assert "passed" not in said(casino, me)
    assert casino.do(changes.noted, me).ahead == (1,)


@pytest.mark.parametrize("mark", ["", "net", "TWELVELETTER #12"])
@pytest.mark.parametrize("count", [1, 3, 99])
def test_the_line_fits_its_place_and_the_words_give_whole_names(casino, mark, count):
    name = Name("W" * 30, mark)
    view = casino.do(look_around, casino.player(), 4)
    moved = changes.Movement((name,) * min(count, 3), count, 100)
    view = view._replace(changes=changes.Changes(moved, moved), rounds_to_qualify=100_000)
    view = view._replace(knockouts=Knockouts(False, (name,) * min(count, 4), 100, True))
    items = waiting.items(view, is_crowned=False, has_daily=True, has_been_in=False)
    assert max(len(item.line) for item in items) <= 37 and all(str(name) in item.words for item in items[:3])


def test_a_caller_who_hung_up_in_the_lead_hears_who_took_it(board):
    board.configure(season_min_rounds=1)
    board.rig["cards"] = "K 9 K 9"
    for name, bet in (("Ann", 10), ("Bob", 20)):
        caller = board.door(name).sit()
        caller.press(f"{bet}\r", DECIDING)
        caller.press("s", BETTING)
        caller.hang_up()
        caller.process.wait(20)
    ann = board.door("Ann").enter_lobby()
    ann.see(r"(?s)Bob passed you\. You are No\. 2\..*daily shoe is unplayed")
    ann.press("nq", r"(?s)daily shoe is unplayed.*Bob passed you")


def test_the_lobby_gives_the_goals_and_the_streak(casino):
    assert "Career: 3 goals left today." in said(casino, casino.player())
    casino.set_clock("2026-03-11 09:00")
    assert "3 goals left. Streak: 2 days." in [item.line for item in call(casino, casino.player())]


def test_a_new_badge_is_announced_once_and_the_career_is_a_key_away(board):
    caller = board.door().enter_lobby()
    board.sql("UPDATE players SET blackjacks = 1")
    caller.press("n", "THE NEWS")
    caller.press("q", "New badge: ")
    caller.press("c", r"\[B\]adges")
    caller.press("q", "3 goals left")
    assert "New badge" not in caller.text()


def test_those_who_passed_you_on_the_ladder_are_named_once(casino):
    me, bob = casino.player("Me"), casino.player("Bob")
    casino.do(ladder.enter_finish, me, 2, 0, callers=1)
    assert "Ladder: No. 1, in Bronze." in said(casino, me)
    casino.do(ladder.enter_finish, bob, 1, 0, callers=1)
    first = call(casino, me)[0]
    assert (first.line, first.words) == ("Ladder: Bob passed you.", "Ladder: Bob passed you. You are No. 2.")
    assert "passed" not in said(casino, me)
    casino.do(ladder.enter_finish, me, 1, 0, callers=1)
    assert call(casino, me)[0].line == "Ladder: up 1 place, to No. 1."
    casino.pass_days_until("2026-04-01 09:00")
    casino.do(ladder.enter_finish, bob, 1, 0, callers=1), casino.do(ladder.enter_finish, me, 5, 0, callers=1)
    assert "passed" not in said(casino, me)


def test_the_lobby_tells_of_entries_a_wait_for_company_and_a_knockout_in_progress(casino):
    casino.change(regulars=True)
    me, bob = casino.player("Me"), casino.arrive("Bob")
    assert "Knockout: 3 entries left today." in said(casino, me)
    entrant = knockout.KnockoutCall(bob.player, bob.call)
    casino.do(knockout.wait, entrant, True)
    assert call(casino, me)[0].line == "Bob wants a knockout now."
    casino.do(knockout.begin_now, entrant)
    assert "wants" not in call(casino, me)[0].line
    assert call(casino, bob.player)[0].line == "You have a knockout to go back to."
    assert "Knockout: 2 entries left today." in said(casino, bob.player)


def test_a_call_for_company_leaves_the_lobby_when_the_wait_is_over(board):
    board.configure(season="never")  # its last day would take a row
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        bob = casino.arrive("Bob")
        casino.do(knockout.wait, knockout.KnockoutCall(bob.player, bob.call), True)
        caller = board.door().enter_lobby()
        caller.see("Bob wants a knockout now")
        casino.do(knockout.step_away, knockout.KnockoutCall(bob.player, bob.call))
        caller.see(r"WAITING FOR YOU.*\n.*New to blackjack.*\n.*daily shoe is unplayed")
        assert "Press K" not in caller.text()
