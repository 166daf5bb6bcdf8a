"""Making a guest into an account. It stays the same player, so its hand, its seat and its lessons stay too.

Guests cost nothing, so anybody could throw them away until one got rich. An account therefore starts with at most
twice the usual chips, which a day's allowance of new accounts would nearly always give one of them anyway.
"""

from typing import NamedTuple

from door.call import SERVER_REALM, Caller, shown_name
from door.players import ledger
from door.players.career import streaks
from door.players.rankings import calendar, seasons
from door.players.signin import accounts, logins, namesakes, tokens
from door.store.transaction import Transaction

_MOST_STARTING_STAKES = 2


class Holding(NamedTuple):
    worth: int  # with what is in play
    staked: int
    most_kept: int
    is_ahead: bool  # of where a new account starts

    @property
    def kept(self) -> int:
        return min(self.worth, self.most_kept)


def holding(tx: Transaction, guest: int) -> Holding:
    """A season that is won by chips gives no head start at all."""
    chips, staked, _ = ledger.purse(tx, guest)
    most_kept = start = tx.settings.starting_chips
    if not seasons.is_won_by_chips(tx, calendar.current(tx).number):
        most_kept *= _MOST_STARTING_STAKES
    return Holding(chips + staked, staked, most_kept, is_ahead=min(chips + staked, most_kept) > start)


def make_account(tx: Transaction, guest: int, name: str, hashed: str) -> bool:
    """False if someone else took the name first. A guest's rounds do not count towards a rank. Raises Barred."""
    ledger.refuse_barred(tx, guest)
    if accounts.player_for(tx, name):
        return False
    held = holding(tx, guest)
    ledger.post(tx, guest, -min(held.worth - held.kept, ledger.chips_in_hand(tx, guest)), "guest's limit")
    key, namesake = namesakes.place_for(tx, SERVER_REALM, name, guest)
    tx.run(
        "UPDATE players SET realm = ?, key = ?, name = ?, namesake = ?, password = ?, season_rounds = 0,"
        " peak = min(peak, ?) WHERE id = ?",
        SERVER_REALM,
        key,
        shown_name(name),
        namesake,
        hashed,
        held.most_kept,
        guest,
    )
    logins.add(tx, guest, Caller(name, SERVER_REALM))
    tokens.revoke_all(tx, guest)
    streaks.note_call(tx, guest)
    return True
