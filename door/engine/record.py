"""A round written down: what `bjack replay` reads, and `bjack history` writes."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine.moves import IllegalMove, Move, parse_moves
from door.engine.round import Round, deal, play
from door.engine.rules import Rules
from door.engine.shoe import Shoe


class Record(NamedTuple):
    """The players' part of a round. With the rules and the shoe, it gives the whole round again."""

    bets: Sequence[int]
    chips: Sequence[int]
    moves: str

    @classmethod
    def of(cls, round: Round) -> "Record":
        seats = round.felt.seats
        return cls([seat.bet for seat in seats], [seat.bankroll for seat in seats], " ".join(map(str, round.moves)))


def resume(rules: Rules, shoe: Shoe, record: Record) -> Round:
    """The round as it stands after the recorded moves, finished or not."""
    round = deal(rules, shoe, record.bets, record.chips).round
    for number, move in enumerate(parse_moves(record.moves), 1):
        round = _replay_move(round, number, move)
    return round


def replay(rules: Rules, shoe: Shoe, record: Record) -> Round:
    """The finished round; raises IllegalMove if the moves end before it does."""
    round = resume(rules, shoe, record)
    if (turn := round.felt.turn) is not None:
        choices = ", ".join(action.word for action in round.legal)
        raise IllegalMove(f"too few moves: seat {turn.seat + 1} has yet to choose from {choices}")
    return round


def _replay_move(round: Round, number: int, move: Move) -> Round:
    if round.over:
        raise IllegalMove(f"too many moves: the round is over before move {number}, {move}")
    try:
        return play(round, move).round
    except IllegalMove as error:
        raise IllegalMove(f"move {number}, {move}: {error}") from None
