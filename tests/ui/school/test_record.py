"""The review and the record: their wording in this process, and then through real doors."""

import re
from types import SimpleNamespace

import pytest

from door.engine import Rules
from door.games.review import past as past_rounds
from door.games.review.accuracy import MOST_STRETCHES, Stretch
from door.games.review.choices import INSURANCE
from door.games.review.habits import Habit
from door.games.review.luck import ResultBreakdown
from door.odds.chart import ALL_CELLS, Cell
from door.term.art import Gallery
from door.term.art.gallery import STOCK_ART, read_art
from door.term.cells import RED, Span, length, unstyled
from door.term.charset import Encoding
from door.ui.display.audience import Audience
from door.ui.display.layout import lay_out
from door.ui.display.pager import Pager
from door.ui.school.review import accuracy, habits, luck, past
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.student import Student, analysis
from tests.ui.school.test_learn import cost_of_screen

DAY = 86400
WIDTH = read_art(STOCK_ART / "page.ans")["body"].width
FULL, LEAN, PLAIN = FORMS = Audience(), Audience(is_lean=True), Audience(has_picture=False)


@pytest.fixture
def pages(home):
    """Each page of a document as its lines. Plain text is one page, with a line for each paragraph."""

    def pages_of(document, audience):
        gallery = Gallery(home).lean if audience.is_lean else Gallery(home)
        terminal = SimpleNamespace(encoding=Encoding("cp437"))
        if audience is PLAIN:
            passages = lay_out(document.blocks, WIDTH, audience)
            return [[[Span(sentence)] for passage in passages for sentence in passage.sentences]]
        pager = Pager(SimpleNamespace(audience=audience, gallery=gallery, terminal=terminal), document)
        found = [pager.lines_in_view()]
        while pager.turn():
            found.append(pager.lines_in_view())
        return found

    return pages_of


def text(sheets):
    return "\n".join(unstyled(line) for sheet in sheets for line in sheet)


def fits(sheets):
    return all(len(sheet) <= 18 and max(map(length, sheet)) <= WIDTH for sheet in sheets)


@pytest.mark.parametrize("form", FORMS)
def test_each_empty_page_says_how_to_fill_it(pages, form):
    nothing = ResultBreakdown(0, 0, 0, 0, 0, 0)
    for sheets in (
        pages(accuracy.document([]), form),
        pages(habits.document([], {}), form),
        pages(luck.document(nothing), form),
        pages(past.document([]), form),
    ):
        assert re.search(r"(?is)No .*play", text(sheets)) and (form is PLAIN or fits(sheets))
    assert "No mistakes in 3 decisions" in text(pages(habits.document([Habit(Cell("hard9", 2), 3, 0, 0)], {}), form))


@pytest.mark.parametrize("form", [FULL, LEAN])
def test_the_fullest_pages_fit(pages, form):
    history = [Stretch(DAY * 40 * at, 81920, 81920 - 3000 * at) for at in range(MOST_STRETCHES)]
    every = [Habit(cell, 23456, 12345, 12_345_678) for cell in (Cell("pairA", 1), *ALL_CELLS, INSURANCE)]
    assert fits(pages(accuracy.document(history), form)) and fits(
        pages(habits.document(every, analysis(Rules()).cells), form)
    )
    for result in (-99_000_000, 99_000_000):
        assert fits(
            pages(
                luck.document(ResultBreakdown(1_000_000, 999_000_000, result, -5_000_000, -12_000_000, 1_234_567)), form
            )
        )


def test_the_graph_and_its_words_give_the_same_figures(pages):
    history = [Stretch(DAY * 9.5, 10, 4), Stretch(DAY * 19.5, 10, 10), Stretch(DAY * 20.5, 2, 2)]
    for form in FORMS:
        assert re.search(
            r"(?s)16 of 22 decisions: 73%.*first 10 were 40%.*latest 12 were 100%",
            text(pages(accuracy.document(history), form)),
        )
    rows = re.findall(r"[┤│](.{7})(.{7})", text(pages(accuracy.document(history), FULL)))
    assert [sum("█" in row[bar] for row in rows) for bar in (0, 1)] == [4, 10]


@pytest.mark.parametrize("form", FORMS)
def test_small_figures_are_not_misleading(pages, form):
    assert "9 decisions, with the coach" in text(pages(accuracy.document([], coached=9), form))
    told = text(pages(accuracy.document([Stretch(DAY, 1, 0)], coached=2), form))
    assert "one decision so far was not the best" in told and "leaves out 2 moves" in told
    assert not re.search(r"[▄█#]|\|\.", told)
    assert re.search(
        "edge +(under 1|came to less)", text(pages(luck.document(ResultBreakdown(8, 80, -90, 0, -20, 30)), form))
    )


