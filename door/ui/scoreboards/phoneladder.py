"""The ladder on a phone: the caller's standing, every rung, the calendar and the leagues, one below another."""

from collections.abc import Sequence
from itertools import groupby

from door.engine.words import counted, ordinal
from door.games.scoreboards import LadderBoard
from door.games.season.race import Racer
from door.players.rankings.leagues import LEAGUES, league_at
from door.term.art import Art, Gallery
from door.term.cells import GREY, WHITE, WIDTH, YELLOW, Span, Text
from door.ui.describe.documents import Column, Grid, Heading, Paragraph, Row
from door.ui.describe.phone import Part, PhoneView, Picture, Tile, Tiles
from door.ui.scoreboards import ladderposter
from door.ui.scoreboards.drawing import face_of
from door.ui.widgets.screen import name_spans


def ladder_for_phone(board: LadderBoard, me: int | None, gallery: Gallery) -> PhoneView:
    art = gallery["phone/ladder"]
    calendar = art.picture.copy()
    ladderposter.draw_calendar(calendar, art, board)
    parts: list[Part] = [
        _standing(board, gallery["portraits"]),
        *_rungs(board, me),
        Picture(calendar.crop(art["calendar"])),
    ]
    if board.race.own:
        parts.append(Paragraph(_run_on(ladderposter.counting_lines(board), " "), align="^"))
    else:
        parts.append(Paragraph(ladderposter.counting_lines(board)[0], align="^"))  # the rest is about the poster
    parts += [Heading("The leagues"), _leagues(board, art), *_pay(board)]
    return PhoneView(art.sprite("strip"), parts)


def _standing(board: LadderBoard, portraits: Art) -> Part:
    lines = [line for line in ladderposter.standing_lines(board) if line]
    if board.featured is None:
        return Paragraph(_run_on(lines, " "), align="^")
    place, *figures = lines
    face = face_of(board.featured, portraits)
    return Tiles([Tile(place, [_run_on(figures, ", ")], face, stands_out=board.race.own is not None)])


def _rungs(board: LadderBoard, me: int | None) -> list[Part]:
    """Each league that has anybody in it heads its own."""
    thresholds, racers = board.race.thresholds, ladderposter.on_the_rungs(board)
    parts: list[Part] = []
    above = 0
    for league, members in groupby(racers, lambda one: league_at(one.rung.points, thresholds)):
        title = f"{league.name}, from {counted(thresholds[league.number], 'point')}"
        tiles = []
        for one in members:
            if one.place > above + 1:
                tiles.append(Tile([Span(f"{one.place - above - 1:,} more", GREY)]))
            tiles.append(_rung(one, me))
            above = one.place
        parts += [Heading(title, ladderposter.LEAGUE_COLOURS[league.number]), Tiles(tiles)]
    if any(one.is_regular for one in racers):
        parts.append(Paragraph("The house's regulars set the pace, and cannot win.", GREY, align="^"))
    return parts


def _rung(racer: Racer, me: int | None) -> Tile:
    name = name_spans(racer.name, WIDTH, GREY if racer.is_regular else WHITE)
    title = [Span(f"{racer.place or '-'} ", YELLOW), *name]
    return Tile(title, value=f"{racer.rung.points:,}", stands_out=racer.holder == me)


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
