"""What a screen is told about a table. It never holds the hole card or a live seed."""

from functools import cache
from typing import Any, NamedTuple

from door.engine import Action, Event, Rules
from door.store.rules import dump_rules, load_rules
from door.store.snapshots import dump_events, load_events

MOVED_ON = "The table had moved on, so that key did nothing."


class Stamp(NamedTuple):
    """A state of a table. A bet or move names the one that it answers, so a repeated or stale one does nothing."""

    table: int
    step: int


class ShoeView(NamedTuple):
    size: int
    dealt: int
    cut: int  # a shuffle is due once this many are dealt


class TableView(NamedTuple):
    stamp: Stamp
    rules: Rules
    shoe: ShoeView | None  # None where every round has a shoe of its own
    shoe_hash: str
    round_number: int  # of the latest round, from 1
    round_limit: int | None  # for a game of so many rounds
    events: tuple[Event, ...]  # of the latest round
    in_play: bool
    seat: int | None  # this player's, in the latest round
    legal: tuple[Action, ...]  # for this player, now
    may_bet: bool
    chips: int
    last_bet: int
    notice: str = ""
    went_broke: bool = False  # the latest round took the last of this player's bankroll
    gift: int = 0  # the top-up that followed it. It is counted in `chips`, and is never in the notice
    house_seats: tuple[int, ...] = ()  # the regulars', in the latest round

    def __reduce__(self) -> tuple[Any, ...]:
        """The server pickles one for every key, and plain words pickle several times as fast as named tuples."""
        stamp, rules, shoe, shoe_hash, number, limit, events, in_play, seat, legal, *rest = self
        words = (*stamp,), dump_rules(rules), shoe and (*shoe,), dump_events(events), _dump_actions(legal)
        return _unpickled, (words, shoe_hash, number, limit, in_play, seat, rest)


def _unpickled(
    words: tuple[Any, ...],
    shoe_hash: str,
    number: int,
    limit: int | None,
    in_play: bool,
    seat: int | None,
    rest: list[Any],
) -> TableView:
    stamp, rules, shoe, events, legal = words
    table = Stamp(*stamp), load_rules(rules), shoe and ShoeView(*shoe), shoe_hash
    return TableView(*table, number, limit, load_events(events), in_play, seat, _load_actions(legal), *rest)


@cache
def _dump_actions(actions: tuple[Action, ...]) -> str:
    return "".join(action.value for action in actions)


@cache
def _load_actions(letters: str) -> tuple[Action, ...]:
    return tuple(map(Action, letters))
