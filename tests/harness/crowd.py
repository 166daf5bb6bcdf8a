"""A board at its fullest: long names, large bankrolls, and no room left on any scoreboard."""

import json
import time
from contextlib import closing
from datetime import date, datetime

from door.players import news
from door.players.sysop import roster
from tests.harness.casino import Casino

NAMES = [f"{letter}ugustus Wolfeschlegelsteinhau" for letter in "ABCDEFGHIJKLMNOP"]


def fill(board, **options):
    """NAMES[0] leads everything, wears the crown and has these options. Five seasons are over, and seen."""
    with closing(Casino(board.home, datetime.now().isoformat())) as casino:
        players = [casino.player(name) for name in NAMES]
        for _ in range(5):
            _get_rich(casino, players)
            casino.end_season(date.today())
        _get_rich(casino, players)
        casino.sql("DELETE FROM season_endings")
        casino.sql("UPDATE players SET namesake = id + 10, options = ?", json.dumps(options))
        casino.sql("UPDATE days SET crowned_id = ?", players[0])
        casino.sql("INSERT INTO daily_entries SELECT 1, id, 20, chips, 1, NULL, 0, 0, 8, 20 FROM players")
        for at, player in enumerate(reversed(players)):
            casino.do(news.report, player, "daily", "wins the daily shoe of Dec 24 with 12,345,678.")
            rounds = "INSERT INTO rounds SELECT NULL, ?, ?, '', 0, 0, 90000000 + id * ?, '', 0, 0, 0 FROM players"
            casino.sql(rounds, players[0], time.time(), at * 9999)


def _get_rich(casino, players):
    for player in players:
        casino.do(roster.grant, player, 99_000_000 - player)
    casino.sql("UPDATE players SET season_rounds = 12345")
    casino.sql("INSERT INTO ladder SELECT id, 9600 - id, 300, 299, id, 0 FROM players")
    casino.sql("INSERT INTO ladder_days SELECT id, ?, 0, 9600 - id, 0 FROM players", date.today().toordinal() - 1)


def bytes_to_repaint(caller):
    caller.settle(0.05)
    before = len(caller.received)
    caller.send("\x0c")
    caller.read(20)
    caller.settle(0.05)
    return len(caller.received) - before
