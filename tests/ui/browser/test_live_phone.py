"""The shared tables, the knockout and a match, as a phone shows them."""

import asyncio
import re
import time
from contextlib import closing
from datetime import datetime

import pytest

from door.call import SERVER_REALM, Caller
from door.engine import Card, Hand, Outcome, Seat
from door.games.knockout import fields
from door.games.knockout.twists import SPECIALS
from door.games.shared import talk, watch
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.hosts import GAMES
from door.players.names import Name
from door.term import cells
from door.term.art import Gallery
from door.term.cells import CYAN, Place, parts
from door.ui.describe.phone import TABLE_HEIGHT, WIDTH
from door.ui.shared import sitting
from door.ui.table.live.phoneseats import PhoneSeats
from door.ui.table.live.screen import LiveScreen
from door.ui.table.live.seating import Occupant, SeatState
from door.ui.table.live.smallcards import small_cards
from door.ui.widgets.bigcards import card_row
from door.ui.widgets.deck import Deck
from tests.harness.casino import Casino
from tests.harness.climbing import put_on_floor
from tests.ui.upstairs.test_upstairs import go_upstairs

LONG_NAME = "Wolfeschlegelsteinhausen Berge"
ELEVEN_CARDS = "AAAA2222333"


@pytest.fixture
def views(monkeypatch):
    """Every view of a live table that a phone is given, with the screen's state at that moment."""
    seen, for_phone = [], LiveScreen.for_phone

    def noting(screen):
        seen.append((view := for_phone(screen), screen.felt, getattr(screen, "shown", None)))
        return view

    monkeypatch.setattr(LiveScreen, "for_phone", noting)
    monkeypatch.setattr(watch, "_POLL_SECONDS", 0.002)
    monkeypatch.setattr(sitting, "REST_SECONDS", 600)
    return seen


def text_of(frame):
    return "\n".join("".join(parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height))


def said(visitor, kind, field):
    lines = visitor.latest[kind][field]
    if kind == "bars":
        lines = [lines]
    return "\n".join("".join(span[0] for span in line) for line in lines)


def status(visitor):
    return said(visitor, "bars", "status")


def arrive(house, name, room):
    return house.visitor(Caller(name, SERVER_REALM), is_phone=True).press(" ").press(room)


def sit(house, name, table="1"):
    return arrive(house, name, "t").press(table)


def until(visitor, is_so):
    """Lets the house run, so that a visitor can follow what another has done."""
    deadline = time.monotonic() + 10
    while not is_so():
        assert time.monotonic() < deadline, visitor.text + status(visitor)
        visitor.call.get_loop().run_until_complete(asyncio.sleep(0.005))


def cards(ranks):
    return tuple(Card(rank, "SHCD"[at % 4]) for at, rank in enumerate(ranks))


def occupant(*hands, name=Name(LONG_NAME, "net"), stake=500, outcome=None, insurance=0, **fields):  # noqa: B008
    dealt = tuple(Hand(cards(ranks), stake, len(hands) > 1, outcome=outcome) for ranks in hands)
    seat = Seat(stake, 0, dealt, insurance) if hands else None
    return Occupant(name, "owl", 12_345_678, dealt=seat, **fields)


def drawn(one, place, clock=""):
    gallery = Gallery(None)
    deck = Deck.white(gallery["bigcards"], gallery["cards"], True)
    seats = PhoneSeats(deck, gallery["bigcards"], gallery["portraits"], gallery["chairs"].sprite("front"), clock)
    art = gallery["phone/shared"]
    frame = art.picture.copy()
    if place == "hands":
        seats.draw_large(frame, art[place], one)
    else:
        seats.draw_side(frame, art[place], one, on_right=art[place].col > 0)
    seat = frame.crop(art[place])
    frame.paste(art.picture.crop(art[place]), art[place].col, art[place].row)
    assert frame.cells == art.picture.cells, "it drew outside its place"
    return text_of(seat)


