"""The pages of results, each on its own picture."""

import re
import shutil
from contextlib import closing
from datetime import date, datetime

import pytest

from door.games import daily_marks, scoreboards
from door.games.regulars.cast import CAST
from door.games.season import pacesetters
from door.players import days
from door.term.art import STOCK_ART, Gallery
from door.term.cells import BLUE, GREEN, GREY, parts
from door.ui.display.layout import sentences_of
from door.ui.display.pager import poster_of, poster_sheet
from door.ui.scoreboards import pages
from door.ui.scoreboards.ladder import ladder_page
from door.ui.widgets.portraits import NEUTRAL, portrait
from tests.harness import crowd
from tests.harness.caller import LOBBY
from tests.harness.casino import Casino
from tests.harness.inprocess import LocalBoard

STOCK = Gallery(None)


@pytest.fixture
def local(home):
    with closing(LocalBoard(home)) as board:
        yield board


def drawn(document, sheet=0):
    return poster_sheet(document.poster, sheet, STOCK)


def text_of(frame):
    return "\n".join("".join(parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height))


def ladder_for(casino, player):
    return ladder_page(casino.do(scoreboards.ladder_board, pages.PLACES, player), 18, player)


def hall(casino):
    return pages.hall_of_fame(casino.do(scoreboards.hall_of_fame, pages.CHAMPIONS), 18)


def finish_shoe(casino, player, stack, points, beaten):
    casino.sql(
        "INSERT INTO daily_entries (day_id, player_id, deals, stack, finished, points, beaten)"
        " SELECT max(id), ?, 20, ?, 1, ?, ? FROM days",
        *(player, stack, points, beaten),
    )


@pytest.mark.parametrize("place", [1, 9, 10, 14, 15, 17, 100, 101, 118, 120])
def test_your_rung_and_its_neighbours_are_on_the_first_sheet_however_far_down(casino, place):
    casino.change(regulars=False)
    players = [casino.player(f"Caller {number}") for number in range(1, 121)]
    casino.sql("INSERT INTO ladder SELECT id, 500 - id, 3, 1, id, 0 FROM players")
    casino.sql("INSERT INTO ladder_days SELECT id, ?, 0, 500 - id, 0 FROM players", date(2026, 3, 10).toordinal())
    page = ladder_for(casino, players[place - 1])
    rungs = re.findall(r"(\d+)  Caller (\d+)", text_of(drawn(page)))
    assert len(rungs) == 11 and all(shown == number for shown, number in rungs)
    assert {1, *range(max(place - 2, 1), min(place + 3, 121))} <= {int(shown) for shown, _ in rungs}
    assert re.match(rf"You are {place}\D", sentences_of(page.blocks)[1])


def test_the_calendar_shows_which_days_count_and_what_today_must_beat(casino):
    casino.change(season="weekly")
    ann = casino.player()
    for day, points in enumerate((9, 3, 8, 7, 6, 2), 10):
        casino.pass_days_until(f"2026-03-{day} 12:00")
        casino.earn(ann, points)
    page = ladder_for(casino, ann)
    week = drawn(page).crop(STOCK["ladder"]["days"].line(0))
    assert text_of(week).split() == ["·", "9", "3", "8", "7", "6", "2"]
    assert [parts(cell)[2] for cell in week.row(0)[4::3]] == [GREEN, GREY, GREEN, GREEN, GREEN, BLUE]
    assert all(words in text_of(drawn(page)) for words in ("THE LAST DAY", "Today must beat 6.", "30 points"))
    assert "Today: 2 points, with 6 to beat." in sentences_of(page.blocks)


def test_a_leagues_threshold_stands_between_those_above_and_below_it(casino):
    ann, bob = casino.player(), casino.player("Bob")
    silver = casino.do(scoreboards.ladder_board, 9).race.thresholds[1]
    casino.earn(ann, silver), casino.earn(bob, silver - 1)
    text = text_of(drawn(ladder_for(casino, bob)))
    assert re.search(rf"(?s)1  Ann .*SILVER {silver} .*2  Bob ", text) and "1 to go" in text


