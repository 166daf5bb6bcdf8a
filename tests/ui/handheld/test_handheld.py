"""The handheld's display, lights and timers. What its buttons do is tested with the casino."""

import re
import time

from door.ui.handheld.lcd import SOUND_SYMBOL

TO_PLAY = r"\[S\]tand"


def pick_up(board, cards="", kind="syncterm"):
    board.rig["cards"] = cards
    caller = board.door(kind=kind).enter_lobby()
    caller.press("h", r"\[O\]n/off")
    return caller


def lcd(caller):
    return "\n".join(row[4:67] for row in caller.text().splitlines()[3:14])


def flashes(caller, pattern):
    states, deadline = [], time.monotonic() + 10
    while len(states) < 3 and time.monotonic() < deadline:
        if (shown := bool(re.search(pattern, lcd(caller)))) not in states[-1:]:
            states.append(shown)
        caller.read(0.1)
    return len(states) == 3


def test_points_are_at_the_upper_left_for_one_and_the_upper_right_for_two(board):
    caller = pick_up(board)
    assert re.match(r" {0,3}P1 200", lcd(caller))
    caller.press("n", "P2 200")
    assert re.match(r".{35,}P1 200 +P2 200", lcd(caller))


def test_the_first_deal_shuffles_with_music_and_the_bettor_flashes(board):
    caller = pick_up(board)
    caller.press("n\rb", "BET 20")
    assert len(caller.terminal.tunes) == 1 and flashes(caller, "P1")
    caller.press("\r")
    assert flashes(caller, "P2")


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
    assert flashes(caller, "P1 0")


def test_the_player_being_paid_flashes(board):
    board.rig["speed"] = 1
    caller = pick_up(board, "K 9 K 9")
    caller.press("\r\r", TO_PLAY)
    caller.press("s", "WIN")
    assert flashes(caller, "P1")


def test_a_button_lights_while_it_is_pressed_and_the_sound_symbol_follows_m(board):
    caller = pick_up(board)

    def buttons():
        return caller.terminal.cells()[15:21]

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
