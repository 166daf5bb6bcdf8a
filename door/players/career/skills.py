"""The parts of a career that can fall as well as rise: skill, and the streak for calling. The best of each is kept."""

from collections.abc import Sequence
from typing import NamedTuple

from door.call import GUEST_REALM
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.ranks import RANKS
from door.store.faults import whole_number
from door.store.transaction import Transaction

# A match earns 1. So skill grows only for a player who is right more than five times in six, however long they play.
COST_OF_A_MISS = 5


class SkillRecord(NamedTuple):
    """A row of `careers`."""

    skill: int = 0
    best_skill: int = 0
    run: int = 0
    best_run: int = 0
    streak: int = 0
    best_streak: int = 0
    last_date: int = 0
    rank: int = 0


_READ = ", ".join(map(whole_number, SkillRecord._fields))


def skill_record_of(tx: Transaction, player: int) -> SkillRecord:
    form = SkillRecord(*tx.row(f"SELECT {_READ} FROM careers WHERE player_id = ?", player) or ())
    return form if form.rank < len(RANKS) else form._replace(rank=0)


def note_decisions(tx: Transaction, player: int, matched: Sequence[bool]) -> None:
    """Whether each decision at a table matched the chart, in the order that they were made."""
    form = skill_record_of(tx, player)
    skill, best_skill, run, best_run = form[:4]
    for is_match in matched:
        skill, run = (skill + 1, run + 1) if is_match else (max(skill - COST_OF_A_MISS, 0), 0)
        best_skill, best_run = max(best_skill, skill), max(best_run, run)
    _save(tx, player, form._replace(skill=skill, best_skill=best_skill, run=run, best_run=best_run))
    tallies.count(tx, player, [Deed.CHART_MATCH], sum(matched))


def confer(tx: Transaction, player: int, rank: int) -> None:
    """From now on others see its title, and what it unlocks may be used."""
    if (form := skill_record_of(tx, player)).rank < rank:
        _save(tx, player, form._replace(rank=rank))


def merge(tx: Transaction, player: int, into: int) -> None:
    """Skill is added. Two streaks become one if they touch or overlap, and otherwise the later stands."""
    ours, theirs = skill_record_of(tx, into), skill_record_of(tx, player)
    earlier, later = sorted((ours, theirs), key=lambda form: form.last_date)
    gap = later.last_date - earlier.last_date
    streak = max(later.streak, earlier.streak + gap) if gap <= later.streak else later.streak
    merged = SkillRecord(
        skill=ours.skill + theirs.skill,
        best_skill=ours.best_skill + theirs.best_skill,
        run=ours.run,
        best_run=max(ours.best_run, theirs.best_run),
        streak=streak,
        best_streak=max(ours.best_streak, theirs.best_streak, streak),
        last_date=later.last_date,
        rank=max(ours.rank, theirs.rank),
    )
    _save(tx, into, merged)


def _save(tx: Transaction, player: int, form: SkillRecord) -> None:
    tx.run(
        "INSERT OR REPLACE INTO careers SELECT id, ?,?,?,?,?,?,?,? FROM players WHERE id = ? AND realm != ?",
        *(*form, player, GUEST_REALM),
    )
