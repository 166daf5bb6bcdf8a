"""How a regular plays a duel. Their hands are in their own style, and so are the bets that their ghost shows.

A steady bettor can be copied, and so beaten nearly every time. In the blind deals they therefore go for a stack that
chance picks, from a deal that chance picks.
"""

import random

from door.engine import Round, Rules, deal
from door.games.deals import starting_stack
from door.games.duels.plays import shoe_for, stack_after
from door.games.duels.terms import DEALS, OPEN_DEALS, rules_for
from door.games.regulars.company import Companion, Company

_REACHES = ((5, 20), (20, 50), (50, 100), (100, 160))  # how far past the leader they aim, in least bets


def play_duel(regular: str, seed: bytes, rules: Rules, rivals_stack: int = 0) -> list[Round]:
    """`rivals_stack` is the challenger's after the open deals, which is all that a caller would have seen of it."""
    player = Companion(regular, 0, starting_stack(rules))
    company = Company([player])
    holder = player.holder
    first_bold_deal = random.randint(OPEN_DEALS + 1, DEALS)
    reach = random.randint(*random.choice(_REACHES)) * rules.min_bet
    rounds: list[Round] = []
    while len(rounds) < DEALS and (stack := stack_after(rules, rounds)) >= rules.min_bet:
        number = len(rounds) + 1
        limits, shoe = rules_for(rules, number), shoe_for(seed, rules, number)
        company.see_shuffle()
        bet = company.bet(holder, limits, shoe.left)
        if number >= first_bold_deal:
            target = max(stack_after(rules, rounds[:OPEN_DEALS]), rivals_stack) + reach
            bet = max(limits.highest_bet(min(target - stack, stack)), rules.min_bet)
        round = company.play_on(deal(limits, shoe, [bet], [stack]).round, [holder])
        company.settle(round, [holder])
        rounds.append(round)
    return rounds
