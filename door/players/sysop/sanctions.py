"""Carries bans and passwords from a database into the backup that is about to take its place."""

from door.players.signin import identity, logins
from door.store.transaction import Transaction

_PLAYERS = "SELECT id, joined, banned, password FROM players WHERE realm != 'guest'"


def carry_over(old: Transaction, backup: Transaction) -> int:
    """Says how many of the backup's players that changed. Nothing is taken from another casino."""
    joined = dict(backup.rows("SELECT id, joined FROM players"))
    players = old.rows(_PLAYERS)
    same = {player for player, at, _, _ in players if joined.get(player) == at}
    if not same and _casino_id(old) != _casino_id(backup):
        return 0
    changed = 0
    for player, _, banned, password in players:
        # A player who has been merged since the backup is found there by their login.
        counterparts = {player} & same | _reached_by_logins(old, backup, player)
        if banned and not counterparts:
            counterparts = {_enrol_again(old, backup, player)}
        for counterpart in counterparts:
            changed += backup.run(
                "UPDATE players SET banned = ?1, password = coalesce(?2, password)"
                " WHERE id = ?3 AND (banned != ?1 OR password IS NOT coalesce(?2, password))",
                bool(banned),
                password,
                counterpart,
            ).rowcount
    return changed


def _casino_id(tx: Transaction) -> object:
    return tx.value("SELECT casino_id FROM house")


def _reached_by_logins(old: Transaction, backup: Transaction, player: int) -> set[int]:
    found = "SELECT player_id FROM logins WHERE id = ? AND realm = ? AND key = ?"
    own = old.rows("SELECT id, realm, key FROM logins WHERE player_id = ?", player)
    return {counterpart for login in own for counterpart in backup.column(found, *login)}


def _enrol_again(old: Transaction, backup: Transaction, player: int) -> int:
    """One who joined after the backup, and is banned. They need a player there, for the ban to hold."""
    realm, name = old.row("SELECT CAST(realm AS TEXT), CAST(name AS TEXT) FROM players WHERE id = ?", player)
    enrolled = identity.new_player(backup, realm, name)
    logins.copy(old, player, backup, enrolled)
    return enrolled
