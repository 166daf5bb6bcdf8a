"""Upstairs through whole calls, in every display."""

import re
import time
from contextlib import closing
from datetime import datetime

import pytest

from door.call import BBS_REALM, Caller
from door.games.upstairs import actions, attempts, progress
from door.games.upstairs.floors import FLOORS
from door.players.options import Options, save_options
from door.term import cells
from door.ui.upstairs.hostroom import HostScreen
from door.ui.voices.voicefile import stock_lines
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.casino import Casino
from tests.harness.climbing import give_chips, put_on_floor, rig_last_hand
from tests.harness.inprocess import LocalBoard
from tests.harness.touch import House
from tests.ui.browser.test_touch import NAMES_A_KEY, Inspector
from tests.ui.session.test_lean import BUDGET, whole_cost

NAME, LONG_NAME = "Night Owl", "Wolfeschlegelsteinhausen Berge"
DISPLAYS = {"ansi": "syncterm", "lean": "syncterm", "plain": "dumb"}
OVER = "That was the last hand"
OF_A_KNOCKOUT = re.compile(
    r"\bcut (in|after)|\bcuts\b|\b(1st|2nd)\b|\bpoints?\b|ladder|in danger|DANGER|[Ff]riendly|Knockout"
)


@pytest.fixture(autouse=True)
def nothing_is_clipped(monkeypatch):
    clipped = []
    monkeypatch.setattr(cells, "report_clipped", clipped.append)
    yield
    assert not clipped


@pytest.fixture
def casino(home):
    """On the real clock, since the calls share its database."""
    with closing(Casino(home.path, datetime.now().isoformat())) as casino:
        casino.database.clock = time.time
        yield casino
        assert not casino.faults()


@pytest.fixture
def board(home, casino):
    board = LocalBoard(home)
    yield board
    assert not board.close()


def climber(casino, floor=1, display="ansi", name=NAME):
    player = casino.player(name)
    casino.do(put_on_floor, player, floor)
    casino.do(save_options, player, Options(display=display, speed="off"))
    return player


def open_match(casino, player, wins):
    casino.do(actions.start, player, casino.do(progress.glance, player).floor)
    casino.do(rig_last_hand, player, wins)


def call(board, display="ansi", name=NAME):
    """Past any page that opens the day."""
    caller = board.door(name, DISPLAYS[display])
    caller.see("Press any key")
    caller.press(" ", r"\[Q\]")
    return caller


def play_out(caller):
    """Returns all that was shown on the way."""
    seen = []
    while (found := caller.see(f"{OVER}|{BETTING}|{DECIDING}")[0]) != OVER:
        seen.append(caller.text())
        caller.press({"[E": "\r", "[S": "s", "In": "n"}[found[:2]], f"{OVER}|{BETTING}|{DECIDING}")
    return "\n".join([*seen, caller.text()])


@pytest.mark.parametrize("display", DISPLAYS)
def test_a_days_match_from_the_tower_and_back(casino, board, display, stack, monkeypatch):
    monkeypatch.setattr("door.ui.knockout.dealing._STILL_SECONDS", 0)
    stack("9 9 9 9 9 9 " * 7 + "10 10 9 10 10 9")  # then both win, and Skip has bet more
    player = climber(casino, display=display)
    caller = call(board, display)
    caller.press("u", "(?s)The Boiler Room.*Buy-in 100, purse 140.*match is waiting")
    caller.press("\r", "(?s)Skip always bets 120.*first match here")
    caller.press("\r", r"(?s)Short Fuse.*\[B\]uy in for 100")
    caller.press("\r .", "FLOOR 1|Short Fuse")
    assert casino.chips(player) == 1000, "only its own key pays"
    caller.press("b", BETTING)
    assert casino.chips(player) == 900
    assert not OF_A_KNOCKOUT.search(play_out(caller))
    caller.press("\r", "(?s)You lose, 1,010 to 1,120.*try again tomorrow")
    caller.press("\r", "Your next match is tomorrow")
    caller.press("\r", "(?s)Short Fuse.*Back to the tower")
    assert "[B]uy" not in caller.text()
    caller.press("q", "Look ahead")
    caller.press("q", LOBBY)


@pytest.mark.parametrize("display", ["ansi", "lean"])
@pytest.mark.parametrize("floor", FLOORS, ids=lambda floor: floor.key)
def test_each_floors_screens_fit(casino, board, floor, display):
    player = climber(casino, floor.number, display, LONG_NAME)
    climber(casino, floor.number, name=LONG_NAME[::-1])
    caller = call(board, display, LONG_NAME)
    for key, shown in (("u", "Go up"), ("\r", "The terms"), ("\r", "uy in"), ("b", BETTING)):
        caller.press(key, shown)
        assert floor.room in caller.text()
        assert display == "ansi" or whole_cost(caller) <= BUDGET
    caller.press("q", LOBBY)
    casino.do(rig_last_hand, player, True)
    caller.press("u", BETTING)
    play_out(caller)
    caller.press("\r", f"(?s)You win.*The purse is {floor.purse:,}")


