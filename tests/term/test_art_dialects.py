"""Art as other editors and BBS software save it."""

import random

import pytest

from door.errors import Refusal
from door.term import cells
from door.term.art import STOCK_ART, read_art
from door.term.cells import cell, parts
from door.term.charset import CP437_GLYPHS, Encoding
from tests.term.test_art import sauced

STOCK = sorted(STOCK_ART.glob("*.ans"))


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "mine.ans").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_art(tmp_path / "mine.ans")

    return read


def text_of(art):
    rows = ("".join(parts(packed)[0] for packed in art.picture.row(row)).rstrip() for row in range(24))
    return "\n".join(rows).rstrip()


def with_record(art, kind=(1, 1), font=b""):
    data = bytearray(sauced(art))
    data[-34:-32], data[-22:] = kind, font.ljust(22, b"\0")
    return bytes(data)


@pytest.mark.parametrize("encoding", ["cp437", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_stock_art_converted_whole_keeps_its_cells_and_places(read, encoding):
    for path in STOCK:
        stock, converted = read_art(path), read(path.read_bytes().decode("cp437").encode(encoding))
        assert (converted.picture.cells, converted.places) == (stock.picture.cells, stock.places), path.name


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\x1a", b"\x1b"),
        lambda data: data.replace(b"\x1a", b"\x1b\x1a"),
        lambda data: data.replace(b"\0", b" "),
        lambda data: data + b"\r\n",
    ],
    ids=["escape for end mark", "escape before end mark", "Notepad", "last newline"],
)
def test_sauce_survives_an_editor(read, resave):
    art = read(resave(sauced(b"mine", "@prompt 2 3 50 1")))
    assert (text_of(art), art.places) == ("mine", {"prompt": cells.Place(1, 2, 50)})


@pytest.mark.parametrize(
    "drawn", ["▄░ ▀▓", "╔╗\n╚╝", "├┤", "┬░", "Name─┐", "─┤Title", "α░▒", "≡░▒▓", "═»", "▀ÿ", "café", "HΣllo", "Æsop"]
)
def test_cp437_is_not_taken_for_another_encoding(read, drawn):
    assert read(b"\x1b[1m" + drawn.encode("cp437")).picture.cells == read("\ufeff\x1b[1m" + drawn).picture.cells


def test_no_mix_of_drawing_characters_is_taken_for_utf8(read):
    chance = random.Random(1)
    for _ in range(300):
        data = b"".join(bytes([chance.randrange(0xC2, 0xE0), chance.randrange(0xB0, 0xC0)]) for _ in range(3))
        assert list(read(data).picture.cells[:6]) == [cell(CP437_GLYPHS[byte]) for byte in data]


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        (b"\xff\xfeHi there", " ■Hi there"),
        ("Señor", "Señor"),
        ("Zoe\u0308", "Zoë"),
        ("Cafe\u0301 ♥\ufe0f\xa0x", "Café ♥ x"),
        ("Казино", "Казино"),
        ("It’s".encode("cp1252"), "It’s"),
        (("═" * 80 + "\r\n") * 2, "═" * 79 + "\n" + "═" * 79),
        (b"=" * 80 + b"\r\nx", "=" * 79 + "\n\nx"),
        ((b"=" * 80 + b"\r\n") * 24, "\n".join(["=" * 79] * 24)),
        (b"a\rb\r", "a\nb"),
        (b"junk\x1b[2J\x0ca\x0c", "a♀"),
        (b"\x1b]0;title\x07\x1b(Ba\x1b[0;40 Db\x1b[MFT120C\x0ec", "abc"),
        (b"a\x1b[3b\x1b[7Gb\x1b[Ec\x1b[3dd", "aaaa  b\nc\n d"),
        (b"abcd\x1b[3D\x1b[1K\r\nabcd\x1b[3D\x1b[2X\r\nabcd\x1b[2D\x1b[J", "  cd\na  d\nab"),
        (b"abcd\x1b[H\x1b[2P\x1b[@\x1b[L", "\n cd"),
        (b"a\nb\nc\x1b[H\x1b[M\x1b[S", "c"),
        (with_record(b"\xaf\xe9", font=b"Amiga Topaz 1"), "¯é"),
        (with_record(b"\x9b", font=b"IBM VGA 850"), "ø"),
    ],
)
def test_text_is_drawn_as_it_was_meant(read, data, shown):
    assert text_of(read(data)) == shown


@pytest.mark.parametrize(
    ("ansi", "drawn"),
    [
        ("38;5;9mx", ("x", cells.BRIGHT_RED)),
        ("38;5;28;48;5;19mx", ("x", cells.GREEN, cells.BLUE)),
        ("38;5;240mx", ("x", cells.DARK_GREY)),
        ("1;38;2;160;10;10mx", ("x", cells.RED)),
        ("38;2;250;250;90;44mx", ("x", cells.YELLOW, cells.BLUE)),
        ("38:2::90:250:250mx", ("x", cells.BRIGHT_CYAN)),
        ("38;2;0;160;0;7mx", ("x", cells.BLACK, cells.GREEN)),
        ("38;5;9m\x1b[32mx", ("x", cells.GREEN)),
        ("58;2;1;31;44mx", ("x",)),
        ("38;2;0;0;30mx", ("x", cells.DARK_GREY)),
        ("35m\x1b[1;90;250;90t\x1b[0;0;0;160tx", ("x", cells.BRIGHT_GREEN, cells.BLUE)),
        ("35m\x1b[1;90;250;90t\x1b[1mx", ("x", cells.PINK)),
        ("48;2;255;255;255m ", ("█", cells.WHITE)),
        ("38;2;170;0;0;48;2;255;255;85m▀", ("▄", cells.YELLOW, cells.RED)),
        ("38;2;250;250;250;48;2;255;255;255m▀", ("█", cells.WHITE)),
        ("38;2;220;220;220;48;2;85;85;255m▀", ("▄", cells.BRIGHT_BLUE, cells.GREY)),
        ("91;101m▀", ("█", cells.BRIGHT_RED)),
    ],
)
def test_colours_become_our_nearest(read, ansi, drawn):
    assert read("\x1b[" + ansi).picture.cells[0] == cell(*drawn)


