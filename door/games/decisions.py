"""Keeps each decision, in the move's own transaction, so that no kill can lose a bad one.

Nothing here looks at the chart. `marking.py` turns what is kept into skill, once the player has got up.
"""

from functools import cache

from door.engine import Action, Move, Round
from door.engine.legal import least_stake
from door.games.review.choices import ChosenMove
from door.games.view import Stamp
from door.odds.counting import OpeningCount
from door.store.rules import dump_rules
from door.store.transaction import Transaction

KEPT = 1000  # for a player who always hangs up before they can be marked
_BEFORE = """
    SELECT CAST(chips AS INTEGER), (SELECT ifnull(max(number), 0) + 0 FROM decisions WHERE player_id = ?1),
        EXISTS (SELECT 1 FROM coached WHERE player_id = ?1 AND table_id = ?2 AND step = ?3)
    FROM players WHERE id = ?1
"""


def keep(tx: Transaction, player: int, stamp: Stamp, round: Round, move: Move, is_from_bankroll: bool) -> None:
    """Before the move is made. Only the tables for bankrolls deal on from one shoe, so only they have a count."""
    opening = OpeningCount.of(round.opening_shoe) if is_from_bankroll else None
    choice = ChosenMove.of(round, move, opening)
    if len(choice.legal) < 2 or not (before := tx.row(_BEFORE, player, *stamp)):
        return
    chips, last, was_coached = before
    rules, cards, up, legal, chosen, bet, doubled_by, hands, true_count = choice
    # A bankroll may have been staked at another table since the deal. Then only the free moves were open.
    if is_from_bankroll and chips < bet and chips < max(least_stake(rules, bet, action) for action in legal):
        legal = tuple(action for action in legal if action is chosen or not least_stake(rules, bet, action))
    tx.run(
        "INSERT OR IGNORE INTO decisions VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
        player,
        last + 1,
        *stamp,
        tx.now,
        dump_rules(rules),
        " ".join(map(str, cards)),
        str(up),
        _letters(legal),
        chosen.value,
        bet,
        min(doubled_by, bet),
        hands,
        was_coached,
        true_count,
    )
    if last >= KEPT:
        tx.run("DELETE FROM decisions WHERE player_id = ? AND number <= ?", player, last + 1 - KEPT)


@cache
def _letters(actions: tuple[Action, ...]) -> str:
    return " ".join(action.value for action in actions)


def note_coaching(tx: Transaction, player: int, stamp: Stamp) -> None:
    """The move that answers `stamp` will show no skill, even if it is made on another call."""
    tx.run(
        "INSERT OR REPLACE INTO coached SELECT ?, id, step FROM tables WHERE id = ? AND step = ?",
        player,
        stamp.table,
        stamp.step,
    )


def merge(tx: Transaction, player: int, into: int) -> None:
    last = tx.value("SELECT ifnull(max(number), 0) FROM decisions WHERE player_id = ?", into)
    tx.run("UPDATE OR IGNORE decisions SET player_id = ?, number = number + ? WHERE player_id = ?", into, last, player)
