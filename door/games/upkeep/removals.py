"""The sysop's changes that take a player off the tables: banning, merging and deleting."""

from datetime import datetime, time

from door.errors import Refusal
from door.games.duels import course as duels
from door.games.knockout import seating as knockout_seating
from door.games.solo import SoloTable
from door.games.upkeep import rations, register, routine
from door.players import ledger
from door.players.names import name_of
from door.players.rankings import calendar
from door.players.signin import namesakes, tokens
from door.store.transaction import Transaction

_ADDED = ("chips", "staked", "carried", "carried_play", "season_rounds", "rounds", "wins", "blackjacks", "net")
_HIGHEST = ("best_win", "best_streak", "peak", "last_call", "topped_up_day", "banned")


def ban(tx: Transaction, player: int, banned: bool) -> None:
    tx.run("UPDATE players SET banned = ? WHERE id = ?", banned, player)
    if banned:
        tokens.revoke_all(tx, player)
        tx.run("UPDATE seats SET call_id = NULL WHERE player_id = ?", player)
        knockout_seating.send_away(tx, player)
        duels.send_away(tx, player)
        routine.advance_tables(tx)


def merge(tx: Transaction, player: int, into: int) -> None:
    """Add one player's chips and records to another's. Where both have something, `into` keeps its own.

    A ban on either holds. Both players' logins reach `into` from now on.
    """
    if player == into:
        raise Refusal("those are the same player")
    _close_out(tx, player)
    duels.before_merge(tx, player, into)
    season_began = datetime.combine(calendar.current(tx).started, time.min).timestamp()
    spare = _later_starting_stake(tx, player, into, season_began) + rations.paid_twice(tx, player, into, season_began)
    shared_days = rations.drop_second_tries(tx, player, into)
    theirs = "(SELECT {0} FROM players WHERE id = :player)"
    changes = [f"{column} = {column} + {theirs.format(column)}" for column in _ADDED]
    changes += [f"{column} = max({column}, {theirs.format(column)})" for column in _HIGHEST]
    changes.append(f"password = coalesce(password, {theirs.format('password')})")
    tx.run(f"UPDATE players SET {', '.join(changes)} WHERE id = :into", player=player, into=into)
    register.merge_rows(tx, player, into)
    rations.enter_shoes(tx, into, shared_days)
    ledger.post(tx, into, -min(spare, ledger.chips_in_hand(tx, into)), "merge")
    tokens.revoke_all(tx, into)
    _remove(tx, player)
    namesakes.promote_if_alone(tx, into)
    if tx.value("SELECT banned FROM players WHERE id = ?", into):
        ban(tx, into, True)


def _later_starting_stake(tx: Transaction, player: int, other: int, season_began: float) -> int:
    """What the later of two players to join began this season with. One person is due only one such stake."""
    last_start = tx.row(
        "SELECT reason, CAST(amount AS INTEGER) FROM ledger"
        " WHERE player_id = ? AND reason IN ('welcome', 'season') AND at >= ? ORDER BY id DESC LIMIT 1",
        max(player, other),
        season_began,
    )
    if last_start and last_start[0] == "welcome":
        return int(last_start[1])
    return tx.settings.starting_chips


def delete(tx: Transaction, player: int) -> None:
    _close_out(tx, player)
    duels.before_delete(tx, player)
    _remove(tx, player)


def _remove(tx: Transaction, player: int) -> None:
    tx.run("DELETE FROM players WHERE id = ?", player)
    knockout_seating.forget_abandoned(tx)


def _close_out(tx: Transaction, player: int) -> None:
    """Stand and settle a player's open solo hand, before the player goes."""
    if register.is_playing(tx, player):
        raise Refusal(f"{name_of(tx, player)} is playing now; try later, or end the call with `bjack kick`")
    for solo_table in SoloTable.find(tx, "owner_id = ?", player):
        solo_table.stand_all()
