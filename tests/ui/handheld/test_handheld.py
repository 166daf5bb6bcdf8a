"""The handheld's display, lights and timers. What its buttons do is tested with the casino."""

import json
import re
import shutil
import statistics
import time

import pytest

from door.term.art.gallery import STOCK_ART, read_art
from door.term.cells import BLACK, parts
from door.ui.handheld.lcd import SOUND_SYMBOL

TO_PLAY = r"\[S\]tand"


BOTH_SPLIT = "8 Q A 8 J 6 3 T K 5 4 A"


def pick_up(board, cards="", kind="syncterm", **options):
    board.rig["cards"] = cards
    if options:
        board.door(kind=kind).enter_lobby().hang_up()
        board.sql(f"UPDATE players SET options = '{json.dumps(options)}'")
    caller = board.door(kind=kind).enter_lobby()
    caller.press("h", r"\[O\]n/off")
    return caller


def lcd(caller):
    return "\n".join(row[4:72] for row in caller.text().splitlines()[2:17])


def is_solid(caller, words):
    """Whether the first of these words on the display are light on dark."""
    row, line = next((row, line) for row, line in enumerate(caller.text().splitlines()) if row > 1 and words in line)
    return parts(caller.terminal.cells()[row][line.index(words)])[2] == BLACK


def flashes(caller, words):
    """Its colours swap to and fro, while every word on the display stays."""
    states, deadline, text = [], time.monotonic() + 10, lcd(caller)
    while len(states) < 3 and time.monotonic() < deadline:
        assert lcd(caller) == text
        if (solid := is_solid(caller, words)) not in states[-1:]:
            states.append(solid)
        caller.read(0.1)
    return len(states) == 3


def is_steady(caller):
    """Nothing on the display changes for longer than a flash takes. A button's light may still go out below it."""
    cells, deadline = caller.terminal.cells()[2:17], time.monotonic() + 0.7
    while time.monotonic() < deadline:
        caller.read(0.1)
        if caller.terminal.cells()[2:17] != cells:
            return False
    return True


def play(caller, *steps):
    for keys, then in steps:
        caller.press(keys, then)


def test_points_are_at_the_upper_left_for_one_and_the_upper_right_for_two(board):
    caller = pick_up(board)
    assert re.match(r" {0,3}P1 200", lcd(caller))
    caller.press("n", "P2 200")
    assert re.match(r".{35,}P1 200 +P2 200", lcd(caller))


def test_the_first_deal_shuffles_with_music_and_the_bettor_flashes(board):
    caller = pick_up(board)
    caller.press("n\rb", "BET 20")
    assert len(caller.terminal.tunes) == 1 and flashes(caller, "P1")
    caller.press("\r", "» PLAYER 2")
    assert flashes(caller, "P2") and is_solid(caller, "PLAYER 2") and not is_solid(caller, "PLAYER 1")


def test_split_hands_flash_in_turn_with_running_totals_and_a_win_shows(board):
    caller = pick_up(board, "9 7 9 K K 8")
    caller.press("\r\r", TO_PLAY)
    caller.press("p", "H1 19")
    caller.see(TO_PLAY)
    assert flashes(caller, "H1") and flashes(caller, "P1")
    caller.press("s", "H2 17")
    caller.see(TO_PLAY)
    assert flashes(caller, "H2")
    caller.press("s", "next hand")
    assert re.search("WIN.*PUSH", lcd(caller)) and "P1 210" in lcd(caller)


def test_insurance_flashes_under_an_ace(board):
    caller = pick_up(board, "K A 9 K")
    caller.press("\r\r", "DEAL declines")
    assert flashes(caller, "INSURANCE")


def test_the_points_of_a_player_who_is_out_flash(board):
    caller = pick_up(board, "K K 6 K " * 2)
    caller.press("\r" + "b" * 9 + "\r", TO_PLAY)
    caller.press("s", "next hand")
    caller.press("\r\r", TO_PLAY)
    caller.press("s", "GAME OVER")
    assert "P1 0" in lcd(caller) and flashes(caller, "0  ")


def test_the_player_being_paid_flashes(board):
    board.rig["speed"] = 1
    caller = pick_up(board, "K 9 K 9")
    caller.press("\r\r", TO_PLAY)
    caller.press("s", "WIN")
    states = []
    while "next hand" not in caller.text():
        states.append(is_solid(caller, "P1"))
        assert "» PLAYER 1" in lcd(caller) and caller.read(10)
    assert set(states) == {False, True}


def test_a_button_lights_while_it_is_pressed_and_the_sound_symbol_follows_m(board):
    caller = pick_up(board)

    def buttons():
        return caller.terminal.cells()[18:21]

    unlit = buttons()
    caller.press("h")
    caller.read(10)
    assert buttons() != unlit
    caller.read(10)
    assert buttons() == unlit and SOUND_SYMBOL in lcd(caller)
    caller.press("m", "Sound off")
    assert SOUND_SYMBOL not in lcd(caller)


def test_player_asks_before_it_wipes_a_game_and_a_hand_waits_between_calls(board):
    caller = pick_up(board, "K 9 6 9")
    caller.press("k\r\r", TO_PLAY)
    caller.press("n", "wipes this game")
    caller.press("n", TO_PLAY)
    caller.hang_up()
    caller = pick_up(board, "K 9 6 9")
    assert all(words in lcd(caller) for words in ("190", "16", "6 DECKS"))
    caller.press("ny", "P2 200")


def test_it_switches_itself_off_and_on_resumes(board):
    board.rig["off_after"] = 1
    caller = pick_up(board, "K 9 6 9")
    caller.press("\r\r", "machine is off")
    assert not re.search(r"\w", lcd(caller))
    caller.press("o", TO_PLAY)
    assert "16" in lcd(caller)


