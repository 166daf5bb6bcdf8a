"""The choices that every table has."""

from collections.abc import Collection
from functools import lru_cache

from door.engine import Action
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, Choice

DEAL = Choice("deal", ENTER, "Deal", "Deal", spends=True)
HIT = Choice("hit", "h", "Hit", "Hit", repeats=True, spends=True)
STAND = Choice("stand", "s", "Stand", "Stand", spends=True)
DOUBLE = Choice("double", "d", "Double", "Double", spends=True, is_minor=True)
SPLIT = Choice("split", "p", "Split", "Split", spends=True, is_minor=True)
SURRENDER = Choice("surrender", "r", "Surrender", "Surrender", spends=True, is_minor=True)
INSURE = Choice("insure", "y", "Yes", "Insurance", spends=True, is_minor=True)
DECLINE = Choice("decline", "n", "No", "Insurance", spends=True, is_minor=True)
COACH = Choice("coach", "c", "Coach", "Ask the coach", is_aside=True)
VERIFY = Choice("verify", "v", "Verify", "Verify the shoe", button="Fair shoe?", is_minor=True)
BACK_TO_TABLE = GO_ON._replace(label="Back to the table")

ACTIONS = {
    HIT: Action.HIT,
    STAND: Action.STAND,
    DOUBLE: Action.DOUBLE,
    SPLIT: Action.SPLIT,
    SURRENDER: Action.SURRENDER,
    INSURE: Action.INSURE,
    DECLINE: Action.DECLINE,
}


def usual_choices(offered: Collection[Choice]) -> tuple[Choice, ...]:
    """Those that keep their places during a hand, whether or not they can be made now."""
    if DECLINE in offered:
        return HIT, STAND, DEAL
    if HIT in offered or STAND in offered:
        return HIT, STAND, DOUBLE, SPLIT, DEAL
    return ()


@lru_cache(maxsize=64)
def move_choices(legal: tuple[Action, ...]) -> tuple[Choice, ...]:
    return tuple(choice for choice, action in ACTIONS.items() if action in legal)
