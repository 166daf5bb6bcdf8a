"""What the soak reads from the database, and the sums that `bjack check` cannot do."""

import re
import sqlite3
from collections import Counter

from door.games.knockout.placings import prize_for
from door.players.rankings.leagues import LEAGUES
from tests.harness.soak import climbing
from tests.harness.soak.settings import STARTING_CHIPS

_STARTED_SEATS = (
    "SELECT table_id, player_id, league, points, round_number FROM knockout_seats JOIN tables ON id = table_id"
    " WHERE stacks != '[]'"
)
_ROUNDS = (
    "SELECT place = 'the solo table', count(*), sum(seats - callers) FROM (SELECT place, count(*) AS callers,"
    " json_array_length(replay, '$.bets') AS seats FROM rounds GROUP BY place, at, replay) GROUP BY 1"
)
_PROGRESS = (
    "SELECT printf('changes at %s table %d', game, id), changes FROM tables"
    " UNION ALL SELECT 'rounds of ' || name, rounds FROM players"
    " UNION ALL SELECT 'entries in the ledger', count(*) FROM ledger"
)


class Books:
    """A knockout's seat is deleted once its placing has been seen, so the soak keeps its own list of them."""

    def __init__(self, path):
        self._path, self._seats, self._hands = path, {}, {}
        self.open()

    def open(self):
        self._connection = sqlite3.connect(self._path, timeout=30, isolation_level=None)

    def close(self):
        self._connection.close()

    def progress(self):
        """Figures that never fall, by name. Every bet or move adds to its table's count of changes."""
        return dict(self._rows(_PROGRESS))

    def lost_since(self, before):
        """`before` is an earlier `progress`. The table of a knockout, match or duel may since have been deleted."""
        now = self.progress()
        for what, figure in before.items():
            if what not in now and re.search(" (knockout|match|duel) table ", what):
                continue
            if now.get(what, -1) < figure:
                yield f"a power cut took the {what} from {figure} to {now.get(what)}"

    def history(self):
        """The seasons, and the oldest record of each kind."""
        oldest = [self._rows(f"SELECT min(id) FROM {table}") for table in ("ledger", "rounds", "days")]
        return self._rows("SELECT id, started, ended FROM seasons"), oldest

    def forgotten_since(self, before):
        if (now := self.history()) != before:
            yield f"an accident changed the history from {before} to {now}"

    def note_knockouts(self):
        for table, player, league, points, hands in self._rows(_STARTED_SEATS):
            self._seats[table, player], self._hands[table] = (league, points), hands

    def did_daily(self, name):
        finished = "SELECT 1 FROM daily_entries JOIN players ON id = player_id WHERE name = ? AND finished"
        return bool(self._rows(finished, name))

    def unfinished(self, name):
        """The lobby's keys for the rooms that are waiting for this player."""
        player = "(SELECT id FROM players WHERE name = ?1)"
        rooms = self._rows(
            f"SELECT 'k' FROM knockout_seats WHERE player_id = {player} AND NOT has_left UNION ALL"
            f" {climbing.UNFINISHED.format(player=player)} UNION ALL"
            " SELECT CASE game WHEN 'solo' THEN 'p' WHEN 'duel' THEN 'v' ELSE 'd' END FROM tables"
            f" WHERE owner_id = {player} AND in_play AND game != 'match'",
            name,
        )
        return "".join(key for (key,) in rooms)

    def left_open(self):
        """Nothing, once everybody has finished and gone back to the lobby. A duel's stake may wait for days."""
        tables = "SELECT id, name FROM tables WHERE in_play OR game IN ('knockout', 'match')"
        tables += " OR id IN (SELECT table_id FROM seats)"
        in_duels = "SELECT total(staked) FROM duel_sides WHERE player_id = players.id"
        staked = f"SELECT name, staked FROM players WHERE staked != ({in_duels})"
        return [
            *(f"table {number} ({name}) is stuck" for number, name in self._rows(tables)),
            *(f"{name} still has {chips:,} in play" for name, chips in self._rows(staked)),
        ]

    def ladder_faults(self):
        """Every seat must have one placing, and every ranked one must have cost one entry and earned its points."""
        stored = self._rows(
            "SELECT id, name, ifnull(spent, 0), ifnull(played, 0),"
            " (SELECT total(knockouts) FROM ladder_days WHERE player_id = id),"
            " (SELECT total(amount) FROM ledger WHERE player_id = players.id AND reason = 'prize'),"
            " ifnull(points, 0) - (SELECT total(knockouts + shoe) FROM ladder_days WHERE player_id = id),"
            " ifnull((SELECT total FROM tallies WHERE player_id = id AND deed = 'knockouts'), 0) FROM players"
            " LEFT JOIN ladder ON ladder.player_id = id LEFT JOIN ladder_entries ON ladder_entries.player_id = id"
        )
        for player, name, *figures in stored:
            seats = [seat for (_, holder), seat in self._seats.items() if holder == player]
            ranked = [(LEAGUES[league].points, points) for league, points in seats if league is not None]
            if any(points not in range(prizes[0] + 1) for prizes, points in ranked):
                yield f"{name} has a ranked knockout with no placing's points: {ranked}"
                continue
            expected = {
                "entries spent": len(ranked),
                "ranked knockouts": len(ranked),
                "ladder points": sum(points for _, points in ranked),
                "chips in prizes": sum(prize_for(points, STARTING_CHIPS) for _, points in ranked),
                "points beyond their days": 0,
                "placings": len(seats),
            }
            for (what, due), figure in zip(expected.items(), figures, strict=True):
                if figure != due:
                    yield f"{name} has {figure} {what}, but their knockouts explain {due}"

    def climb_faults(self):
        return climbing.faults(self._rows)

    def play(self):
        """How much of each kind there has been."""
        rounds = {is_solo: figures for is_solo, *figures in self._rows(_ROUNDS)}
        shared, regulars = rounds.get(False, (0, 0))
        callers = Counter(table for table, _ in self._seats)
        unfinished = {table for (table, _), (_, points) in self._seats.items() if points is None}
        return {
            **climbing.play(self._rows),
            "solo rounds": rounds.get(True, (0, 0))[0],
            "shared rounds": shared,
            "regulars' hands at shared tables": regulars,
            "daily deals": self._rows("SELECT ifnull(sum(deals), 0) FROM daily_entries")[0][0],
            "duels between callers": self._rows("SELECT ifnull(sum(won + lost + tied) / 2, 0) FROM duel_records")[0][0],
            "knockout hands": sum(self._hands.values()),
            "knockouts with one caller": sum(count == 1 for count in callers.values()),
            "knockouts with several callers": sum(count > 1 for count in callers.values()),
            "knockouts finished": len(callers.keys() - unfinished),
            "ladder points": self._rows("SELECT ifnull(sum(points), 0) FROM ladder")[0][0],
        }

    def _rows(self, query, *values):
        return self._connection.execute(query, values).fetchall()
