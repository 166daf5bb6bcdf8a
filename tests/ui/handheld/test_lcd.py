"""The display at its fullest, in each picture that may hold it."""

import random
import re
from types import SimpleNamespace

import pytest

from door.engine import Card, Felt, Hand, Outcome, Phase, Rules, Seat, events, parse_cards
from door.games.handheld import HandheldStage, HandheldView
from door.games.view import Stamp, TableView
from door.players.options import Options
from door.term import cells
from door.term.art.gallery import STOCK_ART, read_art
from door.term.cells import GREY, Span, parts
from door.term.charset import Encoding
from door.term.painter import Painter
from door.ui.describe.prompt import Prompt
from door.ui.display.audience import Audience
from door.ui.handheld import words
from door.ui.handheld.controls import PLAYER, POWER
from door.ui.handheld.lcd import Lcd
from door.ui.handheld.readout import Readout
from door.ui.handheld.screen import HandheldScreen
from door.ui.handheld.upright import UprightLcd
from door.ui.table.choices import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from door.ui.widgets.bars import add_bottom_bars, top_bar

PICTURES = ["handheld", "lean/handheld", "phone/handheld"]
ELEVEN = "A A A A 2 A 5 A A A 2"


@pytest.fixture(autouse=True)
def nothing_is_cut(monkeypatch):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)


def cards(ranks):
    return tuple(Card(card.rank, "S") for card in parse_cards(ranks))


def readout_of(seats, turn=None):
    table = TableView(Stamp(1, 1), Rules(), None, "", 1, None, (), bool(turn), 0, (), False, 0, 0)
    points, bets = tuple(seat.chips for seat in seats), tuple(seat.bet for seat in seats)
    stage, players = HandheldStage.PLAYING if turn else HandheldStage.PAID, tuple(range(len(seats)))
    view = HandheldView(table, True, stage, points, bets, 0, players, (), True)
    dealer = cards("A" if turn else ELEVEN)
    return Readout(
        view, Felt(tuple(seats), dealer, bool(turn), Phase.PLAYING if turn else Phase.OVER, turn), None, True
    )


def drawn(picture, readout, flash=False):
    art = read_art(STOCK_ART / f"{picture}.ans")
    frame = art.picture.copy()
    frame.fill(art["lcd"], GREY)
    layout = UprightLcd if picture.startswith("phone/") else Lcd
    layout(frame, art["lcd"], readout, flash).draw(sound=True)
    return frame


def text_of(frame):
    return "\n".join("".join(parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height))


def four_hands(**result):
    hands = (Hand(cards(ranks), 100, split=True, **result) for ranks in (ELEVEN, "T T", "8 T", "T 4 5"))
    return Seat(100, 99_999_999, tuple(hands), insurance=50)


@pytest.mark.parametrize("picture", PICTURES)
@pytest.mark.parametrize("players", [1, 2])
def test_four_hands_each_show_every_total_and_result(picture, players):
    text = text_of(drawn(picture, readout_of([four_hands(outcome=Outcome.LOSE)] * players)))
    assert re.findall(r"(\d+) LOSE -100", text).count("17") == players and text.count("LOSE -100") == 4 * players
    assert len(re.findall("INS(URANCE)? -50  NET -450", text)) == players and text.count("99999549") == players
    assert "CARDS" not in text  # which is all that would be said of a hand too long to list


@pytest.mark.parametrize("picture", PICTURES)
def test_the_pointers_are_right_in_both_halves_of_a_flash(picture):
    readout = readout_of([four_hands()] * 2, events.Turn(1, 2))
    steady, flashing = (text_of(drawn(picture, readout, flash)) for flash in (False, True))
    assert steady == flashing and re.findall(r"» (\w+)", steady) == ["P2", "H3"]


@pytest.mark.parametrize("picture", PICTURES)
def test_no_hand_or_stake_is_too_large_to_show(picture):
    chance = random.Random(1)

    def some_seat():
        bet, count = chance.choice((10, 100, 5000, 1_000_000)), chance.randint(1, 4)
        outcome = chance.choice([*Outcome])
        ranks = (" ".join(chance.choices("A2345T", k=chance.choice((2, 3, 5, 11, 20)))) for _ in range(count))
        hands = tuple(Hand(cards(some), bet, count > 1, outcome=outcome) for some in ranks)
        return Seat(bet, 20 * bet, hands, chance.choice((0, bet // 2)))

    for _ in range(60):
        seats = [some_seat() for _ in range(chance.randint(1, 2))]
        text = text_of(drawn(picture, readout_of(seats)))
        assert all(f"NET {seat.net:+,}" in text for seat in seats)


@pytest.mark.parametrize("charset", ["cp437", "ascii"])
@pytest.mark.parametrize("turn", [None, events.Turn(1, 2)])
def test_the_lean_screen_at_its_fullest_is_within_1500_bytes(charset, turn):
    readout = readout_of([four_hands() if turn else four_hands(outcome=Outcome.LOSE)] * 2, turn)
    frame = drawn("lean/handheld", readout)
    frame.paste(top_bar("Super Deluxe 2-Player", True, 42, ""), 0, 0)
    choices = HIT, STAND, DOUBLE, SPLIT, SURRENDER, PLAYER, POWER
    add_bottom_bars(frame, [Span(" ".join((*words.nets(readout), words.tip(readout))))], Prompt(choices))
    assert len(Painter(Encoding(charset, True)).paint(frame)) <= 1500


def test_the_status_words_give_points_stakes_hands_and_the_turn():
    seats = [Seat(20, 200, (Hand(cards("K 8"), 20),), insurance=10), Seat(10, 50, (Hand(cards("9 7"), 10),))]
    readout = readout_of(seats, events.Turn(1, 0))
    screen = HandheldScreen(SimpleNamespace(options=Options(terse=True)), readout.view)
    screen.felt = readout.felt
    assert " ".join(Audience(is_terse=True).sentences(screen.status_words())) == (
        "Dealer shows ace. P1 has 170 points, and has bet 20. P1: king, 8: 18. P1's insurance loses 10. "
        "P2 has 40 points, and has bet 10. P2: 9, 7: 16. P2: 16 against ace. 6 decks. Sound is on."
    )
