"""What the scenes share: a picture, with the facts as live text in its place `facts`."""

from collections.abc import Sequence
from functools import cache

from door.term.art import STOCK_ART
from door.term.cells import Frame, Place, Span, Text, folded
from door.ui.describe.documents import Gap, Paragraph
from door.ui.describe.phone import Part, PhoneView
from door.ui.widgets.screen import Screen, ScreenHost


class Scene(Screen):
    """Each fact is a sentence or two, in one colour."""

    def __init__(self, session: ScreenHost, picture: str, heading: str, facts: Sequence[Span], help_topic: str) -> None:
        self.heading = heading
        self.facts = facts
        self.help_topic = help_topic
        self.art = session.gallery[picture]
        self._display = session
        self._art_name = picture

    def follow_reload(self) -> None:
        self.art = self._display.gallery[self._art_name]

    def draw(self) -> Frame:
        frame, place = self.art.picture.copy(), self.art["facts"]
        paragraphs = [folded([fact], place.width) for fact in self.facts]
        spare = place.height - sum(map(len, paragraphs))
        lines: list[Text] = [line for paragraph in paragraphs for line in paragraph]
        if spare > 0:  # the first fact is the news, so it stands apart
            lines.insert(len(paragraphs[0]), [])
        margin: list[Text] = [[] for _ in range((spare - 1) // 2)]
        frame.write_lines(place, margin + [_trimmed(line) for line in lines], "^")
        return frame

    def for_phone(self) -> PhoneView:
        return PhoneView(self.phone_painting(), self.phone_facts())

    def phone_painting(self) -> Frame:
        """A new frame, without the board: the `strip` of its twin in ansi/phone, or else all that is above `facts`."""
        if _has_twin(self._art_name):
            return self._display.gallery[f"phone/{self._art_name}"].sprite("strip").copy()
        picture = self.art.picture
        return picture.crop(Place(0, 0, picture.width, max(self.art["facts"].row, 1)))

    def phone_facts(self) -> list[Part]:
        return [part for fact in self.facts for part in (Gap(), Paragraph([fact], align="^"))]

    def tell(self) -> list[str]:
        return [self.heading.upper(), *(fact.text for fact in self.facts)]


@cache
def _has_twin(picture: str) -> bool:
    return (STOCK_ART / "phone" / f"{picture}.ans").exists()


def _trimmed(line: Text) -> Text:
    """Without the space that it was folded at, which would put it off centre."""
    return [span._replace(text=span.text.rstrip()) for span in line]
