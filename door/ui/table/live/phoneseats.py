"""Draws one seat for a phone: a plate, and under it the portrait, the cards, the stake and the stack."""

from typing import NamedTuple

from door.engine import Card
from door.engine.results import result_parts
from door.term.art import Art
from door.term.cells import BLACK, RED, WHITE, YELLOW, Frame, Place, Span, Text, length
from door.ui.table.live.nameplates import label_rows, money_forms, nameplate, with_margins
from door.ui.table.live.portraitseats import draw_bet, shown_hand
from door.ui.table.live.seating import Occupant, SeatState
from door.ui.table.live.seatlabels import OPEN_SEAT, bet_forms, chip_forms, first_that_fits, gain, total_forms
from door.ui.table.live.smallcards import SMALL_HEIGHT, small_cards
from door.ui.widgets.bigcards import MID_HEIGHT, card_row, close_width
from door.ui.widgets.deck import Deck
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, faded, portrait

LABEL_WIDTH = 12  # beside a portrait
_SEAT_WIDTH, _SEAT_HEIGHT = PORTRAIT_WIDTH + LABEL_WIDTH, PORTRAIT_HEIGHT + 1
_LARGEST_PILE = 9_999  # whose chip fits beside a portrait
_NOTES_ON_A_FACE = 2
_GAP = Span(" ", WHITE, BLACK)
_COMMA = Span(", ", WHITE, BLACK)


class PhoneSeats(NamedTuple):
    """A side seat needs 20 by 5 cells, and a large one 40 by 5. `clock` goes on the plate of a seat that is on turn."""

    deck: Deck
    cards: Art
    portraits: Art
    chair: Frame
    clock: str

    def draw_side(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool) -> None:
        felt = self._draw_plate_and_face(frame, place, occupant, on_right)
        if occupant is None:
            return
        align = ">" if on_right else "<"
        above_stack = felt._replace(height=felt.height - 1)
        if occupant.totals:
            _draw_small_hands(frame, above_stack, occupant, align)
        elif occupant.stake <= _LARGEST_PILE:
            _draw_chip_face(frame, above_stack, occupant)
        else:
            frame.write(felt.line(1), first_that_fits(bet_forms(occupant.stake), felt.width), align)
        frame.write(felt.line(above_stack.height), _stack(occupant), align)

    def draw_large(self, frame: Frame, place: Place, occupant: Occupant | None) -> None:
        """Its left half is like a side seat, and its right half has the cards."""
        seat = Place(place.col, place.row + place.height - _SEAT_HEIGHT, _SEAT_WIDTH, _SEAT_HEIGHT)
        labels = self._draw_plate_and_face(frame, seat, occupant, on_right=False)
        if occupant is None:
            return
        felt = place.indented(_SEAT_WIDTH)
        if len(occupant.hands) > 1:
            frame.write(felt._replace(row=seat.row), _figures_of_split(occupant, felt.width), ">")
            _draw_split(frame, labels._replace(width=place.width - PORTRAIT_WIDTH), occupant)
            return
        if occupant.totals:
            self.draw_cards(frame, felt, occupant.hands[0].cards)
            rows = (total_forms(occupant, 0), money_forms(occupant), _insurance_forms(occupant))
            frame.write_lines(labels, [_label(forms, labels.width) for forms in rows])
        else:
            draw_bet(frame, felt, occupant)
        frame.write(labels.line(labels.height - 1), _stack(occupant))

    def draw_cards(self, frame: Frame, place: Place, cards: tuple[Card | None, ...]) -> None:
        """In the largest size that shows every rank."""
        large = self.deck.sizes[0]
        if large.height <= place.height and large.least_width(len(cards)) <= place.width:
            self.deck.fan(frame, place, cards, low=True)
            return
        top = place.row + place.height - MID_HEIGHT
        if close_width(len(cards)) <= place.width:
            frame.paste(card_row(self.cards, cards, place.width), place.col, top)
        else:
            frame.paste(small_cards(cards, place.width), place.col, top + 1)

    def _draw_plate_and_face(self, frame: Frame, place: Place, occupant: Occupant | None, on_right: bool) -> Place:
        """Returns the felt beside the face."""
        face = Place(place.col, place.row + 1, PORTRAIT_WIDTH, PORTRAIT_HEIGHT)
        felt = Place(place.col + PORTRAIT_WIDTH, face.row, place.width - PORTRAIT_WIDTH, PORTRAIT_HEIGHT)
        plate, align = Place(place.col, place.row, place.width - 1), "<"
        if on_right:
            face, felt = face._replace(col=place.col + felt.width), felt._replace(col=place.col)
            plate, align = plate._replace(col=place.col + 1), ">"
        if occupant is None:
            frame.write(plate, with_margins(OPEN_SEAT, plate.width), align)
            frame.paste(self.chair, face.col, face.row)
            return felt
        picture = portrait(self.portraits, occupant.portrait)
        frame.paste(faded(picture) if occupant.state is SeatState.OUT else picture, face.col, face.row)
        clock = []
        if self.clock and occupant.state is SeatState.ON_TURN:
            clock = [Span(self.clock, WHITE, RED)]
        name = nameplate(occupant._replace(shows_chips=False), plate.width - length(clock), _NOTES_ON_A_FACE)
        frame.write(plate, [*name.row, *clock], align)
        for note, line in zip(name.left_over, (0, face.height - 1), strict=False):
            frame.write(plate._replace(row=face.row + line), note, align)
        return felt


