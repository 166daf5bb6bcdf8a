"""A regular's challenge to a caller."""

import random

from door.games.duels import records, stored, terms
from door.games.duels.stages import BOTH_SIDES, Stage
from door.games.duels.stored import Side
from door.games.regulars.cast import CAST
from door.store.transaction import Transaction


def send(tx: Transaction, player: int) -> None:
    """From one whom they have not met lately."""
    if not records.may_duel(tx, player):
        return
    met = tx.column(f"SELECT theirs.regular FROM {BOTH_SIDES} WHERE mine.player_id = ? ORDER BY duels.id DESC", player)
    lately = met[: len(CAST) // 2]
    regular = random.choice([one for one in CAST if one.key not in lately])
    stake = terms.scaled(terms.REGULARS_STAKE, tx.settings)
    stored.create(tx, Side(regular=regular.key), Side(player), stake, "", Stage.SENT)
