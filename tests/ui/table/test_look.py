"""What is drawn on the table, with the stock art, a sysop's, and none."""

import random
from array import array

import pytest

from door.engine import Card, Hand, Outcome, Seat
from door.term import cells
from door.term.art import STOCK_ART, read_art
from door.term.cells import GREY, Frame, Place, parts
from door.ui.widgets.bigcards import big_card
from door.ui.widgets.deck import Deck
from door.ui.widgets.hands import lay_seat
from tests.harness.caller import BETTING, LOBBY
from tests.ui.table.staging import deal, own_art, play, set_options, set_rules

TABLE, WHITE, GREY_CARDS = (read_art(STOCK_ART / f"{name}.ans") for name in ("table", "bigcards", "cards"))
NINE = Card("9", "C")


def on_screen(caller, place):
    return Frame(cells=array("I", [cell for row in caller.terminal.cells() for cell in row])).crop(place).cells


def shows_large_nine(caller, place):
    card = big_card(WHITE, NINE)
    return on_screen(caller, Place(TABLE["dealer"].col, place.row, card.width, card.height)) == card.cells


def test_the_coach_hides_neither_the_hand_nor_the_up_card(board):
    caller = deal(board, "9C 9C 7 K")
    caller.press("c", "COACH")
    assert shows_large_nine(caller, TABLE["hands"]) and shows_large_nine(caller, TABLE["dealer"])


def test_split_hands_say_which_they_are_and_what_is_bet_on_each(board):
    shown = play(deal(board, "8 6 8 K 3 K A"), "pd").text()
    assert "Hand 1: 21, bet 20" in shown and "Hand 2: soft 19, bet 10" in shown


def test_the_tray_fills_as_the_shoe_empties(board):
    caller, stock = board.door().enter_lobby(), []
    for dealt in (0, 100, 220):
        board.sql(f"UPDATE tables SET dealt = {dealt}")
        caller.press("p", BETTING)
        stock.append([sum(parts(cell)[2] == GREY for cell in on_screen(caller, TABLE[at])) for at in ("tray", "shoe")])
        caller.press("q", LOBBY)
    trays, shoes = zip(*stock, strict=True)
    assert 0 == trays[0] < trays[1] < trays[2] and shoes[0] > shoes[1] > shoes[2]


def test_a_sysops_small_cards_do_not_replace_the_large_ones(board):
    own_art(board, "cards")
    assert shows_large_nine(deal(board, "9C 9C K K"), TABLE["hands"])


@pytest.mark.parametrize("options", [{"display": "lean"}, {"charset": "ascii"}])
def test_the_fullest_lean_table_is_within_its_bytes(board, options):
    set_rules(board, "resplits: 2", starting_chips=10_000_000)
    set_options(board, **options)
    caller = deal(board, "2 2 2 2 2 2 2 A A A 3 4 5 6 2 3 K 2 A 2 A 3")
    for keys, then in (("ppphhhhhss", "Hand 3"), ("c", "COACH"), ("hhshs", "Net:")):
        play(caller, keys).see(then)
        start = len(caller.received)
        caller.press("\x0c")
        caller.settle()
        assert 500 < len(caller.received) - start <= 1500
    assert not set("▀▄█") & set(caller.text())


def test_a_new_card_leaves_the_others_alone_until_they_must_close_up():
    deck, moved, before = Deck.white(WHITE, GREY_CARDS, True), [], Frame()
    for count in range(1, 6):
        frame = Frame()
        deck.fan(frame, TABLE["dealer"], [NINE] * count)
        earlier = TABLE["dealer"]._replace(width=min(10 * (count - 1), 27))
        moved.append(frame.crop(earlier).cells != before.crop(earlier).cells)
        before = frame
    assert moved == [False, False, False, False, True]


@pytest.mark.parametrize("picture", ["table", "lean/table"])
def test_any_split_hands_keep_their_stakes_and_totals_in_view(picture, monkeypatch):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    decks = {"table": Deck.white(WHITE, GREY_CARDS, True)}
    deck, place = decks.get(picture, Deck.lean()), read_art(STOCK_ART / f"{picture}.ans")["hands"]
    chance = random.Random(1)
    for _ in range(300):
        stake, outcome = chance.choice([50, 5000, 5_000_000]), chance.choice([None, Outcome.LOSE])
        hands = [
            Hand(tuple(Card(chance.choice("A2"), "H") for _ in range(chance.randint(1, 11))), stake, outcome=outcome)
            for _ in range(chance.randint(2, 4))
        ]
        frame = Frame()
        lay_seat(frame, deck, place, Seat(stake, 0, tuple(hands)), chance.randrange(len(hands)))
        rows = ["".join(parts(cell)[0] for cell in frame.row(row)).replace(",", "") for row in range(frame.height)]
        assert " ".join(rows).replace(f"-{stake}", "").count(str(stake)) == len(hands)
        assert all(str(hand.total.points) in rows[place.row + place.height - 1] for hand in hands)