def _draw_chip_face(frame: Frame, place: Place, occupant: Occupant) -> None:
    """The chip from above, without the edge that would lie under the stack's figures."""
    felt = frame.crop(place._replace(height=place.height + 1))
    draw_bet(felt, felt.whole._replace(width=place.width - 1), occupant)  # the last column is for its shadow
    frame.paste(felt.crop(felt.whole._replace(height=place.height)), place.col, place.row)


def _total_and_bet(occupant: Occupant, width: int) -> list[Text]:
    """A comma keeps the total from running into the bet."""
    bets = money_forms(occupant)
    if len(occupant.hands) > 1 or occupant.net or not bets:
        return label_rows(occupant, width)
    totals = total_forms(occupant, 0)
    bet = [span._replace(text=span.text.lower()) for span in bets[0]]
    if row := _label([[*total, _COMMA, *bet] for total in totals], width):
        return [row]
    return [_label(forms, width) for forms in (bets, totals)]


def _draw_small_hands(frame: Frame, place: Place, occupant: Occupant, align: str) -> None:
    """Two hands get a row each. Of more, one is shown, over all their totals."""
    hands = occupant.hands
    if len(hands) == SMALL_HEIGHT:
        for at, hand in enumerate(hands):
            total = _label(total_forms(occupant, at)[-1:], place.width)
            row = place.line(at)
            frame.write(row, total, ">")
            _paste_cards(frame, row._replace(width=row.width - length(total)), hand.cards, ">")
        labels = [first_that_fits(money_forms(occupant), place.width)]
    else:
        labels = _total_and_bet(occupant, place.width)
        for_cards = place._replace(height=place.height - len(labels))
        _paste_cards(frame, for_cards, hands[shown_hand(occupant)].cards, align)
    frame.write_lines(place._replace(row=place.row + place.height - len(labels)), labels, align)


def _draw_split(frame: Frame, place: Place, occupant: Occupant) -> None:
    width = place.width // len(occupant.hands)
    for at, hand in enumerate(occupant.hands):
        column = Place(place.col + at * width, place.row, width - 1, SMALL_HEIGHT)
        _paste_cards(frame, column, hand.cards, "<")
        rows = [_label(forms, column.width) for forms in (total_forms(occupant, at), bet_forms(hand.stake))]
        frame.write_lines(column._replace(row=place.row + SMALL_HEIGHT), rows)


def _paste_cards(frame: Frame, place: Place, cards: tuple[Card, ...], align: str) -> None:
    if not cards:
        return
    row = small_cards(cards, place.width, place.height)
    col = place.col
    if align == ">":
        col += max(place.width - row.width - 1, 0)
    frame.paste(row, col, place.row)


def _figures_of_split(occupant: Occupant, width: int) -> Text:
    """Those that its hands leave no room for beside the face. The stack is the last to go."""
    news = _insurance_forms(occupant)
    if occupant.net is not None:
        news = [[gain(label, occupant.net)] for label in ("Net ", "")]
    elif occupant.is_secret:
        news = money_forms(occupant)
    stacks = _stack_forms(occupant)
    return _label([*([*words, _GAP, *stack] for words in news for stack in stacks), *stacks], width)


def _insurance_forms(occupant: Occupant) -> list[Text]:
    dealt = occupant.dealt
    if not dealt or not dealt.insurance:
        return []
    if occupant.net is None:
        return [[Span(f"{label} {dealt.insurance:,}", YELLOW, BLACK)] for label in ("Insured", "Ins.")]
    net = sum(part for _, part in result_parts(dealt)[len(dealt.hands) :])
    return [[gain(label, net)] for label in ("Insurance ", "Ins. ")]


def _stack_forms(occupant: Occupant) -> list[Text]:
    if occupant.stack_label:
        return [occupant.stack_label]
    return chip_forms(occupant.chips)


def _stack(occupant: Occupant) -> Text:
    return _label(_stack_forms(occupant), LABEL_WIDTH)


def _label(forms: list[Text], width: int) -> Text:
    return with_margins(first_that_fits(forms, width), width)
