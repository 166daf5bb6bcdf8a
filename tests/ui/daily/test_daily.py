"""The daily shoe's marks and its finish, as a caller sees them."""

import re

import pytest

from door.games.daily_chart import ChartsPlay
from door.ui.daily.finish import chart_words
from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY


def words(sentence):
    return r"[\s\W]+".join(map(re.escape, sentence.split()))


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_the_marks_are_shown_from_the_first_deal_to_the_ranking(board, display):
    def see(keys, pattern):
        caller.press(keys, "(?s)" + pattern)
        assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500

    board.configure(regulars=True)
    crowd.fill(board, display=display)
    board.sql("DELETE FROM daily_entries WHERE player_id = 1")
    board.sql("INSERT INTO daily_marks VALUES ('vera', 12345670), ('ivy', 1010), ('skip', 510), ('mae', 0)")
    board.rig["cards"] = "K K 8 K"
    caller = board.door(crowd.NAMES[0], kind="dumb" if display == "plain" else "xterm").enter_lobby()
    see("d", words("Each regular beaten adds 1"))
    see("r", r"marks to beat.*Gus.*640.*Ivy\s+Ledger\s+\(house\),\s+1,010")
    caller.press("\r", BETTING)
    caller.press("500\r", DECIDING)
    see("s", r"To beat 510 Skip Sparks \(house\)|" + words("beat: Skip Sparks (house), 510"))
    caller.press("\r", DECIDING)
    if display != "plain":
        caller.press("s", "last deal")
        caller.press("m", "Sound off")
        caller.press(".", "Last round")
        caller.press("?", "Help: Daily shoe")
        caller.press("q", "last deal")
    see("s" if display == "plain" else "\r", r"0 regulars beaten.*top score so far: \d+ points")
    see("\r", r"tied.*\(house\): \S+.*" + words("left 0: the same as yours"))
    see("\r", "is crowned")
    while "Each that you beat" not in caller.text():
        see(" ", r"Page \d")
    caller.see(r"(?s)Old Gus \(house\),? +640| Gus .* 640 ")
    caller.press("q", LOBBY)
    caller.press("d", r"top score so far: \d+ points")
    caller.press("q", LOBBY)


@pytest.mark.parametrize("key, page", [("r", "marks to beat"), ("v", "(?i)fair|hash")])
def test_the_introduction_outlasts_a_look_at_another_page(board, key, page):
    caller = board.door().enter_lobby()
    caller.press("d", "Everyone gets the same")
    caller.press(key, page)
    caller.press("q", "Everyone gets the same")


def test_the_verdicts_under_neighbouring_faces_stand_apart(board):
    board.rig["cards"] = "K K 8 K"
    caller = board.door().enter_lobby()
    caller.press("d", BETTING)
    for then in (BETTING, "last deal"):
        caller.press("500\r", DECIDING)
        caller.press("s", then)
    caller.press("\r", "0 regulars beaten")
    caller.press("\r", r"ahead {4}ahead")


def test_without_regulars_there_are_no_marks_but_the_chart_is_explained(board):
    board.configure(regulars=False)
    board.rig["cards"] = "K K 6 9 4"
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("d", BETTING)
    for then in (BETTING, "by the chart: 2,000"):
        caller.press("500\r", DECIDING)
        caller.press("s", then)
    caller.press("c", words("would have left 2,000: 2,000 more than yours."))
    caller.press("\r", "the best score is crowned")
    assert not re.search(rb"\(house\)|\[R\]egulars", caller.received)


def test_the_comparison_says_where_the_chart_could_not_follow():
    def story(*figures):
        return chart_words(ChartsPlay(*figures, frozenset()), 1000)[0]

    assert re.match(r"From deal 8 on, .* left 900: 100 less than yours\. Your earlier", story(900, 8, 20, 0, None))
    assert story(40, 1, 20, 2, None).endswith("On 2 deals it was short of chips, and staked what it could.")
    assert story(0, 1, 20, 1, 12).endswith("Its chips ran out on deal 12.")
    assert "no comparison" in chart_words(None, 1000)[0]


def test_midnight_brings_new_marks_to_a_caller_who_is_still_playing(board):
    board.configure(regulars=True)
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().enter_lobby()
    board.sql("INSERT INTO daily_marks VALUES ('gus', 7)")
    caller.press("d", BETTING)
    board.sql("UPDATE days SET date = '2020-01-01', clock_date = '2020-01-01'")
    caller.press("\r", "Midnight has passed")
    caller.press("r", "marks to beat")
    assert "1,360" in caller.text() and not re.search(r" 7 ", caller.text())


def test_the_days_first_bulletin_has_the_marks_and_the_scores_command_has_none(board):
    board.configure(regulars=True)
    caller = board.door().enter_lobby()
    caller.press("q")
    caller.wait_for_end()
    assert next(board.home.rglob("DAILY.ASC")).read_text().count("(house)") == 8
    scores = board.run("scores")
    assert scores.returncode == 0 and "Quill" not in scores.stdout
