"""The career on a phone: the rank, what there is to work for, and a shelf of the trophy case."""

from collections.abc import Iterable

from door.players.career.honours import GROUPS, Badge
from door.players.career.progress import Career, TaskProgress
from door.term.art import Art
from door.term.cells import BRIGHT_GREEN, WHITE, Frame, Span
from door.ui.career import shelves, words
from door.ui.describe.documents import Heading
from door.ui.describe.phone import Part, Picture, Tile, Tiles

_BAR_WIDTH = 16
_STEPS = (shelves.PREVIOUS, shelves.NEXT, shelves.SHELF)


def tasks(listed: Iterable[TaskProgress]) -> Tiles:
    return Tiles([_task(progress) for progress in listed])


def shelf(career: Career, sheet: Art, pointed: Badge) -> list[Part]:
    """Its buttons come first, so that they stay under a tapping finger."""
    number = shelves.shelf_of(pointed)
    niches = [shelves.framed_niche(sheet, group, career, pointed) for group in shelves.SHELVES[number]]
    return [
        Heading(f"Trophy case: shelf {number + 1} of {len(shelves.SHELVES)}"),
        Tiles([Tile(choice.button_label, choice=choice) for choice in _STEPS], columns=len(_STEPS)),
        Tiles([badge_tile(pointed, career.badges[pointed])]),
        Picture(_two_by_two(niches)),
    ]


def badge_tile(badge: Badge, progress: TaskProgress) -> Tile:
    return Tile(badge.name, [badge.task], value=words.how_far(progress, "Won"), stands_out=progress.is_complete)


def every_badge(career: Career, sheet: Art) -> list[Part]:
    parts: list[Part] = []
    for group, badges in GROUPS.items():
        tiles = []
        for badge in badges:
            tile = badge_tile(badge, career.badges[badge])
            if career.badges[badge].is_complete:
                tile = tile._replace(picture=sheet.sprite(shelves.TROPHIES[group]))
            tiles.append(tile)
        parts += [Heading(group), Tiles(tiles, style="icons")]
    return parts


def _two_by_two(niches: list[Frame]) -> Frame:
    width, height = niches[0].width + 1, niches[0].height
    case = Frame(2 * width - 1, 2 * height)
    for at, niche in enumerate(niches):
        down, across = divmod(at, 2)
        case.paste(niche, across * width, down * height)
    return case


def _task(progress: TaskProgress) -> Tile:
    colour = BRIGHT_GREEN if progress.is_complete else WHITE
    figures = Span(f" {words.how_far(progress)}", colour)
    return Tile([Span(progress.task, colour)], [[*words.bar(progress, _BAR_WIDTH), figures]])
