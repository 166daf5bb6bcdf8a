"""What the lobby says has changed since a last call."""

from contextlib import closing
from datetime import datetime

import pytest

from door.games.knockout import actions as knockout
from door.games.lobby import Knockouts, look_around
from door.games.season import changes
from door.games.upkeep import removals
from door.players.names import Name, name_of
from door.players.rankings import ladder
from door.ui.display.audience import Audience
from door.ui.lobby import waiting
from tests.harness.casino import Casino


def call(casino, player, has_been_in=False):
    """The lobby's items, after which the player's place is noted."""
    view = casino.do(look_around, player, 4)
    if view.to_note:
        casino.do(changes.note, player, view.to_note)
    is_crowned = casino.do(name_of, player).crowned
    return waiting.items(view, is_crowned=is_crowned, has_daily=True, has_been_in=has_been_in)


def said(casino, player):
    return " ".join(Audience().sentences(item.words for item in call(casino, player)))


def placed(casino, *names):
    """In order, on the ladder."""
    players = list(map(casino.player, names))
    for player in players:
        casino.earn(player, 6)
    return players


def test_those_who_passed_you_are_named_once_and_those_already_ahead_are_not(casino):
    _, me, bob, cy = placed(casino, "Top", "Me", "Bob", "Cy")
    assert "Ladder: No. 2, in Bronze." in said(casino, me)
    casino.earn(bob, 1), casino.earn(cy, 3)
    assert call(casino, me)[0].words == "Ladder: Bob and Cy passed you. You are No. 4."
    assert "passed" not in said(casino, me)
    casino.do(removals.ban, bob, True), casino.do(removals.delete, cy)
    assert call(casino, me)[0].line == "Ladder: up 2 places, to No. 2."


def test_a_new_season_is_not_compared_with_the_last(casino):
    me, bob = placed(casino, "Me", "Bob")
    call(casino, me)
    casino.pass_days_until("2026-04-01 09:00")
    casino.earn(bob, 10), casino.earn(me, 1)
    assert "passed" not in said(casino, me)


def test_dropping_out_of_the_ranks_that_are_kept(casino):
    casino.change(regulars=False)
    (me,) = placed(casino, "Me")
    call(casino, me)
    for number in range(ladder.RANKS_SHOWN):
        casino.earn(casino.player(f"P{number}"), 10)
    assert call(casino, me)[0].words.endswith("and others passed you. You are out of the top 100.")


@pytest.mark.parametrize("ahead", ["", "{", "7", '["x"]', "[1e999]", "[[1]]"])
def test_damaged_note_counts_as_none_and_is_replaced(casino, ahead):
    _, me = placed(casino, "Top", "Me")
    call(casino, me)
    casino.sql("UPDATE last_places SET ahead = ?", ahead)
    assert "the last standing of player 2 cannot be read" in casino.faults()[0]
    assert "passed" not in said(casino, me)
    assert casino.do(changes.noted, me).ahead == (1,)


@pytest.mark.parametrize("mark", ["", "net", "TWELVELETTER #12"])
@pytest.mark.parametrize("count", [1, 3, 99])
def test_the_line_fits_its_place_and_the_words_give_whole_names(casino, mark, count):
    name = Name("W" * 30, mark)
    view = casino.do(look_around, casino.player(), 4)
    moved = changes.Movement((name,) * min(count, 3), count, 100)
    view = view._replace(changes=moved)
    view = view._replace(knockouts=Knockouts(False, (name,) * min(count, 4), 100, True))
    items = waiting.items(view, is_crowned=False, has_daily=True, has_been_in=False)
    assert max(len(item.line) for item in items) <= 37 and all(str(name) in item.words for item in items[:2])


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
