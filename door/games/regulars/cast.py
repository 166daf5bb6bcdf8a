"""The eight regulars. Their keys are stored, and name their portraits and voices, so a key never changes."""

from typing import NamedTuple

from door.players.names import Name

HOUSE_MARK = "(house)"


class Regular(NamedTuple):
    key: str
    name: str
    style: str
    knack: str  # the style in a few words, to follow the name

    @property
    def marked_name(self) -> str:
        return f"{self.name} {HOUSE_MARK}"

    @property
    def seat_name(self) -> Name:
        return Name(self.name, HOUSE_MARK.strip("()"))

    @property
    def nickname(self) -> str:
        return self.key.capitalize()


CAST = (
    Regular("prof", "Professor Quill", "Plays by the book, and never changes his bet.", "plays by the book"),
    Regular("mae", "Lucky Mae", "Bets and plays on hunches.", "plays hunches"),
    Regular("duke", "Duke Dunmore", "Chases his losses, doubling the bet after each.", "chases losses"),
    Regular("ivy", "Ivy Ledger", "Counts the cards, and bets more when they are rich.", "counts cards"),
    Regular("gus", "Old Gus", "Never takes a card that could bust him.", "never risks a bust"),
    Regular("vera", "Vera Velvet", "Bets high, lets her wins ride and doubles boldly.", "lets wins ride"),
    Regular("skip", "Skip Sparks", "Copies the dealer, and always takes insurance.", "copies the dealer"),
    Regular("baron", "The Baron", "Splits every pair, and will not stand on thirteen.", "splits every pair"),
)
REGULARS = {regular.key: regular for regular in CAST}
_BY_HOLDER = {-number: regular for number, regular in enumerate(CAST, 1)}  # stored, so add to CAST only at its end


def holder_for(key: str) -> int:
    """What stands for a regular where a table has a player's id. It is negative, so it is never a player's."""
    return -1 - CAST.index(REGULARS[key])


def regular_for(holder: int) -> Regular | None:
    return _BY_HOLDER.get(holder)
