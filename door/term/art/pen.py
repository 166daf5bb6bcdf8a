"""The colours in force while a file is drawn, and the cell that a glyph gets in them."""

from array import array
from functools import lru_cache

from door.term.art.palette import Colour, Rgb, dimmed, nearest_cell
from door.term.cells import BLACK, BRIGHT, GREY, cell, parts

_FOREGROUND, _BACKGROUND, _UNDERLINE = 38, 48, 58  # each is followed by a colour beyond the sixteen
_FOREGROUNDS = dict(zip([*range(30, 38), *range(90, 98)], range(16), strict=True)) | {39: GREY}
_BACKGROUNDS = dict(zip([*range(40, 48), *range(100, 108)], range(16), strict=True)) | {49: BLACK}
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


class Pen:
    def __init__(self, ice_colours: bool = False) -> None:
        self.ice_colours = ice_colours  # blinking means a bright background
        self.reset()

    def reset(self) -> None:
        self.fg, self.bg = GREY, BLACK
        self.bold = self.blink = self._reverse = self._hidden = False
        self._exact_fg: Colour | None = None  # these override the others, and bold does not brighten them
        self._exact_bg: Colour | None = None
        self._from_pablodraw = False

    def select(self, parameters: str) -> None:
        """Obey SGR, which is ESC [ `parameters` m."""
        for number, colour in _attributes(parameters):
            if number == 0:
                self.reset()
            elif number in _FOREGROUNDS:
                self.fg = _FOREGROUNDS[number]
                self._exact_fg = None
            elif number in _BACKGROUNDS:
                self.bg = _BACKGROUNDS[number]
                self._exact_bg = None
            elif number in (1, 22):
                self.bold = number == 1
                if self._from_pablodraw:
                    self._exact_fg = None
            elif number in (5, 25):
                self.blink = number == 5
                if self._from_pablodraw:
                    self._exact_bg = None
            elif number in (7, 27):
                self._reverse = number == 7
            elif number in (8, 28):
                self._hidden = number == 8
            elif number == _FOREGROUND:
                self._exact_fg = colour
            elif number == _BACKGROUND:
                self._exact_bg = colour

    def select_pablodraw(self, layer: int, red: int, green: int, blue: int) -> None:
        """Obey ESC [ layer;red;green;blue t. It refines one of the sixteen, and lasts until that changes."""
        self._from_pablodraw = True
        if layer == 1:
            self._exact_fg = _rgb(red, green, blue)
        elif layer == 0:
            self._exact_bg = _rgb(red, green, blue)

    def cells(self, text: str) -> "array[int]":
        fg, bg = self._colours()
        if self._hidden:
            text = " " * len(text)
        if isinstance(fg, int) and isinstance(bg, int):
            return _run(text, fg, bg)
        return array("I", [nearest_cell(glyph, fg, bg) for glyph in text])

    def erased(self) -> "array[int]":
        """The one cell that erasing fills with."""
        if self._exact_bg is not None:
            return self.cells(" ")
        return array("I", [cell(" ", BLACK, self.bg & 7)])

    def ink_on_black(self) -> int:
        """The foreground, for text that must stay legible without its background."""
        return parts(self.cells("x")[0])[1] or GREY

    def _colours(self) -> tuple[Colour, Colour]:
        fg, bg = self.fg, self.bg
        exact_fg, exact_bg = self._exact_fg, self._exact_bg
        if self._reverse:
            fg, bg = bg, fg
            exact_fg, exact_bg = exact_bg, exact_fg
        if self.bold:
            fg |= BRIGHT
        if self.blink and self.ice_colours:
            bg |= BRIGHT
        if exact_fg is None:
            exact_fg = fg
        if exact_bg is None:
            exact_bg = bg
        return exact_fg, exact_bg


@lru_cache(maxsize=256)
def _run(text: str, fg: int, bg: int) -> "array[int]":
    if bg & BRIGHT:
        return array("I", [dimmed(glyph, fg, bg) for glyph in text])
    return array("I", [cell(glyph, fg, bg) for glyph in text])


def numbers_in(parameters: str, separator: str = ";") -> list[int]:
    return [int(number) if number.isdigit() else 0 for number in parameters.split(separator)]


@lru_cache(maxsize=256)
def _attributes(parameters: str) -> list[tuple[int, Colour | None]]:
    """Each attribute's number, with the colour that follows it if it takes one."""
    attributes = []
    fields = parameters.split(";")
    while fields:
        number, *details = numbers_in(fields.pop(0), ":")
        if number not in (_FOREGROUND, _BACKGROUND, _UNDERLINE):
            details = []
        elif not details:  # the usual form, with semicolons
            count = 2 if fields and numbers_in(fields[0]) == [5] else 4
            details = numbers_in(";".join(fields[:count]))
            del fields[:count]
        attributes.append((number, _colour(details)))
    return attributes


def _colour(details: list[int]) -> Colour | None:
    match details:
        case [5, index] if index < 16:
            return index
        case [5, index] if index < 232:  # a cube of six levels
            return _rgb(*(_CUBE_LEVELS[(index - 16) // step % 6] for step in (36, 6, 1)))
        case [5, index] if index < 256:  # a ramp of greys
            grey = 8 + 10 * (index - 232)
            return _rgb(grey, grey, grey)
        case [2, red, green, blue] | [2, _, red, green, blue, *_]:
            return _rgb(red, green, blue)
    return None


def _rgb(red: int, green: int, blue: int) -> Rgb:
    return min(red, 255), min(green, 255), min(blue, 255)