def test_the_daily_shoe_adds_up_each_score_and_ticks_the_marks_that_you_beat(casino):
    ann = casino.player()
    casino.do(daily_marks.post)
    casino.sql("UPDATE daily_marks SET stack = iif(regular IN ('gus', 'mae'), 900, 1100)")
    finish_shoe(casino, ann, 1100, 12, 2)
    text = text_of(drawn(pages.daily_shoe(casino.do(scoreboards.daily_board, 9), ann)))
    assert re.search(r"1  Ann +10 +\+ +2 += +12 +1,100", text)
    assert sorted(re.findall(r"(\w+) \+1", text)) == ["Gus", "Mae"]


@pytest.mark.parametrize(("points", "wearer", "face"), [(20, "Ann", NEUTRAL), (3, "Professor Quill", "prof")])
def test_yesterdays_best_sits_under_the_crown(casino, points, wearer, face):
    finish_shoe(casino, casino.player(), 1200, points, 0)
    casino.do(pacesetters.keep_shoe, date(2026, 3, 10), CAST[0], 15, 1000)
    casino.pass_days_until("2026-03-11 12:00")
    page = pages.daily_shoe(casino.do(scoreboards.daily_board, 9))
    art = STOCK["scores_daily"]
    assert wearer in text_of(drawn(page).crop(art["wearer"]))
    assert drawn(page).crop(art["face"]).cells == portrait(STOCK["portraits"], face).cells
    assert sentences_of(page.blocks)[1].startswith(f"The crown: {wearer}")


def test_the_hall_shows_what_is_to_be_won_and_then_the_champions_own_portrait(casino):
    assert re.search(r"(?s)To be won.*decides on 31 March.*Nobody has, yet", text_of(drawn(hall(casino))))
    ann = casino.player()
    casino.sql("UPDATE players SET options = ?", '{"portrait": "owl"}')
    casino.earn(ann, 6), casino.end_season(date(2026, 3, 10))
    frame = drawn(hall(casino))
    assert frame.crop(STOCK["scores_fame"]["face1"]).cells == portrait(STOCK["portraits"], "owl").cells
    assert text_of(frame).count("Not awarded") == 2


def test_the_hall_has_only_whole_seasons_and_an_old_one_has_chips_and_a_knockout_champion(casino):
    players = [casino.player(name) for name in ("Ann", "Bob", "Cy")]
    for _ in range(7):
        for player in players:
            casino.earn(player, 9 - player)
        casino.end_season(date(2026, 3, 10))
    casino.sql("UPDATE champions SET points = NULL, chips = 4321 WHERE season_id = 7")
    casino.sql("INSERT INTO ladder_champions VALUES (7, ?, 212, 9)", players[2])
    sheets = [text_of(drawn(hall(casino), number)) for number in range(len(hall(casino).poster.sheets))]
    assert len(sheets) == 5 and not any("Not awarded" in sheet for sheet in sheets)
    assert "4,321 chips" in sheets[0] and "Knockout champion: Cy, 212 points" in sheets[0]


def test_a_sysops_frame_has_every_page_whose_poster_they_have_not_redrawn(casino):
    (casino.home.path / "ansi").mkdir()
    for name in ("scores.ans", "ladder.ans"):
        shutil.copy(STOCK_ART / name, casino.home.path / "ansi")
    gallery = Gallery(casino.home)
    assert poster_of(ladder_for(casino, None), gallery) and not poster_of(hall(casino), gallery)


@pytest.mark.parametrize("own_frame", [False, True])
@pytest.mark.parametrize("regulars", [False, True])
def test_space_goes_through_every_sheet_of_a_full_board(local, regulars, own_frame):
    local.configure(regulars=regulars)
    crowd.fill(local)
    if own_frame:
        (local.home / "ansi").mkdir()
        shutil.copy(STOCK_ART / "scores.ans", local.home / "ansi")
    caller = local.door(crowd.NAMES[-1]).enter_lobby()
    caller.press("s", r"16  Pugustus")
    seen = ""
    while not re.search(LOBBY, caller.text()):
        seen += caller.text()
        caller.send(" ")
        caller.read(20)
    assert all(words in seen for words in ("99,000,999", "9,599 points", "Most chips"))
    assert ("THEY BEAT THE OWNER" in seen) == (regulars and not own_frame)
    assert ("THE RICH LIST" in seen) == own_frame


