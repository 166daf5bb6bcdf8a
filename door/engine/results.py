"""What a round costs and what it came to, in words that every screen shares."""

from typing import NamedTuple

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


class SeatResult(NamedTuple):
    """What each of a seat's stakes won or lost in a finished round."""

    hands: tuple[int, ...]
    insurance: int | None  # None if it took none
    surrendered: bool

    @classmethod
    def of(cls, seat: Seat) -> "SeatResult":
        hands = tuple(hand.returned - hand.stake for hand in seat.hands)
        insurance = seat.insurance_returned - seat.insurance if seat.insurance else None
        return cls(hands, insurance, any(hand.surrendered for hand in seat.hands))

    def parts(self) -> list[tuple[str, int]]:
        if len(self.hands) == 1:
            parts = [("Hand", self.hands[0])]
        else:
            parts = [(f"Hand {number}", net) for number, net in enumerate(self.hands, 1)]
        if self.insurance is not None:
            parts.append(("Insurance", self.insurance))
        return parts


def insurance_offer(rules: Rules, bet: int) -> str:
    return f"Insurance? It costs {least_stake(rules, bet, Action.INSURE):,}."


def result_parts(seat: Seat) -> list[tuple[str, int]]:
    """The name of each stake in a finished round, and what it won or lost. They add up to `seat.net`."""
    return SeatResult.of(seat).parts()


def net_words(seat: Seat) -> str:
    """The sum of a round that had several stakes, to follow its narration. A lone stake needs none."""
    if len(result_parts(seat)) == 1:
        return ""
    return f"In all, you {_gain(seat.net, 'win', 'lose', 'break even')}."


def outcome_words(seat: Seat) -> str:
    return result_words(SeatResult.of(seat))


def result_words(result: SeatResult) -> str:
    """A finished round, every part and the net, for a player who did not see it end."""
    parts = result.parts()
    in_all = sum(net for _, net in parts)
    if len(parts) > 1:
        each = ", ".join(f"{name.lower()} {_gain(net, 'won', 'lost', 'pushed')}" for name, net in parts)
        return f"{each.capitalize()}. In all, you {_gain(in_all, 'won', 'lost', 'broke even')}."
    gain = _gain(in_all, "won", "lost", "pushed")
    if result.surrendered:
        return f"You surrendered and {gain}."
    return f"You {gain}."


def _gain(chips: int, up: str, down: str, level: str) -> str:
    if chips > 0:
        return f"{up} {chips:,}"
    if chips < 0:
        return f"{down} {-chips:,}"
    return level
