"""A real SQLite bank in this process, with a clock that the test moves."""

from datetime import datetime

from door.call import Caller
from door.casino import audit, calls, players, solo, upkeep
from door.casino.bank import Bank
from door.casino.presence import Process
from door.engine import parse_moves
from door.home.folder import Home
from door.home.settings import load_settings


class Casino:
    def __init__(self, folder):
        self.home = Home(folder)
        self.set_clock("2026-03-10 12:00")
        self.bank = Bank(self.home, load_settings(self.home), create=True, clock=lambda: self.now)
        self.process = Process(self.home)
        self.process.start()
        self.do(upkeep.open_for_play)

    def set_clock(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def change(self, **settings):
        self.bank.settings = self.bank.settings._replace(**settings)

    def do(self, action, *args, **kwargs):
        with self.bank.writing() as books:
            upkeep.turn_day(books)
            return action(books, *args, **kwargs)

    def sql(self, statement, *values):
        return [tuple(row) for row in self.do(lambda books: books.rows(statement, *values))]

    def arrive(self, name="Ann", realm="bbs", user_id=None, process=None):
        return self.do(calls.arrive, Caller(name, realm, user_id), (process or self.process).token)

    def player(self, name="Ann"):
        """One who has called and gone."""
        arrival = self.arrive(name)
        self.do(calls.leave, arrival.call)
        return arrival.player

    def chips(self, player):
        return self.do(players.purse, player).chips

    def play(self, player, bet, moves="", game=solo):
        view = self.do(game.bet, player, self.do(game.sit, player).stamp, bet)
        for move in parse_moves(moves):
            view = self.do(game.move, player, view.stamp, move)
        return view

    def faults(self):
        return self.do(audit.damage) + self.do(audit.discrepancies)

    def close(self):
        self.process.stop()
        self.bank.close()
