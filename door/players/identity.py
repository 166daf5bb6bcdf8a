"""Which player a caller is. A player is a name within a realm.

No user number is stable on every BBS, so a mismatch never moves a bankroll: the sysop is told, and decides.
"""

from door.call import GUEST_REALM, Caller, name_key, shown_name
from door.players import ledger
from door.players.names import name_of
from door.players.notices import notify
from door.store.transaction import Transaction


def find(tx: Transaction, realm: str, name: str) -> int | None:
    found: int | None = tx.value("SELECT id FROM players WHERE realm = ? AND key = ?", realm, name_key(name))
    return found


def enrol(tx: Transaction, caller: Caller, password: str | None = None) -> int:
    name = guest_name(tx) if caller.realm == GUEST_REALM else caller.name
    player = tx.insert(
        "INSERT INTO players (realm, key, name, password, joined, last_call) VALUES (?,?,?,?,?,?)",
        *(caller.realm, name_key(name), shown_name(name), password, tx.now, tx.now),
    )
    ledger.post(tx, player, tx.settings.starting_chips, "welcome")
    return player


def guest_name(tx: Transaction) -> str:
    taken = set(tx.column("SELECT name FROM players WHERE realm = ?", GUEST_REALM))
    return next(name for number in range(1, len(taken) + 2) if (name := f"Guest {number}") not in taken)


def note_user_id(tx: Transaction, player: int, user_id: str) -> None:
    known = tx.column("SELECT CAST(user_id AS TEXT) FROM user_ids WHERE player_id = ?", player)
    if user_id in known:
        return
    name = name_of(tx, player)
    # One drop file gives a number and another an opaque key; those two say nothing about each other.
    if earlier := [other for other in known if other.isdigit() == user_id.isdigit()]:
        notify(
            tx,
            f'"{name}" called as user {user_id}, but before as user {", ".join(earlier)}. If two accounts have this'
            " alias, they share one bankroll: rename one on the BBS. If the account is new, see `bjack player delete`.",
        )
    for other in tx.column("SELECT player_id FROM user_ids WHERE user_id = ?", user_id):
        notify(
            tx,
            f'User {user_id} was "{name_of(tx, other)}" and is now "{name}". If that is one person,'
            " join the two with `bjack player merge`.",
        )
    tx.run("INSERT INTO user_ids VALUES (?,?)", player, user_id)
