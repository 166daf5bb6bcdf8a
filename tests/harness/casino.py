"""A real SQLite database in this process, with a clock that the test moves."""

import pickle
import sqlite3
from datetime import datetime
from functools import cache
from unittest.mock import patch

from door.call import Caller
from door.engine import parse_moves
from door.games import marking, solo
from door.games.review.choices import MoveVerdict
from door.games.shared import actions
from door.games.upkeep import audit, calls, newday, opening, purging, routine, terms
from door.home.folder import Home
from door.home.settings import load_settings
from door.players import days, ledger
from door.players.rankings import ladder
from door.store import formats, replacing, snapshots
from door.store.database import usual_deadline
from door.store.processes import Process
from door.store.writelock import WriteLock

_migrate = formats.migrate


def write_lock(home):
    return WriteLock(home).held(usual_deadline())


def cards_in(view):
    return " ".join(str(event.card) for event in view.events if hasattr(event, "card"))


@cache
def _new_database():
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    _migrate(connection, 0)
    return connection


def _migrate_quickly(connection, found):
    """A new database goes through every format, and so does each audit. A copy with ids of its own is the same."""
    if found:
        _migrate(connection, found)
    else:
        _new_database().backup(connection)
        connection.execute("UPDATE house SET casino_id = randomblob(16), file_id = randomblob(16)")


class Casino:
    def __init__(self, folder, moment="2026-03-10 12:00"):
        self.home = Home(folder)
        self.set_clock(moment)
        self.process = Process(self.home)
        self.open()

    def open(self):
        snapshots.recent_rounds.clear()
        with patch.object(formats, "migrate", _migrate_quickly):
            self.database = opening.open_database(self.home, load_settings(self.home), create=True)
        self.database.clock = lambda: self.now
        self.process.start()
        with self.database.writing() as tx:
            opening.open_for_play(tx)

    def set_clock(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def change(self, **settings):
        self.database.settings = self.database.settings._replace(**settings)
        with self.database.writing() as tx:  # as if they had always been so
            terms.note(tx)
            tx.run("UPDATE house SET terms_at = 0")
            tx.run("DELETE FROM notices WHERE text LIKE 'The settings have changed%'")

    def pass_days_until(self, moment):
        """With the game opened on each of them, as on a board that is in use."""
        end = datetime.fromisoformat(moment).timestamp()
        while self.now < end:
            self.now = min(self.now + 86400, end)
            self.do(routine.catch_up)

    def end_season(self, today):
        self.do(newday.end_season, today, terms.given_by(self.database.settings))

    def purge(self):
        while self.do(purging.forget_old):
            pass

    def restore(self, copy):
        """Returns where the old database went."""
        self.close()
        replaced = replacing.restore(self.home, copy, usual_deadline(), lambda incoming: None)
        self.open()
        return replaced

    def do(self, action, *args, **kwargs):
        """The result is pickled, as the server's would be."""
        with self.database.writing() as tx:
            routine.turn_day(tx)
            return pickle.loads(pickle.dumps(action(tx, *args, **kwargs)))

    def sql(self, statement, *values):
        return self.do(lambda tx: tx.rows(statement, *values))

    def arrive(self, name="Ann", realm="bbs", user_id=None, process=None):
        return self.do(calls.arrive, Caller(name, realm, user_id), (process or self.process).token)

    def player(self, name="Ann"):
        """One who has called and gone."""
        arrival = self.arrive(name)
        self.do(calls.leave, arrival.call)
        return arrival.player

    def join(self, name, process=None):
        """Call, and sit at the first shared table."""
        arrival = self.arrive(name, process=process)
        visitor = actions.Visitor(1, arrival.player, arrival.call)
        self.do(actions.join, visitor)
        return visitor

    def chips(self, player):
        return self.do(ledger.purse, player).chips

    def play(self, player, bet, moves="", game=solo):
        view = self.do(game.bet, player, self.do(game.sit, player).stamp, bet)
        for move in parse_moves(moves):
            view = self.do(game.move, player, view.stamp, move)
        return view

    def earn(self, player, *points):
        """A ranked knockout today for each figure. Ten or more is a win."""
        today = self.do(days.today_date).toordinal()
        for figure in points if self.do(ladder.is_member, player) else ():
            self.do(ladder.enter_knockout, player, today, figure, figure >= 10)

    def mark(self, player, wrong=0):
        """Their kept decisions, as right but for the first so many."""
        verdicts = {one.choice: MoveVerdict() for one in self.do(marking.unmarked, player)}
        for choice in list(verdicts)[:wrong]:
            verdicts[choice] = MoveVerdict(choice.legal[0], 1.0)
        self.do(marking.mark, player, verdicts)

    def bet_shared(self, visitor, amount=10):
        return self.do(actions.bet, visitor, self.do(actions.nudge, visitor).table.stamp, amount)

    def faults(self):
        with patch.object(formats, "migrate", _migrate_quickly):
            return self.do(audit.problems)

    def close(self):
        self.process.stop()
        self.database.close()
