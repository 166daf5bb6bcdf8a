"""The trophy case."""

import pytest

from door.players.career.deeds import Deed
from door.players.career.goals import goals_for
from door.players.career.honours import BADGES, GROUPS
from door.players.career.progress import TaskProgress, TitledPlayer, career_of
from door.players.names import Name
from door.players.ranks import RANKS
from door.term import cells
from door.term.charset import Encoding
from door.term.painter import Painter
from door.ui.career import lists
from door.ui.career.case import CareerScreen
from door.ui.career.results import results
from door.ui.career.shelves import SHELVES, TROPHIES
from door.ui.display.audience import Audience
from door.ui.display.pager import Pager, as_plain_lines
from tests.harness.caller import BETTING, DECIDING
from tests.ui.career.staging import seasoned, session_for, whole


@pytest.fixture(autouse=True)
def nothing_is_cut(monkeypatch):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)


def nearly_met(casino, day):
    goals = goals_for(1, day, casino.database.settings)
    return [TaskProgress(goal.task, goal.target - 1, goal.target) for goal in goals]


def text_of(frame):
    return "".join(cells.parts(packed)[0] for packed in frame.cells)


@pytest.mark.parametrize("is_lean", [False, True])
def test_every_badge_goal_and_rank_fits(casino, is_lean):
    career, session = casino.do(career_of, seasoned(casino, 3999)), session_for(casino, is_lean)
    all_won = {badge: TaskProgress(badge.task, badge.target, badge.target) for badge in BADGES}
    for at, badge in enumerate(BADGES):
        goals = nearly_met(casino, at)
        badges = all_won | {badge: TaskProgress(badge.task, badge.target - 1, badge.target)}
        shown = career._replace(badges=badges, goals=goals, rank=at % (len(RANKS) - 1), untold=[], untold_pay=())
        frame = whole(CareerScreen(session, shown))
        assert all(words in text_of(frame) for words in (badge.task, goals[0].task, shown.title.upper(), "3999/4000"))
        assert len(Painter(Encoding("utf8")).paint(frame)) <= 1500 or not is_lean
    top = career._replace(badges=all_won, rank=len(RANKS) - 1, promotion=[], untold=["Legend", "Flawless", "Cobbler"])
    shown = " ".join(text_of(whole(CareerScreen(session, top))).split())
    assert all(news in shown for news in ("promoted to Legend! New badge: Flawless. New", "for 150 chips."))
    assert "Flawless" in text_of(Pager(session, lists.badges(career)).draw())
    roll = [TitledPlayer(1, Name("W" * 30, "OWL #2", True), "Apprentice", 30, 999_999)] * lists.TITLES_SHOWN
    assert "999,999" in text_of(Pager(session, lists.titles(roll, 1)).draw())
    assert "Legend" in text_of(Pager(session, lists.ranks(career, True)).draw())


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_caller_can_reach_every_list_and_come_back(board, kind):
    caller = board.door(kind=kind).enter_lobby()
    caller.press("c", "(?i)newcomer")
    for key, words in (("b", "Steady Hand"), ("r", "Contender"), ("t", "Nobody has a title")):
        caller.press(key, words)
        caller.press("q", "(?i)today's goals")
    caller.press("q", r"\[P\]lay")


def test_plain_pages_stop_between_badges_both_ways_and_leave_none_out(board):
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("c", "(?i)newcomer")

    def page(key):
        return caller.press(key, r"BADGES (.*) \[Space\].*>")[1]

    pages = [page("b")]
    while "[Space] More" in caller.text():
        pages.append(page(" "))
    assert len(pages) > 2 and all(words.endswith(".") for words in pages)
    assert all(f"{badge.name}." in " ".join(pages) for badge in BADGES)
    assert page("b").startswith(tuple(badge.name for badge in BADGES))


def test_plain_text_says_all_that_the_picture_does(casino):
    career = casino.do(career_of, seasoned(casino, 22))
    told = " ".join(Audience().sentences(CareerScreen(session_for(casino), career).tell()))
    for words in (
        "rank is Apprentice",
        "next rank is Contender. Skill: 22 of 90.",
        "streak of calls is 22 days",
        f"of {len(BADGES)} badges",
    ):
        assert words in told
    assert all(item.task in told for item in (*career.goals, *career.nearest(3)))


def test_plain_text_leaves_three_of_24_rows_for_the_prompt(casino):
    career = casino.do(career_of, seasoned(casino, 22))
    for day in range(60):
        goals = nearly_met(casino, day)
        told = CareerScreen(session_for(casino), career._replace(goals=goals, untold=[], untold_pay=())).tell()
        assert sum(len(as_plain_lines(sentence)) for sentence in Audience().sentences(told)) <= 21, told


