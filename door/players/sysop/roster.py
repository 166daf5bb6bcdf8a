"""The sysop's view of players, and the changes that touch no table."""

from collections.abc import Container
from typing import Any

from door.call import BBS_REALM, GUEST_REALM, MAX_NAME, SERVER_REALM, name_key, plain_text, realm_mark
from door.errors import Refusal
from door.players import ledger
from door.players.names import disarmed, listed_name, name_of
from door.players.signin import accounts, logins, namesakes
from door.store.transaction import Transaction

_SHOWN = (
    "id, namesake, CAST(name AS TEXT) AS name, realm, chips + 0 AS chips, staked AS in_play, season_rounds,"
    " rounds + 0 AS rounds, wins, blackjacks, net, best_win, best_streak, peak, banned, joined, last_call"
)


class NoSuchPlayer(Refusal):
    """Nobody has that name."""


def look_up(tx: Transaction, spelling: str, preferring: Container[int] = ()) -> int:
    """A player by their whole alias, or by their name as any screen or tool shows it.

    The marks may be left off where that leaves no doubt. A player of the BBS itself has the mark `(bbs)`.
    `preferring` settles a doubt between those players and the rest.
    """
    wanted = name_key(spelling)
    marked, bare = [], []
    for player, realm, key, name, namesake in tx.rows(
        "SELECT id, CAST(realm AS TEXT), CAST(key AS TEXT), CAST(name AS TEXT), namesake FROM players"
    ):
        spellings = {name_key(listed_name(one, namesake)) for one in (namesakes.name_in_key(key), name, disarmed(name))}
        if key == namesakes.name_in_key(key):  # an alias that nobody else has, given in full, needs no number
            spellings.add(listed_name(key, 0))
        mark = _mark(realm).casefold()
        with_mark = {f"{one} ({mark})" for one in spellings} | {one.replace(" (#", f" ({mark} #") for one in spellings}
        if wanted in with_mark - spellings:
            marked.append((player, realm, name, namesake))
        elif wanted in spellings:
            bare.append((player, realm, name, namesake))
    if not (found := marked or bare):
        raise NoSuchPlayer(f"there is no player called {spelling!r}; `bjack player list` shows them all")
    found = [one for one in found if name_key(listed_name(one[2], one[3])) == wanted] or found
    found = [one for one in found if one[0] in preferring] or found
    if len(found) > 1:
        choices = " or ".join(f'"{listed_name(name, number)} ({_mark(realm)})"' for _, realm, name, number in found)
        raise Refusal(f"more than one player has that name; use {choices}")
    return int(found[0][0])


def details(tx: Transaction, player: int | None = None) -> list[dict[str, Any]]:
    """One player's, or with None, everyone's but the guests'."""
    condition, value = ("id = ?", player) if player else ("realm != ?", GUEST_REALM)
    listed = []
    found = tx.run(f"SELECT {_SHOWN} FROM players WHERE {condition} ORDER BY key", value)
    for row in found.fetchall():
        entry = dict(zip((column[0] for column in found.description), row, strict=True))
        entry |= {"realm": _mark(entry["realm"]), "banned": bool(entry["banned"])}
        entry["name"] = listed_name(entry["name"], entry.pop("namesake"))
        entry["user_ids"] = logins.user_ids(tx, entry.pop("id"))
        listed.append(entry)
    return listed


def grant(tx: Transaction, player: int, chips: int) -> int:
    """Give chips, or take them with a negative number. Returns the chips now in hand."""
    held: int = tx.value("SELECT chips FROM players WHERE id = ?", player)
    if held + chips < 0:
        raise Refusal(f"{name_of(tx, player)} has only {held:,} chips in hand")
    ledger.post(tx, player, chips, "grant")
    return held + chips


def rename(tx: Transaction, player: int, new_name: str) -> None:
    name = plain_text(new_name)
    realm = tx.value("SELECT realm FROM players WHERE id = ?", player)
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal(f"a name has 1 to {MAX_NAME} characters")
    if namesakes.first_called(tx, realm, name) not in (None, player):
        raise Refusal(f"there is already a player called {name!r}; `bjack player merge` joins two players")
    if realm == SERVER_REALM and (other := accounts.player_for(tx, name)) not in (None, player):
        raise Refusal(f"{name_of(tx, other or 0)} still signs in as {name!r}; choose another name")
    if name_key(name) == GUEST_REALM:
        raise Refusal("that name is kept for guests; choose another")
    namesakes.rename(tx, player, name)


def name_and_realm(tx: Transaction, player: int) -> tuple[str, str]:
    """As the tools' JSON gives them."""
    name, realm, namesake = tx.row("SELECT CAST(name AS TEXT), realm, namesake FROM players WHERE id = ?", player)
    return listed_name(name, namesake), _mark(realm)


def _mark(realm: str) -> str:
    return realm_mark(realm) or BBS_REALM
