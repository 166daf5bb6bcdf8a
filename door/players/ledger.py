"""The only code that moves chips. Each movement is an entry, so the entries add up to the balance."""

from typing import NamedTuple

from door.errors import Refusal
from door.players import days
from door.store.transaction import Transaction

PLAY_REASONS = "('stake', 'payout', 'refund')"


class Barred(Refusal):
    """This player may not play. The message is for the caller."""


class Purse(NamedTuple):
    chips: int
    staked: int
    last_bet: int


def refuse_barred(tx: Transaction, player: int) -> None:
    """Raises Barred for a player who was banned or deleted, even in mid-call."""
    if not tx.value("SELECT NOT banned FROM players WHERE id = ?", player):
        raise Barred("The sysop has barred you from the casino.")


def purse(tx: Transaction, player: int) -> Purse:
    """Empty for a player who is gone. The casts keep one damaged row from stopping a whole table."""
    columns = "CAST(chips AS INTEGER), CAST(staked AS INTEGER), CAST(last_bet AS INTEGER)"
    return Purse(*tx.row(f"SELECT {columns} FROM players WHERE id = ?", player) or (0, 0, 0))


def chips_in_hand(tx: Transaction, player: int) -> int:
    return tx.value("SELECT CAST(chips AS INTEGER) FROM players WHERE id = ?", player) or 0


def post(tx: Transaction, player: int, amount: int, reason: str, staked: int = 0) -> None:
    """Change the chips in hand by `amount`, and those in play by `staked`."""
    tx.run("UPDATE players SET chips = chips + ?, staked = staked + ? WHERE id = ?", amount, staked, player)
    if amount:
        tx.run("INSERT INTO ledger (player_id, at, amount, reason) VALUES (?,?,?,?)", player, tx.now, amount, reason)


def stake(tx: Transaction, player: int, amount: int) -> None:
    post(tx, player, -amount, "stake", amount)


def refund(tx: Transaction, player: int, amount: int) -> None:
    post(tx, player, amount, "refund", -amount)


def pay_out(tx: Transaction, player: int, staked: int, returned: int) -> None:
    post(tx, player, returned, "payout", -staked)


def stake_duel(tx: Transaction, player: int, amount: int) -> None:
    """A duel's chips are in play like any stake. They are in no round, so they have reasons of their own."""
    post(tx, player, -amount, "duel stake", amount)


def refund_duel(tx: Transaction, player: int, amount: int) -> None:
    post(tx, player, amount, "duel refund", -amount)


def settle_duel(tx: Transaction, player: int, staked: int, returned: int) -> None:
    post(tx, player, returned, "duel payout", -staked)


def top_up(tx: Transaction, player: int) -> int:
    """Give today's top-up if it is due, and say how much it was. An open match's buy-in is not yet lost."""
    chips, staked, _ = purse(tx, player)
    buy_in = tx.value("SELECT CAST(buy_in AS INTEGER) FROM matches WHERE player_id = ? AND outcome = 'open'", player)
    if (short := tx.settings.top_up_to - chips - staked - (buy_in or 0)) <= 0:
        return 0
    claim = "UPDATE players SET topped_up_day = :day WHERE id = :player AND topped_up_day != :day AND NOT banned"
    if not tx.run(claim, day=days.today_id(tx), player=player).rowcount:
        return 0
    post(tx, player, short, "top-up")
    tx.run("UPDATE players SET last_bet = 0 WHERE id = ?", player)  # so the next bet offered is the table's least
    return short


def top_up_words(gift: int) -> str:
    return f"The house gives you {gift:,} chips: today's top-up."


def reset_bankrolls(tx: Transaction, chips: int) -> None:
    tx.run(
        "INSERT INTO ledger (player_id, at, amount, reason) SELECT id, ?, ? - chips, 'season' FROM players"
        " WHERE chips != ?",
        tx.now,
        chips,
        chips,
    )
    tx.run("UPDATE players SET chips = ? WHERE chips != ?", chips, chips)


def fold(tx: Transaction, last: int, before: float) -> int:
    """Turn the entries up to `last` that are older than `before` into carried-forward balances. Says how many went."""
    old = "FROM ledger WHERE id <= ? AND +at < ?"
    sums = f"SELECT sum(amount), sum(amount * (reason IN {PLAY_REASONS})), player_id"
    # The + stops SQLite from grouping by way of the index on player_id, which would scan the whole ledger.
    for row in tx.rows(f"{sums} {old} GROUP BY +player_id", last, before):
        tx.run("UPDATE players SET carried = carried + ?, carried_play = carried_play + ? WHERE id = ?", *row)
    return tx.run(f"DELETE {old}", last, before).rowcount
