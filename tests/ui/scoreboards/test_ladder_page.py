"""The ladder as callers and sysops see it."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from door.players.rankings import ladder
from door.ui.display.layout import sentences_of
from door.ui.scoreboards.ladder import ladder_page
from tests.harness.casino import Casino


@pytest.fixture
def climbed(board):
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        for name, places in (("Ann", (1, 1, 1, 1, 2)), ("Night Owl", (1, 4))):
            for place in places:
                casino.do(ladder.enter_finish, casino.player(name), place, 0, callers=1)
    return board


def test_the_page_gives_every_rung_your_next_league_and_what_each_league_is(casino):
    ann = casino.player()
    page = sentences_of(ladder_page(casino.do(ladder.survey, 9, ann), 18, ann).blocks)
    assert page[1:3] == ["You start in the Bronze league.", "The first ranked knockout takes the top rung."]
    casino.do(ladder.enter_finish, ann, 1, 0, callers=1)
    page = sentences_of(ladder_page(casino.do(ladder.survey, 9, ann), 18, ann).blocks)
    assert page[1:4] == [
        "You are 1st, with 10 points: 30 more for Silver.",
        "1. Ann, 10 points, Bronze league, won 1 of 1. That is you.",
        "Diamond, from 340 points: all experts. Places earn 32, 19, 12, 7, 4.",
    ]


def test_a_caller_sees_the_ladder_and_then_its_champion(climbed):
    caller = climbed.door().enter_lobby()
    caller.press("sk", r"(?s)28 more for Silver.*1  Ann +46  Silver +4/5.*2  Night Owl +12  Bronze +1/2.*All experts")
    assert climbed.run("maint", "--end-season", "--yes").returncode == 0
    caller.press("q", r"(?s)KO  Ann +46 points.*You came 2nd on the ladder, with 12 points")
    caller.press("sh", r"KO  Ann +46 points")
    assert "Knockout champion: Ann, 46 points" in next(climbed.home.rglob("FAME.ASC")).read_text()


def test_the_sysop_lists_the_ladder(climbed):
    listed = climbed.run("scores", "--ladder").stdout.splitlines()
    assert [line.split() for line in listed[1:2]] == [["1", "Ann", "Silver", "46", "5", "4"]] and len(listed) == 3
    result = climbed.run("scores", "--ladder", "--json", "--top", "1")
    assert json.loads(result.stdout) == [
        {"name": "Ann", "realm": "bbs", "league": "Silver", "points": 46, "played": 5, "wins": 4}
    ]
    assert "--all shows everyone" in result.stderr
