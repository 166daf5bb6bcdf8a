"""The rows of text in a seat: its name, money and hands, each in the fullest form that fits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from door.engine import Hand
from door.engine.results import VERDICTS
from door.engine.words import signed
from door.players.names import Name
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    CYAN,
    GREY,
    PINK,
    WHITE,
    YELLOW,
    Place,
    Span,
    Text,
    folded,
    length,
    shortened,
    sliced,
    unstyled,
)
from door.ui.table.live.seating import Occupant, SeatState
from door.ui.widgets.cards import small_card
from door.ui.widgets.hands import OUTCOME_COLOURS
from door.ui.widgets.screen import TITLE_COLOUR, name_spans

OPEN_SEAT = [Span("Open seat", BRIGHT_GREEN, BLACK)]
_GAP = Span(" ", GREY, BLACK)
_EQUALS = Span(" = ", WHITE, BLACK)
_NAME_COLOURS = {  # ground and ink
    SeatState.WAITING: (BLACK, WHITE),
    SeatState.ON_TURN: (BLUE, YELLOW),
    SeatState.GONE: (BLACK, GREY),
    SeatState.OUT: (BLACK, GREY),
}


def first_that_fits(forms: Iterable[Text], width: int) -> Text:
    return next((form for form in forms if length(form) <= width), [])


def name_rows(occupant: Occupant, width: int, most_rows: int) -> list[Text]:
    """The name, and its mark and tag. They take a second row before any of them is shortened."""
    return _name_rows(occupant.name, occupant.tag, occupant.state, width, most_rows)


def name_and_net(occupant: Occupant, width: int) -> Text:
    """For a seat whose hands leave it one row."""
    net = []
    if occupant.net is not None:
        net = [gain(" ", occupant.net)]
    if occupant.name.mark and length([*name_spans(occupant.name, 0), *net]) > width:
        net = []  # a mark is never what is cut
    return [*name_rows(occupant, width - length(net), 1)[0], *net]


def chip_forms(chips: int) -> list[Text]:
    return [[Span(words, CYAN, BLACK)] for words in (f"{chips:,} chips", f"{chips:,}", str(chips))]


def bet_forms(stake: int) -> list[Text]:
    return [[Span(words, YELLOW, BLACK)] for words in (f"Bet {stake:,}", f"Bet {stake}", str(stake)) if stake]


@lru_cache(maxsize=1024)
def money_row(occupant: Occupant, width: int) -> Text:
    """The chips, then the net of a finished round, then the bet. The chips are the first to go."""
    news = []
    if occupant.net is not None:
        news += [_GAP, gain("Net ", occupant.net)]
    if occupant.is_secret:
        news += [_GAP, Span("Bet ???", PINK, BLACK)]
    elif occupant.stake:
        news += [_GAP, *bet_forms(occupant.stake)[0]]
    forms = [news[1:], news[1:2]]
    if occupant.shows_chips:
        forms[:0] = [[*chips, *news] for chips in chip_forms(occupant.chips)]
    return first_that_fits(forms, width)


def total_forms(occupant: Occupant, at: int) -> list[Text]:
    """A hand's total and any result, in ever fewer words."""
    hand = occupant.hands[at]
    if not hand.cards:
        return []
    points = str(hand.total.points)
    if hand.outcome:
        verdict, ink = VERDICTS[hand.outcome], OUTCOME_COLOURS[hand.outcome]
        forms = [f"{points} {verdict}", points]
        if hand.blackjack or hand.surrendered:
            forms.insert(1, verdict)
    elif hand.bust:
        forms, ink = [f"{points} BUST", points], BRIGHT_RED
    else:
        forms, ink = [str(hand.total), points], WHITE
    ground = BLUE if at == occupant.active_hand else BLACK
    return [[Span(form, ink, ground)] for form in forms]


@lru_cache(maxsize=512)
def hand_rows(occupant: Occupant, place: Place, with_stakes: bool = False) -> list[Text]:
    """Each hand as text and its total: on several rows if the place has them, and else on one.

    A row has one colour, which costs fewer bytes.
    """
    rows: list[Text] = []
    for at, hand in enumerate(occupant.hands):
        totals = total_forms(occupant, at)
        if not totals:
            continue
        if with_stakes and hand.stake:
            totals[:0] = [[total._replace(text=f"{total.text}, bet {hand.stake:,}")] for (total,) in totals]
        cards = _card_forms(hand)
        own_rows = place.height // len(occupant.hands)
        if own_rows > 1 and length([*cards[0], _EQUALS, *totals[0]]) > place.width:
            rows += _cards_on_rows(cards, place.width, own_rows - 1)
            rows.append(first_that_fits(totals, place.width))
            continue
        row = _hand_on_one_row(cards, totals, place.width)
        if row:
            row = [row[-1]._replace(text=unstyled(row))]
        rows.append(row)
    return rows


