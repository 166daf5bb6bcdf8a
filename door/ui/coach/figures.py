"""Odds as words that make sense read aloud: whole numbers, with no signs, and never "0 chips"."""

from door.engine import Action
from door.engine.words import counted

MANY_HANDS = 100  # over this many, whole chips are fine enough to tell close moves apart
DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
}
NEVER = 1e-9  # a chance under this is only the arithmetic's rounding


def percent(chance: float) -> str:
    """It does not round a small chance to nothing, or a large one to certainty."""
    whole = round(100 * chance)
    if whole == 0 and chance > NEVER:
        return "under 1%"
    if whole == 100 and chance < 1 - NEVER:
        return "over 99%"
    return f"{whole}%"


def cost_words(loss_per_bet: float, bet: int) -> str:
    """To follow "costs": `about 27 chips`, `less than a chip` or `nothing`."""
    chips = loss_per_bet * bet
    if chips < NEVER:
        return "nothing"
    if chips < 1:
        return "less than a chip"
    return f"about {counted(round(chips), 'chip')}"


def gain_words(chips: float) -> str:
    """To follow a move's name: `wins 12 chips`, `loses 1 chip` or `breaks even`."""
    whole = round(chips)
    if whole > 0:
        return f"wins {counted(whole, 'chip')}"
    if whole < 0:
        return f"loses {counted(-whole, 'chip')}"
    return "breaks even"
