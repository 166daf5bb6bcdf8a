"""The hall of fame drawn: a season's best three in their frames, over the roll of those who beat the owner."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from door.engine.words import counted
from door.games.regulars.cast import OWNER
from door.games.scoreboards import Hall
from door.games.upstairs.progress import Conqueror
from door.players.rankings.seasons import Champion
from door.term.art import Art
from door.term.cells import BLACK, BRIGHT_CYAN, GREY, PINK, WHITE, YELLOW, Frame, Place, Span, length
from door.ui.describe.documents import Poster
from door.ui.scoreboards.drawing import draw_face, in_parts, name_in, write_centred, write_ends
from door.ui.scoreboards.words import NO_CHAMPIONS, to_be_won_words
from door.ui.widgets.portraits import portrait
from door.ui.widgets.screen import titled_spans

_ON_THE_ROLL = 3
_PLACES = {1: "Champion", 2: "Second", 3: "Third"}


def fame_poster(hall: Hall) -> Poster:
    """A sheet for each season. The roll turns with them, and the shorter of the two stays at its end."""
    seasons = [list(best) for _, best in groupby(hall.champions, lambda one: one.season)] or [[]]
    rolls = in_parts(hall.conquerors, _ON_THE_ROLL)
    sheets = [
        partial(_draw, hall, seasons[min(number, len(seasons) - 1)], rolls[min(number, len(rolls) - 1)])
        for number in range(max(len(seasons), len(rolls)))
    ]
    return Poster("scores_fame", sheets)


def _draw(hall: Hall, champions: Sequence[Champion], roll: Sequence[Conqueror], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    by_rank = {one.rank: one for one in champions}
    heading, note = f"SEASON {hall.season.number}", [Span(f"{NO_CHAMPIONS} {to_be_won_words(hall)}", WHITE)]
    if champions:
        heading, note = f"SEASON {champions[0].season}, {champions[0].started:%B %Y}".upper(), []
    if knockout := by_rank.get(None):
        label, score = Span("Knockout champion: ", BRIGHT_CYAN), Span(f", {counted(knockout.score, 'point')}", YELLOW)
        note = [label, *name_in(knockout.name, art["note"].width - length([label, score]), WHITE), score]
    frame.write(art["heading"], [Span(heading, YELLOW)], "^")
    if note:
        frame.fill(art["note"], BLACK)
        frame.write(art["note"], note, "^")
    for rank, title in _PLACES.items():
        plaque = art[f"plaque{rank}"]
        if one := by_rank.get(rank):
            draw_face(frame, art[f"face{rank}"], portraits, hall.people[one.player])
            lines = [name_in(one.name, plaque.width, WHITE), [Span(counted(one.score, one.unit), YELLOW)]]
        else:
            lines = [[Span(title, WHITE)], [Span("Not awarded" if champions else "To be won", YELLOW)]]
        frame.write_lines(plaque, lines, "^")
    if roll or hall.has_upstairs:
        frame.paste(portrait(portraits, OWNER.key), art["owner"].col, art["owner"].row)
        _draw_roll(frame, art["roll"], roll)
    else:
        frame.fill(art["owner"], BLACK)
        write_centred(frame, art["roll"], [[], [Span("A season's best three hang here for good.", GREY)]])
    return frame


def _draw_roll(frame: Frame, place: Place, roll: Sequence[Conqueror]) -> None:
    frame.write(place, [Span("THEY BEAT THE OWNER", PINK)], "^")
    if not roll:
        frame.write(place.line(1), [Span("Nobody has, yet.", WHITE)], "^")
        frame.write(place.line(2), [Span(f"{OWNER.name} waits Upstairs, on the roof.", GREY)], "^")
    for row, one in enumerate(roll, 1):
        when = [Span(f" {one.tries:,} matches, {one.started:%b %Y}", GREY)]
        write_ends(frame, place.line(row), titled_spans(one.name, place.width - length(when)), when)
