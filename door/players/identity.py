"""Which player a caller is.

A player is a name within a realm. A drop file's user number is not stable on every BBS, so a mismatch
there only brings the sysop a notice. A number that the sysop passes with --user-id is taken as stable,
and the same name with another such number is another player.

Players of one realm whose names are shown alike are namesakes, and all but the first have a number.
"""

from door.call import GUEST_REALM, Caller, name_key, shown_name
from door.players import ledger
from door.players.names import appearance, name_of
from door.players.notices import notify
from door.store.transaction import Transaction

# Follows the key of a player whose very name another already had. No name can hold it.
_SAME_NAME = "\n"
_OTHERS = "SELECT key, CAST(name AS TEXT), namesake FROM players WHERE realm = ?1 AND id IS NOT ?2"
# The last condition is spelled as it is in the index `players_oddly_named`, so that no query scans the players.
_NEARBY = (
    f"{_OTHERS} AND key BETWEEN ?3 AND ?3 || char(1114111) UNION ALL {_OTHERS} AND key = ?4"
    f" UNION ALL {_OTHERS} AND (name GLOB '*[^ -~]*' OR name GLOB '*[([{{+]*')"
)


def find(tx: Transaction, realm: str, name: str) -> int | None:
    """The first player to have had this name."""
    found: int | None = tx.value("SELECT id FROM players WHERE realm = ? AND key = ?", realm, name_key(name))
    return found


def recognise(tx: Transaction, caller: Caller) -> int | None:
    """None for a caller who is new."""
    if caller.realm == GUEST_REALM:
        return None
    player = _recognise_as(tx, caller, caller.name)
    if caller.misread_name and (misread := _recognise_as(tx, caller, caller.misread_name)):
        if player is None:
            rename(tx, player := misread, caller.name)
        else:
            _notify_once(
                tx,
                f'"{name_of(tx, misread)}" is a misreading of "{name_of(tx, player)}".'
                " Join the two with `bjack player merge`.",
            )
    return player


def enrol(tx: Transaction, caller: Caller, password: str | None = None) -> int:
    name = guest_name(tx) if caller.realm == GUEST_REALM else caller.name
    key, namesake = _place_for(tx, caller.realm, name, None)
    player = tx.insert(
        "INSERT INTO players (realm, key, name, namesake, password, joined, last_call) VALUES (?,?,?,?,?,?,?)",
        *(caller.realm, key, shown_name(name), namesake, password, tx.now, tx.now),
    )
    ledger.post(tx, player, tx.settings.starting_chips, "welcome")
    if _SAME_NAME in key:
        notify(
            tx,
            f'User {caller.stable_id} has the alias of "{name_of(tx, find(tx, caller.realm, name) or 0)}", and plays as'
            f' "{name_of(tx, player)}". If they are one person, join the two with `bjack player merge`.',
        )
    return player


def rename(tx: Transaction, player: int, name: str) -> None:
    key, namesake = _place_for(tx, tx.value("SELECT realm FROM players WHERE id = ?", player), name, player)
    tx.run("UPDATE players SET name = ?, key = ?, namesake = ? WHERE id = ?", shown_name(name), key, namesake, player)


def promote_if_alone(tx: Transaction, player: int) -> None:
    """A namesake who has been merged with the first of the name takes that place."""
    realm, key = tx.row("SELECT realm, key FROM players WHERE id = ?", player)
    if _SAME_NAME in key:
        new_key, namesake = _place_for(tx, realm, name_in_key(key), player)
        tx.run("UPDATE players SET key = ?, namesake = ? WHERE id = ?", new_key, namesake, player)


def guest_name(tx: Transaction) -> str:
    taken = set(tx.column("SELECT name FROM players WHERE realm = ?", GUEST_REALM))
    return next(name for number in range(1, len(taken) + 2) if (name := f"Guest {number}") not in taken)


def name_in_key(key: str) -> str:
    return key.partition(_SAME_NAME)[0]


