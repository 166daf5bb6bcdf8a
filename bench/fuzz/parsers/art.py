"""A sysop's picture, put in the place of the table's and then painted."""

import struct

from bench.fuzz.files import as_saved, reading_stock_once, write
from bench.fuzz.properties import check_drawable, may_refuse
from door.term.art import gallery
from door.term.cells import HEIGHT, WIDTH

_ART = ("ansifile", "bbscodes", "canvas", "foreign", "palette", "pen", "sauce", "gallery")
PARSER = [*(f"term.art.{name}" for name in _ART), "term.textfile", "home.decoding"]
INPUTS, SEARCHED, LONGEST = 40_000, 2048, 128 * 1024
WORDS = [
    *(b"\x1b[9" + bytes([final]) for final in b"@ABCDEFGHJKLMPSTXbdmsu"),
    b"\x1b[", b"\x1b[2J", b"\x1b[?7l", b"\x1b[?33h", b"\x1b[38;5;", b"\x1b[48;2;", b"\x1b[1;9;9;9t", b"\x1b[0;9;9;9t",
    b"\x1b[5;7;8m", b"\x1b[39;49m", b"\x1b7", b"\x1b8", b"\x1bc", b"\x1b]", b"\x1b[M", b"99999999", b"\r\n", b"\t",
    b"\x01n", b"\x01+", b"\x01-", b"\x01/", b"\x01Z", b"\x01E", b"\x01U", b"|07", b"|23", b"|B1", b"|CL", b"|[X09",
    b"@X1F", b"@X00", b"@XFF", b"@0E@", b"@POS:40@", b"\xdb\xdc\xb0", b"\xe2\x96\x88", b"\xe4\xb8\xad", b"\xcc\x81",
    b"\xe2\x98\x83", b"\x1a", b"SAUCE00", b"COMNT", b"IBM VGA 850", b"Amiga", b"@face 1 1 20 9",
]  # fmt: skip

gallery.read_art = reading_stock_once(gallery.read_art)


def seeds() -> list[bytes]:
    pictures = (
        b"\x1b[2J\x1b[1;33;44m\xdb\xdc Casino\x1b[5C\xb0\r\n\x1b[0m\x1b[38;5;200m\xdf\x1b[48;2;9;80;9m\xdcx",
        b"\x01n\x01h\x01rRed \x01g\x014Green\r\n",
        b"|07Grey |14|17Yellow\r\n",
        b"@CLS@@X1FWhite @X0Eyellow\r\n",
    )
    sauced = [_sauced(pictures[0], "IBM VGA 437", []), _sauced(b"Hi", "", ["@face 2 2 30 12"])]
    sauced.append(_sauced(b"Hi", "", ["@shoe 2 2 6 2"]))
    return [*pictures, *sauced, *as_saved("╔═╗ café ♥\n" + "▒" * 80 + "\nx\n")]


def _sauced(art: bytes, font: str, comments: list[str]) -> bytes:
    block = b"COMNT" * bool(comments) + "".join(comment.ljust(64) for comment in comments).encode()
    record = struct.pack("<94sBBH6xBB22s", b"SAUCE00", 1, 1, 80, len(comments), 1, font.encode())
    return art + b"\x1a" + block + record


def check(data: bytes) -> None:
    home, _ = write("ansi/table.ans", data)
    with may_refuse():
        art = gallery.load_art(home, "table")
        assert (art.picture.width, art.picture.height) == (WIDTH, HEIGHT)
        for col, row, width, height in art.places.values():
            assert 0 <= col < col + width <= WIDTH and 0 <= row < row + height <= HEIGHT, "a place is off the screen"
        check_drawable(art.picture, len(data))
