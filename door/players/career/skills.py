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
    record = SkillRecord(*tx.row(f"SELECT {_READ} FROM careers WHERE player_id = ?", player) or ())
    return record if record.rank < len(RANKS) else record._replace(rank=0)


def note_decisions(tx: Transaction, player: int, matched: Sequence[bool]) -> None:
    """Whether each decision at a table matched the chart, in the order that they were made."""
    record = skill_record_of(tx, player)
    skill, best_skill, run, best_run = record[:4]
    for is_match in matched:
        if is_match:
            skill += 1
            run += 1
        else:
            skill = max(skill - COST_OF_A_MISS, 0)
            run = 0
        best_skill = max(best_skill, skill)
        best_run = max(best_run, run)
    _save(tx, player, record._replace(skill=skill, best_skill=best_skill, run=run, best_run=best_run))
    tallies.count(tx, player, [Deed.CHART_MATCH], sum(matched))


def confer(tx: Transaction, player: int, rank: int) -> None:
    """From now on others see its title, and what it unlocks may be used."""
    if (record := skill_record_of(tx, player)).rank < rank:
        _save(tx, player, record._replace(rank=rank))


def merge(tx: Transaction, player: int, into: int) -> None:
    """Skill is added. Two streaks become one if they touch or overlap, and otherwise the later stands."""
    ours = skill_record_of(tx, into)
    theirs = skill_record_of(tx, player)
    earlier, later = sorted((ours, theirs), key=lambda record: record.last_date)
    gap = later.last_date - earlier.last_date
    streak = later.streak
    if gap <= later.streak:
        streak = max(streak, earlier.streak + gap)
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


def _save(tx: Transaction, player: int, record: SkillRecord) -> None:
    tx.run(
        "INSERT OR REPLACE INTO careers SELECT id, ?,?,?,?,?,?,?,? FROM players WHERE id = ? AND realm != ?",
        *record,
        player,
        GUEST_REALM,
    )
