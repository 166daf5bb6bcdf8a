"""Where a table's chips come from, and where they go back to.

A holder is whoever owns the chips at a seat: a player's id for a bankroll, or a place in a table's own stacks.
"""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol

from door.engine import Round
from door.players import ledger
from door.players.rankings import records
from door.store.faults import DamagedRecord, decoding
from door.store.snapshots import load_round
from door.store.transaction import Transaction

BANKROLL_GAMES = ("solo", "shared")  # it reads the same as SQL


class Stakes(Protocol):
    def chips(self, holder: int) -> int:
        """In hand."""

    def chips_and_last_bet(self, holder: int) -> tuple[int, int | None]:
        """The bet is their latest with these stakes at any table: 0 after a top-up, and None if it is not kept."""

    def take(self, holder: int, amount: int, *, is_bet: bool = False) -> None:
        """Move chips from the hand to the table: a round's bet, or what a move adds to it."""

    def refund(self, holder: int, amount: int) -> None:
        """Undo `take`."""

    def settle(self, round: Round, holders: list[int]) -> None:
        """Pay every seat of a finished round."""

    def top_up(self, holder: int) -> int:
        """For a holder who cannot make the least bet. Says how much was given."""

    def fresh_top_up(self, holder: int) -> int:
        """How much the holder was given, if a top-up is the last thing that happened to their chips."""

    def is_broke(self, holder: int, least_bet: int) -> bool:
        """Whether a bankroll is too small for this table and for the house's own. A stack just runs out."""

    def recover(self) -> list[int]:
        """Refund whatever was staked on a round that cannot be read, and say whose it was."""

    def dump(self) -> str:
        """What the table must store."""


class Bankrolls:
    """The players' own chips. Every movement is in the ledger, and every round in their records."""

    def __init__(self, tx: Transaction, place: str) -> None:
        self._tx, self._place = tx, place

    def chips(self, holder: int) -> int:
        return ledger.chips_in_hand(self._tx, holder)

    def chips_and_last_bet(self, holder: int) -> tuple[int, int]:
        chips, _, last_bet = ledger.purse(self._tx, holder)
        return chips, last_bet

    def take(self, holder: int, amount: int, *, is_bet: bool = False) -> None:
        ledger.stake(self._tx, holder, amount)
        if is_bet:
            self._tx.run("UPDATE players SET last_bet = ?1 WHERE id = ?2 AND last_bet IS NOT ?1", amount, holder)

    def refund(self, holder: int, amount: int) -> None:
        ledger.refund(self._tx, holder, amount)

    def settle(self, round: Round, holders: list[int]) -> None:
        self._pay(round, {player: at for at, player in enumerate(holders)})

    def _pay(self, round: Round, seat_of: dict[int, int]) -> None:
        for player, at in seat_of.items():
            seat = round.felt.seats[at]
            ledger.pay_out(self._tx, player, seat.staked, seat.returned)
            records.enter_round(self._tx, player, self._place, round, at)

    def top_up(self, holder: int) -> int:
        return ledger.top_up(self._tx, holder)

    def fresh_top_up(self, holder: int) -> int:
        latest = "SELECT amount * (reason = 'top-up') FROM ledger WHERE player_id = ? ORDER BY id DESC LIMIT 1"
        return int(self._tx.value(latest, holder) or 0)

    def is_broke(self, holder: int, least_bet: int) -> bool:
        chips, staked, _ = ledger.purse(self._tx, holder)
        return chips + staked < min(least_bet, self._tx.settings.rules.min_bet)

    def recover(self) -> list[int]:
        """The ledger knows what each player has in play. Whatever is held nowhere else was on this table."""
        held = bankroll_stakes(self._tx) + duel_stakes(self._tx)
        in_play = self._tx.rows("SELECT id, CAST(staked AS INTEGER) FROM players WHERE staked > 0")
        owed = {player: staked - held[player] for player, staked in in_play if staked > held[player]}
        for player, amount in owed.items():
            self.refund(player, amount)
        return list(owed)

    def dump(self) -> str:
        return "[]"


class Stacks:
    """Chips or points that belong to one table, and never mix with a bankroll."""

    def __init__(self, in_hand: Iterable[int]) -> None:
        self.in_hand = list(in_hand)
        self._staked = [0] * len(self.in_hand)

    @classmethod
    def load(cls, text: str) -> "Stacks":
        in_hand, staked = zip(*json.loads(text), strict=True)
        stacks = cls(map(int, in_hand))
        stacks._staked = list(map(int, staked))
        return stacks

    def chips(self, holder: int) -> int:
        return self.in_hand[holder]

    def chips_and_last_bet(self, holder: int) -> tuple[int, None]:
        return self.in_hand[holder], None

    def take(self, holder: int, amount: int, *, is_bet: bool = False) -> None:
        self.in_hand[holder] -= amount
        self._staked[holder] += amount

    def refund(self, holder: int, amount: int) -> None:
        self.in_hand[holder] += amount
        self._staked[holder] = max(self._staked[holder] - amount, 0)  # a damaged table may have forgotten the stake

    def settle(self, round: Round, holders: list[int]) -> None:
        for holder, seat in zip(holders, round.felt.seats, strict=True):
            self.in_hand[holder] += seat.returned
            self._staked[holder] -= seat.staked

    def top_up(self, holder: int) -> int:
        return 0

    def fresh_top_up(self, holder: int) -> int:
        return 0

    def is_broke(self, holder: int, least_bet: int) -> bool:
        return False

    def recover(self) -> list[int]:
        owed = [holder for holder, staked in enumerate(self._staked) if staked]
        for holder in owed:
            self.refund(holder, self._staked[holder])
        return owed

    def dump(self) -> str:
        return json.dumps(list(zip(self.in_hand, self._staked, strict=True)))


def bankroll_stakes(tx: Transaction) -> Counter[int]:
    """What each player has on the tables that can be read: in open rounds, and bet for the next."""
    stakes = Counter[int](dict(tx.rows("SELECT player_id, sum(bet) FROM seats GROUP BY player_id")))
    open_rounds = f"SELECT id, snapshot, round_players FROM tables WHERE in_play AND game IN {BANKROLL_GAMES}"
    for table, snapshot, players in tx.rows(open_rounds):
        with suppress(DamagedRecord), decoding("a round"):
            staked = [seat.staked for seat in load_round(snapshot, table).felt.seats]
            stakes.update(dict(zip(json.loads(players), staked, strict=True)))
    return stakes


def duel_stakes(tx: Transaction) -> Counter[int]:
    """What each player has on open duels."""
    held = "SELECT player_id, sum(CAST(staked AS INTEGER)) FROM duel_sides WHERE staked GROUP BY player_id"
    return Counter[int](dict(tx.rows(held)))
