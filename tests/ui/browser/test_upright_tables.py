"""The tables for one, on a phone. `open_house` fails a test if any text is cut short."""

import random

import pytest

from door.call import SERVER_REALM, Caller
from door.engine import Action, Felt, Hand, Move, Outcome, Phase, Seat, events, parse_cards
from door.games.duels.ghost import Ghost, GhostDeal
from door.home.folder import STOCK
from door.term.cells import BLUE, CYAN, GREEN, RED, parts
from door.ui.describe.phone import TABLE_HEIGHT, WIDTH
from door.ui.school.lesson.script import Decision, exercises
from tests.ui.school.test_lesson import EVERY_KIND, said

LONG_NAME = "Annabelle Featherstonehaugh Jr"
FOUR_HANDS = ("8H 3S TD", "8S KD", "8D 2S 2H 3C 4D", "8C AS")
PLAYS = ("Hit", "Stand", "Double", "Split", "Yes", "No")


@pytest.fixture
def ann(open_house):
    visitor = open_house().visitor(Caller(LONG_NAME, SERVER_REALM), is_phone=True)
    while type(visitor.screen).__name__ != "LobbyScreen":
        visitor.press("Enter")
    return visitor


def press(visitor, keys):
    for key in keys:
        visitor.press(key)
    return visitor


def hand(cards, stake=500, **more):
    return Hand(tuple(parse_cards(cards)), stake, **more)


def lay(screen, dealer, *hands, turn=0):
    seat = Seat(hands[0].stake, 0, hands)
    screen.felt = Felt((seat,), tuple(parse_cards(dealer)), True, Phase.PLAYING, events.Turn(0, turn))


def rows(screen):
    frame = screen.for_phone().picture
    return ["".join(parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height)]


def text(screen):
    return "\n".join(rows(screen))


def ground_of(screen, words):
    row, line = next((row, line) for row, line in enumerate(rows(screen)) if words in line)
    return parts(screen.for_phone().picture.row(row)[line.index(words)])[2]


def elements(visitor):
    return str(visitor.latest["parts"]["parts"])


def to_a_duel(visitor):
    press(visitor, "v")
    if not any(label.startswith("Gus") for label in visitor.labels):
        visitor.tap("Challenge")
    visitor.tap("Gus")
    while "Deal" not in visitor.labels:
        visitor.press("Enter")
    return visitor


def play_a_step(visitor):
    moves = [label for label in visitor.labels if label in PLAYS]
    return visitor.tap(random.choice(moves)) if moves else visitor.press("Enter")


@pytest.mark.parametrize("keys", ["p", "d", "lt"])
def test_every_frame_of_a_sitting_is_a_whole_table_that_gives_the_totals(ann, keys):
    press(ann, keys)
    for _ in range(30):
        play_a_step(ann)
        view, felt = ann.screen.for_phone(), ann.screen.felt
        assert view.is_table and (view.picture.width, view.picture.height) == (WIDTH, TABLE_HEIGHT)
        assert len(ann.latest["bars"]["heading"]) <= WIDTH
        assert "Dealer" in ann.text
        assert all(str(one.total.points) in ann.text for one in felt.seats[0].hands)


def test_four_hands_each_have_their_total_and_stake_and_one_has_the_turn(ann):
    screen = press(ann, "p").screen
    lay(screen, "6S", *map(hand, FOUR_HANDS), turn=2)
    labels = ["21, bet 500", "18, bet 500", "Hand 3: 19, bet 500", "soft 19, bet 500"]
    assert [ground_of(screen, label) == BLUE for label in labels] == [False, False, True, False]


def test_eleven_cards_all_show_their_ranks(ann):
    screen = press(ann, "p").screen
    lay(screen, "6S", hand("2H 2S 2D 2C 3H 3S 3D AH AS AD AC"))
    ranks = next(row for row in rows(screen) if "2♥" in row)
    assert "".join(filter(str.isalnum, ranks)) == "2222333AAAA"


def test_the_largest_stakes_and_results_are_given_whole(ann):
    screen = press(ann, "p").screen
    lay(screen, "6S", hand("8H 3S", 2_000_000))
    assert "2,000,000" in text(screen)
    won = [hand(cards, 1_000_000, outcome=Outcome.WIN, returned=2_000_000) for cards in FOUR_HANDS]
    lay(screen, "6S TD 9C", *won)
    screen.felt = screen.felt._replace(phase=Phase.OVER, turn=None, hole_down=False)
    assert text(screen).count("WIN +1,000,000") == 4 and "Net: +4,000,000" in text(screen)


