"""What `bjack check` asks of the database: that all of it can be read, and that the ledger explains every chip."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from door.call import name_key, shown_name
from door.games import daily
from door.games.duels import stored as duels
from door.games.stakes import bankroll_stakes, duel_stakes
from door.games.upkeep.kinds import KINDS, every_table
from door.games.upkeep.register import REGISTER, RowCheck
from door.games.upstairs import attempts
from door.players import days
from door.players.ledger import PLAY_REASONS
from door.players.names import name_of
from door.players.options import parse_options
from door.players.signin import accounts
from door.store import integrity
from door.store.faults import DamagedRecord, decoding
from door.store.transaction import Transaction

_MOST_OF_A_KIND = 5


def problems(tx: Transaction) -> list[str]:
    """Empty for a database that is sound."""
    return damage(tx) or discrepancies(tx)


def damage(tx: Transaction) -> list[str]:
    """Whatever a call or a tool would fail to read."""
    return integrity.file_faults(tx) or [*_undecodable(tx), *integrity.value_faults(tx)]


def discrepancies(tx: Transaction) -> list[str]:
    """Three sums for each player, any of which a round paid twice or never would break."""
    on_tables = bankroll_stakes(tx)
    in_duels = duel_stakes(tx)
    faults = list(attempts.discrepancies(tx))
    for player, chips, staked, net, entered, played in tx.rows(
        "SELECT players.id, chips, staked, net, carried + coalesce(sum(amount), 0),"
        f" carried_play + coalesce(sum(amount * (reason IN {PLAY_REASONS})), 0)"
        " FROM players LEFT JOIN ledger ON player_id = players.id GROUP BY players.id"
    ):
        if chips != entered:
            faults.append(f"{name_of(tx, player)} has {chips:,} chips, but the ledger explains {entered:,}")
        staked -= in_duels[player]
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
    for number in duels.unreadable(tx):
        yield f"duel {number} cannot be read; it is dropped when it is next used, and its stakes go back"
    today = "SELECT seed FROM days ORDER BY id DESC LIMIT 1"
    if tx.value(f"SELECT 1 FROM tables WHERE game = 'daily' AND seed != ({today})"):
        yield "today's daily shoe does not have the same seed for everyone; midnight mends it"
    for name, check in _checks():
        yield from _unreadable_rows(tx, name, check)


def _checks() -> Iterator[tuple[str, RowCheck]]:
    """Each with its table: the house's own and the players' rows, and then the register's."""
    for table, what, columns, decode, mended_by in (
        ("tables", "the game of table", "game", _check_game, ""),
        ("days", "the daily shoe of day", days.COLUMNS, _check_day, "if that is today, midnight mends it"),
        (
            "seasons",
            "the dates of season",
            "started, ended",
            _check_dates,
            "`bjack maint --end-season` starts one that can",
        ),
        ("players", "the name of player", "name, key", _check_name, "`bjack player rename` mends it"),
        (
            "players",
            "the options of player",
            "options",
            parse_options,
            "the player has the usual ones, and changing any mends it",
        ),
        ("players", "the password of player", "password", _check_password, "`bjack player password` mends it"),
    ):
        yield table, RowCheck(what, columns, decode, mended_by, id_column="id")
    for kept in REGISTER:
        if kept.check:
            yield kept.table, kept.check


def _unreadable_rows(tx: Transaction, table: str, check: RowCheck) -> Iterator[str]:
    rows = tx.run(f"SELECT {check.id_column}, {check.columns} FROM {table}")
    unreadable = [row[0] for row in rows if not _decodes(check.decode, row[1:])]
    remedy = f"; {check.mended_by}" if check.mended_by else ""
    for number in unreadable[:_MOST_OF_A_KIND]:
        yield f"{check.what} {number} cannot be read{remedy}"
    if len(unreadable) > _MOST_OF_A_KIND:
        yield f"and {len(unreadable) - _MOST_OF_A_KIND:,} more like that"


def _decodes(decode: Callable[..., object], values: tuple[Any, ...]) -> bool:
    try:
        with decoding("a record"):
            decode(*values)
    except DamagedRecord:
        return False
    return True


def _check_dates(started: str, ended: str | None) -> None:
    date.fromisoformat(started)
    date.fromisoformat(ended or started)


def _check_name(name: str, key: str) -> None:
    if not name or name != shown_name(name) or not key.startswith(name_key(name)):
        raise ValueError("the name is not the one that the player signs in with")


def _check_game(game: str) -> None:
    if game != daily.PARKED and not any(kind.game == game for kind in KINDS):
        raise ValueError("there is no such game")


def _check_day(*row: Any) -> None:
    days.decode(row)


def _check_password(hashed: str | None) -> None:
    if hashed is not None:
        accounts.parse_hash(hashed)
