"""The regulars' marks: the stacks that they finish today's daily shoe on. They are no part of its ranking.

They play when a mark is first wanted, in one transaction. Only the final stacks are kept.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from door.games import daily
from door.games.deals import deal_seed, play_alone
from door.games.regulars.cast import CAST, Regular
from door.players import days
from door.store.shoes import open_shoe
from door.store.transaction import Transaction

# A caller could follow a steady style along, and subtract to learn how the last deals come out. So each regular
# also raises a few early bets, on deals that nobody is told.
_RAISES = 4
_RAISES_AMONG = 12


class Mark(NamedTuple):
    regular: Regular
    stack: int


def posted(tx: Transaction) -> list[Mark]:
    """The highest first. A mark that is damaged is left out, and so is played again."""
    stacks = dict(tx.rows("SELECT CAST(regular AS BLOB), stack FROM daily_marks WHERE typeof(stack) = 'integer'"))
    marks = [Mark(regular, stacks.get(regular.key.encode(), -1)) for regular in CAST if tx.settings.regulars]
    return sorted((mark for mark in marks if mark.stack >= 0), key=lambda mark: -mark.stack)


def post(tx: Transaction) -> list[Mark]:
    """Any regular who has yet to play today's shoe does so."""
    marks = posted(tx)
    if is_complete(marks) or not tx.settings.regulars or not (day := days.today_if_readable(tx)):
        return marks
    shoes = [open_shoe(deal_seed(day.seed, at + 1), day.rules.decks) for at in range(daily.DEALS)]
    played = {mark.regular for mark in marks}
    for regular in (one for one in CAST if one not in played):
        *_, last = play_alone(regular, day.rules, shoes, random.sample(range(_RAISES_AMONG), _RAISES))
        stack = last.felt.seats[0].chips
        tx.run("INSERT OR REPLACE INTO daily_marks VALUES (?,?)", regular.key, stack)
    return posted(tx)


def is_complete(marks: Sequence[Mark]) -> bool:
    return len(marks) == len(CAST)


def next_to_beat(marks: Sequence[Mark], stack: int) -> Mark | None:
    """The lowest that this stack has not passed."""
    return min((mark for mark in marks if mark.stack >= stack), key=lambda mark: mark.stack, default=None)
