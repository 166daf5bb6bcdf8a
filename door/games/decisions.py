"""Keeps each decision, in the move's own transaction, so that no kill can lose a bad one.

Nothing here looks at the chart. `marking.py` turns what is kept into skill, once the player has got up.
"""

from door.engine import Move, Round
from door.engine.legal import least_stake
from door.games.review.choices import Choice
from door.games.stakes import BANKROLL_GAMES
from door.games.view import Stamp
from door.store.snapshots import dump_rules
from door.store.transaction import Transaction

_LAST = "(SELECT ifnull(max(number), 0) FROM decisions WHERE player_id = :player)"
# A bankroll may have been staked at another table since the deal. Then only the free moves were open.
_KEEP = f"""
    INSERT OR IGNORE INTO decisions SELECT id, {_LAST} + 1, :table, :step, :at, :rules, :cards, :up,
        iif(chips < :dearest AND :game IN {BANKROLL_GAMES}, :free, :legal), :chosen, :bet, :doubled_by, :hands,
        EXISTS (SELECT 1 FROM coached WHERE player_id = :player AND table_id = :table AND step = :step)
    FROM players WHERE id = :player
"""


def keep(tx: Transaction, player: int, game: str, stamp: Stamp, round: Round, move: Move) -> None:
    """One statement, before the move is made."""
    if len(round.legal) < 2:
        return
    choice, chosen = Choice.of(round, move), move.action
    prices = {action: least_stake(round.rules, choice.bet, action) for action in choice.legal}
    tx.run(
        _KEEP,
        player=player,
        game=game,
        table=stamp.table,
        step=stamp.step,
        at=tx.now,
        rules=dump_rules(round.rules),
        cards=" ".join(map(str, choice.cards)),
        up=str(choice.up),
        legal=" ".join(action.value for action in prices),
        free=" ".join(action.value for action, price in prices.items() if not price or action is chosen),
        dearest=max(prices.values()),
        chosen=chosen.value,
        bet=choice.bet,
        doubled_by=min(choice.doubled_by, choice.bet),
        hands=choice.hands,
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
