"""The words at a seat that has a portrait: the plate with its name, and the label under its cards.

The house's players have plates of brass in place of their mark. A caller's name cannot change its plate.
"""

from functools import lru_cache
from typing import NamedTuple

from door.players.names import Name
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BROWN,
    DARK_GREY,
    GREY,
    PINK,
    WHITE,
    YELLOW,
    Span,
    Text,
    length,
    shortened,
    unstyled,
)
from door.ui.table.live.seating import Occupant, SeatState, is_house
from door.ui.table.live.seatlabels import bet_forms, first_that_fits, gain, total_forms
from door.ui.widgets.screen import name_spans, titled_spans

NOTE_WIDTH = 9  # over or under a portrait
_LEAST_NAME = 8
_GAP = Span(" ", GREY, BLACK)


class Nameplate(NamedTuple):
    row: Text
    left_over: list[Text]  # what the name left no room for, the most needed first


def nameplate(occupant: Occupant, width: int, spare_rows: int) -> Nameplate:
    """A name is cut only when `spare_rows` cannot take all that goes with it."""
    return _nameplate(occupant.name, occupant.state, _notes(occupant), width, spare_rows)


@lru_cache(maxsize=1024)
def _nameplate(name: Name, state: SeatState, notes: tuple[str, ...], width: int, spare_rows: int) -> Nameplate:
    ground, ink = _colours(name, state)
    if is_house(name):
        name = name._replace(mark="")
    lead = "» " if state is SeatState.ON_TURN else " "
    room = width - len(lead)
    left_over = []
    mark = f"({name.mark})"
    if spare_rows and name.mark and length(name_spans(name, 2 * width)) >= room and len(mark) <= NOTE_WIDTH:
        left_over.append(mark)
        name = name._replace(mark="")
    ending = ""
    for note in notes:
        longer = f"{ending}  {note}"
        if length(name_spans(name, 2 * width)) + len(longer) < room:
            ending = longer
        elif len(left_over) < spare_rows:
            left_over.append(note if len(note) <= NOTE_WIDTH else note.replace(",", ""))
        elif length(name_spans(name, 0)) + _LEAST_NAME + len(longer) < room:
            ending = longer
    room -= len(ending) + 1
    words = titled_spans(name, room, ink, BRIGHT_CYAN)
    if length(words) > room:
        words = [Span(shortened(unstyled(words), room), ink)]
    row = [Span(lead, ink), *words, Span(f"{ending} ", WHITE)]
    rows: list[Text] = [[Span(shortened(note, NOTE_WIDTH), BRIGHT_CYAN, BLACK)] for note in left_over]
    return Nameplate([span._replace(bg=ground) for span in row], rows)


@lru_cache(maxsize=512)
def label_rows(occupant: Occupant, width: int) -> list[Text]:
    """Every hand's total, then the net or the stake. That takes a row of its own if it must."""
    totals, money = _total_forms(occupant), money_forms(occupant)
    if not totals:
        return []
    if not money:
        return [with_margins(first_that_fits(totals, width), width)]
    if row := first_that_fits(([*total, _GAP, *money[0]] for total in totals), width):
        return [with_margins(row, width)]
    return [with_margins(first_that_fits(forms, width), width) for forms in (money, totals)]


def _colours(name: Name, state: SeatState) -> tuple[int, int]:
    """Ground and ink."""
    if state is SeatState.ON_TURN:
        return BLUE, YELLOW
    if state is SeatState.OUT:
        return BLACK, DARK_GREY
    if is_house(name):
        return BROWN, YELLOW
    if state is SeatState.GONE:
        return BLACK, GREY
    return BLACK, WHITE


def _notes(occupant: Occupant) -> tuple[str, ...]:
    notes = []
    if occupant.tag:
        notes.append(occupant.tag)
    notes += occupant.notes
    if occupant.has_button:
        notes.append("Button")
    if occupant.shows_chips:
        notes.append(f"{occupant.chips:,}")
    return tuple(notes)


def _total_forms(occupant: Occupant) -> list[Text]:
    each = [forms for at in range(len(occupant.hands)) if (forms := total_forms(occupant, at))]
    if len(each) < 2:
        return [form for forms in each for form in forms]
    return [[span for forms in each for span in (_GAP, *forms[-1])][1:]]


def money_forms(occupant: Occupant) -> list[Text]:
    bets: list[Text] = []
    if occupant.is_secret:
        bets = [[Span("Bet ???", PINK, BLACK)]]
    elif occupant.shows_stake:
        bets = bet_forms(occupant.stake)
    if not occupant.net:
        return bets
    net = gain("", occupant.net)
    return [*([net, _GAP, *bet] for bet in bets[:1]), [net]]


def with_margins(label: Text, width: int) -> Text:
    if label and length(label) + 2 <= width:
        return [label[0]._replace(text=" "), *label, label[-1]._replace(text=" ")]
    return label
