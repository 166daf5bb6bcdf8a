"""The daily shoe's results drawn: the crown's wearer on a throne, how each score adds up, and the marks to beat."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from door.engine.words import counted
from door.games.daily_marks import Mark
from door.games.scoreboards import DailyBoard
from door.players.names import Name
from door.term.art import Art, Gallery
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
)
from door.ui.describe.documents import Heading, Paragraph, Poster
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.scoreboards.drawing import draw_face, in_parts, mark_tiles, write_ends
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
    is_own: bool = False


def daily_poster(board: DailyBoard, me: int | None) -> Poster:
    own_stack = _own_stack(board, me)
    sheets = [partial(_draw, board, own_stack, part) for part in in_parts(_lines(board, me), _ROWS)]
    return Poster("scores_daily", sheets)


def daily_for_phone(board: DailyBoard, me: int | None, gallery: Gallery) -> PhoneView:
    art, portraits = gallery["phone/scores_daily"], gallery["portraits"]
    throne = art.picture.copy()
    if board.crowned and board.wearer:
        draw_face(throne, art["face"], portraits, board.wearer)
    name, score = _wearer_lines(board, WIDTH)
    parts: list[Part] = [
        Paragraph([*name, Span(" "), *score], align="^"),
        Heading(_heading(board), YELLOW),
        Tiles([_tile(board, line) for line in _lines(board, me)]),
    ]
    if not board.finishers:
        parts.append(Paragraph(NO_FINISHERS, WHITE))
    parts.append(Paragraph(ABOUT_THE_CHART, CYAN))
    if board.marks:
        caption = partial(_point_for, _own_stack(board, me))
        parts += [Paragraph(ABOUT_MARKS, BRIGHT_CYAN), mark_tiles(board.marks[::-1], portraits, caption)]
    return PhoneView(throne.crop(art["strip"]), parts)


def _tile(board: DailyBoard, line: _Line) -> Tile:
    title = titled_spans(line.name, WIDTH, line.colour)
    if line.rank:
        title = [Span(f"{line.rank} ", GREY), *title]
    about = f"Stack {line.stack:,}"
    if board.marks:
        about = f"Chart {line.points - line.marks_beaten} + marks {line.marks_beaten}. {about}"
    return Tile(title, [about], value=counted(line.points, "point"), stands_out=line.is_own)


def _point_for(own_stack: int | None, mark: Mark) -> Span:
    return Span("+1" if _is_beaten(mark, own_stack) else "", BRIGHT_GREEN)


def _is_beaten(mark: Mark, own_stack: int | None) -> bool:
    return own_stack is not None and own_stack > mark.stack


def _own_stack(board: DailyBoard, me: int | None) -> int | None:
    return next((one.stack for one, _ in board.finishers if one.player == me), None)


def _heading(board: DailyBoard) -> str:
    return f"{board.day.day} {board.day:%B}: the best is crowned at midnight"


def _wearer_lines(board: DailyBoard, width: int) -> list[Text]:
    crowned = board.crowned
    if not (crowned and board.wearer):
        return [[Span("The crown", WHITE)], [Span("is there to be won", YELLOW)]]
    if crowned.regular:
        return [[Span(crowned.name.text, WHITE)], [Span("for the house", YELLOW)]]
    name = name_spans(crowned.name._replace(crowned=False), width, WHITE, GREY)
    return [name, [Span(f"{counted(crowned.points, 'point')} yesterday", YELLOW)]]


def _lines(board: DailyBoard, me: int | None) -> list[_Line]:
    lines = []
    for rank, (one, beaten) in enumerate(board.finishers, 1):
        is_own = one.player == me
        lines.append(_Line(rank, one.name, one.points, beaten, one.stack, BRIGHT_GREEN if is_own else WHITE, is_own))
    if best := board.house_best:
        beaten = sum(mark.stack < best.stack for mark in board.marks)
        lines.append(_Line(None, best.name, best.points, beaten, best.stack, GREY))
        lines.sort(key=lambda line: (-line.points, -line.stack))
    return lines


def _draw(board: DailyBoard, own_stack: int | None, lines: Sequence[_Line], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    wearer = art["wearer"]
    if board.crowned and board.wearer:
        draw_face(frame, art["face"], portraits, board.wearer)
    frame.write_lines(wearer, _wearer_lines(board, wearer.width), "^")
    frame.write(art["heading"], [Span(_heading(board), YELLOW)], "^")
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
        if _is_beaten(mark, own_stack):
            frame.fill(name, GREEN)
            frame.write(name, [Span(f"{mark.regular.nickname} +1", WHITE)], "^")
        else:
            frame.write(name, [Span(mark.regular.nickname, GREY)], "^")
        figure = f"{mark.stack:,}"
        frame.put(max(stack.col + (stack.width - len(figure)) // 2, 0), stack.row, figure, YELLOW)