def _cards_on_rows(forms: Sequence[Text], width: int, most_rows: int) -> list[Text]:
    rows = folded(forms[0], width)
    if len(rows) > most_rows:
        return [first_that_fits(forms, width)]
    return rows


def _hand_on_one_row(card_forms: Sequence[Text], totals: Sequence[Text], width: int) -> Text:
    """The result in words is worth more than the suits, but not more than a card."""
    pairs = [(cards, total) for total in totals for cards in card_forms[:2]]
    pairs += [(cards, totals[-1]) for cards in card_forms[2:]]
    return first_that_fits(([*cards, _EQUALS, *total] for cards, total in pairs), width)


def _card_forms(hand: Hand) -> list[Text]:
    """Ever narrower ways to show a hand on one row. From the third on, its first cards are left out."""
    whole = [small_card(card).text for card in hand.cards]
    ranks = [card.label for card in hand.cards]
    latest = [["..", *ranks[first:]] for first in range(1, len(ranks))]
    return [[Span(" ".join(shown), WHITE)] for shown in (whole, ranks, *latest)]


def gain(label: str, net: int) -> Span:
    ink = BRIGHT_CYAN
    if net > 0:
        ink = BRIGHT_GREEN
    elif net < 0:
        ink = BRIGHT_RED
    return Span(label + signed(net), ink, BLACK)


@lru_cache(maxsize=1024)
def _name_rows(name: Name, tag: str, state: SeatState, width: int, most_rows: int) -> list[Text]:
    ground, ink = _NAME_COLOURS[state]
    pointer = []
    if state is SeatState.ON_TURN:
        pointer = [Span("» ", ink)]
    rows = [row for row in _fitted_name(pointer, name, tag, ink, width, most_rows) if row]
    title = Span(f" ({name.title})", TITLE_COLOUR)
    if name.title and length([*rows[-1], title]) <= width:  # a title takes only room that is spare
        rows[-1] = _before_tag(rows[-1], title, tag)
    if state is SeatState.ON_TURN:
        rows = [[*row, Span(" " * (width - length(row)))] for row in rows]
    return [[span._replace(bg=ground) for span in row] for row in rows]


def _fitted_name(pointer: Text, name: Name, tag: str, ink: int, width: int, most_rows: int) -> list[Text]:
    unmarked = name._replace(mark="")
    note = tag
    if name.mark:
        note = f"({name.mark}) {tag}".rstrip()
    bare: Text = [*pointer, *name_spans(unmarked, 2 * width, ink)]
    whole = bare
    second_row: Text = []
    if note:
        whole = [*bare, Span(f" {note}", BRIGHT_CYAN)]
        second_row = [Span(note, BRIGHT_CYAN)]
    if length(whole) <= width:
        return [whole]
    room = width - length(pointer)
    if most_rows == 1:
        return [_cut_to([*pointer, *name_spans(name, room, ink, BRIGHT_CYAN)], width, ink)]
    rows = [bare, second_row]
    if length(bare) > width:
        rows = _between_words(whole, width)
    if all(length(row) <= width for row in rows):
        return rows
    return [_cut_to(row, width, ink) for row in ([*pointer, *name_spans(unmarked, room, ink)], second_row)]


def _cut_to(row: Text, width: int, ink: int) -> Text:
    if length(row) <= width:
        return row
    return [Span(shortened(unstyled(row), width), ink)]


def _before_tag(row: Text, title: Span, tag: str) -> Text:
    """As in "Ann (net) (Shark) has left"."""
    if not tag or not unstyled(row).endswith(f" {tag}"):
        return [*row, title]
    cut = length(row) - len(tag) - 1
    return [*sliced(row, 0, cut), title, *sliced(row, cut, length(row))]


def _between_words(row: Text, width: int) -> list[Text]:
    """On two rows, which are too long if the first word is, or if the rest cannot share one."""
    cut = unstyled(row).rfind(" ", 2, width + 1)  # not straight after the pointer
    if cut < 0:
        return [row]
    return [sliced(row, 0, cut), sliced(row, cut + 1, length(row))]
