import time
from pathlib import Path

from tests.harness.caller import BETTING, DECIDING, LOBBY


def sit(caller, then=BETTING):
    caller.press("t", "Front Room")
    caller.press("1", then)
    return caller


def test_a_door_the_console_and_the_server_share_a_round(board):
    board.rig["cards"] = "K 9 8 7 K 9 8 K"
    callers = [board.door("Ann").enter_lobby(), board.on_pty("--name", "Bob").enter_lobby()]
    callers = [sit(caller) for caller in (*callers, board.dial(board.serve()).sign_up("Cy"))]
    callers[0].press("\r", "Waiting for other bets")
    callers[1].see(r"Bets close: \d+s")
    callers[1].press("\r"), callers[2].press("\r")
    callers[2].see(r"Ann: \d+s")
    assert "K♠ K♠ 20" in callers[2].text() and "9♥ 9♥ 18" in callers[2].text()
    for caller in callers:
        caller.see(DECIDING)
        caller.press("s")
    for caller in callers:
        caller.see(BETTING)
    assert [caller.chips() for caller in callers] == [1010, 1010, 990] and "Cy (net)" in callers[0].text()


def test_the_others_play_on_past_an_idle_player_and_a_killed_one(board):
    board.configure(turn_seconds=3)
    board.rig["cards"] = "K K K 9 K K K 9"
    idle, killed, patient = (sit(board.door(name).enter_lobby()) for name in ("Ann", "Bob", "Cy"))
    for caller in (idle, killed, patient):
        caller.press("\r")
    patient.see(r"Ann: \d+s")
    killed.process.kill()
    patient.press("?f", "How Blackjack")
    patient.see(DECIDING)  # the help made way for the turn
    patient.press("s", BETTING)
    idle.see(r"You are watching. \[Enter\] Sit down")
    assert [one["chips"] for one in board.report("scores")] == [1010] * 3
    idle.press("\r", BETTING)


def test_talk_arrives_without_disturbing_what_is_being_typed_and_can_be_muted(board):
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


def test_a_sixth_caller_watches_all_five_hands(board):
    board.rig["cards"] = "2 3 4 5 6 9 K K K K K 9"
    board.configure(server={"new_accounts_per_address": 9})
    server = board.serve()
    players = [sit(board.dial(server).sign_up(name)) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    watcher = sit(board.door().enter_lobby(), then="You are watching")
    for player in players:
        player.press("\r")
    watcher.see(r"Ann \(net\): \d+s")
    assert all(f" {points}" in watcher.text() for points in range(12, 17)) and "Sit down" not in watcher.text()


def test_a_caller_at_a_solo_table_causes_no_polling(board):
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


def test_the_table_goes_on_while_a_double_for_less_is_being_chosen(board):
    board.configure(tables=[{"name": "Front Room", "profile": "less"}])
    (board.home / "rules").mkdir()
    (board.home / "rules/less.yaml").write_text("double_amount: up_to_bet")
    board.rig["cards"] = "6 6 5 K K K"
    ann = sit(board.door("Ann").enter_lobby())
    ann.press("50\r", DECIDING)
    ann.press("d", "Double by 50")
    sit(board.door("Bob").enter_lobby(), then="next round").press("/hello\r")
    ann.see("Bob: hello")
    ann.press("-\r", r"21 WIN \+90")


def test_a_countdown_closes_the_help_and_a_half_typed_bet_does_not_outlive_it(board):
    board.configure(bet_seconds=3)
    board.rig["cards"] = "K 9 K 9"
    ann, bob = (sit(board.door(name).enter_lobby()) for name in ("Ann", "Bob"))
    bob.press("?f", "How Blackjack")
    ann.press("\r")
    bob.see(BETTING)
    bob.press("2", "dealt before your bet was in")
    ann.see(DECIDING)
    ann.press("s")
    bob.see(BETTING)


def test_a_caller_who_never_bets_sees_the_seat_go(board):
    board.configure(seat_seconds=2)
    sit(board.door().enter_lobby()).see(r"You are watching. \[Enter\] Sit down")
