"""The pictures in ansi/, and the named places in them where live text goes.

A place is a SAUCE comment, `@name column row width height`, counted from 1.
"""

import re
from functools import cached_property
from pathlib import Path

from door.errors import Refusal
from door.home.folder import STOCK, Home, read_limited
from door.home.log import log
from door.term.art.canvas import Canvas
from door.term.art.sauce import Sauced, split_sauce
from door.term.cells import BLANK, HEIGHT, WIDTH, Frame, Place

STOCK_ART = STOCK / "ansi"
_LEAN = "lean"
_MAX_BYTES = 128 * 1024
_PLACE = re.compile(r"@(\w+) +([0-9]+) +([0-9]+) +([0-9]+) +([0-9]+)")
# BJACK 1.0 laid these pictures out differently. Each is known by a place, with a size, that today's cannot have.
_SIGNS_OF_1_0 = {
    "title": ("welcome", 60, 2),
    "lobby": ("menu", 18, 9),
    "table": ("face", 11, 4),
    "shared": ("face", 11, 4),
    "handheld": ("lcd", 63, 11),
    "handheld_lit": ("lcd", 63, 11),
}


class Art:
    def __init__(self, picture: Frame, places: dict[str, Place], is_own: bool = False) -> None:
        self.picture = picture
        self.places = places
        self.is_own = is_own  # the sysop's
        self._sprites: dict[str, Frame] = {}

    def __getitem__(self, name: str) -> Place:
        return self.places[name]

    def looks_like(self, other: "Art") -> bool:
        return self.picture.cells == other.picture.cells and self.places == other.places

    def sprite(self, name: str) -> Frame:
        if name not in self._sprites:
            self._sprites[name] = self.picture.crop(self.places[name])
        return self._sprites[name]


class Gallery:
    """Loads each picture when it is first shown, preferring the sysop's."""

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._loaded: dict[str, Art] = {}

    def __getitem__(self, name: str) -> Art:
        """`name` is a file of ansi/ without its ending, such as `table` or `lean/table`."""
        if name not in self._loaded:
            try:
                self._loaded[name] = load_art(self._home, name)
            except Refusal as error:
                log.warning("showing the stock picture instead of %s", error)
                self._loaded[name] = read_art(STOCK_ART / f"{name}.ans")
        return self._loaded[name]

    def own(self) -> dict[str, Art]:
        """Those of the sysop's pictures that have been loaded."""
        return {name: art for name, art in list(self._loaded.items()) if art.is_own}

    def with_only(self, own: dict[str, Art]) -> "Gallery":
        """A gallery of these and the stock pictures, which never looks in the game folder."""
        gallery = Gallery(None)
        gallery._loaded = {name: art for name, art in list(self._loaded.items()) if not art.is_own} | own
        return gallery

    @cached_property
    def lean(self) -> "Gallery":
        return _LeanGallery(self)


class _LeanGallery(Gallery):
    """For slow lines and 7-bit terminals: a picture's simple twin in ansi/lean, where it has one."""

    def __init__(self, full: Gallery) -> None:
        self._full = full
        self._twins = {file.stem for file in (STOCK_ART / _LEAN).glob("*.ans")}

    def __getitem__(self, name: str) -> Art:
        return self._full[f"{_LEAN}/{name}" if name in self._twins else name]


def picture_names() -> list[str]:
    """Every picture that a sysop may replace."""
    names = (file.relative_to(STOCK_ART).with_suffix("") for file in STOCK_ART.rglob("*.ans"))
    return sorted(name.as_posix() for name in names)


def load_art(home: Home | None, name: str) -> Art:
    """Raises Refusal if the sysop's replacement cannot be used."""
    stock = read_art(STOCK_ART / f"{name}.ans")
    path = None if home is None else home.override("ansi", *f"{name}.ans".split("/"))
    if path is None:
        return stock
    own = read_art(path, may_be_blank=stock.picture.cells.count(BLANK) == len(stock.picture.cells))
    if _is_drawn_for_1_0(name, own):
        raise Refusal(
            f"{path}: it is drawn for the layout of BJACK 1.0. Replace its SAUCE comments with those of "
            f"{STOCK_ART / f'{name}.ans'}, and move your drawing to suit those places"
        )
    for place_name, place in own.places.items():
        least = stock.places.get(place_name)
        if least is None:
            raise Refusal(f"{path}: @{place_name} is no place in this picture; use {', '.join(stock.places)}")
        if place.width < least.width or place.height < least.height:
            raise Refusal(f"{path}: @{place_name} must be at least {least.width} by {least.height}")
    return Art(own.picture, stock.places | own.places, is_own=True)


def _is_drawn_for_1_0(name: str, art: Art) -> bool:
    sizes = [(place_name, place.width, place.height) for place_name, place in art.places.items()]
    return _SIGNS_OF_1_0.get(name) in sizes


def read_art(path: Path, may_be_blank: bool = False) -> Art:
    data = read_limited(path, _MAX_BYTES)
    try:
        file, picture = _draw_stock(data) if path.is_relative_to(STOCK_ART) else _draw_any(data, may_be_blank)
        places = dict(_place(found) for line in file.comments if (found := _PLACE.fullmatch(line)))
        return Art(picture, places)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None


def _draw_stock(data: bytes) -> tuple[Sauced, Frame]:
    """Our own files are ANSI in CP437, so a launch need not load what tells other kinds apart."""
    file = split_sauce(data)
    canvas = Canvas(file.width, file.ice_colours)
    canvas.write(file.art.decode("cp437"))
    return file, canvas.picture()


def _draw_any(data: bytes, may_be_blank: bool) -> tuple[Sauced, Frame]:
    from door.term.art.ansifile import draw_ansi
    from door.term.textfile import without_utf16

    file = split_sauce(without_utf16(data))
    return file, draw_ansi(file, may_be_blank)


def _place(found: re.Match[str]) -> tuple[str, Place]:
    col, row, width, height = map(int, found.groups()[1:])
    if not (col and row and col - 1 + width <= WIDTH and row - 1 + height <= HEIGHT):
        raise Refusal(f"@{found[1]} is not inside {WIDTH} columns and {HEIGHT} rows")
    return found[1].lower(), Place(col - 1, row - 1, width, height)
