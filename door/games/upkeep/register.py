"""Everything that is kept for a player, beside their own row of `players`.

Merging, deleting, auditing, restoring and undoing a leap of the clock all work from REGISTER. Every column that holds
a player's id must be in it, or a test fails. When a player is deleted, its foreign key clears it.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

from door.engine import Record, parse_cards, parse_moves
from door.games import decisions
from door.games.duels import records as duel_records
from door.games.regulars import rivalries
from door.games.review import accuracy, habits, luck, slips, stored
from door.games.season import changes
from door.games.upstairs import attempts
from door.players.career import goals, skills, tallies
from door.players.rankings import interbbs, ladder
from door.players.school import counting, students
from door.players.sysop import office
from door.store.rules import load_rules
from door.store.transaction import Transaction


class RowCheck(NamedTuple):
    """How the audit tells that a table's rows can be read."""

    what: str  # the words before the number in `id_column`
    columns: str
    decode: Callable[..., object]  # takes those columns, and raises one of UNREADABLE for damage
    mended_by: str = ""
    id_column: str = "player_id"


class KeptRows(NamedTuple):
    table: str
    column: str = "player_id"
    # Takes the player who is going, and the one who stays. Without it, the rows move, but for any that would clash.
    merge: Callable[[Transaction, int, int], None] | None = None
    check: RowCheck | None = None
    time_columns: tuple[str, ...] = ()  # those that record when something happened
    day_columns: tuple[str, ...] = ()  # those that hold a day's id, with no foreign key
    means_playing: bool = False  # a player with such a row can be neither merged nor deleted
    outlasts_restore: bool = True


def _keep_nothing(tx: Transaction, player: int, into: int) -> None:
    """The rows go with the player who is merged away."""


def _merge_tables(tx: Transaction, player: int, into: int) -> None:
    """A daily shoe that was only looked at must not stand in the way of one that was played."""
    tx.run("DELETE FROM tables WHERE game = 'daily' AND NOT round_number AND owner_id IN (?,?)", player, into)
    tx.run("UPDATE OR IGNORE tables SET owner_id = ? WHERE owner_id = ? AND game != 'solo'", into, player)


def _merge_daily_entries(tx: Transaction, player: int, into: int) -> None:
    tx.run("DELETE FROM daily_entries WHERE NOT deals AND player_id IN (?,?)", player, into)
    tx.run("UPDATE OR IGNORE daily_entries SET player_id = ? WHERE player_id = ?", into, player)


def _merge_muted(tx: Transaction, player: int, into: int) -> None:
    """Nobody is left muting themselves."""
    tx.run("UPDATE OR IGNORE mutes SET muted_id = ? WHERE muted_id = ?", into, player)
    tx.run("DELETE FROM mutes WHERE player_id = ?1 AND muted_id = ?1", into)


def _check_replay(text: str) -> None:
    replay = json.loads(text)
    load_rules(json.dumps(replay.pop("rules")))
    parse_cards(replay.pop("cards"))
    record = Record(**replay)
    parse_moves(record.moves)
    if len(record.bets) != len(record.chips):
        raise ValueError("a seat has no bet or no chips")


