"""Turns kept decisions into skill, points, hands for the drills, and the record. Each counts once, in order."""

from collections.abc import Iterator, Mapping

from door.games import daily_score
from door.games.review import accuracy, habits, slips, stored, summaries
from door.games.review.choices import ChosenMove, MoveVerdict
from door.games.review.habits import Habit
from door.games.review.stored import StoredDecision
from door.games.review.summaries import RecentVerdict
from door.players.school import students
from door.store.transaction import Transaction


def unmarked(tx: Transaction, player: int) -> list[StoredDecision]:
    return [decision for _, decision in _kept(tx, player) if decision]


def mark(tx: Transaction, player: int, verdicts: Mapping[ChosenMove, MoveVerdict]) -> None:
    """Stops at the first decision with no verdict, so that good ones never overtake a bad one. Damaged ones go."""
    marked, last = [], None
    for last_seen, decision in _kept(tx, player):
        if decision:
            if (verdict := verdicts.get(decision.choice)) is None:
                break
            marked.append((decision, verdict))
            if not verdict.is_right:
                slips.add(tx, player, last_seen, verdict)
        last = last_seen
    tx.run("DELETE FROM decisions WHERE player_id = ? AND number <= ?", player, last)
    if marked:
        daily_score.count_right_moves(tx, player, [one.stamp.table for one, verdict in marked if verdict.is_right])
        _add_to_record(tx, player, marked)
        recent = [
            RecentVerdict(one.stamp, one.at, verdict.is_right, _is_coachs(one, verdict)) for one, verdict in marked
        ]
        summaries.add(tx, player, recent)
        _add_to_skill(tx, player, [pair for pair in marked if not pair[0].choice.is_insurance])


def _is_coachs(decision: StoredDecision, verdict: MoveVerdict) -> bool:
    """A right move made after asking is the coach's doing. A wrong one is still the player's own."""
    return decision.was_coached and verdict.is_right


def _add_to_record(tx: Transaction, player: int, marked: list[tuple[StoredDecision, MoveVerdict]]) -> None:
    own = [(one.at, verdict.is_right) for one, verdict in marked if not _is_coachs(one, verdict)]
    accuracy.add(tx, player, own)
    misses = [Habit(one.choice.cell, 1, 1, verdict.cost) for one, verdict in marked if not verdict.is_right]
    habits.add(tx, player, misses + [Habit(one.choice.cell, 1, 0, 0) for one, verdict in marked if verdict.is_right])


def _add_to_skill(tx: Transaction, player: int, marked: list[tuple[StoredDecision, MoveVerdict]]) -> None:
    wrong = {one.choice.cell for one, verdict in marked if not verdict.is_right}
    students.mark_sitting(tx, player, wrong, [verdict.is_right for one, verdict in marked if not one.was_coached])


def _kept(tx: Transaction, player: int) -> Iterator[tuple[int, StoredDecision | None]]:
    in_order = f"SELECT number, {stored.COLUMNS} FROM decisions WHERE player_id = ? ORDER BY number"
    for number, *row in tx.rows(in_order, player):
        yield number, next(stored.readable([row], stored.decode), None)
