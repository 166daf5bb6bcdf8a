"""The eight regulars. Their keys are stored, and name their portraits and voices, so a key never changes."""

from typing import NamedTuple

HOUSE_MARK = "(house)"


class Regular(NamedTuple):
    key: str
    name: str
    style: str

    @property
    def marked_name(self) -> str:
        return f"{self.name} {HOUSE_MARK}"


CAST = (
    Regular("prof", "Professor Quill", "Plays by the book, and never changes his bet."),
    Regular("mae", "Lucky Mae", "Bets and plays on hunches."),
    Regular("duke", "Duke Dunmore", "Chases his losses, doubling the bet after each."),
    Regular("ivy", "Ivy Ledger", "Counts the cards, and bets more when they are rich."),
    Regular("gus", "Old Gus", "Never takes a card that could bust him."),
    Regular("vera", "Vera Velvet", "Bets high, lets her wins ride and doubles boldly."),
    Regular("skip", "Skip Sparks", "Copies the dealer, and always takes insurance."),
    Regular("baron", "The Baron", "Splits every pair, and will not stand on thirteen."),
)
REGULARS = {regular.key: regular for regular in CAST}
_BY_HOLDER = {-number: regular for number, regular in enumerate(CAST, 1)}  # stored, so add to CAST only at its end


def holder_for(key: str) -> int:
    """What stands for a regular where a table has a player's id. It is negative, so it is never a player's."""
    return -1 - CAST.index(REGULARS[key])


def regular_for(holder: int) -> Regular | None:
    return _BY_HOLDER.get(holder)