@pytest.mark.parametrize("place", ["seat1", "seat3", "hands"])
@pytest.mark.parametrize("outcome", [None, Outcome.LOSE])
@pytest.mark.parametrize("hands", [["KQ"], [ELEVEN_CARDS], ["8K", "82225"], ["8K", "89", "83T", "822223"]])
def test_the_most_crowded_seat_still_has_its_name_totals_stake_and_stack(monkeypatch, place, outcome, hands):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    one = occupant(*hands, outcome=outcome, state=SeatState.ON_TURN, active_hand=0)
    text = drawn(one, place, clock=" 20s ")
    assert all(words in text for words in ("» Wolfesch", "(net)", "20s")) and "12345678" in text.replace(",", "")
    assert all(str(hand.total.points) in text for hand in one.hands)
    assert re.search(rf"[Bb]et 500|{500 * len(hands):,}", text)


@pytest.mark.parametrize("place", ["seat1", "seat3", "hands"])
@pytest.mark.parametrize("bet", [10, 9_999, 10_005, 12_000_005])
def test_a_bet_of_any_size_stays_at_its_seat(place, bet):
    assert str(bet) in drawn(occupant(bet=bet), place).replace(",", "")


@pytest.mark.parametrize(
    ("ranks", "room", "row"),
    [
        ("KT", 12, "▐K ▐10"),
        ("2345T", 12, "▐2▐3▐4▐5▐10"),
        (ELEVEN_CARDS, 12, ELEVEN_CARDS),
        (ELEVEN_CARDS, 7, "▒222333"),
    ],
)
def test_small_cards_close_up_before_any_is_left_out(ranks, room, row):
    assert text_of(small_cards(cards(ranks), room).crop(Place(0, 0, room))).rstrip() == row.rstrip()


@pytest.mark.parametrize("table", "123")
def test_a_shared_table_is_one_picture_with_each_figure_once(open_house, views, stack, table):
    stack("K K K K K K 9 9 9 9 9 9 " * 2)
    visitor = sit(open_house(), LONG_NAME, table).tap("Deal")
    view, felt, _ = views[-1]
    assert view.is_table and (view.picture.width, view.picture.height) == (WIDTH, TABLE_HEIGHT)
    assert "» You" in visitor.text and visitor.text.count(" chips") == len(felt.seats)
    assert "Chips" not in status(visitor) and "Blackjack pays" in visitor.text


def test_the_dealers_second_card_is_face_down_and_not_in_her_total(open_house, views, stack):
    stack("KS 6S QS 9S K")
    visitor = sit(open_house(regulars=False), "Ann").tap("Deal")
    gallery = Gallery(None)
    place, shown = gallery["phone/shared"]["dealer"], card_row(gallery["bigcards"], (Card("6", "S"), None), WIDTH)
    assert views[-1][0].picture.crop(place._replace(width=shown.width)).cells == shown.cells
    assert "Dealer 6" in visitor.text


def test_the_turn_and_its_clock_are_on_a_plate_and_in_words_while_typing(open_house, views, stack):
    stack("K 9 6 K 9 K K")
    house = open_house(regulars=False)
    ann, bob = sit(house, "Ann"), sit(house, "Bob")
    ann.tap("Deal")
    until(bob, lambda: "Bets close in" in bob.text)
    bob.tap("Deal")
    until(bob, lambda: re.search(r"» Ann \(net\) +\d+s", bob.text))
    bob.tap("Talk")
    assert re.search(r"Ann \(net\)'s turn ends in \d+ seconds", status(bob)) and not re.search(r"\d+s", bob.text)
    until(ann, lambda: "Stand" in ann.labels)
    ann.tap("Stand")
    until(bob, lambda: "Your turn ends in" in status(bob))
    assert bob.prompt["field"]


def test_a_turn_with_no_clock_is_told_while_typing(open_house, views, stack):
    stack("K 6 K K")
    assert "It is your turn" in status(sit(open_house(regulars=False), "Ann").tap("Deal", "Talk"))


def test_talk_has_a_history_without_the_muted_and_its_latest_line_is_always_shown(open_house, views, monkeypatch):
    monkeypatch.setattr(talk, "_BURST", 99)
    house = open_house(regulars=False)
    ann, bob = sit(house, "Ann"), sit(house, "Bob")
    for number in range(9):
        bob.tap("Talk").fill(f"Line {number} " + "la " * 17)
    until(ann, lambda: "Bob (net): Line 8" in status(ann))
    assert "Line 7" not in status(ann)
    assert re.findall(r"Line (\d)", said(ann, "talk", "lines")) == list("012345678")
    ann.tap("Mute", "Mute Bob")
    until(ann, lambda: "Line" not in said(ann, "talk", "lines") + status(ann))