@pytest.mark.parametrize(
    ("coded", "ansi"),
    [
        (b"\x01n\x01h\x01rA\x014B\x01N\x01\x82C\x01Zno", b"\x1b[1;31mA\x1b[44mB\x1b[0m   C"),
        (b"junk\x01L\x01gA\x01+\x01yB\x01-C\x01A", b"\x1b[32mA\x1b[33mB\x1b[32mC\x01"),
        (b"\x01RRed", b"\x1b[31mRed"),
        (b"\x01n\x01e\x011 ", b"\x1b[101m "),
        (b"|12 Casino", b"\x1b[1;31m Casino"),
        (b"Welcome to |14Dot's", b"Welcome to \x1b[1;33mDot's"),
        (b"junk|CL|01A|20|15B|CR|16|0721 | x", b"\x1b[34mA\x1b[1;37;41mB\r\n\x1b[0m21 | x"),
        (b"|08| |15Hello |08|", b"\x1b[1;30m| \x1b[37mHello \x1b[30m|"),
        ("%C|04▀▀|[X05▀".encode(), b"\x1b[31m\xdf\xdf  \xdf"),
        (b"@CLS@@X1EA@X00@X04B@XFF@POS:5@C", b"\x1b[1;33;44mA\x1b[0;31mB\x1b[2C\x1b[1;33;44mC"),
        (b"@0E@A@1F@B", b"\x1b[1;33mA\x1b[37;44mB"),
    ],
)
def test_bbs_codes_draw_what_the_same_ansi_does(read, coded, ansi):
    assert read(coded).picture.cells == read(ansi).picture.cells


@pytest.mark.parametrize(
    "drawn",
    [
        "|10|20|30|",
        "|01|02|03|\n|08|09|10|",
        "|01 Jan |02 Feb |",
        "Bet |10 chips\nMax |20 chips",
        "Open |08:30 to |23:00",
        ".---.\n|10♠|\n|10H|\n|21 |",
        "|100 chips\n|250 chips",
        "|\\_/| a|b |CLUB|",
        "☺",
        "☺☺☺ ☺",
        "☺Hit ☺Keep ☺Run",
        "☺WELCOME☺",
        "☺1 ☺2 ☺here",
        "♥7 ♥9",
        "@88@ me@X.org `8b",
    ],
)
def test_art_that_merely_resembles_codes_is_left_alone(read, drawn):
    data = drawn.translate({ord(glyph): byte for byte, glyph in enumerate(CP437_GLYPHS[:7]) if byte}).encode()
    assert text_of(read(data)) == drawn


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"XBIN\x1aP\0\x19\0\x10\0", "XBin"),
        (b"\x16\x01\x1fHello", "Avatar"),
        (b"!|*|c0F|L00001010\r\n", "RIPscrip"),
        (b"\x18TUNDRA24x", "TundraDraw"),
        (b"a\x07" * 2000, "BIN art"),
        (with_record(b"a\x70", kind=(5, 40)), "BIN art"),
        (with_record(b"abc", font=b"Atari ATASCII"), "ATASCII"),
        (with_record(b"abc", font=b"IBM \x1b[2J 999"), r"its font, 'IBM \\x1b.2J 999', has a code page"),
        (b"\x93\x05HELLO\r", "PETSCII"),
        (b"\x1bPq#0~~\x1b\\", "sixel"),
        (b"|#1Hello |#2there", "WWIV"),
        (b"\x031Hello \x032there", "WWIV"),
        (b"`2Hello `%There", "LORD"),
        (b"|WHello |rThere", "Celerity"),
        (rb"\e[31mHello", "have become text"),
        (rb"{\rtf1 Hello}", "RTF"),
        (b'\x01n\x01"logo.msg\x01n', "shows another file"),
        ("Win 🎰", "SLOT MACHINE, which is two columns"),
        ("Win ♞", "KNIGHT, and CP437 has nothing"),
        ("╭──╮".encode() + b"\x82", "part of it is in UTF-8, and part is not"),
        (b"x\r\n" * 30, "it is 30 rows tall"),
        ((b"x" * 100 + b"\r\n") * 20, "wrap at 80 columns"),
        (b"a\r\nb\x1b\x01c", "line 2 has a broken escape"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_the_true_reason(read, data, reason):
    with pytest.raises(Refusal, match=reason):
        read(data)


@pytest.mark.parametrize("final", "ABCDEFGHJKLMPSTX@bdm")
def test_a_huge_count_costs_no_memory(read, final):
    assert text_of(read(f" \x1b[{'9' * 200}{final}\x1b[2Jx")) == "x"


def test_characters_beyond_cp437_have_lookalikes():
    assert b"".join(map(Encoding("cp437").glyph_bytes, "╭━╮▗⣿“’–")) == "┌─┐▄█\"'-".encode("cp437")
    assert b"".join(map(Encoding("ascii").glyph_bytes, "╭━╮▗⣿“’–")) == b"+-+_#\"'-"
