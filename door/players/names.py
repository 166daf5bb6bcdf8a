"""A player's name as others see it. What a caller typed can never pass for what the house adds to it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from door.call import plain_text, realm_mark, shown_name
from door.players.ranks import RANK_HELD, RANKS
from door.store.transaction import Transaction
from door.term.charset import to_ascii

_CROWNS = "♔♕♚♛👑🜲"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
# Cyrillic and Greek letters that are drawn exactly as Latin ones are.
_LIKE_LATIN = str.maketrans("АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXSIJaeopcyxsijABEZHIKMNOPTYXo")
_SQUARE_OR_CURLY = "[]{}"
# A mark is one word in round brackets, perhaps with a namesake's number: (net), (house), (crowned), (OWL #2).
# A title has the same shape, (Shark), so it cannot be typed either. A board's tag is in capitals.
_MARK = re.compile(r"\( ?[^\s()]{1,12}( #\d+)? ?\)")
# The crown in 7-bit stand-ins: three points of blocks with dips between them, or the one on lean screens.
_DRAWN_CROWN = re.compile(r"[|#:](_+[|#:]+){2,}|[\\|]\^{2,}[/|]")


class Name(NamedTuple):
    text: str
    mark: str = ""  # where a player from outside the BBS comes from, and which of two namesakes this is
    crowned: bool = False  # won yesterday's daily shoe
    rank: int = 0  # an index of RANKS

    @property
    def title(self) -> str:
        """Empty until the first promotion."""
        return RANKS[self.rank].title if self.rank else ""

    def __str__(self) -> str:
        return f"{self.text} ({self.mark})" if self.mark else self.text


def name_of(tx: Transaction, player: int) -> Name:
    row = tx.row(
        "SELECT CAST(name AS TEXT), CAST(realm AS TEXT), namesake,"
        f" id IS (SELECT crowned_id FROM days ORDER BY id DESC LIMIT 1), {RANK_HELD} FROM players WHERE id = ?",
        player,
    )
    if row is None:
        return Name("Someone")
    name, realm, namesake, crowned, rank = row
    return Name(disarmed(name), plain_text(f"{_shown_mark(realm)} {namesake_mark(namesake)}"), bool(crowned), rank)


def _shown_mark(realm: str) -> str:
    """1.0 let a board have any tag, even one that the house now uses as a mark of its own."""
    mark = realm_mark(realm)
    if mark.lower() in ("house", "crowned"):
        return f"BBS:{mark}"
    return mark


def namesake_mark(number: int) -> str:
    return f"#{number}" if number else ""


def listed_name(name: str, namesake: int) -> str:
    """For the tools' JSON, where the realm is given apart."""
    name = re.sub(r"\((#\d+)\)", r"[\1]", name)
    if namesake:
        return f"{name} ({namesake_mark(namesake)})"
    return name


def appearance(name: str) -> str:
    """Equal for names that would be taken for each other on a screen."""
    return unicodedata.normalize("NFKC", disarmed(shown_name(name))).translate(_LIKE_LATIN).casefold()


@lru_cache(maxsize=4096)
def disarmed(name: str) -> str:
    """The name without anything that looks like a crown, a mark or a title. `Zed (net)` is shown as `Zed [net]`."""
    glyphs = ["?" if glyph in _CROWNS + _BLANKS else glyph for glyph in plain_text(name)]
    simplest = "".join(map(_simplest, glyphs))
    for mark in _MARK.finditer(simplest):
        glyphs[mark.start()], glyphs[mark.end() - 1] = "[", "]"
    for crown in _DRAWN_CROWN.finditer(simplest):
        glyphs[crown.start() : crown.end()] = "?" * len(crown[0])
    return "".join(glyphs)


def _simplest(glyph: str) -> str:
    """What a glyph may be taken for: any ornamental bracket for a round one, and else its 7-bit stand-in."""
    base = unicodedata.normalize("NFKD", glyph)[0]
    if base not in _SQUARE_OR_CURLY and (category := unicodedata.category(base)) in ("Ps", "Pe"):
        return "(" if category == "Ps" else ")"
    return to_ascii(glyph)
