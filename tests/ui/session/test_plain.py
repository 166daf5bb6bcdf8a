"""The game without ANSI."""

import re
from contextlib import closing

import pytest

from tests.harness.caller import BETTING, DECIDING
from tests.harness.stillserver import StillServer


def test_every_room_is_clean_seven_bit_text_within_40_columns(board):
    board.configure(season_min_rounds=1)
    board.rig["cards"] = "K 9 K 9"
    caller = board.door("Ren\u00e9e " + "W" * 24, kind="dumb").sit()
    for keys, words in (
        ("\r", r"You get king of spades\. Dealer shows 9 of hearts\. You get king of clubs: 20\."),
        ("c", r"standing wins 756 chips"),
        ("s", r"You win 10\. Chips 1,010"),
        ("v", "hash of the shoe"),
        ("q?f", "How Blackjack Is Played"),
        ("qqh\r\r", r"P1 gets king of clubs: 20"),
        ("s", r"P1 wins 10\. Points: P1 210"),
        ("qt1/" + "long talk " * 6 + "\r", "says:"),
        ("qd", "Daily shoe"),
        ("qsc", r"1\. Renee W+, 1,010 chips"),
        ("y", "you went from 1,000 to 1,010"),
        ("qn", "THE NEWS"),
        ("qo", r"\[D\]isplay: auto"),
        ("qq", "Good night"),
    ):
        caller.press(keys, words)
    assert caller.wait_for_end() == 0
    assert all(re.fullmatch(rb"[ -~]{0,39}", line) for line in bytes(caller.received).split(b"\r\n"))


def test_each_room_fits_in_24_rows(board):
    """All but a new caller's first lobby, which also says what each room is for."""
    caller = board.door(kind="dumb").enter_lobby()
    for key in "".join(room + "q" for room in "ptkdhlcsnwo?"):
        before = len(caller.received)
        caller.press(key, r"\[Q\]\w+.*>$")
        told = bytes(caller.received[before:]).decode().partition("\r\n\r\n")[2]
        assert 3 < len(told.splitlines()) <= 24, told


def is_plain(received):
    return re.fullmatch(rb"[ -~\r\n\a\b]*", bytes(received)) is not None


@pytest.mark.parametrize("flags", [[], ["--lean"]])
def test_the_first_words_offer_plain_text_and_the_next_call_has_no_art_or_probe(board, flags):
    caller = board.on_pty("door", board.drop_file(), *flags)
    caller.see(r"(?s)\A +Press Tab for plain text\..*Press any key")
    assert caller.received.startswith(b"Press Tab for plain text.\r\n")
    caller.press("\t", r"\[P\]lay")
    assert re.search(rb"(?s)Plain text is on.*THE LOBBY", caller.received)
    caller.hang_up()
    caller = board.on_pty("door", board.drop_file(), *flags).sit()
    console = board.on_pty("play", "--name", "Night Owl", kind="xterm").enter_lobby()
    assert is_plain(caller.received) and is_plain(console.received)
    console.press("od", "(?s)«ANSI».*«auto: UTF-8»")  # only now is its terminal asked


def test_tab_on_the_sign_in_screen_is_remembered_and_is_no_part_of_a_name(board):
    server = board.serve()
    caller = board.dial(server)
    caller.see(r"(?s)\A +Press Tab for plain text\..*Name:")
    caller.press("\t", "Plain text is on")
    caller.received.clear()
    caller.sign_up("Ace")
    assert is_plain(caller.received)
    again = board.dial(server)
    again.see("Name:")
    again.press("Ace\t\r\tsesame", "Password:")
    assert "Brainex Blackjack and" not in again.text()
    again.press("\r", "THE LOBBY")


def test_a_tab_that_comes_early_spares_the_picture(board):
    caller = board.dial(board.serve())
    caller.send("\t")
    caller.see("Name:")
    assert not re.search(rb"[\xdb-\xdf]", caller.received)


def test_tab_does_nothing_elsewhere(board):
    caller = board.door().enter_lobby()
    caller.press("\to", "«auto: ANSI»")


@pytest.mark.parametrize("command", ["door", "play"])
def test_the_flag_forces_it_without_changing_the_players_choice(board, command):
    board.door().enter_lobby().press("odd", "«ANSI»")
    caller = board.on_pty(command, *[board.drop_file()] * (command == "door"), "--name", "Night Owl", "--plain")
    caller.enter_lobby().press("od", "started with --plain")
    caller.press("tqq")
    assert caller.wait_for_end() == 0 and is_plain(caller.received)
    assert '"ansi"' in board.sql("SELECT options FROM players")[0][0]


def test_the_status_key_works_in_both_displays_and_is_text_in_a_field(board):
    board.rig["cards"] = "K 9 6 9"
    plain, ansi = board.door("Ace", kind="dumb").sit(), board.door().sit()
    for caller in (plain, ansi):
        caller.press("\r", DECIDING)
        caller.press(".", r"(?s)16.*42 min left\.")
    ansi.press("s", "Chips 990")
    assert "min left." not in ansi.text()
    plain.press("sqt1", BETTING)
    plain.press("/a.b\r", r"a\.b.*a\.b")


@pytest.fixture
def server(home):
    """The game judges a key by when it reads it, so these tests need a clock that only they move."""
    with closing(StillServer(home)) as server:
        yield server


def guest_in_the_lobby(server):
    caller = server.dial()
    caller.send(b"guest\r")
    caller.see("[P]lay")
    return caller


def test_a_wrong_key_is_answered_but_noise_and_typing_ahead_are_not(server):
    caller = guest_in_the_lobby(server)
    caller.send(b"pzzz")
    caller.see("[Enter] Deal [+")
    assert "does nothing" not in caller.text
    server.wait(0.4)
    caller.send(b"z")
    caller.see("That key does nothing here. These do: [Enter] Deal")
    for _ in range(30):
        caller.send(b"z~\xb1{" * 5)
        server.wait(0.02)
    assert caller.text.count("does nothing") == 1


def test_only_three_wrong_keys_in_a_row_are_answered(server):
    caller = guest_in_the_lobby(server)
    for _ in range(5):
        server.wait(0.4)
        caller.send(b"z")
    assert caller.text.count("does nothing") == 3


def test_terse_prompts_spell_a_choice_out_once(server, stack):
    stack("T 9 2 T 2 2")
    caller = guest_in_the_lobby(server)
    caller.send(b"otqp")
    caller.see("[Enter] Deal [+")
    caller.send(b"\r")
    caller.see("[H]it [S]tand [D]ouble [C]oach >")
    assert caller.text.endswith("[C]oach >")
    caller.send(b"h")
    caller.see("H S C>")
    assert re.search(r"\[C\]oach >.*14.* H S C>$", caller.text)
    server.wait(0.4)
    caller.send(b"z")
    caller.see("Wrong key. [H]it")
