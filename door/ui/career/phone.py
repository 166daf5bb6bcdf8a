"""The career on a phone: the rank, what there is to work for, and the trophy case."""

from collections.abc import Iterable

from door.players.career.honours import GROUPS
from door.players.career.progress import Career, TaskProgress
from door.term.art import Art
from door.term.cells import BLUE, BRIGHT_CYAN, BRIGHT_GREEN, GREY, MAGENTA, WHITE, YELLOW, Span, Text
from door.ui.career import shelves, words
from door.ui.describe.phone import Tile, Tiles

_BAR_WIDTH = 16


def tasks(listed: Iterable[TaskProgress]) -> Tiles:
    return Tiles([_task(progress) for progress in listed])


def trophy_case(career: Career, sheet: Art) -> Tiles:
    """Each trophy beside its badges. Its light comes on with the first of them."""
    tiles = []
    for group, badges in GROUPS.items():
        lines: list[Text] = []
        for badge in badges:
            progress = career.badges[badge]
            how_far = Span(words.how_far(progress, "Won"), BRIGHT_GREEN if progress.is_complete else BRIGHT_CYAN)
            lines += [[Span(f"{badge.name} ", WHITE), how_far], [Span(badge.task, GREY)]]
        trophy = sheet.sprite(shelves.TROPHIES[group])
        is_lit = any(career.badges[badge].is_complete for badge in badges)
        if is_lit:
            trophy = trophy.recoloured(BLUE, MAGENTA)
        tiles.append(Tile([Span(group, YELLOW)], lines, trophy, stands_out=is_lit))
    return Tiles(tiles)


def _task(progress: TaskProgress) -> Tile:
    colour = BRIGHT_GREEN if progress.is_complete else WHITE
    figures = Span(f" {words.how_far(progress)}", colour)
    return Tile([Span(progress.task, colour)], [[*words.bar(progress, _BAR_WIDTH), figures]])
