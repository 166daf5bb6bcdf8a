"""The white cards and the portraits, and the sheets that they are cut from."""

from statistics import mean

import pytest

from door.engine import Card
from door.engine.cards import DECK
from door.home.folder import Home
from door.term.art import STOCK_ART, Gallery, read_art
from door.term.cells import BLACK, GREEN, RED, WHITE, Frame, Place, cell, parts
from door.term.charset import Encoding
from door.term.painter import Painter, transcribe
from door.ui.widgets.bigcards import (
    BIG_HEIGHT,
    BIG_WIDTH,
    LEAST_STEP,
    MID_HEIGHT,
    MID_LEAST_STEP,
    MID_WIDTH,
    big_card,
    mid_card,
)
from door.ui.widgets.portraits import (
    PORTRAIT_HEIGHT,
    PORTRAIT_WIDTH,
    PORTRAITS,
    REGULARS_PORTRAITS,
    portrait,
    worn_portrait,
)

CARDS = read_art(STOCK_ART / "bigcards.ans")
FACES = read_art(STOCK_ART / "portraits.ans")
CP437 = Encoding("cp437", True)
SIZES = pytest.mark.parametrize(
    ("draw", "size", "step"),
    [(big_card, (BIG_WIDTH, BIG_HEIGHT), LEAST_STEP), (mid_card, (MID_WIDTH, MID_HEIGHT), MID_LEAST_STEP)],
)


def pixels(frame, ink):
    """Two lines for each row, with # where a whole pixel has that colour."""
    return [
        "".join("#" if (fg if glyph in lit else bg) == ink else "." for glyph, fg, bg in map(parts, frame.row(row)))
        for row in range(frame.height)
        for lit in ("█▀", "█▄")
    ]


def gallery_with(folder, name, picture, comments=()):
    """A game folder whose sysop has replaced one sheet."""
    (folder / "ansi").mkdir()
    art = transcribe(picture, CP437).removesuffix(b"\r\n")
    if comments:
        record = bytearray((STOCK_ART / f"{name}.ans").read_bytes()[-128:])
        record[104] = len(comments)
        art += b"\x1aCOMNT" + b"".join(line.encode().ljust(64) for line in comments) + record
    (folder / "ansi" / f"{name}.ans").write_bytes(art)
    return Gallery(Home(folder))


@SIZES
def test_every_card_is_one_size_and_known_by_its_overlapped_strip(draw, size, step):
    faces = [draw(CARDS, card) for card in (*DECK, None)]
    assert {(face.width, face.height) for face in faces} == {size}
    assert len({face.crop(Place(0, 0, step, face.height)).cells.tobytes() for face in faces}) == 53


@SIZES
def test_the_strip_holds_the_whole_rank_in_the_suits_ink(draw, size, step):
    for card in DECK:
        name = "mid_10" if (draw, card.rank) == (mid_card, "T") else f"rank_{card.label.lower()}"
        rank = [line.rstrip(".") for line in pixels(CARDS.sprite(name), BLACK)]
        strip = pixels(draw(CARDS, card).crop(Place(1, 0, step - 1, 3)), RED if card.suit in "DH" else BLACK)
        assert all(shown.startswith(line) for shown, line in zip(strip, rank, strict=True)), card


@pytest.mark.parametrize("rank", "A7TJQK")
def test_overlapped_suits_differ_in_shape_as_well_as_colour(rank):
    def shape(suit):
        strip = big_card(CARDS, Card(rank, suit)).crop(Place(1, 3, LEAST_STEP - 1, 4))
        return "".join(pixels(strip, WHITE))

    for one, other, least in (("S", "C", 5), ("H", "D", 4)):
        assert sum(a != b for a, b in zip(shape(one), shape(other), strict=True)) >= least


def test_a_card_is_cheap_to_send():
    def cost(card):
        painter, table = Painter(CP437), Frame()
        table.fill(Place(0, 0, table.width, table.height), GREEN)
        painter.paint(table.copy())
        table.paste(big_card(CARDS, card), 30, 10)
        return len(painter.paint(table))

    assert mean(map(cost, DECK)) <= 200
    assert max(map(cost, (*DECK, None))) <= 320


def test_a_sysops_ranks_and_back_are_used(tmp_path):
    sheet = CARDS.picture.copy()
    sheet.fill(CARDS["back"], GREEN)
    sheet.put(*CARDS["rank_7"][:2], "▒", WHITE, BLACK)
    art = gallery_with(tmp_path, "bigcards", sheet)["bigcards"]
    assert set(big_card(art, None).cells) == {cell(" ", BLACK, GREEN)}
    assert big_card(art, Card("7", "S")).row(0)[1] == cell("▒", WHITE, BLACK)
    assert mid_card(art, Card("7", "H")).row(0)[1] == cell("▒", WHITE, RED)
    assert big_card(art, Card("K", "H")).cells == big_card(CARDS, Card("K", "H")).cells


@SIZES
def test_enlarged_places_do_not_enlarge_the_cards(tmp_path, draw, size, step):
    art = gallery_with(tmp_path, "bigcards", CARDS.picture, [f"@{name} 1 1 30 20" for name in CARDS.places])["bigcards"]
    assert art.is_own
    assert {(draw(art, card).width, draw(art, card).height) for card in (*DECK, None)} == {size}


def test_every_portrait_is_on_the_sheet_and_unlike_the_others():
    described = PORTRAITS | REGULARS_PORTRAITS
    faces = [portrait(FACES, key) for key in described]
    assert sorted(FACES.places) == sorted([*PORTRAITS, *REGULARS_PORTRAITS])
    assert {(face.width, face.height) for face in faces} == {(PORTRAIT_WIDTH, PORTRAIT_HEIGHT)}
    assert len({face.cells.tobytes() for face in faces}) == len(set(described.values())) == len(described)


def test_portraits_are_all_pixels_so_that_they_can_be_faded():
    assert {parts(packed)[0] for key in PORTRAITS for packed in portrait(FACES, key).cells} <= set(" █▀▄")


def test_one_who_has_picked_no_portrait_wears_the_neutral_one():
    assert [worn_portrait(chosen) for chosen in ("", "dragon", "cat")] == ["stranger", "stranger", "cat"]


def test_a_sysops_portrait_is_used(tmp_path):
    sheet = FACES.picture.copy()
    sheet.fill(FACES["cat"], GREEN)
    art = gallery_with(tmp_path, "portraits", sheet)["portraits"]
    assert set(portrait(art, "cat").cells) == {cell(" ", BLACK, GREEN)}
    assert portrait(art, "owl").cells == portrait(FACES, "owl").cells


def test_a_sysops_sheet_from_before_the_owner_shows_the_stock_owner(tmp_path):
    sheet = FACES.picture.copy()
    sheet.fill(FACES["owner"], BLACK)
    older_places = [
        f"@{name} {place.col + 1} {place.row + 1} 8 4" for name, place in FACES.places.items() if name != "owner"
    ]
    art = gallery_with(tmp_path, "portraits", sheet, older_places)["portraits"]
    assert art.is_own
    assert portrait(art, "owner").cells == portrait(FACES, "owner").cells
