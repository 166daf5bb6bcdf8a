"""Which player a caller is. One rule serves doors, RLogin, the console and the server's accounts.

- A number that the sysop passes with --user-id is the player, whatever the alias.
- Otherwise the alias must agree, and so must the user number or the real name, if there is one to compare.
- Anybody else is a new player. If that may be a mistake, the sysop is told how to join the two.
"""

from enum import IntEnum

from door.call import GUEST_REALM, SERVER_REALM, Caller, name_key, shown_name
from door.players import ledger
from door.players.names import name_of
from door.players.notices import notify
from door.players.signin import logins, namesakes
from door.players.signin.logins import Login
from door.store.transaction import Transaction

_REAL_NAME_WORDS = {True: ", with the same real name", False: ", with another real name", None: ""}


class Agreement(IntEnum):
    """What agrees between a caller and a login of the same alias, from the weakest to the strongest."""

    SOMEBODY_ELSE = 0
    NOTHING_TO_COMPARE = 1
    NUMBER = 2  # weaker than the real name, since hosts renumber their users and reuse numbers
    REAL_NAME = 3
    BOTH = 4


def admit(tx: Transaction, caller: Caller) -> int:
    """The caller's player, who may be new. Raises Barred."""
    if caller.realm == GUEST_REALM:
        return _new_guest(tx)
    if login := recognise(tx, caller):
        ledger.refuse_barred(tx, login.player)
    if caller.is_shared_guest:
        return _new_guest(tx)
    if login:
        _remember(tx, login, caller)
        return login.player
    return _enrol_newcomer(tx, caller)


def recognise(tx: Transaction, caller: Caller) -> Login | None:
    """None for a caller who is new."""
    if caller.stable_id and (numbered := logins.with_stable_id(tx, caller)):
        # A database from before format 3 may have a player for each alias that the number has had.
        return next((login for login in numbered if login.key == name_key(caller.name)), numbered[-1])
    candidates = [login for login in logins.open_to(tx, caller) if _agreement(login, caller)]
    return max(candidates, key=lambda login: _agreement(login, caller), default=None)


def enrol(tx: Transaction, caller: Caller, password: str | None = None) -> int:
    player = new_player(tx, caller.realm, caller.name, password)
    logins.add(tx, player, caller)
    return player


def _agreement(login: Login, caller: Caller) -> Agreement:
    same_number = login.has_number(logins.number_of(caller))
    same_real_name = login.has_real_name(logins.real_name_of(caller))
    if caller.stable_id and not _may_take_stable_id(login, caller):
        return Agreement.SOMEBODY_ELSE
    if same_number and same_real_name:
        return Agreement.BOTH
    if same_real_name:
        return Agreement.REAL_NAME
    if same_number:
        return Agreement.NUMBER
    if same_number is None and same_real_name is None:
        return Agreement.NOTHING_TO_COMPARE
    return Agreement.SOMEBODY_ELSE


def _may_take_stable_id(login: Login, caller: Caller) -> bool:
    """At the first call with --user-id. That flag says that numbers never change, so no real name outweighs one."""
    number = logins.number_of(caller)
    assert number
    comparable = [known.number for known in login.numbers if known.is_comparable(number)]
    # Where several accounts have shared a bankroll, the lowest number is the oldest account, and keeps it.
    oldest = min(comparable, key=lambda digits: (len(digits), digits), default=number.number)
    return login.stable_id is None and oldest == number.number


def _remember(tx: Transaction, login: Login, caller: Caller) -> None:
    has_stable_id = caller.stable_id is not None and caller.stable_id == login.stable_id
    if login.key != name_key(caller.name) and not has_stable_id:  # they have taken up the name that the sysop gave
        logins.add(tx, login.player, caller)
        return
    if not has_stable_id and login.has_real_name(logins.real_name_of(caller)) is False:
        happened = "called with the same user number but another real name, and keeps the chips"
        notify(tx, f'"{name_of(tx, login.player)}" {happened}.', login.player)
    if _name_follows_alias(tx, login, caller):
        namesakes.rename(tx, login.player, caller.name)
    logins.update(tx, login, caller)


def _name_follows_alias(tx: Transaction, login: Login, caller: Caller) -> bool:
    """Never a name that the sysop gave."""
    realm, name = tx.row("SELECT realm, name FROM players WHERE id = ?", login.player)
    if realm != caller.realm or realm == SERVER_REALM or name == shown_name(caller.name):
        return False
    if login.key != name_key(caller.name):
        return name_key(str(name)) == name_key(shown_name(login.alias))
    # Some drop files shout, and a later one may spell the alias properly. One typed in a hurry does not.
    was_shouted = name == shown_name(login.alias) and login.alias.isupper()
    return was_shouted and (caller.user_id is not None or not caller.name.islower())


def _enrol_newcomer(tx: Transaction, caller: Caller) -> int:
    same_alias = logins.with_alias(tx, caller)
    same_number = []
    if not caller.stable_id and (number := logins.number_of(caller)):
        same_number = logins.with_number(tx, caller.realm, number)
    for login in same_number:
        if login.has_real_name(logins.real_name_of(caller)):  # a new alias alone does not lift a ban
            ledger.refuse_barred(tx, login.player)
    player = enrol(tx, caller)
    name = name_of(tx, player)
    for login in _one_for_each_player(same_alias):
        difference = "with another user number or real name"
        if login.is_tagged is not None and login.is_tagged != caller.is_tagged:
            difference = "with the board's tag before it" if caller.is_tagged else "without the board's tag before it"
        happened = f'The alias that "{name_of(tx, login.player)}" called by came {difference}'
        notify(tx, f'{happened}, so that caller plays as "{name}".', player, into=login.player)
    for login in _one_for_each_player([login for login in same_number if login not in same_alias]):
        real_name = _REAL_NAME_WORDS[login.has_real_name(logins.real_name_of(caller))]
        happened = f'User {caller.user_id} played as "{name_of(tx, login.player)}", and has now called as "{name}"'
        notify(tx, f"{happened}{real_name}.", login.player, into=player)
    return player


def _one_for_each_player(found: list[Login]) -> list[Login]:
    return list({login.player: login for login in found}.values())


def _new_guest(tx: Transaction) -> int:
    return new_player(tx, GUEST_REALM, namesakes.guest_name(tx))


def new_player(tx: Transaction, realm: str, name: str, password: str | None = None) -> int:
    key, namesake = namesakes.place_for(tx, realm, name, None)
    player = tx.insert(
        "INSERT INTO players (realm, key, name, namesake, password, joined, last_call) VALUES (?,?,?,?,?,?,?)",
        realm,
        key,
        shown_name(name),
        namesake,
        password,
        tx.now,
        tx.now,
    )
    ledger.post(tx, player, tx.settings.starting_chips, "welcome")
    return player
