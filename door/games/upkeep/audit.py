"""What `bjack check` asks of the database: that all of it can be read, and that the ledger explains every chip."""

import json
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from door.call import name_key, shown_name
from door.engine import Record, parse_cards, parse_moves
from door.games import daily
from door.games.review import accuracy, habits, luck, slips, stored
from door.games.stakes import bankroll_stakes
from door.games.upkeep.kinds import KINDS, every_table
from door.players import days
from door.players.ledger import PLAY_REASONS
from door.players.names import name_of
from door.players.options import parse_options
from door.players.rankings import changes, ladder
from door.players.school import counting, students
from door.players.signin import accounts
from door.store import integrity
from door.store.faults import DamagedRecord, decoding
from door.store.rules import load_rules
from door.store.transaction import Transaction

_MOST_OF_A_KIND = 5
_MENDED_BY = {
    "the daily shoe of day": "; if that is today, midnight mends it",
    "the dates of season": "; `bjack maint --end-season` starts one that can",
    "the name of player": "; `bjack player rename` mends it",
    "the options of player": "; the player has the usual ones, and changing any mends it",
    "the last standing of player": "; the player's next call mends it",
    "a decision of player": "; it is dropped when they next leave a table",
    "a mistake of player": "; the review leaves it out, and later ones push it away",
    "a habit of player": "; it starts again when they next meet that hand",
    "the accuracy of player": "; that part is dropped when they next leave a table",
    "the luck of player": "; that part is dropped when they next leave a table for chips",
    "the ladder's record of player": "; the player's next ranked knockout mends it",
    "a counting best of player": "; their next set of that step mends it",
    "a counting mistake of player": "; it is dropped when they next start that step",
    "the school record of player": "; their next hand of First steps mends it",
    "the password of player": "; `bjack player password` mends it",
}


def problems(tx: Transaction) -> list[str]:
    """Empty for a database that is sound."""
    return damage(tx) or discrepancies(tx)


def damage(tx: Transaction) -> list[str]:
    """Whatever a call or a tool would fail to read."""
    return integrity.file_faults(tx) or [*_undecodable(tx), *integrity.value_faults(tx)]


def discrepancies(tx: Transaction) -> list[str]:
    """Three sums for each player, any of which a round paid twice or never would break."""
    on_tables, faults = bankroll_stakes(tx), []
    for player, chips, staked, net, entered, played in tx.rows(
        "SELECT players.id, chips, staked, net, carried + coalesce(sum(amount), 0),"
        f" carried_play + coalesce(sum(amount * (reason IN {PLAY_REASONS})), 0)"
        " FROM players LEFT JOIN ledger ON player_id = players.id GROUP BY players.id"
    ):
        if chips != entered:
            faults.append(f"{name_of(tx, player)} has {chips:,} chips, but the ledger explains {entered:,}")
        if staked != on_tables[player]:
            faults.append(f"{name_of(tx, player)} has {staked:,} in play, but the tables hold {on_tables[player]:,}")
        if net != played + staked:
            faults.append(f"{name_of(tx, player)} has won {net:,} by the rounds, but {played + staked:,} by the ledger")
    return faults


def _undecodable(tx: Transaction) -> Iterator[str]:
    for table in every_table(tx, mend=False):
        if table.is_damaged:
            whose = "" if table.owner is None else f", of {name_of(tx, table.owner)}"
            yield f"the round or shoe at table {table.id} ({table.name}{whose}) cannot be read; its next use mends it"
    today = "SELECT seed FROM days ORDER BY id DESC LIMIT 1"
    if tx.value(f"SELECT 1 FROM tables WHERE game = 'daily' AND seed != ({today})"):
        yield "today's daily shoe does not have the same seed for everyone; midnight mends it"
    checks: dict[str, tuple[str, Callable[..., object]]] = {
        "the game of table": ("game FROM tables", [daily.PARKED, *(kind.game for kind in KINDS)].index),
        "the daily shoe of day": (f"{days.COLUMNS} FROM days", lambda *row: days.decode(row)),
        "the dates of season": ("started, ended FROM seasons", _check_dates),
        "the name of player": ("name, key FROM players", _check_name),
        "the options of player": ("options FROM players", parse_options),
        "the password of player": ("password FROM players WHERE password IS NOT NULL", accounts.parse_hash),
        "the last standing of player": (
            f"{changes.COLUMNS} FROM bearings JOIN players ON id = player_id",
            changes.decode,
        ),
        "a decision of player": (_of_players("decisions", stored.COLUMNS), stored.decode),
        "a mistake of player": (_of_players("slips", slips.COLUMNS), slips.decode),
        "a habit of player": (_of_players("habits", habits.COLUMNS), habits.decode),
        "the accuracy of player": (_of_players("accuracy", accuracy.COLUMNS), accuracy.decode),
        "the luck of player": (_of_players("result_sums", luck.COLUMNS), luck.decode),
        "the ladder's record of player": (
            "points, played, ladder.wins FROM ladder JOIN players ON id = player_id",
            ladder.check_figures,
        ),
        "a counting best of player": (
            "score, milliseconds, passed FROM counting_bests JOIN players ON id = player_id",
            counting.decode_best,
        ),
        "a counting mistake of player": (
            "question FROM counting_mistakes JOIN players ON id = player_id",
            counting.decode_question,
        ),
        "the school record of player": (
            "hands_done, has_graduated, rules_key FROM students JOIN players ON id = player_id",
            students.check_record,
        ),
        "finished round": ("replay FROM rounds", _check_replay),
    }
    for what, (source, decode) in checks.items():
        unreadable = [row[0] for row in tx.run(f"SELECT id, {source}") if not _decodes(decode, row[1:])]
        yield from (
            f"{what} {number} cannot be read{_MENDED_BY.get(what, '')}" for number in unreadable[:_MOST_OF_A_KIND]
        )
        if len(unreadable) > _MOST_OF_A_KIND:
            yield f"and {len(unreadable) - _MOST_OF_A_KIND:,} more like that"


def _of_players(table: str, columns: str) -> str:
    """A source of rows whose `id` is their player's."""
    return f"{columns} FROM (SELECT player_id AS id, {columns} FROM {table})"


def _decodes(decode: Callable[..., object], values: tuple[Any, ...]) -> bool:
    try:
        with decoding("a record"):
            decode(*values)
    except DamagedRecord:
        return False
    return True


def _check_dates(started: str, ended: str | None) -> None:
    date.fromisoformat(started), date.fromisoformat(ended or started)


def _check_name(name: str, key: str) -> None:
    if not name or name != shown_name(name) or not key.startswith(name_key(name)):
        raise ValueError("the name is not the one that the player signs in with")


def _check_replay(text: str) -> None:
    replay = json.loads(text)
    load_rules(json.dumps(replay.pop("rules")))
    parse_cards(replay.pop("cards"))
    record = Record(**replay)
    parse_moves(record.moves)
    if len(record.bets) != len(record.chips):
        raise ValueError("a seat has no bet or no chips")
