"""The sysop's changes to players."""

from typing import Any

from door.call import BBS_REALM, GUEST_REALM, MAX_NAME, name_key, plain_text, realm_mark
from door.casino import ledger, players, shared
from door.casino.bank import Books
from door.casino.names import name_of
from door.casino.tables import Table
from door.errors import Refusal

_SHOWN = (
    "id, name, realm, chips, staked AS in_play, season_rounds, rounds, wins, blackjacks, net, best_win, best_streak,"
    " peak, banned, joined, last_call"
)
_ADDED = ("chips", "carried", "carried_play", "season_rounds", "rounds", "wins", "blackjacks", "net")
_HIGHEST = ("best_win", "best_streak", "peak", "last_call", "topped_up_day")
_MOVED = ("ledger", "rounds", "news", "champions", "user_ids", "handhelds", "mistakes", "mutes", "daily_entries")


def look_up(books: Books, spelling: str) -> int:
    """The player called `Name` or `Name (mark)`. A bare name must be the only one, or end in `(bbs)`."""
    name, _, mark = spelling.removesuffix(")").rpartition(" (")
    by_key = "SELECT id, realm FROM players WHERE key = ? OR name = ?"  # a very long alias is shown cut short
    found = [row for row in books.rows(by_key, name_key(name), name) if _mark(row["realm"]).lower() == mark.lower()]
    found = found or books.rows(by_key, name_key(spelling), spelling)
    if not found:
        raise Refusal(f"there is no player called {spelling!r}; `bjack player list` shows them all")
    if len(found) > 1:
        choices = " or ".join(f'"{plain_text(spelling)} ({_mark(row["realm"])})"' for row in found)
        raise Refusal(f"more than one player has that name; use {choices}")
    return int(found[0]["id"])


def details(books: Books, player: int | None = None) -> list[dict[str, Any]]:
    """One player's, or with None, everyone's but the guests'."""
    condition, value = ("id = ?", player) if player else ("realm != ?", GUEST_REALM)
    listed = []
    for row in books.rows(f"SELECT {_SHOWN} FROM players WHERE {condition} ORDER BY key", value):
        entry = dict(row) | {"realm": _mark(row["realm"]), "banned": bool(row["banned"])}
        entry["user_ids"] = books.column("SELECT user_id FROM user_ids WHERE player_id = ?", entry.pop("id"))
        listed.append(entry)
    return listed


def grant(books: Books, player: int, chips: int) -> int:
    """Give chips, or take them with a negative number. Returns the chips now in hand."""
    held: int = books.value("SELECT chips FROM players WHERE id = ?", player)
    if held + chips < 0:
        raise Refusal(f"{name_of(books, player)} has only {held:,} chips in hand")
    ledger.post(books, player, chips, "grant")
    return held + chips


def rename(books: Books, player: int, new_name: str) -> None:
    name, realm = plain_text(new_name), books.value("SELECT realm FROM players WHERE id = ?", player)
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal(f"a name has 1 to {MAX_NAME} characters")
    if players.find(books, realm, name) not in (None, player):
        raise Refusal(f"there is already a player called {name!r}; `bjack player merge` joins two players")
    books.run("UPDATE players SET name = ?, key = ? WHERE id = ?", name, name_key(name), player)


def ban(books: Books, player: int, banned: bool) -> None:
    books.run("UPDATE players SET banned = ? WHERE id = ?", banned, player)
    if banned:
        books.run("UPDATE seats SET call_id = NULL WHERE player_id = ?", player)
        shared.advance_all(books)


def merge(books: Books, player: int, into: int) -> None:
    """Add one player's chips and records to another's. Where both have something, `into` keeps its own."""
    if player == into:
        raise Refusal("those are the same player")
    _close_out(books, player)
    theirs = "(SELECT {0} FROM players WHERE id = :player)"
    changes = [f"{column} = {column} + {theirs.format(column)}" for column in _ADDED]
    changes += [f"{column} = max({column}, {theirs.format(column)})" for column in _HIGHEST]
    books.run(f"UPDATE players SET {', '.join(changes)} WHERE id = :into", player=player, into=into)
    for table in _MOVED:
        books.run(f"UPDATE OR IGNORE {table} SET player_id = ? WHERE player_id = ?", into, player)
    books.run("UPDATE days SET crowned_id = ? WHERE crowned_id = ?", into, player)
    books.run("DELETE FROM players WHERE id = ?", player)


def delete(books: Books, player: int) -> None:
    _close_out(books, player)
    books.run("DELETE FROM players WHERE id = ?", player)


def _close_out(books: Books, player: int) -> None:
    """Stand and settle a player's open solo hand, before the player goes."""
    for table in ("calls", "seats"):
        if books.row(f"SELECT 1 FROM {table} WHERE player_id = ? LIMIT 1", player):
            raise Refusal(
                f"{name_of(books, player)} is playing now; try later, or end the call with `bjack player ban`"
            )
    if row := books.row("SELECT * FROM tables WHERE owner_id = ?", player):
        Table(books, row).stand_all()


def _mark(realm: str) -> str:
    return realm_mark(realm) or BBS_REALM
