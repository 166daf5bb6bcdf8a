"""The house notices a caller: in the lobby, on the wall and at a table."""

from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from door.games.duels.records import DuelsGlance
from door.games.lobby import LobbyView
from door.games.season.race import Neighbour, OwnPlace
from door.games.shared.talk import Remark
from door.games.upkeep.calls import Arrival
from door.players.career.progress import NO_NEWS, CareerNews, CareerSummary
from door.players.names import Name
from door.players.options import Options
from door.players.rankings.ladder import Rung
from door.term.art import Gallery
from door.term.cells import Place, Span, folded, unstyled
from door.ui.display.audience import Audience
from door.ui.lobby.screen import LobbyScreen
from door.ui.register import GROUPS
from door.ui.table.live.chat import Answers
from door.ui.voices.voice import fits_in
from door.ui.voices.voicefile import DOT, filled, stock_lines
from door.ui.wall.graffiti import house_lines
from tests.harness.caller import BETTING

ANN, NOW = Name("Ann", ""), 1_800_000_000


def caller(home, muted="", days_away=0, regulars=True, talk=True, has_buttons=False):
    return Mock(
        services=SimpleNamespace(home=home, voices={}),
        arrival=Arrival(1, 1, ANN, Options(), False, 0, days_away=days_away),
        options=Options(muted_regulars=muted),
        settings=SimpleNamespace(regulars=regulars, talk=talk),
        word=Audience(has_picture=False, has_buttons=has_buttons).word,
        time_left_words=list,
        memory=cache(lambda kind: kind()),
    )


def test_every_stock_lobby_line_fits_the_bubble_in_whole_words(home):
    bubble = Gallery(home)["lobby"]["patter"]
    lines = [line for heading, lines in stock_lines(DOT).items() if heading.startswith("lobby") for line in lines]
    for words in (filled(line, {"count": 365}) for line in lines):
        rows = folded([Span(words)], bubble.width, whole_words=True)[: bubble.height]
        assert " ".join(map(unstyled, rows)).split() == words.split()
        assert fits_in(bubble, words)
    assert not fits_in(Place(0, 0, 12, 4), "Congratulations!")


@pytest.mark.parametrize(
    ("heading", "just_did", "days_away", "streak", "earned"),
    [
        ("knockout won", "knockout won", 0, 9, NO_NEWS),
        ("promoted", "", 0, 9, CareerNews(1)),
        ("long absence", "", 7, 1, NO_NEWS),
        ("streak", "", 0, 9, NO_NEWS),
    ],
)
def test_dot_notices_what_was_just_done(home, heading, just_did, days_away, streak, earned):
    view = LobbyView(1000, [ANN], 1, 1, 9, career=CareerSummary("Newcomer", 3, streak, False), earned=earned)
    told = LobbyScreen(caller(home, days_away=days_away), view, GROUPS, "", False, just_did).tell()
    assert {f"Dot: {filled(line, {'count': 9})}" for line in stock_lines(DOT)[f"lobby {heading}"]} & set(
        Audience().sentences(told)
    )


@pytest.mark.parametrize(
    ("line", "with_buttons"),
    [
        ("Press P to play, or L to learn.", "Press Play, or Learn."),
        ("Bored? Then press W to scribble.", "Bored? Then press Wall to scribble."),
        ("Press P and I'll deal.", "Press Play and I'll deal."),
        ("Take your vitamin C. Press K.", "Take your vitamin C. Press Knockout."),
    ],
)
def test_dot_names_a_button_only_where_she_names_a_key_to_press(home, line, with_buttons):
    view = LobbyView(1000, [ANN], 1, 1, 9)
    assert LobbyScreen(caller(home), view, GROUPS, "", False).naming_buttons(line) == line
    assert LobbyScreen(caller(home, has_buttons=True), view, GROUPS, "", False).naming_buttons(line) == with_buttons


def test_the_regulars_lines_follow_from_the_date(home):
    today, tomorrow = house_lines(caller(home), NOW), house_lines(caller(home), NOW + 86400)
    assert 4 <= len(today) <= 6 and today[0] in tomorrow and tomorrow[0] not in today
    assert all(line.name.mark == "house" and line.at <= NOW for line in today)
    assert house_lines(caller(home, regulars=False), NOW) == house_lines(caller(home, talk=False), NOW) == []


def test_a_regular_on_the_wall_is_never_new_and_can_be_muted(board):
    board.configure(regulars=True)
    ann = board.door("Ann", kind="dumb").enter_lobby()
    ann.press("w", r"\(house\) wrote")
    assert "new line" not in ann.text() and "New. " not in ann.text()
    ann.press("u", r"1: .*\(house\)")
    ann.press("1", "is now muted")
    ann.press("u", r"\(house\), muted")


def test_only_one_who_is_named_present_and_unmuted_answers_and_not_at_once_again(home):
    answers = Answers(caller(home, muted="gus"))

    def answer(text, now=NOW):
        return answers.to(Remark(1, 1, ANN, text, now), ["vera", "gus"], now)

    assert not any(map(answer, ["Several dots", "Hello Mae", "Hello Gus"]))
    assert answer("Hello VERA, how are you?").text in stock_lines("vera")["answer"]
    assert not answer("Vera?", NOW + 5) and answer("Vera?", NOW + 30)


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_an_answer_follows_the_callers_words(board, kind):
    ann = board.door("Ann", kind=kind).enter_lobby()
    ann.press("t1", BETTING)
    ann.press("/Hello Dot\r", r"(?s)Ann(:| says:) .?Hello Dot.*Dot(:| \(house\) says)")


@pytest.mark.parametrize(
    ("heading", "facts"),
    [
        ("last day", {"days_left": 1}),
        ("new season", {"season": 2, "season_day": 1, "own": OwnPlace()}),
        ("close", {"own": OwnPlace(Rung(points=50), 2, Neighbour(Name("Bob"), 4))}),
    ],
)
def test_dot_speaks_of_the_season_and_not_of_a_regulars_daily_challenge(home, heading, facts):
    view = LobbyView(1000, [ANN], 1, 1, 9, duels=DuelsGlance((Name("Old Gus", "house"),)))._replace(**facts)
    told = Audience().sentences(LobbyScreen(caller(home), view, GROUPS, "", False).tell())
    assert {f"Dot: {line}" for line in stock_lines(DOT)[f"lobby {heading}"]} & set(told)
