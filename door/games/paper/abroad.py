"""What the paper has of a league between boards."""

from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from door.players.rankings import interbbs
from door.store.transaction import Transaction

if TYPE_CHECKING:
    from door.games.league.views import LeagueChampion, LeagueStory

_MOST_STORIES = 2
_ON_THE_WAY = timedelta(days=1)  # a nightly mail run brings a story a day late


class LeagueNews(NamedTuple):
    champion: "LeagueChampion | None" = None  # if they are new
    stories: "tuple[LeagueStory, ...]" = ()


def league_news(tx: Transaction, since: date, today: date) -> LeagueNews:
    """Each board has one story at most, and those with news of the same day take turns."""
    if not interbbs.is_in_league(tx):
        return LeagueNews()
    from door.games.league import views  # leagues load when they are used

    new = [one for one in views.champions(tx)[:1] if one.known_on >= since]
    best: dict[str, LeagueStory] = {}
    for story in views.stories(tx, since - _ON_THE_WAY):
        best.setdefault(story.board, story)
    turns = {tag: (number + today.toordinal()) % len(best) for number, tag in enumerate(sorted(best))}
    in_turn = sorted(best.values(), key=lambda story: (today - story.day, turns[story.board]))
    return LeagueNews(next(iter(new), None), tuple(in_turn[:_MOST_STORIES]))
