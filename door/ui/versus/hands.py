"""A finished duel's hands, side by side, and the seed that dealt them."""

from collections.abc import Iterator
from itertools import zip_longest

from door.engine import Felt, Hand, total
from door.engine.words import signed
from door.games.duels.terms import OPEN_DEALS
from door.games.duels.views import DuelResult
from door.term.cells import BLACK, BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, GREY, PINK, RED, WHITE, YELLOW, Span, Text
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Paragraph, Row
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.display.pager import Pager
from door.ui.session.session import Session
from door.ui.versus.words import called
from door.ui.widgets.hands import small_hand

_HAND_WIDTH = 19
_FIGURE_WIDTH = 5
_INKS = {BLACK: WHITE, RED: PINK}
_NO_HAND: list[str | Text] = ["", "", "", ""]


async def show(session: Session, result: DuelResult) -> None:
    await SideBySide(session, result).read()


class SideBySide(Pager):
    def __init__(self, session: Session, result: DuelResult) -> None:
        super().__init__(session, Document("Side by side", [*_grids(result), *_notes(result)], help_topic="versus"))
        self._parts: list[Part] = [Tiles(_tiles(result), columns=2), *_notes(result)]

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self._parts)


def _grids(result: DuelResult) -> list[Block]:
    name = called(result.duel.rival)
    deals = zip_longest(result.own_deals, result.rivals_deals)
    rows = [row for number, (own, theirs) in enumerate(deals, 1) for row in _rows(number, own, theirs, name)]
    names = Row(["", [Span(" You", BRIGHT_GREEN)], [Span(f" {name}", YELLOW)]], words="")
    columns = [Column("#", 2, ">"), *_side_columns(), Column("", 1), *_side_columns()]
    return [Grid([Column("", 8), Column("", 37), Column("", 30)], [names]), Grid(columns, rows)]


def _notes(result: DuelResult) -> list[Block]:
    assert result.shoe
    return [
        Gap(),
        Paragraph(f"The deals after {OPEN_DEALS} were blind. Draw differently, and Dot's cards change.", words=""),
        Gap(is_said=True),
        Paragraph(f"Check this seed with: bjack verify SEED --decks {result.shoe.decks} --daily"),
        Paragraph(result.shoe.seed.hex(), BRIGHT_CYAN),
    ]


def _tiles(result: DuelResult) -> list[Tile]:
    tiles = [Tile([Span("You", BRIGHT_GREEN)]), Tile([Span(called(result.duel.rival), YELLOW)])]
    for number, sides in enumerate(zip_longest(result.own_deals, result.rivals_deals), 1):
        title = [Span(f"Deal {number}", YELLOW if number > OPEN_DEALS else WHITE)]
        tiles += [Tile(title, _side_lines(felt)) for felt in sides]
    return tiles


def _side_lines(felt: Felt | None) -> list[str | Text]:
    if felt is None:
        return ["Out of chips"]
    seat = felt.seats[0]
    lines: list[str | Text] = []
    for hand in seat.hands:
        lines += [f"Bet {hand.stake:,}", _hand(hand)[1:]]
    stack = [Span("Stack ", GREY), Span(f"{seat.chips:,}", _net_colour(seat.net))]
    return [*lines, f"Dot {total(felt.dealer).points}", stack]


def _net_colour(net: int) -> int:
    if not net:
        return GREY
    return BRIGHT_GREEN if net > 0 else BRIGHT_RED


def _side_columns() -> list[Column]:
    return [
        Column("Bet", _FIGURE_WIDTH + 1, ">", WHITE, lean_colour=GREY),
        Column(" Hand", _HAND_WIDTH + 1, lean_colour=GREY),
        Column("Dot", 3, ">"),
        Column("Stack", _FIGURE_WIDTH + 2, ">", lean_colour=WHITE),
    ]


def _rows(number: int, own: Felt | None, theirs: Felt | None, name: str) -> Iterator[Row]:
    """A row for each split hand."""
    label: str | Text = [Span(str(number), YELLOW if number > OPEN_DEALS else GREY)]
    said = f"Deal {number}. {_side_words('You', own)} {_side_words(name, theirs)}"
    for left, right in zip_longest(_cells(own), _cells(theirs), fillvalue=_NO_HAND):
        yield Row([label, *left, "", *right], said)
        label = said = ""


def _cells(felt: Felt | None) -> list[list[str | Text]]:
    if felt is None:
        return [["", " out of chips", "", ""]]
    seat = felt.seats[0]
    rows: list[list[str | Text]] = [[_compact(hand.stake), _hand(hand), "", ""] for hand in seat.hands]
    rows[-1][2:] = str(total(felt.dealer).points), [Span(_compact(seat.chips), _net_colour(seat.net))]
    return rows


def _hand(hand: Hand) -> Text:
    """In ink alone, since rows of grey cards would run together."""
    spans = small_hand(hand, _HAND_WIDTH, False)
    return [Span(" "), *(Span(span.text, _INKS.get(span.fg, span.fg)) for span in spans)]


def _side_words(name: str, felt: Felt | None) -> str:
    if felt is None:
        return f"{name}: out of chips."
    seat = felt.seats[0]
    held = " and ".join(f"{hand.total.points} ({' '.join(card.label for card in hand.cards)})" for hand in seat.hands)
    dealer = total(felt.dealer).points
    return f"{name}: bet {seat.bet:,}, {held} against {dealer}, {signed(seat.net)}, stack {seat.chips:,}."


def _compact(chips: int) -> str:
    forms = (f"{chips:,}", str(chips), f"{chips // 1000}K", f"{chips // 10**6}M")
    return next(form for form in forms if len(form) <= _FIGURE_WIDTH)
