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


def draw_dealers_total(frame: Frame, place: Place, cards: tuple[Card, ...], align: str) -> None:
    _draw_total(frame, place, total(cards).points, align)


@decal(128)
def _draw_total(frame: Frame, place: Place, points: int, align: str) -> None:
    standing, colour = (f" {points} BUST ", BRIGHT_RED) if points > 21 else (f" {points} ", WHITE)
    name = [Span(" Dealer", WHITE, BLACK)] * (place.width >= len(" Dealer 22 BUST "))
    frame.write(place, [*name, Span(standing, colour, BLACK)], align)


@lru_cache(maxsize=256)
def result_plate(seat: Seat, width: int) -> Text:
    """Each stake of a finished round, and the net. It is empty for a lone stake, whose own label says it all."""
    parts = result_parts(seat)
    if len(parts) == 1:
        return []
    insurance = parts[len(seat.hands) :]
    summed = [("Hands" if len(seat.hands) > 1 else "Hand", seat.net - sum(net for _, net in insurance)), *insurance]
    plates = [_sums([*shown, ("Net", seat.net)]) for shown in (parts, summed, insurance, [])]
    return next((plate for plate in plates if length(plate) <= width), plates[-1])


def _sums(parts: list[tuple[str, int]]) -> Text:
    spans = []
    for name, net in parts:
        colour = BRIGHT_GREEN if net > 0 else BRIGHT_RED if net else BRIGHT_CYAN
        spans += [Span(f" {name}: ", WHITE if name == "Net" else GREY, BLACK), Span(f"{signed(net)} ", colour, BLACK)]
    return spans


def draw_board(frame: Frame, place: Place, lines: list[Text], gilt: bool, footnote: Text = ()) -> None:
    """The first line is the title. The board grows down from the top of `place` until the rest fit.

    A footnote is written on a gilt board's lower edge.
    """
    title, *rest = lines
    rows = _rows(rest, place)
    edge = Place(place.col, place.row, place.width, len(rows) + 1 + gilt)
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

    def is_too_tall() -> bool:
        return place.row + len(_rows(lines[1:], place)) + 1 + gilt > floor

    footnote: Text = ()
    if gilt and len(lines) > 2 and length(lines[-1]) <= place.width - _MARGINS:
        *lines, footnote = lines
    if is_too_tall():
        lines = [line for line in lines if line]
    draw_board(frame, place, lines, gilt, footnote)


def _rows(lines: list[Text], place: Place) -> list[Text]:
    return [row for line in lines for row in folded(line, place.width - _MARGINS, whole_words=True)]
