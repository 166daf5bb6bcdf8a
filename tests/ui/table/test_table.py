import os
import re
import signal

import pytest

from tests.harness.board import child_of
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.emulator import KINDS, Emulator
from tests.ui.table.staging import deal, set_options


def prompt(caller):
    return caller.text().splitlines()[-1].split()


@pytest.mark.parametrize("kind", KINDS)
def test_rounds_play_on_every_terminal_and_quitting_exits_zero(board, kind):
    caller = board.door(kind=kind).sit()
    for _ in range(5):
        caller.play_round()
    chips = caller.chips()
    caller.press("qq")
    assert (caller.wait_for_end(), board.report("scores")[0]["chips"]) == (0, chips)


@pytest.mark.parametrize(("kind", "suit"), [("syncterm", "♣"), ("xterm", "♣"), ("putty", "C")])
def test_suits_show_as_the_terminal_can_draw_them(board, kind, suit):
    set_options(board, display="lean")  # the large cards draw their suits in pixels
    shown = deal(board, "9C 5H 7C 5H", kind).text()
    assert f"9{suit}" in shown and f"7{suit}" in shown


def test_the_prompt_shows_only_the_keys_that_work_and_enter_does_nothing(board):
    caller = deal(board, "4 9 4 K 2 K")
    assert prompt(caller) == ["[H]it", "[S]tand", "[D]ouble", "S[P]lit", "[C]oach", "[?]Help", "[Q]uit"]
    caller.press("\rrH", r" 10 +.*\n.*\n.*\n.*\[S\]tand  \[C")
    assert prompt(caller)[:3] == ["[H]it", "[S]tand", "[C]oach"]