@pytest.mark.parametrize("options", [{"speed": "off"}, {"display": "lean"}])
def test_the_shuffle_and_the_turn_show_with_nothing_flashing(board, options):
    caller = pick_up(board, "9 7 9 K K 8", **options)
    caller.press("\r", "The machine shuffles")
    assert "SHUFFLED" in lcd(caller)
    play(caller, ("\r", TO_PLAY), ("p", r"(?s)» H1 19.*\[S\]tand"))
    assert is_steady(caller) and is_solid(caller, "» PLAYER 1") and is_solid(caller, "H1 19")
    play(caller, ("s", "» H2 17"), ("s", "P1 wins 10"), ("\r", "BET 10"))
    assert "shuffle" not in caller.text().lower()


def test_insurance_has_a_price_and_each_part_of_the_result_shows(board):
    caller = pick_up(board, "K 9 A 9 9 K")
    play(caller, ("n\rb\r\r", r"Insurance\? It costs 10 and pays 20\. INSURANCE accepts, and DEAL declines\."))
    assert "INSURANCE 10" in lcd(caller)
    play(caller, ("i", "It costs 5"), ("\r", r"P1 breaks even\. P2 loses 10\. DEAL starts"))
    assert re.search(r"P1 +INSURANCE \+20  NET 0 .* PLAYER 2 +NET -10", lcd(caller))
    assert re.search("19 LOSE -20 .* 18 LOSE -10", lcd(caller))


def test_a_surrender_says_so(board):
    caller = pick_up(board, "K 7 8 K")
    play(caller, ("\r\r", TO_PLAY), ("r", "P1 loses 5"))
    assert "18 SURRENDER -5" in lcd(caller) and "LOSE" not in lcd(caller)


@pytest.mark.parametrize(("kind", "options"), [("xterm", {}), ("putty", {}), ("syncterm", {"charset": "ascii"})])
def test_two_players_who_both_insure_and_split(board, kind, options):
    caller = pick_up(board, BOTH_SPLIT, kind, **options)
    play(caller, ("n\r\r\r", r"Insurance\?"), ("i", "[»>] PLAYER 2"), ("i", TO_PLAY))
    for key, hand in zip("phsphs", ("H1 11", "H2 18", "20", "H1 15", "H1 19", None), strict=True):
        caller.press(key, rf"(?s)[»>] {hand}.*\[S\]tand" if hand else "P2 wins 15")
    assert re.search(r"P1 +INSURANCE -5  NET \+15 .* P2 +INSURANCE -5  NET \+15", lcd(caller))
    assert re.findall(r"H\d (\d+) WIN \+10", lcd(caller)) == ["21", "18", "19", "21"]


@pytest.mark.parametrize("names", [["handheld"], ["handheld_lit"], ["handheld", "handheld_lit"]])
@pytest.mark.parametrize("with_sauce", [True, False])
def test_a_sysops_pictures_are_shown_and_lit(board, names, with_sauce):
    (board.home / "ansi").mkdir(parents=True)
    for name in names:
        copy = board.home / "ansi" / f"{name}.ans"
        shutil.copy(STOCK_ART / copy.name, copy)
        copy.write_bytes(copy.read_bytes() if with_sauce else copy.read_bytes().partition(b"\x1a")[0])
    caller = pick_up(board, "K 9 6 9")
    play(caller, ("\r\r", TO_PLAY))
    assert "» 16" in caller.text()
    lit = read_art(STOCK_ART / "handheld_lit.ans")
    col, row, width, height = lit["insurance"]
    caller.press("i")
    while [cell for line in caller.terminal.cells()[row : row + height] for cell in line[col : col + width]] != list(
        lit.sprite("insurance").cells
    ):
        assert caller.read(5)


@pytest.mark.parametrize("options", [{"display": "lean"}, {"charset": "ascii"}])
def test_a_lean_screen_and_its_rounds_are_cheap(board, options):
    caller = pick_up(board, "K 9 6 9 2  K 7 8 K  5 6 6 K 9 4", **options)
    caller.press("\r", "BET 10")
    costs = []
    for moves in ("hs", "s", "hs"):
        start = len(caller.received)
        caller.press("\r", TO_PLAY)
        for move in moves:
            caller.press(move, "NET" if move == "s" else TO_PLAY)
        caller.press("\r", "BET 10")
        costs.append(len(caller.received) - start)
    assert statistics.median(costs) <= 750


def test_plain_text_says_all_that_the_display_shows(board):
    caller = pick_up(board, "9 A 9 7 K 8", "dumb")
    play(
        caller,
        ("\r\r", r"P1: Insurance\? It costs 5 and pays 10\."),
        ("i", "Insurance loses"),
        ("p", "P1, hand 1: 19 against ace"),
        ("qyh", r"P1 has 175 points, and has bet 20\. P1, hand 1: 9 of spades, king of spades: 19\."),
        ("s", "hand 2: 17"),
        ("s", r"P1 wins 10\..*P1 loses 10\..*In all, P1 loses 5\. Points: P1 195\. 1 deck\."),
        ("qh", r"Dealer has ace of hearts, 7 of diamonds: 18\..*19, wins 10\..*17, loses 10\. P1's insurance loses 5"),
    )


def test_terse_text_gives_ranks_and_no_hints(board):
    caller = pick_up(board, "K 9 Q 9", "dumb", terse=True)
    play(caller, ("k", "6 decks"), ("\r\r", "P1 gets king, queen: 20"), ("s", r"P1 wins 10\. Points: P1 210\."))
    assert "DEAL starts" not in caller.text() and " of " not in caller.text()
