"""How a duel was won, in sentences."""

from collections.abc import Sequence

from door.engine import Felt
from door.games.deals import starting_stack
from door.games.duels.terms import DEALS
from door.games.duels.views import DuelResult


def stacks_after(result: DuelResult, deals: int) -> tuple[int, int]:
    """The caller's and the rival's."""

    def stack(played: Sequence[Felt]) -> int:
        if not played:
            return starting_stack(result.duel.rules)
        return played[-1].seats[0].chips

    return stack(result.own_deals[:deals]), stack(result.rivals_deals[:deals])


def standing_words(result: DuelResult, deals: int) -> str:
    lead = _lead_after(result, deals)
    standing = "you are level"
    if lead > 0:
        standing = f"you lead by {lead:,}"
    elif lead < 0:
        standing = f"you trail by {-lead:,}"
    return f"After deal {deals} of {DEALS}, {standing}..."


def deal_words(result: DuelResult, deal: int) -> str:
    return f"Deal {deal}: {_sides_words(result, deal)}"


def turning_point(result: DuelResult) -> str:
    """The deal that did most for the winner, and what each did in it."""
    lead = result.duel.lead
    if not lead or not result.own_deals:
        return ""
    gains = {deal: _lead_after(result, deal) - _lead_after(result, deal - 1) for deal in range(1, DEALS + 1)}
    if lead < 0:
        gains = {deal: -gain for deal, gain in gains.items()}
    most = max(gains.values())
    best = [deal for deal, gain in gains.items() if gain == most]
    if len(best) == 1:
        return f"Deal {best[0]} did most: {_sides_words(result, best[0])}"
    winner = "Your" if lead > 0 else "Their"
    return f"{winner} best {len(best)} deals each gained {most:,} chips."


def _lead_after(result: DuelResult, deals: int) -> int:
    own, theirs = stacks_after(result, deals)
    return own - theirs


def _sides_words(result: DuelResult, deal: int) -> str:
    return f"you {_side_words(result.own_deals, deal)}. They {_side_words(result.rivals_deals, deal)}."


def _side_words(played: Sequence[Felt], deal: int) -> str:
    if deal > len(played):
        return "were out of chips"
    seat = played[deal - 1].seats[0]
    if not seat.net:
        return f"bet {seat.bet:,} and broke even"
    outcome = "won" if seat.net > 0 else "lost"
    if abs(seat.net) != seat.bet:
        outcome += f" {abs(seat.net):,}"
    return f"bet {seat.bet:,} and {outcome}"
