"""The lobby on a phone: the chips and what is waiting, the ration, and then the rest. Play stays in the keypad."""

from collections.abc import Sequence

from door.engine.words import counted
from door.games.lobby import LobbyView
from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, CYAN, PINK, WHITE, YELLOW, Frame, Span, Text
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Heading, Paragraph
from door.ui.describe.phone import Part, Tile, Tiles
from door.ui.lobby import board, desk, ration, sign
from door.ui.session import guests

_WAITING_AT_THE_TOP = 2  # any more would push the ration out of a small window
_ROOMS_ABREAST = 4


def today(view: LobbyView, icons: Art, rooms: Sequence[Choice], name: Text, waiting: Sequence[str]) -> list[Part]:
    first: list[Text] = [[Span(line, WHITE)] for line in waiting[:_WAITING_AT_THE_TOP]]
    rest = waiting[_WAITING_AT_THE_TOP:]
    chips = [Span(counted(view.chips, "chip"), YELLOW)]
    own = Tile(chips, first or [name], icons.sprite("chips"), stands_out=bool(first))
    tiles = [own, *_ration_tiles(view, icons, rooms)]
    wide, abreast = tiles[:2], tiles[2:]  # the knockout has the most to say
    parts: list[Part] = [Tiles(wide, style="icons")]
    if abreast:
        parts.append(Tiles(abreast, len(abreast), "icons"))
    return [*parts, *(Paragraph(line, YELLOW) for line in rest)]


def _ration_tiles(view: LobbyView, icons: Art, rooms: Sequence[Choice]) -> list[Tile]:
    helpings = ration.helpings(view)
    tiles = []
    for room in rooms:
        lines = [[Span(room.help, BRIGHT_CYAN)]]
        if helping := helpings.get(room.id):
            lines = [[Span(helping.brief, helping.colour)]]
        if room.id == "knockout" and (special := board.special_of(view.knockouts)):
            when, twist = special
            lines.append([Span(when.capitalize(), CYAN), Span(twist, WHITE)])
        is_urgent = helping is not None and helping.is_urgent
        tiles.append(Tile(room.button_label, lines, _icon(icons, room), room, stands_out=is_urgent))
    return tiles


def account_offer(icons: Art) -> Tiles:
    keep = guests.KEEP
    return Tiles([Tile(keep.button_label, [keep.help], icons.sprite("account"), keep, stands_out=True)], style="icons")


def other_rooms(icons: Art, rooms: Sequence[Choice]) -> Tiles:
    tiles = [Tile(room.button_label, picture=_icon(icons, room), choice=room) for room in rooms]
    return Tiles(tiles, _ROOMS_ABREAST, "icons")


def standing(view: LobbyView) -> list[Part]:
    return [
        Heading("Where you stand"),
        *(Paragraph(item.words, item.colour) for item in desk.standing_and_reminders(view)),
        *(Paragraph(words, YELLOW) for words in sign.words(view)),
    ]


def company(who: Sequence[Text]) -> list[Part]:
    return [Heading("On tonight"), *map(Paragraph, who)]


def message_of_the_day(motd: str) -> list[Part]:
    if not motd:
        return []
    return [Heading("Message of the day", PINK), Paragraph(motd, WHITE)]


def _icon(icons: Art, room: Choice) -> Frame | None:
    return icons.sprite(room.id) if room.id in icons.places else None
