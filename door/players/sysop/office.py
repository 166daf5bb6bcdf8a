"""Who may enter the sysop's office.

The right is a player's, and is held by the accounts that reached that player when it was given. The rule that finds a
caller's chips forgives a new number, a new real name or the lack of both. This one forgives none of them, since that is
also how a stranger looks who has taken a freed alias.
"""

from typing import NamedTuple

from door.call import BBS_REALM, GUEST_REALM, SERVER_REALM, Caller, name_key
from door.errors import Refusal
from door.players.names import Name, name_of
from door.players.signin import logins
from door.players.signin.logins import Login, UserNumber
from door.store.transaction import Transaction

_COPY_LOGINS = """
    INSERT INTO office_logins SELECT player_id, realm, key, alias, stable_id, real_name,
        (SELECT group_concat(number, char(10)) FROM user_numbers WHERE login_id = logins.id) AS numbers
    FROM logins WHERE player_id = :player
        AND (realm = :server OR realm = :bbs AND coalesce(stable_id, real_name, numbers) IS NOT NULL)
"""
_HELD = """
    SELECT CAST(key AS TEXT), CAST(alias AS TEXT), CAST(stable_id AS TEXT), CAST(real_name AS TEXT),
        CAST(coalesce(numbers, '') AS TEXT)
    FROM office_logins WHERE player_id = ? AND realm = ?
"""


class NotAdmitted(Refusal):
    """The caller may not be in the office, or no longer may."""


class Credentials(NamedTuple):
    """What a call has to show at the office's door."""

    player: int
    call: int
    caller: Caller | None  # as the line named them; None for one who signed in
    is_owner: bool = False  # of the game folder, on the console


def may_enter(tx: Transaction, shown: Credentials) -> bool:
    is_in_good_standing = tx.value(
        "SELECT 1 FROM calls JOIN players ON players.id = player_id"
        " WHERE calls.id = ? AND player_id = ? AND NOT is_signed_out AND NOT banned AND realm != ?",
        shown.call,
        shown.player,
        GUEST_REALM,
    )
    if not is_in_good_standing:
        return False
    if shown.is_owner:
        return True
    caller = shown.caller
    if caller is None or caller.realm == SERVER_REALM:  # they gave the player's password
        return bool(_held(tx, shown.player, SERVER_REALM))
    return caller.realm == BBS_REALM and any(_is_exactly(login, caller) for login in _held(tx, shown.player, BBS_REALM))


def give(tx: Transaction, player: int) -> None:
    """To the player's accounts as they are now."""
    name = name_of(tx, player)
    realm, namesake, banned = tx.row("SELECT realm, namesake, banned FROM players WHERE id = ?", player)
    if realm not in (BBS_REALM, SERVER_REALM):
        raise Refusal(f"{name} is a guest or another board's caller, and can never enter the office")
    if namesake:
        raise Refusal(f"{name} could be taken for another player; give them a name of their own first")
    if banned:
        raise Refusal(f"{name} is banned")
    take_away(tx, player)
    if not tx.run(_COPY_LOGINS, player=player, server=SERVER_REALM, bbs=BBS_REALM).rowcount:
        raise Refusal(
            f"{name} is known only by an alias, which anybody could take; have them call with a drop file that gives"
            " a user number or a real name, or give the door --user-id"
        )


def take_away(tx: Transaction, player: int) -> bool:
    """Says whether they had the right."""
    return bool(tx.run("DELETE FROM office_logins WHERE player_id = ?", player).rowcount)


def drop_at_merge(tx: Transaction, player: int, into: int) -> None:
    """The two now share a password and a name, and only one of them was trusted."""
    take_away(tx, player)
    take_away(tx, into)


def has_right(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM office_logins WHERE player_id = ? LIMIT 1", player))


def holders(tx: Transaction) -> list[tuple[Name, list[str]]]:
    """Each with their `ways_in`."""
    players = tx.column("SELECT DISTINCT player_id FROM office_logins ORDER BY player_id")
    return [(name_of(tx, player), ways_in(tx, player)) for player in players]


def ways_in(tx: Transaction, player: int) -> list[str]:
    """In words, so that the sysop can see whom they have let in."""
    ways = []
    for login in _held(tx, player, BBS_REALM):
        numbers = [login.stable_id] if login.stable_id else [known.number for known in login.numbers]
        ways.append(", user ".join([f"from the BBS as {login.alias!r}", *numbers]))
    if _held(tx, player, SERVER_REALM):
        ways.append("on the server with their password")
    return ways


def _held(tx: Transaction, player: int, realm: str) -> list[Login]:
    held = []
    for key, alias, stable_id, real_name, numbers in tx.rows(_HELD, player, realm):
        known = [UserNumber("", number) for number in numbers.splitlines()]
        held.append(Login(0, player, key, alias, None, stable_id, real_name, known))
    return held


def _is_exactly(login: Login, caller: Caller) -> bool:
    if login.stable_id:
        return caller.stable_id == login.stable_id
    if login.key != name_key(caller.name):
        return False
    if login.numbers and not login.has_number(logins.number_of(caller)):
        return False
    return not login.real_name_hash or bool(login.has_real_name(logins.real_name_of(caller)))
