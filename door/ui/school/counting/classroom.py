"""The course's one screen: Dot and what she says on the left, and the stage on the right."""

from collections.abc import Sequence

from door.engine import Rules
from door.term.cells import Frame, Text, folded
from door.ui.describe.phone import PhoneView
from door.ui.describe.words import Words
from door.ui.school.counting.phone import PhoneClassroom
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.stage import LeanStage, Stage
from door.ui.session.session import Session
from door.ui.widgets.deck import Deck
from door.ui.widgets.furnishings import furnish
from door.ui.widgets.screen import Screen


class ClassroomScreen(Screen):
    help_topic = "counting"

    def __init__(self, session: Session, rules: Rules, heading: str) -> None:
        self.session = session
        self.rules = rules
        self.heading = heading
        self.face = "calm"
        self.words: Sequence[Text] = ()  # paragraphs
        self.exhibit = Exhibit()
        self.told: Sequence[Words] = ()
        self.footer: Text = ()

    def draw(self) -> Frame:
        frame, gallery = self._draw_dot(), self.session.gallery
        deck = furnish(self.session, "table").deck
        Stage(frame, gallery["counting"]["stage"], deck, gallery).show(self.exhibit)
        return frame

    def draw_lean(self) -> Frame:
        frame, gallery = self._draw_dot(), self.session.gallery
        LeanStage(frame, gallery["counting"]["stage"], Deck.lean(), gallery).show(self.exhibit)
        return frame

    def for_phone(self) -> PhoneView:
        """Dot's first words go on her blackboard."""
        classroom = self._phone_classroom()
        headline, *rest = self.words
        return PhoneView(classroom.strip(headline), classroom.parts(rest, self.exhibit))

    def tell(self) -> list[Words]:
        return [paragraph for paragraph in self.told if paragraph]

    def status(self) -> Text:
        return self.footer

    def _phone_classroom(self) -> PhoneClassroom:
        return PhoneClassroom(self.session.gallery, furnish(self.session, "table").deck, self.face)

    def _draw_dot(self) -> Frame:
        art = self.session.gallery["counting"]
        frame = art.picture.copy()
        if place := art.places.get("dot"):
            frame.paste(self.session.gallery["dot"].sprite(self.face), place.col, place.row)
        lines = [line for paragraph in self.words for line in folded(paragraph, art["words"].width, whole_words=True)]
        frame.write_lines(art["words"], lines)
        return frame
