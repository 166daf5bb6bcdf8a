"""Logins: what is remembered of an account on a BBS or on the server, and the player that it plays as.

A login keeps its own alias, so it still reaches its player after the sysop has renamed or merged that player.
"""

import hashlib
import os
from typing import NamedTuple

from door.call import Caller, name_key
from door.store.transaction import Transaction

_COLUMNS = (
    "id, player_id, CAST(key AS TEXT), CAST(alias AS TEXT), is_tagged, CAST(stable_id AS TEXT), CAST(real_name AS TEXT)"
)
_HASH_DIGITS = 8  # enough to tell two people apart, and too few to prove a guess at the name


class UserNumber(NamedTuple):
    format: str  # of the drop file that gave it, or "" if that is not known
    number: str

    def is_comparable(self, other: "UserNumber") -> bool:
        """One host may number its users differently in each kind of drop file, or give an opaque key in one."""
        if self.format and other.format:
            return self.format == other.format
        return self.number.isdigit() == other.number.isdigit()


class Login(NamedTuple):
    id: int
    player: int
    key: str
    alias: str
    is_tagged: bool | None  # None until its first call since format 3
    stable_id: str | None
    real_name_hash: str | None
    numbers: list[UserNumber]

    def has_real_name(self, real_name: str) -> bool | None:
        """None unless there are two real names to compare."""
        if not (real_name and self.real_name_hash):
            return None
        salt = self.real_name_hash.partition("$")[0]
        return _hashed(real_name, salt) == self.real_name_hash

    def has_number(self, given: UserNumber | None) -> bool | None:
        """None unless there are two numbers to compare."""
        if given is None:
            return None
        if given.number == self.stable_id or any(known.number == given.number for known in self.numbers):
            return True
        if any(known.is_comparable(given) for known in self.numbers):
            return False
        return None


def number_of(caller: Caller) -> UserNumber | None:
    if caller.user_id:
        return UserNumber(caller.drop_format, caller.user_id)
    if caller.stable_id:
        return UserNumber("", caller.stable_id)
    return None


def real_name_of(caller: Caller) -> str:
    """Some hosts fill the real name's place with the alias, once or twice. That tells nobody apart."""
    real_name = name_key(caller.real_name)
    alias = name_key(caller.name)
    if real_name in (alias, f"{alias} {alias}"):
        return ""
    return real_name


def with_alias(tx: Transaction, caller: Caller) -> list[Login]:
    return _find(tx, "realm = ? AND key = ?", caller.realm, name_key(caller.name))


def open_to(tx: Transaction, caller: Caller) -> list[Login]:
    """Those with the caller's alias, and then those of a player whom the sysop has given it as a new name."""
    values = (caller.realm, name_key(caller.name), caller.is_tagged)
    same_form = "realm = ?1 AND coalesce(is_tagged, ?3) = ?3"
    renamed = (
        "SELECT id FROM players WHERE realm = ?1 AND key = ?2"
        " AND NOT EXISTS (SELECT 1 FROM logins WHERE player_id = players.id AND realm = ?1 AND key = ?2)"
    )
    own = _find(tx, f"{same_form} AND key = ?2", *values)
    return own + _find(tx, f"player_id = ({renamed}) AND {same_form}", *values)


def with_stable_id(tx: Transaction, caller: Caller) -> list[Login]:
    return _find(tx, "realm = ? AND stable_id = ?", caller.realm, caller.stable_id)


def with_number(tx: Transaction, realm: str, number: UserNumber) -> list[Login]:
    numbered = "SELECT login_id FROM user_numbers WHERE number = ? AND format IN ('', ?)"
    return _find(tx, f"id IN ({numbered}) AND +realm = ?", number.number, number.format, realm)


def add(tx: Transaction, player: int, caller: Caller) -> None:
    login = tx.insert("INSERT INTO logins (player_id, realm, key, alias) VALUES (?, ?, '', '')", player, caller.realm)
    update(tx, Login(login, player, "", "", None, None, None, []), caller)


def update(tx: Transaction, login: Login, caller: Caller) -> None:
    """What the host says now takes the place of what it said before. What it does not say is kept."""
    real_name = real_name_of(caller)
    real_name_hash = login.real_name_hash
    if real_name and not login.has_real_name(real_name):
        real_name_hash = _hashed(real_name, salt=os.urandom(8).hex())
    tx.run(
        "UPDATE logins SET key = ?, alias = ?, is_tagged = ?, stable_id = ?, real_name = ? WHERE id = ?",
        name_key(caller.name),
        caller.name,
        caller.is_tagged,
        caller.stable_id or login.stable_id,
        real_name_hash,
        login.id,
    )
    if (number := number_of(caller)) is None:
        return
    outdated = [known for known in login.numbers if known.is_comparable(number)]
    if outdated != [number]:
        for known in outdated:
            tx.run("DELETE FROM user_numbers WHERE login_id = ? AND format = ? AND number = ?", login.id, *known)
        tx.run("INSERT INTO user_numbers VALUES (?,?,?)", login.id, *number)


def copy(source: Transaction, player: int, target: Transaction, to_player: int) -> None:
    """From one database to another."""
    columns = "realm, key, alias, is_tagged, stable_id, real_name"
    for login, *values in source.rows(f"SELECT id, {columns} FROM logins WHERE player_id = ?", player):
        copied = target.insert(f"INSERT INTO logins (player_id, {columns}) VALUES (?,?,?,?,?,?,?)", to_player, *values)
        for number in source.rows("SELECT format, number FROM user_numbers WHERE login_id = ?", login):
            target.run("INSERT INTO user_numbers VALUES (?,?,?)", copied, *number)


def user_ids(tx: Transaction, player: int) -> list[str]:
    """For the sysop: each login's permanent number, or else those that its drop files gave."""
    found: set[str] = set()
    for login in _find(tx, "player_id = ?", player):
        if login.stable_id:
            found.add(login.stable_id)
        else:
            found.update(known.number for known in login.numbers)
    return sorted(found)


def _find(tx: Transaction, condition: str, *values: object) -> list[Login]:
    """The oldest first."""
    numbers = "SELECT CAST(format AS TEXT), CAST(number AS TEXT) FROM user_numbers WHERE login_id = ?"
    return [
        Login._make([*row, list(map(UserNumber._make, tx.rows(numbers, row[0])))])
        for row in tx.rows(f"SELECT {_COLUMNS} FROM logins WHERE {condition} ORDER BY id", *values)
    ]


def _hashed(real_name: str, salt: str) -> str:
    digest = hashlib.sha256(f"{salt}{real_name}".encode(errors="replace")).hexdigest()
    return f"{salt}${digest[:_HASH_DIGITS]}"
