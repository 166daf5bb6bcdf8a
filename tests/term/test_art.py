import random
import shutil
import struct
from contextlib import suppress

import pytest

from door.errors import Refusal
from door.term.art import STOCK_ART, Gallery, load_art, picture_names, read_art
from door.term.art.ansifile import draw_ansi
from door.term.art.sauce import split_sauce
from door.term.cells import BLUE, BRIGHT_BLUE, BRIGHT_RED, Place, cell, parts, unstyled
from door.term.helpfile import BODY, HEADING, STOCK_HELP, TITLE, UNDERLINE, as_paragraphs, parse_help


def sauced(art, *comments, width=80, flags=0):
    block = b"COMNT" + b"".join(comment.encode().ljust(64) for comment in comments) if comments else b""
    record = struct.pack("<7s83sIBB4HBB22s", b"SAUCE00", b"", 1, 1, 1, width, 25, 0, 0, len(comments), flags, b"")
    return art + b"\x1a" + block + record


def rows(data):
    frame = draw_ansi(split_sauce(data))
    return ["".join(parts(packed)[0] for packed in frame.row(row)).rstrip() for row in range(3)]


def replace(home, name, data):
    (home.path / "ansi").mkdir(exist_ok=True)
    (home.path / "ansi" / name).write_bytes(data)


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        (b"a" * 80 + b"b", ["a" * 79, "b", ""]),
        (b"\x1b[?7h\x1b[255D\x1b[2Jab\x1b[s\r\n\x1b[ucd", ["abcd", "", ""]),
        (b"ab\r\n\x1b[A\x1b[2Ccd\x1b[3;2He\x03", ["abcd", "", " e♥"]),
        (b"a\x1b[79Cb", ["a", "b", ""]),
        (b"\x1b[0;9;9;9ta\x1b[38;2;1;2;3mb\nc", ["ab", "c", ""]),
        (sauced(b"abcde", "a comment", width=4), ["abcd", "e", ""]),
    ],
)
def test_files_are_drawn_as_their_editors_meant(data, shown):
    assert rows(data) == shown


def test_ice_colours_are_kept_where_a_block_can_carry_them():
    frame = draw_ansi(split_sauce(sauced(b"\x1b[5;44m \x1b[1;31mx", flags=1)))
    assert list(frame.cells[:2]) == [cell("█", BRIGHT_BLUE), cell("x", BRIGHT_RED, BLUE)]


def test_a_replacement_moves_the_places_that_it_names_and_keeps_the_rest(home):
    replace(home, "TABLE.ANS", sauced(b"mine", "by the sysop", "@shoe 2 3 10 2"))
    art = load_art(home, "table")
    assert (art["shoe"], art["hands"]) == (Place(1, 2, 10, 2), read_art(STOCK_ART / "table.ans")["hands"])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "draws nothing"),
        (b"x\r\n" * 30, "rows tall"),
        (b"x" * 200_000, "too large"),
        (b"abc\x1b[1;3", "broken escape"),
        (b"\x89PNG\0\0\0\r", "binary"),
        (sauced(b"x", width=160), "160 columns"),
        (sauced(b"x", "@prompt 70 1 50 1"), "not inside"),
        (sauced(b"x", "@prompt 1 1 5 1"), "at least"),
    ],
    ids=range(8),
)
def test_a_bad_replacement_falls_back_to_the_stock_one_and_is_logged(home, caplog, data, reason):
    replace(home, "title.ans", data)
    assert Gallery(home)["title"].picture.cells == read_art(STOCK_ART / "title.ans").picture.cells
    assert "title.ans" in caplog.text and reason in caplog.text


@pytest.mark.parametrize("seed", range(20))
def test_fuzzed_art_and_help_are_drawn_or_refused(seed):
    chance = random.Random(seed)
    data = bytearray(chance.choice([*sorted(STOCK_ART.glob("*.ans")), STOCK_HELP]).read_bytes())
    for _ in range(chance.choice([1, 3, 40])):
        data[chance.randrange(len(data))] = chance.choice([*b"HJKABsu;9\t@{", chance.randrange(256)])
    with suppress(Refusal):
        assert len(draw_ansi(split_sauce(bytes(data))).cells) == 79 * 24
    assert all(len(text := unstyled(line)) <= 75 and text.isprintable() for line in parse_help(bytes(data), 75))


def test_help_colours_take_no_column_and_hold_across_lines():
    lines = parse_help(b" @TOP\r\n ~---{\r\n\r\nPairs:}\r\n caf\x82\r\n open\r\n", 75)
    coloured = [[(span.text, span.fg) for span in line if span.text.strip()] for line in lines[:5]]
    assert coloured == [[("TOP", TITLE)], [("---", UNDERLINE)], [], [("Pairs:", HEADING)], [(" café", BODY)]]
    assert as_paragraphs(lines) == ["", "TOP", "", "Pairs:", "café open"]


def test_a_long_help_line_is_folded_whole():
    assert " ".join(map(unstyled, parse_help(b"word " * 40, 75))).split() == ["word"] * 40


def test_a_copy_of_each_stock_picture_is_a_good_replacement(home):
    shutil.copytree(STOCK_ART, home.path / "ansi")
    for name in picture_names():
        assert load_art(home, name).looks_like(read_art(STOCK_ART / f"{name}.ans")), name


def test_a_picture_saved_without_its_sauce_record_gets_the_stock_places(home):
    shutil.copytree(STOCK_ART, home.path / "ansi")
    for name in picture_names():
        copy = home.path / "ansi" / f"{name}.ans"
        copy.write_bytes(split_sauce(copy.read_bytes()).art)
        art = load_art(home, name)
        assert art.is_own and art.looks_like(read_art(STOCK_ART / f"{name}.ans")), name


@pytest.mark.parametrize(
    ("name", "comments"),
    [
        ("title", ["@welcome 10 22 60 2", "@prompt 15 24 50 1"]),
        ("lobby", ["@menu 60 6 18 9", "@who 59 17 20 5"]),
        ("table", ["@face 8 6 11 4", "@patter 30 3 28 2"]),
        ("shared", ["@talk 29 3 44 4", "@face 2 2 11 4"]),
        ("handheld", ["@lcd 5 4 63 11"]),
        ("handheld_lit", ["@lcd 5 4 63 11"]),
    ],
)
def test_a_picture_drawn_for_1_0_is_named_and_kept_while_the_stock_one_is_shown(home, caplog, name, comments):
    drawing = sauced(b"mine", *comments)
    replace(home, f"{name}.ans", drawing)
    assert Gallery(home)[name].looks_like(read_art(STOCK_ART / f"{name}.ans"))
    assert f"{name}.ans: it is drawn for the layout of BJACK 1.0. Keep it in another folder" in caplog.text
    assert (home.path / "ansi" / f"{name}.ans").read_bytes() == drawing
