"""What callers' terminals send, from the socket to the table."""

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.clients import needs
from tests.term.test_keys import NOT_KEYS
from tests.term.test_noise import MODEM_NOISE

AGREES, REFUSES = b"\xff\xfd\x01\xff\xfd\x03", b"\xff\xfe\x01\xff\xfe\x03"  # DO or DONT, for ECHO and SGA
TWELVE_AGAINST_NINE = "T 9 2 T T"


@pytest.fixture
def server(board):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    return board.serve()


def play_by_lines(caller, end):
    caller.see("Name:")
    for line, then in (("Ace", "Password:"), ("sesame", "again:"), ("sesame", LOBBY), ("p", BETTING)):
        caller.press(line + end, then)
    caller.press("+" + end, r"Bet 11\b|Bet 15|Bet 20")
    caller.press("30" + end, DECIDING)
    caller.press("s" + end, "Chips 970")
    assert b"Chips 990" not in caller.received
    caller.press(end, "You bet 30|You have|Insurance|lackjack")


@pytest.mark.parametrize("opening", [REFUSES, AGREES, b""], ids=["refuses", "agrees", "silent"])
@pytest.mark.parametrize("end", ["\r\n", "\r\0", "\r", "\n"])
def test_a_lines_own_enter_is_no_key_but_ends_what_it_typed(board, server, opening, end):
    caller = board.dial(server, kind="dumb")
    caller.send(opening)
    play_by_lines(caller, end)


@pytest.mark.parametrize("opening", [AGREES, b""], ids=["agrees", "silent"])
@pytest.mark.parametrize("line", ["p\r", "play\r"])
def test_lines_from_a_client_that_answers_the_probe_place_no_bet(board, server, opening, line):
    caller = board.dial(server)
    caller.send(opening)
    caller.see("Name:")
    caller.press("guest\r", LOBBY)
    caller.press(line, BETTING)
    caller.press("30\r", DECIDING)
    caller.press("s\r", "Chips 970")


def test_lines_that_come_together_are_still_lines(board, server):
    caller = board.dial(server, kind="dumb")
    caller.see("Name:")
    caller.press("guest\r", LOBBY)
    caller.press("p\r30\r", DECIDING)
    caller.press("s\r", "Chips 970")


def test_a_doors_caller_who_sends_lines_places_no_bet(board):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    caller = board.door(kind="dumb")
    caller.see("Press any key")
    for line, then in (("", LOBBY), ("p", BETTING), ("30", DECIDING), ("s", "Chips 970")):
        caller.press(line + "\r", then)


def test_single_keys_keep_their_enter_after_a_macro_has_signed_in(board, server):
    caller = board.dial(server, kind="dumb")
    caller.see("Name:")
    caller.press("guest\r", LOBBY)
    caller.press("p", BETTING)
    caller.press("\r", DECIDING)


@needs("nc")
@pytest.mark.parametrize("flags", [[], ["-C"]])
def test_nc_plays_by_lines(board, server, flags):
    caller = board.on_pty(*flags, "127.0.0.1", server.ports["telnet"], program="nc", kind="dumb")
    play_by_lines(caller, "\r")
    caller.terminal.faults.clear()  # nc shows telnet's negotiation


@needs("telnet")
def test_telnet_plays_after_switching_to_line_mode(board, server):
    caller = board.on_pty("127.0.0.1", server.ports["telnet"], program="telnet", kind="dumb")
    caller.see("Name:")
    caller.press("\x1d", "telnet>")
    caller.send("mode line\r")
    caller.settle()
    caller.press("guest\r", LOBBY)
    caller.press("p\r", BETTING)
    caller.press("30\r", DECIDING)
    caller.press("s\r", "Chips 970")


def test_a_line_that_only_opens_a_field_does_not_end_it(board, server):
    caller = board.dial(server, kind="dumb")
    caller.send(REFUSES + b"guest\r\nt\r\n1\r\n/\r\n")
    caller.see("Say:")
    caller.press("hi\r\n", 'says: "hi"')
    caller.press("/so long\r\n", 'says: "so long"')


@pytest.mark.parametrize(("opening", "end"), [(b"", b"\r"), (b"", b"\r\0"), (AGREES, b"\r\n")])
def test_a_macro_in_one_packet_signs_in_and_deals_before_the_first_screen(board, server, opening, end):
    caller = board.dial(server)
    caller.send(opening + end.join([b"Ace", b"Sesame", b"Sesame", b"P", b""]))
    caller.see(DECIDING)


def test_a_door_caller_seen_to_send_single_keys_keeps_a_macros_cr_lf(board):
    board.rig["cards"] = TWELVE_AGAINST_NINE
    board.door().enter_lobby().press("p\r\n", DECIDING)


def test_nothing_but_a_key_plays_a_hand(board, server):
    caller = board.dial(server)
    caller.press("guest\rp\r", DECIDING)
    caller.send(b"".join(NOT_KEYS) + b"\x1b[200~hit\r\x1b[201~")
    caller.press("s", "12 LOSE -10")


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_noise_before_the_first_screen_is_not_a_name(board, server, kind):
    caller = board.dial(server, kind=kind)
    caller.send(MODEM_NOISE + b"\0")
    caller.sign_up("Ace")
    assert [one["name"] for one in board.report("scores")] == ["Ace"]


def test_an_atari_and_a_commodore_sign_in_and_bet(board, server):
    atari, commodore, ascii_caller = (board.dial(server, kind="dumb") for _ in range(3))
    atari.see("Name:"), commodore.see("Name:"), ascii_caller.see("Name:")
    atari.press(b"Acx~e\x9bsesamx~e\x9bsesame\x9bp39~0\x9b", DECIDING)
    atari.press("s", "Chips 970")
    commodore.press(b"\xc1\xc3X\x14\xc5\rsesame\r", LOBBY)
    commodore.press(b"\xd0", "Chips 970")
    ascii_caller.press("~Ace~\r", "~Ace~ is new here")


def test_a_plain_caller_gets_no_escape_when_turned_away(board):
    board.configure(server={"sign_in_seconds": 3})
    server = board.serve()
    slow, flooding = board.dial(server, kind="dumb"), board.dial(server, kind="dumb")
    for caller, keys, reason in ((flooding, "x" * 20_000, "Too much input"), (slow, "", "too long to sign in")):
        caller.see("Name:")
        caller.press(keys, reason)
        assert b"\x1b" not in caller.received.partition(b"B J A C K")[2]


def test_what_plink_offers_to_tell_is_declined(board, server):
    caller = board.dial(server)
    offers = (b"\x27", b"\x24", b"\x20", b"\x23", b"\x2a")  # both environments, speed, display and character set
    caller.send(b"".join(b"\xff\xfb" + option for option in offers))
    caller.press("guest\r", LOBBY)
    assert b"\xff\xfa" not in caller.received and all(b"\xff\xfe" + option in caller.received for option in offers)


def test_a_word_on_a_line_is_the_choice_that_it_spells_and_never_its_letters(board):
    board.rig["cards"] = "8 9 8 9 2 3"
    caller = board.dial(board.serve(), kind="dumb")
    caller.answers = False
    caller.see("Name:")
    for line, words in (
        ("guest", "THE LOBBY"),
        ("play", "Deal"),
        ("deal", "16 against 9"),
        ("no thanks", r"H S D P|\[H\]it"),
        ("help", "HELP"),
        ("quit", r"\[S\]tand"),
        ("Split", "You split"),
    ):
        caller.press(line + "\r\n", words)
    assert b"bust" not in caller.received.split(b"16 against 9")[1].split(b"HELP")[0]
