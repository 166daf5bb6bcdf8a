"""The classroom on a phone. A question is a table, and anything with more to read is a page under Dot's blackboard."""

from collections.abc import Sequence

from door.engine import Card
from door.term.art import Art, Gallery
from door.term.cells import WHITE, Frame, Place, Text, folded, length
from door.ui.describe.documents import Gap, Paragraph
from door.ui.describe.phone import WIDTH, Part, Picture, blank_table
from door.ui.school.counting import traypicture
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.stage import PLATE_HEIGHT, Stage
from door.ui.widgets.bigcards import card_row, close_width
from door.ui.widgets.deck import Deck

_SEAT_HEIGHT = 6
_MARGIN = 2
_MOST_SEATS_UNDER_DOT = 3


class PhoneStage(Stage):
    seat_height = _SEAT_HEIGHT
    seat_gap = 0

    def show(self, exhibit: Exhibit) -> None:
        place = self._place
        left = place._replace(width=place.width // 2)
        if exhibit.felt:
            spare = place.height - _round_height(exhibit)
            self._place = place._replace(row=place.row + (spare + 1) // 2)
            self._show_round(exhibit.felt, exhibit.is_marked)
        elif exhibit.up:
            self._deck = Deck(*self._deck.sizes[1:])  # two rows of the largest cards would not fit
            self._show_figures(exhibit.figures, left.indented(1))
            # The row that is left blank under the last hand may lie outside the stage.
            self._show_hand(exhibit, place.indented(left.width)._replace(height=place.height + 1))
        elif len(exhibit.figures) == 2:
            self._show_figures(exhibit.figures[:1], left._replace(width=left.width - 1))
            self._show_figures(exhibit.figures[1:], place.indented(left.width + 1))
        else:
            self._show_figures(exhibit.figures, place)
            self._show_hand(exhibit, place)

    def show_tray(self, exhibit: Exhibit, figures: Place, tray: Place) -> None:
        self._show_figures(exhibit.figures, figures)
        if exhibit.tray:
            traypicture.draw_tray(self._frame, tray.col, tray.row, exhibit.tray, exhibit.is_marked, traypicture.SLIM)

    def _show_seat(self, place: Place, cards: Sequence[Card | None]) -> None:
        """White cards close up before they give way to grey ones."""
        if close_width(len(cards)) <= place.width < self._deck.sizes[1].least_width(len(cards)):
            self._frame.paste(card_row(self._gallery["bigcards"], tuple(cards), place.width), place.col, place.row)
        else:
            super()._show_seat(place, cards)


class PhoneClassroom:
    def __init__(self, gallery: Gallery, deck: Deck, face: str) -> None:
        self._gallery = gallery
        self._deck = deck
        self._face = face

    def table(self, words: Sequence[Text], exhibit: Exhibit) -> Frame:
        if exhibit.tray:
            art = self._gallery["phone/counting_tray"]
            frame = self._with_words(art, words)
            self._stage(frame, frame.whole).show_tray(exhibit, art["figures"], art["tray"])
            return frame
        art = self._gallery["phone/counting"]
        if exhibit.felt and len(exhibit.felt.seats) > _MOST_SEATS_UNDER_DOT:
            art = self._gallery["phone/counting_round"]
        frame = self._with_words(art, words)
        self._stage(frame, art["stage"]).show(exhibit)
        return frame

    def strip(self, headline: Text) -> Frame:
        art = self._gallery["phone/counting"]
        return self._with_words(art, [headline]).crop(art["strip"])

    def parts(self, words: Sequence[Text], exhibit: Exhibit) -> list[Part]:
        parts: list[Part] = [Paragraph(paragraph) for paragraph in words]
        for paragraph in exhibit.prose:
            parts += [Gap(), Paragraph(paragraph, WHITE)]
        if exhibit.slate:
            parts.append(Picture(_with_margins(exhibit.slate)))
        elif not exhibit.prose:
            parts.append(Picture(self._picture(exhibit)))
        return parts

    def _picture(self, exhibit: Exhibit) -> Frame:
        """On no more felt than it needs."""
        if exhibit.tray:
            art = self._gallery["phone/counting_tray"]
            frame = self._felt(art["tray"].height + 1)
            tray = art["tray"]._replace(row=1)
            if not exhibit.figures:
                tray = tray._replace(col=(WIDTH - tray.width) // 2)
            self._stage(frame, frame.whole).show_tray(
                exhibit, art["figures"]._replace(row=0, height=frame.height), tray
            )
            return frame
        height = PLATE_HEIGHT + 2
        if exhibit.felt:
            height = _round_height(exhibit)
        elif exhibit.up:
            height = 2 * _SEAT_HEIGHT + 1
        frame = self._felt(height)
        self._stage(frame, frame.whole).show(exhibit)
        return frame

    def _felt(self, height: int) -> Frame:
        art = self._gallery["phone/counting"]
        frame, cloth = Frame(WIDTH, height), art.sprite("stage")
        for row in range(0, height, cloth.height):
            frame.paste(cloth, 0, row)
        return frame

    def _stage(self, frame: Frame, place: Place) -> PhoneStage:
        return PhoneStage(frame, place, self._deck, self._gallery)

    def _with_words(self, art: Art, words: Sequence[Text]) -> Frame:
        frame, board = art.picture.crop(blank_table().whole), art["words"]
        if dot := art.places.get("dot"):
            frame.paste(self._gallery["dot"].sprite(self._face), dot.col, dot.row)
        paragraphs = [paragraph for paragraph in words if any(span.text for span in paragraph)]
        lines = [line for paragraph in paragraphs for line in folded(paragraph, board.width, whole_words=True)]
        above = max(board.height - len(lines), 0) // 2
        frame.write_lines(board._replace(row=board.row + above, height=board.height - above), lines)
        return frame


def _with_margins(slate: Sequence[Text]) -> Frame:
    """So that the widest does not touch the screen's edges."""
    frame = Frame(max(map(length, slate)) + 2 * _MARGIN, len(slate))
    frame.write_lines(frame.whole.indented(_MARGIN), slate)
    return frame


def _round_height(exhibit: Exhibit) -> int:
    """The dealer and the seats go two to a row."""
    seats = len(exhibit.felt.seats) if exhibit.felt else 0
    return (seats + 2) // 2 * _SEAT_HEIGHT
