"""The lobby, and the lean forms of the pages that open off it."""

import re
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from door.games.daily import Attempt
from door.games.duels.records import DuelsGlance
from door.games.knockout.twists import SPECIALS
from door.games.lobby import Knockouts, LobbyView
from door.games.season.race import Neighbour, OwnPlace
from door.games.upkeep.calls import Arrival
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.progress import ClimbSummary
from door.players.names import Name
from door.players.options import Options
from door.players.rankings.ladder import Rung
from door.term import cells
from door.term.art import Gallery
from door.term.charset import Encoding
from door.term.painter import Painter
from door.ui.display.audience import Audience
from door.ui.lobby.screen import LobbyScreen
from door.ui.register import GROUPS, ROOMS
from door.ui.widgets.bars import add_bottom_bars, top_bar
from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY


def fullest_lobby(home, is_lean=False):
    name = Name("W" * 30, "OWL #2", crowned=True)
    gallery = Gallery(home)
    session = Mock(
        services=SimpleNamespace(home=home, voices={}),
        arrival=Arrival(1, 1, name, Options(), False, 0),
        gallery=gallery.lean if is_lean else gallery,
        memory=cache(lambda kind: kind()),
        word=Audience().word,
    )
    on = [name, *[name._replace(crowned=False)] * 3]
    view = LobbyView(
        chips=99_999_999,
        on=on,
        on_in_all=4,
        season=99,
        days_left=365,
        hand_waiting=True,
        knockouts=Knockouts(False, (), 100, True, special=SPECIALS[1]),
        attempt=Attempt(19, 1, False),
        climb=ClimbSummary(FLOORS[0], 0, False, False, 0),
        duels=DuelsGlance((name,) * 3),
        own=OwnPlace(Rung(points=9_999), 108, Neighbour(name, 999)),
        in_lights=(name,) * 9,
        unread_lines=100,
    )
    desk = LobbyScreen(session, view, GROUPS, "", True)
    frame = desk.draw_lean() if is_lean else desk.draw()
    frame.paste(top_bar(desk.heading, True, 999, ""), 0, 0)
    add_bottom_bars(frame, desk.status(), desk.prompt())
    return frame


@pytest.mark.parametrize("picture", ["stock", "lean"])
def test_every_room_shows_with_nothing_cut(home, monkeypatch, picture):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    text = "".join(cells.parts(packed)[0] for packed in fullest_lobby(home, picture == "lean").cells)
    assert all(str(room.choice) in text for room in ROOMS.values())
    assert re.search(r"finale: The Masquerade.*\[D\]aily shoe +19 of 20 deals dealt", text)
    assert "108th on the ladder" in text and "(OWL #2) and 8 more beat the owner" in text


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_first_caller_alone_finds_company_and_things_to_do(board, kind):
    board.configure(regulars=True)
    caller = board.door(kind=kind).enter_lobby()
    for words in (r"\(house\)|House regulars at the tables: \w", "3 entries left", "3 goals left", "not on the ladder"):
        caller.see(words)
    caller.press("n", "Season 1, day 1")


def test_the_lean_lobby_has_bytes_for_its_worst_case(home):
    assert len(Painter(Encoding("utf8")).paint(fullest_lobby(home, is_lean=True))) <= 1500


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_the_lobby_has_every_room_and_says_what_is_left_of_today(board, kind):
    board.configure(regulars=True)
    board.rig["cards"] = "K 9 K 9"
    caller = board.door(kind=kind).enter_lobby()
    for words in (*(re.escape(str(room.choice)) for room in ROOMS.values()), r"\[Q\]uit", "Chips 1,000"):
        caller.see(words)
    caller.see("New to blackjack")
    caller.see("20 deals to play|daily shoe is unplayed")
    caller.see(r"Season 1 (has \d+ days left|ends at midnight)")
    for room, words in (("p", "You have a hand open"), ("d", "1 of 20 deals dealt")):
        caller.press(room, BETTING)
        caller.press("\r", DECIDING)
        caller.press("qy", words)


def test_a_match_that_is_open_keeps_upstairs_on_the_board_after_it_is_closed(board):
    board.configure(regulars=True)
    first = board.door().enter_lobby()
    first.press("q")
    first.wait_for_end()
    board.sql("INSERT INTO matches VALUES (1, 1, 1, 0, 0, 'lost', 0)")
    board.configure(regulars=True, upstairs=False)
    board.door().enter_lobby().see(r"\[U\]pstairs +Your match is open")


def test_after_a_room_plain_text_says_only_what_has_changed(board):
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("s", "(?i)ladder")
    board.sql("UPDATE players SET blackjacks = 1")
    before = len(caller.received)
    caller.press("q", LOBBY)
    said = caller.received[before:].decode()
    assert "New badge" in said and "Chips 1,000" in said
    assert not any(words in said for words in ("daily shoe is", "On now", "Dot:", "Season 1"))
    caller.press("\x0c", "On now")


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_rooms_that_are_switched_off_leave_no_trace(board, kind):
    board.configure(regulars=True, upstairs=False, duels=False, talk=False, knockout={"special": False})
    text = board.door(kind=kind).enter_lobby().text()
    assert not re.search(r"(?i)pstairs|floor|ersus|duel|\[W\]all|special", text)


@pytest.mark.parametrize("options", [{"display": "lean"}, {"charset": "ascii"}])
def test_lean_pages_show_everything_within_1500_bytes_each(board, options):
    crowd.fill(board, **options)
    caller = board.door(crowd.NAMES[0], kind="xterm").enter_lobby()
    for keys, words in (
        ("s", r"(?s)SEASON 6.*You are 1st, with 9,599 points, in Diamond.* 7  G.*Page 1 of 2"),
        (" ", r"(?s)Player.* 8  H.*14  N"),
        (" ", r"(?s)DAILY SHOE.* 8  H"),
        (" ", "14  N"),
        (" ", "Each that you beat"),
        (" ", r"(?s)RICH LIST.* 8  H"),
        (" ", "14  N"),
        (" ", r"(?s)HALL OF FAME.*9,599 points"),
        (" ", "Page 2 of 2"),
        (" ", "Most chips"),
        (" ", "round by round"),
        (" ", LOBBY),
        ("n", "Season 6, day"),
        ("q", LOBBY),
    ):
        caller.press(keys, words)
        assert crowd.bytes_to_repaint(caller) <= 1500, words
        assert not set(caller.text()) & set("█▀▄░▒▓")
    before = len(caller.received)
    caller.press("q", "G O O D   N I G H T")
    caller.wait_for_end()
    assert len(caller.received) - before <= 1500
    assert next(board.home.rglob("SCORES.ANS")).read_bytes().count("▀".encode("cp437")) > 20


def test_plain_text_gives_whole_names_and_says_which_is_yours(board):
    board.configure(regulars=False)  # they would be named after those who are on
    crowd.fill(board)
    caller = board.door(crowd.NAMES[0], kind="dumb").enter_lobby()
    me = rf"{crowd.NAMES[0]} \(#11\) \(crowned\)"
    caller.see(rf"On now: {me}\.")
    caller.press("sc", rf"1\. {me}, 99,000,999 chips, 12,345 rounds\. That is you\. 2\. {crowd.NAMES[1]}")
