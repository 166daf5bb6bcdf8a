"""The lobby's board: a row for each room of today's ration, and under those the other rooms, three abreast."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from door.games.lobby import Knockouts
from door.term.cells import CYAN, DARK_GREY, GREY, WHITE, YELLOW, Frame, Place, Span, Text, unstyled
from door.ui.describe.choices import Choice
from door.ui.lobby.ration import Helping
from door.ui.register import OFFICE
from door.ui.widgets.promptrow import choice_spans

_LABEL_WIDTH = 14
_ABREAST = 3


class Entry(NamedTuple):
    place: Place
    choice: Choice | None  # that a click on it makes
    label: Text
    note: Span = Span("")


def lay_out(
    place: Place,
    ration: Sequence[Choice],
    others: Sequence[Choice],
    helpings: Mapping[str, Helping],
    knockouts: Knockouts,
) -> list[Entry]:
    """Where there is a row for every room, as for a guest, each of the others has one too, with its purpose."""
    rows: list[list[Entry]] = []
    for room in ration:
        rows.append([_full_entry(place, room, helpings.get(room.id))])
        if room.id == "knockout" and (special := special_of(knockouts)):
            when, twist = special
            rows.append([Entry(place, room, [Span(when.rjust(_LABEL_WIDTH), CYAN)], Span(twist, WHITE))])
    rule = [_rule(place)]
    if len(rows) + 1 + len(others) <= place.height:
        rows += [rule, *([_full_entry(place, room, None)] for room in others)]
    else:
        public = [room for room in others if room != OFFICE.choice]
        if OFFICE.choice in others:
            rule = _rule_up_to(place, OFFICE.choice)
        grid = [_abreast(place, public[first : first + _ABREAST]) for first in range(0, len(public), _ABREAST)]
        if len(rows) + 2 + len(grid) <= place.height:
            rows += [[], rule, *grid]
        else:
            rows += [rule, *grid]
    top = place.row + max(place.height - len(rows) + 1, 0) // 2
    return [
        entry._replace(place=Place(entry.place.col, row, entry.place.width))
        for row, entries in enumerate(rows, top)
        for entry in entries
    ]


def draw(frame: Frame, entries: Sequence[Entry]) -> None:
    for entry in entries:
        frame.write(entry.place, entry.label)
        frame.write(entry.place.indented(_LABEL_WIDTH), [entry.note])


def draw_lean(frame: Frame, entries: Sequence[Entry]) -> None:
    """Each change of colour costs bytes, and so does a rule."""
    for entry in entries:
        if entry.choice:
            colour = YELLOW if entry.label[-1].fg == WHITE else GREY
            frame.write(entry.place, [Span(unstyled(entry.label), colour)])
            frame.write(entry.place.indented(_LABEL_WIDTH), [entry.note])


def special_of(knockouts: Knockouts) -> tuple[str, str] | None:
    """When it is played, since the day's earlier entries are ordinary ones, and its name."""
    if knockouts.special and knockouts.entries_left > 1:
        return "finale: ", knockouts.special.name
    if knockouts.special:
        return "special: ", knockouts.special.name
    if knockouts.next_special:
        return "tomorrow: ", knockouts.next_special.name
    return None


def _full_entry(place: Place, room: Choice, helping: Helping | None) -> Entry:
    note = Span(helping.brief, helping.colour) if helping else Span(room.help, CYAN)
    return Entry(place, room, choice_spans(room), note)


def _rule(place: Place) -> Entry:
    return Entry(place, None, [Span("─" * place.width, DARK_GREY)])


def _rule_up_to(place: Place, room: Choice) -> list[Entry]:
    """The room is in the last column, since in the middle it would read as a heading."""
    *_, last = _abreast(place, [room] * _ABREAST)
    return [_rule(place._replace(width=last.place.col - place.col - 1)), last]


def _abreast(place: Place, rooms: Sequence[Choice]) -> list[Entry]:
    """They are dimmer than the ration's."""
    pitch = (place.width + 2) // _ABREAST
    entries = []
    for number, room in enumerate(rooms):
        before, key, after = room.parts()
        label = [Span(before, GREY), Span(f"[{key}]", YELLOW), Span(after, GREY)]
        entries.append(Entry(Place(place.col + number * pitch, place.row, len(str(room))), room, label))
    return entries
