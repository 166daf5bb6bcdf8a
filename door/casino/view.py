"""What a screen is told about a table. It never holds the hole card or a live seed."""

from typing import NamedTuple

from door.engine import Action, Event, Round, Rules, Shoe, seed_hash
from door.engine.legal import least_stake
from door.engine.shoe import cut_card


class Stamp(NamedTuple):
    """A state of a table. A bet or move names the one that it answers, so a stale one does nothing."""

    round: int
    moves: int


class ShoeView(NamedTuple):
    size: int
    dealt: int
    cut: int
    hash: str

    @classmethod
    def of(cls, shoe: Shoe, rules: Rules) -> "ShoeView":
        return cls(len(shoe.cards), shoe.dealt, cut_card(rules), seed_hash(shoe.seed))


class TableView(NamedTuple):
    stamp: Stamp
    rules: Rules
    shoe: ShoeView
    events: tuple[Event, ...]  # of the latest round
    in_play: bool
    seat: int | None  # this player's, in the latest round
    legal: tuple[Action, ...]  # for this player, now
    chips: int
    last_bet: int
    notice: str = ""


MOVED_ON = "The table had moved on, so that key did nothing."


def affordable_actions(round: Round | None, seat: int | None, chips: int) -> tuple[Action, ...]:
    """The seat's legal moves, less any for chips that it has since staked at another table."""
    if round is None or round.felt.turn is None or round.felt.turn.seat != seat:
        return ()
    bet = round.felt.seats[round.felt.turn.seat].bet
    return tuple(action for action in round.legal if least_stake(round.rules, bet, action) <= chips)
