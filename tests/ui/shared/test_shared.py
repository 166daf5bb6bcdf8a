import re
import time
from pathlib import Path

import pytest

from door.call import SERVER_REALM
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.session.test_lean import whole_cost


def sit(caller, then=BETTING):
    caller.press("t", "Front Room")
    caller.press("1", then)
    return caller


def test_a_door_the_console_and_the_server_share_a_round(board):
    board.configure(regulars=False)  # they would take the stacked cards
    board.rig["cards"] = "K 9 8 7 K 9 8 K"
    callers = [board.door("Ann").enter_lobby(), board.on_pty("--name", "Bob").enter_lobby()]
    callers = [sit(caller) for caller in (*callers, board.dial(board.serve()).sign_up("Cy"))]
    callers[0].press("\r", "Waiting for other bets")
    callers[1].see(r"Bets close in \d+ seconds")
    callers[1].press("\r"), callers[2].press("\r")
    callers[2].see(r"Ann's turn ends in \d+ seconds")
    assert re.search(r"(?s)» Ann.* 20\b.*Bob.* 18\b", callers[2].text())
    for caller in callers:
        caller.see(DECIDING)
        caller.press("s")
    for caller in callers:
        caller.see(BETTING)
    assert [caller.chips() for caller in callers] == [1010, 1010, 990] and "Cy (net)" in callers[0].text()


def test_the_others_play_on_past_an_idle_player_and_a_killed_one(board):
    board.configure(regulars=False, turn_seconds=3)  # they would take the stacked cards
    board.rig["cards"] = "K K K 9 K K K 9"
    idle, killed, patient = (sit(board.door(name).enter_lobby()) for name in ("Ann", "Bob", "Cy"))
    for caller in (idle, killed, patient):
        caller.press("\r")
    patient.see(r"Ann's turn ends in \d+ seconds")
    killed.process.kill()
    patient.press("?f", "How Blackjack")
    patient.see(DECIDING)  # the help made way for the turn
    patient.press("s", BETTING)
    idle.see(r"You are watching. \[Enter\] Sit down")
    idle.see(r"(?s)your turn ran.*as it is\.")
    assert [one["chips"] for one in board.report("scores")] == [1010] * 3
    idle.press("\r", BETTING)


def test_talk_arrives_without_disturbing_what_is_being_typed_and_can_be_muted(board):
    board.configure(regulars=False)  # they would be among those to mute
    ann, bob = (sit(board.door(name).enter_lobby()) for name in ("Ann", "Bob"))
    plain = sit(board.door("Cy", kind="dumb").enter_lobby())
    bob.press("/half a qu", "Say: half a qu")
    plain.press("/typ", "Say: typ")
    ann.press("/|07 \x1b[31m@HANGUP@?\r")
    bob.see(r"Ann: \|07 @HANGUP@\?")
    plain.see(r'Ann says: "\|07 @HANGUP@\?" Say: typ')
    bob.press("estion\r")
    ann.see("Bob: half a question")
    ann.press("u", r"Mute: \[1\] Bob")
    ann.press("1", "Bob is now muted")
    ann.settle()
    assert "half a question" not in ann.text()


