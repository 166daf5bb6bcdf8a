"""On a phone, one hand and the up card beside Dot, with long words about them underneath."""

from collections.abc import Sequence
from itertools import groupby

from door.engine import Card, Hand
from door.term.art import Art
from door.term.cells import BLACK, BROWN, WHITE, YELLOW, Frame, Place, Span, Text, unstyled
from door.ui.coach.advice import BoardRow
from door.ui.describe.documents import Block, Column, Grid, Heading, Paragraph, Row
from door.ui.table import plates, upright
from door.ui.widgets.deck import Deck
from door.ui.widgets.hands import lay_hand

_COLUMNS = (Column("", 0), Column("", 0, ">"))


def picture(art: Art, dot: Art, face: str) -> Frame:
    """It ends with the rail under Dot."""
    backdrop = upright.backdrop(art, dot, face)
    return backdrop.crop(Place(0, 0, backdrop.width, art["dot"].row + art["dot"].height + 1))


def draw_cards(frame: Frame, deck: Deck, art: Art, up: Card, hand: Hand, number: int) -> None:
    """`number` is that of a split hand, or else 0."""
    frame.fill(art["divider"], BROWN)
    frame.write(art["dealer_name"], [Span("Dealer", WHITE, BLACK)], "^")
    frame.write(art["own_name"], [Span(" You ", WHITE, BLACK)])
    deck.fan(frame, art["dealer"], [up])
    plates.draw_dealers_total(frame, art["dealer_total"], (up,), "<")
    lay_hand(frame, deck, art["hand"], hand, number)


def board_parts(lines: Sequence[Text]) -> list[Block]:
    """The coach's board. Its first line is its title."""
    title, *rest = lines
    return [Heading(unstyled(title), YELLOW), *line_parts(rest)]


def line_parts(lines: Sequence[Text]) -> list[Block]:
    blocks: list[Block] = []
    for is_row, run in groupby(filter(None, lines), key=lambda line: isinstance(line, BoardRow)):
        if is_row:
            rows = [Row([[name._replace(text=name.text.rstrip())], [value]]) for name, value in run]
            blocks.append(Grid(_COLUMNS, rows))
        else:
            blocks += map(Paragraph, run)
    return blocks
