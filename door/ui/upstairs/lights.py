"""The sign on the roof, with a winner's name in it."""

from collections.abc import Sequence

from door.engine.words import counted
from door.games.regulars.cast import OWNER
from door.games.upstairs.progress import Conqueror
from door.term.cells import BLACK, BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Place, Span, Text, shortened
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, Choice
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.display import pacing
from door.ui.session.session import Session
from door.ui.upstairs import words
from door.ui.widgets.screen import STATUS_WIDTH, Screen, name_spans
from door.ui.widgets.sounds import Tune

_NEXT_NAME = Choice("next name", ENTER, "Next name", other_keys=(" ",))
_LETTER_SECONDS = 0.3
_GLYPH_ROWS = 5
# Each letter is five rows of pixels. A pixel is half a cell.
_FONT = {
    letter: rows.split()
    for letter, rows in {
        "A": ".#. #.# ### #.# #.#",
        "B": "##. #.# ##. #.# ##.",
        "C": ".## #.. #.. #.. .##",
        "D": "##. #.# #.# #.# ##.",
        "E": "### #.. ##. #.. ###",
        "F": "### #.. ##. #.. #..",
        "G": ".### #... #.## #..# .##.",
        "H": "#.# #.# ### #.# #.#",
        "I": "### .#. .#. .#. ###",
        "J": "..# ..# ..# #.# .#.",
        "K": "#.# #.# ##. #.# #.#",
        "L": "#.. #.. #.. #.. ###",
        "M": "#...# ##.## #.#.# #...# #...#",
        "N": "#..# ##.# #.## #..# #..#",
        "O": ".##. #..# #..# #..# .##.",
        "P": "##. #.# ##. #.. #..",
        "Q": ".##. #..# #..# #.#. .#.#",
        "R": "##. #.# ##. #.# #.#",
        "S": ".## #.. .#. ..# ##.",
        "T": "### .#. .#. .#. .#.",
        "U": "#.# #.# #.# #.# ###",
        "V": "#.# #.# #.# #.# .#.",
        "W": "#...# #...# #.#.# ##.## #...#",
        "X": "#.# #.# .#. #.# #.#",
        "Y": "#.# #.# .#. .#. .#.",
        "Z": "### ..# .#. #.. ###",
        "0": "### #.# #.# #.# ###",
        "1": ".#. ##. .#. .#. ###",
        "2": "##. ..# .#. #.. ###",
        "3": "##. ..# .#. ..# ##.",
        "4": "#.# #.# ### ..# ..#",
        "5": "### #.. ##. ..# ##.",
        "6": ".## #.. ### #.# ###",
        "7": "### ..# .#. .#. .#.",
        "8": "### #.# ### #.# ###",
        "9": "### #.# ### ..# ##.",
        " ": ". . . . .",
        ".": ". . . . #",
        "'": "# # . . .",
        "-": ".. .. ## .. ..",
        "_": "... ... ... ... ###",
    }.items()
}
_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}  # by the upper pixel and the lower
_INKS = (WHITE, YELLOW, YELLOW)  # by row


class LightsScreen(Screen):
    heading = "In lights"
    help_topic = "upstairs"

    def __init__(self, session: Session, winner: Conqueror, everyone: Sequence[Conqueror]) -> None:
        self.letters_lit = len(winner.name.text)
        self._session = session
        self._winner = winner
        self._everyone = everyone

    def draw(self) -> Frame:
        frame, place = self._backdrop()
        name = self._winner.name.text.upper()
        rows = _large_letters(name)
        if not rows or len(rows[0]) > place.width:
            self._write_small(frame, place)
            return frame
        col = place.col + (place.width - len(rows[0])) // 2
        for at, row in enumerate(_large_letters(name[: self.letters_lit])):
            frame.put(col, place.row + at, row, _INKS[at], BLACK)
        return frame

    def draw_lean(self) -> Frame:
        frame, place = self._backdrop()
        self._write_small(frame, place)
        return frame

    def for_phone(self) -> PhoneView:
        picture = self.draw().crop(self._session.gallery["upstairs_won"]["strip"])
        lines = [*self._caption(STATUS_WIDTH), [Span(self._others_words(), GREY)]]
        return PhoneView(picture, [Paragraph(line, align="^") for line in lines], status=())

    def status(self) -> Text:
        return [Span(shortened(self._others_words(), STATUS_WIDTH), GREY)]

    def tell(self) -> list[str]:
        sign = f"High over the city, the sign on the roof spells out {self._winner.name}."
        return ["IN LIGHTS", sign, *(fact.text for fact in self._facts()[1:])]

    def _backdrop(self) -> tuple[Frame, Place]:
        art = self._session.gallery["upstairs_won"]
        frame, place = art.picture.copy(), art["facts"]
        frame.write_lines(place, self._caption(place.width), "^")
        return frame, art["lights"]

    def _caption(self, width: int) -> list[Text]:
        _, *facts = self._facts()
        return [name_spans(self._winner.name, width, YELLOW), *([one] for one in facts)]

    def _others_words(self) -> str:
        others = [f"{one.name}{words.wins_words(one)}" for one in self._everyone if one.player != self._winner.player]
        if not others:
            return "The sign stays lit until the season ends."
        return f"Also in lights: {', '.join(others)}"

    def _facts(self) -> list[Span]:
        winner = self._winner
        matches = "1 match" if winner.tries == 1 else f"{winner.tries:,} matches"
        return [
            Span(str(winner.name)),
            Span(f"Climbed all nine floors in {matches}, in season {winner.season}.", WHITE),
            Span(f"{counted(winner.wins, 'win')} against {OWNER.name}.", BRIGHT_CYAN),
        ]

    def _write_small(self, frame: Frame, place: Place) -> None:
        name = self._winner.name.text[: self.letters_lit].ljust(len(self._winner.name.text))
        if 2 * len(name) <= place.width:
            name = " ".join(name)
        frame.write(place.line(place.height // 2), [Span(shortened(name, place.width), YELLOW)], "^")


async def light_up(session: Session, winner: Conqueror, everyone: Sequence[Conqueror]) -> None:
    """The sign comes on, a letter at a time."""
    screen = LightsScreen(session, winner, everyone)
    with session.showing(screen):
        for lit in range(len(winner.name.text)):
            screen.letters_lit = lit
            await pacing.flourish(session, _LETTER_SECONDS)
        screen.letters_lit = len(winner.name.text)
        pacing.drop_skipping_key(session)
        session.cue(Tune.CHAMPION)
        await session.wait_for(Prompt((GO_ON,)))


async def show_all(session: Session, everyone: Sequence[Conqueror]) -> None:
    for winner in everyone:
        way_on = GO_ON if winner is everyone[-1] else _NEXT_NAME
        with session.showing(LightsScreen(session, winner, everyone)):
            if await session.wait_for(Prompt((way_on,))) != way_on:
                return


def _large_letters(text: str) -> list[str]:
    """Three rows of half blocks. Empty if the font lacks one of its characters."""
    if not text or not set(text) <= _FONT.keys():
        return []
    pixels = [".".join(_FONT[letter][row] for letter in text) for row in range(_GLYPH_ROWS)]
    pixels.append("." * len(pixels[0]))
    return [
        "".join(_HALF_BLOCKS[upper + lower] for upper, lower in zip(pixels[row], pixels[row + 1], strict=True))
        for row in range(0, len(pixels), 2)
    ]
