"""What each hand gets back once the dealer has finished."""

from door.engine.cards import total
from door.engine.events import Outcome
from door.engine.felt import Felt, Hand
from door.engine.rules import Rules


def settle_hand(rules: Rules, felt: Felt, seat: int, at: int) -> tuple[Outcome, int]:
    """The outcome, and the stake and winnings returned."""
    hand = felt.hand(seat, at)
    if not felt.dealer_blackjack:
        return _against_total(rules, hand, total(felt.dealer).points)
    if hand.blackjack:
        return Outcome.PUSH, hand.stake
    # Checked for or not, a dealer's blackjack costs exactly the first bet.
    if at == 0:
        return Outcome.LOSE, hand.stake - felt.seats[seat].bet
    return Outcome.RETURNED, hand.stake


def _against_total(rules: Rules, hand: Hand, dealer: int) -> tuple[Outcome, int]:
    points = hand.total.points
    if hand.surrendered:
        return Outcome.SURRENDER, hand.stake // 2
    if points > 21:
        return Outcome.BUST, 0
    if hand.blackjack:
        return Outcome.BLACKJACK, hand.stake + hand.stake * rules.blackjack_pays.won // rules.blackjack_pays.staked
    if dealer > 21 or points > dealer:
        return Outcome.WIN, hand.stake * 2
    if points == dealer:
        return Outcome.PUSH, hand.stake
    return Outcome.LOSE, 0
