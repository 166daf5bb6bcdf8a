"""Knockouts through real doors."""

import re

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.session.test_lean import BUDGET, whole_cost
from tests.ui.table.staging import on_brass, set_options, set_rules

LONG_NAME = "Wolfeschlegelsteinhausen Berge"
TURN = rf"{BETTING}|{DECIDING}|You finish \d\w\w"


def start(caller):
    caller.enter_lobby().press("k", r"\[Enter\] Start")
    caller.press("\r", BETTING)
    return caller


def play_out(caller):
    """With Enter, S and N alone."""
    for _ in range(200):
        if (found := caller.see(TURN)[0]).startswith("You finish"):
            return found
        caller.press({"[E": "\r", "[S": "s", "In": "n"}[found[:2]])
        caller.read(2)  # not `press`'s own long wait: a key that came too early changes nothing
        caller.settle(0.1)
    raise AssertionError(caller.text())


def next_to_act(callers, prompt):
    for _ in range(500):
        for caller in callers:
            caller.settle(0.02)
            if re.search(prompt, caller.text()):
                return caller
    raise AssertionError("\n".join(caller.text() for caller in callers))


def test_a_whole_knockout_is_told_in_plain_text_and_reaches_the_ladder(board):
    board.configure(regulars=True)
    caller = board.door(kind="dumb").enter_lobby()
    caller.press("k", r"\[Enter\] Start")
    assert "Last place is cut after hands 6, 9 and 12." in caller.text() and "3 ranked entries left" in caller.text()
    assert len(re.findall(r"\(house\), (?:novice|seasoned)", caller.text())) == 4
    caller.press("\r", f"1 secret bet left.*{BETTING}")
    place = int(play_out(caller)[-3])
    points = (10, 6, 3, 1, 0)[place - 1]
    caller.see(rf"\+{points} points?, \+{points}0 chips" if points else "No points this time")
    caller.press("\r", rf"FINAL PLACINGS (?=1st: ).*{place}\w\w: Night Owl, .*\[Enter\] Lobby")
    heard = " ".join(caller.received.decode().split())
    assert "Hand 1 of 15, cut in 6 hands." in heard and "the button." in heard and "Stacks: " in heard
    assert not re.search(r"bets 0|for 0\b|\?\?\?", heard)
    caller.press("\r", LOBBY)
    caller.press("k", f"{points} points?.*2 ranked entries left")


def test_it_waits_across_a_hang_up_and_a_resize_and_can_be_watched_after_going_broke(board):
    board.rig["cards"] = "K K K K K K 9 9 9 9 9 K"
    board.configure(regulars=True, knockout={"largest_bet_percent": 100})
    caller = start(board.door())
    assert re.search("(?s)hand 1 of 15.*cut in 6", caller.text()) and len(on_brass(caller)) >= 4
    assert "(house)" not in caller.text()
    caller.press("1010\r", "over the maximum, 1,000")
    caller.press("a", "Bet 1,000")
    caller.press("e", "This bet will be secret")
    caller.press("\r", DECIDING)
    assert "[C]oach" not in caller.text()
    caller.press("q", "Your knockout will wait for you")
    caller.hang_up()
    caller = board.door().enter_lobby()
    caller.press("k", DECIDING)
    caller.see("Bet 1,000")
    caller.resize(60, 20)
    caller.see("king")
    caller.resize(80, 24)
    caller.see("Knockout · hand 1 of 15")
    caller.press("s", "You finish 5th. You went broke on hand 1.")
    caller.press("w", "hand 6's cut is waived|cut in 8")
    caller.press(" ", r"(?s)hand 3 of 15.*\[R\]esult")
    caller.press("r", "(?s)The final placings.*Broke, hand 1")


def test_the_felt_is_swept_a_secret_bet_is_not_offered_again_and_a_win_tells_its_badges(board):
    board.rig["cards"] = "K K K K K K 9 9 9 9 9 K 2 " + "K " * 80  # only a hit on 19 wins the first hand
    board.configure(regulars=True, knockout={"hands": 3, "cuts": [], "largest_bet_percent": 100})
    caller = start(board.door())
    caller.press("990\r", DECIDING)
    assert "At deal" in caller.text()
    caller.press("h", BETTING)
    assert "Hand 1: you won 990" in caller.text() and not re.search("Net|WIN|shuffled", caller.text())
    caller.press("e1000\r", DECIDING)
    caller.press("s", BETTING)
    caller.see(r"(?s)You +1,990.*Bet 990")
    assert "Chips" not in caller.text()
    assert play_out(caller) == "You finish 1st"
    caller.see("(?s)You are 1st.*badge")


