"""The words that are laid on the felt: the dealer's total, a round's result, and the coach's board."""

from functools import lru_cache

from door.engine import Card, Seat, total
from door.engine.results import result_parts
from door.engine.words import signed
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    BROWN,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
)
from door.term.decals import decal

_MARGINS = 4  # of a board, both sides together
_LEAST_BOARD = 36
_MOST_ROWS_OF_A_SLIVER = 2
_BLACKJACK_LABELS = (" Dealer BLACKJACK ", " Dealer BLACKJACK", " BLACKJACK ", "BLACKJACK")


def draw_dealers_total(frame: Frame, place: Place, cards: tuple[Card, ...], align: str) -> None:
    points = total(cards).points
    labels = [label for label in _BLACKJACK_LABELS if len(label) <= place.width]
    if points == 21 and len(cards) == 2 and labels:  # it beats any other 21, so the figure would not explain a result
        frame.write(place, [Span(labels[0], YELLOW, BLACK)], align)
    else:
        _draw_total(frame, place, points, align)


@decal(128)
def _draw_total(frame: Frame, place: Place, points: int, align: str) -> None:
    spans = []
    if place.width >= len(" Dealer 22 BUST "):
        spans.append(Span(" Dealer", WHITE, BLACK))
    if points > 21:
        spans.append(Span(f" {points} BUST ", BRIGHT_RED, BLACK))
    else:
        spans.append(Span(f" {points} ", WHITE, BLACK))
    frame.write(place, spans, align)


@lru_cache(maxsize=256)
def result_plate(seat: Seat, width: int) -> Text:
    """Each stake of a finished round, and the net. It is empty for a lone stake, whose own label says it all."""
    parts = result_parts(seat)
    if len(parts) == 1:
        return []
    insurance = parts[len(seat.hands) :]
    summed = [("Hands" if len(seat.hands) > 1 else "Hand", seat.net - sum(net for _, net in insurance)), *insurance]
    plates = [_sums(shown, seat.net) for shown in (parts, summed, insurance, [])]
    return next((plate for plate in plates if length(plate) <= width), plates[-1])


def _sums(parts: list[tuple[str, int]], net: int) -> Text:
    spans = []
    for name, part in parts:
        spans += _sum(name, part, GREY)
    return spans + _sum("Net", net, WHITE)


def _sum(name: str, net: int, name_colour: int) -> list[Span]:
    if net > 0:
        colour = BRIGHT_GREEN
    elif net < 0:
        colour = BRIGHT_RED
    else:
        colour = BRIGHT_CYAN
    return [Span(f" {name}: ", name_colour, BLACK), Span(f"{signed(net)} ", colour, BLACK)]


def draw_board(frame: Frame, place: Place, lines: list[Text], gilt: bool, footnote: Text = ()) -> None:
    """The first line is the title. The board grows down from the top of `place` until the rest fit.

    A footnote is written on a gilt board's lower edge.
    """
    title, *rest = lines
    rows = _rows(rest, place)
    edge = Place(place.col, place.row, place.width, len(rows) + _edge_rows(gilt))
    frame.fill(edge, BLACK)
    if gilt:
        for row in range(edge.height):
            frame.put(edge.col, edge.row + row, "█", YELLOW)
            frame.put(edge.col + edge.width - 1, edge.row + row, "█", BROWN)
        frame.put(edge.col + 1, edge.row, "▀" * (edge.width - 2), YELLOW, BLACK)
        frame.put(edge.col + 1, edge.row + edge.height - 1, "▄" * (edge.width - 2), BROWN, BLACK)
    for words, row in ((title, edge.row), (footnote, edge.row + edge.height - 1)):
        if words:
            spaced = [span._replace(bg=BLACK) for span in (Span(" "), *words, Span(" "))]
            frame.write(Place(edge.col + 1, row, edge.width - 2), spaced, "^" if gilt else "<")
    frame.write_lines(Place(place.col + 2, place.row + 1, place.width - _MARGINS, len(rows)), rows)


def draw_advice(frame: Frame, place: Place, lines: list[Text], gilt: bool, up_card: Place, floor: int) -> None:
    """The coach's board, beside the up card and above the row `floor`, as far as the picture leaves room for that."""
    if place.row < up_card.row + up_card.height and place.col < up_card.col + up_card.width:
        right = place.indented(up_card.col + up_card.width - place.col)
        sides = (right, place._replace(width=min(place.width, up_card.col - place.col)))
        place = next((side for side in sides if side.width >= _LEAST_BOARD), place)
    footnote: Text = ()
    if gilt and len(lines) > 2 and length(lines[-1]) <= place.width - _MARGINS:
        *lines, footnote = lines
    if _row_under(lines, place, gilt) > floor:
        lines = [line for line in lines if line]
    # The shoe ends level with the up card. A board that stopped just short of that would leave a sliver of it.
    foot = up_card.row + up_card.height
    rows_short = foot - _row_under(lines, place, gilt)
    if gilt and foot <= place.row + place.height and rows_short <= _MOST_ROWS_OF_A_SLIVER:
        lines = [*lines, *([] for _ in range(rows_short))]
    draw_board(frame, place, lines, gilt, footnote)


def _row_under(lines: list[Text], place: Place, gilt: bool) -> int:
    return place.row + len(_rows(lines[1:], place)) + _edge_rows(gilt)


def _edge_rows(gilt: bool) -> int:
    """The title's row, and a gilt board's lower edge."""
    return 2 if gilt else 1


def _rows(lines: list[Text], place: Place) -> list[Text]:
    return [row for line in lines for row in folded(line, place.width - _MARGINS, whole_words=True)]