def test_skill_leaves_out_what_the_coach_advised_and_survives_a_hang_up(board):
    board.rig["cards"] = "K 9 K 9 " * 3
    caller = board.door().sit()
    caller.press("\r", DECIDING)
    caller.press("c", "COACH")
    caller.press("s", BETTING)
    caller.press("\r", DECIDING)
    caller.press("s", BETTING)
    caller.press("q", r"matched the chart: 2 of 2 \(1 with the coach\)")
    assert board.sql("SELECT skill FROM careers") == [(1,)]
    caller.press("p", BETTING)
    caller.press("\r", DECIDING)
    caller.press("s", BETTING)
    caller.hang_up()
    assert board.sql("SELECT skill FROM careers") == [(2,)]


def test_a_caller_can_turn_to_every_shelf_and_back(board):
    caller = board.door().enter_lobby()
    caller.press("c", "(?s)Shelf 2 of 4.*» Back Again «")
    for key, number in (("s", 3), ("\x1b[B", 4), ("s", 1), ("s", 2), ("\x1b[A", 1)):
        groups = SHELVES[number - 1]
        caller.press(key, f"(?s)Shelf {number} of 4.*{'.+'.join(groups)}.*» {GROUPS[groups[0]][0].name} «")
    caller.press("\x1b[D", f"(?s)Shelf 4 of 4.*» {BADGES[-1].name} «")
    caller.press(" ", f"(?s)Shelf 1 of 4.*» {BADGES[0].name} «")


def test_each_group_has_a_trophy_of_its_own_and_room_for_its_medals(casino):
    sheet = session_for(casino).gallery["badges"]
    assert len({sheet.sprite(TROPHIES[group]).cells.tobytes() for group in GROUPS}) == len(GROUPS)
    assert max(map(len, GROUPS.values())) <= 5


def test_a_badge_hangs_one_medal_and_lights_only_its_own_trophy(casino):
    session, career = session_for(casino), casino.do(career_of, casino.player("Ann"))
    sheet, badge = session.gallery["badges"], GROUPS["Chart moves"][0]
    won = career._replace(badges=career.badges | {badge: TaskProgress(badge.task, 10, 10)}, untold=[badge.name])
    frame = CareerScreen(session, won).draw()

    def times_shown(name):
        sprite = sheet.sprite(name)
        places = (cells.Place(col, row, sprite.width, sprite.height) for col in range(79) for row in range(24))
        return sum(frame.crop(place).cells == sprite.cells for place in places)

    assert [times_shown(name) for name in ("medal", "apple", "book", "bulb", "target")] == [1, 1, 0, 1, 1]


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_the_career_shows_knockouts_floors_and_duels(board, kind):
    caller = board.door(kind=kind).enter_lobby()
    totals = {Deed.KNOCKOUT: 1087, Deed.KNOCKOUT_FINAL: 39, Deed.KNOCKOUT_WIN: 19, Deed.DUEL: 11, Deed.DUEL_WON: 6}
    totals |= {Deed.MATCH: 27, Deed.FLOOR_WON: 14, Deed.BEST_FLOOR: 9, Deed.OWNER_BEATEN: 2}
    for deed, total in totals.items():
        board.sql(f"INSERT INTO tallies (player_id, deed, total) VALUES (1, '{deed}', {total})")
    caller.press("c", "Each pays 50 chips")
    drawn = "Played +1,087.*finals +39.*wins +19.*played +27.*won +14.*floor +9.*beaten +2.*Played +11.*Won +6"
    said = (
        "Knockouts: 1,087 played, 39 ranked finals, 19 ranked wins. Upstairs: 14 floors won, of 27 tried."
        " Your best is floor 9. You have beaten the owner 2 times. Duels: 6 won, of 11 played."
    )
    caller.press("g", said if kind == "dumb" else f"(?s){drawn}")


def test_a_game_that_is_switched_off_is_listed_only_for_those_who_have_played_it(casino):
    casino.change(upstairs=False, duels=False)
    totals = dict.fromkeys(Deed, 0) | {Deed.DUEL: 1}
    text = text_of(Pager(session_for(casino), results(totals, casino.database.settings)).draw())
    assert "KNOCKOUTS" in text and "DUELS" in text and "UPSTAIRS" not in text


@pytest.mark.parametrize("is_lean", [False, True])
def test_the_largest_pay_and_results_fit(casino, is_lean):
    casino.change(starting_chips=10_000_000)
    career, session = casino.do(career_of, seasoned(casino, 9_999)), session_for(casino, is_lean)
    assert "First three pay 500,000" in text_of(CareerScreen(session, career).draw())
    assert "Each pays 500,000 chips" in text_of(CareerScreen(session, career._replace(goals=career.goals[:3])).draw())
    page = Pager(session, results(career.totals, casino.database.settings)).draw()
    assert text_of(page).count("9,999") == 9
    assert len(Painter(Encoding("utf8")).paint(page)) <= 1300 or not is_lean