def note_user_id(tx: Transaction, player: int, caller: Caller) -> None:
    if not (user_id := caller.stable_id or caller.user_id):
        return
    known = _user_ids(tx, player)
    if user_id not in known:
        _report_mismatches(tx, player, caller, user_id, list(known))
    if user_id not in known or (caller.stable_id and not known[user_id]):
        tx.run("INSERT OR REPLACE INTO user_ids VALUES (?,?,?)", player, user_id, bool(caller.stable_id))


def _recognise_as(tx: Transaction, caller: Caller, name: str) -> int | None:
    first = find(tx, caller.realm, name)
    if not caller.stable_id:
        return first
    for player, key in tx.rows(
        "SELECT id, CAST(key AS TEXT) FROM user_ids JOIN players ON id = player_id"
        " WHERE user_id = ? AND is_stable AND realm = ?",
        *(caller.stable_id, caller.realm),
    ):
        if name_in_key(key) == name_key(name):
            return int(player)
    return first if first and _may_claim(caller, _user_ids(tx, first)) else None


def _may_claim(caller: Caller, known: dict[str, bool]) -> bool:
    """Whether a player of the caller's name, known by these numbers but not yet by this stable one, is the caller."""
    if any(known.values()):
        return False
    # The drop file's number counts too: on Mystic it differs from the permanent one that --user-id passes.
    numbers = [number for number in (caller.stable_id, caller.user_id) if number]
    comparable = [other for other in known if any(_are_comparable(other, number) for number in numbers)]
    # Where several accounts have shared the bankroll, the lowest number is the oldest account, and keeps it.
    return not comparable or min(comparable, key=lambda other: (len(other), other)) in numbers


def _are_comparable(one: str, other: str) -> bool:
    """One drop file gives a number and another an opaque key; those two say nothing about each other."""
    return one.isdigit() == other.isdigit()


def _place_for(tx: Transaction, realm: str, name: str, player: int | None) -> tuple[str, int]:
    """The key and the namesake's number for a name that `player`, or a new player, is about to take."""
    key, look = name_key(name), appearance(name)
    # Two names can look alike only if they start alike, or one of them has a bracket, a plus or more than ASCII.
    nearby = tx.rows(_NEARBY, realm, player, look, key)
    taken = {number or 1 for other_key, other, number in nearby if appearance(other) == look or other_key == key}
    namesake = next(number for number in range(1, len(taken) + 2) if number not in taken)
    is_same_name = any(other_key == key for other_key, _, _ in nearby)
    return f"{key}{_SAME_NAME}{namesake}" if is_same_name else key, namesake if namesake > 1 else 0


def _user_ids(tx: Transaction, player: int) -> dict[str, bool]:
    """Each with whether it is stable."""
    return dict(tx.rows("SELECT CAST(user_id AS TEXT), is_stable FROM user_ids WHERE player_id = ?", player))


def _report_mismatches(tx: Transaction, player: int, caller: Caller, user_id: str, known: list[str]) -> None:
    name = name_of(tx, player)
    if not caller.stable_id and (earlier := [other for other in known if _are_comparable(other, user_id)]):
        notify(
            tx,
            f'"{name}" called as user {user_id}, but before as user {", ".join(earlier)}. If two accounts have this'
            " alias, they share one bankroll: have the BBS pass --user-id, or rename one there."
            " If the account is new, see `bjack player delete`.",
        )
    same_number = "SELECT id FROM user_ids JOIN players ON id = player_id WHERE user_id = ? AND realm = ?"
    for other in tx.column(same_number, user_id, caller.realm):
        if name_of(tx, other).text != name.text:
            notify(
                tx,
                f'User {user_id} was "{name_of(tx, other)}" and is now "{name}". If that is one person,'
                " join the two with `bjack player merge`.",
            )


def _notify_once(tx: Transaction, text: str) -> None:
    if not tx.value("SELECT 1 FROM notices WHERE text = ?", text):
        notify(tx, text)