def test_the_coach_keeps_the_rooms_felt_and_says_whose_turn_it_is(open_house, views, stack):
    stack("8 8 3 K")
    visitor = sit(open_house(regulars=False), "Ann", "3").tap("Deal", "Coach")
    view = views[-1][0]
    assert view.parts and "It is your turn" in status(visitor)
    assert {ground for glyph, _, ground in map(parts, view.picture.cells) if glyph == "▒"} >= {CYAN}


def test_a_watcher_sees_all_five_seats(open_house, views):
    house, names = open_house(regulars=False), ["Ann", "Bob", "Cyd", "Dee", "Eve"]
    for name in names:
        sit(house, name)
    watcher = sit(house, "Fay")
    assert [watcher.text.count(name) for name in [*names, "Fay"]] == [1, 1, 1, 1, 1, 0]
    assert watcher.text.count("1,000 chips") == 5


def play_to_the_end(visitor):
    while label := next((label for label in ("Deal", "Stand", "No") if label in visitor.labels), None):
        visitor.tap(label)


def test_a_knockout_shows_the_cut_the_gap_and_every_stack_once(open_house, views, stack):
    stack("K K K K K K 9 9 9 9 9 K")
    visitor = arrive(open_house(), LONG_NAME, "k").press("Enter").tap("Deal")
    assert "hand 1 of 15" in visitor.latest["bars"]["heading"]
    assert all(words in visitor.text for words in ("cut in 6 hands", "All the stacks are level", "Bets 1st"))
    assert visitor.text.count("Stack 1,000") == 5 and "1,000" not in status(visitor)
    assert visitor.text.count("1 secret") == 5 and len(re.findall(r"19, bet \d", visitor.text)) == 4


@pytest.mark.parametrize("special", SPECIALS, ids=lambda special: special.name)
def test_every_special_fits_and_keeps_its_secrets(open_house, views, monkeypatch, special):
    monkeypatch.setattr(fields, "next_special", lambda tx, player: special)
    visitor = arrive(open_house(), LONG_NAME, "k").press("Enter")
    assert special.name in visitor.latest["bars"]["heading"]
    play_to_the_end(visitor)
    for view, _, shown in views:
        hidden = sum(bet.chips is None for bet in shown.bets.values())
        text = text_of(view.picture)
        if "THE SECRET IS OUT" not in text:
            assert len(re.findall(r"(?<![\d?] )\?\?\?", text)) == hidden, text


@pytest.mark.parametrize("floor", FLOORS, ids=lambda floor: floor.key)
def test_a_match_shows_its_twist_and_purse(open_house, views, home, floor):
    with closing(Casino(home.path, datetime.now().isoformat())) as casino:
        player = casino.player("Ann")
        casino.do(put_on_floor, player, floor.number)
    visitor = open_house().visitor(Caller("Ann"), is_phone=True)
    go_upstairs(visitor).tap("Go up", "The terms", "Buy in")
    twist = GAMES[floor.key].twist
    assert twist.name.upper() in visitor.text and twist.about in " ".join(visitor.text.split())
    assert f"Purse {floor.purse:,}" in visitor.text and len(visitor.latest["bars"]["heading"]) <= WIDTH
    assert "hands left" not in visitor.text
    play_to_the_end(visitor)
    assert "Go on" in visitor.labels and not re.search("1st|2nd", visitor.text)


def test_muting_can_be_cancelled_and_says_when_it_is_the_callers_turn(open_house, stack):
    stack("8 8 3 K 5 5 5 5")
    house = open_house(regulars=False)
    ann, bob = sit(house, "Ann"), sit(house, "Bob")
    ann.tap("Deal", "Mute")
    assert ann.prompt["backLabel"] == "Back" and "Whose talk" in ann.prompt["lead"]
    bob.tap("Deal")
    until(ann, lambda: "It is your turn" in ann.prompt["lead"])
    assert "Hit" in ann.tap("Cancel").labels
    ann.tap("Talk")
    assert "sends it" in status(ann) and "empty line" not in status(ann)


def test_talks_history_keeps_a_regulars_greeting_after_the_round(open_house, stack):
    stack("K " * 20)
    ann = sit(open_house(), "Ann")
    greeting = ann.screen.house_lines[0][-1].text
    ann.tap("Deal", "Stand", "Talk")
    assert greeting in said(ann, "talk", "lines")
