"""The daily shoe's results drawn: the crown's wearer on a throne, how each score adds up, and the marks to beat."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from door.engine.words import counted
from door.games.daily_marks import Mark
from door.games.scoreboards import DailyBoard
from door.players.names import Name
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
)
from door.ui.describe.documents import Poster
from door.ui.scoreboards.drawing import draw_face, in_parts, write_ends
from door.ui.scoreboards.words import ABOUT_MARKS, ABOUT_THE_CHART, NO_FINISHERS
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, portrait
from door.ui.widgets.screen import name_spans, titled_spans

_ROWS = 8


class _Line(NamedTuple):
    rank: int | None  # None for the best of the house
    name: Name
    points: int
    marks_beaten: int
    stack: int
    colour: int


def daily_poster(board: DailyBoard, me: int | None) -> Poster:
    lines = []
    own_stack = None
    for rank, (one, beaten) in enumerate(board.finishers, 1):
        colour = WHITE
        if one.player == me:
            colour, own_stack = BRIGHT_GREEN, one.stack
        lines.append(_Line(rank, one.name, one.points, beaten, one.stack, colour))
    if best := board.house_best:
        beaten = sum(mark.stack < best.stack for mark in board.marks)
        lines.append(_Line(None, best.name, best.points, beaten, best.stack, GREY))
        lines.sort(key=lambda line: (-line.points, -line.stack))
    return Poster("scores_daily", [partial(_draw, board, own_stack, part) for part in in_parts(lines, _ROWS)])


def _draw(board: DailyBoard, own_stack: int | None, lines: Sequence[_Line], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    wearer = art["wearer"]
    if board.crowned and board.wearer:
        draw_face(frame, art["face"], portraits, board.wearer)
        name = name_spans(board.crowned.name._replace(crowned=False), wearer.width, WHITE, GREY)
        score = f"{counted(board.crowned.points, 'point')} yesterday"
        if board.crowned.regular:
            name, score = [Span(board.crowned.name.text, WHITE)], "for the house"
        frame.write_lines(wearer, [name, [Span(score, YELLOW)]], "^")
    else:
        frame.write_lines(wearer, [[Span("The crown", WHITE)], [Span("is there to be won", YELLOW)]], "^")
    heading = f"{board.day.day} {board.day:%B}: the best is crowned at midnight"
    frame.write(art["heading"], [Span(heading, YELLOW)], "^")
    _draw_ranking(frame, art["ranking"], board, lines)
    frame.write(art["scoring"], [Span(ABOUT_THE_CHART, CYAN)], "^")
    if board.marks:
        _draw_marks(frame, art["marks"], portraits, board.marks, own_stack)
    return frame


def _draw_ranking(frame: Frame, place: Place, board: DailyBoard, lines: Sequence[_Line]) -> None:
    stack_width = max([7, *(len(f" {line.stack:,}") for line in lines)])
    titles = "Chart Marks Points" if board.marks else "Points"
    write_ends(frame, place, [], [Span(f"{titles}{'Stack':>{stack_width}}", BRIGHT_CYAN)])
    for row, line in enumerate(lines, 1):
        figures = [Span(f"{line.points:>4} ", YELLOW), Span(f"{line.stack:>{stack_width},}", GREY)]
        if board.marks:
            figures.insert(0, Span(f" {line.points - line.marks_beaten:>2}  +  {line.marks_beaten}  =", GREY))
        rank = Span(f"{line.rank or '':>2}  ", GREY)
        name = titled_spans(line.name, place.width - length([rank, *figures]), line.colour)
        write_ends(frame, place.line(row), [rank, *name], figures)
    vacant: list[Text] = [[Span("    " + "·" * (place.width - 4), DARK_GREY)]] * (_ROWS - len(lines))
    if not board.finishers:
        vacant[0] = [Span(f"    {NO_FINISHERS}", WHITE)]
    frame.write_lines(place.line(1 + len(lines))._replace(height=len(vacant)), vacant)


def _draw_marks(frame: Frame, place: Place, portraits: Art, marks: Sequence[Mark], own_stack: int | None) -> None:
    """From the lowest, so that those which the caller has beaten fill the row from the left."""
    frame.fill(place, BLACK)
    frame.write(place, [Span(ABOUT_MARKS, BRIGHT_CYAN)], "^")
    step = (place.width + 2) // len(marks)
    for number, mark in enumerate(reversed(marks)):
        seat = Place(place.col + number * step, place.row + 1, PORTRAIT_WIDTH)
        frame.paste(portrait(portraits, mark.regular.key), seat.col, seat.row)
        name, stack = seat.line(PORTRAIT_HEIGHT), seat.line(PORTRAIT_HEIGHT + 1)
        if own_stack is not None and own_stack > mark.stack:
            frame.fill(name, GREEN)
            frame.write(name, [Span(f"{mark.regular.nickname} +1", WHITE)], "^")
        else:
            frame.write(name, [Span(mark.regular.nickname, GREY)], "^")
        figure = f"{mark.stack:,}"
        frame.put(max(stack.col + (stack.width - len(figure)) // 2, 0), stack.row, figure, YELLOW)
