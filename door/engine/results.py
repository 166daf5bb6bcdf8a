"""What a round costs and what it came to, in words that every screen shares."""

from door.engine.events import Outcome
from door.engine.felt import Seat
from door.engine.legal import least_stake
from door.engine.moves import Action
from door.engine.rules import Rules

VERDICTS = {
    Outcome.BLACKJACK: "BLACKJACK",
    Outcome.WIN: "WIN",
    Outcome.PUSH: "PUSH",
    Outcome.LOSE: "LOSE",
    Outcome.BUST: "BUST",
    Outcome.SURRENDER: "SURRENDER",
    Outcome.RETURNED: "RETURNED",
}


def insurance_offer(rules: Rules, bet: int) -> str:
    return f"Insurance? It costs {least_stake(rules, bet, Action.INSURE):,}."


def result_parts(seat: Seat) -> list[tuple[str, int]]:
    """The name of each stake in a finished round, and what it won or lost. They add up to `seat.net`."""
    parts = [
        (f"Hand {number}" if len(seat.hands) > 1 else "Hand", hand.returned - hand.stake)
        for number, hand in enumerate(seat.hands, 1)
    ]
    if seat.insurance:
        parts.append(("Insurance", seat.insurance_returned - seat.insurance))
    return parts


def net_words(seat: Seat) -> str:
    """The sum of a round that had several stakes, to follow its narration. A lone stake needs none."""
    if len(result_parts(seat)) == 1:
        return ""
    return f"In all, you {_gain(seat.net, 'win', 'lose', 'break even')}."


def outcome_words(seat: Seat) -> str:
    """A finished round, every part and the net, for a player who did not see it end."""
    parts = result_parts(seat)
    if len(parts) == 1:
        surrender = "surrendered and " * seat.hands[0].surrendered
        return f"You {surrender}{_gain(seat.net, 'won', 'lost', 'pushed')}."
    each = ", ".join(f"{name.lower()} {_gain(net, 'won', 'lost', 'pushed')}" for name, net in parts)
    return f"{each.capitalize()}. In all, you {_gain(seat.net, 'won', 'lost', 'broke even')}."


def _gain(chips: int, up: str, down: str, level: str) -> str:
    return f"{up if chips > 0 else down} {abs(chips):,}" if chips else level
