"""The ladder as callers and sysops see it."""

import json
from contextlib import closing
from datetime import date, datetime

import pytest

from door.games import scoreboards
from door.ui.display.layout import sentences_of
from door.ui.scoreboards import pages, webpage
from door.ui.scoreboards.ladder import ladder_page
from tests.harness.casino import Casino


@pytest.fixture
def climbed(board):
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        casino.change(season="never")
        casino.earn(casino.player("Ann"), 10, 10, 10, 10, 6)
        casino.earn(casino.player("Night Owl"), 10, 2)
    board.configure(season="never")
    return board


def page_for(casino, player):
    return sentences_of(ladder_page(casino.do(scoreboards.ladder_board, 9, player), 18, player).blocks)


def test_the_page_gives_every_rung_your_next_league_and_what_each_league_is(casino):
    ann = casino.player()
    page = page_for(casino, ann)
    assert page[:2] == [
        "22 days left. Best 15 days count.",
        "You start in the Bronze league.",
    ]
    casino.earn(ann, 10)
    page = page_for(casino, ann)
    assert page[1] == "You are 1st, with 10 points: 50 more for Silver."
    assert page[3:5] == [
        "1. Ann, 10 points, Bronze league, won 1 of 1. That is you.",
        "2. Professor Quill (house), 0 points",
    ]
    bulletin = sentences_of(ladder_page(casino.do(scoreboards.ladder_board, 9), 18).blocks)
    assert bulletin[0] == "22 days left, to 31 March. Best 15 days count."
    assert page[-4] == "Diamond from 390 pays 12, 7, 4, 1, 0."
    assert bulletin[-4] == "Diamond, from 390 points: all experts. Places earn 12, 7, 4, 1, 0."


def test_a_caller_sees_the_ladder_and_then_its_champion(climbed):
    caller = climbed.door().enter_lobby()
    caller.press("sk", r"(?s)You: 2nd.*1  Ann +46 .*1 win.*2  Night Owl +12 .*Regulars")
    assert climbed.run("maint", "--end-season", "--yes").returncode == 0
    caller.press("q", r"(?s)1  Ann +46 points.*You came 2nd on the ladder, with 12 points")
    caller.press("sh", r"(?s)SEASON 1.* Ann .*Night Owl .*46 points.*12 points")
    assert "1. Ann, 46 points" in next(climbed.home.rglob("FAME.ASC")).read_text()


def test_the_sysop_lists_the_ladder(climbed):
    listed = climbed.run("scores", "--ladder").stdout.splitlines()
    assert [line.split() for line in listed[1:2]] == [["1", "Ann", "Bronze", "46", "5", "4"]] and len(listed) == 3
    result = climbed.run("scores", "--ladder", "--json", "--top", "1")
    assert json.loads(result.stdout) == [
        {"name": "Ann", "realm": "bbs", "league": "Bronze", "points": 46, "played": 5, "wins": 4}
    ]
    assert "--all shows everyone" in result.stderr


def test_whoever_beats_the_owner_is_in_the_hall_of_fame_at_once_and_after_the_champions(casino):
    ann, bob = casino.player(), casino.player("Bob")
    casino.sql("INSERT INTO conquests (season_id, player_id, at, tries, wins) VALUES (1, ?, 0, 17, 1)", ann)

    def hall():
        return sentences_of(pages.hall_of_fame(casino.do(scoreboards.hall_of_fame, 9), 18).blocks)[1:]

    assert hall() == ["March 2026: Ann beat the owner, after 17 matches"]
    casino.earn(bob, 6), casino.end_season(date(2026, 3, 10))
    assert hall() == ["March 2026: 1. Bob, 6 points", "March 2026: Ann beat the owner, after 17 matches"]
    assert b"Beat the owner" in webpage.render(casino.do(scoreboards.gather, 9, 9), date(2026, 3, 10))