def test_a_secret_reaches_the_other_caller_only_when_the_hand_is_paid(board):
    board.rig["cards"] = "K K 9 K K 9 " + "K " * 12
    board.configure(regulars=False, knockout={"hands": 2, "cuts": []})
    seeing, hearing = board.door("Lucky").enter_lobby(), board.door("Modem", kind="dumb").enter_lobby()
    seeing.press("k\r", "It needs one more caller")
    seeing.press("q", "no entry was spent")
    seeing.press("k\r", "It needs one more caller")
    hearing.press("k", "Waiting for company: Lucky")
    hearing.press("\r", "Starts in")
    hearing.press("\r")
    bets, callers = {seeing: "370", hearing: "290"}, [seeing, hearing]
    for waiting in (list(callers),) * 2:
        waiting.remove(caller := next_to_act(waiting, BETTING))
        caller.press(f"e{bets[caller]}\r")
    next_to_act(callers, DECIDING).press("s", "Others are playing")
    last = next_to_act(callers, DECIDING)
    seeing.see(r"Bet \?\?\?")
    hearing.press(".", r"Lucky, .*bet hidden.*> ?$")
    assert not re.search(rb"370|630", hearing.received) and not re.search(rb"290|710", seeing.received)
    last.press("s")
    hearing.see("Lucky had bet 370 in secret")
    seeing.see("Modem had bet 290 in secret")
    seeing.press("/Good luck\r")
    hearing.see('Lucky says: "Good luck"')
    seeing.press("q", "You bet the minimum and stand")
    seeing.press("y", LOBBY)
    hearing.see("Lucky is away")
    assert play_out(hearing) == "You finish 2nd"
    seeing.press("k", "You finish 1st, by 80 chips")
    seeing.press("\r", "The final placings")
    assert "1,370 chips" in seeing.text()


def test_a_caller_who_runs_out_of_time_is_away_until_they_press_a_key(board):
    board.rig["cards"] = "K " * 12
    board.configure(regulars=False, turn_seconds=1, knockout={"seats": 2, "cuts": []})
    callers = [board.door(name).enter_lobby() for name in ("Lucky", LONG_NAME)]
    for caller in callers:
        caller.press("k\r")
    idle = next_to_act(callers, r"\[Enter\] Come back")
    (other,) = set(callers) - {idle}
    other.see(r"\baway\b")
    idle.press("\r", "turn ends in")


def test_the_fullest_lean_table_is_cheap_and_nothing_is_cut(board):
    board.rig["cards"] = "8 8 8 8 8 6 " + "8 " * 40
    set_rules(board, "resplits: 2", regulars=True, knockout={"hands": 1, "cuts": []})
    caller = board.on_pty("door", board.drop_file(LONG_NAME), "--lean").enter_lobby()
    caller.press("k", r"\[Enter\] Start")
    costs = [whole_cost(caller)]
    caller.press("\r", BETTING)
    assert "Button" in caller.text() and "1 secret" in caller.text()
    caller.press("\r", DECIDING)
    for key in "pppsss":
        caller.press(key, DECIDING)
    costs.append(whole_cost(caller))
    play_out(caller)
    costs.append(whole_cost(caller))
    caller.press("\r", "placings")
    assert max(*costs, whole_cost(caller)) <= BUDGET, costs


def test_a_knockout_by_telnet_outlives_its_server_and_a_guest_plays_a_friendly(board):
    board.rig["cards"] = "K " * 12
    board.configure(regulars=True, knockout={"hands": 2, "cuts": []})
    server = board.serve()
    caller = board.dial(server).sign_up("Ann")
    caller.press("k", r"\[Enter\] Start")
    caller.press("\r", BETTING)
    caller.press("200\r", DECIDING)
    server.kill()
    server.wait()
    server = board.serve()
    caller, guest = board.dial(server), board.dial(server)
    caller.see("Name:")
    caller.press("Ann\r", "Password:")
    caller.press("sesame\r", LOBBY)
    caller.press("k", DECIDING)
    caller.see("Bet 200")
    play_out(caller)
    guest.see("Name:")
    guest.press("guest\r", LOBBY)
    guest.press("k", r"\[Enter\] Start")
    guest.press("\r", BETTING)
    play_out(guest)
    guest.see("friendly")
    assert [(one["name"], one["played"]) for one in board.report("scores", "--ladder")] == [("Ann", 1)]
    assert board.report("check")["ok"]


def test_the_entrance_has_room_for_a_great_many_ladder_points(board):
    caller = board.door().enter_lobby()
    board.sql("INSERT INTO ladder SELECT id, 123456, 20000, 9000, id, 0 FROM players")
    caller.press("k", "Diamond, 123,456 points")


def test_a_last_look_is_at_the_hand_that_was_played_and_watching_starts_on_bare_felt(board):
    board.rig["cards"] = "K K K K K K 9 9 9 9 9 9 K"  # all push, but for the one who hits
    board.configure(regulars=True, knockout={"hands": 3, "cuts": [1]})
    set_options(board, speed="off")
    caller = start(board.door())
    assert "A tie with" in caller.text() and "(house)" not in caller.text()
    caller.press("\r", DECIDING)
    caller.press("h", "That was your last hand")
    assert "hand 1 of 3" in caller.text() and "»" not in caller.text()
    caller.press("\r", r"(?s)You finish 5th.*\d\w\w on the ladder")
    caller.press("w", "hand 2 of 3")
    assert "Hand 1: you lost 10 (bust)" in caller.text() and "PUSH" not in caller.text()