REGISTER = (
    # Who is calling. A backup's calls ended long ago, and any of its tokens or rights may since have been revoked.
    KeptRows("logins"),
    KeptRows("calls", time_columns=("began",), means_playing=True, outlasts_restore=False),
    KeptRows("tokens", merge=_keep_nothing, time_columns=("used_at",), outlasts_restore=False),
    KeptRows("office_logins", merge=office.drop_at_merge, outlasts_restore=False),
    KeptRows("notices", merge=_keep_nothing, time_columns=("at",)),
    KeptRows("notices", "into_id", merge=_keep_nothing),
    # Upstairs. These come in this order, and before the tables, since the floors decide which match goes on.
    KeptRows(
        "floors",
        merge=attempts.merge_floors,
        check=RowCheck("a floor of player", "floor", attempts.check_floor, "the season's end clears it"),
        time_columns=("won_at",),
    ),
    KeptRows(
        "matches",
        merge=attempts.merge_matches,
        check=RowCheck("the match of player", "floor, outcome", attempts.check_match, "their next takes its place"),
        day_columns=("day_id",),
    ),
    KeptRows("conquests", merge=attempts.merge_conquests, time_columns=("at",)),
    # Chips and tables.
    KeptRows("ledger", time_columns=("at",)),
    KeptRows("rounds", check=RowCheck("finished round", "replay", _check_replay, id_column="id"), time_columns=("at",)),
    KeptRows("tables", "owner_id", merge=_merge_tables, time_columns=("deadline",)),
    KeptRows("seats", time_columns=("idle_since",), means_playing=True),
    KeptRows("knockout_seats"),
    KeptRows("daily_entries", merge=_merge_daily_entries, time_columns=("finished",)),
    KeptRows("rivalries", merge=rivalries.merge_rounds),
    KeptRows("meetings", merge=rivalries.merge_meetings, time_columns=("at",)),
    KeptRows("duel_sides"),
    KeptRows("duel_records", merge=duel_records.merge_own),
    KeptRows("duel_records", "rival_id", merge=duel_records.merge_rivals),
    KeptRows("far_records", merge=duel_records.merge_far),
    KeptRows("far_mutes"),
    # Talk.
    KeptRows("talk", time_columns=("at",)),
    KeptRows("wall_readers"),
    KeptRows("mutes"),
    KeptRows("mutes", "muted_id", merge=_merge_muted),
    # Standings and seasons.
    KeptRows("news", time_columns=("at",)),
    KeptRows("paper_readers", time_columns=("at", "since"), day_columns=("day_id",)),
    KeptRows("days", "crowned_id"),
    KeptRows("seasons", "leader_id"),
    KeptRows("champions"),
    KeptRows("ladder_champions"),
    KeptRows("season_endings"),
    KeptRows("ladder_entries", merge=ladder.merge_entries, day_columns=("day_id",)),
    KeptRows("ladder_days", merge=ladder.merge_days, time_columns=("began",)),
    KeptRows(
        "ladder",
        merge=ladder.merge_totals,
        check=RowCheck(
            "the ladder's record of player",
            "points, played, wins",
            ladder.check_figures,
            "the player's next points mend it",
        ),
    ),
    KeptRows(
        "last_places",
        check=RowCheck(
            "the last standing of player", changes.COLUMNS, changes.decode, "the player's next call mends it"
        ),
    ),
    KeptRows("league_days", merge=interbbs.merge_days, time_columns=("began",)),
    KeptRows("league_points", merge=_keep_nothing),
    # The career.
    KeptRows("careers", merge=skills.merge),
    KeptRows("tallies", merge=tallies.merge, day_columns=("day_id",)),
    KeptRows("goals_met", merge=goals.merge, day_columns=("day_id",)),
    KeptRows("honours_told"),
    KeptRows("streaks_before_leap", merge=_keep_nothing),
    # How well they play.
    KeptRows("coached", merge=_keep_nothing),
    KeptRows("recent_verdicts", merge=_keep_nothing, time_columns=("at",)),
    KeptRows(
        "decisions",
        merge=decisions.merge,
        check=RowCheck(
            "a decision of player", stored.COLUMNS, stored.decode, "it is dropped when they next leave a table"
        ),
        time_columns=("at",),
    ),
    KeptRows(
        "slips",
        merge=slips.merge,
        check=RowCheck(
            "a mistake of player", slips.COLUMNS, slips.decode, "the review leaves it out, and later ones push it away"
        ),
        time_columns=("at",),
    ),
    KeptRows(
        "habits",
        merge=habits.merge,
        check=RowCheck(
            "a habit of player", habits.COLUMNS, habits.decode, "it starts again when they next meet that hand"
        ),
    ),
    KeptRows(
        "accuracy",
        merge=accuracy.merge,
        check=RowCheck(
            "the accuracy of player",
            accuracy.COLUMNS,
            accuracy.decode,
            "that part is dropped when they next leave a table",
        ),
        time_columns=("began",),
    ),
    KeptRows(
        "result_sums",
        merge=luck.merge,
        check=RowCheck(
            "the luck of player",
            luck.COLUMNS,
            luck.decode,
            "that part is dropped when they next leave a table for chips",
        ),
    ),
    # The school.
    KeptRows("mistakes"),
    KeptRows(
        "counting_bests",
        merge=counting.merge_bests,
        check=RowCheck(
            "a counting best of player",
            "score, milliseconds, passed",
            counting.decode_best,
            "their next set of that step mends it",
        ),
    ),
    KeptRows(
        "counting_mistakes",
        merge=counting.merge_mistakes,
        check=RowCheck(
            "a counting mistake of player",
            "question",
            counting.decode_question,
            "it is dropped when they next start that step",
        ),
        time_columns=("at",),
    ),
    KeptRows(
        "students",
        merge=students.merge,
        check=RowCheck(
            "the school record of player",
            "hands_done, has_graduated, rules_key",
            students.check_record,
            "their next hand of First steps mends it",
        ),
    ),
)


def merge_rows(tx: Transaction, player: int, into: int) -> None:
    """Give `into` all that is worth keeping of `player`'s, who is then to be deleted."""
    for kept in REGISTER:
        if kept.merge:
            kept.merge(tx, player, into)
        else:
            tx.run(f"UPDATE OR IGNORE {kept.table} SET {kept.column} = ? WHERE {kept.column} = ?", into, player)


def is_playing(tx: Transaction, player: int) -> bool:
    return any(
        tx.row(f"SELECT 1 FROM {kept.table} WHERE {kept.column} = ? LIMIT 1", player)
        for kept in REGISTER
        if kept.means_playing
    )


def clear_for_restore(tx: Transaction) -> None:
    for kept in REGISTER:
        if not kept.outlasts_restore:
            tx.run(f"DELETE FROM {kept.table}")
