"""The regulars' marks: the stacks that they finish today's daily shoe on. Each that a caller beats is a point.

They play when a mark is first wanted, in one transaction. Only their final stacks and points are kept.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Round, Rules, deal, play
from door.games.daily_score import DEALS, ShoeScore
from door.games.deals import deal_seed, play_alone
from door.games.regulars.book import book_play
from door.games.regulars.cast import CAST, Regular
from door.games.season import pacesetters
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
    played = {mark.regular for mark in marks}
    for (regular, stack), points in play_shoe(day.seed, day.rules).items():
        if regular not in played:
            tx.run("INSERT OR REPLACE INTO daily_marks VALUES (?,?)", regular.key, stack)
            pacesetters.keep_shoe(tx, day.date, regular, points, stack)
    return posted(tx)


def play_shoe(seed: bytes, rules: Rules) -> dict[Mark, int]:
    """Every regular's mark, with its points. Like a caller, each meets the deals in an order of their own."""
    shoes = [open_shoe(deal_seed(seed, number), rules.decks) for number in range(1, DEALS + 1)]
    played = {}
    for regular in CAST:
        raised = random.sample(range(_RAISES_AMONG), _RAISES)
        rounds = list(play_alone(regular, rules, random.sample(shoes, DEALS), raised))
        played[Mark(regular, rounds[-1].felt.seats[0].chips)] = rounds
    return {
        mark: ShoeScore(len(rounds), sum(map(_slips_in, rounds)), beaten(list(played), mark.stack)).points
        for mark, rounds in played.items()
    }


def beaten(marks: Sequence[Mark], stack: int) -> int:
    return sum(mark.stack < stack for mark in marks)


def is_complete(marks: Sequence[Mark]) -> bool:
    return len(marks) == len(CAST)


def next_to_beat(marks: Sequence[Mark], stack: int) -> Mark | None:
    """The lowest that this stack has not passed."""
    return min((mark for mark in marks if mark.stack >= stack), key=lambda mark: mark.stack, default=None)


def _slips_in(round: Round) -> int:
    """By the book's rules of thumb, which need no odds worked out."""
    seat = round.felt.seats[0]
    again = deal(round.rules, round.opening_shoe, [seat.bet], [seat.bankroll]).round
    slips = 0
    for move in round.moves:
        felt = again.felt
        assert felt.turn
        slips += move.action is not book_play(round.rules, felt.hand(*felt.turn).cards, felt.dealer[0], again.legal)
        again = play(again, move).round
    return slips
