"""What a player has done in the counting course: personal bests, steps passed, and mistakes still to mend."""

import json
from contextlib import suppress
from typing import NamedTuple

from door.players.career import tallies
from door.players.career.deeds import Deed
from door.store.faults import DamagedRecord, decoding
from door.store.transaction import Transaction

STEPS = 7
RIGHT_ANSWERS_OWED = 2
MOST_MISTAKES = 20  # for each step; the oldest make way
_LONGEST_QUESTION, _LARGEST_FIGURE = 120, 2**32

Key = tuple[int, ...]  # all that a step needs to ask a question again


class Best(NamedTuple):
    score: int
    milliseconds: int
    passed: bool

    @property
    def merit(self) -> tuple[bool, int, int]:
        """A pass, then more right answers, and then less time."""
        return self.passed, self.score, -self.milliseconds


class CourseRecord(NamedTuple):
    bests: dict[tuple[str, str], Best]  # by step and form
    mistakes: dict[str, list[Key]]  # by step, the longest unasked first
    table_counts: int  # asked for at the practice table
    table_counts_right: int


def record_count(tx: Transaction, player: int, is_right: bool) -> None:
    """A count that was asked for at the practice table."""
    tallies.count(tx, player, [Deed.TABLE_COUNT])
    if is_right:
        tallies.count(tx, player, [Deed.TABLE_COUNT_RIGHT])


def mark(tx: Transaction, player: int, step: str, key: Key, is_right: bool) -> bool:
    """An answer in the course. Says whether it mended a mistake."""
    this = "player_id = ? AND step = ? AND question = ?"
    question = (player, step, json.dumps(key))
    if is_right:
        tx.run(f"UPDATE counting_mistakes SET owed = min(owed, ?) - 1, at = ? WHERE {this}", *_owed_now(tx), *question)
        mended = bool(tx.run(f"DELETE FROM counting_mistakes WHERE {this} AND owed <= 0", *question).rowcount)
        tallies.count(tx, player, [Deed.COUNTING_ANSWER])
        if mended:
            tallies.count(tx, player, [Deed.MISTAKE_MENDED])
        return mended
    tx.run(
        "INSERT OR REPLACE INTO counting_mistakes SELECT id, ?,?,?,? FROM players WHERE id = ?",
        *question[1:],
        *_owed_now(tx),
        player,
    )
    _keep_only(tx, player, step, _mistakes(tx, player).get(step, []))
    return False


def forget(tx: Transaction, player: int, step: str, keys: list[Key]) -> None:
    """Mistakes that can no longer be asked, and any that are damaged."""
    _keep_only(tx, player, step, [key for key in _mistakes(tx, player).get(step, []) if key not in keys])


def finish_set(
    tx: Transaction, player: int, step: str, form: str, result: Best, deeds: list[Deed], pass_seconds: int | None = None
) -> Best | None:
    """Returns the best that stood before. A pass within `pass_seconds` outranks any best that took longer."""
    before = _bests(tx, player).get((step, form))
    if before and pass_seconds and result.passed and result.milliseconds <= 1000 * pass_seconds < before.milliseconds:
        before = before._replace(passed=False)
    _save_best(tx, player, step, form, result, before)
    tallies.count(tx, player, deeds)
    return before


def standing(tx: Transaction, player: int) -> CourseRecord:
    done = tallies.tallies_of(tx, player)
    return CourseRecord(
        _bests(tx, player), _mistakes(tx, player), done[Deed.TABLE_COUNT].total, done[Deed.TABLE_COUNT_RIGHT].total
    )


def progress(tx: Transaction, player: int) -> tuple[str, bool]:
    """For the school's front page: a few words, and whether the course is finished."""
    passed = len({step for (step, _), best in _bests(tx, player).items() if best.passed})
    if not passed:
        return "", False
    return f"{passed} of {STEPS} passed", passed >= STEPS


def merge_bests(tx: Transaction, player: int, into: int) -> None:
    """The better of each."""
    ours = _bests(tx, into)
    for (step, form), best in _bests(tx, player).items():
        _save_best(tx, into, step, form, best, ours.get((step, form)))


def merge_mistakes(tx: Transaction, player: int, into: int) -> None:
    tx.run("UPDATE OR IGNORE counting_mistakes SET player_id = ? WHERE player_id = ?", into, player)
    for step, keys in _mistakes(tx, into).items():
        _keep_only(tx, into, step, keys)


def decode_best(score: int, milliseconds: int, passed: int) -> Best:
    if not all(isinstance(figure, int) and 0 <= figure < _LARGEST_FIGURE for figure in (score, milliseconds, passed)):
        raise ValueError("a best is not three whole numbers")
    return Best(score, milliseconds, passed == 1)


def decode_question(stored: str) -> Key:
    key = tuple(json.loads(stored))
    is_sound = all(type(figure) is int and abs(figure) < _LARGEST_FIGURE for figure in key)
    if not (is_sound and 0 < len(key) <= _LONGEST_QUESTION and json.dumps(key) == stored):
        raise ValueError("a question is not a list of whole numbers")
    return key


def _owed_now(tx: Transaction) -> tuple[int, float]:
    return RIGHT_ANSWERS_OWED, tx.now


def _bests(tx: Transaction, player: int) -> dict[tuple[str, str], Best]:
    """A damaged best counts as none, and the next set replaces it."""
    bests = {}
    for step, form, *figures in tx.rows(
        "SELECT step, form, score, milliseconds, passed FROM counting_bests WHERE player_id = ?", player
    ):
        with suppress(DamagedRecord), decoding("a best"):
            bests[step, form] = decode_best(*figures)
    return bests


def _save_best(tx: Transaction, player: int, step: str, form: str, new: Best, old: Best | None) -> None:
    if old:
        new = max(old, new, key=lambda best: best.merit)
    tx.run(
        "INSERT OR REPLACE INTO counting_bests SELECT id, ?,?,?,?,? FROM players WHERE id = ?", step, form, *new, player
    )


def _mistakes(tx: Transaction, player: int) -> dict[str, list[Key]]:
    mistakes: dict[str, list[Key]] = {}
    for step, stored in tx.rows("SELECT step, question FROM counting_mistakes WHERE player_id = ? ORDER BY at", player):
        with suppress(DamagedRecord), decoding("a question"):
            key = decode_question(stored)
            mistakes.setdefault(step, []).append(key)
    return mistakes


def _keep_only(tx: Transaction, player: int, step: str, keys: list[Key]) -> None:
    kept = [json.dumps(key) for key in keys[-MOST_MISTAKES:]]
    marks = ", ".join("?" * len(kept))
    tx.run(
        f"DELETE FROM counting_mistakes WHERE player_id = ? AND step = ? AND question NOT IN ({marks})",
        player,
        step,
        *kept,
    )
