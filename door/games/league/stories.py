"""The headlines that boards tell each other."""

import json
from contextlib import suppress
from datetime import date

from door.call import plain_text
from door.games.duels.numbers import number_of
from door.games.league import ranking
from door.games.league.state import MOST_STORIES, Story
from door.players import days, news
from door.store.faults import UNREADABLE
from door.store.transaction import Transaction

LONGEST_TEXT = 100
# The weightiest first. A climb to Silver or Gold is left out, since it would read as news of this league.
_TOPICS = ("season", "ladder", "floor", "rank", "daily", "knockout", "streak", "win")
_DAYS = 3
_ITEMS_READ = 300


def own(tx: Transaction) -> tuple[Story, ...]:
    """The latest day's first, and one for each player."""
    items = news.between(tx, tx.now - _DAYS * days.SECONDS, tx.now + 1, _ITEMS_READ)
    items = [item for item in items if item.topic in _TOPICS]
    items.sort(key=lambda item: (-_day_of(item), _TOPICS.index(item.topic)))
    chosen: dict[int, news.Item] = {}
    for item in items:
        chosen.setdefault(item.player, item)
    return tuple(_story(tx, item) for item in list(chosen.values())[:MOST_STORIES])


def of_others(tx: Transaction) -> list[tuple[str, Story]]:
    """Each with its board's tag."""
    found = []
    for tag, text in tx.rows("SELECT tag, CAST(json AS BLOB) FROM league_states WHERE part = 'stories' ORDER BY tag"):
        with suppress(*UNREADABLE):
            found += [(tag, Story(*row)) for row in json.loads(text)]
    return found


def _story(tx: Transaction, item: news.Item) -> Story:
    text = plain_text(item.text)[:LONGEST_TEXT]
    alias, portrait = ranking.alias_of(tx, item.player), ranking.portrait_of(tx, item.player)
    return Story(_day_of(item), number_of(tx, item.player), alias, text, portrait)


def _day_of(item: news.Item) -> int:
    return date.fromtimestamp(item.at).toordinal()