def test_all_that_dot_can_say_fits_her_bubble_and_leaves_her_total(ann):
    screen = press(ann, "p").screen
    lay(screen, "6S", hand("8H 3S"))
    for line in (STOCK / "config/voices/dot.txt").read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith(("#", "[")):
            screen.patter = line.strip()
            assert "Dealer 6" in text(screen) and line.split()[-1] in text(screen)


def test_every_line_of_the_lesson_fits_above_the_cards(ann):
    screen = press(ann, "lf").screen
    lay(screen, "6S", hand("8H 3S"))
    for rules in EVERY_KIND:
        talk = [one for exercise in exercises(rules) for one in (*exercise.opening, *exercise.talk)]
        by_button = [ann.session.word(one.ask if isinstance(one, Decision) else one) for one in talk]
        for screen.patter in (*said(rules), *by_button):
            assert "Dealer 6" in text(screen) and screen.patter.split()[-1] in text(screen)


def test_the_felt_and_the_backs_are_the_callers_own(ann):
    screen = press(ann, "p").screen
    lay(screen, "6S", hand("8H 3S"))
    stock = screen.for_phone().picture
    ann.session.options = ann.session.options._replace(felt="teal", back="red")
    own = screen.for_phone().picture
    changes = {(parts(old)[2], parts(new)[2]) for old, new in zip(stock.cells, own.cells, strict=True)}
    assert {(GREEN, CYAN), (BLUE, RED)} <= changes


def test_the_coachs_advice_is_real_text_under_the_hand_until_it_is_put_away(ann):
    press(ann, "p")
    while "Hit" not in ann.labels:
        play_a_step(ann)
    ann.tap("Coach")
    assert not ann.latest["bars"]["isTable"] and "Dealer" in ann.text and "You" in ann.text
    assert "COACH: " in elements(ann) and "'grid'" in elements(ann) and "  " not in elements(ann)
    assert ann.tap("Coach").latest["bars"]["isTable"]


def test_the_practice_tables_count_is_in_view_with_the_coach_and_hidden_when_asked(ann):
    press(ann, "lt")
    assert "Running count" in ann.text and "Running count" in ann.tap("Coach").text
    while "Hit" not in ann.labels:
        play_a_step(ann)
    assert "Running" in ann.tap("Coach").text
    assert "Running" not in ann.tap("Count").text and "hidden" in ann.text


def test_a_drill_asks_at_the_table_and_explains_under_the_hand(ann):
    press(ann, "lc").press("Enter")
    assert "Your move?" in ann.text and ann.latest["bars"]["isTable"]
    ann.tap("Stand")
    assert "You chose" in elements(ann) and "WHY " in elements(ann) and "Dealer" in ann.text


def test_a_duel_keeps_the_ghosts_hands_its_stack_and_the_lead_in_view(ann):
    screen = to_a_duel(ann).screen
    ghost = GhostDeal(Seat(100, 0, tuple(map(hand, FOUR_HANDS))), (Move(Action.SPLIT),) * 3, False)
    screen.ghost, screen.lead = Ghost(12_345, 3, ghost), -1_250
    lay(screen, "6S", *map(hand, FOUR_HANDS))
    for words in ("Old Gus", "12,345", "You trail", "by 1,250", "Bet 100", "8♠ K♦ 18", "Hand 2: 18, bet 500"):
        assert words in text(screen)
    for screen.is_blind in (False, True):
        for is_challenger in (False, True):
            screen.duel, screen.ghost = screen.duel._replace(is_challenger=is_challenger), None
            assert screen.legend().split()[-1] in text(screen)


def test_a_finished_duels_deals_are_tiles_side_by_side(ann):
    to_a_duel(ann)
    while "Hands" not in ann.labels:
        play_a_step(ann)
    tiles = ann.tap("Hands").latest["parts"]["parts"][0]
    titles = [tile["title"][0][0] for tile in tiles["tiles"]]
    assert tiles["columns"] == 2 and titles[:4] == ["You", "Old Gus (house)", "Deal 1", "Deal 1"]


def test_a_lean_window_that_is_narrowed_gets_dot_and_the_white_cards(ann):
    def resize(is_phone):
        ann.is_phone = is_phone
        ann.session._follow_resize()

    ann.session.use_options(ann.session.options._replace(display="lean"))
    resize(is_phone=False)
    press(ann, "p")
    resize(is_phone=True)
    assert play_a_step(ann).latest["bars"]["isTable"] and "Dealer" in ann.text
