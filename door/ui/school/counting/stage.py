"""Draws a question's exhibit: cards, a whole round, large figures, the tray or a slate."""

from collections.abc import Sequence

from door.engine import Card, Felt
from door.engine.words import signed
from door.term.art import Gallery
from door.term.cells import BLACK, BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Place, Span, Text, folded
from door.ui.school.counting import traypicture
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.steps.rounds import holdings, sum_of_tags
from door.ui.widgets.cards import small_card
from door.ui.widgets.deck import Deck

_PLATE_WIDTH, PLATE_HEIGHT = 22, 7
_GLYPHS = {"+": "plus", "-": "minus", ".": "point", "?": "query"}
_SEATS_ACROSS = 2


class Stage:
    seat_height = 7  # with its label, and the gap under its cards
    seat_gap = 1

    def __init__(self, frame: Frame, place: Place, deck: Deck, gallery: Gallery) -> None:
        self._frame = frame
        self._place = place
        self._deck = deck
        self._gallery = gallery

    def show(self, exhibit: Exhibit) -> None:
        if exhibit.prose or exhibit.slate:
            self._show_slate(exhibit.prose, WHITE, exhibit.slate)
            return
        if exhibit.felt:
            self._show_round(exhibit.felt, exhibit.is_marked)
            return
        left, right = self._place, self._place
        if exhibit.figures and (exhibit.cards or exhibit.tray):
            left = self._place._replace(width=_PLATE_WIDTH + 2)
            right = self._place.indented(left.width)
        self._show_figures(exhibit.figures, left)
        if exhibit.tray:
            col = right.col + (right.width - traypicture.WIDTH) // 2
            traypicture.draw_tray(self._frame, col, right.row + 1, exhibit.tray, exhibit.is_marked)
        self._show_hand(exhibit, right)

    def _show_slate(self, prose: Sequence[str], colour: int, rows: Sequence[Text]) -> None:
        place = self._place
        inside = Place(place.col + 1, place.row + 1, place.width - 2, place.height - 1)
        lines: list[Text] = []
        for paragraph in prose:
            lines += [*folded([Span(paragraph, colour)], inside.width, whole_words=True), []]
        self._frame.fill(place, BLACK)
        self._frame.write_lines(inside, [*lines, *rows])

    def _show_figures(self, figures: tuple[tuple[str, str], ...], place: Place) -> None:
        art, frame = self._gallery["figures"], self._frame
        top = place.row + (place.height + 1 - len(figures) * (PLATE_HEIGHT + 1)) // 2
        width = min(_PLATE_WIDTH, place.width)
        for at, (label, number) in enumerate(figures):
            col = place.col + (place.width - width) // 2
            row = top + at * (PLATE_HEIGHT + 1)
            frame.paste(_narrowed(art.sprite("plate"), _PLATE_WIDTH - width), col, row)
            frame.write(Place(col + 1, row + 1, width - 2), [Span(label.upper(), BRIGHT_CYAN)], "^")
            glyphs = [art.sprite(_GLYPHS.get(char, f"digit_{char}")) for char in number]
            col += (width + 1 - sum(glyph.width + 1 for glyph in glyphs)) // 2
            for glyph in glyphs:
                frame.paste(glyph, col, row + 2)
                col += glyph.width + 1

    def _show_hand(self, exhibit: Exhibit, place: Place) -> None:
        size = self._deck.sizes[0]
        rows: list[tuple[str, tuple[Card | None, ...]]] = [("", exhibit.cards)]
        if exhibit.up:
            rows = [(" Dealer ", (exhibit.up, None)), (" You ", exhibit.cards)]
        top = place.row + (place.height - len(rows) * (size.height + 2)) // 2
        for at, (label, cards) in enumerate(rows):
            width = size.step * len(cards)
            col = place.col + (place.width - width) // 2
            row = top + at * (size.height + 2)
            self._frame.put(col, row, label, WHITE, BLACK)
            if cards:
                self._deck.fan(self._frame, Place(col, row + 1, width, size.height), cards)

    def _show_round(self, felt: Felt, is_marked: bool) -> None:
        width = self._place.width // _SEATS_ACROSS
        for at, (label, cards) in enumerate(_labelled_cards(felt, is_marked)):
            down, across = divmod(at, _SEATS_ACROSS)
            col = self._place.col + 1 + across * width
            row = self._place.row + down * self.seat_height
            self._frame.write(Place(col, row, width - 1), label)
            self._show_seat(Place(col, row + 1, width - 1, self.seat_height - 1 - self.seat_gap), cards)

    def _show_seat(self, place: Place, cards: Sequence[Card | None]) -> None:
        self._deck.fan(self._frame, place, cards)


class LeanStage(Stage):
    """The same in text, with few changes of colour."""

    def show(self, exhibit: Exhibit) -> None:
        frame, place = self._frame, self._place
        if exhibit.prose or exhibit.slate:
            self._show_slate(exhibit.prose, GREY, exhibit.lean_slate or exhibit.slate)
            return
        if exhibit.felt:
            self._show_round(exhibit.felt, exhibit.is_marked)
            return
        for at, (name, value) in enumerate(exhibit.figures):
            frame.write(place.line(1 + 2 * at), [Span(f" {name:<19}", BRIGHT_CYAN), Span(value, YELLOW)])
        below = Place(place.col + 1, place.row + 4, place.width - 1, place.height - 4)
        if exhibit.tray:
            traypicture.draw_lean_tray(frame, below, exhibit.tray, exhibit.is_marked)
        self._show_hand(exhibit, below._replace(width=13, height=10))

    def _show_round(self, felt: Felt, is_marked: bool) -> None:
        place = self._place
        for at, (label, cards) in enumerate(_labelled_cards(felt, is_marked)):
            hand = Span(" ".join(small_card(card).text for card in cards), WHITE)
            room = Place(place.col + 1, place.row + 2 + 3 * at, place.width - 1, 2)
            self._frame.write(place.line(1 + 3 * at), label)
            self._frame.write_lines(room, folded([hand], room.width))


def _narrowed(plate: Frame, columns: int) -> Frame:
    """With so many columns taken out of its middle."""
    if not columns:
        return plate
    narrow = plate.crop(plate.whole.indented(columns))
    narrow.paste(plate.crop(plate.whole._replace(width=narrow.width // 2)), 0, 0)
    return narrow


def _labelled_cards(felt: Felt, is_marked: bool) -> list[tuple[Text, list[Card | None]]]:
    """The dealer first. A seat that has split shows its hands as one row."""

    def label(name: str, cards: list[Card]) -> Text:
        if is_marked:
            return [Span(f" {name}: ", WHITE, BLACK), Span(f"{signed(sum_of_tags(cards))} ", YELLOW, BLACK)]
        return [Span(f" {name} ", WHITE, BLACK)]

    *seats, (dealer, face_up) = holdings(felt)
    dealers_cards: list[Card | None] = [*face_up]
    if felt.hole_down:
        dealers_cards.append(None)
    labelled = [(label(dealer, face_up), dealers_cards)]
    for (name, cards), seat in zip(seats, felt.seats, strict=True):
        title = f"{name}, split" if len(seat.hands) > 1 else name
        labelled.append((label(title, cards), [*cards]))
    return labelled