def test_only_a_square_with_a_mistake_has_a_letter(pages):
    found = [Habit(Cell("hard10", 7), 1, 1, 9), Habit(Cell("hard12", 4), 1, 0, 0)]
    (sheet,) = pages(habits.document(found, analysis(Rules()).cells), FULL)
    assert re.findall("[HSDPR√]", text([sheet[3:13]])) == ["D", "√"]


def test_the_costliest_square_is_the_hottest_and_is_named_first(pages):
    found = [Habit(Cell("soft18", 9), 5, 3, 40), Habit(INSURANCE, 2, 1, 9), Habit(Cell("hard19", 6), 9, 1, 0.5)]
    (sheet,) = pages(habits.document(found, analysis(Rules()).cells), FULL)
    assert [unstyled(line)[25:27] for line in sheet[2:13] for span in line if span.bg == RED] == ["18"]
    for form in FORMS:
        named = (
            r"Soft 18 against a 9: wrong 3 times in 5, .*40 chips.*\n.*Taking insurance.*\n.*Hard 19.*less than a chip"
        )
        assert re.search(named, text(pages(habits.document(found, analysis(Rules()).cells), form)))


@pytest.mark.parametrize(
    ("rounds", "result", "words"),
    [
        (9, 500, "nearly all luck"),
        (50, 50, "ordinary"),
        (50, -225, "bad comes about 1 time in 40"),
        (50, 900, "good comes less than"),
    ],
)
def test_luck_is_told_with_how_usual_it_is(pages, rounds, result, words):
    told = text(pages(luck.document(ResultBreakdown(rounds, 1000, result, -5, -20, 100)), PLAIN))
    assert words in told and "edge cost you 5 chips" in told and "mistakes cost you 20 chips" in told
    assert f"you {abs(result + 25)} chips" in told


def test_past_hands_show_every_stake(pages, casino, stack):
    stack("8S AD 8H 6C 3D KS AC KH 5D")
    ann = Student(casino)
    ann.play(100, "I P D S")
    with casino.database.writing() as tx:
        rounds = past_rounds.latest(tx, ann.player, 5)
    assert re.search(
        r"200  8 3 K = 21 doubled +A 6 = 17 +WIN \+200\n.*8 A = 19 +WIN \+100\n.*Insurance +LOSE -50",
        text(pages(past.document(rounds), LEAN)),
    )
    assert fits(pages(past.document(rounds * 32), FULL))
    lean = pages(past.document(rounds * 32), LEAN)
    assert max(map(len, lean)) == 12 and all("Your cards" in unstyled(page[0]) for page in lean)
    assert re.search(
        "8, 3, king, making 21, doubled to 200; and 8, ace.*In all, you won 250",
        text(pages(past.document(rounds), PLAIN)),
    )


def test_the_lobby_offers_the_review_and_a_later_call_still_has_it(board):
    board.rig["cards"] = "KH 6S 4C 9D 9C  9S AD 9H 7C"
    caller = board.on_pty("door", board.drop_file(), "--lean").sit()
    for keys, then in (("100\r", DECIDING), ("h", BETTING), ("\r", r"Insurance\?"), ("y", DECIDING), ("s", BETTING)):
        caller.press(keys, then)
    caller.press("q", r"(?s)matched the chart: 1 of 3.*\[R\]eview 2 mistakes")
    caller.press("r", r"(?s)MISTAKE 1 OF 2.*HIT.*STAND.*cost +about 15 chips.*Dot busts 42%")
    assert "Dealer 6" in caller.text() and "Shoe" not in caller.text()
    assert cost_of_screen(caller) <= 1500
    caller.press("\r", "TAKE INSURANCE")
    caller.press("b", "MISTAKE 1")
    caller.press("q", LOBBY)
    assert "[R]eview" not in caller.text()
    caller.press("lr", "best play in 1 of 3")
    caller.press("h", "Hard 14 against a 6")
    assert cost_of_screen(caller) <= 1500
    caller.press("d", DECIDING)
    caller.press("s", "The chart agrees")
    caller.hang_up()

    caller = board.door(kind="dumb").enter_lobby()
    caller.press("sy", "Rounds in all")
    caller.press("rl", r"(?s)In 2 rounds you bet 200 chips, plus any doubles.*lost\s+150.*mistakes cost you 18 chips")
    caller.press("r", r"(?s)Mistake 1 of 2.*king of hearts, 4 of clubs.*better\s+to\s+stand")
    caller.press("q", "Back at: Luck and play. Press L")
    assert board.report("check")["ok"]
