"""The lobby, and the lean forms of the pages that open off it."""

import re
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from door.games.daily import Attempt
from door.games.lobby import Knockouts, LobbyView
from door.games.upkeep.calls import Arrival
from door.players.career.progress import CareerNews
from door.players.names import Name
from door.players.news import Headline
from door.players.options import Options
from door.term import cells
from door.term.art import Gallery
from door.term.charset import Encoding
from door.term.painter import Painter
from door.ui.display.audience import Audience
from door.ui.lobby.screen import LobbyScreen
from door.ui.register import GROUPS, ROOMS, Room
from door.ui.widgets.bars import add_bottom_bars, top_bar
from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY

ELEVEN = [*GROUPS[:-1], [Room("x", "x", "X" * 10, "y" * 20, "", "")] * (11 - len(ROOMS)), GROUPS[-1]]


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
    headline = Headline(0, name, f"goes broke at {'x' * 60}.")
    on = [name, *[name._replace(crowned=False)] * 3]
    view = LobbyView(99_999_999, True, on, 4, headline, Attempt(19, 1, False), 99, 365, False, unread_lines=100)
    view = view._replace(earned=CareerNews(1), knockouts=Knockouts(True, (), 100, True))
    desk = LobbyScreen(session, view, ELEVEN, "", True)
    frame = desk.draw_lean() if is_lean else desk.draw()
    frame.paste(top_bar(desk.heading, True, 999, ""), 0, 0)
    add_bottom_bars(frame, desk.status(), desk.prompt())
    return frame


@pytest.mark.parametrize("picture", ["stock", "lean"])
def test_twelve_entries_all_show_with_nothing_cut(home, monkeypatch, picture):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    text = "".join(cells.parts(packed)[0] for packed in fullest_lobby(home, picture == "lean").cells)
    assert all(str(room.choice) in text for group in ELEVEN for room in group) and "Say good night" in text


def test_what_the_desk_has_no_row_for_is_said_in_the_directory(home):
    text = "".join(cells.parts(packed)[0] for packed in fullest_lobby(home).cells)
    assert re.search(r"\[W\]all +100 new lines", text) and re.search(r"\[D\]aily shoe +Compete", text)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_first_caller_alone_finds_company_and_things_to_do(board, kind):
    board.configure(regulars=True)
    caller = board.door(kind=kind).enter_lobby()
    for words in (r"\(house\)|House regulars at the tables: \w", "3 entries left", "3 goals left", "is wide open"):
        caller.see(words)
    caller.press("n", "The front page is yours")


def test_the_lean_lobby_has_bytes_for_twelve_entries(home):
    assert len(Painter(Encoding("utf8")).paint(fullest_lobby(home, is_lean=True))) <= 1500


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_the_lobby_says_what_each_room_is_and_what_is_waiting(board, kind):
    board.configure(regulars=False)  # their knockouts would take the row of the season
    board.rig["cards"] = "K 9 K 9"
    caller = board.door(kind=kind).enter_lobby()
    caller.see(r"\[Q\]uit")
    for room in ROOMS.values():
        caller.see(rf"{re.escape(str(room.choice))}:? +{room.purpose}")
    caller.see("New to blackjack")
    board.sql("UPDATE players SET rounds = 1")
    caller.press("n", "THE NEWS")
    caller.press("q")
    caller.see("Today's daily shoe is unplayed")
    caller.see(r"Season 1 (has \d+ days left|ends at midnight)")
    for room, words in (("p", "You have a hand open"), ("d", "Daily shoe: 1 of 20 deals")):
        caller.press(room, BETTING)
        caller.press("\r", DECIDING)
        caller.press("qy", words)


@pytest.mark.parametrize("options", [{"display": "lean"}, {"charset": "ascii"}])
def test_lean_pages_show_everything_within_1500_bytes_each(board, options):
    crowd.fill(board, **options)
    caller = board.door(crowd.NAMES[0], kind="xterm").enter_lobby()
    for keys, words in (
        ("s", r"(?s)SEASON 6.*You are 1st, with 9,599 points, in Diamond.* 8  H.*Page 1 of 2"),
        (" ", r"(?s)Player.* 9  I.*14  N"),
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
        ("n", "daily shoe of Dec 24"),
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
    caller.see(rf"On now: {me}\. News: {me} wins.*Daily shoe played: 99,000,999 chips")
    caller.press("sc", rf"1\. {me}, 99,000,999 chips, 12,345 rounds\. That is you\. 2\. {crowd.NAMES[1]}")
