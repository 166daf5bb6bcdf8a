"""Draws a question's exhibit: cards, a whole round, large figures, the tray or a slate."""

from door.engine import Card, Felt
from door.engine.words import signed
from door.term.cells import BLACK, BRIGHT_CYAN, WHITE, YELLOW, Frame, Place, Span, Text, folded
from door.ui.school.counting import traypicture
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.steps.rounds import holdings, sum_of_tags
from door.ui.session.session import Session
from door.ui.widgets.cards import small_card
from door.ui.widgets.deck import Deck
from door.ui.widgets.furnishings import furnish

_PLATE_WIDTH, _PLATE_HEIGHT = 22, 7
_GLYPHS = {"+": "plus", "-": "minus", ".": "point", "?": "query"}
_SEATS_ACROSS, _SEAT_HEIGHT = 2, 7


class Stage:
    def __init__(self, session: Session, frame: Frame, place: Place) -> None:
        self._session, self._frame, self._place = session, frame, place
        self._deck = Deck.lean() if session.is_lean else furnish(session, "table").deck

    def show(self, exhibit: Exhibit) -> None:
        frame, place = self._frame, self._place
        if exhibit.slate:
            frame.fill(place, BLACK)
            frame.write_lines(Place(place.col + 1, place.row + 1, place.width - 2, place.height - 1), exhibit.slate)
        elif self._session.is_lean:
            self._show_lean(exhibit)
        elif exhibit.felt:
            self._show_round(exhibit.felt, exhibit.is_marked)
        else:
            is_shared = bool(exhibit.figures and (exhibit.cards or exhibit.tray))
            self._show_figures(exhibit.figures, place._replace(width=_PLATE_WIDTH + 2) if is_shared else place)
            rest = place.indented(_PLATE_WIDTH + 2) if is_shared else place
            if exhibit.tray:
                col = rest.col + (rest.width - traypicture.WIDTH) // 2
                traypicture.draw_tray(frame, col, rest.row + 1, exhibit.tray, exhibit.is_marked)
            self._show_hand(exhibit, rest)

    def _show_figures(self, figures: tuple[tuple[str, str], ...], place: Place) -> None:
        art, frame = self._session.gallery["figures"], self._frame
        top = place.row + (place.height + 1 - len(figures) * (_PLATE_HEIGHT + 1)) // 2
        for at, (label, number) in enumerate(figures):
            col, row = place.col + (place.width - _PLATE_WIDTH) // 2, top + at * (_PLATE_HEIGHT + 1)
            frame.paste(art.sprite("plate"), col, row)
            frame.write(Place(col + 1, row + 1, _PLATE_WIDTH - 2), [Span(label.upper(), BRIGHT_CYAN)], "^")
            glyphs = [art.sprite(_GLYPHS.get(char, f"digit_{char}")) for char in number]
            col += (_PLATE_WIDTH + 1 - sum(glyph.width + 1 for glyph in glyphs)) // 2
            for glyph in glyphs:
                frame.paste(glyph, col, row + 2)
                col += glyph.width + 1

    def _show_hand(self, exhibit: Exhibit, place: Place) -> None:
        size = self._deck.sizes[0]
        rows: list[tuple[str, tuple[Card | None, ...]]] = [("", exhibit.cards)]
        if exhibit.up:
            rows = [("Dealer", (exhibit.up, None)), ("You", exhibit.cards)]
        top = place.row + (place.height - len(rows) * (size.height + 2)) // 2
        for at, (label, cards) in enumerate(rows):
            width, row = size.step * len(cards), top + at * (size.height + 2)
            col = place.col + (place.width - width) // 2
            self._frame.put(col, row, label and f" {label} ", WHITE, BLACK)
            if cards:
                self._deck.fan(self._frame, Place(col, row + 1, width, size.height), cards)

    def _show_round(self, felt: Felt, is_marked: bool) -> None:
        place, width = self._place, self._place.width // _SEATS_ACROSS
        for at, (label, cards) in enumerate(_labelled_cards(felt, is_marked)):
            col, row = place.col + 1 + at % _SEATS_ACROSS * width, place.row + at // _SEATS_ACROSS * _SEAT_HEIGHT
            self._frame.write(Place(col, row, width - 1), label)
            self._deck.fan(self._frame, Place(col, row + 1, width - 1, _SEAT_HEIGHT - 2), cards)

    def _show_lean(self, exhibit: Exhibit) -> None:
        frame, place = self._frame, self._place
        for at, (name, value) in enumerate(exhibit.figures):
            frame.write(place.line(1 + 2 * at), [Span(f" {name:<19}", BRIGHT_CYAN), Span(value, YELLOW)])
        below = Place(place.col + 1, place.row + 4, place.width - 1, place.height - 4)
        if exhibit.tray:
            traypicture.draw_lean_tray(frame, below, exhibit.tray, exhibit.is_marked)
        self._show_hand(exhibit, below._replace(width=13, height=10))
        for at, (label, cards) in enumerate(_labelled_cards(exhibit.felt, exhibit.is_marked) if exhibit.felt else ()):
            hand = Span(" ".join(small_card(card).text for card in cards), WHITE)
            frame.write(place.line(1 + 3 * at), label)
            frame.write_lines(
                Place(place.col + 1, place.row + 2 + 3 * at, place.width - 1, 2), folded([hand], place.width - 1)
            )


def _labelled_cards(felt: Felt, is_marked: bool) -> list[tuple[Text, list[Card | None]]]:
    """The dealer first. A seat that has split shows its hands as one row."""
    *seats, (dealer, face_up) = holdings(felt)

    def label(name: str, cards: list[Card], has_split: bool = False) -> Text:
        tags = [Span(f"{signed(sum_of_tags(cards))} ", YELLOW, BLACK)] * is_marked
        return [Span(f" {name}{', split' * has_split}{':' * is_marked} ", WHITE, BLACK), *tags]

    labelled: list[tuple[Text, list[Card | None]]] = [(label(dealer, face_up), [*face_up, *[None] * felt.hole_down])]
    for (name, cards), seat in zip(seats, felt.seats, strict=True):
        labelled.append((label(name, cards, len(seat.hands) > 1), [*cards]))
    return labelled