@pytest.mark.parametrize("is_behind_a_regular", [False, True])
def test_each_page_of_plain_text_fits_a_screen_on_a_board_of_one(local, is_behind_a_regular):
    with closing(Casino(local.home, datetime.now().isoformat())) as casino:
        player = casino.player("Night Owl")
        casino.earn(player, 10, 10, 6)
        finish_shoe(casino, player, 1200, 17, 5)
        if is_behind_a_regular:
            casino.do(pacesetters.keep_shoe, casino.do(days.today_date), CAST[0], 15, 1000)
            casino.sql("UPDATE regulars_days SET knockouts = 30 WHERE regular = ?", CAST[0].key)
    caller = local.door(kind="dumb").enter_lobby()
    for key, title in zip("sdchy", ("LADDER", "DAILY SHOE", "RICH LIST", "FAME", "YOUR RECORD"), strict=True):
        before = len(caller.received)
        caller.press(key, rf"{title}.*\[Q\]uit")
        page = bytes(caller.received[before:]).decode()
        assert len(page[page.index(title) :].splitlines()) <= 24, page
    assert (b"You are the top caller." in caller.received) == is_behind_a_regular


@pytest.mark.parametrize(
    ("bobs", "shown", "said"),
    [
        (1, "Top caller", "You are the top caller."),
        (9, "2nd caller", "2nd among callers, 7 behind the top."),
        (2, "2nd caller", "2nd among callers, level with the top."),
    ],
)
def test_one_who_is_behind_a_regular_is_told_their_place_among_the_callers(casino, bobs, shown, said):
    bob, ann = casino.player("Bob"), casino.player()
    casino.earn(bob, bobs), casino.earn(ann, 2)
    assert "caller" not in text_of(drawn(ladder_for(casino, ann)))
    casino.do(pacesetters.keep_shoe, date(2026, 3, 10), CAST[0], 15, 1000)
    casino.pass_days_until("2026-03-11 12:00")
    page = ladder_for(casino, ann)
    assert shown in text_of(drawn(page)) and sentences_of(page.blocks)[1].endswith(said)


def test_while_the_end_is_held_up_the_ladder_says_that_today_counts_for_the_next_season(casino):
    ann = casino.player()
    casino.pass_days_until("2026-03-28 12:00")
    casino.earn(ann, 6)
    casino.set_clock("2026-04-02 12:00")
    casino.earn(ann, 10, 10)
    page = ladder_for(casino, ann)
    text, said = text_of(drawn(page)), sentences_of(page.blocks)
    assert re.search(r"(?s)6 points.*20 today.*SEASON CLOSED.*Today's points count.*for the next season", text)
    assert said[0].startswith("Season closed.") and "Today: 20 points, for the next season." in said
    bulletin = ladder_for(casino, None)
    assert "SEASON CLOSED" in text_of(drawn(bulletin))
    assert sentences_of(bulletin.blocks)[0].startswith("Season closed on 31 March.")


def test_one_who_has_played_only_for_points_is_told_why_their_record_is_empty(casino):
    ann = casino.player()
    casino.earn(ann, 10)
    record = pages.own_record(*casino.do(scoreboards.own_record, ann, 9))
    assert sentences_of(record.blocks)[-1].startswith("Only rounds for chips count here.")


def test_the_bulletin_gives_the_pay_of_the_leaders_league(casino):
    casino.earn(casino.player(), casino.do(scoreboards.ladder_board, 9).race.thresholds[2])
    assert "Gold knockouts pay" in text_of(drawn(ladder_for(casino, None)))


def test_a_daily_stack_is_not_called_chips(casino):
    finish_shoe(casino, casino.player(), 1200, 15, 3)
    said = " ".join(sentences_of(pages.daily_shoe(casino.do(scoreboards.daily_board, pages.PLACES)).blocks))
    assert "15 points, stack 1,200" in said and "chips" not in said
