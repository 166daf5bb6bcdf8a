"""Which bets and moves the rules allow."""

from functools import lru_cache

from door.engine.felt import Felt, Hand, Phase, Seat
from door.engine.moves import Action, IllegalMove, Move
from door.engine.rules import Rules


def check_bet(rules: Rules, bet: int, chips: int) -> None:
    """Raise IllegalMove unless a player with `chips` may bet `bet`."""
    if bet < rules.min_bet:
        raise IllegalMove(f"a bet of {bet:,} is under the minimum, {rules.min_bet:,}")
    if bet > rules.max_bet:
        raise IllegalMove(f"a bet of {bet:,} is over the maximum, {rules.max_bet:,}")
    if bet % rules.bet_step:
        raise IllegalMove(f"a bet of {bet:,} is not a multiple of {rules.bet_step:,}")
    if bet > chips:
        raise IllegalMove(f"a bet of {bet:,} is more than the {chips:,} chips in hand")


def legal_actions(rules: Rules, felt: Felt) -> tuple[Action, ...]:
    """What the seat whose turn it is may do; nothing once the round is over."""
    if felt.turn is None:
        return ()
    if felt.phase is Phase.INSURANCE:
        return (Action.INSURE, Action.DECLINE)
    seat = felt.seats[felt.turn.seat]
    return hand_actions(rules, seat, seat.hands[felt.turn.hand])


@lru_cache(maxsize=64)  # one move asks several times
def hand_actions(rules: Rules, seat: Seat, hand: Hand) -> tuple[Action, ...]:
    if hand.doubled or hand.total.points >= 21:
        return (Action.STAND,)
    may_draw = rules.hit_split_aces or not (hand.split and hand.cards[0].rank == "A")
    actions = [Action.HIT, Action.STAND] if may_draw else [Action.STAND]
    if len(hand.cards) > 2:
        return tuple(actions)
    if may_draw and _may_double(rules, seat, hand):
        actions.append(Action.DOUBLE)
    if _may_split(rules, seat, hand):
        actions.append(Action.SPLIT)
    if rules.surrender == "late" and not hand.split:
        actions.append(Action.SURRENDER)
    return tuple(actions)


def least_stake(rules: Rules, bet: int, action: Action) -> int:
    """The fewest further chips that `action` needs."""
    if action is Action.DOUBLE and rules.double_amount == "up_to_bet":
        return rules.bet_step
    if action in (Action.DOUBLE, Action.SPLIT):
        return bet
    if action is Action.INSURE:
        return bet // 2
    return 0


def double_stake(rules: Rules, seat: Seat, move: Move) -> int:
    """What a double adds to the stake; raises IllegalMove for an amount that is not allowed."""
    amount = seat.bet if move.amount is None else move.amount
    if rules.double_amount == "full" and amount != seat.bet:
        raise IllegalMove(f"a double at this table is for the full bet, {seat.bet:,}")
    if not 0 < amount <= seat.bet or amount % rules.bet_step:
        raise IllegalMove(f"a double is {rules.bet_step:,} to {seat.bet:,}, in steps of {rules.bet_step:,}")
    if amount > seat.chips:
        raise IllegalMove(f"a double of {amount:,} is more than the {seat.chips:,} chips in hand")
    return amount


def _may_double(rules: Rules, seat: Seat, hand: Hand) -> bool:
    return (
        (rules.double_after_split or not hand.split)
        and rules.may_double_on(*hand.total)
        and seat.chips >= least_stake(rules, seat.bet, Action.DOUBLE)
    )


def _may_split(rules: Rules, seat: Seat, hand: Hand) -> bool:
    first, second = hand.cards
    is_pair = first.rank == second.rank or (rules.split_on == "value" and first.points == second.points)
    return (
        is_pair
        and len(seat.hands) < rules.resplits + 2
        and (rules.resplit_aces or not (hand.split and first.rank == "A"))
        and seat.chips >= seat.bet
    )
