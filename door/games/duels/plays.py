"""One side's play of a duel. It is only bets and moves: with the seed and the rules, they give every card again."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Round, Rules, Shoe, deal, play
from door.engine.record import Record, replay
from door.engine.round import stand_pat
from door.games.deals import deal_seed, starting_stack
from door.games.duels.terms import DEALS, rules_for
from door.store.shoes import open_shoe


class PlayedDeal(NamedTuple):
    bet: int
    moves: str  # as a replay file spells them

    @classmethod
    def of(cls, round: Round) -> "PlayedDeal":
        return cls(round.felt.seats[0].bet, Record.of(round).moves)


Play = Sequence[PlayedDeal]


def dump_play(deals: Play) -> str:
    return json.dumps(deals)


def load_play(text: str) -> list[PlayedDeal]:
    """Raises one of UNREADABLE for damage."""
    deals = [PlayedDeal(*fields) for fields in json.loads(text)]
    if len(deals) > DEALS or not all(type(bet) is int and type(moves) is str for bet, moves in deals):
        raise ValueError("not a side's play")
    return deals


def shoe_for(seed: bytes, rules: Rules, number: int) -> Shoe:
    return open_shoe(deal_seed(seed, number), rules.decks)


def replayed(seed: bytes, rules: Rules, deals: Play) -> list[Round]:
    """Raises IllegalMove for a bet or a move that could not have been made."""
    rounds: list[Round] = []
    for number, (bet, moves) in enumerate(deals, 1):
        record = Record([bet], [stack_after(rules, rounds)], moves)
        rounds.append(replay(rules_for(rules, number), shoe_for(seed, rules, number), record))
    return rounds


def stack_after(rules: Rules, rounds: Sequence[Round]) -> int:
    if not rounds:
        return starting_stack(rules)
    return rounds[-1].felt.seats[0].chips


def played_out(seed: bytes, rules: Rules, deals: Play) -> list[Round]:
    """For one who has walked away: each deal that is left gets the least bet, and is stood."""
    rounds = replayed(seed, rules, deals)
    while len(rounds) < DEALS and (stack := stack_after(rules, rounds)) >= rules.min_bet:
        number = len(rounds) + 1
        round = deal(rules_for(rules, number), shoe_for(seed, rules, number), [rules.min_bet], [stack]).round
        while not round.over:
            round = play(round, stand_pat(round)).round
        rounds.append(round)
    return rounds
