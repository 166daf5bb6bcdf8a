"""The shelves of the trophy case. Each group of badges has a trophy, with a medal under it for each badge."""

from door.players.career.honours import GROUPS, Badge
from door.players.career.progress import Career
from door.term import keys
from door.term.art import Art
from door.term.cells import BLACK, BLUE, BROWN, MAGENTA, WHITE, YELLOW, Frame, Place, Span
from door.ui.describe.choices import Choice

NEXT = Choice("next badge", " ", "Next", "Next badge", other_keys=(keys.RIGHT,), repeats=True, button="Next badge")
PREVIOUS = Choice("previous badge", keys.LEFT, "Previous badge", repeats=True)
SHELF = Choice("next shelf", "s", "Shelf", "Next shelf", other_keys=(keys.DOWN,), repeats=True, button="Next shelf")
NEAREST = 3  # how many of the badges still to win are pointed out
# Each group's place in badges.ans.
TROPHIES = {
    "First lesson": "apple",
    "Chart moves": "book",
    "Drills": "bulb",
    "Daily goals": "target",
    "Good hands": "ace",
    "Win runs": "flame",
    "Days in a row": "calendar",
    "Rounds": "chips",
    "Knockouts": "glove",
    "Knockout wins": "bell",
    "Daily shoes": "boot",
    "Counting": "abacus",
    "The ladder": "ladder",
    "Seasons": "cup",
    "Upstairs": "key",
    "Duels": "swords",
}
_ACROSS = 4
SHELVES = [list(GROUPS)[first : first + _ACROSS] for first in range(0, len(GROUPS), _ACROSS)]

_NICHE_WIDTH = 14
_PLATE_ROW, _MEDALS_ROW = 8, 9
_NICHE_HEIGHT = 11
_MEDAL_STEP = 3  # a medal, and the gap beside it


def shelf_of(badge: Badge) -> int:
    return next(number for number, shelf in enumerate(SHELVES) if any(badge in GROUPS[group] for group in shelf))


def draw_shelf(frame: Frame, place: Place, sheet: Art, career: Career, pointed: Badge) -> None:
    """The one that holds the badge that is pointed at."""
    number = shelf_of(pointed)
    beam = place._replace(row=place.row - 1, height=1)
    frame.fill(beam, BROWN)
    frame.write(beam, [Span("TROPHY CASE", YELLOW), Span(f"  Shelf {number + 1} of {len(SHELVES)}", WHITE)])
    frame.write(beam, [Span("[S]", YELLOW), Span(" Next shelf", WHITE)], ">")
    for at, group in enumerate(SHELVES[number]):
        niche = place._replace(col=place.col + at * (_NICHE_WIDTH + 1), width=_NICHE_WIDTH)
        _draw_trophy(frame, niche, sheet, group, career)
        _draw_medals(frame, niche, sheet, GROUPS[group], career, pointed)


def _draw_trophy(frame: Frame, niche: Place, sheet: Art, group: str, career: Career) -> None:
    """Its light comes on with the group's first badge."""
    light, ink = BLUE, WHITE
    if any(career.badges[badge].is_complete for badge in GROUPS[group]):
        light, ink = MAGENTA, YELLOW
    frame.fill(niche._replace(height=_NICHE_HEIGHT), BLACK)
    frame.paste(sheet.sprite(TROPHIES[group]).recoloured(BLUE, light), niche.col + 1, niche.row)
    plate = niche.line(_PLATE_ROW).indented(1)
    frame.fill(plate, light)
    frame.write(plate, [Span(group, ink)], "^")


def _draw_medals(
    frame: Frame, niche: Place, sheet: Art, badges: tuple[Badge, ...], career: Career, pointed: Badge
) -> None:
    nearest = career.nearest(NEAREST)
    col = niche.col + (niche.width + 2 - len(badges) * _MEDAL_STEP) // 2
    for badge in badges:
        if career.badges[badge].is_complete:
            medal = "medal"
        elif badge in nearest:
            medal = "medal_near"
        else:
            medal = "medal_unwon"
        frame.paste(sheet.sprite(medal), col, niche.row + _MEDALS_ROW)
        if badge == pointed:
            frame.put(col - 1, niche.row + _MEDALS_ROW + 1, "»", WHITE, BLACK)
            frame.put(col + 2, niche.row + _MEDALS_ROW + 1, "«", WHITE, BLACK)
        col += _MEDAL_STEP
