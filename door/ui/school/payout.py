"""What it costs when a blackjack pays less than 3 to 2. The sums need no analyser, so no page waits for them."""

from door.engine import DECK, Rules
from door.engine.words import counted

_USUAL = 3 / 2
_CHIPS_BET = 1000


def short_pay_cost(rules: Rules) -> float:
    """For each chip bet, beside the same game at 3 to 2."""
    cards = rules.decks * len(DECK)
    aces = 4 * rules.decks
    tens = 16 * rules.decks
    has_blackjack = 2 * aces * tens / (cards * (cards - 1))
    dealer_has_too = 2 * (aces - 1) * (tens - 1) / ((cards - 2) * (cards - 3))
    won, staked = rules.blackjack_pays
    return has_blackjack * (1 - dealer_has_too) * (_USUAL - won / staked)


def short_pay_words(rules: Rules) -> str:
    """A sentence for one row, or nothing where a blackjack is paid in full."""
    chips = round(_CHIPS_BET * short_pay_cost(rules))
    if chips <= 0:
        return ""
    won, staked = rules.blackjack_pays
    cost = f"{counted(chips, 'more chip')} in every {_CHIPS_BET:,} that you bet"
    return f"Blackjack at {won} to {staked} costs you {cost}."