@pytest.mark.parametrize("floor", FLOORS, ids=lambda floor: floor.key)
def test_every_stock_speech_has_room_beside_the_facts(casino, home, floor):
    player = casino.player(NAME)
    casino.do(put_on_floor, player, floor.number)
    casino.do(save_options, player, Options(speed="off"))
    lines = stock_lines(floor.key)

    def check(visitor, *headings):
        screen = visitor.screen
        assert isinstance(screen, HostScreen)
        for heading in headings:
            for screen._speech in lines[heading]:
                drawn = screen.draw()
                assert '"' in "".join(cells.parts(cell)[0] for cell in drawn.cells), screen._speech

    with closing(House(home)) as house:
        visitor = house.visitor(Caller(NAME, BBS_REALM))
        go_upstairs(visitor).tap("Go up")
        check(visitor, "floor greeting", "floor again")
        check(visitor.tap("The terms"), "floor terms")
        visitor.tap("Buy in").press("q")
        casino.do(rig_last_hand, player, True)
        tap_to_the_end(visitor.press("u"))
        check(visitor.tap("Go on"), "floor beaten", "floor held")


@pytest.mark.parametrize("display", ["ansi", "lean"])
def test_both_seats_have_room_for_split_hands(casino, board, stack, display):
    stack("8 " * 30)
    climber(casino, 4, display, LONG_NAME)
    caller = call(board, display, LONG_NAME)
    for key, shown in (("u", "Go up"), ("\r", "The terms"), ("\r", "uy in"), ("b", BETTING), ("\r", r"S\[P\]lit")):
        caller.press(key, shown)
    caller.press("p", r"S\[P\]lit")
    caller.press("p", DECIDING)
    for _ in range(2):
        caller.press("s", DECIDING)
    caller.press("s", "Net")
    assert (caller.text().count("16 WIN"), caller.text().count("24 BUST")) == (3, 4)  # Dot is bust too


def go_upstairs(visitor):
    for _ in range(3):
        if "Upstairs" in visitor.labels:
            return visitor.tap("Upstairs")
        visitor.press(" ")
    raise AssertionError(visitor.labels)


def tap_to_the_end(visitor):
    while "Go on" not in visitor.labels:
        visitor.tap(next(label for label in ("Deal", "Stand", "No") if label in visitor.labels))
    return visitor


@pytest.mark.parametrize("display", DISPLAYS)
def test_the_ending_outlasts_a_hang_up_and_every_caller_can_see_the_sign(casino, board, display):
    open_match(casino, climber(casino, 9, display), wins=True)
    caller = call(board, display)
    caller.press("u", BETTING)
    play_out(caller)
    caller.hang_up()
    caller = call(board, display)
    caller.press("u", OVER)
    caller.press("\r", "The purse is 1,260")
    for speech in stock_lines("owner")["ending"]:
        caller.press("\r", re.escape(" ".join(speech.split()[:3])))
    caller.press("\r", "(?s)Night Owl.*nine floors in 9 matches.*1 win against")
    caller.press("\r", "(?s)Rematch: The Roof.*In lights: Night Owl")
    climber(casino, display=display, name="Bob")
    other = call(board, display, "Bob")
    other.press("u", "In lights: Night Owl")
    other.press("l", "nine floors")


@pytest.mark.parametrize("name", [LONG_NAME, "José", "W" * 8, "A"])
def test_a_rematch_is_counted_beside_any_name(casino, board, name):
    player = climber(casino, 9, name=name)
    casino.do(give_chips, player, 99_999_999)
    open_match(casino, player, wins=True)
    casino.do(attempts.decide, player, True)
    casino.do(attempts.dismiss, player)
    casino.sql("UPDATE matches SET day_id = 0")
    open_match(casino, player, wins=True)
    caller = call(board, name=name)
    caller.press("u", BETTING)
    play_out(caller)
    caller.press("\r", "You win")
    caller.press("\r", f"(?s){name}.*2 wins against")
    caller.press("\r", "You have 2 wins on the roof")


@pytest.mark.parametrize("display", DISPLAYS)
def test_one_who_is_short_is_told_how_to_earn(casino, board, display):
    casino.do(give_chips, climber(casino, 7, display), 450)
    caller = call(board, display)
    caller.press("u", "(?s)You are 150 chips short.*Earn chips from goals")
    caller.press("\r", "(?s)The Exam.*150 chips short.*Back to the tower")


def test_a_match_that_is_called_off_under_the_caller_says_so_once(casino, board):
    open_match(casino, climber(casino, 2), wins=True)
    caller = call(board)
    caller.press("u", BETTING)
    casino.do(attempts.close_season)
    caller.press("\r", "(?s)Floor 1: The Boiler Room.*Your match with Old Gus was called off")
    caller.press("q", LOBBY)
    caller.press("u", "Boiler Room")
    assert "called off" not in caller.text()


def test_switched_off_it_is_still_open_to_one_with_a_match_to_finish(casino, board):
    player = climber(casino)
    open_match(casino, player, wins=True)
    board.configure(upstairs=False)
    caller = call(board)
    caller.press("u", BETTING)
    play_out(caller)
    caller.press("\r", "The purse is 140")
    caller.press("\r", LOBBY)
    assert casino.chips(player) == 1040


def test_a_browser_goes_from_the_tower_to_the_sign_by_touch_alone(casino, home):
    player = climber(casino, 9)
    with closing(House(home)) as house:
        visitor = go_upstairs(house.visitor(Caller(NAME, BBS_REALM), inspector := Inspector()))
        assert visitor.key_under("9 Augusta") == "Enter"
        visitor.tap("Go up", "The terms", "Buy in for 900", "Quit")
        casino.do(rig_last_hand, player, True)
        tap_to_the_end(go_upstairs(visitor))
        while "Go on" in visitor.labels:
            visitor.tap("Go on")
        assert visitor.labels[:2] == ["Look ahead", "Lights"]
        assert inspector.screens >= {"TowerScreen", "HostScreen", "MatchScreen", "LightsScreen"}
        assert not NAMES_A_KEY.findall("\n".join(visitor.heard()))
