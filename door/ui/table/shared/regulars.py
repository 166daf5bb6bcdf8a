"""The regulars, as one caller at their table meets them."""

from door.engine.words import counted
from door.games.regulars.cast import REGULARS
from door.games.shared.actions import Neighbour


def acquaintance_words(regular: Neighbour) -> str:
    """Their style, and their record with this caller."""
    rounds, yours, theirs = regular.rivalry
    style = REGULARS[regular.regular].style
    if not rounds:
        return style
    return f"{style} In {counted(rounds, 'round')} together, you did better in {yours:,} and worse in {theirs:,}."
