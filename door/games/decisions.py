"""Keeps each decision on a hand, in the move's own transaction, so that no kill can lose a bad one.

Nothing here looks at the chart. `marking.py` turns what is kept into skill, once the player has got up.
"""

from door.engine import Action, Phase, Round
from door.engine.legal import least_stake
from door.games.stakes import BANKROLL_GAMES
from door.games.view import Stamp
from door.store.snapshots import dump_rules
from door.store.transaction import Transaction

_LAST = "(SELECT ifnull(max(number), 0) FROM decisions WHERE player_id = :player)"
# A bankroll may have been staked at another table since the deal. Then only the free moves were open.
_KEEP = f"""
    INSERT OR IGNORE INTO decisions SELECT id, {_LAST} + 1, :table, :step, :rules, :cards, :up,
        iif(chips < :dearest AND :game IN {BANKROLL_GAMES}, :free, :legal), :chosen,
        EXISTS (SELECT 1 FROM coached WHERE player_id = :player AND table_id = :table AND step = :step)
    FROM players WHERE id = :player
"""


def keep(tx: Transaction, player: int, game: str, stamp: Stamp, round: Round, chosen: Action) -> None:
    """One statement, before the move is made. Insurance is not on the chart."""
    felt = round.felt
    if felt.phase is not Phase.PLAYING or felt.turn is None or len(round.legal) < 2:
        return
    prices = {action: least_stake(round.rules, felt.seats[felt.turn.seat].bet, action) for action in round.legal}
    tx.run(
        _KEEP,
        player=player,
        game=game,
        table=stamp.table,
        step=stamp.step,
        rules=dump_rules(round.rules),
        cards=" ".join(str(card.points) for card in felt.hand(*felt.turn).cards),
        up=felt.dealer[0].points,
        legal=" ".join(action.value for action in prices),
        free=" ".join(action.value for action, price in prices.items() if not price or action is chosen),
        dearest=max(prices.values()),
        chosen=chosen.value,
    )


def note_coaching(tx: Transaction, player: int, stamp: Stamp) -> None:
    """The move that answers `stamp` will show no skill, even if it is made on another call."""
    tx.run(
        "INSERT OR REPLACE INTO coached SELECT ?, id, step FROM tables WHERE id = ? AND step = ?",
        *(player, stamp.table, stamp.step),
    )


def merge(tx: Transaction, player: int, into: int) -> None:
    last = tx.run(f"SELECT {_LAST}", player=into).fetchone()[0]
    tx.run("UPDATE OR IGNORE decisions SET player_id = ?, number = number + ? WHERE player_id = ?", into, last, player)
