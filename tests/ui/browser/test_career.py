"""A promotion and a goal's pay, by buttons alone."""

import sqlite3
from contextlib import closing

from door.call import SERVER_REALM, Caller


def test_a_promotion_is_drawn_said_and_left_by_a_button(home, stack, open_house):
    stack("K 9 K 9")
    ann = open_house(regulars=False).visitor(Caller("Ann", SERVER_REALM)).tap("Come in", "Play")
    with closing(sqlite3.connect(home.database)) as connection:
        connection.executescript(
            "UPDATE careers SET skill = 15, best_skill = 15, best_run = 15;"
            "INSERT INTO tallies VALUES (1, 'wins', 5, 1, 5), (1, 'five-card wins', 1, 0, 0)"
        )
    ann.tap("Deal", "Stand")
    assert "Goal met: you get 50 chips." in ann.heard() and "Chips 1,060" in ann.text
    ann.press("q")
    assert "APPRENTICE" in ann.text and "It unlocks the frog portrait and red cards." in ann.heard()
    ann.tap("Lobby")
    assert "Goal met, for 50 chips: Win 6 rounds." in ann.heard()
    ann.tap("Career", "Games")
    assert "Duels: 0 won, of 0 played." in ann.heard()
