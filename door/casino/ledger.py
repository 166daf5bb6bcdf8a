"""The only code that moves chips. Each movement is an entry, so the entries add up to the balance."""

from door.casino.bank import Books

PLAY_REASONS = "('stake', 'payout', 'refund')"


def post(books: Books, player: int, amount: int, reason: str, staked: int = 0) -> None:
    """Change the chips in hand by `amount`, and those in play by `staked`."""
    books.run("UPDATE players SET chips = chips + ?, staked = staked + ? WHERE id = ?", amount, staked, player)
    if amount:
        books.run(
            "INSERT INTO ledger (player_id, at, amount, reason) VALUES (?,?,?,?)", player, books.now, amount, reason
        )


def stake(books: Books, player: int, amount: int) -> None:
    post(books, player, -amount, "stake", amount)


def refund(books: Books, player: int, amount: int) -> None:
    post(books, player, amount, "refund", -amount)


def pay_out(books: Books, player: int, staked: int, returned: int) -> None:
    post(books, player, returned, "payout", -staked)


def reset_bankrolls(books: Books, chips: int) -> None:
    books.run(
        "INSERT INTO ledger (player_id, at, amount, reason) SELECT id, ?, ? - chips, 'season' FROM players"
        " WHERE chips != ?",
        *(books.now, chips, chips),
    )
    books.run("UPDATE players SET chips = ? WHERE chips != ?", chips, chips)


def fold(books: Books, before: float, most: int) -> int:
    """Turn old entries into carried-forward balances, and say how many went."""
    oldest = "SELECT id FROM ledger WHERE at < ? ORDER BY at, id LIMIT ?"
    sums = f"SELECT sum(amount), sum(amount * (reason IN {PLAY_REASONS})), player_id FROM ledger"
    for row in books.rows(f"{sums} WHERE id IN ({oldest}) GROUP BY +player_id", before, most):
        books.run("UPDATE players SET carried = carried + ?, carried_play = carried_play + ? WHERE id = ?", *row)
    return books.run(f"DELETE FROM ledger WHERE id IN ({oldest})", before, most).rowcount
