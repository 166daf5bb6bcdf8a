"""The table says what happened, on the screen and in plain text."""

import re

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.table.staging import PROMPT, deal, play, set_options, set_rules


@pytest.mark.parametrize(
    ("cards", "keys", "shown", "told"),
    [
        ("K A 9 K", "y", "Hand: -10  Insurance: +10  Net: 0", "In all, you break even."),
        ("K A 8 9", "ys", "Hand: -10  Insurance: -5  Net: -15", "In all, you lose 15."),
        ("8 9 8 9 3 K 9", "pds", "Hand 1: +20  Hand 2: -10  Net: +10", "In all, you win 10."),
        ("K K 8 7", "r", "18 SURRENDER -5", "You surrender. Dealer turns"),
    ],
)
def test_a_result_gives_each_part_and_the_net(board, cards, keys, shown, told):
    set_rules(board, "surrender: late")
    assert shown in play(deal(board, cards), keys).text()
    board.sql("UPDATE tables SET dealt = 0")
    assert told in play(deal(board, cards, "dumb"), keys).text()


def test_plain_text_prices_insurance_and_tells_of_a_shuffle(board):
    told = deal(board, "K A 9 K", "dumb").text()
    assert "Dot shuffles a new shoe." in told and "Insurance? It costs 5." in told


def test_terse_text_gives_ranks_and_no_patter(board):
    set_options(board, terse=True)
    caller = deal(board, "K 9 6 9 4", "dumb")
    assert "Shuffle. Dealer shows 9. You get king, 6: 16. [H]it" in caller.text()
    caller.press("h", "You get 4: 20")
    caller.press("s", r"Dealer turns 9: 18\. You win 10\. Chips 1,010\. Bet 10\.")
    assert b"Dot:" not in caller.received


def test_a_shuffle_is_seen_with_animation_off_and_only_when_there_was_one(board):
    set_options(board, speed="off")
    caller = deal(board, "K 9 K 9 K 9 K 9")
    assert "Dot has shuffled a new shoe." in caller.text()
    assert "shuffled" not in play(caller, "s\r").text()


def test_a_shuffle_that_a_key_skips_is_still_seen(board):
    board.rig |= {"cards": "K 9 9 9", "speed": 1000}
    caller = board.door().sit()
    caller.press("\rx", DECIDING)
    assert "Dot has shuffled a new shoe." in caller.text()


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_going_broke_is_shown_after_the_cards_and_a_top_up_brings_the_least_bet(board, kind):
    board.configure(starting_chips=100, top_up_to=100)
    board.rig["cards"] = "K K 7 K K K 7 K"
    caller = board.door(kind=kind).sit()
    for way_back, then in (("gives you 100 chips", r"Chips 100\.? +Bet 10\b"), ("next top-up", LOBBY)):
        caller.press("100\r", DECIDING)
        caller.press("s", "That was the last of your chips")
        assert re.search("17 LOSE -100|You lose 100", caller.text())
        assert not re.search(r"(?s)(top-up|Chips 100)(?!.*You lose)", caller.text())
        caller.press("\r", f"(?s)You are broke.*{way_back}")
        caller.press("\r", then)


def test_the_least_bet_is_still_offered_after_leaving_with_a_top_up(board):
    board.configure(starting_chips=100, top_up_to=100)
    board.rig["cards"] = "K K 7 K"
    caller = board.door().sit()
    caller.press("100\r", DECIDING)
    caller.press("s", "last of your chips")
    caller.press("q", LOBBY)
    caller.press("p", BETTING)
    assert "Chips 100   Bet 10 " in caller.text()


def test_the_longest_result_and_advice_are_whole(board):
    set_rules(board, "min_bet: 1000000\nmax_bet: 1000000\nresplits: 2\nsurrender: late", starting_chips=10_000_000)
    caller = play(deal(board, "8 A 8 9 8 8 K K K K"), "y")
    caller.press("c", r"(?s)COACH.*Surrender +loses 50,000,000 chips.*ignoring past cards")
    assert play(caller, "ppp").text().count("et 1,000,000") == 5
    assert "Hands: -4,000,000  Insurance: -500,000  Net: -4,500,000" in play(caller, "ssss").see(f"(?s).*({PROMPT})")[0]


def test_the_status_key_gives_chips_hands_stakes_and_whose_turn(board):
    caller = play(deal(board, "8 6 8 K 3 K A", "dumb"), "pd")
    caller.press(".", r"Chips 970\. Bet 10\..*Hand 1, bet 20: .*: 21\. Hand 2, bet 10: .*You are playing hand 2\.")


def test_the_dealer_does_not_call_an_insured_loss_a_push(board):
    (board.home / "voices").mkdir(parents=True)
    (board.home / "voices" / "dot.txt").write_text("[your insurance paid]\nYou were covered.\n")
    assert "Dot: You were covered." in play(deal(board, "K A 9 K", "dumb"), "y").text()