def test_a_sixth_caller_watches_all_five_hands(local, stack):
    stack("2 3 4 5 6 9 K K K K K 9")
    local.configure(regulars=False)
    players = [sit(local.door(name, realm=SERVER_REALM).enter_lobby()) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    watcher = sit(local.door().enter_lobby(), then="You are watching")
    for player in players:
        player.press("\r")
    watcher.see(r"Ann \(net\)'s turn ends in \d+ seconds")
    assert (
        all(re.search(rf"(?<![\d,]){points}(?![\d,]| sec)", watcher.text()) for points in range(12, 17))
        and "Sit down" not in watcher.text()
    )


def test_a_caller_at_a_solo_table_causes_no_polling(board):
    board.rig |= {"orders": 60, "settled": 0}  # only the tables' own polling is in question
    caller = sit(board.door().enter_lobby())
    caller.press("q", LOBBY)
    caller.press("p", BETTING)
    caller.settle(0.5)

    def wakings():
        return [
            (task / "status").read_text().splitlines()[-2]
            for task in Path(f"/proc/{caller.process.pid}/task").iterdir()
        ]

    before = wakings()
    time.sleep(1)
    assert wakings() == before


def test_the_table_goes_on_while_a_double_for_less_is_being_chosen(local, stack):
    local.configure(regulars=False, tables=[{"name": "Front Room", "profile": "less"}])
    (local.home / "rules").mkdir()
    (local.home / "rules/less.yaml").write_text("double_amount: up_to_bet")
    stack("6 6 5 K K K")
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("50\r", DECIDING)
    ann.press("d", "Double by 50")
    sit(local.door("Bob").enter_lobby()).press("/hello\r")
    ann.see("Bob: hello")
    ann.press("-\r", r"21 WIN \+90")


def test_a_countdown_closes_the_help_and_a_half_typed_bet_goes_on_the_next_round(board):
    board.configure(regulars=False, bet_seconds=3)  # they would take the stacked cards
    board.rig["cards"] = "K 9 K 9"
    ann, bob = (sit(board.door(name).enter_lobby()) for name in ("Ann", "Bob"))
    bob.press("?f", "How Blackjack")
    ann.press("\r")
    bob.see(BETTING)
    bob.press("2", "Bet: 2")
    ann.see(DECIDING)
    bob.press("0\r", "You are in the next round")
    ann.press("s", "Bets close in")
    assert bob.chips() == 980


def test_a_caller_who_never_bets_sees_a_seat_that_is_wanted_go(local):
    local.configure(regulars=False, seat_seconds=2)  # so that Ann has the first chair
    caller, *_ = (sit(local.door(name).enter_lobby()) for name in ("Ann", "Bob", "Cy", "Di", "Ed"))
    sit(local.door("Flo").enter_lobby(), then="in line")
    caller.see("Bet or lose your seat in")
    caller.see(r"You are watching. \[Enter\] Wait for a seat")
    caller.see("You have lost your seat: you placed no")


def with_options(board, name, options, kind="syncterm"):
    board.door(name).enter_lobby().hang_up()
    board.sql(f"UPDATE players SET options = '{options}' WHERE name = '{name}'")
    return board.door(name, kind=kind).enter_lobby()


def play(caller, keys):
    for key in keys:
        caller.see(DECIDING)
        caller.settle(0.05)
        caller.press(key, ".")


def test_talk_from_before_a_caller_came_is_shown_with_its_age(local):
    local.configure(regulars=False)  # their greeting would take its place
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("/anyone here?\r", "Ann: anyone here")
    local.sql("UPDATE talk SET at = at - 300")
    bob, plain = sit(local.door("Bob").enter_lobby()), sit(local.door("Cy", kind="dumb").enter_lobby())
    bob.see("5 min ago, Ann: anyone here")
    plain.see('5 minutes ago, Ann said: "anyone here')
    ann.press("/hello\r")
    plain.see('Ann says: "hello"')
    assert not re.search(", Ann: hello", bob.see(".*Ann: hello")[0])


def test_a_long_clock_is_the_one_that_the_others_see(local, stack):
    local.configure(regulars=False)
    stack("K K 9 K K 9")
    ann, bob = sit(with_options(local, "Ann", '{"long_clock": true}')), sit(local.door("Bob").enter_lobby())
    bob.press("\r", r"Bets close in 4\d seconds")
    ann.press("\r", r"Your turn ends in [56]\d seconds")
    bob.see(r"Ann's turn ends in [56]\d seconds")


def test_each_seat_shows_its_net_with_insurance_and_plain_text_omits_nothing(local, stack):
    local.configure(regulars=False)
    stack("K K A 8 K 9")
    name = "Bartholomew Featherstonehaugh"
    ann, plain = sit(local.door(name).enter_lobby()), sit(local.door("Cy", kind="dumb").enter_lobby())
    plain.see(f"{name}, a [a-z -]+, 1,000 chips. Cy, you, .* 3 seats open")
    bob = sit(local.door("Bob").enter_lobby())
    bob.press("q", LOBBY)
    ann.press("\r"), plain.press("\r", f"It is {name}'s turn")
    play(ann, "y"), play(plain, "n"), play(ann, "s")
    plain.see(r"Your turn ends in \d+ seconds")
    bob = sit(bob)
    plain.press("s", f"Net for {name}: -15")
    bob.see(r"(?s)Feather.*\b985\b.*18 LOSE -15")
    bob.see(r"(?s)Cy  1,000.*19 PUSH|20 PUSH")


def test_one_who_sits_down_in_a_small_window_gets_the_portraits_when_it_grows(board):
    board.configure(regulars=False)  # they would fill the seats
    caller = board.door().enter_lobby()
    caller.resize(60, 20)
    caller.see(r"\[P\]lay: Just you")
    caller.send("t1")
    caller.see("4 seats open")
    caller.resize(80, 24)
    caller.see(r"Open seat\n")  # at the right edge, as it is only beside a chair


def test_a_sysops_table_is_shown_in_every_room(local):
    (local.home / "ansi").mkdir(parents=True)
    (local.home / "ansi/shared.ans").write_bytes(b"\x1b[3;65HOur own table")
    caller = local.door().enter_lobby()
    caller.press("t2", BETTING)
    assert "Our own table" in caller.text() and "Dealer hits soft 17" in caller.text()


@pytest.mark.parametrize("art", ["stock", "lean"])
def test_a_crowded_table_cuts_nothing(local, stack, art):
    """Five long names, eight-digit chips, insurance, and four split hands for everyone."""
    stack("8 8 8 8 8 A 8 8 8 8 8 6 " + "8 8 T T T T " * 5 + "T")
    table = {"name": "Front Room of twenty", "profile": "reno", "max_bet": 5000}
    local.configure(regulars=False, starting_chips=10_000_000, tables=[table])
    options, kind = ('{"display": "lean"}', "xterm") if art == "lean" else ("{}", "syncterm")  # UTF-8 costs most
    me = with_options(local, "Bartholomew Featherstonehaugh", options, kind)
    others = (local.door(f"Maximilian Oberhaus{letter}", realm=SERVER_REALM).enter_lobby() for letter in "ABCD")
    callers = [sit(me), *map(sit, others)]
    callers[1].press(f"/{'word ' * 12}\r", "word word")
    for caller in callers:
        caller.press("5000\r")
    for caller in callers:
        play(caller, "y")
    for caller in callers:
        play(caller, "pppssss")
    me.see(BETTING)
    assert me.text().count("+17,500") == 5
    assert len(re.findall("Maximilian Oberhaus[A-D]", me.text())) >= 4
    if art == "lean":
        assert 500 < whole_cost(me) <= 1500
