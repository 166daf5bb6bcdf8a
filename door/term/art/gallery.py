"""The pictures in ansi/, and the named places in them where live text goes.

A place is a SAUCE comment, `@name column row width height`, counted from 1. A picture whose places have
changed since BJACK 1.0 has the comment `@layout 2`. A sysop's picture without it was drawn for the places
of 1.0's, which ansi/1.0 keeps.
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
_LEAN, _RELEASE_1 = "lean", "1.0"
_MAX_BYTES = 128 * 1024
_PLACE = re.compile(r"@(\w+) +([0-9]+) +([0-9]+) +([0-9]+) +([0-9]+)")


class Art:
    def __init__(self, picture: Frame, places: dict[str, Place], layout: int = 1) -> None:
        self.picture, self.places, self.layout = picture, places, layout
        self.is_own = False  # the sysop's
        self._sprites: dict[str, Frame] = {}

    def __getitem__(self, name: str) -> Place:
        return self.places[name]

    def looks_like(self, other: "Art") -> bool:
        return (self.picture.cells, self.places, self.layout) == (other.picture.cells, other.places, other.layout)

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
        """`name` is a file of ansi/ without its ending, such as `table`, `lean/table` or `1.0/table`."""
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
    return sorted(name.as_posix() for name in names if name.parts[0] != _RELEASE_1)


def load_art(home: Home | None, name: str) -> Art:
    """Raises Refusal if the sysop's replacement cannot be used."""
    stock = read_art(STOCK_ART / f"{name}.ans")
    path = None if home is None or name.startswith(_RELEASE_1) else home.override("ansi", *f"{name}.ans".split("/"))
    if path is None:
        return stock
    own = read_art(path, may_be_blank=stock.picture.cells.count(BLANK) == len(stock.picture.cells))
    if own.layout < stock.layout and (earlier := STOCK_ART / _RELEASE_1 / f"{name}.ans").exists():
        old_stock = read_art(earlier)
        if not own.places.keys() & (stock.places.keys() - old_stock.places.keys()):
            stock = old_stock
    for place_name, place in own.places.items():
        least = stock.places.get(place_name)
        if least is None:
            raise Refusal(f"{path}: @{place_name} is no place in this picture; use {', '.join(stock.places)}")
        if place.width < least.width or place.height < least.height:
            raise Refusal(f"{path}: @{place_name} must be at least {least.width} by {least.height}")
    art = Art(own.picture, stock.places | own.places, stock.layout)
    art.is_own = True
    # Expressions pasted on a picture that no longer has that face would spoil it.
    if "face" in art.places and "face" not in own.places and art.sprite("face").cells != stock.sprite("face").cells:
        del art.places["face"]
    return art


def read_art(path: Path, may_be_blank: bool = False) -> Art:
    data = read_limited(path, _MAX_BYTES)
    try:
        file, picture = _draw_stock(data) if path.is_relative_to(STOCK_ART) else _draw_any(data, may_be_blank)
        places = dict(_place(found) for line in file.comments if (found := _PLACE.fullmatch(line)))
        return Art(picture, places, 2 if "@layout 2" in file.comments else 1)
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
