"""The ladder on a phone: the caller's standing, every rung, the calendar and the leagues, one below another."""

from collections.abc import Sequence

from door.engine.words import ordinal
from door.games.scoreboards import LadderBoard
from door.players.rankings.leagues import LEAGUES
from door.term.art import Art, Gallery
from door.term.cells import YELLOW, Span, Text
from door.ui.describe.documents import Column, Grid, Heading, Paragraph, Row
from door.ui.describe.phone import Part, PhoneView, Picture, Tile, Tiles
from door.ui.scoreboards import ladderposter
from door.ui.scoreboards.drawing import face_of

_LADDER_WIDTH = 38


def ladder_for_phone(board: LadderBoard, me: int | None, gallery: Gallery) -> PhoneView:
    art = gallery["phone/ladder"]
    calendar = art.picture.copy()
    ladderposter.draw_calendar(calendar, art, board)
    parts: list[Part] = [
        _standing(board, gallery["portraits"]),
        Picture(ladderposter.whole_ladder(board, me, _LADDER_WIDTH)),
        Paragraph(ladderposter.legend_of(board, me), align="^"),
        Picture(calendar.crop(art["calendar"])),
    ]
    if board.race.own:
        parts.append(Paragraph(_run_on(ladderposter.counting_lines(board), " "), align="^"))
    else:
        parts.append(Paragraph(ladderposter.counting_lines(board)[0], align="^"))  # the legend has the rest
    parts += [Heading("The leagues"), _leagues(board, art), *_pay(board)]
    return PhoneView(art.sprite("strip"), parts)


def _standing(board: LadderBoard, portraits: Art) -> Part:
    lines = [line for line in ladderposter.standing_lines(board) if line]
    if board.featured is None:
        return Paragraph(_run_on(lines, " "), align="^")
    place, *figures = lines
    face = face_of(board.featured, portraits)
    return Tiles([Tile(place, [_run_on(figures, ", ")], face, stands_out=board.race.own is not None)])


def _leagues(board: LadderBoard, art: Art) -> Tiles:
    tiles = []
    for league in LEAGUES:
        name, *lines = ladderposter.league_lines(board, league)
        tiles.append(Tile(name, lines, art.sprite(league.name.lower())))
    return Tiles(tiles, len(tiles))


def _pay(board: LadderBoard) -> list[Part]:
    league = ladderposter.featured_league(board)
    columns = [Column(ordinal(place), 4, "^", YELLOW) for place in range(1, len(league.points) + 1)]
    return [Heading(f"{league.name} knockouts pay"), Grid(columns, [Row([*map(str, league.points)])])]


def _run_on(lines: Sequence[Text], between: str) -> Text:
    """The poster's short lines, as one."""
    return [span for line in lines for span in (Span(between), *line)][1:]
