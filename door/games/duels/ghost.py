"""What the second player may see of the challenger's play.

A bet or a move is shown only after the player's own. A card is shown only once the player has seen it too, or their
own round is over. Nothing is shown of the blind deals, not even whether the challenger had chips left for them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Event, Felt, Move, Round, Rules, Seat, deal, events, play
from door.games.duels.plays import stack_after
from door.games.duels.terms import OPEN_DEALS


class GhostDeal(NamedTuple):
    seat: Seat
    moves: tuple[Move, ...]
    is_over: bool


class Ghost(NamedTuple):
    stack: int  # after the last open deal that the player has finished
    deals_shown: int  # how many of those there are
    deal: GhostDeal | None  # beside the player's latest, unless that is blind


def ghost_beside(rules: Rules, theirs: Sequence[Round], number: int, own: Round | None) -> Ghost:
    """`own` is the player's latest round, and `number` its place from 1."""
    finished = number
    if own and not own.over:
        finished -= 1
    shown = min(finished, OPEN_DEALS)
    beside = None
    if own and number <= min(OPEN_DEALS, len(theirs)):
        beside = _so_far(theirs[number - 1], own)
    return Ghost(stack_after(rules, theirs[:shown]), shown, beside)


def _so_far(theirs: Round, own: Round) -> GhostDeal:
    seat = theirs.felt.seats[0]
    if own.over:
        return GhostDeal(seat, theirs.moves, True)
    round, happened = deal(theirs.rules, theirs.opening_shoe, [seat.bet], [seat.bankroll])
    made: list[Move] = []
    for move in theirs.moves[: len(own.moves)]:
        if len(_known(happened, own)) < len(happened):  # so this move was made on something that is still secret
            break
        round = play(round, move).round
        happened = round.events
        made.append(move)
    return GhostDeal(Felt().after_all(_known(happened, own)).seats[0], tuple(made), False)


def _known(happened: Sequence[Event], own: Round) -> Sequence[Event]:
    """Up to the first event that would tell the player something about the shoe."""
    cards_seen = sum(isinstance(event, events.Dealt) for event in own.events)
    has_seen_peek = any(isinstance(event, events.Peek) for event in own.events)
    for at, event in enumerate(happened):
        if isinstance(event, events.Dealt):
            cards_seen -= 1
        is_early_peek = isinstance(event, events.Peek) and not has_seen_peek
        if cards_seen < 0 or is_early_peek or isinstance(event, events.HoleTurned):
            return happened[:at]
    return happened
