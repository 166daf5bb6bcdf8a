"""The hall of fame drawn: a season's best three in their frames, over the roll of those who beat the owner."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from door.engine.words import counted
from door.games.regulars.cast import OWNER
from door.games.scoreboards import Hall
from door.games.upstairs.progress import Conqueror
from door.players.rankings.seasons import Champion
from door.term.art import Art, Gallery
from door.term.cells import BLACK, BRIGHT_CYAN, GREY, PINK, WHITE, WIDTH, YELLOW, Frame, Place, Span, Text, length
from door.ui.describe.documents import Heading, Paragraph, Poster
from door.ui.describe.phone import Part, PhoneView, Picture, Tile, Tiles
from door.ui.scoreboards.drawing import draw_face, in_parts, name_in, write_centred, write_ends
from door.ui.scoreboards.words import NO_CHAMPIONS, to_be_won_words
from door.ui.widgets.portraits import portrait
from door.ui.widgets.screen import titled_spans

_ON_THE_ROLL = 3
_PLACES = {1: "Champion", 2: "Second", 3: "Third"}
_ROLL_HEADING = Heading("THEY BEAT THE OWNER", PINK)
_NOBODY_YET = "Nobody has, yet."
_OWNER_WAITS = f"{OWNER.name} waits Upstairs, on the roof."


def fame_poster(hall: Hall) -> Poster:
    """A sheet for each season. The roll turns with them, and the shorter of the two stays at its end."""
    seasons = _by_season(hall)
    rolls = in_parts(hall.conquerors, _ON_THE_ROLL)
    sheets = [
        partial(_draw, hall, seasons[min(number, len(seasons) - 1)], rolls[min(number, len(rolls) - 1)])
        for number in range(max(len(seasons), len(rolls)))
    ]
    return Poster("scores_fame", sheets)


def fame_for_phone(hall: Hall, gallery: Gallery) -> PhoneView:
    """The latest season's wall heads the page, and each earlier one hangs below."""
    art, portraits = gallery["phone/scores_fame"], gallery["portraits"]
    walls = []
    parts: list[Part] = []
    for champions in _by_season(hall):
        walls.append(_with_faces(hall, champions, art, portraits).crop(art["strip"]))
        if parts:
            parts.append(Picture(walls[-1]))
        parts += [
            Paragraph(_heading(hall, champions), YELLOW, align="^"),
            Tiles([_plaque_tile(champions, rank) for rank in _PLACES]),
            Paragraph(_note(hall, champions, WIDTH), align="^"),
        ]
    if hall.conquerors:
        roll = [Tile(titled_spans(one.name, WIDTH), [_conquest_words(one)]) for one in hall.conquerors]
        parts += [_ROLL_HEADING, Tiles(roll)]
    elif hall.has_upstairs:
        parts += [_ROLL_HEADING, Tiles([Tile(_NOBODY_YET, [_OWNER_WAITS], portrait(portraits, OWNER.key))])]
    return PhoneView(walls[0], parts)


def _by_season(hall: Hall) -> list[list[Champion]]:
    """An empty hall has one season, with nobody in it."""
    return [list(best) for _, best in groupby(hall.champions, lambda one: one.season)] or [[]]


def _heading(hall: Hall, champions: Sequence[Champion]) -> str:
    if champions:
        return f"SEASON {champions[0].season}, {champions[0].started:%B %Y}".upper()
    return f"SEASON {hall.season.number}"


def _note(hall: Hall, champions: Sequence[Champion], width: int) -> Text:
    if not champions:
        return [Span(f"{NO_CHAMPIONS} {to_be_won_words(hall)}", WHITE)]
    if knockout := _ranked(champions, None):
        label, score = Span("Knockout champion: ", BRIGHT_CYAN), Span(f", {counted(knockout.score, 'point')}", YELLOW)
        return [label, *name_in(knockout.name, width - length([label, score]), WHITE), score]
    return []


def _plaque(champions: Sequence[Champion], rank: int, width: int) -> list[Text]:
    if one := _ranked(champions, rank):
        return [name_in(one.name, width, WHITE), [Span(counted(one.score, one.unit), YELLOW)]]
    return [[Span(_PLACES[rank], WHITE)], [Span("Not awarded" if champions else "To be won", YELLOW)]]


def _plaque_tile(champions: Sequence[Champion], rank: int) -> Tile:
    name, score = _plaque(champions, rank, WIDTH)
    return Tile([Span(f"{rank} ", YELLOW), *name], value=score)


def _ranked(champions: Sequence[Champion], rank: int | None) -> Champion | None:
    return next((one for one in champions if one.rank == rank), None)


def _with_faces(hall: Hall, champions: Sequence[Champion], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    for rank in _PLACES:
        if one := _ranked(champions, rank):
            draw_face(frame, art[f"face{rank}"], portraits, hall.people[one.player])
    return frame


def _conquest_words(one: Conqueror) -> str:
    return f"{one.tries:,} matches, {one.started:%b %Y}"


def _draw(hall: Hall, champions: Sequence[Champion], roll: Sequence[Conqueror], art: Art, portraits: Art) -> Frame:
    frame = _with_faces(hall, champions, art, portraits)
    frame.write(art["heading"], [Span(_heading(hall, champions), YELLOW)], "^")
    if note := _note(hall, champions, art["note"].width):
        frame.fill(art["note"], BLACK)
        frame.write(art["note"], note, "^")
    for rank in _PLACES:
        plaque = art[f"plaque{rank}"]
        frame.write_lines(plaque, _plaque(champions, rank, plaque.width), "^")
    if roll or hall.has_upstairs:
        frame.paste(portrait(portraits, OWNER.key), art["owner"].col, art["owner"].row)
        _draw_roll(frame, art["roll"], roll)
    else:
        frame.fill(art["owner"], BLACK)
        write_centred(frame, art["roll"], [[], [Span("A season's best three hang here for good.", GREY)]])
    return frame


def _draw_roll(frame: Frame, place: Place, roll: Sequence[Conqueror]) -> None:
    frame.write(place, [Span(_ROLL_HEADING.text, _ROLL_HEADING.colour)], "^")
    if not roll:
        frame.write(place.line(1), [Span(_NOBODY_YET, WHITE)], "^")
        frame.write(place.line(2), [Span(_OWNER_WAITS, GREY)], "^")
    for row, one in enumerate(roll, 1):
        when = [Span(f" {_conquest_words(one)}", GREY)]
        write_ends(frame, place.line(row), titled_spans(one.name, place.width - length(when)), when)
