"""Whom a player's next knockout is against, and on what terms. Looking, leaving and looking again changes neither."""

import random
from collections.abc import Sequence

from door.engine import Rules
from door.games.knockout.bettors.betting import Strength
from door.games.knockout.tableview import Opponent
from door.games.knockout.terms import KnockoutTerms, terms_for
from door.games.knockout.twists import Twist, special_for
from door.games.regulars import rivalries
from door.home.settings import Settings
from door.players import days
from door.players.rankings import ladder
from door.players.rankings.leagues import League
from door.store.transaction import Transaction

# The strongest places in a field go to those whom a caller would expect to be good.
_SHREWDEST_FIRST = ("ivy", "prof", "vera", "baron", "duke", "gus", "mae", "skip")


def next_regulars(tx: Transaction, player: int) -> list[str]:
    """Their keys, in the order that they take the free seats. Every caller meets the same ranked fields in a day."""
    if not tx.settings.has_knockout_regulars:
        return []
    if entries_left := ladder.entries_left(tx, player):
        which = f"entry {entries_left}"
    else:
        which = f"friendly {sum(one.knockouts.met for one in rivalries.of_player(tx, player).values())}"
    return random.Random(f"{days.today_date(tx)} {which}").sample(_SHREWDEST_FIRST, len(_SHREWDEST_FIRST))


def todays_special(tx: Transaction) -> Twist | None:
    return special_for(tx.settings, days.today_date(tx))


def next_special(tx: Transaction, player: int) -> Twist | None:
    """The day's last entry is its special."""
    return todays_special(tx) if ladder.entries_left(tx, player) == 1 else None


def terms_and_rules(settings: Settings, seats: int, twist: Twist | None) -> tuple[KnockoutTerms, Rules]:
    usual = terms_for(settings, seats), settings.rules
    return twist.applied(*usual) if twist else usual


def field_of(keys: Sequence[str], league: League) -> tuple[Opponent, ...]:
    """Strongest first."""
    strengths = [list(Strength)[number] for number in sorted(league.strengths, reverse=True)]
    return tuple(map(Opponent, sorted(keys, key=_SHREWDEST_FIRST.index), strengths))
