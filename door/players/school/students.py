"""Each student's place in the first lesson, the rules that they study, and the chart's hands that they got wrong.

Guests have these too. A mistake is kept until it has been answered rightly twice.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from door.call import GUEST_REALM
from door.players.career import skills, tallies
from door.players.career.deeds import Deed
from door.store.faults import whole_number
from door.store.transaction import Transaction

LESSON_HANDS = 11
_DRILL_HANDS_TO_PASS = 20
_RIGHT_ANSWERS_OWED = 2


class Student(NamedTuple):
    hands_done: int = 0  # in the lesson that is under way
    has_graduated: bool = False
    rules_key: str = ""  # empty for the house's


def student(tx: Transaction, player: int) -> Student:
    """A value that is damaged counts as none."""
    row = tx.row(
        f"SELECT {whole_number('hands_done')}, has_graduated IS 1, iif(typeof(rules_key) = 'text', rules_key, '')"
        " FROM students WHERE player_id = ?",
        player,
    )
    if row is None:
        return Student()
    hands_done, has_graduated, rules_key = row
    if hands_done >= LESSON_HANDS:
        hands_done = 0
    return Student(hands_done, bool(has_graduated), rules_key)


def check_record(hands_done: object, has_graduated: object, rules_key: object) -> None:
    if hands_done not in range(LESSON_HANDS) or has_graduated not in (0, 1) or not isinstance(rules_key, str):
        raise ValueError("not a student's record")


def is_beginner(tx: Transaction, player: int) -> bool:
    """Whether to point out the lesson: the player has neither finished it nor played a round."""
    has_played = tx.row("SELECT 1 FROM players WHERE id = ? AND rounds > 0", player)
    return not (has_played or student(tx, player).has_graduated)


def keep_place(tx: Transaction, player: int, hands_done: int) -> None:
    _save(tx, player, student(tx, player)._replace(hands_done=hands_done))


def choose_rules(tx: Transaction, player: int, rules_key: str) -> None:
    _save(tx, player, student(tx, player)._replace(rules_key=rules_key))


def graduate(tx: Transaction, player: int) -> bool:
    """Says whether this was the first time."""
    before = student(tx, player)
    _save(tx, player, before._replace(hands_done=0, has_graduated=True))
    tallies.count(tx, player, [Deed.FIRST_STEPS])
    return not before.has_graduated


def lesson_progress(tx: Transaction, player: int) -> tuple[str, bool]:
    hands_done, has_graduated, _ = student(tx, player)
    if hands_done:
        return f"At hand {hands_done + 1} of {LESSON_HANDS}", has_graduated
    if has_graduated:
        return "Passed", True
    return "Start here", False


def drill_progress(tx: Transaction, player: int) -> tuple[str, bool]:
    if tx.row("SELECT 1 FROM players WHERE id = ? AND realm = ?", player, GUEST_REALM):
        return "", False  # a guest's answers are not counted
    right = tallies.tallies_of(tx, player)[Deed.DRILL_ANSWER].total
    if not right:
        return f"Goal: {_DRILL_HANDS_TO_PASS} right", False
    if right < _DRILL_HANDS_TO_PASS:
        return f"{right} down, {_DRILL_HANDS_TO_PASS - right} to go", False
    return f"{right:,} right", True


def merge(tx: Transaction, player: int, into: int) -> None:
    theirs = student(tx, player)
    own = student(tx, into)
    _save(tx, into, Student._make(kept or other for kept, other in zip(own, theirs, strict=True)))


def _save(tx: Transaction, player: int, record: Student) -> None:
    tx.run("INSERT OR REPLACE INTO students SELECT id, ?, ?, ? FROM players WHERE id = ?", *record, player)


def mark_answer(tx: Transaction, player: int, row: str, up: int, right: bool) -> None:
    """An answer in a drill."""
    if right:
        tx.run("UPDATE mistakes SET owed = owed - 1 WHERE player_id = ? AND row = ? AND up = ?", player, row, up)
        mended = tx.run("DELETE FROM mistakes WHERE player_id = ? AND owed <= 0", player).rowcount
        tallies.count(tx, player, [Deed.DRILL_ANSWER])
        if mended:
            tallies.count(tx, player, [Deed.MISTAKE_MENDED])
    else:
        tx.run("INSERT OR REPLACE INTO mistakes VALUES (?,?,?,?)", player, row, up, _RIGHT_ANSWERS_OWED)


def mark_sitting(tx: Transaction, player: int, wrong: Iterable[tuple[str, int]], unaided: Sequence[bool]) -> None:
    """`unaided` says whether each decision that was made without the coach matched the chart."""
    for row, up in wrong:
        mark_answer(tx, player, row, up, right=False)
    skills.note_decisions(tx, player, unaided)


def mistakes_owed(tx: Transaction, player: int) -> list[tuple[str, int]]:
    return [(row, up) for row, up in tx.rows("SELECT row, up FROM mistakes WHERE player_id = ?", player)]
