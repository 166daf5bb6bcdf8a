"""The course's one screen: Dot and what she says on the left, and the stage on the right."""

from collections.abc import Sequence

from door.engine import Rules
from door.term.cells import GREY, WHITE, Frame, Place, Span, Text, folded
from door.ui.school.counting.question import Exhibit
from door.ui.school.counting.stage import Stage
from door.ui.session.session import Session
from door.ui.widgets.screen import Screen


class Classroom(Screen):
    help_topic = "counting"
    has_menu = False  # on its slate
    rows_to_an_entry = 2

    def __init__(self, session: Session, rules: Rules, heading: str) -> None:
        self.session, self.rules, self.heading = session, rules, heading
        self.face = "calm"
        self.words: Sequence[Text] = ()  # paragraphs
        self.exhibit = Exhibit()
        self.told: Sequence[str] = ()
        self.footer: Text = ()

    def draw(self) -> Frame:
        art = self.session.gallery["counting"]
        frame = art.picture.copy()
        if "dot" in art.places:
            frame.paste(self.session.gallery["dot"].sprite(self.face), *art["dot"][:2])
        lines = [line for paragraph in self.words for line in folded(paragraph, art["words"].width, whole_words=True)]
        frame.write_lines(art["words"], lines)
        Stage(self.session, frame, art["stage"]).show(self.exhibit)
        return frame

    def menus(self) -> Sequence[Place]:
        return [self.session.gallery["counting"]["stage"]] * self.has_menu

    def tell(self) -> list[str]:
        return [paragraph for paragraph in self.told if paragraph]

    def status(self) -> Text:
        return self.footer

    def write_on_slate(self, paragraphs: Sequence[str], rows: Sequence[Text] = ()) -> None:
        width, lines = self.session.gallery["counting"]["stage"].width - 2, list[Text]()
        for paragraph in paragraphs:
            lines += [*folded([Span(paragraph, GREY if self.session.is_lean else WHITE)], width, whole_words=True), []]
        self.exhibit = Exhibit(slate=(*lines, *rows))