def test_betting_by_steps_and_by_number(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door().sit()
    caller.press("++-", "Bet 20")
    caller.press("35\r", "A bet of 35 is not a multiple of 10")
    caller.press("999\x08\x080\r", DECIDING)
    caller.press("s", BETTING)
    assert "Chips 1,090   Bet 90" in caller.text() and "20 WIN +90" in caller.text()


def test_a_key_skips_the_deal_but_never_plays_an_unseen_card(board):
    board.rig |= {"cards": "K 9 9 9 K", "speed": 1000}
    caller = board.door().sit()
    caller.press("\r", "Dot has shuffled")
    caller.press("h", DECIDING)
    caller.press("s-", "19 WIN")


def test_cards_come_one_by_one_and_chips_wait_for_them(board):
    caller = deal(board, "K 6 K 5 5 K")
    start = len(caller.received)
    caller.press("s", BETTING)
    recording = Emulator()  # played back a byte at a time, so that no frame can be missed
    recording.feed(bytes(caller.received[:start]))
    awaited = [" 11 ", " 16 ", "26 BUST", "Chips 1,010"]
    for byte in caller.received[start:]:
        recording.feed(bytes([byte]))
        if awaited and awaited[0] in recording.text():
            awaited.pop(0)
        assert "Chips 990" in recording.text() or "26 BUST" not in awaited
    assert awaited == []


def test_insurance(board):
    caller = deal(board, "K A 9 K", then=r"Insurance\? It costs 5\. \[Y\]es \[N\]o")
    caller.press("c", r"(?s)SAY NO\. Dot has blackjack 31%.*Insure +loses 39 chips")
    caller.press("y", BETTING)
    assert caller.chips() == 1000


def test_a_double_for_less_is_typed(board):
    board.configure(profile="less")
    (board.home / "rules").mkdir()
    (board.home / "rules/less.yaml").write_text("double_amount: up_to_bet\nmin_bet: 50")
    caller = deal(board, "6 6 5 K K K")
    caller.press("d", "Double by 50")
    caller.press("20\r", r"21 WIN \+70")


def test_four_split_hands_and_eight_digit_chips_with_a_long_name_are_all_in_view(board):
    board.configure(profile="reno", starting_chips=10_000_000)
    board.rig["cards"] = "2 7 2 K 2 2 2 2 2 A A A 3 4 5 6"
    caller = board.door("W" * 30).sit()
    caller.press("\r", DECIDING)
    for key in "ppphhhhhss":
        caller.press(key, DECIDING)
    assert all(f"Hand {number}" in caller.text() for number in "1234") and "Chips 9,999,960" in caller.text()
    assert caller.text().lower().count("bet 10") == 5  # on each hand, and in the status


def test_all_eleven_cards_of_a_hand_can_be_read(board):
    set_options(board, display="lean")  # the other cards draw their ranks in pixels
    caller = deal(board, "A 7 A K A A 2 K 2 A A A A")
    for _ in range(8):
        caller.press("h", f"{DECIDING}|{BETTING}")
    assert re.findall(r"[AK2]", "".join(caller.text().splitlines()[13:16]))[:10] == list("AAAA2K2AAA")


def test_help_comes_from_any_prompt_and_leaves_the_screen_as_it_was(board):
    board.configure(profile="reno")
    caller = deal(board, "K 9 6 9")
    before, pages = caller.terminal.cells(), ""
    found = caller.press("?", r"\[Space\] (More)")
    while found[1] == "More":
        pages += caller.text()
        found = caller.press(" ", r"\[Space\] (More|Done)")
    assert all(words in pages + caller.text() for words in ("Splitting pairs", "THE KEYS", "The dealer hits soft 17"))
    caller.press(" ", DECIDING)
    assert caller.terminal.cells() == before


def test_a_sysops_help_and_art_are_shown(board):
    (board.home / "ansi").mkdir(parents=True)
    (board.home / "bjack.hlp").write_bytes(b"@Our own help}\r\n" + b" " * 10 + b"x" * 61 + b"!\r\n\x1a")
    (board.home / "ansi/title.ans").write_bytes(b"\x1b[44m" + b"=" * 80 + b"Our own title")
    caller = board.door(kind="xterm")
    caller.see(r"^={27}Press Tab for plain text\.={27}\nOur own title")
    caller.enter_lobby().press("?f", r"Our own help.*\n.*x{61}!")


def test_leaving_in_mid_hand_asks_first_and_ctrl_l_redraws(board):
    caller = deal(board, "K 9 6 9")
    caller.press("q", "Leave?")
    caller.press("n", DECIDING)
    before = caller.terminal.cells()
    caller.terminal.feed(b"\x1b[2J")
    caller.press("\x0c", DECIDING)
    assert caller.terminal.cells() == before
    caller.press("qy", "You have a hand open")


def test_the_coach_values_each_legal_move_and_the_review_counts_matches(board):
    caller = deal(board, "6 K K 9 K 6 9 9 K")
    caller.press(
        "c", r"(?s)HIT\. A close call.*Hit +loses 535 chips.*Stand +loses 541 chips.*Double +loses 1,069 chips"
    )
    caller.press("s", BETTING)
    caller.play_round()
    caller.press("q", "matched the chart: 1 of 2")


def test_the_sysop_can_switch_the_coach_off(board):
    board.configure(coach=False)
    assert "[C]oach" not in deal(board, "K 9 6 9").text()


@pytest.mark.parametrize(("kind", "tunes", "bells"), [("syncterm", 2, 0), ("xterm", 0, 1)])
def test_a_blackjack_is_an_event_with_music_only_where_it_can_be_played(board, kind, tunes, bells):
    caller = deal(board, "A 9 K 9", kind, then=BETTING)
    assert (len(caller.terminal.tunes), caller.terminal.bells) == (tunes, bells)
    assert all(re.fullmatch(r"MB[A-GLMNOPST0-9<>+.-]+", tune) for tune in caller.terminal.tunes)
    assert "21 BLACKJACK +15" in caller.text()


def test_sound_is_switched_anywhere_and_remembered(board):
    board.rig["cards"] = "A 9 K 9"
    board.door().enter_lobby().press("m", "Sound off")
    caller = board.door().sit()
    caller.press("\r", "21 BLACKJACK")
    assert "Sound off" in caller.text() and not caller.terminal.tunes and not caller.terminal.bells


def test_a_shoes_hash_on_the_table_is_the_one_that_verify_checks(board):
    board.rig = None
    board.configure(profile="short")
    (board.home / "rules").mkdir()
    (board.home / "rules/short.yaml").write_text("decks: 1\npenetration: 1")
    caller = board.door().sit()
    shown = caller.press("v", "([0-9a-f]{8})[0-9a-f]{56}")[1]
    caller.press("q", BETTING)
    assert "keeps its seed secret" in board.run("verify", "--shoe", shown).stderr
    caller.play_round()
    seed = caller.press("v", r"Its seed:.*\n.*?([0-9a-f]{64})")[1]
    rebuilt, dealt = board.report("verify", seed, shown, "--decks", 1), board.report("history", "Night Owl")[0]["cards"]
    assert rebuilt["matches"] and " ".join(rebuilt["cards"]).startswith(dealt)
    assert board.report("verify", "--shoe", shown) == rebuilt
    assert board.run("verify", seed, "0" * 64).returncode == 1
    caller.press("qq", LOBBY)


def test_the_coach_says_when_its_worker_has_died_and_then_starts_another(board):
    board.rig |= {"endless_odds": True, "cards": "K 9 6 9"}
    caller = board.door().enter_lobby()
    caller.press("l", "school")
    caller.press("c", "Working out the odds")
    os.kill(child_of(caller.process), signal.SIGKILL)
    caller.see("The coach has stepped out")
    assert "worker process failed" in board.log()
    caller.press("q", LOBBY)
    caller.press("p", BETTING)
    caller.press("\r", DECIDING)
    caller.press("c", "COACH")
