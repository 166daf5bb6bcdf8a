"""Hi-Lo's figures in words, as the whole school says them."""

from door.odds.counting import true_count

ROUNDING = "Always round down: 2.8 becomes 2, and minus 1.2 becomes minus 2."


def count_words(count: int) -> str:
    """A screen reader may skip a sign, so sentences spell it out."""
    if count > 0:
        return f"plus {count}"
    if count < 0:
        return f"minus {-count}"
    return "zero"


def decks_words(decks: float) -> str:
    if decks == 1:
        return "1 deck"
    return f"{decks:g} decks"


def division_words(running: int, decks_left: float) -> str:
    """How a true count is reached, as a sentence."""
    true = true_count(running, decks_left)
    exact = running / decks_left
    start = f"{count_words(running).capitalize()} divided by {decks_left:g} is"
    if true == exact:
        return f"{start} {count_words(true)}."
    quotient = f"{round(abs(exact), 2):g}"
    if exact < 0:
        quotient = f"minus {quotient}"
    if round(exact, 2) != exact:
        quotient = f"about {quotient}"
    return f"{start} {quotient}, which rounds down to {count_words(true)}."
