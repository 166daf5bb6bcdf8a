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
    """A picture and its places."""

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
    """Loads each picture when it is first shown, preferring the sysop's. With no `home`, all are stock."""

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
                self._loaded[name] = read_art(_stock_path(name))
        return self._loaded[name]

    def own(self) -> dict[str, Art]:
        """Those of the sysop's pictures that have been loaded."""
        loaded = self._loaded.copy()  # another thread may be loading one
        return {name: art for name, art in loaded.items() if art.is_own}

    def with_only(self, own: dict[str, Art]) -> "Gallery":
        """A gallery of these and the stock pictures, which never looks in the game folder."""
        loaded = self._loaded.copy()
        stock = {name: art for name, art in loaded.items() if not art.is_own}
        gallery = Gallery(None)
        gallery._loaded = stock | own
        return gallery

    @cached_property
    def lean(self) -> "Gallery":
        return _LeanGallery(self)


class _LeanGallery(Gallery):
    """For slow lines and 7-bit terminals: a picture's simple twin in ansi/lean, where it has one."""

    def __init__(self, full: Gallery) -> None:
        super().__init__(None)
        self._full = full
        self._twins = {file.stem for file in (STOCK_ART / "lean").glob("*.ans")}

    def __getitem__(self, name: str) -> Art:
        if name in self._twins:
            return self._full[f"lean/{name}"]
        return self._full[name]


def picture_names() -> list[str]:
    """Every picture that a sysop may replace."""
    names = (file.relative_to(STOCK_ART).with_suffix("") for file in STOCK_ART.rglob("*.ans"))
    return sorted(name.as_posix() for name in names)


def load_art(home: Home | None, name: str) -> Art:
    """Raises Refusal if the sysop's replacement cannot be used."""
    stock = read_art(_stock_path(name))
    if home is None:
        return stock
    path = home.override("ansi", *f"{name}.ans".split("/"))
    if path is None:
        return stock
    stock_is_blank = stock.picture.cells.count(BLANK) == len(stock.picture.cells)
    own = read_art(path, may_be_blank=stock_is_blank)
    if _is_drawn_for_1_0(name, own):
        raise Refusal(
            f"{path}: it is drawn for the layout of BJACK 1.0. Keep it in another folder, put a copy of "
            f"{_stock_path(name)} in its place, and paste your drawing around that picture's places"
        )
    _check_places(path, own, stock)
    return Art(own.picture, stock.places | own.places, is_own=True)


def read_art(path: Path, may_be_blank: bool = False) -> Art:
    """One file, with only the places that it names itself."""
    data = read_limited(path, _MAX_BYTES)
    try:
        if path.is_relative_to(STOCK_ART):
            file, picture = _draw_stock(data)
        else:
            file, picture = _draw_any(data, may_be_blank)
        return Art(picture, _read_places(file.comments))
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None


def _stock_path(name: str) -> Path:
    return STOCK_ART / f"{name}.ans"


def _is_drawn_for_1_0(name: str, art: Art) -> bool:
    sizes = [(place_name, place.width, place.height) for place_name, place in art.places.items()]
    return _SIGNS_OF_1_0.get(name) in sizes


def _check_places(path: Path, own: Art, stock: Art) -> None:
    """A sysop may move or enlarge a place, but the game needs all the room that the stock one has."""
    for name, place in own.places.items():
        least = stock.places.get(name)
        if least is None:
            raise Refusal(f"{path}: @{name} is no place in this picture; use {', '.join(stock.places)}")
        if place.width < least.width or place.height < least.height:
            raise Refusal(f"{path}: @{name} must be at least {least.width} by {least.height}")


def _draw_stock(data: bytes) -> tuple[Sauced, Frame]:
    """Our own files are ANSI in CP437, so a launch need not load what tells other kinds apart."""
    file = split_sauce(data)
    canvas = Canvas(file.width, file.ice_colours)
    canvas.write(file.art.decode("cp437"))
    return file, canvas.picture()


def _draw_any(data: bytes, may_be_blank: bool) -> tuple[Sauced, Frame]:
    from door.home.decoding import without_utf16
    from door.term.art.ansifile import draw_ansi

    file = split_sauce(without_utf16(data))
    return file, draw_ansi(file, may_be_blank)


def _read_places(comments: tuple[str, ...]) -> dict[str, Place]:
    """Any other comment is the artist's own."""
    places = {}
    for comment in comments:
        if found := _PLACE.fullmatch(comment):
            name, *numbers = found.groups()
            col, row, width, height = map(int, numbers)
            if col < 1 or row < 1 or col - 1 + width > WIDTH or row - 1 + height > HEIGHT:
                raise Refusal(f"@{name} is not inside {WIDTH} columns and {HEIGHT} rows")
            places[name.lower()] = Place(col - 1, row - 1, width, height)
    return places
