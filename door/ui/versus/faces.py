"""The two duellists face to face, over a few sentences. Every step of a duel but its deals is shown on this."""

from collections.abc import Sequence
from typing import NamedTuple

from door.games.duels.views import Rival
from door.players.names import Name
from door.term.cells import (
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    GREY,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
    unstyled,
)
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.words import Words
from door.ui.session.session import Session
from door.ui.versus.words import called, face_of
from door.ui.widgets.portraits import portrait, worn_portrait
from door.ui.widgets.screen import Screen, name_spans


class Fact(NamedTuple):
    text: Text
    is_spare: bool = False  # it is left out of a picture that has no room for it


def fact(words: str, colour: int = GREY, is_spare: bool = False) -> Fact:
    return Fact([Span(words, colour)], is_spare)


def own_words(line: str) -> list[Fact]:
    return _quoted("You", BRIGHT_GREEN, line)


def rivals_words(rival: Rival, line: str) -> list[Fact]:
    return _quoted(called(rival), BRIGHT_CYAN, line)


def _quoted(speaker: str, colour: int, line: str) -> list[Fact]:
    if not line:
        return []
    return [Fact([Span(f"{speaker}: ", colour), Span(f'"{line}"', WHITE)])]


class FacesScreen(Screen):
    help_topic = "versus"
    strip_art = "versus"

    def __init__(self, session: Session, heading: str, rival: Rival, facts: Sequence[Fact]) -> None:
        self.session = session
        self.heading = heading
        self.rival = rival
        self.facts = facts
        self.picture = "versus_challenge"
        self.captions = "", ""  # under the caller's name, and the rival's
        self.note: Words = ""
        self.is_filling = False  # more facts will follow, and those that are there must not move

    def draw(self) -> Frame:
        session = self.session
        art = session.gallery[self.picture]
        frame = art.picture.copy()
        own_caption, rivals_caption = self.captions
        own_face = worn_portrait(session.options.portrait)
        self._draw_duellist(frame, 1, session.arrival.name, own_face, own_caption)
        self._draw_duellist(frame, 2, self.rival.name, face_of(self.rival), rivals_caption)
        place = art["facts"]
        rows = self._rows_that_fit(place)
        spare_rows = 1 if self.is_filling else (place.height - len(rows)) // 2
        margin: list[Text] = [[] for _ in range(min(spare_rows, place.height - len(rows)))]
        frame.write_lines(place, margin + rows, "^")
        return frame

    def for_phone(self) -> PhoneView:
        names = self.session.arrival.name, self.rival.name
        duellists = [
            Tile(name_spans(name, WIDTH), value=caption) for name, caption in zip(names, self.captions, strict=True)
        ]
        parts: list[Part] = [Tiles(duellists, 2), *(Paragraph(one.text, align="^") for one in self.facts)]
        return PhoneView(self.draw().crop(self.session.gallery[self.picture]["strip"]), parts)

    def status(self) -> Text:
        return [Span(self.session.word(self.note), YELLOW)]

    def tell(self) -> list[Words]:
        return [self.heading.upper(), *(unstyled(one.text) for one in self.facts), self.note]

    def _draw_duellist(self, frame: Frame, number: int, name: Name, face: str, caption: str) -> None:
        gallery = self.session.gallery
        art = gallery[self.picture]
        place = art[f"name{number}"]
        frame.write_lines(place, [name_spans(name, place.width, WHITE, BRIGHT_CYAN), [Span(caption, YELLOW)]], "^")
        if window := art.places.get(f"face{number}"):
            frame.paste(portrait(gallery["portraits"], face), window.col, window.row)

    def _rows_that_fit(self, place: Place) -> list[Text]:
        """Spare facts go one at a time, from the top."""
        facts = list(self.facts)
        for spare in (one for one in self.facts if one.is_spare):
            if len(self._rows(facts, place.width)) > place.height:
                facts.remove(spare)
        return self._rows(facts, place.width)

    @staticmethod
    def _rows(facts: Sequence[Fact], width: int) -> list[Text]:
        return [row for one in facts if length(one.text) for row in folded(one.text, width)]
