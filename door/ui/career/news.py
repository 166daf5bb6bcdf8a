"""A career's news in sentences, for whichever screen tells it."""

from typing import NamedTuple

from door.engine.words import counted
from door.players.career.progress import CareerNews
from door.players.ranks import RANKS

_BADGES_NAMED = 2  # more than this at once are only counted


class NewsLine(NamedTuple):
    brief: str  # it fits the lobby's desk
    in_full: str


def news_lines(news: CareerNews) -> list[NewsLine]:
    """At most four."""
    briefs = []
    if news.rank:
        briefs.append(f"You are promoted to {RANKS[news.rank].title}!")
    if len(news.badges) > _BADGES_NAMED:
        briefs.append(f"You have won {len(news.badges)} new badges.")
    else:
        briefs += [f"New badge: {badge.name}." for badge in news.badges]
    lines = [NewsLine(brief, brief) for brief in briefs]
    if news.goals:
        lines.append(_goals_line(news))
    return lines


def news_in_brief(news: CareerNews) -> str:
    return " ".join(line.brief for line in news_lines(news))


def _goals_line(news: CareerNews) -> NewsLine:
    chips = counted(sum(goal.chips for goal in news.goals), "chip")
    tasks = " ".join(f"{goal.task}." for goal in news.goals)
    met = "Goal met" if len(news.goals) == 1 else f"{len(news.goals)} goals met"
    return NewsLine(f"{met}, for {chips}.", f"{met}, for {chips}: {tasks}")
