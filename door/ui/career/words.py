"""A career in sentences, and its bars of progress."""

from door.engine.words import counted
from door.players.career.honours import Badge
from door.players.career.progress import Career, TaskProgress
from door.players.career.skills import COST_OF_A_MISS
from door.players.ranks import RANKS
from door.term.cells import BLACK, BRIGHT_GREEN, DARK_GREY, Span, Text
from door.ui.widgets.dyes import BACKS, FELTS

SKILL_RULE = f"A move by the chart earns 1 skill. Any other costs {COST_OF_A_MISS}."
SKILL_DETAIL = (
    "Moves are counted when you get up from the solo table, a shared one, the daily shoe or a duel. Knockouts and"
    " matches are left out, and so is a move that the coach advised on. A rank is never lost."
)


def how_far(progress: TaskProgress, complete: str = "done") -> str:
    return complete if progress.is_complete else f"{progress.done:,} of {progress.target:,}"


def bar(progress: TaskProgress, width: int) -> Text:
    filled = width * progress.done // progress.target
    return [Span("■" * filled, BRIGHT_GREEN, BLACK), Span("■" * (width - filled), DARK_GREY, BLACK)]


def task_words(progress: TaskProgress) -> str:
    return f"{progress.task}: {how_far(progress)}."


def badge_words(badge: Badge, progress: TaskProgress) -> str:
    return f"{badge.name}. {badge.task}: {how_far(progress, 'won')}."


def summary(career: Career) -> list[str]:
    return [
        f"Your rank is {career.title}, with skill {career.skill:,}.",
        f"You have {len(career.won)} of {len(career.badges)} badges.",
        f"Your streak of calls is {counted(career.streak, 'day')}. Your best is {career.best_streak:,}.",
    ]


def rewards(rank: int, has_dyes: bool) -> str:
    """Such as "the frog portrait and red cards"."""
    unlocked = [f"the {RANKS[rank].portrait} portrait"]
    if has_dyes:
        unlocked += [f"{name} felt" for name, dye in FELTS.items() if dye.rank == rank]
        unlocked += [f"{name} cards" for name, dye in BACKS.items() if dye.rank == rank]
    return " and ".join(unlocked)


def promotion(career: Career) -> str:
    if not career.promotion:
        return "There is no higher rank."
    needs = " ".join(map(task_words, career.promotion))
    return f"The next rank is {RANKS[career.rank + 1].title}. {needs}"
