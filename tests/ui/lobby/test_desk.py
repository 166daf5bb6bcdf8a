"""What the lobby says of today's ration, and of a caller's place."""

from contextlib import closing
from datetime import datetime

import pytest

from door.games.duels.records import DuelsGlance
from door.games.knockout import actions as knockout
from door.games.lobby import Knockouts, look_around
from door.games.season import changes
from door.games.season.race import Neighbour, OwnPlace
from door.games.upkeep import removals
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.progress import ClimbSummary
from door.players.names import Name
from door.players.rankings import ladder
from door.term.art import Gallery
from door.term.cells import parts
from door.ui.display.audience import Audience
from door.ui.lobby import desk, ration, sign
from tests.harness.casino import Casino


def call(casino, player):
    """What the desk and the ration say, after which the player's place is noted."""
    view = casino.do(look_around, player, 4)
    if view.to_note:
        casino.do(changes.note, player, view.to_note)
    return [*(item.words for item in desk.items(view)), *(one.sentence for one in ration.helpings(view).values())]


def said(casino, player):
    return " ".join(Audience().sentences(call(casino, player)))


def placed(casino, *names):
    """In order, on the ladder."""
    players = list(map(casino.player, names))
    for player in players:
        casino.earn(player, 6)
    return players


def test_those_who_passed_you_are_named_once_and_those_already_ahead_are_not(casino):
    _, me, bob, cy = placed(casino, "Top", "Me", "Bob", "Cy")
    assert "You are 2nd on the ladder, with 6 points. Top is level with you." in said(casino, me)
    casino.earn(bob, 1), casino.earn(cy, 3)
    assert "4th on the ladder, with 6 points. Top is level with you. Bob and Cy passed you." in said(casino, me)
    assert "passed" not in said(casino, me)
    casino.do(removals.ban, bob, True), casino.do(removals.delete, cy)
    assert "You are 2nd" in said(casino, me)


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
    assert said(casino, me).startswith("6 points: outside the top 100. P99, P98, P97 and 97 others passed you.")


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
    view = view._replace(own=OwnPlace(ladder.Rung(points=99_999), 108, Neighbour(name, 9_999)))
    view = view._replace(duels=DuelsGlance((name,) * count))
    items, helpings = desk.items(view), ration.helpings(view)
    assert max(len(Audience().word(item.line)) for item in items) <= desk.WIDTH
    assert all(str(name) in item.words for item in items[1:3])
    assert max(len(one.brief) for one in helpings.values()) <= ration.WIDTH
    assert str(name) in helpings["knockout"].sentence and str(name) in helpings["versus"].sentence


@pytest.mark.parametrize("floor", FLOORS)
def test_the_climb_names_its_floor_in_the_room_that_it_has(casino, floor):
    view = casino.do(look_around, casino.player(), 4)
    for is_spent, short in ((False, 0), (True, 0), (False, 99_999_999)):
        climb = ClimbSummary(floor, floor.number - 1, is_spent, False, short)
        brief, _, sentence = ration.helpings(view._replace(climb=climb))["upstairs"]
        assert brief.startswith(f"Floor {floor.number}") and len(brief) <= ration.WIDTH
        assert floor.host.marked_name in sentence


def test_a_new_badge_is_announced_once_and_the_career_is_a_key_away(board):
    caller = board.door().enter_lobby()
    board.sql("UPDATE players SET blackjacks = 1")
    caller.press("n", "The news")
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
    assert "Bob is waiting to start a knockout now." in said(casino, me)
    casino.do(knockout.begin_now, entrant)
    assert "Bob" not in said(casino, me)
    assert "You have a knockout to go back to." in said(casino, bob.player)


def test_a_call_for_company_leaves_the_lobby_when_the_wait_is_over(board):
    board.configure()
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        bob = casino.arrive("Bob")
        casino.do(knockout.wait, knockout.KnockoutCall(bob.player, bob.call), True)
        caller = board.door().enter_lobby()
        caller.see(r"\[K\]nockout +Bob is waiting")
        casino.do(knockout.step_away, knockout.KnockoutCall(bob.player, bob.call))
        caller.see(r"\[K\]nockout +3 entries left")
        assert "Press K" not in caller.text()


def test_a_regulars_challenge_is_named_and_only_a_callers_is_urgent(casino):
    view = casino.do(look_around, casino.player(), 4)
    house, caller = (DuelsGlance((name,)) for name in (Name("The Baron", "house"), Name("Bob")))
    assert ration.helpings(view._replace(duels=house))["versus"].brief == "Duel Baron (house)?"
    assert ration.is_challenged_by_caller(caller) and not ration.is_challenged_by_caller(house)


def test_a_finished_climb_is_not_shown_as_a_floor_to_win(casino):
    view = casino.do(look_around, casino.player(), 4)
    brief, _, sentence = ration.helpings(view._replace(climb=ClimbSummary(FLOORS[8], 9, False, False, 0)))["upstairs"]
    assert "Rematch" in brief and "won every floor" in sentence


def test_tomorrows_special_is_told_once_the_entries_are_used(casino):
    me = casino.player()
    assert "Tomorrow" not in said(casino, me)
    for _ in range(3):
        casino.do(ladder.spend_entry, me)
    told = said(casino, me)
    casino.pass_days_until("2026-03-11 12:00")
    assert f"Tomorrow's special is {casino.do(look_around, me, 4).knockouts.special.name}." in told


def test_the_desk_tells_of_the_nearer_race_the_title_and_a_day_that_does_not_count_yet(casino):
    own = OwnPlace(ladder.Rung(points=575), 4, Neighbour(Name("Top"), 135), Neighbour(Name("Bob"), 9), to_beat=17)
    view = casino.do(look_around, casino.player(), 4)._replace(own=own, is_near_title=True)
    assert [item.line for item in desk.items(view, 4)][1:] == [
        "Bob is 9 behind.",
        "You lead the callers for the title.",
        "Today counts if it beats 17 points.",
    ]
    assert "counts" not in str(desk.items(view._replace(own=own._replace(today=18))))


@pytest.mark.parametrize(("name", "days_left"), [("Ann", 12), ("W" * 30, 2)])
def test_a_name_in_lights_does_not_hide_the_seasons_end(casino, name, days_left):
    view = casino.do(look_around, casino.player(), 4)._replace(in_lights=(Name(name),), days_left=days_left)
    frame = Gallery(None)["lobby"].picture.copy()
    sign.draw(frame, Gallery(None)["lobby"]["headline"], view)
    assert f"has {days_left} days left" in "".join(parts(cell)[0] for cell in frame.cells)
