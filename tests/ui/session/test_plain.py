"""The game without ANSI."""

import re


def test_every_room_is_clean_seven_bit_text_within_40_columns(board):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door("Ren\u00e9e " + "W" * 24, kind="dumb").sit()
    for keys, words in (
        ("\r", r"You get king of spades\. Dealer shows 9 of hearts\. You get king of clubs: 20\."),
        ("c", r"Stand \+7\.56"),
        ("s", r"You win 10\. Chips 1,010"),
        ("v", "hash of the shoe"),
        ("q?", "How Blackjack Is Played"),
        ("qqh\r\r", r"P1 gets king of clubs: 20"),
        ("s", r"P1 wins 10\. Points: P1 210"),
        ("qt1/" + "long talk " * 6 + "\r", "says:"),
        ("qd", "Daily shoe"),
        ("qs", r"1\. Renee W+, 1,010 chips"),
        ("y", "you went from 1,000 to 1,010"),
        ("qn", "takes the lead"),
        ("qo", r"\[D\]isplay: auto"),
        ("qq", "Good night"),
    ):
        caller.press(keys, words)
    assert caller.wait_for_end() == 0
    assert all(re.fullmatch(rb"[ -~]{0,39}", line) for line in bytes(caller.received).split(b"\r\n"))
